"""A long-lived child process that answers a line with a line.

Each pipe has a thread of its own, so that the deadline holds whichever of them the child neglects.
"""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from typing import cast

from conformance.process.signals import ADAPTER_SECONDS, time_left

MAX_LINE_MEGABYTES = 256
_GRACE_SECONDS = 2.0
_POLL_SECONDS = 0.2
_STDERR_BYTES = 1 << 16


class NoReplyError(Exception):
    """What the process did instead of answering, as the end of a sentence about it."""


class ReplyTimeoutError(NoReplyError):
    """The process is still running."""


class AdapterProcess:
    """With a `reply_mark`, only the lines that start with it are replies. The others count as standard error."""

    def __init__(
        self, arguments: Sequence[str], folder: Path, environment: Mapping[str, str], reply_mark: bytes = b""
    ) -> None:
        self._reply_mark = reply_mark
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            arguments, cwd=folder, env=environment, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        assert self._process.stdin
        assert self._process.stdout
        self._stdin, self._stdout = self._process.stdin, self._process.stdout
        self._stderr = b""
        self._draining = _in_background(self._drain_stderr)
        self._awaits_reply = False
        self._is_stopped = False

    def exchange(self, line: bytes, timeout: float) -> bytes:
        reply: Future[bytes] = Future()
        self._awaits_reply = True
        _in_background(lambda: self._write(line))
        _in_background(lambda: reply.set_result(self._read_reply()))
        answer = self._wait_for(reply, timeout)
        if len(answer) >= MAX_LINE_MEGABYTES << 20:
            raise NoReplyError(f"wrote a line longer than the limit of {MAX_LINE_MEGABYTES} MB")
        if not answer:
            raise NoReplyError(self._ending())
        self._awaits_reply = False
        return answer.removeprefix(self._reply_mark)

    def stop(self, gently: bool = True) -> None:
        """End the input, then the whole process group. A process in the middle of a batch is not waited for."""
        if self._is_stopped:
            return
        self._is_stopped = True
        try:
            if gently and not self._awaits_reply:
                _in_background(self._close_stdin)
                self._exits_soon()
            self._signal_group(kill=False)
            self._exits_soon()
        finally:
            self._signal_group(kill=True)
            self._process.wait()
        # A pipe that an escaped grandchild still holds would block whoever closes it.
        for thread in (self._draining, _in_background(self._close_stdin), _in_background(self._stdout.close)):
            thread.join(min(_POLL_SECONDS * 2, time_left(ADAPTER_SECONDS * 2)))

    def dismiss(self) -> None:
        """Ends an idle process without starting a thread, which neither a finalizer nor an exit handler may do."""
        if not self._is_stopped:
            self._is_stopped = True
            self._close_stdin()
            self._exits_soon()
            self._signal_group(kill=True)
            self._process.wait()
            self._stdout.close()

    def stderr_end(self) -> str:
        return self._stderr.decode(errors="replace")

    def _read_reply(self) -> bytes:
        while (line := self._stdout.readline(MAX_LINE_MEGABYTES << 20)) and not line.startswith(self._reply_mark):
            if line.strip():
                self._stderr = (self._stderr + line)[-_STDERR_BYTES:]
        return line

    def _wait_for(self, reply: Future[bytes], timeout: float) -> bytes:
        deadline = time.monotonic() + timeout
        while (left := deadline - time.monotonic()) > 0:
            has_exited = self._process.poll() is not None
            with suppress(TimeoutError):
                return reply.result(min(left, _POLL_SECONDS))
            if has_exited:  # A child of its own keeps the pipe open.
                return b""
        raise ReplyTimeoutError(
            f"gave no reply within {timeout:g} s; it must end each reply with a newline and flush it, "
            "and a slow one needs a higher `timeout`"
        )

    def _ending(self) -> str:
        if not self._exits_soon():
            return "closed its standard output before it replied"
        code = self._process.returncode
        return f"{f'was killed by signal {-code}' if code < 0 else f'exited with code {code}'} before it replied"

    def _exits_soon(self) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(min(_GRACE_SECONDS, time_left(ADAPTER_SECONDS)))
        return self._process.returncode is not None

    def _signal_group(self, kill: bool) -> None:
        # macOS refuses to signal a group of zombies.
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL if kill else signal.SIGTERM)

    def _write(self, line: bytes) -> None:
        with suppress(OSError, ValueError):  # The reader reports that the process has gone.
            self._stdin.write(line + b"\n")
            self._stdin.flush()

    def _close_stdin(self) -> None:
        with suppress(OSError):
            self._stdin.close()

    def _drain_stderr(self) -> None:
        with cast(BufferedReader, self._process.stderr) as pipe:
            while chunk := pipe.read1(_STDERR_BYTES):
                self._stderr = (self._stderr + chunk)[-_STDERR_BYTES:]


def _in_background(work: Callable[[], object]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread
