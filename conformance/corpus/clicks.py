"""Whether a log's clicks name the corpus's documents, and not others that happen to have the same ids."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest

from conformance.corpus.log.reading import LoggedSearch
from conformance.corpus.logged_searches import Outcome
from conformance.languages.words import folded_words
from conformance.model.corpus import CorpusDocument, CorpusOptions

_REMEDY = "name the ids' columns with --id-column and --clicked-column, or read no clicks with --clicked-column ''"
_SEARCHES_COMPARED, _CLICKS_COMPARED, _LONGEST_COMPARED = 500, 5, 20_000
# Forms and compounds of a word mostly share this many letters with it.
_PIECE = 4


def for_clicks(options: CorpusOptions, log: Iterable[LoggedSearch]) -> CorpusOptions:
    """Gives the options with which a corpus is read for this log."""
    return options._replace(needs_ids=any(search.clicked for search in log))


class ClickedDocuments:
    """Pass the documents through `noting`, in every language, and then ask what is wrong with the clicks."""

    def __init__(self, log: Iterable[LoggedSearch]) -> None:
        self._searches = [search for search in log if search.clicked]
        self.ids = {name for search in self._searches for name in search.clicked}
        self._compared = nlargest(_SEARCHES_COMPARED, self._searches, key=lambda search: search.count)
        self._queries_of: dict[str, list[str]] = defaultdict(list)
        for search in self._compared:
            for name in nlargest(_CLICKS_COMPARED, search.clicked, key=search.clicked.__getitem__):
                self._queries_of[name].append(search.query)
        self._known: set[str] = set()
        self._related: set[str] = set()

    def noting(self, documents: Iterable[CorpusDocument]) -> Iterator[CorpusDocument]:
        for document in documents:
            if document.id in self.ids:
                self._known.add(document.id)
                if queries := set(self._queries_of.get(document.id, ())) - self._related:
                    text = " ".join(folded_words(document.text[:_LONGEST_COMPARED]))
                    self._related.update(query for query in queries if _shares_a_word(text, query))
            yield document

    def unknown(self) -> str | None:
        """Gives the reason, if most of the clicked traffic names no document. A few are gone from any catalogue."""
        traffic = sum(search.count for search in self._searches)
        known = sum(search.count for search in self._searches if not self._known.isdisjoint(search.clicked))
        if known >= traffic / 2:
            return None
        if known:
            return f"in {1 - known / traffic:.0%} of the searches with clicks, no clicked id is a document's; {_REMEDY}"
        return f"no clicked id is a document's; {_REMEDY}"

    def misdirected(self, outcomes: Sequence[Outcome | None]) -> str | None:
        """Gives the reason, if most of the clicked documents are no hits and have none of their search's words."""
        asked = [outcome for outcome in outcomes if outcome and outcome.search.clicked]
        hit = {o.search.query for o in asked if not o.scores.keys().isdisjoint(o.search.clicked)}
        queries = {outcome.search.query for outcome in asked}
        compared = [search for search in self._compared if search.query in queries and self._known & {*search.clicked}]
        stray = [search for search in compared if search.query not in self._related and search.query not in hit]
        if sum(search.count for search in stray) <= sum(search.count for search in compared) / 2:
            return None
        example = next(name for name in stray[0].clicked if name in self._known)
        return (
            f"the clicks seem to name other documents: most have nothing of their search, as document {example[:80]} "
            f'has nothing of "{stray[0].query[:60]}"; {_REMEDY}'
        )


def _shares_a_word(folded_text: str, query: str) -> bool:
    """Only the longest words are looked for, since any text has a question's short ones."""
    words = nlargest(3, folded_words(query), key=len)
    pieces = (word[start : start + _PIECE] for word in words for start in range(max(1, len(word) - _PIECE + 1)))
    return any(piece in folded_text for piece in pieces)
