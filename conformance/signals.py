"""Turns a request to stop into an exception, so that scratch space is removed on the way out."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from conformance.model.errors import Terminated


@contextmanager
def sigterm_as_exit() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return

    def leave(number: int, _frame: object) -> None:
        signal.signal(number, signal.SIG_IGN)  # A second signal must not cut the clean-up short.
        raise Terminated

    signal.signal(signal.SIGTERM, leave)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
