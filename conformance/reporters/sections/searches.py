"""The wording of `measure --queries`, as every report shows it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from conformance.model.result import Result
from conformance.model.searches import Search, SearchCause, Traffic
from conformance.reporters.document import (
    Alarm,
    Block,
    Definition,
    Detail,
    Gap,
    Heading,
    Legend,
    Line,
    Section,
    Test,
    limit_test,
)
from conformance.reporters.failures import remedy_line
from conformance.reporters.plurals import counted
from conformance.reporters.spans import Name, Prose, Quoted, Words, joined, names
from conformance.reporters.text import fine_percent

TITLE = "Your searches"
PRIVATE = "This report quotes your search log and your documents. Keep it as private as they are."
LEGEND = (
    "A search is lost when a document holds its words in a form that the engine did not match, and absent when none "
    "holds them, as with a typo or missing content. An estimate rests on this project's stemmers and dictionaries."
)
COMMONEST = "commonest"
SHOULD_FIND = "should find document"
CAUSES_SHOWN = 8
_SEARCHES_SHOWN = 5


class Cause(NamedTuple):
    """`searches` are its commonest."""

    figures: SearchCause
    searches: list[Search]

    @property
    def cost(self) -> str:
        return f"{fine_percent(self.figures.share)} of searches, {self.sureness}"

    @property
    def sureness(self) -> str:
        if self.figures.estimated in {0, self.figures.searches}:
            return "an estimate" if self.figures.estimated else "sure"
        return f"{fine_percent(self.figures.estimated / self.figures.searches)} of it an estimate"


class Log(NamedTuple):
    """One target's. `others` are the commonest searches of the other verdicts that want attention."""

    traffic: Traffic
    causes: list[Cause]
    others: dict[str, list[Search]]

    @property
    def size(self) -> str:
        traffic = self.traffic
        documents = "the live documents" if traffic.sampled else counted(traffic.documents, "document")
        return f"{counted(traffic.searches, 'search')} ({traffic.distinct:,} distinct) on {documents}"

    @property
    def shares(self) -> dict[str, float]:
        traffic = self.traffic
        missed = {"lost": traffic.lost, "outranked": traffic.outranked, "absent": traffic.absent}
        found = {"found": max(0.0, round(1 - sum(missed.values()), 12))}
        return found | {
            verdict: share for verdict, share in missed.items() if verdict != "outranked" or traffic.clicked
        }

    @property
    def remarks(self) -> list[str]:
        traffic, said = self.traffic, []
        if traffic.mrr is not None and traffic.recall is not None:
            said.append(
                f"With clicks ({counted(traffic.clicked, 'search')}): MRR at 10 is {traffic.mrr:.3f}, "
                f"and recall at 10 is {traffic.recall:.3f}."
            )
        if traffic.estimated:
            sure = fine_percent(max(0.0, round(traffic.lost - traffic.estimated, 12)))
            said.append(f"Of all searches, {sure} are surely lost, and {fine_percent(traffic.estimated)} by estimate.")
        if traffic.sampled:
            sample = f"a sample of {traffic.sampled:,}"
            said.append(f"Missed documents were looked for in {sample}, so some absent searches may be lost.")
        return said


def section(result: Result) -> Section:
    found = list(logs(result))
    body = [block for log in found for block in _blocks(log)]
    findings = [Line(_on_target(traffic)) for traffic in result.traffic]
    return Section(
        name="searches",
        title=TITLE,
        # The warning comes first, since the end of a report may be cut.
        body=[Line(PRIVATE, "strong"), *body, Legend([LEGEND]), Gap()] if found else [],
        findings=findings,
        tests=[_test(log) for log in found],
        alarm=Alarm("Lost searches are over --max-loss", [_on_target(t) for t in result.traffic if t.blocks]),
        leads=True,
    )


def _on_target(traffic: Traffic) -> Words:
    return ["On ", Name(traffic.target), f", {finding(traffic)}."]


def _blocks(log: Log, *, only_lost_searches: bool = False) -> Iterator[Block]:
    """Words one target's log. With `only_lost_searches`, it quotes no document and no other search."""
    yield Heading([Name(log.traffic.target), f": {log.size}"])
    yield Line(", ".join(f"{fine_percent(share)} {verdict}" for verdict, share in log.shares.items()))
    yield from map(Line, log.remarks)
    for cause in log.causes[:CAUSES_SHOWN]:
        yield Definition(Name(cause.figures.cause), cause.cost, Prose(cause.figures.explanation))
        yield Detail(_with_counts(cause.searches), COMMONEST)
        if cause.searches and not only_lost_searches:
            search = cause.searches[0]
            document: Words = [Name(search.document or "", 80), ", ", Quoted(search.excerpt or "", 160)]
            where: Words = [" (in ", names(search.inputs), ")"] if search.inputs else ""
            yield Detail([Quoted(search.query), f" {SHOULD_FIND} ", document, where], "missed")
        if cause.figures.remedy:
            yield remedy_line(cause.figures.remedy)
    if rest := [cause.figures for cause in log.causes[CAUSES_SHOWN:]]:
        yield Line(joined([Name(cause.cause), f" ({fine_percent(cause.share)})"] for cause in rest), label="then")
    if not only_lost_searches:
        for verdict, listed in log.others.items():
            yield Line(_with_counts(listed), label=f"{COMMONEST} {verdict}")
    yield Gap()


def _test(log: Log) -> Test:
    """Makes the test, which has its details whatever the verdict. They quote little, since CI systems publish them."""
    traffic, details = log.traffic, [*_blocks(log, only_lost_searches=True), Line(PRIVATE)]
    has_limit = traffic.max_loss is not None
    test = limit_test(traffic.target, "searches", finding(traffic), [], has_limit=has_limit, is_over=traffic.blocks)
    test.details = [Line(finding(traffic)), *details] if test.status == "passed" else details
    return test


def logs(result: Result) -> Iterator[Log]:
    for traffic in result.traffic:
        groups: dict[tuple[str, str | None], list[Search]] = defaultdict(list)
        of_target = (search for search in result.searches if search.target == traffic.target)
        for search in sorted(of_target, key=lambda search: -search.count):
            if len(group := groups[search.verdict, search.cause]) < _SEARCHES_SHOWN:
                group.append(search)
        others = {verdict: groups[verdict, None] for verdict in ("outranked", "absent") if groups[verdict, None]}
        yield Log(traffic, [Cause(cause, groups["lost", cause.cause]) for cause in traffic.causes], others)


def finding(traffic: Traffic) -> str:
    least = "at least " if traffic.sampled and traffic.absent else ""
    limit = f", over the limit of {fine_percent(traffic.max_loss or 0)}" if traffic.blocks else ""
    return (
        f"{fine_percent(traffic.zero_results)} of your searches find nothing, "
        f"and {least}{fine_percent(traffic.lost)} are lost to analysis{limit}"
    )


def _with_counts(searches: list[Search]) -> Words:
    return names(f"{search.query[:80]} ({search.count:,})" for search in searches)
