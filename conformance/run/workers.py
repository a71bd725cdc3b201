"""One target's share of a gate, run in this process or beside others in a process of its own.

Processes and not threads, because the application's analyzers need not be safe to share between threads.
"""

import os
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from conformance.config.configuration import Config
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError, Terminated, UnreachableError
from conformance.model.result import CauseAdvice, Check, TargetResult, library_versions
from conformance.model.snapshot import Recording
from conformance.process.signals import (
    PROCESS_SECONDS,
    WORKER_SECONDS,
    heed_stop_signals,
    stop_after,
    stop_signals_raised,
)
from conformance.process.supervisor import death, end_soon, mark_as_watched, no_quiet_exit
from conformance.run.selection import Derivation
from conformance.run.session import Progress, Session

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


class TargetRun(NamedTuple):
    described: TargetResult
    checks: list[Check]
    recordings: list[Recording]
    versions: dict[str, str | None]
    advice: Sequence[CauseAdvice] = ()


class Job(NamedTuple):
    """`cases` are those that the target serves, the ignored ones too, and `recorded` is its part of the snapshot."""

    cases: list[Case]
    recorded: list[Recording]
    update_snapshot: bool
    skip_unreachable: bool
    derivation: Derivation | None

    def run(self, session: Session, progress: Progress | None) -> TargetRun:
        try:
            with no_quiet_exit(), session.running():
                served = [*self.cases, *self._derived(session)]
                cases = [case for case in served if session.runs(case)]
                checks = session.check(cases, progress) + session.drift(self.recorded)
                recordings = session.record(cases) if self.update_snapshot else []
                advice = session.advice(checks)
                return TargetRun(session.describe(served), checks, recordings, library_versions(), advice)
        except UnreachableError as error:
            if self.skip_unreachable:
                return _without_checks(session, skipped=error.message)
            return _without_checks(session, error=str(error))
        except ConformanceError as error:
            return _without_checks(session, error=str(error))

    def _derived(self, session: Session) -> list[Case]:
        if not (wanted := self.derivation):
            return []
        return [case for case in session.definition_cases(wanted.examples, wanted.held) if wanted.wants(case.id)]


def run_side_by_side(
    config: Path, jobs: Sequence[tuple[Session, Job]], processes: int, progress: Progress | None
) -> list[TargetRun]:
    import multiprocessing
    from multiprocessing.connection import wait

    context = multiprocessing.get_context("spawn")
    waiting = list(range(len(jobs)))
    running: dict[Any, tuple[int, Any]] = {}
    runs: dict[int, TargetRun] = {}
    # Closing it stops every worker. `terminate` would leave them no time to clean up on Windows.
    lifeline, held_end = context.Pipe(duplex=False)

    def may_start(session: Session) -> bool:
        others = (jobs[number][0].target.backend for number, _ in running.values())
        return len(running) < processes and (session.backend.runs_side_by_side or session.target.backend not in others)

    with stop_signals_raised():
        try:
            while waiting or running:
                for number in list(waiting):
                    session, job = jobs[number]
                    if may_start(session):
                        waiting.remove(number)
                        inbox, outbox = context.Pipe(duplex=False)
                        arguments = (config, session.target.name, job, outbox, lifeline)
                        process = context.Process(target=_work, args=arguments)
                        process.start()
                        outbox.close()
                        running[inbox] = (number, process)
                for ready in wait(list(running)):
                    number, process = running[ready]
                    if run := _receive(ready, process, jobs[number][0], progress):
                        runs[number] = run
                        del running[ready]
                        _end([process])
        finally:
            held_end.close()
            _end([process for _, process in running.values()])
            for pipe in (lifeline, *running):
                pipe.close()
    return [runs[number] for number in range(len(jobs))]


def _work(config: Path, target: str, job: Job, outbox: "Connection", lifeline: "Connection") -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches every process, and the parent answers for all.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # It is how this one is stopped, so it cannot stay ignored.
    mark_as_watched()
    try:
        heed_stop_signals()
        stop_after(lambda: _await_dismissal(lifeline))
        session = Session(*Config(config).targets([target]))
        outbox.send(job.run(session, lambda *step: outbox.send(step)))
        end_soon(0)
    except Terminated as interruption:
        sys.stderr.writelines(f"error: {left_undone}\n" for left_undone in interruption.args)
        sys.exit(128 + interruption.number)
    except BrokenPipeError:
        pass  # The parent has gone, and the scratch space too.


def _await_dismissal(lifeline: "Connection") -> None:
    """Until the parent closes its end, or dies."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    if os.name == "nt":  # There a signal that is sent ends the process at once. One that is raised is handled.
        signal.raise_signal(signal.SIGTERM)
        time.sleep(PROCESS_SECONDS)


def _receive(inbox: Any, process: Any, session: Session, progress: Progress | None) -> TargetRun | None:
    try:
        message = inbox.recv()
    except (EOFError, OSError):
        _end([process])
        return _without_checks(session, error=f"{session.target.location}: the target's {death(process.exitcode)}")
    if isinstance(message, TargetRun):
        return message
    if progress:
        progress(*message)
    return None


def _end(processes: list[Any]) -> None:
    """Each has time to remove its scratch space first."""
    deadline = time.monotonic() + WORKER_SECONDS
    try:
        for process in processes:
            process.join(max(0, deadline - time.monotonic()))
    finally:
        for process in processes:
            process.kill()
            process.join()


def _without_checks(session: Session, error: str | None = None, skipped: str | None = None) -> TargetRun:
    """Half a run would give a figure that looks true, so a failed target has no checks."""
    described = session.describe()
    described.error, described.skipped = error, skipped
    return TargetRun(described, [], [], {})
