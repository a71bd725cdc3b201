"""Describes a miss on a deployed search as a failed check, whose cause can then be read from its texts."""

from conformance.measure.read_only.asking import ReadOnlySearcher
from conformance.model.cases import Case
from conformance.model.result import Check
from conformance.model.trials import Query
from conformance.model.verdict_causes import QUERY_REJECTED


def failed_check(searcher: ReadOnlySearcher, case: Case, document: str) -> Check:
    """Has a cause already if the search failed for the case's query."""
    query = Query(case.match[0], case.locale)
    refusal = searcher.refusal(query)
    return Check(
        target=searcher.session.target.name,
        case=case.id,
        trap=case.trap,
        lang=case.lang,
        level=case.level,
        check="recall",
        status="fail",
        document=document,
        query=query.text,
        cause=QUERY_REJECTED if refusal else None,
        detail=refusal.reason if refusal else None,
    )
