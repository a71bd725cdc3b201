"""Describes a miss on a deployed search as a failed check, with the cause that its texts show."""

from conformance.checks.diagnosis.naming import diagnose
from conformance.measure.read_only.asking import ReadOnlySearcher
from conformance.model.cases import Case
from conformance.model.result import Check
from conformance.model.trials import Query
from conformance.model.verdict_causes import QUERY_REJECTED


def failed_check(searcher: ReadOnlySearcher, case: Case, document: str) -> Check:
    query = Query(case.match[0], case.locale)
    refusal = searcher.refusal(query)
    check = Check(
        target=searcher.session.target.name,
        case=case.id,
        trap=case.trap,
        lang=case.lang,
        level=case.level,
        check="recall",
        status="fail",
        document=document,
        query=query.text,
        detail=refusal.reason if refusal else None,
    )
    check.cause = QUERY_REJECTED if refusal else diagnose(check).name
    return check
