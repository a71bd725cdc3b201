"""Which cases and targets a run covers."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from conformance.checks.definition_cases import ALL_DERIVED, TRAP, is_derived_id
from conformance.config.case_files import edition_of, load_cases
from conformance.config.configuration import Config
from conformance.config.targets import Target
from conformance.model.baseline import ProtectedRule
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError

FIRST_EDITION_THAT_DERIVES = 2
_WILDCARD = re.compile(r"[*?\[]")


class Selection(NamedTuple):
    """What the command line narrows a run to. `cases` replaces the configured sources."""

    targets: Sequence[str] = ()
    cases: Sequence[str] = ()
    globs: Sequence[str] = ()


class DerivedSelection(NamedTuple):
    """Which cases of the trap `definition` a run wants. Only a running target knows which there are.

    `examples` has a stored case of each language, and `stored` the ids of the user's own cases in that trap.
    `protected` is what the baseline remembers of the target's rules.
    """

    globs: Sequence[str]
    examples: list[Case]
    stored: set[str]
    protected: Sequence[ProtectedRule] = ()

    def wants(self, case_id: str) -> bool:
        return case_id not in self.stored and _is_selected(case_id, self.globs)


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
        self.derives = _derives(self.edition) and any(map(_may_select_derived, selection.globs or ["*"]))
        self.cases = [case for case in loaded if self.covers(case.id)]
        named = [glob for glob in selection.globs if self.is_derived(glob) and not _WILDCARD.search(glob)]
        self.is_replay = self.is_partial and len(self.cases) + len(named) == 1

    def require_matches(self, derived_ids: Sequence[str] | None) -> None:
        """Refuses a glob that selects nothing. `derived_ids` is None while there may be some that are not known."""
        for glob in self.selection.globs:
            is_open = derived_ids is None and self.derives and _may_select_derived(glob)
            if not is_open and not any(_matches(case_id, glob) for case_id in (*self.loaded, *(derived_ids or ()))):
                is_folder = any(case_id.startswith(f"{glob}/") for case_id in self.loaded)
                advice = f"ids are trap/lang/id, so try '{glob if is_folder else 'hebrew'}/*'"
                if is_derived_id(glob):
                    advice = f"those of `{TRAP}` come from a target's own rules, from builtin@2 on"
                raise ConformanceError(f"--select {glob} matches no case; {advice}")

    def is_derived(self, case_id: str) -> bool:
        return is_derived_id(case_id) and case_id not in self.loaded

    def derived_selection(self, protected: Sequence[ProtectedRule] = ()) -> DerivedSelection | None:
        if not self.derives:
            return None
        examples = {case.lang: case for case in self.loaded.values() if not case.location}
        stored = set(filter(is_derived_id, self.loaded))
        return DerivedSelection(self.selection.globs, list(examples.values()), stored, protected)

    def load(self, is_served: Callable[[str], bool]) -> list[Case]:
        given = self.selection.cases
        return load_cases(given, Path.cwd(), None, is_served) if given else self._config.cases(is_served)

    def narrow(self, case_ids: set[str]) -> None:
        self.only, self.is_partial = case_ids, True
        self.derives &= ALL_DERIVED in case_ids
        self.cases = [case for case in self.cases if case.id in case_ids]

    def covers(self, case_id: str) -> bool:
        """Whether a case of this id would run, if there were one."""
        if self.only is not None and case_id not in self.only and not (self.derives and self.is_derived(case_id)):
            return False
        return _is_selected(case_id, self.selection.globs)

    def is_configured(self, case_id: str) -> bool:
        """False of a case that only `--cases` runs."""
        if self.selection.cases and self.is_derived(case_id):
            return self._configured is not None and _derives(edition_of(self._config.case_sources))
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


def _derives(edition: int | None) -> bool:
    return edition is not None and edition >= FIRST_EDITION_THAT_DERIVES


def _may_select_derived(glob: str) -> bool:
    start = _WILDCARD.split(glob)[0]
    return is_derived_id(start) or (start != glob and f"{TRAP}/".startswith(start))


def _is_selected(case_id: str, globs: Sequence[str]) -> bool:
    return not globs or any(_matches(case_id, glob) for glob in globs)


def _matches(case_id: str, glob: str) -> bool:
    return case_id == glob or fnmatchcase(case_id, glob)
