"""The terminal's table of recall loss and false hits, in the fullest form that fits its width."""

from collections.abc import Mapping

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from conformance.model.result import Result
from conformance.reporters import figures, text
from conformance.reporters.figures import Figures, Share

WIDTH = 100
_GAP = "   "
_LONGEST_NAME = 30
Rows = Mapping[str, Mapping[str, Figures]]


def width_of(console: Console) -> int:
    return min(WIDTH, console.width) if console.is_terminal else WIDTH


def tables(result: Result, axis: str, width: int, most_rows: int | None = None) -> list[list[Text]]:
    """By `trap` or by `lang`: one table, or several if the targets do not fit side by side."""
    totals = figures.by_target(result.checks)
    rows, rest = _worst(figures.by_row(result, axis), most_rows)
    title = f"Recall loss by {'language' if axis == 'lang' else axis}"

    def table(names: list[str], with_total: bool = False) -> list[Text]:
        *lines, footer = _lines(title, [*rows.items(), ("all", totals)], names, with_total)
        return [*lines, *rest, footer]

    def fits(lines: list[Text]) -> bool:
        return lines[0].cell_len <= width

    names = [target.name for target in result.targets if target.name in totals]
    if names and fits(whole := table(names, with_total=True)):
        return [whole]
    groups: list[list[str]] = []
    for name in names:
        if groups and fits(table([*groups[-1], name])):
            groups[-1].append(name)
        else:
            groups.append([name])
    return [table(group) for group in groups]


def totals_table(result: Result, most_rows: int) -> list[Text]:
    """A row for each target."""
    rows, rest = _worst({name: {"": own} for name, own in figures.by_target(result.checks).items()}, most_rows)
    return [*_lines("Recall loss by target", list(rows.items()), [""], with_total=True), *rest] if rows else []


def legend() -> list[Text]:
    return [Text(text.LOSS_CAVEAT, "dim"), Text(figures.LEGEND, "dim")]


def _worst(rows: Rows, most: int | None) -> tuple[Rows, list[Text]]:
    if most is None or len(rows) <= most:
        return rows, []
    kept = sorted(rows, key=lambda row: -sum(own.lost.failed + own.false_hits.failed for own in rows[row].values()))
    return {row: rows[row] for row in kept[: most - 1]}, [Text(f"and {len(rows) - most + 1:,} more", "dim")]


def _lines(title: str, rows: list[tuple[str, Mapping[str, Figures]]], names: list[str], with_total: bool) -> list[Text]:
    labels = [Text(), Text(title, "bold"), *(Text(text.visible(label, _LONGEST_NAME)) for label, _ in rows)]
    columns = [_aligned(labels, right=False)]
    for name in names:
        cells = [by_target.get(name, Figures()) for _, by_target in rows]
        lost = _aligned([Text("lost", "dim"), *(_cell(own.lost, with_total) for own in cells)])
        false = _aligned([Text("false hits", "dim"), *(_cell(own.false_hits, with_total) for own in cells)])
        both = [Text("  ").join(pair) for pair in zip(lost, false, strict=True)]
        columns.append(_aligned([Text(text.visible(name, _LONGEST_NAME), "bold"), *both]))
    return [line for row in zip(*columns, strict=True) if (line := Text(_GAP).join(row)).plain.strip()]


def _cell(share: Share, with_total: bool) -> Text:
    colour = "dim" if not share.decided else "green" if not share.failed else "yellow" if share.ratio < 0.2 else "red"
    return Text(share.shown(with_total=with_total), colour)


def _aligned(cells: list[Text], *, right: bool = True) -> list[Text]:
    width = max(cell_len(cell.plain) for cell in cells)
    padded = [(" " * (width - cell.cell_len), cell) for cell in cells]
    return [Text.assemble(*(pair if right else pair[::-1])) for pair in padded]
