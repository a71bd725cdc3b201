"""Turns a request to stop into an exception, so that scratch space is removed on the way out, and bounds the wait."""

import math
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from conformance.model.errors import ConformanceError, ServerFaultError, Terminated

T = TypeVar("T")
STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
# Seconds after the signal by which each step is over. The command ends within five.
ADAPTER_SECONDS = 1.0
WRITE_SECONDS = 2.5
CLEAN_UP_SECONDS = 3.8
WORKER_SECONDS = 4.2
PROCESS_SECONDS = 4.6
_POLL_SECONDS = 0.05


class _Stop(NamedTuple):
    number: int
    time: float


_stops: list[_Stop] = []
_this_thread = threading.local()


def heed_stop_signals() -> dict[int, Any]:
    """Gives the handlers that it replaced. A signal that is ignored, as under nohup, or handled stays so."""
    found = {number: signal.getsignal(number) for number in STOP_SIGNALS}
    replaced = {number: old for number, old in found.items() if old in (signal.SIG_DFL, signal.default_int_handler)}
    for number in replaced:
        signal.signal(number, _leave)
    return replaced


def _leave(number: int, _frame: object) -> None:
    if not _stops:  # A second signal must not cut the clean-up short.
        _stops.append(_Stop(number, time.monotonic()))
        raise _interruption()


def _interruption(*left_undone: str) -> KeyboardInterrupt:
    number = _stops[0].number
    return KeyboardInterrupt(*left_undone) if number == signal.SIGINT else Terminated(*left_undone, number=number)


@contextmanager
def stop_signals_raised() -> Iterator[None]:
    """For SIGHUP and Ctrl-C too. The block then ends in the interruption, even if it was caught or clean-up failed."""
    replaced = heed_stop_signals() if threading.current_thread() is threading.main_thread() else {}
    try:
        try:
            yield
        except ConformanceError as error:
            if _stops:
                raise _interruption(str(error)) from None
            raise
        if _stops:
            raise _interruption()
    finally:
        for number, handler in replaced.items():
            signal.signal(number, handler)
        if replaced:
            _stops.clear()


def stop_after(parent_has_ended: Callable[[], object]) -> None:
    """A parent that is killed outright passes no signal on, and nobody is left to end this process."""

    def watch() -> None:
        parent_has_ended()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(PROCESS_SECONDS)
        os._exit(2)

    threading.Thread(target=watch, daemon=True).start()


def time_left(seconds_after_signal: float) -> float:
    """Without end, until a signal comes."""
    return next((max(0, stop.time + seconds_after_signal - time.monotonic()) for stop in _stops), math.inf)


def time_to_answer() -> float:
    """Gives the seconds that a server still has for its answer. They are without end, until a signal comes."""
    return time_left(WRITE_SECONDS)


def require_time() -> None:
    """After a signal, only the clean-up and a write that has begun go on, and not for long."""
    is_main = threading.current_thread() is threading.main_thread()
    if not time_left(getattr(_this_thread, "seconds", CLEAN_UP_SECONDS if is_main else 0)):
        raise ServerFaultError("the server had not finished when the run had to stop")


def is_done_within(seconds: float, outcome: Future[Any]) -> bool:
    """A wait that a signal ends in any thread, where Python would tell only the main one."""
    deadline = time.monotonic() + seconds
    while not outcome.done() and (left := deadline - time.monotonic()) > 0:
        require_time()
        wait([outcome], min(left, _POLL_SECONDS))
    return outcome.done()


def pause(seconds: float) -> None:
    """Sleeps, unless a signal comes."""
    is_done_within(seconds, Future())


def start_thread(action: Callable[[], T], outcome: Future[T]) -> None:
    """Unlike an executor's, this thread does not keep the process from ending."""

    def run() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(action())
            except BaseException as error:
                outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()


def uninterrupted(action: Callable[[], T]) -> T:
    """Give a write time to finish before a signal unwinds, or it could land after the clean-up."""
    seconds = getattr(_this_thread, "seconds", CLEAN_UP_SECONDS if _stops else WRITE_SECONDS)
    outcome: Future[T] = Future()

    def write() -> T:
        _this_thread.seconds = seconds
        return action()

    try:
        start_thread(write, outcome)
        return outcome.result()
    finally:
        if not outcome.cancel():
            wait([outcome])
