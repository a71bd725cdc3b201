"""The order of the terminal report."""

from collections.abc import Iterator

from rich.console import Console

from conformance.model.result import Result
from conformance.reporters import abilities, caveats, failures, figures, loss_table
from conformance.reporters.document import Block, Gap, Heading, Line
from conformance.reporters.expansions import fold
from conformance.reporters.invocation import runnable_here
from conformance.reporters.sections import sections_of
from conformance.reporters.spans import Prose
from conformance.reporters.steps import next_steps
from conformance.reporters.summary import summary, verdict_line
from conformance.reporters.writers import terminal


def print_report(console: Console, result: Result, *, everything: bool = False) -> None:
    terminal.write(console, _report(runnable_here(result), terminal.width_of(console), everything))


def _report(result: Result, width: int, everything: bool) -> Iterator[Block]:
    """A gate gets its summary. In a longer report the details come first, so that the verdict stays on the screen."""
    sections = sections_of(result)
    findings = [block for section in sections for block in section.findings]
    has_gate_summary = bool(result.checks) and not everything
    if any(not target.error for target in result.targets):
        if everything:
            yield from failures.all_failures(result)
            for expansion in fold(result)[0]:
                yield Heading(expansion.title)
                yield from expansion.details
                yield Gap()
            yield from failures.all_causes(result)
            yield from losses(result, width, "trap")
            yield from map(Line, figures.beside(result))
            yield from (block for target in result.targets for block in abilities.blocks(target))
        yield from (block for section in sections for block in section.body)
        if not has_gate_summary:
            yield from failures.all_targets(result)
    if has_gate_summary:
        yield from summary(result, width)
        yield from findings
        return
    yield from (Line(Prose(notice), "caution") for notice in result.notices)
    yield Gap()
    yield from caveats.lines(result.targets)
    yield verdict_line(result)
    if news := figures.news(result):
        yield Line(news)
    yield from map(Line, figures.changes(result).values())
    yield from findings
    yield from map(Line, next_steps(result))


def losses(result: Result, width: int, *axes: str) -> Iterator[Block]:
    """Gives the loss tables by each axis in full, split so that they fit the width."""
    grids = [
        grid for axis in axes for grid in loss_table.fitted(result, axis, lambda g: terminal.grid_width(g) <= width)
    ]
    for grid in grids:
        yield grid
        yield Gap()
    if grids:
        yield loss_table.LEGEND
        yield Gap()
