"""Only a finished run gives an exit code.

The application's code runs in our process, and can end it with any code: by `os._exit`, C's `exit` or a crash.
"""

import atexit
import mmap
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from conformance.process.signals import PROCESS_SECONDS, STOP_SIGNALS, heed_stop_signals, stop_after

_NO_VERDICT = 255
_GRACE_SECONDS = 1.0
_watched: set[int] = set()
_guarded: list[int] = []
_real_exit = os._exit


def supervised(command: Callable[[], object]) -> None:
    """Run a command that ends in `SystemExit` in a child, which this process outlives. A fork imports nothing anew."""
    if sys.platform == "win32" or threading.active_count() > 1:
        try:
            with no_quiet_exit():
                command()
        except SystemExit as ending:
            end_soon(_code_of(ending))
            raise
        return
    verdict = mmap.mmap(-1, 1)
    verdict[0] = _NO_VERDICT
    lifeline, parents_end = os.pipe()
    _flush()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # If it is ignored, a child's status is thrown away.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)  # Until each process has its handlers.
    if child := os.fork():
        os._exit(_exit_code(child, verdict, lambda: signal.pthread_sigmask(signal.SIG_SETMASK, mask)))
    os.close(parents_end)
    mark_as_watched()
    heed_stop_signals()
    stop_after(lambda: os.read(lifeline, 1))
    try:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        command()
    except KeyboardInterrupt:
        sys.exit(2)
    except SystemExit as ending:
        _flush()
        if os.getpid() in _watched:  # And not a process that the application forked.
            verdict[0] = _code_of(ending)
            end_soon(verdict[0])
        raise


def _code_of(ending: SystemExit) -> int:
    return ending.code if isinstance(ending.code, int) else 2


def end_soon(code: int) -> None:
    """Ends a process whose work is done, though Python would wait for the application's threads and children."""
    if multiprocessing := sys.modules.get("multiprocessing"):
        for child in multiprocessing.active_children():
            child.kill()  # A forked child has inherited our handlers for the gentler signals.

    def is_stalled() -> bool:
        return any(not thread.daemon and thread is not threading.main_thread() for thread in threading.enumerate())

    def end_after(seconds: float, clean_up: Callable[[], object]) -> None:
        time.sleep(seconds)
        if is_stalled():
            clean_up()
            _flush()
            _real_exit(code)

    if is_stalled():
        # Python runs exit handlers only after the last thread, and has no public way to run them earlier.
        threading.Thread(target=end_after, args=(_GRACE_SECONDS, atexit._run_exitfuncs), daemon=True).start()
        # An exit handler may wait for the thread too.
        threading.Thread(target=end_after, args=(PROCESS_SECONDS, lambda: None), daemon=True).start()


def _exit_code(child: int, verdict: mmap.mmap, unblock_signals: Callable[[], object]) -> int:
    received: list[int] = []

    def send(number: int) -> None:
        with suppress(ProcessLookupError):
            os.kill(child, number)

    def pass_on(number: int, _frame: object) -> None:
        if not received:
            received.append(number)
            send(number)
            signal.setitimer(signal.ITIMER_REAL, PROCESS_SECONDS)

    signal.signal(signal.SIGALRM, lambda *_: send(signal.SIGKILL))  # Code that is stuck in C heeds no other.
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, pass_on)
    unblock_signals()
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    signal.pthread_sigmask(signal.SIG_BLOCK, [*STOP_SIGNALS, signal.SIGALRM])
    if received:
        if verdict[0] == _NO_VERDICT:
            _say("interrupted before the clean-up could finish; a run a day from now removes any scratch space")
        return 128 + received[0]
    if verdict[0] == _NO_VERDICT:
        _say(f"the run proves nothing, since its {death(code)}")
        return 2
    return verdict[0]


def death(code: int) -> str:
    """What became of a process that gave no result, from its exit code."""
    if code < 0:
        name = signal.strsignal(-code)
        return f"process died of signal {-code} ({name}); look for a crash in a C library, or a lack of memory"
    return f"process died with exit code {code}; look for `os._exit` or C's `exit` in the application's code"


def mark_as_watched() -> None:
    """This process has a parent that notices if it ends early."""
    _watched.add(os.getpid())


@contextmanager
def no_quiet_exit() -> Iterator[None]:
    """In a process that nothing of ours watches, such as pytest's, `os._exit(0)` at least cannot pass for success."""
    _guarded.append(os.getpid())
    os._exit = _exit_loudly
    try:
        yield
    finally:
        _guarded.pop()
        if not _guarded:
            os._exit = _real_exit


def _exit_loudly(status: int) -> NoReturn:
    """A module that is imported under the guard may keep this function for good."""
    if status == 0 and os.getpid() in set(_guarded) - _watched:
        _say(f"the run proves nothing, since its {death(status)}")
        status = 2
    _real_exit(status)


def _say(message: str) -> None:
    with suppress(OSError):
        os.write(2, f"error: {message}\n".encode())


def _flush() -> None:
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(ValueError):  # The application has closed it.
            stream.flush()
