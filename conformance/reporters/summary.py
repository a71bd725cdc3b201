"""A gate's result in 50 lines: the verdict, what is red and why, the table, and the next command."""

from collections.abc import Iterator
from typing import NamedTuple

from conformance.model.result import Check, Result
from conformance.reporters import abilities, caveats, digest, failures, figures, loss_table, text
from conformance.reporters.document import Block, Detail, Gap, Heading, Line
from conformance.reporters.plurals import counted
from conformance.reporters.spans import Name, Prose, Styled, Words, first_of
from conformance.reporters.steps import next_steps
from conformance.reporters.verdict import styled, verdict_on
from conformance.reporters.writers.terminal import WIDTH, grid_width, height

LINES = 50
_TRAPS = 15
_TARGETS = 8
_CHANGED_TARGETS = 4
_CHECKS_PER_CASE = 3


class _Depth(NamedTuple):
    """Of each kind of finding, `cases` are listed and the first `whole` have their terms."""

    whole: int
    cases: int
    causes: int
    notes: bool = False
    by_trap: bool = True
    abilities: bool = False


# The first that fits is printed.
_DEPTHS = [
    *(_Depth(5, 10, 5, notes=True), _Depth(3, 6, 3, notes=True), _Depth(1, 4, 3, notes=True)),
    *(_Depth(2, 5, 4), _Depth(1, 4, 3), _Depth(1, 4, 2), _Depth(0, 3, 2), _Depth(0, 2, 1), _Depth(0, 1, 1)),
    *(_Depth(0, 1, 1, by_trap=False), _Depth(0, 1, 0, by_trap=False)),
]
_FIRST_DEPTHS = [
    _Depth(3, 6, 4, notes=True, abilities=True),
    *(_Depth(1, 4, causes, notes=True, by_trap=False, abilities=True) for causes in (5, 4, 3)),
    *(_Depth(1, 4, causes, by_trap=False, abilities=True) for causes in (4, 3, 2)),
]


def summary(result: Result, width: int = WIDTH) -> list[Block]:
    report = _Summary(result, width)
    # The errors follow on stderr, and an update adds what it wrote.
    room = LINES - height(Line(["error: ", Prose(problem, 2_000)]) for problem in result.problems)
    room -= 0 if any(check.blocks for check in result.checks) else 3
    # Before there is a baseline, the abilities are worth more than the table by trap.
    for depth in _DEPTHS if figures.has_baseline(result) or not report.abilities else [*_FIRST_DEPTHS, *_DEPTHS]:
        if height(blocks := report.blocks(depth)) <= room:
            break
    return blocks


def verdict_line(result: Result) -> Line:
    return Line([_verdict(result), text.headline_counts(result.checks)])


def _verdict(result: Result) -> Styled:
    return styled(verdict_on(result), result)


class _Summary:
    def __init__(self, result: Result, width: int) -> None:
        self._digest = digest.digest(result)
        self._targets = {target.name: target for target in result.targets}
        self._names_target = len(self._targets.keys() | {check.target for check in result.checks}) > 1
        self._causes_heading = failures.causes_heading(result)
        self._head, self._tail = list(_head(result)), list(_tail(result))
        self._by_target = loss_table.by_target(result, _TARGETS)
        by_trap = loss_table.fitted(result, "trap", lambda grid: grid_width(grid) <= width, _TRAPS)
        self._by_trap = by_trap if len(by_trap) == 1 else self._by_target
        checked = [target for target in result.targets if not target.skipped]
        self._beside = [Line(words) for words in figures.beside(result)[:_CHANGED_TARGETS]]
        self.abilities = [block for target in checked for block in abilities.blocks(target)]
        self._notes = [block for target in checked for block in failures.target_lines(target, result)]

    def blocks(self, depth: _Depth) -> list[Block]:
        table = self._by_trap if depth.by_trap else self._by_target
        parts: list[list[Block]] = [
            self._head,
            [*self._cases(depth), *self._expansions(depth), *self._causes(depth)],
            [*table, *self._beside, loss_table.LEGEND] if table else [],
            self.abilities if depth.abilities else [],
            self._notes if depth.notes else [],
            self._tail,
        ]
        return [block for part in parts if part for block in (Gap(), *part)][1:]

    def _cases(self, depth: _Depth) -> Iterator[Block]:
        for title, cases in self._digest.cases.items():
            yield Heading(f"{title} ({text.part_of(depth.cases, len(cases))})")
            for checks in cases[: depth.whole]:
                target = self._targets.get(checks[0].target)
                yield from failures.case_failures(checks, target, _CHECKS_PER_CASE, names_target=self._names_target)
            for checks in cases[depth.whole : depth.cases]:
                yield failures.case_line(checks[0], names_target=self._names_target)
                yield _example(checks[0])

    def _expansions(self, depth: _Depth) -> Iterator[Block]:
        expansions = self._digest.expansions
        for number, expansion in enumerate(expansions[: depth.cases]):
            yield Heading(expansion.title)
            yield from expansion.details if number < depth.whole else [Line(expansion.summary)]
        if len(expansions) > depth.cases:
            yield Line(f"and {counted(len(expansions) - depth.cases, 'more field')} like this", "muted")

    def _causes(self, depth: _Depth) -> Iterator[Block]:
        if not (causes := self._digest.causes):
            return
        yield self._causes_heading
        listed = [checks for cases in self._digest.cases.values() for checks in cases[: depth.cases]]
        shown_cases = {(checks[0].target, checks[0].case) for checks in listed}
        # That the two sides differ is a finding of its own, so it is shown once even beside a better example.
        unshown_kinds = {"parity", "self"}
        for cause in causes[: depth.causes]:
            yield failures.cause_line(cause)
            first = cause.examples[0]
            examples = [check for check in cause.examples if check is first or check.check in unshown_kinds]
            examples = [check for check in examples if (check.target, check.case) not in shown_cases]
            unshown_kinds -= {check.check for check in examples}
            yield from self._advised(cause, is_shown=first in examples, leads=cause is causes[0])
            yield from (_example(check) for check in examples if check is not first)
        if rest := [cause.ranked for cause in causes[depth.causes :]]:
            named: list[Words] = [[Name(c.cause, 30), f" ({c.lost:,})" if c.lost else ""] for c in rest]
            yield Line(["then ", first_of(named, 3)], "muted")

    def _advised(self, cause: digest.Cause, *, is_shown: bool, leads: bool) -> Iterator[Block]:
        first = cause.examples[0]
        target = self._targets.get(first.target)
        if is_shown:
            yield _example(first)
        if cause.remedy:
            targets = [first.target] if self._names_target else []
            yield failures.remedy_line(cause.remedy, targets, None if is_shown else first.query)
        if is_shown:
            yield from failures.replay_lines(first, target)
        if leads:
            yield from failures.proof_lines(cause, self._targets.values())


def _example(check: Check) -> Detail:
    return failures.check_line(check, WIDTH * (4 if check.status == "error" else 2))


def _head(result: Result) -> Iterator[Block]:
    yield verdict_line(result)
    if news := figures.news(result):
        yield Line(news, "strong")
    if worst := figures.worst(result):
        yield Line(worst, "strong")
    changes = list(figures.changes(result, longest_name=30).values())
    yield from map(Line, changes[:_CHANGED_TARGETS])
    if len(changes) > _CHANGED_TARGETS:
        yield Line(f"And {counted(len(changes) - _CHANGED_TARGETS, 'more target')}.", "muted")
    for target in result.targets:
        if target.skipped:
            yield from failures.target_lines(target, result)


def _tail(result: Result) -> Iterator[Block]:
    yield from (Line(Prose(notice), "caution") for notice in result.notices)
    yield from caveats.lines(result.targets)
    # A small screen has lost the first line by now.
    yield Line([_verdict(result), ". Add --verbose for every failure, cause and note."])
    yield from map(Line, next_steps(result))
