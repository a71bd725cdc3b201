"""Writes blocks as plain text, for JUnit, pytest, annotations and code fences. The terminal colours these lines."""

from collections.abc import Iterable, Iterator

from conformance.reporters import document as doc
from conformance.reporters.spans import Name, Styled, Words, joined
from conformance.reporters.text import plain

LONGEST_CELL = 200


def write(blocks: Iterable[doc.Block]) -> str:
    return "\n".join(plain(line) for block in blocks for line in lines(block)).rstrip()


def lines(block: doc.Block) -> Iterator[Words]:
    match block:
        case doc.Heading():
            yield block.words
        case doc.Caption():
            yield ""
            yield Styled(block.words, "warning" if block.warns else "strong")
        case doc.Line():
            yield Styled(["  " * block.indent, _label(block.label), block.words], block.tone)
        case doc.Item():
            yield ["• ", block.words]
        case doc.Definition():
            meaning: Words = [": ", block.meaning] if block.meaning else []
            yield ["• ", Styled(block.name, "subject"), Styled([" (", block.figures, ")"], "muted"), meaning]
        case doc.Fact():
            yield [block.label, ": ", block.words]
        case doc.Detail():
            yield Styled(["  ", _label(block.label), block.words], block.tone)
        case doc.Note():
            yield Styled(["  - ", block.words], "muted")
        case doc.Legend():
            yield from (Styled(sentence, "muted") for sentence in block.sentences)
        case doc.Gap():
            yield ""
        case doc.Table():
            yield from _table(block)
        case doc.Grid():
            yield from _table(flattened(block))
        case doc.Listing() | doc.Fold() | doc.Appendix():
            if isinstance(block, doc.Listing):
                yield block.label
            yield from (line for inner in block.blocks for line in lines(inner))


def flattened(grid: doc.Grid) -> doc.Table:
    """Turns a grid into a table with one row of headings."""
    headings: list[Words] = [
        [group, f" {column}"] if group else column.capitalize() for group in grid.groups for column in grid.columns
    ]
    rows = [doc.Row([label, *cells]) for label, cells in grid.rows]
    if grid.left_out:
        rows.append(doc.Row([f"and {grid.left_out:,} more", *[""] * len(headings)]))
    if grid.total:
        rows.append(doc.Row([Styled("all", "strong"), *grid.total]))
    return doc.Table([doc.Column(grid.axis.capitalize()), *(doc.Column(h, is_figure=True) for h in headings)], rows)


def _label(label: Words) -> Words:
    return Styled([label, ": "], "muted") if label else ""


def _table(table: doc.Table) -> Iterator[Words]:
    if table.title:
        yield table.title
    for cells in [[column.heading for column in table.columns], *(row.cells for row in table.rows)]:
        shown = [plain(cell, LONGEST_CELL) for cell in cells]
        if table.widths:
            yield "".join(cell.ljust(width) for cell, width in zip(shown, table.widths, strict=True)).rstrip()
        else:
            yield ["  ", joined(map(Name, shown), " | ")]
