"""Why a check failed."""

from conformance.model.result import Check


def diagnose(check: Check) -> str:
    if check.check == "parity":
        return "sides-differ"
    sides = [terms for terms in (check.index_terms, check.query_terms) if terms is not None]
    if any(not any(map(any, terms.values())) for terms in sides):
        return "no-terms"
    return "unknown"
