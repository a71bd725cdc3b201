"""Recall loss with the false hits beside it, and how far each is from what the baseline accepts."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from conformance.model.result import FAILING, Check, Result, TargetResult
from conformance.model.verdict_causes import ABILITY_LOST, DOCUMENT_REJECTED, QUERY_REJECTED
from conformance.reporters import text
from conformance.reporters.plurals import counted
from conformance.reporters.spans import Name, Words, first_of, joined

FEWEST_FOR_A_PERCENTAGE = 30
LEGEND = "False hits are the share of the queries that must not match, and do."
_FEWEST_IN_A_FLOOD, _SHARE_OF_A_FLOOD = 10, 0.4
_MOST_NAMED, _MOST_LOSSES = 3, 4
_REFUSED = ((QUERY_REJECTED, "query"), (DOCUMENT_REJECTED, "document"))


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

    def add(self, check: Check) -> None:
        share = self.lost if check.check == "recall" else self.false_hits
        share.decided += 1
        share.failed += check.status in FAILING
        # A baseline of version 1 does not list the failures that are not gated, so they cannot be called new.
        share.accepted += check.status in {"known", "fixed"} or (check.status == "fail" and not check.gated)


def by_target(checks: Iterable[Check]) -> dict[str, Figures]:
    """Gives the main input's figures, of the targets that decided a `recall` or a `precision` check."""
    found: dict[str, Figures] = defaultdict(Figures)
    for check in checks:
        if check.is_counted and not check.is_secondary:
            found[check.target].add(check)
    return dict(found)


def by_input(checks: Iterable[Check]) -> dict[tuple[str, str], Figures]:
    """Gives each input's figures, by its target and name."""
    found: dict[tuple[str, str], Figures] = defaultdict(Figures)
    for check in checks:
        for name in check.counted_inputs:
            found[check.target, name].add(check)
    return dict(found)


def beside(result: Result) -> list[Words]:
    """Gives the recall loss of each input, the main one first. Inputs with equal figures are named together."""
    figures = by_input(result.checks)
    lines: list[Words] = []
    for target in result.targets:
        names: dict[str, dict[str, None]] = defaultdict(dict)
        for found in sorted(target.inputs, key=lambda found: not found.is_main):
            if (lost := figures.get((target.name, found.name), Figures()).lost).decided:
                names[lost.shown(with_total=lost.decided < FEWEST_FOR_A_PERCENTAGE)][found.name] = None
        if names and not all(found.is_main for found in target.inputs):
            losses: list[Words] = [
                [f"{loss} in ", first_of([Name(name, 60) for name in inputs], _MOST_NAMED)]
                for loss, inputs in names.items()
            ]
            more = "; and so on." if losses[_MOST_LOSSES:] else "."
            has_rules = any(c.derived_from and c.is_counted and c.target == target.name for c in result.checks)
            scope = ", by input and without the cases of its definition: " if has_rules else ", by input: "
            lines.append(["On ", Name(target.name), scope, joined(losses[:_MOST_LOSSES], "; "), more])
    return lines


def worst(result: Result) -> str | None:
    """Names what must be mended before any recall: refusals, texts that miss themselves, and false hits in bulk."""
    red = [check for check in result.checks if check.blocks and check.status == "fail"]
    refused = {
        cause: {(c.target, c.query if cause == QUERY_REJECTED else c.document) for c in red if c.cause == cause}
        for cause in (QUERY_REJECTED, DOCUMENT_REJECTED)
    }
    unfound = {(check.target, check.query) for check in red if check.check == "self" and not check.is_rejected}
    floods = [totals.false_hits for totals in by_target(result.checks).values() if is_flood(totals.false_hits)]
    parts = [
        *(f"the engine refuses {counted(len(refused[cause]), noun)}" for cause, noun in _REFUSED if refused[cause]),
        *([f"{counted(len(unfound), 'text')} cannot be found by the same text"] if unfound else []),
        *(
            f"false hits are {share.shown()}"
            for share in floods[:1]
            if red and (share.failed > share.accepted or not has_baseline(result))
        ),
    ]
    return f"Worst: {'; '.join(parts)}." if parts else None


def is_flood(false_hits: Share) -> bool:
    return false_hits.failed >= _FEWEST_IN_A_FLOOD and false_hits.ratio >= _SHARE_OF_A_FLOOD


def by_row(result: Result, axis: str) -> dict[str, dict[str, Figures]]:
    """For each `trap` or each `lang`, each target's figures."""
    rows: dict[str, list[Check]] = defaultdict(list)
    for check in result.checks:
        rows[getattr(check, axis)].append(check)
    return {row: figures for row in sorted(rows) if (figures := by_target(rows[row]))}


def has_baseline(result: Result) -> bool:
    return any(check.status in {"known", "fixed"} or check.cause == ABILITY_LOST for check in result.checks)


def changes(result: Result, longest_name: int | None = None) -> dict[str, Words]:
    """For each target that has moved from the baseline, its figures and the step. The worst change comes first."""
    moved = {check.target for check in result.checks if check.blocks} if has_baseline(result) else set()
    figures = [(name, totals) for name, totals in by_target(result.checks).items() if name in moved]
    lines: dict[str, Words] = {}
    for name, totals in sorted(figures, key=lambda item: item[1].lost.accepted - item[1].lost.failed):
        parts = [_change("recall loss is", totals.lost), _change("false hits are", totals.false_hits)]
        lines[name] = ["On ", Name(name, longest_name), f", {'; '.join(filter(None, parts))}."]
    others = {(target.name, found.name) for target in result.targets for found in target.inputs if not found.is_main}
    for (name, other), totals in sorted(
        by_input(result.checks).items(), key=lambda i: i[1].lost.accepted - i[1].lost.failed
    ):
        if name in lines and (name, other) in others and totals.lost.failed > totals.lost.accepted:
            lines[name] = [lines[name], " In ", Name(other, 60), f", {_change('it is', totals.lost)}."]
            others = {pair for pair in others if pair[0] != name}  # The worst is enough.
    return lines


def _change(subject: str, share: Share) -> str:
    if not share.decided:
        return ""
    step = share.failed - share.accepted
    if not step:
        return f"{subject} {share.shown()}"
    return f"{subject} {share.shown()} ({abs(step):,} {'more' if step > 0 else 'fewer'} than the baseline accepts)"


def renamed_targets(result: Result) -> list[TargetResult]:
    """Gives the targets of a red gate that seem to be in the baseline under another name."""
    return [target for target in result.targets if target.former_names and result.exit_code]


def _seem_renamed(targets: list[TargetResult]) -> Words:
    old = first_of([Name(name, 60) for name in targets[0].former_names or ()], 3)
    new = first_of([Name(target.name, 60) for target in targets], 3)
    return ["A target seems to have been renamed: the baseline has ", old, ", and the configuration has ", new, "."]


def news(result: Result) -> "Words | None":
    """What a red gate has that its baseline has not."""
    if renamed := renamed_targets(result):
        return [_seem_renamed(renamed), " Replace the old name in the baseline with the new one, and run again."]
    new = [check for check in result.checks if check.blocks and check.status == "fail" and check.check != "drift"]
    if not new or not has_baseline(result):
        return None
    cases = len({check.case for check in new})
    return f"New since the baseline: {counted(len(new), 'failure')} in {counted(cases, 'case')}."
