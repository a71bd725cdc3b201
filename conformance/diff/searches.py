"""The searches whose hits changed, with a document of each."""

from collections import Counter
from collections.abc import Callable, Sequence

from conformance.compare.harm import has_words, is_flood
from conformance.compare.searches import Pair
from conformance.corpus.excerpts import excerpt_for_search
from conformance.corpus.metrics import DEPTH
from conformance.model.diff import QueryChange

EXCERPTS_OF_A_KIND = 75


def query_changes(pairs: Sequence[Pair], text_of: Callable[[str], str]) -> list[QueryChange]:
    """Returns the weightiest first: by traffic, and by the factor of the change."""
    changed = sorted((pair for pair in pairs if pair.before.hits != pair.after.hits), key=_weight, reverse=True)
    changes = []
    listed: Counter[tuple[bool, bool]] = Counter()
    for pair in changed:
        (old, new), search = pair, pair.before.search
        fewer, more = sorted(pair, key=lambda outcome: outcome.hits)
        change = QueryChange(
            query=search.query,
            lang=search.lang or more.lang,
            count=search.count,
            before=old.hits,
            after=new.hits,
            flood=is_flood(pair, text_of),
        )
        only = [document for document in more.scores if document not in fewer.scores][:DEPTH]
        change.document = next(iter(only), None)
        listed[kind := (change.flood, more is new)] += 1
        if only and listed[kind] <= EXCERPTS_OF_A_KIND:
            # One that lacks the words shows the change best, and is least likely just to have moved up.
            change.document = min(only, key=lambda document: has_words(text_of(document), search.query))
            change.excerpt = excerpt_for_search(text_of(change.document), search.query)
        changes.append(change)
    return changes


def _weight(pair: Pair) -> tuple[float, int]:
    fewer, more = sorted(outcome.hits for outcome in pair)
    return pair.before.search.count * (more - fewer) / more, more
