"""Time `conformance fuzz --sweep` on the embedded engines, and on SQLite against `check` of a case a code point.

Name targets to run only those: python -m benchmarks.sweep reference
"""

import json
import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import CONFORMANCE, print_costs, run_once

MOST_SECONDS, MOST_MEGABYTES = 60, 500
TARGETS = {
    "sqlite": {"backend": "sqlite", "tokenize": "unicode61"},
    "python": {"backend": "python", "profile": "stock"},
    "tantivy": {"backend": "tantivy", "tokenizer": "default"},
    "reference": {"backend": "reference"},
}
# In a process of its own, so that this one stays small.
WRITE_CASES = """
from pathlib import Path
from conformance.config.case_writer import write_cases
from conformance.config.case_files import Case
from conformance.fuzz.code_points import assigned

cases = [Case(id=f"all/tr/{ord(c)}", trap="all", lang="tr", locale="tr", document=f"baq{c}zub") for c in assigned()]
write_cases(Path("all.yaml"), cases, "sweep")
"""


def main() -> None:
    missed = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        targets = {name: keys | {"languages": "tr"} for name, keys in TARGETS.items()}
        (folder / "conformance.yaml").write_text(json.dumps({"targets": targets}), encoding="utf-8")
        for name in sys.argv[1:] or TARGETS:
            # The reference must be clean.
            exit_codes = (0,) if name == "reference" else (0, 1)
            cost = run_once([*CONFORMANCE, "fuzz", "--sweep", "--target", name], folder, exit_codes)
            print(f"{name}: {cost.seconds:.0f} s, {cost.cpu_seconds:.0f} s of CPU, {cost.megabytes:.0f} MB", flush=True)
            if cost.seconds > MOST_SECONDS or cost.megabytes > MOST_MEGABYTES:
                missed.append(name)
            if name == "sqlite":
                run_once([sys.executable, "-c", WRITE_CASES], folder)
                print_costs(cost, run_once([*CONFORMANCE, "check", "--cases=all.yaml", "--target", name], folder, (1,)))
    if missed:
        sys.exit(f"Missed the goal of {MOST_SECONDS} s and {MOST_MEGABYTES} MB on {', '.join(missed)}.")


if __name__ == "__main__":
    main()
