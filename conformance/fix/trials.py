"""Each proposal runs from files, as the user's will. Changes that come to the same files share one run."""

import hashlib
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from conformance.checks.abilities.verdicts import Abilities
from conformance.compare.searches import CorpusAnswers
from conformance.compare.verdicts import Verdicts, verdicts_of
from conformance.config.configuration import Config
from conformance.corpus.sampling.searchable import SearchableSample
from conformance.fix import writing
from conformance.fix.corpus_proof import search_sample
from conformance.fix.target import TargetToFix
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError, ServerFaultError, is_server_fault
from conformance.model.files import CONFIG_FILE
from conformance.model.result import Result
from conformance.plugin.fixer import ChangeSet, Fixer
from conformance.process.progress import Progress
from conformance.process.signals import pause
from conformance.run.redaction import redacted
from conformance.run.session import Session

RETRY_PAUSES = (1.0, 5.0)
T = TypeVar("T")


class Trials:
    """`derived` are the cases that the user's own definition gives."""

    def __init__(
        self, fixer: Fixer, original: TargetToFix, derived: Sequence[Case], scratch: Path, progress: Progress | None
    ) -> None:
        self._fixer = fixer
        self._original = original
        self._derived = derived
        self._scratch = scratch
        self._progress = progress
        self._seen: dict[tuple[Path, frozenset[str] | None], Verdicts | str] = {}

    def run(self, changes: ChangeSet, case_ids: Collection[str] | None) -> Verdicts | str:
        folder = self._written(changes)
        key = (folder, None if case_ids is None or (folder, None) in self._seen else frozenset(case_ids))
        if key not in self._seen:
            self._seen[key] = self._with_retries(folder, lambda session: self._verdicts(session, case_ids))
        return self._seen[key]

    def on_cases(self, changes: ChangeSet, cases: Sequence[Case]) -> Verdicts | str:
        """Runs other cases than the target's."""
        return self._with_retries(self._written(changes), lambda session: self._checked(session, cases))

    def abilities(self, today: Abilities, changes: ChangeSet) -> Abilities | str:
        return self._with_retries(self._written(changes), lambda session: self._original.abilities(session, today))

    def on_corpus(self, data: SearchableSample, today: CorpusAnswers) -> Callable[[ChangeSet], CorpusAnswers | str]:
        seen: dict[ChangeSet, CorpusAnswers | str] = {frozenset(): today}

        def measured(changes: ChangeSet) -> CorpusAnswers | str:
            if changes not in seen:
                search = partial(search_sample, data=data, progress=self._progress)
                seen[changes] = self._with_retries(self._written(changes), search)
            return seen[changes]

        return measured

    def _written(self, changes: ChangeSet) -> Path:
        files = writing.files_of(self._fixer.propose(changes), self._original, None)
        folder = self._scratch / hashlib.sha256(repr(files).encode()).hexdigest()[:16]
        if not folder.exists():
            writing.write_files(files, folder)
        return folder

    def _with_retries(self, folder: Path, work: Callable[[Session], T]) -> T | str:
        """Runs the work on the setup in this folder. Returns the engine's reason if it will not take the setup."""
        refusals: list[str] = []
        pauses = iter(RETRY_PAUSES)
        while True:
            try:
                with self._original.secrets_in_environment():
                    (target,) = Config(folder / CONFIG_FILE, self._original.target.edition).targets()
                with Session(target).running() as session:
                    return work(session)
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

    def _verdicts(self, session: Session, case_ids: Collection[str] | None) -> Verdicts:
        promised = self._original.derived_cases(session)  # Inputs with different rules may each have a case of one id.
        withdrawn = {case.id for case in self._derived} - {case.id for case in promised}
        places = {(case.id, name) for case in promised for name in case.inputs}
        every = [*self._original.cases, *promised]
        for case in self._derived:  # A rule that an input no longer has must still work there.
            left = tuple(name for name in case.inputs if (case.id, name) not in places)
            if left or case.id in withdrawn:
                every.append(replace(case, inputs=left))
        return self._checked(session, [case for case in every if case_ids is None or case.id in case_ids], withdrawn)

    def _checked(self, session: Session, cases: Sequence[Case], withdrawn: Collection[str] = ()) -> Verdicts:
        checks = session.check(cases, self._progress, each_input=session.target.since_edition_3)
        checks = redacted(Result(targets=[], checks=checks), [session.target]).checks
        # An error is no verdict, and must not count against the fix.
        if failed := next((check for check in checks if check.status == "error"), None):
            raise ServerFaultError(f"{failed.case}: {failed.detail}")
        for check in checks:
            check.gated &= check.case not in withdrawn  # `check` will not run the case of a rule that is gone.
        return verdicts_of(checks)
