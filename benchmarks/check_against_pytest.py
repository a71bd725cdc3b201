"""Time `conformance check` of the whole corpus on SQLite against a plain parametrised pytest file of its pairs."""

import json
import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import CHECK, best_of, print_costs, run_once

ROUNDS = 7
LEAST_SPEED_UP = 2
# A user's plain pytest has none of the plugins that this environment holds.
PYTEST = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload", "-p", "no:cacheprovider", "test_pairs.py"]

# Each test expects what SQLite does, so all pass, and pytest spends no time on tracebacks.
PLAIN_TESTS = """\
import json
import sqlite3
from pathlib import Path

import pytest


@pytest.mark.parametrize(("document", "query", "hit"), json.loads(Path("pairs.json").read_bytes()))
def test_pair(document, query, hit):
    database = sqlite3.connect(":memory:")
    database.execute("CREATE VIRTUAL TABLE t USING fts5(text, tokenize='unicode61')")
    database.execute("INSERT INTO t VALUES (?)", (document,))
    assert bool(database.execute("SELECT 1 FROM t WHERE t MATCH ?", (query,)).fetchall()) == hit
    database.close()
"""


def write_pairs(folder: Path) -> int:
    """The recall and precision pairs, each with the hit that `check` saw. Returns how many there are."""
    from conformance.config.case_files import load_cases
    from conformance.engines.sqlite.fts5 import match_expression

    run_once([*CHECK, "--json", "result.json"], folder, exit_codes=(0, 1))
    modes = {case.id: case.mode for case in load_cases(["builtin"], folder)}
    pairs = [
        (
            check["document"],
            match_expression(check["query"].split(), modes[check["case"]]),
            (check["status"] == "pass") == (check["check"] == "recall"),
        )
        for check in json.loads((folder / "result.json").read_bytes())["checks"]
        if check["check"] in ("recall", "precision")
    ]
    (folder / "pairs.json").write_text(json.dumps(pairs), encoding="utf-8")
    return len(pairs)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        target = {"backend": "sqlite", "tokenize": "unicode61", "languages": "all"}
        (folder / "conformance.yaml").write_text(json.dumps({"targets": {"sqlite": target}}), encoding="utf-8")
        (folder / "test_pairs.py").write_text(PLAIN_TESTS, encoding="utf-8")
        count = write_pairs(folder)
        run_once(PYTEST, folder)  # Raises unless every pair passes.
        costs = best_of(ROUNDS, {"check": CHECK, "pytest": PYTEST}, folder, exit_codes=(0, 1))
    print(f"`check` of the whole corpus; the baseline is pytest on its {count:,} pairs; best of {ROUNDS}")
    print_costs(costs["check"], costs["pytest"])
    if costs["pytest"].seconds < LEAST_SPEED_UP * costs["check"].seconds:
        sys.exit(f"Missed the goal of {LEAST_SPEED_UP}x.")


if __name__ == "__main__":
    main()
