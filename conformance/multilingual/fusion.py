"""Weighted reciprocal rank fusion: lists are joined by rank, so their scores need not be comparable."""

import math
from collections.abc import Hashable, Iterable, Iterator, Mapping
from numbers import Integral
from typing import Any, NamedTuple, cast

from conformance.model.errors import ConformanceError

Id = str | int
RANK_CONSTANT = 60


class InputError(ConformanceError, ValueError):
    """An argument or a document that cannot be used. Nothing was changed."""


class Hit(NamedTuple):
    """A document, the language in which it was found (None if no list said), and its score. Higher is better."""

    id: Id
    lang: str | None
    score: float


Ranked = Hit | Id | tuple[Id, float]


def fuse(
    rankings: Iterable[Iterable[Ranked]] | Mapping[Any, Iterable[Ranked]],
    weights: Iterable[float] | Mapping[Any, float] | None = None,
) -> list[Hit]:
    """Join lists of hits, ids or `(id, score)` pairs, each best first.

    A document scores `weight / (60 + rank)` in each list that holds it, and the scores are added. Neighbours with
    equal scores share a rank. Give the lists and weights in the same order, or both by name; a weight defaults to 1.
    """
    shares: dict[Id, list[float]] = {}
    shown: dict[Id, Hit] = {}
    for ranking, weight in _weighted_lists(rankings, weights):
        for hit in by_rank(_as_hits(ranking), weight) if weight else ():
            shares.setdefault(key := _key(hit.id), []).append(hit.score)
            if key not in shown or (hit.lang and not shown[key].lang):
                shown[key] = hit
    # An exact sum does not depend on the order of the lists.
    return best_first(shown[key]._replace(score=math.fsum(parts)) for key, parts in shares.items())


def by_rank(hits: Iterable[Hit], weight: float) -> Iterator[Hit]:
    """One list, scored by rank alone."""
    rank, previous = 0, math.nan
    for place, hit in enumerate(hits, 1):
        if hit.score != previous:
            rank, previous = place, hit.score
        yield Hit(hit.id, hit.lang, score_at(rank, weight))


def score_at(rank: int, weight: float) -> float:
    return weight / (RANK_CONSTANT + rank)


def best_first(hits: Iterable[Hit]) -> list[Hit]:
    """Each document once, by its best hit. Equal scores go by id, then by language."""
    best: dict[Id, Hit] = {}
    for hit in sorted(hits, key=lambda hit: (-hit.score, str(hit.id), hit.lang or "")):
        best.setdefault(hit.id, hit)
    return list(best.values())


def _weighted_lists(rankings: Any, weights: Any) -> list[tuple[Iterable[Ranked], float]]:
    named = dict(rankings) if isinstance(rankings, Mapping) else dict(enumerate(rankings))
    if isinstance(weights, Mapping):
        if unknown := [name for name in weights if name not in named]:
            raise InputError(f"there is a weight for {unknown[0]!r}, but no such ranking")
        weights = [weights.get(name, 1) for name in named]
    weights = [1] * len(named) if weights is None else list(weights)
    if len(weights) != len(named):
        raise InputError(f"{len(named)} rankings need {len(named)} weights, not {len(weights)}")
    if not all(0 <= weight < math.inf for weight in weights):
        raise InputError("a weight must be a finite number, 0 or more")
    return list(zip(named.values(), map(float, weights), strict=True))


def _as_hits(ranking: Iterable[Any]) -> Iterable[Hit]:
    if isinstance(ranking, str | int | Hit | Mapping | set | frozenset):
        raise InputError("each ranking must be a list, best first: fuse([hits, other_hits])")
    hits: dict[Id, Hit] = {}
    for place, item in enumerate(ranking):
        if isinstance(item, Hit):
            hit = item
        elif isinstance(item, tuple | list) and len(item) == 2:
            hit = Hit(item[0], None, item[1])
        elif isinstance(item, Hashable):
            hit = Hit(cast(Id, item), None, -place)
        else:
            raise InputError(f"a ranking holds hits, ids or (id, score) pairs, not a {type(item).__name__}")
        hits.setdefault(_key(hit.id), hit)
    return hits.values()


def _key(given: Id) -> Id:
    """As in an index, 7 and "7" are one id: a vector store often returns the other kind."""
    return str(given) if isinstance(given, Integral) else given
