"""The table of recall loss and false hits."""

from collections.abc import Callable, Mapping

from conformance.model.result import Result
from conformance.reporters import figures, text
from conformance.reporters.document import Grid, Legend
from conformance.reporters.figures import Figures, Share
from conformance.reporters.spans import Name, Styled, Tone, Words

LEGEND = Legend([text.LOSS_CAVEAT, figures.LEGEND])
_TITLE = "Recall loss"
_COLUMNS = ("lost", "false hits")
Rows = Mapping[str, Mapping[str, Figures]]


def fitted(result: Result, axis: str, fits: Callable[[Grid], bool], most_rows: int | None = None) -> list[Grid]:
    """Gives the fullest table by `trap` or by `lang` that fits, or several if the targets do not fit side by side."""
    totals = figures.by_target(result.checks)
    rows, left_out = _worst(figures.by_row(result, axis), most_rows)

    def grid(targets: list[str], with_total: bool = False) -> Grid:
        cells = [(Name(label), _cells(by_target, targets, with_total)) for label, by_target in rows.items()]
        groups, total = [Name(target) for target in targets], _cells(totals, targets, with_total)
        return Grid(_TITLE, "language" if axis == "lang" else axis, groups, _COLUMNS, cells, total, left_out)

    targets = [target.name for target in result.targets if target.name in totals]
    if targets and fits(whole := grid(targets, with_total=True)):
        return [whole]
    side_by_side: list[list[str]] = []
    for target in targets:
        if side_by_side and fits(grid([*side_by_side[-1], target])):
            side_by_side[-1].append(target)
        else:
            side_by_side.append([target])
    return [grid(group) for group in side_by_side]


def by_target(result: Result, most_rows: int | None = None) -> list[Grid]:
    """Gives a table with a row for each target, or nothing if no target has a figure."""
    totals = figures.by_target(result.checks)
    rows, left_out = _worst({target: {target: totals[target]} for target in totals}, most_rows)
    cells = [(Name(target), _cells(totals, [target], with_total=True)) for target in rows]
    return [Grid(_TITLE, "target", [None], _COLUMNS, cells, left_out=left_out)] if rows else []


def _worst(rows: Rows, most: int | None) -> tuple[Rows, int]:
    if most is None or len(rows) <= most:
        return rows, 0
    kept = sorted(rows, key=lambda row: -sum(cell.lost.failed + cell.false_hits.failed for cell in rows[row].values()))
    return {row: rows[row] for row in kept[: most - 1]}, len(rows) - most + 1


def _cells(row: Mapping[str, Figures], targets: list[str], with_total: bool) -> list[Words]:
    found = [row.get(target, Figures()) for target in targets]
    shares = [share for cell in found for share in (cell.lost, cell.false_hits)]
    return [Styled(share.shown(with_total=with_total), _tone(share)) for share in shares]


def _tone(share: Share) -> Tone:
    if not share.decided:
        return "muted"
    if not share.failed:
        return "low"
    return "caution" if share.ratio < 0.2 else "high"
