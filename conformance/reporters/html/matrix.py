"""Recall loss and false hits as a table, for the heat maps and the language chart."""

from bisect import bisect_left
from collections import Counter, defaultdict
from itertools import product
from typing import NamedTuple

from conformance.model.result import DECIDED, Result

# The greatest share in each shade of the heat map but the darkest.
_SHADE_LIMITS = (0, 0.1, 0.25, 0.5, 0.75)
Key = tuple[str | None, str | None]


class Cell(NamedTuple):
    """`failed_before` is how many of these checks the baseline lists."""

    failed: int
    decided: int
    failed_before: int

    @property
    def share(self) -> float:
        return self.failed / self.decided

    @property
    def share_before(self) -> float:
        return self.failed_before / self.decided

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
    """The groups that lose most come first."""
    losses, false_hits = (_cells(result, axis, kind) for kind in ("recall", "precision"))
    groups = {group for group, _ in losses | false_hits if group is not None}
    shares = {group: cell.share for (group, target), cell in losses.items() if target is None}
    return Matrix(
        axis,
        sorted(groups, key=lambda group: (-shares.get(group, -1), group)),
        [target.name for target in result.targets if (None, target.name) in losses.keys() | false_hits.keys()],
        losses,
        false_hits,
    )


def _cells(result: Result, axis: str, kind: str) -> dict[Key, Cell]:
    """The cases of `fuzz` were chosen because they fail, so their share says nothing."""
    fuzzed = {target.name for target in result.targets if target.fuzzed}
    statuses: dict[Key, Counter[str]] = defaultdict(Counter)
    for check in result.checks:
        if check.check == kind and check.status in DECIDED and check.document is not None:
            for key in () if check.target in fuzzed else product((getattr(check, axis), None), (check.target, None)):
                statuses[key][check.status] += 1
    return {key: Cell(n["fail"] + n["known"], n.total(), n["known"] + n["fixed"]) for key, n in statuses.items()}
