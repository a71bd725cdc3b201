"""A whole `fix`: the run before, the choice of fixes, and the run of the written files."""

import hashlib
import tempfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from conformance.backend.guard import require
from conformance.backend.registry import backend_type, installed_backends
from conformance.fix import writing
from conformance.fix.chooser import Chooser
from conformance.fix.fixer import Changes, Fix, Fixer
from conformance.fix.original_target import OriginalTarget
from conformance.fix.verdicts import Verdicts
from conformance.model.cases import Case
from conformance.model.config import CONFIG_FILE, Config
from conformance.model.errors import ConformanceError, ServerFaultError, import_extra, is_server_fault
from conformance.model.profiles import WordLists
from conformance.model.redaction import redacted
from conformance.model.result import Result
from conformance.process.signals import pause, stop_signals_raised
from conformance.reference import word_lists
from conformance.reference.compound_lists import served
from conformance.run.gate import Gate
from conformance.run.selection import Selection
from conformance.run.session import Progress, Session

RETRY_PAUSES = (1.0, 5.0)


@dataclass
class Repair:
    """With nothing to gain, `after` is `before` and there are no `files`."""

    before: Result
    after: Result
    chooser: Chooser
    notes: list[str]
    files: list[Path] = field(default_factory=list)


@stop_signals_raised()
def repair(
    config: Config, target: str | None, cases: Sequence[str], words: WordLists, out: Path, progress: Progress | None
) -> Repair:
    target, fixer_type = _target_and_fixer(config, target)
    original = OriginalTarget(Gate(config, Selection([target], cases)))
    if unused := sorted(tag for tag in words if not served(original.target.languages, [tag])):
        raise ConformanceError(f"there is a word list for {unused[0]}, which is not among the target's languages")
    compounding, no_dictionary = _compounding(words)
    with original.session.running() as session:
        checks = session.check(original.cases, progress)
        before = Result(targets=[session.describe(original.cases)], checks=checks, causes=session.advice(checks))
        with session.reporting_faults():
            fixer = fixer_type(original, words, compounding)
            for fixes in fixer.rounds:
                require(fixes, Sequence[Fix], "a round of the fixer's `rounds`")
    redacted(before, [original.target]).count_losses()
    _require_whole(before, "today's setup")
    verdicts = Verdicts.of(checks)
    with tempfile.TemporaryDirectory(prefix="conformance-fix-") as scratch:
        chooser = Chooser(fixer.rounds, verdicts, _Runs(fixer, Path(scratch), progress).run, original.tag_of)
        kept = chooser.find()
    unsplit = [verdict.lang for verdict in verdicts.values() if verdict.cause == "compound-not-split"]
    notes = []
    if without := sorted(set(served(unsplit, word_lists.LANGUAGES)) - set(served(unsplit, compounding))):
        notes.append(
            f"Compounds in {', '.join(without)} were not split, for want of a word list. "
            f"Give your own with --words {without[0]}=FILE, or use the dictionary's: {no_dictionary}"
        )
    if not kept:
        if chooser.refused:
            change, why = min(chooser.refused.items())
            raise ConformanceError(f"nothing could be proved, since the fix {change.fix} did not run: {why}")
        return Repair(before, before, chooser, notes)

    proposal = fixer.propose(kept, out)
    changes = writing.diff(fixer.propose(frozenset(), out), proposal, original, out)
    files = {**writing.files_of(proposal, original, out), writing.DIFF_FILE: changes}
    with writing.written(files, out), original.secrets_in_environment():
        after = Gate(Config(out / CONFIG_FILE)).run(progress=progress)
        _require_whole(after, "the written setup")
        if broken := verdicts.broken_in(Verdicts.of(after.checks)):
            identity, verdict = next(iter(broken.items()))
            raise ConformanceError(
                f"the written setup did not repeat its trial run: {identity.case}: {verdict.finding}"
            )
    notes += proposal.notes + after.problems + _about_the_configuration(original)
    return Repair(before, after, chooser, notes, [out / name for name in files])


class _Runs:
    """Each proposal runs from files, as the user's will. Changes that come to the same files share one run."""

    def __init__(self, fixer: Fixer, scratch: Path, progress: Progress | None) -> None:
        self._fixer = fixer
        self._original = fixer.original
        self._scratch = scratch
        self._progress = progress
        self._seen: dict[tuple[str, frozenset[str] | None], Verdicts | str] = {}

    def run(self, changes: Changes, case_ids: Collection[str] | None) -> Verdicts | str:
        files = writing.files_of(self._fixer.propose(changes), self._original, None)
        name = hashlib.sha256(repr(files).encode()).hexdigest()[:16]
        key = (name, None if case_ids is None or (name, None) in self._seen else frozenset(case_ids))
        if key not in self._seen:
            writing.write_files(files, self._scratch / name)
            self._seen[key] = self._verdicts(self._scratch / name, case_ids)
        return self._seen[key]

    def _verdicts(self, folder: Path, case_ids: Collection[str] | None) -> Verdicts | str:
        cases = [case for case in self._original.cases if case_ids is None or case.id in case_ids]
        refusals: list[str] = []
        pauses = iter(RETRY_PAUSES)
        while True:
            try:
                return self._trial(folder, cases)
            except ConformanceError as error:
                if not is_server_fault(error):
                    refusals.append(error.message)
                    if len(refusals) > 1:  # An engine that will not take a setup says so every time.
                        return error.message
                elif (seconds := next(pauses, None)) is not None:
                    pause(seconds)
                else:
                    raise ServerFaultError(
                        f"a fix could not be tried, so nothing was written: {error.message}",
                        self._original.target.location,
                    ) from None

    def _trial(self, folder: Path, cases: Sequence[Case]) -> Verdicts:
        with self._original.secrets_in_environment():
            (target,) = Config(folder / CONFIG_FILE).targets()
        with Session(target).running() as session:
            checks = redacted(Result(targets=[], checks=session.check(cases, self._progress)), [target]).checks
        # An error is no verdict, and must not count against the fix.
        if failed := next((check for check in checks if check.status == "error"), None):
            raise ServerFaultError(f"{failed.case}: {failed.detail}")
        return Verdicts.of(checks)


def _target_and_fixer(config: Config, name: str | None) -> tuple[str, type[Fixer]]:
    if name is None and len(config.target_names) > 1:
        raise ConformanceError(f"say which target to fix with --target; choose from: {', '.join(config.target_names)}")
    (target,) = config.targets([name or config.target_names[0]])
    if (fixer_type := backend_type(target.backend, target.backend_location).fixer) is None:
        served_backends = ", ".join(name for name, backend in installed_backends().items() if backend.fixer)
        raise ConformanceError(
            f"`fix` has no fixes for the {target.backend} backend, only for {served_backends}; "
            "`conformance check` names a remedy for each cause, and `conformance profile` lists ready-made setups",
            target.backend_location,
        )
    return target.name, fixer_type


def _compounding(words: WordLists) -> tuple[set[str], str | None]:
    """The languages that have a word list, and why the dictionary's cannot be had."""
    try:
        import_extra("simplemma", "reference")
    except ConformanceError as error:
        return set(words), error.message
    return {*words, *word_lists.LANGUAGES}, None


def _require_whole(result: Result, setup: str) -> None:
    errors = [f"{check.case}: {check.detail}" for check in result.checks if check.status == "error"]
    if faults := [target.error for target in result.targets if target.error] + errors:
        raise ConformanceError(f"{setup} does not run to the end, so nothing can be proved: {faults[0]}")


def _about_the_configuration(original: OriginalTarget) -> list[str]:
    notes = [
        f"Your `{key}` holds a secret, so ${{{name}}} stands in its place: set {name} to its value."
        for name, key in original.variables.items()
    ]
    if original.idle:
        notes.append(
            f"There are no cases in {', '.join(original.idle)}, so nothing is proved for it, even on a field that it "
            f"shares, and {CONFIG_FILE} leaves it out."
        )
    return notes
