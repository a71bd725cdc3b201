"""Print the `reference` backend's hit rate on each of the ten labelled sets under $CONFORMANCE_SHARED."""

import json
import math
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import conformance
from conformance.model.result import Check

LEAST_HITS = {
    "de-parts": 0.92,
    "he-clitics": 0.85,
    "he-points": 0.90,
    "ar-clitics": 0.95,
    "ar-marks": 0.99,
    "zh-words": 0.99,
    "ja-words": 0.97,
}
MOST_FALSE_HITS = {"de-names": 0.40, "he-whole-words": 0.30, "zh-reversed": 0.02}


class Figure(NamedTuple):
    hits: int
    queries: int

    @property
    def rate(self) -> float:
        return self.hits / self.queries


def run_reference(cases: Path | str, folder: Path) -> list[Check]:
    """Every check of these cases on `reference`, by way of a configuration written into the folder."""
    config = folder / "conformance.yaml"
    target = {"backend": "reference", "languages": "all"}
    config.write_text(json.dumps({"cases": [str(cases)], "targets": {"reference": target}}), encoding="utf-8")
    return conformance.check(config).checks


def write_sets(shared: Path, folder: Path) -> None:
    subprocess.run(
        [sys.executable, shared / "labelled_cases.py", shared / "data", folder], check=True, capture_output=True
    )


def measure(name: str, folder: Path, most_cases: int | None = None) -> Figure:
    """The hits on one set that `write_sets` wrote. With `most_cases`, on an evenly spaced sample of it."""
    labelled = json.loads((folder / f"{name}.yaml").read_text(encoding="utf-8"))
    if most_cases:
        labelled["cases"] = labelled["cases"][:: math.ceil(len(labelled["cases"]) / most_cases)]
    sample = folder / "sample.yaml"
    sample.write_text(json.dumps(labelled, ensure_ascii=False), encoding="utf-8")
    kind, hit = ("recall", "pass") if name in LEAST_HITS else ("precision", "fail")
    statuses = [check.status for check in run_reference(sample, folder) if check.check == kind]
    if undecided := set(statuses) - {"pass", "fail"}:
        raise RuntimeError(f"{name} has checks with status {', '.join(undecided)}")
    return Figure(statuses.count(hit), len(statuses))


def main() -> None:
    shared = os.environ.get("CONFORMANCE_SHARED")
    if not shared:
        print("Skipped: CONFORMANCE_SHARED does not name the folder of labelled data.")
        return
    with tempfile.TemporaryDirectory() as scratch:
        write_sets(Path(shared), Path(scratch))
        for goals, wording in ((LEAST_HITS, "hits, at least"), (MOST_FALSE_HITS, "false hits, at most")):
            for name, goal in goals.items():
                figure = measure(name, Path(scratch))
                print(f"{name:15} {figure.rate:6.1%} of {figure.queries:5,} queries ({wording} {goal:.0%})", flush=True)


if __name__ == "__main__":
    main()
