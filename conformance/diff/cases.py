"""The same cases on two sides: which broke, which were fixed, and what they lose."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from conformance.checks.diagnosis.naming import name_causes
from conformance.model.diff import CaseChanges
from conformance.model.result import Check
from conformance.model.verdict_causes import BREAKDOWNS

CASES_EXPLAINED = 50
_WORST_FIRST = ("error", "fail", "unsupported", "pass")
_FAILING = {"error", "fail"}
_Key = tuple[str, str, str | None, str | None]


class ComparedCases(NamedTuple):
    """`failures` has a check of each of the first broken cases. `lost` is a share of the recall checks."""

    changes: CaseChanges
    failures: list[Check]
    lost: float | None


def compare_cases(before: Sequence[Check], after: Sequence[Check]) -> ComparedCases:
    old, new = _by_key(before), _by_key(after)
    ran = {check.case for check in after}
    for key, check in old.items():
        if check.case not in ran:
            new[key] = replace(check, status="unsupported", detail=f"the target no longer serves {check.lang}")
    pairs = [(old[key], new[key]) for key in old if key in new]
    broken: dict[str, Check] = {}
    for was, now in sorted(pairs, key=lambda pair: pair[1].check in {"parity", "self"}):
        if _got_worse(was, now):
            broken.setdefault(now.case, now)
    mended = {now.case for was, now in pairs if was.status in _FAILING and now.status == "pass"}
    still = {now.case for was, now in pairs if was.status in _FAILING and now.status != "pass"}
    recall = [(was, now) for was, now in pairs if was.check == "recall" and was.status != "unsupported"]
    decided = [(was, now) for was, now in recall if now.status != "unsupported" or now.case not in ran]
    # The user's own cases first.
    explained = sorted(broken, key=lambda case: (broken[case].file is None, case))[:CASES_EXPLAINED]
    name_causes([check for check in after if check.case in explained])
    changes = CaseChanges(
        broken=sorted(broken),
        fixed=sorted(mended - still - broken.keys()),
        compared=len({now.case for was, now in pairs if (was.status, now.status) != ("unsupported", "unsupported")}),
        loss_before=_share(was.status != "pass" for was, _ in decided),
        loss_after=_share(now.status != "pass" for _, now in decided),
    )
    lost = _share(was.status == "pass" != now.status for was, now in recall)
    return ComparedCases(changes, [broken[case] for case in explained], lost)


def _got_worse(was: Check, now: Check) -> bool:
    if was.status == now.status == "fail":
        return now.cause in BREAKDOWNS and was.cause not in BREAKDOWNS
    # That an engine shows no terms breaks nothing for its users.
    return was.status == "pass" != now.status and (now.check, now.status) != ("parity", "unsupported")


def _by_key(checks: Iterable[Check]) -> dict[_Key, Check]:
    """The sides may have different fields, so a check stands for its worst one."""
    grouped: dict[_Key, list[Check]] = defaultdict(list)
    for check in checks:
        grouped[check.case, check.check, check.query, check.rival].append(check)
    return {key: min(same, key=lambda check: _WORST_FIRST.index(check.status)) for key, same in grouped.items()}


def _share(marks: Iterable[bool]) -> float | None:
    listed = list(marks)
    return sum(listed) / len(listed) if listed else None
