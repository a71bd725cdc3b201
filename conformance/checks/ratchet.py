"""Checks against the baseline: known failures pass the gate, and mended ones must leave the file."""

from collections.abc import Callable

from conformance.model.baseline import Baseline, Known
from conformance.model.result import Check

InSelection = Callable[[Known], bool]


def identity(check: Check) -> Known | None:
    if check.check == "drift":
        return None
    return Known(check.target, check.case, check.check, check.query, check.rival, check.field)


def apply_baseline(checks: list[Check], baseline: Baseline, in_selection: InSelection) -> list[Check]:
    """Turn listed checks into `known` and `fixed`, and return a `fixed` one for each entry that names no check."""
    if not baseline:
        return []
    unmatched = dict.fromkeys(baseline)
    for check in checks:
        if (known := identity(check)) is not None and known in baseline:
            unmatched.pop(known, None)
            if check.status in {"pass", "fail"}:
                check.status = "fixed" if check.status == "pass" else "known"
    return [_stale(known) for known in unmatched if in_selection(known)]


def updated_baseline(checks: list[Check], baseline: Baseline, in_selection: InSelection) -> Baseline:
    """The selection's failing gated checks, and every other entry as it was."""
    updated = {known: note for known, note in baseline.items() if not in_selection(known)}
    for check in checks:
        if (known := identity(check)) is None:
            continue
        if (check.gated and check.status == "fail") or (check.status == "unsupported" and known in baseline):
            updated[known] = baseline.get(known)
    return updated


def _stale(known: Known) -> Check:
    trap, lang, *_ = [*known.case.split("/"), ""]
    return Check(
        target=known.target,
        case=known.case,
        trap=trap,
        lang=lang,
        level="must",
        check=known.check,
        status="fixed",
        document=None,
        query=known.query,
        rival=known.rival,
        field=known.field,
        detail="the baseline lists a check that no longer exists",
    )
