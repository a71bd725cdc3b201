"""What the top of the page says of the checks."""

from collections import Counter
from typing import NamedTuple

from conformance.model.result import Check, Result
from conformance.reporters.figures import has_baseline
from conformance.reporters.html.matrix import Matrix
from conformance.reporters.text import STATUS_WORDS

_MOST_TARGETS = 3


class Count(NamedTuple):
    """`filters` list these checks. Those that passed have no list."""

    filters: dict[str, str] | None
    number: int
    words: str


class Headline(NamedTuple):
    """`targets` are those whose loss is stated. `new` counts each target's new failures, if there is a baseline."""

    counts: list[Count]
    targets: list[str]
    has_baseline: bool
    new: Counter[str]


def is_new(check: Check) -> bool:
    """A failure that turns the gate red, and that the baseline could excuse."""
    return check.status == "fail" and check.gated and check.check != "drift"


def headline(result: Result, matrix: Matrix) -> Headline:
    baselined = has_baseline(result)
    new = Counter(check.target for check in result.checks if baselined and is_new(check))
    losses = {name: matrix.losses[None, name].share for name in matrix.targets if (None, name) in matrix.losses}
    changed = [name for name, _ in new.most_common() if name in losses][:_MOST_TARGETS]
    worst = sorted(losses, key=lambda name: -losses[name])[:1]
    return Headline(_counts(result, baselined), changed or worst, baselined, new)


def _counts(result: Result, baselined: bool) -> list[Count]:
    counts = Counter(_kind(check) for check in result.checks if check.is_in_headline)
    plural = "s" * (counts["new"] != 1)
    failed = f"new failure{plural}" if baselined else "failed"
    if result.sweep and all(target.fuzzed for target in result.targets):
        failed = f"example check{plural}"
    words = {"new": failed, "drift": "drifted from the snapshot", "ungated": "failed, not gated"} | STATUS_WORDS
    filters = {"pass": None, "drift": {"status": "fail", "check": "drift"}}
    return [Count(filters.get(kind, {"status": kind}), counts[kind], words[kind]) for kind in words if counts[kind]]


def _kind(check: Check) -> str:
    if check.status != "fail":
        return check.status
    return "new" if is_new(check) else "drift" if check.gated else "ungated"
