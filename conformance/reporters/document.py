"""What a report is made of: headings, lines and tables, in no format. `writers/` has a writer for each format."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from conformance.reporters.spans import Name, Prose, Tone, Words


class Heading(Struct):
    """`is_title` marks the heading of the whole report."""

    words: Words
    is_title: bool = False


class Caption(Struct):
    """A lesser heading, over a table or a list. A reviewer must see what follows one that `warns`."""

    words: Words
    warns: bool = False


class Line(Struct):
    """A paragraph or, if it `runs_on`, a further line of the paragraph before it. `indent` counts levels."""

    words: Words
    tone: Tone | None = None
    indent: int = 0
    runs_on: bool = False
    label: Words = ""


class Item(Struct):
    """An item of a list. `Detail` and `Note` blocks that follow it belong to it."""

    words: Words


class Definition(Struct):
    """An item that names something, gives its figures and says what it means."""

    name: Name
    figures: Words
    meaning: Prose | None


class Fact(Struct):
    """An item with a label."""

    label: Words
    words: Words
    warns: bool = False


class Detail(Struct):
    """A line under an item. A terminal cuts it after `most_cells`."""

    words: Words
    label: Words = ""
    tone: Tone | None = None
    most_cells: int | None = None


class Note(Struct):
    """What a reader must know to weigh the figures above it."""

    words: Words


class Legend(Struct):
    sentences: Sequence[str]


class Gap(Struct):
    """An empty line, in the formats that do not set blocks apart by themselves."""


class Column(Struct):
    """The cells of a column that `is_pasted` into commands stay on one line."""

    heading: Words
    is_figure: bool = False
    is_pasted: bool = False


class Row(Struct):
    cells: Sequence[Words]
    tone: Tone | None = None


class Table(Struct):
    """With `widths`, plain text and a terminal show fixed columns and no rules."""

    columns: Sequence[Column]
    rows: Sequence[Row]
    title: str | None = None
    widths: Sequence[int] = ()


class Grid(Struct):
    """Figures by `axis`, in which each of `groups` has all the `columns`. `left_out` counts the rows not shown."""

    title: str
    axis: str
    groups: Sequence[Name | None]
    columns: Sequence[str]
    rows: Sequence[tuple[Name, Sequence[Words]]]
    total: Sequence[Words] = ()
    left_out: int = 0


class Listing(Struct):
    """Blocks that every format shows as plain text, so that their lines align and can be pasted."""

    label: Words
    blocks: Sequence["Block"]


class Fold(Struct):
    """Blocks that start closed, in the formats that can close them."""

    title: str
    blocks: Sequence["Block"]


class Appendix(Struct):
    """Blocks that a format with a size limit moves to the end of their section. `heading` tells several apart."""

    heading: Words
    blocks: Sequence["Block"]


TextBlock: TypeAlias = Heading | Caption | Line | Item | Definition | Fact | Detail | Note | Legend | Gap
Block: TypeAlias = TextBlock | Table | Grid | Listing | Fold | Appendix
TestStatus = Literal["passed", "failure", "error", "skipped"]


class Test(Struct):
    """A verdict for a CI system, which tracks it by `suite` and `name`: neither may change between releases."""

    suite: str
    name: str
    status: TestStatus = "passed"
    message: Words = ""
    details: Sequence[Block] = ()


class Alarm(Struct):
    """A reason for a red gate, as an annotation on a pull request."""

    title: str
    lines: Sequence[Words]


class Section(Struct, kw_only=True):
    """All that the reports say of one part of a result.

    `findings` stand beside the verdict, and `body` holds the rest. A body that `leads` comes before the checks where
    the end of a report may be cut. `suite_output` is for the test suites of those names, and belongs to no one test.
    """

    name: str
    title: str
    body: Sequence[Block]
    findings: Sequence[Block] = ()
    tests: Sequence[Test] = ()
    alarm: Alarm | None = None
    leads: bool = False
    suite_output: Sequence[tuple[str, Words]] = ()


def columns(*headings: str) -> list[Column]:
    return [Column(heading) for heading in headings]


def limit_test(
    suite: str, name: str, message: Words, details: Sequence[Block], *, has_limit: bool, is_over: bool
) -> Test:
    """Makes the test of a share that `--max-loss` limits. Without a limit nothing was judged, so it is skipped."""
    if is_over:
        return Test(suite, name, "failure", message, details)
    if has_limit:
        return Test(suite, name)
    return Test(suite, name, "skipped", ["not gated without --max-loss: ", message])
