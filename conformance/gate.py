"""A whole `check`: the selection, each target's run, the baseline and the snapshot."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from conformance.checks.ratchet import apply_baseline, updated_baseline
from conformance.jobs import Job, Outcome, run_side_by_side
from conformance.model.baseline import Known, read_baseline, write_baseline
from conformance.model.cases import load_cases
from conformance.model.config import CONFIG_FILE, Config
from conformance.model.errors import ConformanceError, shown_path
from conformance.model.languages import best_match
from conformance.model.result import DECIDED, Result
from conformance.model.snapshot import Recording, Snapshot, read_snapshot, write_snapshot
from conformance.runner import Progress, Session

# Starting a process takes about as long as this many cases on an embedded engine.
CASES_WORTH_A_PROCESS = 300


class Selection(NamedTuple):
    """What the command line narrows a run to. `cases` replaces the configured sources."""

    targets: Sequence[str] = ()
    cases: Sequence[str] = ()
    globs: Sequence[str] = ()


class Gate:
    """Making one reads and validates every input, so that a mistake is reported before any engine is touched."""

    def __init__(self, config: Config, selection: Selection | None = None) -> None:
        self.config = config
        self.selection = selection = selection or Selection()
        with _collector_paused():
            cases = load_cases(selection.cases, Path.cwd()) if selection.cases else config.cases()
            self._loaded_ids = {case.id for case in cases} if selection.cases else None
            self.cases = [case for case in cases if self._selects(case.id)]
            self.baseline = read_baseline(config.baseline)
            self.snapshot = read_snapshot(config.snapshot)
        self.sessions = [Session(target) for target in config.targets(selection.targets)]
        self.written: list[str] = []
        self._is_partial = bool(selection.globs)
        self._require_cases()

    def narrowed(self, target: str, case_ids: set[str] | None = None) -> "Gate":
        """One target's share of this gate: all of it, or only these cases."""
        part = copy(self)
        part.sessions = [session for session in self.sessions if session.target.name == target]
        if case_ids is not None:
            part.cases = [case for case in self.cases if case.id in case_ids]
            part._loaded_ids, part._is_partial = case_ids, True
        return part

    def run(
        self,
        *,
        update_baseline: bool = False,
        update_snapshot: bool = False,
        skip_unreachable: bool = False,
        processes: int = 1,
        progress: Progress | None = None,
    ) -> Result:
        """An update is written only if the run had no problem and no `error`; `written` then says what changed."""
        runs = self._run_targets(update_snapshot, skip_unreachable, processes, progress)
        result = Result(targets=[run.described for run in runs], checks=[c for run in runs for c in run.checks])
        # Findings that are replayed with `--cases` have no cases for the other languages and targets.
        is_replay = bool(self.selection.cases) and any(check.status == "fail" for check in result.checks)
        for session, run in zip(self.sessions, runs, strict=True):
            result.problems += self._problems(session, run, is_replay)
            result.versions |= {name: version for name, version in run.versions.items() if version}
            result.causes += session.advice(run.checks)
        if note := self._unserved():
            result.targets[0].notes.append(note)
        ran = {target.name for target in result.targets if not (target.error or target.skipped)}

        def in_selection(entry: Known | Recording) -> bool:
            is_orphan = not self.selection.targets and entry.target not in self.config.target_names
            return (entry.target in ran or is_orphan) and self._selects(entry.case)

        if update_baseline and result.exit_code != 2:
            before, self.baseline = self.baseline, updated_baseline(result.checks, self.baseline, in_selection)
            write_baseline(self.config.baseline, self.baseline)
            added, removed = len(self.baseline.keys() - before.keys()), len(before.keys() - self.baseline.keys())
            self.written.append(
                f"Wrote {shown_path(self.config.baseline)}: "
                f"{len(self.baseline):,} known failure{'s' * (len(self.baseline) != 1)} "
                f"({added:,} added, {removed:,} removed)."
            )
        if update_snapshot and result.exit_code != 2:
            kept = [recording for recording in self.snapshot.recordings if not in_selection(recording)]
            self._write_snapshot(kept, [run for run in runs if run.described.name in ran])
        result.checks += apply_baseline(result.checks, self.baseline, in_selection)
        result.count_losses()
        return result

    def _run_targets(
        self, update_snapshot: bool, skip_unreachable: bool, processes: int, progress: Progress | None
    ) -> list[Outcome]:
        jobs = []
        for session in self.sessions:
            served = [case for case in self.cases if session.serves(case)]
            recorded = [] if update_snapshot else self.recordings(session)
            jobs.append((session, Job(served, recorded, update_snapshot, skip_unreachable)))
        if min(processes, len(jobs)) > 1 and sum(len(job.cases) for _, job in jobs) >= CASES_WORTH_A_PROCESS:
            runs = run_side_by_side(self.config.path, jobs, processes, progress)
        else:
            runs = [job.run(session, progress) for session, job in jobs]
        for (_, job), (described, checks, *_) in zip(jobs, runs, strict=True):
            then = self.snapshot.engines.get(described.name)
            if job.recorded and checks and then != described.engine_version:
                described.notes.append(f"The snapshot was recorded on version {then}.")
            if checks and self.snapshot.recordings and then is None and not update_snapshot:
                described.notes.append("The snapshot has no terms of this target, so its drift is not checked.")
            replay = replay_options(self.config, described.name, self.selection.cases)
            described.replay = ["conformance", "check", *replay]
        return runs

    def recordings(self, session: Session) -> list[Recording]:
        """The part of the snapshot that this run compares for one target."""
        return [
            recording
            for recording in self.snapshot.recordings
            if recording.target == session.target.name
            and self._selects(recording.case)
            and session.target.listed_as(recording.lang)
            and not session.ignoring(recording.case, recording.lang)
        ]

    def _problems(self, session: Session, run: Outcome, is_replay: bool) -> list[str]:
        target = session.target
        if run.described.error:
            return [f"{run.described.error} (target {target.name})"]
        if run.described.skipped or (is_replay and not run.checks):
            return []
        decided = {check.lang for check in run.checks if check.status in DECIDED and check.check != "drift"}
        if not decided:
            return [f"{target.location}: the target {target.name} decided nothing"]
        if self._is_partial or is_replay:
            return []
        return [
            f"{target.location}: the target {target.name} lists the language {tag} and decided nothing in it"
            for tag in target.languages
            if not any(best_match(lang, {tag}) for lang in decided)
        ]

    def _unserved(self) -> str | None:
        """A mistyped `lang` would otherwise take a user's own case out of the gate unseen."""
        if len(self.sessions) < len(self.config.target_names):
            return None
        own = (case for case in self.cases if case.location)
        idle = [case.id for case in own if not any(session.serves(case) for session in self.sessions)]
        if not idle:
            return None
        more = f" and {len(idle) - 1:,} more" if len(idle) > 1 else ""
        return f"Not run, since no target serves its language or locale: your case {idle[0]}{more}."

    def _write_snapshot(self, kept: list[Recording], runs: list[Outcome]) -> None:
        new = [recording for run in runs for recording in run.recordings]
        engines = self.snapshot.engines | {run.described.name: run.described.engine_version for run in runs}
        recorded = {recording.target for recording in kept + new}
        engines = {name: version for name, version in engines.items() if name in recorded}
        write_snapshot(self.config.snapshot, Snapshot(engines=engines, recordings=kept + new))
        self.written.append(f"Wrote {shown_path(self.config.snapshot)}: the terms of {len(new):,} texts.")
        self.written += [
            f"The target {run.described.name} shows no terms, so its drift cannot be checked."
            for run in runs
            if not run.recordings
        ]

    def _selects(self, case_id: str) -> bool:
        globs = self.selection.globs
        if self._loaded_ids is not None and case_id not in self._loaded_ids:
            return False
        return not globs or any(case_id == glob or fnmatchcase(case_id, glob) for glob in globs)

    def _require_cases(self) -> None:
        for glob in self.selection.globs:
            if not any(case.id == glob or fnmatchcase(case.id, glob) for case in self.cases):
                raise ConformanceError(f"--select {glob} matches no case; ids are trap/lang/id, so try 'hebrew/*'")
        if self.selection.cases and any(session.runs(case) for session in self.sessions for case in self.cases):
            return
        for session in self.sessions:
            if not any(map(session.runs, self.cases)):
                have = ", ".join(sorted({case.lang for case in self.cases})) or "no language"
                raise ConformanceError(
                    f"no case is selected for the target {session.target.name}: it serves "
                    f"{', '.join(session.target.languages)}, less what it ignores, and the cases are in {have}",
                    session.target.location,
                )


def replay_options(config: Config, target: str, case_sources: Sequence[str]) -> Iterator[str]:
    if (path := shown_path(config.path)) != CONFIG_FILE:
        yield from ("--config", path)
    yield from ("--target", target)
    for source in case_sources:
        yield from ("--cases", source)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes many objects and no cycles, and the collector would walk them again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
