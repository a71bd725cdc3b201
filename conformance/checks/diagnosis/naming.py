"""Why a check failed, from its texts, its language and the observed terms. `unknown` is better than a wrong guess."""

from collections.abc import Sequence

from conformance.checks.causes.catalogue import IN_TEXTS_ORDER, LAST_RESORT_ORDER, first_cause
from conformance.checks.causes.cause import Cause
from conformance.checks.causes.engine import UNKNOWN
from conformance.checks.causes.query import SIDES_DIFFER
from conformance.checks.causes.spelling import CASE_NOT_FOLDED
from conformance.checks.diagnosis.failure import Failure
from conformance.checks.diagnosis.false_hits import why_found
from conformance.checks.diagnosis.misses import why_missed
from conformance.checks.diagnosis.sides import absent
from conformance.checks.plan import shortened
from conformance.model.result import Check
from conformance.model.trials import TermsByField


def diagnose(check: Check) -> Cause:
    """Finds the cause of one failed check, with no help from the other checks of its case."""
    if named := first_cause(lambda cause: cause.rule and cause.rule(check)):
        return named
    failure = Failure(check)
    if named := first_cause(lambda cause: cause.in_texts and cause.in_texts(failure), IN_TEXTS_ORDER):
        return named
    if not failure.is_miss:
        return why_found(failure) or UNKNOWN
    if named := why_missed(failure):
        return named
    return first_cause(lambda cause: cause.last_resort and cause.last_resort(failure), LAST_RESORT_ORDER) or UNKNOWN


def name_causes(checks: Sequence[Check]) -> None:
    """Gives each failure its cause. A case's parity checks can prove what the terms of a miss alone cannot."""
    uneven = {(check.case, check.query): check for check in checks if (check.check, check.status) == ("parity", "fail")}
    even = {(check.case, check.query) for check in checks if (check.check, check.status) == ("parity", "pass")}
    for check in checks:
        if check.status != "fail" or check.cause is not None:
            continue
        cause, key = diagnose(check), (check.case, check.query)
        if not cause.is_one_sided and uneven and _one_analyzer_would_hit(check, uneven):
            cause = SIDES_DIFFER
        elif cause is SIDES_DIFFER and _only_case_differs(check) and key in even and key not in uneven:
            # The sides agree, so a step that minds case comes before the lowercasing.
            cause = CASE_NOT_FOLDED
        check.cause = cause.name


def _only_case_differs(check: Check) -> bool:
    query, document = check.query or "", check.document or ""
    is_plain = check.check == "recall" and not check.locale and check.query_terms and check.index_terms
    return bool(is_plain and query not in document and query.lower() in document.lower())


def _one_analyzer_would_hit(check: Check, uneven: dict[tuple[str, str | None], Check]) -> bool:
    """Tells whether the terms would have met, had one of the two texts gone through the other side's analysis."""
    if not check.is_miss or _meet(check.query_terms, check.index_terms, check):
        return False
    if check.locale and (check.index_terms or {}).keys().isdisjoint(check.query_terms or ()):
        return False
    if not any(map(any, (check.query_terms or {}).values())):
        return False
    query, document = (uneven.get((check.case, shortened(text or ""))) for text in (check.query, check.document))
    return bool(
        (query and _meet(query.index_terms, check.index_terms, check))
        or (document and _meet(check.query_terms, document.query_terms, check))
    )


def _meet(asked: TermsByField | None, stored: TermsByField | None, check: Check) -> bool:
    return any(
        any(terms) and not absent(terms, (stored or {}).get(field, ()), prefix=check.mode == "prefix")
        for field, terms in (asked or {}).items()
    )
