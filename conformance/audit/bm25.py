"""A language's BM25 as the engine applies it, read from scores.

A hit scores `weight * tf / (tf + K)`, where `K = k1 * (1 - b + b * length / average length)`. Two documents of one
length that hold a word once and twice therefore give K, whatever the IDF, the boosts and the analyzer's tokens are.
"""

from collections.abc import Callable, Sequence
from math import isclose, log
from statistics import fmean
from typing import NamedTuple

from conformance.audit.scores import FILLER, MARKERS, NotMeasurableError, made_up, ranked, scores_of
from conformance.model.trials import Document, Observation, Trial

MARKER = MARKERS[0]
Idf = Callable[[int, int], float]  # Of the number of documents, and of those that hold the term.
# Lucene's, and Robertson's original.
_IDFS: tuple[Idf, ...] = (
    lambda documents, holding: log((documents + 1) / (holding + 0.5)),
    lambda documents, holding: log((documents - holding + 0.5) / (holding + 0.5)),
)
_HITS = 3
_LONG_DOCUMENTS = (0, 5, 21)
# Several searched fields add up to a curve that is nearly, not exactly, that of one.
_TOLERANCE = 0.002
_ROUNDING = 2e-6


class Bm25(NamedTuple):
    """`floor` is `k1 * (1 - b)`, the part of K that no length changes. `average` is an average document's K.

    That is k1, unless tokens overlap: Lucene leaves those out of a document's length, but not out of the average.
    """

    floor: float
    average: float
    idf: Idf

    def length_bias(self, alone: float, mixed: float) -> float:
        """The tf factor (tf = 2) of an average document, from any one document's K under both statistics.

        That document's own length cancels, and with it the rounding of a one-byte norm.
        """
        if isclose(alone, mixed, rel_tol=_ROUNDING):
            return 1.0
        if min(alone, self.average) <= self.floor:
            raise NotMeasurableError("the scores do not follow BM25's length normalisation")
        stretch = (mixed - self.floor) / (alone - self.floor)
        return (2 + self.average) / (2 + self.floor + (self.average - self.floor) * stretch)


def saturation(once: float, twice: float) -> float:
    """K, from the scores of a word that occurs once and twice."""
    if not once < twice < 2 * once:
        raise NotMeasurableError("a repeated word does not raise the score as in BM25")
    return 2 * (twice - once) / (2 * once - twice)


def bm25_trials(lang: str, excerpts: Sequence[str]) -> list[Trial]:
    """Hits of one length, alone and beside more and more long documents; and last, hits of real text."""
    hits = [made_up(lang, MARKER, count, _HITS - count) for count in range(1, _HITS + 1)]
    sets = [[*hits, *[made_up(lang, "", 0, 100)] * more] for more in _LONG_DOCUMENTS]
    real = [f"{FILLER} {excerpts[0]}", f"{MARKER} {excerpts[0]}", *excerpts[1:]]
    sets.append([Document(f"{MARKER} {text}", lang) for text in real])
    return [ranked(documents, [(MARKER, lang)]) for documents in sets]


def read_bm25(observations: Sequence[Observation]) -> Bm25:
    *shapes, real = observations
    constants, weights = [], []
    for seen in shapes:
        once, twice, thrice = scores_of(seen.queries[0], range(_HITS))
        constants.append(k := saturation(once, twice))
        weights.append(once * (1 + k))
        if not isclose(thrice, weights[-1] * 3 / (3 + k), rel_tol=_TOLERANCE):
            raise NotMeasurableError("the query adds something other than BM25 to the scores")
    few, many = (_HITS + more for more in _LONG_DOCUMENTS[1:])
    growth = weights[2] / weights[1]
    for idf in _IDFS:
        if isclose(growth, idf(many, _HITS) / idf(few, _HITS), rel_tol=10 * _TOLERANCE):
            return Bm25(_floor(*constants), _average(real), idf)
    raise NotMeasurableError("the scores follow no known formula for the IDF")


def _average(seen: Observation) -> float:
    once, twice, *others = scores_of(seen.queries[0], range(len(seen.documents)))
    k = saturation(once, twice)
    return fmean([k, k, *(once * (1 + k) / score - 1 for score in others)])


def _floor(k1: float, among_few: float, among_many: float) -> float:
    """`(k1 - K) / (K - floor)` grows in step with the long documents' share, whatever their length in tokens."""
    if isclose(k1, among_many, rel_tol=_ROUNDING):
        return k1
    few, many = (more / (_HITS + more) for more in _LONG_DOCUMENTS[1:])
    ratio = (k1 - among_few) / few / ((k1 - among_many) / many)
    return (ratio * among_many - among_few) / (ratio - 1)
