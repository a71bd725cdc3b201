"""Is going from each reported fault's mended setup to its faulty one red, on the built-in cases alone?"""

import os
import sys
import tempfile
from pathlib import Path

from benchmarks.baselined_gate import Outcome, gate_outcome, record_baseline
from benchmarks.reported_faults import ReportedFault, reported_faults, servers_in_environment

LEAST_CAUGHT = 0.9


def outcome_of(fault: ReportedFault) -> Outcome:
    """A fault with no mended setup has no baseline either, so only its `must` cases count."""
    with tempfile.TemporaryDirectory() as folder:
        if fault.fixed_target:
            record_baseline(Path(folder), fault.fixed_target)
        return gate_outcome(Path(folder), fault.target)


def main(ids: list[str]) -> int:
    if not (shared := os.environ.get("CONFORMANCE_SHARED")):
        print("Skipped: CONFORMANCE_SHARED does not name the folder of reported setups.")
        return 0
    mended: list[bool] = []
    unmended: list[bool] = []
    with servers_in_environment():
        for fault in reported_faults(Path(shared)):
            if not ids or fault.id in ids:
                outcome = outcome_of(fault)
                (mended if fault.fixed_target else unmended).append(bool(outcome.worse))
                print(f"{fault.id:22} {outcome.verdict}: {' '.join(outcome.cases[: None if ids else 3])}", flush=True)
    print(f"Red after a baseline of the mended setup: {sum(mended)} of {len(mended)}")
    print(f"With no mended setup, red before any baseline: {sum(unmended)} of {len(unmended)}")
    return sum(mended) < LEAST_CAUGHT * len(mended)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
