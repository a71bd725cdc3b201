"""Words a comparison of checks for the report, case by case."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from conformance.checks.diagnosis.naming import name_causes
from conformance.compare.cases import NOT_PASSING, CaseComparison
from conformance.compare.verdicts import CheckKey, by_key, worst
from conformance.model.diff import CaseChanges
from conformance.model.result import Check

CASES_EXPLAINED = 50


def case_changes(cases: CaseComparison) -> CaseChanges:
    broken = {key.case for key in cases.broken}
    still_failing = {
        key.case for key, (old, new) in cases.pairs.items() if old.status in NOT_PASSING and new.status != "pass"
    }
    compared = {key.case for key, pair in cases.pairs.items() if any(side.status != "unsupported" for side in pair)}
    decided = [
        pair
        for key, pair in cases.recall_pairs.items()
        if pair.after.status != "unsupported" or key.case not in cases.cases_run
    ]
    return CaseChanges(
        broken=sorted(broken),
        fixed=sorted({key.case for key in cases.mended} - still_failing - broken),
        compared=len(compared),
        loss_before=_share(pair.before.status != "pass" for pair in decided),
        loss_after=_share(pair.after.status != "pass" for pair in decided),
    )


def explained_breaks(cases: CaseComparison, before: Sequence[Check], after: Sequence[Check]) -> list[Check]:
    """Returns a check of each of the first broken cases, with its cause. The user's own cases come first."""
    first_break: dict[str, CheckKey] = {}
    for key in sorted(cases.broken, key=lambda key: key.check in {"parity", "self"}):
        first_break.setdefault(key.case, key)
    keys = sorted(first_break.values(), key=lambda key: (not cases.broken[key].is_user_case, key.case))
    keys = keys[:CASES_EXPLAINED]
    explained = {key.case for key in keys}
    name_causes([check for check in after if check.case in explained])
    old, new = by_key(before), by_key(after)
    return [worst(new[key]) if key in new else _no_longer_served(worst(old[key])) for key in keys]


def _no_longer_served(check: Check) -> Check:
    return replace(check, status="unsupported", detail=f"the target no longer serves {check.lang}")


def _share(marks: Iterable[bool]) -> float | None:
    listed = list(marks)
    return sum(listed) / len(listed) if listed else None
