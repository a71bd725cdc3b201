"""Ranking metrics for one query. Equal scores count as the mean over all their orders, so no tie-break helps."""

from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from typing import TypeVar

K = TypeVar("K")
DEPTH = 10


def reciprocal_rank(scores: Mapping[K, float], relevant: Collection[K], depth: int = DEPTH) -> float:
    """One over the rank of the first relevant document, or 0 if that is past `depth`."""
    for above, size, wanted in _ties(scores, relevant, depth):
        if wanted:
            mean, none_yet = 0.0, 1.0
            for place in range(min(size, depth - above)):
                chance = wanted / (size - place)
                mean += none_yet * chance / (above + place + 1)
                none_yet *= 1 - chance
            return mean
    return 0.0


def recall(scores: Mapping[K, float], relevant: Collection[K], depth: int = DEPTH) -> float:
    """The share of the relevant documents, of which there must be one, among the first `depth`."""
    found = sum(wanted * min(size, depth - above) / size for above, size, wanted in _ties(scores, relevant, depth))
    return found / len(relevant)


def _ties(scores: Mapping[K, float], relevant: Collection[K], depth: int) -> Iterator[tuple[int, int, int]]:
    """For each group of equal scores that starts within `depth`: the documents above it, in it, and relevant in it."""
    above = 0
    for _, tied in groupby(sorted(scores, key=scores.__getitem__, reverse=True), scores.__getitem__):
        if above >= depth:
            return
        marks = [document in relevant for document in tied]
        yield above, len(marks), sum(marks)
        above += len(marks)
