"""Why a check failed, from its texts, its language and the observed terms. `unknown` is better than a wrong guess."""

from collections.abc import Sequence

from conformance.checks.causes.catalogue import IN_TEXTS_ORDER, LAST_RESORT_ORDER, first_cause
from conformance.checks.causes.cause import Cause
from conformance.checks.causes.engine import UNKNOWN
from conformance.checks.causes.query import revised_by_parity
from conformance.checks.diagnosis.failure import Failure
from conformance.checks.diagnosis.false_hits import why_found
from conformance.checks.diagnosis.misses import why_missed
from conformance.checks.diagnosis.parity import CaseParity
from conformance.model.result import Check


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
    parity = CaseParity(checks)
    for check in checks:
        if check.status == "fail" and check.cause is None:
            check.cause = revised_by_parity(diagnose(check), check, parity).name
