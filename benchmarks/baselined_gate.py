"""What the gate says of a change, after a baseline of the setup before it and with no snapshot."""

from pathlib import Path
from typing import NamedTuple

from benchmarks.reported_faults import TargetKeys, write_config
from conformance.config.configuration import Config
from conformance.model.result import Check
from conformance.run.gate import Gate


class Outcome(NamedTuple):
    """`worse` holds the failures that turn the gate red. The other checks that do so do not name a harm."""

    exit_code: int
    worse: list[Check]
    undecided: list[Check]

    @property
    def verdict(self) -> str:
        if any(check.trap != "definition" for check in self.worse):
            return "caught"
        if self.worse:
            return "caught by a generated case"
        if self.undecided:
            return "red since a check can no longer be decided"
        return {0: "green", 1: "red only through `fixed`"}.get(self.exit_code, "not run")

    @property
    def cases(self) -> list[str]:
        return sorted({check.case for check in self.worse})


def record_baseline(folder: Path, target: TargetKeys) -> None:
    result = Gate(Config(write_config(folder, target))).run(update_baseline=True)
    if result.exit_code:
        raise RuntimeError(f"the baseline does not leave its own setup green: {result.problems or target}")


def gate_outcome(folder: Path, target: TargetKeys) -> Outcome:
    result = Gate(Config(write_config(folder, target))).run()
    red = [check for check in result.checks if check.blocks]
    return Outcome(result.exit_code, *([c for c in red if c.status == status] for status in ("fail", "unsupported")))
