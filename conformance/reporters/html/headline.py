"""What the top of the page says of the checks."""

from collections import Counter
from typing import NamedTuple

from conformance.model.result import Check, Result
from conformance.reporters.html.matrix import Matrix
from conformance.reporters.text import STATUS_WORDS

_MOST_TARGETS = 3


class Count(NamedTuple):
    """`status` is the filter that lists these checks."""

    status: str
    number: int
    words: str


class Headline(NamedTuple):
    """`targets` are those whose loss is stated. `new` counts each target's new failures, if there is a baseline."""

    counts: list[Count]
    targets: list[str]
    has_baseline: bool
    new: Counter[str]


def is_new(check: Check) -> bool:
    """A failure that the baseline does not excuse, and that turns the gate red."""
    return check.status == "fail" and check.gated


def has_baseline(result: Result) -> bool:
    return any(check.status in {"known", "fixed"} for check in result.checks)


def headline(result: Result, matrix: Matrix) -> Headline:
    baselined = has_baseline(result)
    new = Counter(check.target for check in result.checks if baselined and is_new(check))
    losses = {name: matrix.losses[None, name].share for name in matrix.targets if (None, name) in matrix.losses}
    changed = [name for name, _ in new.most_common() if name in losses][:_MOST_TARGETS]
    worst = sorted(losses, key=lambda name: -losses[name])[:1]
    return Headline(_counts(result, baselined), changed or worst, baselined, new)


def _counts(result: Result, baselined: bool) -> list[Count]:
    counts = Counter(
        "new" if is_new(check) else "ungated" if check.status == "fail" else check.status for check in result.checks
    )
    one = counts["new"] == 1
    failed = "new failure" + "s" * (not one) if baselined else "failed"
    if result.sweep and all(target.fuzzed for target in result.targets):
        failed = "example check" + "s" * (not one)
    words = {"new": failed, "ungated": "failed, not gated"} | STATUS_WORDS
    return [Count(status, counts[status], said) for status, said in words.items() if counts[status]]
