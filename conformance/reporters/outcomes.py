"""A case as one test, which is how pytest, JUnit and a pull request show it."""

from collections import defaultdict
from typing import Literal, NamedTuple

from conformance.model.result import FAILING, Check, Result, TargetResult
from conformance.reporters import failures, text
from conformance.reporters.document import Block
from conformance.reporters.spans import Words
from conformance.reporters.writers import plain as plain_text

CHECKS_PER_CASE = 10
# `expected` is a failure that leaves the gate green: a known one, or one that is not gated.
Kind = Literal["error", "failure", "expected", "passed", "unsupported"]


class Outcome(NamedTuple):
    """`checks` are those that make the case this `kind`."""

    target: TargetResult
    case: str
    kind: Kind
    checks: list[Check]

    @property
    def blocks(self) -> bool:
        return self.kind in {"error", "failure"}

    @property
    def summary(self) -> str:
        return text.plain(self.headline)

    @property
    def headline(self) -> Words:
        first = self.checks[0]
        status = "not gated" if first.status == "fail" and not first.gated else first.status
        more = f" (and {len(self.checks) - 1:,} more)" if len(self.checks) > 1 else ""
        return [f"{status}: ", text.finding_words(first), more]

    @property
    def details(self) -> list[Block]:
        return failures.case_failures(self.checks, self.target, CHECKS_PER_CASE)

    @property
    def report(self) -> str:
        """The failures as plain text. Users' text in it is already visible."""
        return plain_text.write(self.details)


def outcomes(result: Result) -> list[Outcome]:
    by_case: dict[tuple[str, str], list[Check]] = defaultdict(list)
    for check in result.checks:
        by_case[check.target, check.case].append(check)
    targets = {target.name: target for target in result.targets}
    return [
        # The baseline may list a target that has left the configuration.
        Outcome(targets.get(name) or TargetResult(name=name, backend="none"), case, *_judged(checks))
        for (name, case), checks in by_case.items()
    ]


def _judged(checks: list[Check]) -> tuple[Kind, list[Check]]:
    if blocking := sorted((check for check in checks if check.blocks), key=lambda check: check.status != "error"):
        return "error" if blocking[0].status == "error" else "failure", blocking
    if failing := [check for check in checks if check.status in FAILING]:
        return "expected", failing
    return "unsupported" if all(check.status == "unsupported" for check in checks) else "passed", checks
