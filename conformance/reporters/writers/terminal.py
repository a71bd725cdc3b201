"""Writes blocks to a terminal. All text is wrapped in `Text`, so Rich never reads any as markup."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from math import ceil

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from conformance.reporters import document as doc
from conformance.reporters.spans import Name, Styled, Tone, Words
from conformance.reporters.text import plain, runs
from conformance.reporters.writers import plain as plain_text

WIDTH = 100
_GAP = "   "
_LONGEST_GRID_NAME = 30
# Rich takes far longer over many small prints than over a few large ones.
_LINES_PER_PRINT = 100
_STYLES: dict[Tone | None, str] = {
    None: "",
    "strong": "bold",
    "subject": "bold",
    "muted": "dim",
    "aside": "italic",
    "command": "cyan",
    "passed": "bold green",
    "failed": "bold red",
    "error": "bold magenta",
    "warning": "bold yellow",
    "low": "green",
    "caution": "yellow",
    "high": "red",
}


def new_console() -> Console:
    return Console(markup=False, emoji=False, highlight=False, soft_wrap=True)


def width_of(console: Console) -> int:
    return min(WIDTH, console.width) if console.is_terminal else WIDTH


def write(console: Console, blocks: Iterable[doc.Block]) -> None:
    for is_table, parts in groupby(_parts(blocks), key=lambda part: isinstance(part, doc.Table)):
        while batch := list(islice(parts, 1 if is_table else _LINES_PER_PRINT)):
            if isinstance(batch[0], doc.Table):
                console.print(_table(batch[0], console.width), soft_wrap=False)
            else:
                console.print(*batch, sep="\n")


def height(blocks: Iterable[doc.Block]) -> int:
    """Counts the lines that blocks take on a screen of `WIDTH` columns, if no cell of a table wraps."""
    rules_and_header = 4
    return sum(
        len(part.rows) + rules_and_header if isinstance(part, doc.Table) else ceil(part.cell_len / WIDTH) or 1
        for part in _parts(blocks)
    )


def grid_width(grid: doc.Grid) -> int:
    return next(_grid(grid)).cell_len


def _parts(blocks: Iterable[doc.Block]) -> Iterator[Text | doc.Table]:
    """Gives a `Text` for each line, and leaves ruled tables for Rich to lay out."""
    for block in blocks:
        match block:
            case doc.Heading():
                yield _text(Styled(["── ", block.words, " ──"], "strong"))
            case doc.Fact():
                yield _text([Styled(["• ", block.label, ": "], "failed" if block.warns else "strong"), block.words])
            case doc.Table() if not block.widths:
                yield block
            case doc.Grid():
                yield from _grid(block)
            case doc.Fold() | doc.Appendix():
                yield from _parts(block.blocks)
            case _:
                for line in map(_text, plain_text.lines(block)):
                    if isinstance(block, doc.Detail) and block.most_cells:
                        line.truncate(block.most_cells, overflow="ellipsis")
                    yield line


def _text(words: Words, limit: int | None = None) -> Text:
    line = Text()
    for shown, tone in runs(words, limit):
        line.append(shown, _STYLES[tone])
    return line


def _table(table: doc.Table, screen_width: int) -> Table:
    drawn = Table(box=box.ROUNDED, title=table.title and Text(plain(table.title), "table.title"), title_justify="left")
    rows = [[_text(cell, plain_text.LONGEST_CELL) for cell in row.cells] for row in table.rows]
    for number, column in enumerate(table.columns):
        heading, width = _text(column.heading), None
        if column.is_pasted:
            longest = max((cells[number].cell_len for cells in rows), default=heading.cell_len)
            width = min(longest, screen_width * 3 // 5)
        drawn.add_column(heading, justify="right" if column.is_figure else "left", overflow="fold", width=width)
    for row, cells in zip(table.rows, rows, strict=True):
        drawn.add_row(*cells, style=_STYLES[row.tone])
    return drawn


def _grid(grid: doc.Grid) -> Iterator[Text]:
    rows: list[tuple[Words, Iterable[Words]]] = [*grid.rows, *([("all", grid.total)] if grid.total else [])]
    labels: list[Words] = ["", Styled(f"{grid.title} by {grid.axis}", "strong"), *(label for label, _ in rows)]
    aligned = [_aligned([_text(label, _LONGEST_GRID_NAME) for label in labels], right=False)]
    figures = zip(*(cells for _, cells in rows), strict=True)
    for group in grid.groups:
        columns = [_aligned([_text(Styled(name, "muted")), *map(_text, next(figures))]) for name in grid.columns]
        heading = _text(Styled(group or Name(""), "strong"), _LONGEST_GRID_NAME)
        aligned.append(_aligned([heading, *(Text("  ").join(cells) for cells in zip(*columns, strict=True))]))
    lines = [line for cells in zip(*aligned, strict=True) if (line := Text(_GAP).join(cells)).plain.strip()]
    if grid.left_out:
        lines.insert(len(lines) - bool(grid.total), Text(f"and {grid.left_out:,} more", "dim"))
    yield from lines


def _aligned(cells: list[Text], *, right: bool = True) -> list[Text]:
    width = max(cell.cell_len for cell in cells)
    padded = [(" " * (width - cell.cell_len), cell) for cell in cells]
    return [Text.assemble(*(pair if right else pair[::-1])) for pair in padded]
