"""What the parity checks of a case show of its other checks."""

from collections.abc import Iterable

from conformance.checks.diagnosis.sides import absent
from conformance.checks.plan import shortened
from conformance.model.result import Check
from conformance.model.trials import TermsByField


class CaseParity:
    """The parity checks of some cases, by case and text."""

    def __init__(self, checks: Iterable[Check]) -> None:
        parity = [check for check in checks if check.check == "parity"]
        self._failed = {(check.case, check.query): check for check in parity if check.status == "fail"}
        self._passed = {(check.case, check.query) for check in parity if check.status == "pass"}

    def agrees_on_query(self, check: Check) -> bool:
        """Tells whether both sides give the check's query the same terms."""
        key = (check.case, check.query)
        return key in self._passed and key not in self._failed

    def one_analyzer_would_hit(self, check: Check) -> bool:
        """Tells whether the terms would have met, had one of the two texts gone through the other side's analysis."""
        if not self._failed or not check.is_miss or _meet(check.query_terms, check.index_terms, check):
            return False
        if check.locale and (check.index_terms or {}).keys().isdisjoint(check.query_terms or ()):
            return False
        if not any(map(any, (check.query_terms or {}).values())):
            return False
        query, document = (
            self._failed.get((check.case, shortened(text or ""))) for text in (check.query, check.document)
        )
        return bool(
            (query and _meet(query.index_terms, check.index_terms, check))
            or (document and _meet(check.query_terms, document.query_terms, check))
        )


def _meet(asked: TermsByField | None, stored: TermsByField | None, check: Check) -> bool:
    return any(
        any(terms) and not absent(terms, (stored or {}).get(field, ()), prefix=check.mode == "prefix")
        for field, terms in (asked or {}).items()
    )
