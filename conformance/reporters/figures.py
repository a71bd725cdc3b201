"""Recall loss with the false hits beside it, and how far each is from what the baseline accepts."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from conformance.model.result import DECIDED, FAILING, Check, Result
from conformance.reporters import text
from conformance.reporters.plurals import counted
from conformance.reporters.spans import Name, Words

FEWEST_FOR_A_PERCENTAGE = 30
LEGEND = "False hits are the share of the queries that must not match, and do."


@dataclass
class Share:
    """The baseline lists failures only, so `accepted` is a count, and no share that was ever measured."""

    failed: int = 0
    decided: int = 0
    accepted: int = 0

    @property
    def ratio(self) -> float:
        return self.failed / (self.decided or 1)

    def shown(self, *, with_total: bool = True) -> str:
        if not self.decided:
            return "-"
        if self.decided < FEWEST_FOR_A_PERCENTAGE:
            return f"{self.failed}{' of ' if with_total else '/'}{self.decided}"
        return text.percent(self.ratio) + (f" of {self.decided:,}" if with_total else "")


@dataclass
class Figures:
    lost: Share = field(default_factory=Share)
    false_hits: Share = field(default_factory=Share)


def by_target(checks: Iterable[Check]) -> dict[str, Figures]:
    """The targets that decided a `recall` or a `precision` check."""
    found: dict[str, Figures] = defaultdict(Figures)
    for check in checks:
        if check.check in {"recall", "precision"} and check.status in DECIDED and check.document is not None:
            share = found[check.target].lost if check.check == "recall" else found[check.target].false_hits
            share.decided += 1
            share.failed += check.status in FAILING
            # A baseline of version 1 does not list the failures that are not gated, so they cannot be called new.
            share.accepted += check.status in {"known", "fixed"} or (check.status == "fail" and not check.gated)
    return dict(found)


def by_row(result: Result, axis: str) -> dict[str, dict[str, Figures]]:
    """For each `trap` or each `lang`, each target's figures."""
    rows: dict[str, list[Check]] = defaultdict(list)
    for check in result.checks:
        rows[getattr(check, axis)].append(check)
    return {row: figures for row in sorted(rows) if (figures := by_target(rows[row]))}


def has_baseline(result: Result) -> bool:
    return any(check.status in {"known", "fixed"} for check in result.checks)


def changes(result: Result, longest_name: int | None = None) -> dict[str, Words]:
    """For each target that has moved from the baseline, its figures and the step. The worst change comes first."""
    moved = {check.target for check in result.checks if check.blocks} if has_baseline(result) else set()
    figures = [(name, totals) for name, totals in by_target(result.checks).items() if name in moved]
    lines: dict[str, Words] = {}
    for name, totals in sorted(figures, key=lambda item: item[1].lost.accepted - item[1].lost.failed):
        parts = [_change("recall loss is", totals.lost), _change("false hits are", totals.false_hits)]
        lines[name] = ["On ", Name(name, longest_name), f", {'; '.join(filter(None, parts))}."]
    return lines


def _change(subject: str, share: Share) -> str:
    if not share.decided:
        return ""
    step = share.failed - share.accepted
    if not step:
        return f"{subject} {share.shown()}"
    return f"{subject} {share.shown()} ({abs(step):,} {'more' if step > 0 else 'fewer'} than the baseline accepts)"


def news(result: Result) -> str | None:
    """What a red gate has that its baseline has not."""
    new = [check for check in result.checks if check.blocks and check.status == "fail" and check.check != "drift"]
    if not new or not has_baseline(result):
        return None
    cases = len({check.case for check in new})
    return f"New since the baseline: {counted(len(new), 'failure')} in {counted(cases, 'case')}."
