"""A whole `check`: each target's run, then the baseline, the snapshot, and what the run left unproved."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from fnmatch import fnmatchcase

from msgspec import UNSET

from conformance.checks.abilities.verdicts import searched_inputs
from conformance.checks.inputs import merged
from conformance.config.case_files import EDITION, builtin_language_like, edition_of
from conformance.config.configuration import Config
from conformance.config.targets import FIRST_EDITION_WITH_INPUTS, Target
from conformance.languages.tags import ALL, best_match
from conformance.model.errors import ConformanceError, Location, shown_path
from conformance.model.files import CONFIG_FILE
from conformance.model.result import DECIDED, Result, TargetProblem, TargetResult
from conformance.model.snapshot import Recording
from conformance.model.verdict_causes import ABILITY_LOST
from conformance.process.progress import Progress
from conformance.process.supervisor import no_quiet_exit
from conformance.run.baseline import BaselineFile
from conformance.run.baseline_lists import require_rules
from conformance.run.definition import has_definition
from conformance.run.read_only import read_only_notice, without_read_only
from conformance.run.redaction import redacted
from conformance.run.selection import DerivedSelection, Scope, Selection
from conformance.run.session import Session
from conformance.run.snapshot import SnapshotFile
from conformance.run.snapshot_file import TargetSnapshot
from conformance.run.workers import Job, TargetRun, run_side_by_side

# Starting a process takes about as long as this many cases on an embedded engine.
CASES_WORTH_A_PROCESS = 300


class Gate:
    """Making one reads and validates every input, so that a mistake is reported before any engine is touched.

    With `keep_going`, a target that is wrong or unfinished is an error in the result, and the others still run.
    With `resolve_conflicts`, which is for an update, the baseline and the snapshot may hold a merge conflict.
    """

    @no_quiet_exit()
    def __init__(
        self,
        config: Config,
        selection: Selection | None = None,
        *,
        keep_going: bool = False,
        resolve_conflicts: bool = False,
    ) -> None:
        self.selection = selection or Selection()
        self.config = config = copy(config)
        config.edition = edition_of(self.selection.cases) or config.edition
        selected, self._unusable = _sessions(config, self.selection.targets, keep_going)
        self.sessions = without_read_only(selected, self.selection.targets)
        self._read_only = [session.target.name for session in selected if session not in self.sessions]
        self.scope = Scope(config, self.selection, [session.target for session in self.sessions])
        self.cases = self.scope.cases
        self.baseline = BaselineFile(config, resolve_conflicts=resolve_conflicts)
        self.snapshot = SnapshotFile(config, resolve_conflicts=resolve_conflicts)
        if unprotected := next(filter(self.baseline.has, self._read_only), None):
            raise ConformanceError(
                f"the target {unprotected} is in the baseline, and is now read-only, so its checks cannot run; "
                "let it index again, or give it another name and update the baseline",
                Location(config.path),
            )
        self.written: list[str] = []
        self._judges_lost_target: Callable[[str], bool] = lambda _: not self.selection.targets
        self.scope.require_matches(None if self.scope.probes or any(map(self.derives, self.sessions)) else ())
        self._require_cases()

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
        configured = edition_of(self.config.case_sources)
        if update_baseline and configured and configured < FIRST_EDITION_WITH_INPUTS <= (self.config.edition or 0):
            raise ConformanceError(
                f"the configuration has builtin@{configured}, so a baseline of builtin@{self.config.edition} would "
                "turn it red; change the edition in `cases` first"
            )
        runs = self._run_targets(update_baseline, update_snapshot, skip_unreachable, processes, progress)
        runs += [TargetRun(described, [], [], {}) for described in self._unusable]
        result, targets = _gathered(runs), [session.target for session in self.sessions]
        ran = [run for run in runs if not (run.described.error or run.described.skipped)]
        checks = {run.described.name: run.checks for run in ran}
        abilities = {run.described.name: run.described.abilities for run in ran}
        lists = {run.described.name: run.lists for run in ran if run.lists}
        self.baseline.follow({run.described.name: run.inputs for run in ran})
        if len(ran) == len(runs) and self.selection.globs:
            # A case whose rule has gone is still replayed, as its stale entry or its drift.
            listed = [case for of_target in self.baseline.listed_cases().values() for case in of_target]
            self.scope.require_matches([*{check.case for check in result.checks}, *listed])
        # Findings that are accepted with `--cases` have no cases for the other languages and targets.
        has_findings = any(check.status == "fail" for check in result.checks)
        unproved = [*self._undecided(runs, has_findings, has_findings), *self.unchecked(update_snapshot)]
        if update_snapshot and result.checks and not any(check.index_terms for check in result.checks):
            result.problems.append("no target that ran shows its terms, so a snapshot could show no drift")
        if not unproved and result.exit_code != 2:
            if update_baseline:
                for run in ran:  # An update forgets the rules and the abilities that have gone.
                    run.checks[:] = [c for c in run.checks if c.rule != "former" and c.cause != ABILITY_LOST]
                result = redacted(_gathered(runs), targets)  # The update quotes the checks that it accepts.
                self.written += self.baseline.update(checks, abilities, lists, self.scope)
            if update_snapshot:
                recorded = {r.described.name: TargetSnapshot(r.described.engine_version, r.recordings) for r in ran}
                self.written += self.snapshot.update(recorded, self.scope)
        for run in ran:
            run.described.notes += self.snapshot.notes(run.described)
            run.described.former_names = self.baseline.former_names(run.described.name) or UNSET
        result.checks += self.baseline.apply(checks, self.scope, self._judges_lost_target)
        result.notices += self.baseline.notices(checks, abilities, lists, self.scope)
        result.notices += self._of_a_newer_edition(result, ran)
        if self._read_only:
            result.notices.append(read_only_notice(self._read_only))
        excuses_idle_target = bool(self.written) or any(check.blocks for check in result.checks)
        is_known = any(check.status == "known" for check in result.checks)
        result.add_problems(*self._undecided(runs, excuses_idle_target, excuses_idle_target or is_known))
        result.problems += [*self.unchecked(), *self.snapshot.unrecorded(checks, self.scope)]
        if self.written and not (update_baseline and update_snapshot):
            result.problems += self._conflict_in(SnapshotFile if update_baseline else BaselineFile)
        result.checks = merged(result.checks)
        result.count_losses()
        return redacted(result, targets)

    def _of_a_newer_edition(self, result: Result, ran: list[TargetRun]) -> Iterator[str]:
        use = "To use it, pin it in `cases` and update the baseline."
        if any(run.has_untested_inputs for run in ran):
            yield f"This run does not test each field alone, as builtin@{EDITION} does. {use}"
        elif self.scope.edition and self.scope.edition < EDITION and result.exit_code == 0:
            yield f"builtin@{EDITION} has more cases. {use}"

    def _conflict_in(self, file: Callable[[Config], object]) -> Iterator[str]:
        """An update reads past a merge conflict in the file that it does not write, and must not hide it."""
        try:
            file(self.config)
        except ConformanceError as error:
            yield str(error)

    def _run_targets(
        self,
        update_baseline: bool,
        update_snapshot: bool,
        skip_unreachable: bool,
        processes: int,
        progress: Progress | None,
    ) -> list[TargetRun]:
        jobs, listed = [], self.baseline.listed_cases()
        for session in self.sessions:
            served = [case for case in self.cases if session.serves(case)]
            recorded = [] if update_snapshot else self.recordings(session)
            derived_selection = self._derived_selection(session, update_baseline)
            known = self.baseline.abilities(session.target.name)
            abilities = self.scope.ability_selection(known)
            inputs = searched_inputs(known) if self.scope.has_lists else {}
            accepted = frozenset(listed.get(session.target.name, ()))
            job = Job(
                served, recorded, update_snapshot, skip_unreachable, derived_selection, abilities, inputs, accepted
            )
            jobs.append((session, job))
        if min(processes, len(jobs)) > 1 and sum(len(job.cases) for _, job in jobs) >= CASES_WORTH_A_PROCESS:
            runs = run_side_by_side(self.config.path, jobs, processes, progress)
        else:
            runs = [job.run(session, progress) for session, job in jobs]
        for run in runs:
            replay = replay_options(self.config, run.described.name, self.selection.cases)
            run.described.replay = ["conformance", "check", *replay]
        return runs

    def _derived_selection(self, session: Session, update_baseline: bool) -> DerivedSelection | None:
        name = session.target.name
        wanted = self.scope.derived_selection(self.baseline.protected_rules(name)) if self.derives(session) else None
        if wanted is None or not self.scope.has_lists:
            return wanted
        if not update_baseline:
            require_rules(self.baseline.lists(name), self.config.baseline)
        return wanted._replace(lists=self.baseline.lists(name), updates=update_baseline)

    def narrowed(self, target: str, case_ids: set[str] | None = None) -> "Gate":
        """One target's share of this gate: all of it, or only these cases."""
        part = copy(self)
        part.sessions = [session for session in self.sessions if session.target.name == target]
        part._judges_lost_target = target.__eq__
        if case_ids is not None:
            part.scope = copy(self.scope)
            part.scope.narrow(case_ids)
            part.cases = part.scope.cases
        return part

    def derives(self, session: Session) -> bool:
        """Whether this run asks the target for cases of the trap `definition`."""
        name = session.target.name
        is_recorded = bool(self.baseline.protected_rules(name) or self.baseline.lists(name))
        return self.scope.derives and (has_definition(session.backend) or is_recorded)

    def recordings(self, session: Session) -> list[Recording]:
        """The part of the snapshot that this run compares for one target."""
        return [
            recording
            for recording in self.snapshot.part(session.target.name).recordings
            if self.scope.covers(recording.case)
            and session.target.listed_as(recording.lang)
            and not session.ignoring(recording.case, recording.lang)
        ]

    def unchecked(self, update_snapshot: bool = False) -> Iterator[str]:
        """What the user asked to have checked, and no target checks."""
        yield from () if update_snapshot else self.snapshot.problems(self.scope)
        user_cases = [case for case in self.cases if case.location and not any(s.serves(case) for s in self.sessions)]
        served, ignored = self.config.languages_and_ignored() if user_cases else ([], [])
        idle = [
            case
            for case in user_cases
            if not any(best_match(case.lang, tags) and best_match(case.locale, tags) for tags in served)
            and not any(fnmatchcase(case.id, glob) for glob in ignored)
        ]
        if idle:
            case, more = idle[0], f" and {len(idle) - 1:,} more" if len(idle) > 1 else ""
            tags = case.lang if case.locale == case.lang else f"both {case.lang} and {case.locale}"
            yield (
                f"{case.location}: your case {case.id}{more} did not run, since no target serves {tags}; "
                "correct the tag, list it in `languages`, or give the case an `ignore` entry"
            )

    def _tags_without_builtin_cases(self, target: Target) -> Iterator[str]:
        """`de-CH` does not select the cases in `de`, and the user's own cases would hide that none of those ran."""
        if not self.scope.edition:
            return
        selected = {case.lang for case in self.scope.loaded.values() if not case.location}
        for tag in target.languages:
            if tag == ALL or target.selects(tag, selected):
                continue
            if (usual := builtin_language_like(tag)) and not best_match(usual, target.languages):
                yield (
                    f"the target {target.name} lists {tag}, which selects no built-in case, since those are in "
                    f"{usual}; list {usual} in its place, or beside it with the same keys"
                )

    def _undecided(
        self, runs: list[TargetRun], target_may_idle: bool, language_may_idle: bool
    ) -> Iterator[TargetProblem]:
        """The targets and languages that prove nothing. Only under `--cases` may one be left without cases."""
        is_replay = bool(self.selection.cases)
        may_idle = (is_replay and target_may_idle) or self._only_derives
        yield from (TargetProblem.of_error(described.name, described.error) for described in self._unusable)
        for session, run in zip(self.sessions, runs[: len(self.sessions)], strict=True):
            target = session.target
            checks = [check for check in run.checks if check.check != "drift"]
            if not self.scope.is_partial:  # Any language has cases of `definition`, and they prove little about it.
                checks = [check for check in checks if not self.scope.is_derived(check.case)]
            decided = {check.lang for check in checks if check.status in DECIDED}
            if run.described.error:
                yield TargetProblem.of_error(target.name, run.described.error)
            elif run.described.skipped or (not checks and may_idle):
                continue
            elif not decided:
                yield TargetProblem(target.name, f"{target.location}: the target {target.name} decided nothing")
            elif not self.scope.is_partial:
                for fault in self._tags_without_builtin_cases(target):
                    yield TargetProblem(target.name, f"{target.location}: {fault}")
                asked = {check.lang for check in checks}
                for tag in target.languages:
                    is_excused = is_replay and language_may_idle and not target.selects(tag, asked)
                    if not target.selects(tag, decided) and not is_excused:
                        yield TargetProblem(
                            target.name,
                            f"{target.location}: the target {target.name} lists the language {tag} "
                            "and decided nothing in it",
                        )

    @property
    def _only_derives(self) -> bool:
        """Then a target whose definition promises nothing has nothing to do."""
        return self.scope.is_partial and (self.scope.derives or self.scope.probes) and not self.cases

    def _require_cases(self) -> None:
        if self.selection.cases and any(session.runs(case) for session in self.sessions for case in self.cases):
            return
        for session in () if self._only_derives else self.sessions:
            may_derive = self.scope.is_partial and (self.scope.probes or self.derives(session))
            if not any(map(session.runs, self.cases)) and not may_derive:
                if fault := next(self._tags_without_builtin_cases(session.target), None):
                    raise ConformanceError(fault, session.target.location)
                selected = (case for case in self.scope.load(lambda lang: True) if self.scope.covers(case.id))
                have = ", ".join(sorted({case.lang for case in selected})) or "no language"
                raise ConformanceError(
                    f"no case is selected for the target {session.target.name}: it serves "
                    f"{', '.join(session.target.languages)}, less what it ignores, and the cases are in {have}",
                    session.target.location,
                )


def _sessions(config: Config, names: Sequence[str], keep_going: bool) -> tuple[list[Session], list[TargetResult]]:
    """The selected targets that can be run, and the others."""
    if unknown := [name for name in names if name not in config.target_names]:
        config.targets(unknown)  # It refuses them, and suggests a name.
    sessions, unusable, errors = [], [], []
    for name in (name for name in config.target_names if not names or name in names):
        backend = "unknown"
        try:
            (target,) = config.targets([name])
            backend = target.backend
            sessions.append(Session(target))
        except ConformanceError as error:
            errors.append(error.reworded(f"{error.message} (target {name})", error.location))
            if not keep_going:
                raise errors[0] from None
            file, line = (shown_path(error.location.path), error.location.line) if error.location else (None, None)
            unusable.append(TargetResult(name=name, backend=backend, error=str(error), file=file, line=line))
    if not sessions:
        raise ConformanceError("; ".join([errors[0].message, *map(str, errors[1:])]), errors[0].location)
    return sessions, unusable


def _gathered(runs: list[TargetRun]) -> Result:
    result = Result(targets=[run.described for run in runs], checks=[check for run in runs for check in run.checks])
    for run in runs:
        result.versions |= {name: version for name, version in run.versions.items() if version}
        causes = {check.cause for check in run.checks}
        result.causes += [advice for advice in run.advice if advice.cause in causes]
    return result


def replay_options(config: Config, target: str, case_sources: Sequence[str]) -> Iterator[str]:
    if (path := shown_path(config.path)) != CONFIG_FILE:
        yield from ("--config", path)
    yield from ("--target", target)
    for source in case_sources:
        yield from ("--cases", source)
