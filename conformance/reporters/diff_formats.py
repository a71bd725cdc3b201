"""`diff` in the terminal, in Markdown and in JUnit."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from xml.etree.ElementTree import Element, SubElement

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from conformance.model.diff import Diff
from conformance.model.result import Result
from conformance.reporters import diff
from conformance.reporters.text import quoted, visible

ROWS = 5
_plain = partial(visible, limit=200)


def print_diffs(console: Console, result: Result) -> None:
    for one in result.diff:
        console.print(Text(f"── {diff.title(one, _plain)}: {diff.gist(one)} ──", "bold"))
        for label, said, warns in diff.lines(one, quoted):
            console.print(Text.assemble((f"• {label}: ", "bold red" if warns else "bold"), said))
        for listed in diff.tables(one, _plain, ROWS):
            console.print(Text(f"\n{listed.caption}", "bold yellow" if listed.warns else "bold"))
            table = Table(box=box.ROUNDED)
            for heading in listed.header:
                table.add_column(heading, overflow="fold")
            if listed.header[0] == "Case":  # An id is pasted into --select, so it stays on one line.
                longest = max((cell_len(row[0]) for row in listed.rows), default=len("Case"))
                table.columns[0].width = min(longest, console.width * 3 // 5)
            for row in listed.rows:
                table.add_row(*map(Text, row))
            console.print(table, soft_wrap=False)
        for line in diff.case_lists(one, _plain, ROWS):
            console.print(Text.assemble((f"• {line.label}: ", "bold"), line.said))
        for note in one.notes:
            console.print(Text(f"  - {visible(note, 400)}", "dim"))
        console.print()


def markdown(result: Result, code: diff.Quote, prose: diff.Quote, row: Callable[[Iterable[str]], str]) -> Iterator[str]:
    """Every target's verdict comes before any table, and only what got worse is unfolded."""

    def blocks(table: diff.Table) -> str:
        return f"**{table.caption}**\n\n" + "\n".join(
            map(row, [table.header, ["---"] * len(table.header), *table.rows])
        )

    for one in result.diff:
        yield f"### {diff.title(one, code)}: {diff.gist(one)}"
        yield "\n".join(f"- {'⚠️ ' * warns}**{label}:** {said}" for label, said, warns in diff.lines(one, code))
    for one in result.diff:
        shown = [blocks(table) for table in diff.tables(one, code, ROWS) if table.warns]
        folded = [f"**{line.label}:** {line.said}" for line in diff.case_lists(one, code, ROWS)]
        folded += [blocks(table) for table in diff.tables(one, code, ROWS) if not table.warns]
        folded += ["\n".join(f"- {prose(note)}" for note in one.notes)] if one.notes else []
        if len(result.diff) > 1 and (shown or folded):
            yield f"### On {code(one.target)}"
        yield from shown
        if folded:
            yield "\n\n".join(["<details><summary>Other changes and notes</summary>", *folded, "</details>"])


def add_tests(result: Result, test: Callable[[str, str], Element]) -> None:
    """A test for each share that `--max-loss` limits."""
    for one in result.diff:
        summary = SubElement(test(one.target, "diff"), "system-out")
        summary.text = _report(one)
        for kind in one.lost:
            case, message = test(one.target, f"diff/{kind}"), diff.loss(one, kind)
            if kind in one.over_limit:
                SubElement(case, "failure", message=message).text = summary.text
            elif one.max_loss is None:
                SubElement(case, "skipped", message=f"not gated without --max-loss: {message}")


def _report(one: Diff) -> str:
    lines = [f"{diff.title(one, _plain)}: {diff.gist(one)}"]
    lines += [f"{label}: {said}" for label, said, _ in diff.lines(one, quoted)]
    for table in diff.tables(one, _plain, ROWS):
        lines += ["", table.caption, *("  " + " | ".join(row) for row in table.rows)]
    return "\n".join([*lines, *(f"{line.label}: {line.said}" for line in diff.case_lists(one, _plain, ROWS))])
