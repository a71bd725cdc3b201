"""One log's searches on two setups: paired metrics, what was lost, floods of hits, and the cost."""

import math
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from conformance.corpus import index as corpus_index
from conformance.corpus.logged_searches import LEAST_ANSWERED, Outcome, proves_nothing
from conformance.corpus.metrics import DEPTH
from conformance.languages.words import folded_words
from conformance.model.diff import Cost, LossKind, Metric

FLOOD_HITS, FLOOD_FACTOR = 10, 5
# Five changes that all go one way happen by chance once in sixteen times.
_FEWEST_CLEAR_CHANGES = 6
_Z = 1.959964
_SMALL_T = (12.706, 4.303, 3.182, 2.776)


class Pair(NamedTuple):
    before: Outcome
    after: Outcome


def paired(before: Sequence[Outcome | None], after: Sequence[Outcome | None]) -> list[Pair]:
    """From `ask_log` on each side. A side that does not serve a search's language finds nothing."""
    pairs = []
    for old, new in zip(before, after, strict=True):
        if known := old or new:
            nothing = known._replace(hits=0, capped=False, scores={}, refusal=None)
            pairs.append(Pair(old or nothing, new or nothing))
    return pairs


def metrics(pairs: Sequence[Pair]) -> dict[str, Metric]:
    """`zero_results`, and `mrr` and `recall` at 10 where there are clicks. A search weighs as often as it was made."""
    found = {}
    if pairs:
        found["zero_results"] = paired_metric([(not old.hits, not new.hits, old.search.count) for old, new in pairs])
    if judged := [pair for pair in pairs if pair.before.search.clicked]:
        for name, score in (("mrr", Outcome.reciprocal_rank), ("recall", Outcome.recall)):
            found[name] = paired_metric([(score(old), score(new), old.search.count) for old, new in judged])
    return found


def paired_metric(rows: Sequence[tuple[float, float, int]]) -> Metric:
    """From each search's value before, its value after and its weight: a t interval with the search as the unit.

    A search that was made a thousand times is still one piece of evidence.
    """
    total, size = sum(weight for *_, weight in rows), len(rows)
    before = math.fsum(old * weight for old, _, weight in rows) / total
    after = math.fsum(new * weight for _, new, weight in rows) / total
    mean, changes = after - before, sum(old != new for old, new, _ in rows)
    if size == 1:
        reach = 2.0 * changes
    else:
        # A heavy search pulls the mean to itself, and leaves fewer degrees of freedom (Kish's effective size).
        squares = math.fsum((weight * (new - old - mean)) ** 2 / (1 - weight / total) for old, new, weight in rows)
        effective_size = total**2 // sum(weight**2 for *_, weight in rows)
        reach = _t(max(1, effective_size - 1)) * math.sqrt(squares) / total
    low, high = max(-1.0, mean - reach), min(1.0, mean + reach)
    if changes < _FEWEST_CLEAR_CHANGES:
        low, high = min(low, 0.0), max(high, 0.0)
    return Metric(before=before, after=after, low=low, high=high)


def _t(freedom: int) -> float:
    """Student's 97.5th percentile, by the Cornish-Fisher series."""
    if freedom <= len(_SMALL_T):
        return _SMALL_T[freedom - 1]
    terms = ((_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96)
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + sum(term / freedom**power for power, term in enumerate((*terms, third), 1))


def lost_shares(pairs: Sequence[Pair]) -> dict[LossKind, float]:
    """The traffic that found something and now finds nothing or collapses, which no gain offsets, and recall's fall."""
    shares: dict[LossKind, float] = {}
    if pairs:
        emptied = sum(pair.before.search.count for pair in pairs if _is_emptied(pair) or is_collapse(pair))
        shares["searches"] = emptied / sum(old.search.count for old, _ in pairs)
    if recall := metrics(pairs).get("recall"):
        shares["clicks"] = max(0.0, round(recall.before - recall.after, 12))
    return shares


def unanswered(pairs: Sequence[Pair], least: float = LEAST_ANSWERED) -> str | None:
    """Gives the reason, if so little of the traffic has a hit on either side that no harm could show."""
    empty = [old.search for old, new in pairs if not (old.hits or new.hits)]
    answered = 1 - sum(search.count for search in empty) / sum(old.search.count for old, _ in pairs)
    return proves_nothing(answered, empty[0].query) if round(answered, 9) < least else None


def _is_emptied(pair: Pair) -> bool:
    return bool(pair.before.hits) and not pair.after.hits


def is_collapse(pair: Pair) -> bool:
    """The mirror of a flood. Clicked documents that are still among the first ten, and no fewer, vouch for it."""
    old, new = pair
    if new.capped or old.hits < max(FLOOD_HITS, FLOOD_FACTOR * new.hits):
        return False
    return not (new.search.clicked and 0 < new.recall() >= old.recall())


def is_flood(pair: Pair, text_of: Callable[[str], str] | None = None) -> bool:
    """A jump in hits that nothing vouches for. `text_of` gives a document's text by its id.

    A clicked document that rises vouches for it. So do, for a search that found nothing, best hits that all hold
    its words in another case or with other accents.
    """
    old, new = pair
    if old.capped or new.hits < max(FLOOD_HITS, FLOOD_FACTOR * old.hits):
        return False
    if new.search.clicked and new.reciprocal_rank() > old.reciprocal_rank():
        return False
    best = [*new.scores][:DEPTH]
    return bool(old.hits) or not (text_of and all(holds_words(text_of(hit), new.search.query) for hit in best))


def is_reordered(pair: Pair) -> bool:
    """Whether the first ten differ by more than the order of a tie."""
    return _ranking(pair.before) != _ranking(pair.after)


def _ranking(outcome: Outcome) -> list[set[str] | None]:
    ties: list[set[str] | None] = []
    seen = 0
    for _, tied in groupby(outcome.scores, outcome.scores.__getitem__):
        if seen >= DEPTH:
            break
        documents = set(tied)
        seen += len(documents)
        is_cut = seen >= DEPTH and outcome.hits > DEPTH  # Which of these an engine returns may be chance.
        ties.append(None if is_cut else documents)
    return ties


def cost_ratios(before: corpus_index.Cost, after: corpus_index.Cost) -> Cost:
    size, indexing, searching = (new / old if old and new else None for old, new in zip(before, after, strict=True))
    return Cost(index_size=size, index_time=indexing, query_time=searching)


def holds_words(text: str, query: str) -> bool:
    """Whatever their case and accents."""
    return set(folded_words(query)) <= set(folded_words(text))
