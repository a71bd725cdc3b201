"""Which cases and targets a run covers."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from conformance.model.cases import Case, edition_of, load_cases
from conformance.model.config import Config
from conformance.model.errors import ConformanceError
from conformance.model.targets import Target


class Selection(NamedTuple):
    """What the command line narrows a run to. `cases` replaces the configured sources."""

    targets: Sequence[str] = ()
    cases: Sequence[str] = ()
    globs: Sequence[str] = ()


class Scope:
    """A selection with its cases loaded. With `only`, it is narrowed further to the cases of those ids."""

    def __init__(self, config: Config, selection: Selection, targets: Sequence[Target]) -> None:
        self._config = config
        self.selection = selection
        # Reading every language's cases would take longer than running those of two.
        self._is_served: Callable[[str], bool] = lambda lang: any(target.listed_as(lang) for target in targets)
        loaded = self.load(self._is_served if not selection.globs else lambda lang: True)
        self.edition = edition_of(selection.cases or config.case_sources)
        self.loaded = {case.id: case for case in loaded}
        self.only = set(self.loaded) if selection.cases else None
        self.is_partial = bool(selection.globs)
        self.cases = [case for case in loaded if self.covers(case.id)]
        self.is_replay = self.is_partial and len(self.cases) == 1
        for glob in selection.globs:
            if not any(_matches(case.id, glob) for case in self.cases):
                raise ConformanceError(f"--select {glob} matches no case; ids are trap/lang/id, so try 'hebrew/*'")

    def load(self, is_served: Callable[[str], bool]) -> list[Case]:
        given = self.selection.cases
        return load_cases(given, Path.cwd(), None, is_served) if given else self._config.cases(is_served)

    def narrow(self, case_ids: set[str]) -> None:
        self.only, self.is_partial = case_ids, True
        self.cases = [case for case in self.cases if case.id in case_ids]

    def covers(self, case_id: str) -> bool:
        """Whether a case of this id would run, if there were one."""
        if self.only is not None and case_id not in self.only:
            return False
        return not self.selection.globs or any(_matches(case_id, glob) for glob in self.selection.globs)

    def is_configured(self, case_id: str) -> bool:
        """False of a case that only `--cases` runs."""
        return not self.selection.cases or case_id in (self._configured or ())

    @cached_property
    def covers_all_configured(self) -> bool:
        if self.is_partial or not self.selection.cases:
            return not self.is_partial
        return self._configured is not None and self._configured <= self.loaded.keys()

    @cached_property
    def _configured(self) -> set[str] | None:
        with suppress(ConformanceError):  # `--cases` replaces them, so they need not load.
            return {case.id for case in self._config.cases(self._is_served)}
        return None


def _matches(case_id: str, glob: str) -> bool:
    return case_id == glob or fnmatchcase(case_id, glob)
