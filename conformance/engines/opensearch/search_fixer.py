"""The fixer, for searches alone. Its fixes add text fields, which a completion suggester cannot read."""

from collections.abc import Collection

from conformance.engines.opensearch.fix import OpenSearchFixer
from conformance.fix.original_target import OriginalTarget
from conformance.model.errors import ConformanceError
from conformance.model.profiles import WordLists


class SearchFixer(OpenSearchFixer):
    def __init__(self, original: OriginalTarget, words: WordLists, compounding: Collection[str]) -> None:
        super().__init__(original, words, compounding)
        if any(place.suggests for place in self._places.values()):
            raise ConformanceError(
                "`fix` has no fixes for a completion suggester; `check` names a remedy for each cause"
            )
