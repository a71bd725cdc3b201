"""Recall loss as a table, for the heat maps and the language chart."""

from bisect import bisect_left
from collections import Counter
from itertools import product
from typing import NamedTuple

from conformance.model.result import Result

# The greatest share in each shade of the heat map but the darkest.
_SHADE_LIMITS = (0, 0.1, 0.25, 0.5, 0.75)


class Cell(NamedTuple):
    lost: int
    decided: int

    @property
    def share(self) -> float:
        return self.lost / self.decided

    @property
    def shade(self) -> int:
        return bisect_left(_SHADE_LIMITS, self.share)


class Matrix(NamedTuple):
    """`cells` is keyed by group (a trap or a language) and target, where None stands for all of them."""

    axis: str
    groups: list[str]
    targets: list[str]
    cells: dict[tuple[str | None, str | None], Cell]


def loss_matrix(result: Result, axis: str) -> Matrix:
    """The groups that lose most come first."""
    lost: Counter[tuple[str | None, str | None]] = Counter()
    decided = lost.copy()
    for loss in result.losses:
        for key in product((getattr(loss, axis), None), (loss.target, None)):
            lost[key] += loss.lost
            decided[key] += loss.decided
    cells = {key: Cell(lost[key], count) for key, count in decided.items() if count}
    groups = {group for group, _ in cells if group is not None}
    return Matrix(
        axis,
        sorted(groups, key=lambda group: (-cells[group, None].share, group)),
        [target.name for target in result.targets if (None, target.name) in cells],
        cells,
    )
