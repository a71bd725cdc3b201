"""Recall loss and false hits as a table, for the heat maps and the language chart."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from conformance.model.result import Result
from conformance.reporters import figures

# The greatest share in each shade of the heat map but the darkest.
_SHADE_LIMITS = (0, 0.1, 0.25, 0.5, 0.75)
Key = tuple[str | None, str | None]


class Cell(NamedTuple):
    """`accepted` is how many failures of these checks the baseline accepts."""

    failed: int
    decided: int
    accepted: int

    @property
    def share(self) -> float:
        return self.failed / self.decided

    @property
    def shade(self) -> int:
        return bisect_left(_SHADE_LIMITS, self.share)


class Matrix(NamedTuple):
    """Cells are keyed by group (a trap or a language) and target, where None stands for all of them."""

    axis: str
    groups: list[str]
    targets: list[str]
    losses: dict[Key, Cell]
    false_hits: dict[Key, Cell]


def loss_matrix(result: Result, axis: str) -> Matrix:
    """The groups that lose most come first. The cases of `fuzz` were chosen because they fail, and are left out."""
    fuzzed = {target.name for target in result.targets if target.fuzzed}
    by_row = figures.by_row(replace(result, checks=[c for c in result.checks if c.target not in fuzzed]), axis)
    shares = [(group, target, totals) for group, row in by_row.items() for target, totals in row.items()]
    losses = _with_totals((group, target, totals.lost) for group, target, totals in shares)
    false_hits = _with_totals((group, target, totals.false_hits) for group, target, totals in shares)
    targets = {target for _, target, _ in shares}
    return Matrix(
        axis,
        sorted(by_row, key=lambda group: -losses[group, None].share if (group, None) in losses else 1),
        [target.name for target in result.targets if target.name in targets],
        losses,
        false_hits,
    )


def _with_totals(shares: Iterable[tuple[str, str, figures.Share]]) -> dict[Key, Cell]:
    parts: dict[Key, list[tuple[int, int, int]]] = defaultdict(list)
    for group, target, share in shares:
        for key in product((group, None), (target, None)) if share.decided else ():
            parts[key].append((share.failed, share.decided, share.accepted))
    return {key: Cell(*map(sum, zip(*counts, strict=True))) for key, counts in parts.items()}
