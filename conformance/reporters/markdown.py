"""The order of the Markdown summary, which is made to be a pull request's comment."""

from collections.abc import Iterator

from conformance.model.result import Check, Result
from conformance.reporters import abilities, caveats, digest, failures, figures, loss_table, text
from conformance.reporters.document import Block, Detail, Fold, Grid, Heading, Item, Line, Listing, Section
from conformance.reporters.expansions import Expansion, fold
from conformance.reporters.outcomes import Outcome, outcomes
from conformance.reporters.plurals import counted
from conformance.reporters.sections import sections_of
from conformance.reporters.spans import Name, Prose, Styled, Words
from conformance.reporters.steps import next_steps
from conformance.reporters.verdict import verdict_on
from conformance.reporters.writers import markdown

# A pull request's comment takes 65,536 characters, and a step summary 1 MiB.
MAX_BYTES = 60_000
LINES = 60
TRAPS = 15
CASES = 30
# How many problems, changed targets, cases of each kind and causes stand unfolded: the first count that fits.
_COUNTS = (5, 3, 2, 1)


def render(result: Result) -> str:
    return markdown.write(_blocks(result), MAX_BYTES)


def _blocks(result: Result) -> Iterator[Block]:
    """What decides the verdict comes first, since the end may be cut."""
    sections, found = sections_of(result), digest.digest(result)
    by_trap = _with_legend(loss_table.fitted(result, "trap", lambda _: True))
    by_target = _with_legend(loss_table.by_target(result))
    tables = [by_trap, by_target] if len(figures.by_row(result, "trap")) <= TRAPS else [by_target]
    for most, table in ((most, table) for table in tables for most in _COUNTS):
        head = list(_head(result, sections, most))
        body = [
            *_red(found, most),
            *_causes(result, found.causes[:most]),
            *table,
            *map(Line, figures.beside(result)[:most]),
        ]
        if markdown.height(head) + markdown.height(body) <= LINES:
            break
    yield from head
    yield from _bodies([section for section in sections if section.leads])
    yield from body
    yield from _bodies([section for section in sections if not section.leads])
    expansions, rest = fold(result)
    folded = [*map(_problem, result.problems[most:]), *_failures(rest, expansions), *_targets(result)]
    if table is not by_trap:
        folded += by_trap
    if folded:
        yield Fold("Details", folded)


def _bodies(sections: list[Section]) -> list[Block]:
    return [block for section in sections for block in markdown.appendices_last(section.body)]


def _with_legend(grids: list[Grid]) -> list[Block]:
    return [*grids, loss_table.LEGEND] if grids else []


def _head(result: Result, sections: list[Section], most: int) -> Iterator[Block]:
    yield Heading(f"Analyzer conformance: {verdict_on(result).words}", is_title=True)
    if news := figures.news(result):
        yield Line(news, "strong")
    if worst := figures.worst(result):
        yield Line(worst, "strong")
    yield from map(Item, list(figures.changes(result).values())[:most])
    if counts := text.headline_counts(result.checks):
        yield Line(f"Checks{counts}.")
    yield from map(_problem, result.problems[:most])
    if len(result.problems) > most:
        yield Line(f"And {counted(len(result.problems) - most, 'more error')}, in the details.")
    for target in result.targets:
        if target.skipped:
            yield Line([Styled("NOT CHECKED:", "strong"), " ", Name(target.name), ": ", Name(target.skipped)])
    yield from (block for section in sections for block in section.findings)
    yield from caveats.lines(result.targets)
    advice: list[Words] = [*next_steps(result), *map(Prose, result.notices)]
    yield from (Line(words, runs_on=number > 0) for number, words in enumerate(advice))


def _problem(problem: str) -> Line:
    return Line([Styled("Error:", "strong"), " ", Name(problem, 2_000)])


def _red(found: digest.Digest, most: int) -> Iterator[Block]:
    for title, cases in found.cases.items():
        yield Item([Styled(title, "strong"), f" ({text.part_of(most, len(cases))})"])
        yield from (_example(checks[0]) for checks in cases[:most])
    for expansion in found.expansions[:most]:
        yield Item([expansion.title, ": ", Name(expansion.summary, 400)])


def _example(check: Check) -> Detail:
    return Detail([Name(check.case), " on ", Name(check.target), ": ", Name(text.finding(check), 400)])


def _causes(result: Result, causes: list[digest.Cause]) -> Iterator[Block]:
    if causes:
        yield failures.causes_heading(result)
    for cause in causes:
        yield failures.cause_line(cause)
        yield _example(cause.examples[0])
        if cause.remedy:
            yield failures.remedy_line(cause.remedy, [cause.examples[0].target])
        if cause is causes[0]:
            yield from failures.proof_lines(cause, result.targets)


def _failures(result: Result, expansions: list[Expansion]) -> Iterator[Block]:
    blocking = sorted((item for item in outcomes(result) if item.blocks), key=lambda item: item.kind != "error")
    if blocking or expansions:
        yield Heading("What fails the gate")
    findings: list[Expansion | Outcome] = [*expansions, *blocking[:CASES]]
    for finding in findings:
        yield Listing(["On ", Name(finding.target.name), ":"], finding.details)
    if len(blocking) > CASES:
        yield Line(f"And {len(blocking) - CASES:,} more cases: `conformance check --verbose` lists them all.")


def _targets(result: Result) -> Iterator[Block]:
    if ran := [target for target in result.targets if not (target.error or target.skipped)]:
        yield Heading("Targets")
    for target in ran:
        yield from failures.target_lines(target, result)
        yield from abilities.blocks(target)
