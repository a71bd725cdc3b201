"""One target's share of a gate, run in this process or beside others in a process of its own.

Processes and not threads, because the application's analyzers need not be safe to share between threads.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from conformance.checks.abilities.verdicts import ability_checks, with_main_input_named
from conformance.config.configuration import Config
from conformance.model.abilities import Ability
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError, UnreachableError
from conformance.model.result import CauseAdvice, Check, TargetResult, library_versions
from conformance.model.snapshot import Recording
from conformance.process.children import Died, child_processes
from conformance.process.progress import Progress
from conformance.process.supervisor import no_quiet_exit
from conformance.run.selection import AbilitySelection, DerivedSelection
from conformance.run.session import Session
from conformance.run.word_lists import ListsRun


class TargetRun(NamedTuple):
    described: TargetResult
    checks: list[Check]
    recordings: list[Recording]
    versions: dict[str, str | None]
    advice: Sequence[CauseAdvice] = ()
    has_untested_inputs: bool = False
    lists: ListsRun | None = None


class Job(NamedTuple):
    """`cases` are those that the target serves, the ignored ones too, and `recorded` is its part of the snapshot."""

    cases: list[Case]
    recorded: list[Recording]
    update_snapshot: bool
    skip_unreachable: bool
    derived_selection: DerivedSelection | None
    ability_selection: AbilitySelection | None

    def run(self, session: Session, progress: Progress | None) -> TargetRun:
        try:
            with no_quiet_exit(), session.running():
                served = [*self.cases, *self._derived(session)]
                cases = [case for case in served if session.runs(case)]
                checks = session.check(cases, progress, each_input=session.target.since_edition_3)
                abilities, of_abilities = self._abilities(session)
                lists = self._word_lists(session)
                checks += [*(lists.checks if lists else ()), *of_abilities, *session.drift(self.recorded)]
                recordings = session.record(cases) if self.update_snapshot else []
                advice = session.advice(checks)
                described = session.describe(served)
                described.abilities = abilities
                return TargetRun(
                    described, checks, recordings, library_versions(), advice, session.has_untested_inputs(cases), lists
                )
        except UnreachableError as error:
            if self.skip_unreachable:
                return _without_checks(session, skipped=error.message)
            return _without_checks(session, error=str(error))
        except ConformanceError as error:
            return _without_checks(session, error=str(error))

    def _abilities(self, session: Session) -> tuple[list[Ability], list[Check]]:
        if not (wanted := self.ability_selection):
            return [], []
        today = session.abilities(wanted.examples, wanted.recorded)
        recorded = {key: value for key, value in wanted.recorded.items() if session.keeps(key)}
        checks = ability_checks(session.target.name, today, with_main_input_named(recorded, today))
        listed = [Ability(key.lang, key.name, value, key.input, key.other) for key, value in today.items()]
        return [a for a in listed if wanted.wants(a.key.case_id)], [c for c in checks if wanted.wants(c.case)]

    def _derived(self, session: Session) -> list[Case]:
        if not (wanted := self.derived_selection):
            return []
        lists = () if wanted.updates and wanted.lists else wanted.lists  # An update samples the list that it records.
        cases = session.definition_cases(wanted.examples, wanted.protected, lists)
        return [case for case in cases if wanted.wants(case.id)]

    def _word_lists(self, session: Session) -> ListsRun | None:
        if not (wanted := self.derived_selection) or wanted.lists is None:
            return None
        return session.word_lists(wanted.examples, wanted.lists, wanted.wants, update=wanted.updates)


def run_side_by_side(
    config: Path, jobs: Sequence[tuple[Session, Job]], processes: int, progress: Progress | None
) -> list[TargetRun]:
    """Runs each job in a child process, up to `processes` at a time, and returns the runs in the jobs' order."""
    waiting = list(range(len(jobs)))
    runs: dict[int, TargetRun] = {}

    def may_start(session: Session, running: list[int]) -> bool:
        busy = {jobs[number][0].target.backend for number in running}
        return len(running) < processes and (session.backend.runs_side_by_side or session.target.backend not in busy)

    with child_processes(progress) as children:
        while waiting or children.running:
            for number in list(waiting):
                session, job = jobs[number]
                if may_start(session, children.running):
                    waiting.remove(number)
                    children.start(number, partial(_run_job, config, session.target.edition, session.target.name, job))
            number, run = children.next_result()
            if isinstance(run, Died):
                session = jobs[number][0]
                run = _without_checks(session, error=f"{session.target.location}: the target's {run.how}")
            runs[number] = run
    return [runs[number] for number in range(len(jobs))]


def _run_job(config: Path, edition: int | None, target: str, job: Job, progress: Progress) -> TargetRun:
    return job.run(Session(*Config(config, edition).targets([target])), progress)


def _without_checks(session: Session, error: str | None = None, skipped: str | None = None) -> TargetRun:
    """Half a run would give a figure that looks true, so a failed target has no checks."""
    described = session.describe()
    described.error, described.skipped = error, skipped
    return TargetRun(described, [], [], {})
