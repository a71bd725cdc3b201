"""Runs work in child processes of ours: starts them, passes their progress on, stops them and collects them.

A child is a new interpreter, so it shares none of the application's modules. Its work must be picklable.
"""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from conformance.model.errors import Terminated
from conformance.process.progress import Progress
from conformance.process.signals import (
    PROCESS_SECONDS,
    WORKER_SECONDS,
    heed_stop_signals,
    stop_after,
    stop_signals_raised,
)
from conformance.process.supervisor import death, end_soon, mark_as_watched

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")


class Died(NamedTuple):
    """Stands for the result of a child that gave none. `how` starts with "process died"."""

    how: str


class _Step(NamedTuple):
    name: str
    done: int
    total: int


class Children(Generic[T]):
    """Keeps the running children, each under a number that the caller gives it. Get one from `child_processes`."""

    def __init__(self, progress: Progress | None) -> None:
        import multiprocessing  # It is slow to load, and a run of one target never needs it.

        self._context = multiprocessing.get_context("spawn")
        self._progress = progress
        self._by_inbox: dict[Any, tuple[int, BaseProcess]] = {}
        # Closing our end stops every child. `terminate` would leave them no time to clean up on Windows.
        self._lifeline, self._parents_end = self._context.Pipe(duplex=False)

    @property
    def running(self) -> list[int]:
        return [number for number, _ in self._by_inbox.values()]

    def start(self, number: int, work: Callable[[Progress], T]) -> None:
        inbox, outbox = self._context.Pipe(duplex=False)
        process = self._context.Process(target=_run_as_child, args=(work, outbox, self._lifeline))
        process.start()
        outbox.close()
        self._by_inbox[inbox] = (number, process)

    def next_result(self) -> tuple[int, T | Died]:
        """Waits until a child has ended, and returns its number and its result."""
        from multiprocessing.connection import wait

        while True:
            for inbox in wait(list(self._by_inbox)):
                message = _receive(inbox)
                if not isinstance(message, _Step):
                    return self._collect(inbox, message)
                if self._progress:
                    self._progress(*message)

    def stop(self) -> None:
        self._parents_end.close()
        try:
            _end([process for _, process in self._by_inbox.values()])
        finally:
            for pipe in (self._lifeline, *self._by_inbox):
                pipe.close()

    def _collect(self, inbox: Any, result: T | None) -> tuple[int, T | Died]:
        number, process = self._by_inbox.pop(inbox)
        inbox.close()
        _end([process])
        return number, Died(death(process.exitcode or 0)) if result is None else result


@contextmanager
def child_processes(progress: Progress | None) -> Iterator[Children[Any]]:
    """No child outlives the block, even if a signal or an error ends it."""
    children: Children[Any] = Children(progress)
    with stop_signals_raised():
        try:
            yield children
        finally:
            children.stop()


def run_in_child(work: Callable[[Progress], T], progress: Progress | None) -> T | Died:
    """Runs one piece of work in a child, and waits for its result."""
    children: Children[T]
    with child_processes(progress) as children:
        children.start(0, work)
        return children.next_result()[1]


def _receive(inbox: Any) -> Any:
    """Returns the child's next message, or None if it has died."""
    try:
        return inbox.recv()
    except (EOFError, OSError):
        return None


def _end(processes: Sequence["BaseProcess"]) -> None:
    """Gives each process time to remove its scratch space, and then kills it."""
    deadline = time.monotonic() + WORKER_SECONDS
    try:
        for process in processes:
            process.join(max(0, deadline - time.monotonic()))
    finally:
        for process in processes:
            process.kill()
            process.join()


def _run_as_child(work: Callable[[Progress], object], outbox: "Connection", lifeline: "Connection") -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches every process, and the parent answers for all.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # It is how a child is stopped, so it cannot stay ignored.
    mark_as_watched()
    try:
        heed_stop_signals()
        stop_after(lambda: _await_dismissal(lifeline))
        outbox.send(work(lambda *step: outbox.send(_Step(*step))))
        end_soon(0)
    except Terminated as interruption:
        sys.stderr.writelines(f"error: {left_undone}\n" for left_undone in interruption.args)
        sys.exit(128 + interruption.number)
    except BrokenPipeError:
        pass  # The parent has gone, and the scratch space too.


def _await_dismissal(lifeline: "Connection") -> None:
    """Waits until the parent closes its end, or dies."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    if os.name == "nt":  # There a signal that is sent ends the process at once. One that is raised is handled.
        signal.raise_signal(signal.SIGTERM)
        time.sleep(PROCESS_SECONDS)
