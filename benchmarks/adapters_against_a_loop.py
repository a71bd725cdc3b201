"""Time `check` of the whole corpus on lunr, MiniSearch and Lucene, beside a plain loop over its pairs.

python -m benchmarks.adapters_against_a_loop [lunr] [minisearch] [lucene]
"""

import json
import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import best_of, print_costs
from conformance.model.cases import load_cases
from scripts.engines import LIBRARIES
from scripts.engines.server import PROJECT

ROUNDS = {"lunr": 3, "minisearch": 3, "lucene": 1}
PLAIN = PROJECT / "benchmarks/plain"
CHECK = [sys.executable, "-m", "conformance", "check"]


def prepare(engine: str, folder: Path) -> list[str]:
    """Write the configuration, and give the loop's command."""
    if engine == "lucene":
        java = ["java", "-XX:TieredStopAtLevel=1", "-cp", f"{LIBRARIES['lucene'].install()}/*"]
        adapter = str(PROJECT / "examples/lucene/LuceneAdapter.java")
        keys, loop = (
            {"backend": "command", "command": [*java, adapter, "standard"]},
            [*java, PLAIN / "PlainSearch.java"],
        )
    else:
        (folder / "node_modules").symlink_to(LIBRARIES["javascript"].install() / "node_modules")
        keys, loop = {"backend": engine}, ["node", PLAIN / "search.cjs", engine]
    (folder / "conformance.yaml").write_text(json.dumps({"targets": {engine: {"languages": "all", **keys}}}))
    return ["sh", "-c", 'exec "$@" < pairs.jsonl', "sh", *map(str, loop)]


def main() -> None:
    cases = [case for case in load_cases(["builtin"], PROJECT) if case.mode == "all"]
    pairs = [json.dumps([case.document, query]) for case in cases for query in (*case.match, *case.no_match)]
    for engine in sys.argv[1:] or ROUNDS:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            (folder / "pairs.jsonl").write_text("\n".join(pairs))
            loop = best_of(ROUNDS[engine], {"loop": prepare(engine, folder)}, folder)["loop"]
            check = best_of(ROUNDS[engine], {"check": CHECK}, folder, exit_codes=(0, 1))["check"]
        print(f"{engine}: `check` of the whole corpus; the baseline is a loop over {len(pairs):,} pairs")
        print_costs(check, loop)


if __name__ == "__main__":
    main()
