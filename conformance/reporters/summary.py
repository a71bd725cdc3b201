"""A gate's result in 50 lines: the verdict, what is red and why, the table, and the next command."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from rich.text import Text

from conformance.model.result import Check, Result
from conformance.reporters import digest, failures, figures, loss_table, text
from conformance.reporters.loss_table import WIDTH
from conformance.reporters.plurals import counted
from conformance.reporters.steps import next_steps

LINES = 50
_TRAPS = 15
_TARGETS = 8
_CHANGED_TARGETS = 4
_CHECKS_PER_CASE = 3


class _Detail(NamedTuple):
    """Of each kind of finding, `cases` are listed and the first `whole` have their terms."""

    whole: int
    cases: int
    causes: int
    notes: bool = False
    by_trap: bool = True


# The first that fits is printed.
_DETAILS = [
    *(_Detail(5, 10, 5, notes=True), _Detail(3, 6, 3, notes=True), _Detail(1, 4, 3, notes=True)),
    *(_Detail(2, 5, 4), _Detail(1, 4, 3), _Detail(1, 4, 2), _Detail(0, 3, 2), _Detail(0, 2, 1), _Detail(0, 1, 1)),
    *(_Detail(0, 1, 1, by_trap=False), _Detail(0, 1, 0, by_trap=False)),
]


def summary(result: Result, width: int = WIDTH) -> list[Text]:
    report = _Summary(result, width)
    # The errors follow on stderr, and an update adds what it wrote.
    room = LINES - _height([Text(f"error: {problem[:2_000]}") for problem in result.problems])
    room -= 0 if any(check.blocks for check in result.checks) else 3
    for detail in _DETAILS:
        if _height(lines := report.lines(detail)) <= room:
            break
    return lines


def verdict_line(result: Result) -> Text:
    style = ("bold green", "bold red", "bold magenta")[result.exit_code]
    return Text.assemble((text.verdict(result), style), text.counts_after(result.checks))


def _height(lines: list[Text]) -> int:
    return sum(ceil(line.cell_len / WIDTH) or 1 for block in lines for line in block.split(allow_blank=True))


class _Summary:
    def __init__(self, result: Result, width: int) -> None:
        self._digest = digest.digest(result)
        self._targets = {target.name: target for target in result.targets}
        self._names_target = len(self._targets.keys() | {check.target for check in result.checks}) > 1
        self._only_new = figures.has_baseline(result)
        self._head, self._tail = list(_head(result)), list(_tail(result))
        self._by_target = loss_table.totals_table(result, _TARGETS)
        by_trap = loss_table.tables(result, "trap", width, _TRAPS)
        self._by_trap = by_trap[0] if len(by_trap) == 1 else self._by_target
        self._notes = [
            line
            for target in result.targets
            if not target.skipped
            for line in failures.target_lines(
                target, text.counts_after(check for check in result.checks if check.target == target.name)
            )
        ]

    def lines(self, detail: _Detail) -> list[Text]:
        table = self._by_trap if detail.by_trap else self._by_target
        sections = [
            self._head,
            [*self._cases(detail), *self._expansions(detail), *self._causes(detail)],
            table and [*table, *loss_table.legend()],
            self._notes if detail.notes else [],
            self._tail,
        ]
        return [line for section in sections if section for line in (Text(), *section)][1:]

    def _cases(self, detail: _Detail) -> Iterator[Text]:
        for title, cases in self._digest.cases.items():
            count = f"{detail.cases} of {len(cases):,}" if len(cases) > detail.cases else len(cases)
            yield failures.heading(f"{title} ({count})")
            for checks in cases[: detail.whole]:
                target = self._targets.get(checks[0].target)
                block = failures.case_failures(checks, target, _CHECKS_PER_CASE, names_target=self._names_target)
                block.rstrip()
                yield block
            for checks in cases[detail.whole : detail.cases]:
                yield failures.case_line(checks[0], names_target=self._names_target)
                yield _example(checks[0])

    def _expansions(self, detail: _Detail) -> Iterator[Text]:
        expansions = self._digest.expansions
        for number, one in enumerate(expansions[: detail.cases]):
            yield failures.heading(f"{one.parity} on {text.visible(one.target.name)}")
            yield Text(one.report if number < detail.whole else one.summary)
        if len(expansions) > detail.cases:
            yield Text(f"and {counted(len(expansions) - detail.cases, 'more field')} like this", "dim")

    def _causes(self, detail: _Detail) -> Iterator[Text]:
        if not (causes := self._digest.causes):
            return
        title = "Causes of what is new" if self._only_new else "Causes, by the recall that they cost"
        yield failures.heading(title)
        listed = [checks for cases in self._digest.cases.values() for checks in cases[: detail.cases]]
        shown_cases = {(checks[0].target, checks[0].case) for checks in listed}
        # That the two sides differ is a finding of its own, so it is shown once even beside a better example.
        unshown_kinds = {"parity", "self"}
        for cause in causes[: detail.causes]:
            yield failures.cause_line(cause)
            first = cause.examples[0]
            examples = [check for check in cause.examples if check is first or check.check in unshown_kinds]
            examples = [check for check in examples if (check.target, check.case) not in shown_cases]
            unshown_kinds -= {check.check for check in examples}
            yield from map(_example, examples)
            if cause.remedy:
                yield failures.remedy_line(*cause.remedy, names_target=self._names_target)
            if first in examples:
                yield from failures.replay_lines(first, self._targets.get(first.target))
        if rest := causes[detail.causes :]:
            names = [text.visible(c.ranked.cause, 30) + f" ({c.ranked.lost:,})" * bool(c.ranked.lost) for c in rest[:3]]
            yield Text(f"then {', '.join(names)}" + f" and {len(rest) - 3:,} more" * (len(rest) > 3), "dim")


def _example(check: Check) -> Text:
    line = failures.check_line(check)
    line.truncate(WIDTH * (4 if check.status == "error" else 2), overflow="ellipsis")
    return line


def _head(result: Result) -> Iterator[Text]:
    yield verdict_line(result)
    if news := figures.news(result):
        yield Text(news, "bold")
    changes = list(figures.changes(result, lambda name: text.visible(name, 30)).values())
    yield from map(Text, changes[:_CHANGED_TARGETS])
    if len(changes) > _CHANGED_TARGETS:
        yield Text(f"And {counted(len(changes) - _CHANGED_TARGETS, 'more target')}.", "dim")
    yield from (line for target in result.targets if target.skipped for line in failures.target_lines(target, ""))


def _tail(result: Result) -> Iterator[Text]:
    yield from (Text(text.visible(notice), "yellow") for notice in result.notices)
    # A small screen has lost the first line by now.
    verdict = verdict_line(result)[: len(text.verdict(result))]
    yield verdict.append(". Add --verbose for every failure, cause and note.")
    yield from map(Text, next_steps(result))
