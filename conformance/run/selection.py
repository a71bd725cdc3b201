"""Which cases and targets a run covers."""

from collections.abc import Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from conformance.model.cases import load_cases
from conformance.model.config import Config
from conformance.model.errors import ConformanceError


class Selection(NamedTuple):
    """What the command line narrows a run to. `cases` replaces the configured sources."""

    targets: Sequence[str] = ()
    cases: Sequence[str] = ()
    globs: Sequence[str] = ()


class Scope:
    """A selection with its cases loaded. With `only`, it is narrowed further to the cases of those ids."""

    def __init__(self, config: Config, selection: Selection) -> None:
        self._config = config
        self.selection = selection
        loaded = load_cases(selection.cases, Path.cwd()) if selection.cases else config.cases()
        self.loaded = {case.id: case for case in loaded}
        self.only = set(self.loaded) if selection.cases else None
        self.is_partial = bool(selection.globs)
        self.cases = [case for case in loaded if self.covers(case.id)]
        self.is_replay = self.is_partial and len(self.cases) == 1
        for glob in selection.globs:
            if not any(_matches(case.id, glob) for case in self.cases):
                raise ConformanceError(f"--select {glob} matches no case; ids are trap/lang/id, so try 'hebrew/*'")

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
            return {case.id for case in self._config.cases()}
        return None


def _matches(case_id: str, glob: str) -> bool:
    return case_id == glob or fnmatchcase(case_id, glob)
