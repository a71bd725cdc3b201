"""Confidence intervals at 95%: of a paired difference, and of a share."""

import math
from collections.abc import Sequence

from conformance.model.diff import Metric

# Five changes that all go one way happen by chance once in sixteen times.
_FEWEST_CLEAR_CHANGES = 6
_Z = 1.959964
_SMALL_T = (12.706, 4.303, 3.182, 2.776)


def paired_metric(rows: Sequence[tuple[float, float, int]]) -> Metric:
    """Returns the means and a t interval, from each search's value before, its value after and its weight.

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
    """Returns Student's 97.5th percentile, by the Cornish-Fisher series."""
    if freedom <= len(_SMALL_T):
        return _SMALL_T[freedom - 1]
    terms = ((_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96)
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + sum(term / freedom**power for power, term in enumerate((*terms, third), 1))


def wilson(share: float, size: float) -> tuple[float, float]:
    """Returns the score interval with a continuity correction, which keeps its coverage near 0 and 1."""

    def bound(side: int) -> float:
        near = share + side / (2 * size)
        if not 0 < near < 1:
            return float(side > 0)
        reach = _Z * math.sqrt(near * (1 - near) / size + (_Z / (2 * size)) ** 2)
        return (near + _Z**2 / (2 * size) + side * reach) / (1 + _Z**2 / size)

    return bound(-1), bound(1)
