"""`--only` and `--skip`: each names a cause or a change."""

from collections.abc import Sequence
from dataclasses import replace

from conformance.checks.causes.catalogue import CAUSES, causes_treated_by
from conformance.model.errors import ConformanceError, suggestion
from conformance.plugin.fixer import Fix


class FixSelection:
    """Says which causes `fix` works on, and which changes it may try."""

    def __init__(self, only: Sequence[str] = (), skip: Sequence[str] = ()) -> None:
        self._only, self._skip = (
            {name.strip() for given in names for name in given.split(",")} for names in (only, skip)
        )

    @property
    def is_narrowed(self) -> bool:
        return bool(self._only or self._skip)

    def names_any(self, *names: str) -> bool:
        """Says whether `--only` asks for one of these by name."""
        return not self._only.isdisjoint(names)

    def wants(self, cause: str) -> bool:
        """A change that is named is tried for any cause."""
        return cause not in self._skip and (not self._only or cause in self._only or bool(self._only - set(CAUSES)))

    def among(self, rounds: Sequence[Sequence[Fix]]) -> list[list[Fix]]:
        """Gives each fix its causes, and narrows the rounds to what is wanted.

        A fix that is not wanted stays, suiting no language, for those that work through it or beside it.
        """
        fixes = {fix.name: fix for some in rounds for fix in some}
        if unknown := sorted((self._only | self._skip) - {*CAUSES, *fixes}):
            advice = suggestion(unknown[0], sorted({*CAUSES, *fixes}))
            raise ConformanceError(f"`{unknown[0]}` is neither a cause nor a change for this target; {advice}")

        def narrowed(fix: Fix) -> Fix:
            fix = replace(fix, causes=fix.causes or causes_treated_by(fix.name))
            is_named = not self._only or not self._only.isdisjoint({fix.name, *fix.causes})
            is_skipped = not self._skip.isdisjoint({fix.name, *fix.needs}) or not any(map(self.wants, fix.causes))
            beside = None if fix.beside in self._skip else fix.beside
            return replace(fix, beside=beside, languages=fix.languages if is_named and not is_skipped else ())

        return [list(map(narrowed, some)) for some in rounds]
