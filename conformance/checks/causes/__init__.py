"""Why a check failed, from its texts, its language and the observed terms. `unknown` is better than a wrong guess."""

from collections.abc import Sequence

from conformance.checks.causes.catalogue import CAUSES
from conformance.checks.causes.everyday import Failure
from conformance.checks.causes.false_hits import why_found
from conformance.checks.causes.misses import why_missed
from conformance.checks.causes.sides import absent
from conformance.checks.plan import shortened
from conformance.checks.verdicts import is_miss
from conformance.model.result import Check
from conformance.model.trials import TermsByField

_ONE_SIDED_BY_DESIGN = {"ngram-limit", "document-cut", "synonym-not-applied", "markup", "position-hole"}


def diagnose(check: Check) -> str:
    if named := next((name for name, cause in CAUSES.items() if cause.rule and cause.rule(check)), None):
        return named
    failure = Failure(check)
    if named := failure.cause():
        return named
    if is_miss(check):
        return why_missed(check) or failure.last_resort() or "unknown"
    if check.check == "ranking":
        return why_found(check, check.rival or "", check.rival_terms) or "unknown"
    return why_found(check, check.document or "", check.index_terms) or "unknown"


def name_causes(checks: Sequence[Check]) -> None:
    """Give each failure its cause. A case's parity checks can prove what the terms of a miss alone cannot."""
    uneven = {(check.case, check.query): check for check in checks if (check.check, check.status) == ("parity", "fail")}
    even = {(check.case, check.query) for check in checks if (check.check, check.status) == ("parity", "pass")}
    for check in checks:
        if check.status != "fail" or check.cause is not None:
            continue
        check.cause = diagnose(check)
        if check.cause not in _ONE_SIDED_BY_DESIGN and uneven and _one_analyzer_would_hit(check, uneven):
            check.cause = "sides-differ"
        elif check.cause == "sides-differ" and _only_case_differs(check):
            # The sides agree, so a step that minds case comes before the lowercasing.
            key = (check.case, check.query)
            check.cause = "case-not-folded" if key in even and key not in uneven else check.cause


def _only_case_differs(check: Check) -> bool:
    query, document = check.query or "", check.document or ""
    is_plain = check.check == "recall" and not check.locale and check.query_terms and check.index_terms
    return bool(is_plain and query not in document and query.lower() in document.lower())


def _one_analyzer_would_hit(check: Check, uneven: dict[tuple[str, str | None], Check]) -> bool:
    """Whether the terms would have met, had one of the two texts gone through the other side's analysis."""
    if not is_miss(check) or _meet(check.query_terms, check.index_terms, check):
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
