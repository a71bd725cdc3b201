"""What a short report says of a red gate: each kind of finding, then the causes that lose most."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from conformance.model.result import Check, Result
from conformance.model.verdict_causes import UNKNOWN
from conformance.reporters import figures, text
from conformance.reporters.expansions import Expansion, fold

# These are shown case by case, in this order. Failures of built-in cases are too many, and are shown by cause.
KINDS = {
    "error": "Errors",
    "own": "Your cases that fail",
    "drift": "Drift from the snapshot",
    "unsupported": "Required checks that could not be made",
    "stale": "Baseline entries that no longer hold",
}
_MOST_TELLING = ["recall", "precision", "ranking", "parity", "self"]
_SHORT_EXAMPLE = 50


class Cause(NamedTuple):
    """`examples` has the best one of each kind of check, the most telling first."""

    ranked: text.RankedCause
    examples: list[Check]

    @property
    def cost(self) -> str:
        counts = ((self.ranked.lost, "missed"), (self.ranked.other, "failed in other checks"))
        return ", ".join(f"{count:,} {what}" for count, what in counts if count)

    @property
    def remedy(self) -> tuple[str, list[str]] | None:
        """The one for the example's target, with all the targets that it is for."""
        return next((item for item in self.ranked.remedies.items() if self.examples[0].target in item[1]), None)


class Digest(NamedTuple):
    """`cases` has, by the heading of each kind, the red checks of each case on each target."""

    cases: dict[str, list[list[Check]]]
    expansions: list[Expansion]
    causes: list[Cause]


def kind_of(check: Check) -> str | None:
    """The key in `KINDS` of a check that turns the gate red."""
    if check.status != "fail":
        return "stale" if check.status == "fixed" else check.status
    return "drift" if check.check == "drift" else "own" if check.file else None


def digest(result: Result) -> Digest:
    expansions, rest = fold(result)
    by_kind: dict[str | None, dict[tuple[str, str], list[Check]]] = defaultdict(lambda: defaultdict(list))
    for check in rest.checks:
        if check.blocks:
            by_kind[kind_of(check)][check.target, check.case].append(check)
    cases = {heading: list(by_kind[kind].values()) for kind, heading in KINDS.items() if kind in by_kind}
    only_new = figures.has_baseline(result)
    failures = [check for check in rest.checks if check.status == "fail" and (check.gated or not only_new)]
    found = causes(replace(rest, checks=[check for check in failures if check.check != "drift"]))
    # However little it loses, the reason for the verdict comes first. A green gate needs no advice.
    red = next((cause for cause in found if cause.examples[0].blocks), None)
    return Digest(cases, expansions, [red, *(cause for cause in found if cause is not red)] if red else [])


def causes(result: Result) -> list[Cause]:
    """Of all the failures, known ones too."""
    best: dict[str, dict[str, Check]] = defaultdict(dict)
    for check in sorted((check for check in result.checks if check.status in {"fail", "known"}), key=_least_telling):
        best[check.cause or UNKNOWN].setdefault(check.check, check)
    return [Cause(ranked, list(best[ranked.cause].values())) for ranked in text.ranked_causes(result)]


def _least_telling(check: Check) -> tuple[bool, int, bool, bool]:
    order = _MOST_TELLING.index(check.check) if check.check in _MOST_TELLING else len(_MOST_TELLING)
    is_long = len(check.document or "") + len(check.query or "") > _SHORT_EXAMPLE
    return not check.blocks, order, is_long, check.level != "must"
