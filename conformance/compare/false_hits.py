"""Estimates which of a search's new hits are false, from their text."""

from collections.abc import Callable
from functools import cache

from conformance import reference
from conformance.compare.searches import Pair
from conformance.corpus.logged_searches import LogMode
from conformance.corpus.metrics import DEPTH
from conformance.languages.words import folded_words
from conformance.model.corpus import CorpusDocument
from conformance.model.errors import ConformanceError

_SHORTEST_STEM, _LONGEST_ENDING = 4, 3


class FalseHits:
    """Takes a hit as false if it has no form of the search's words. `with_id` gives a document by its id."""

    def __init__(self, with_id: Callable[[str], CorpusDocument], mode: LogMode) -> None:
        self._with_id = with_id
        self._enough = any if mode == "any" else all
        self._reference_terms = cache(self._analysed)

    def added_to(self, pair: Pair) -> int:
        """Counts the false ones among the new hits in the first ten."""
        old, new = pair
        if new.hits <= old.hits:
            return 0
        gained = [hit for hit in [*new.scores][:DEPTH] if hit not in old.scores and hit not in new.search.clicked]
        return sum(not self._has_a_form(hit, new.search.query) for hit in gained)

    def _has_a_form(self, hit: str, query: str) -> bool:
        """Accepts another case or spelling and, as the reference analyzers judge, an inflection or a compound."""
        document = self._with_id(hit)
        if (terms := self._reference_terms(hit)) is not None:
            return self._enough(term in terms for term in reference.analyzer(document.lang).query_terms(query))
        words = set(folded_words(document.text))
        stems = [word[: max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING)] for word in folded_words(query)]
        return self._enough(any(word.startswith(stem) for word in words) for stem in stems)

    def _analysed(self, hit: str) -> set[str] | None:
        document = self._with_id(hit)
        try:
            return set(reference.analyzer(document.lang).index_terms(document.text))
        except ConformanceError:  # The extra is not installed.
            return None
