"""The wording of `measure --queries`, as every report shows it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from conformance.model.result import Result
from conformance.model.searches import Search, SearchCause, Traffic
from conformance.reporters.corpus import fine_percent
from conformance.reporters.plurals import counted

PRIVATE = "This report quotes your search log and your documents. Keep it as private as they are."
LEGEND = (
    "A search is lost when a document holds its words in a form that the engine did not match, and absent when none "
    "holds them, as with a typo or missing content. An estimate rests on this project's stemmers and dictionaries."
)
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


def logs(result: Result) -> Iterator[Log]:
    for traffic in result.traffic:
        groups: dict[tuple[str, str | None], list[Search]] = defaultdict(list)
        for search in sorted((one for one in result.searches if one.target == traffic.target), key=lambda s: -s.count):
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


def with_count(search: Search) -> str:
    return f"{search.query[:80]} ({search.count:,})"


def lines(log: Log) -> list[str]:
    """Plain text, for JUnit and annotations."""
    causes = [
        f"{cause.figures.cause} ({cause.cost}): {', '.join(map(with_count, cause.searches))}. "
        + (cause.figures.remedy or "")
        for cause in log.causes[:CAUSES_SHOWN]
    ]
    return [*log.remarks, *map(str.strip, causes), PRIVATE]
