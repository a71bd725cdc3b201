"""`measure --queries` against plainly indexing and searching. Run: python -m benchmarks.logged_searches [COUNT]"""

import json
import sys
import tempfile
from pathlib import Path
from random import Random
from unicodedata import combining, normalize

from benchmarks.measure_million import write_corpora
from benchmarks.measuring import CONFORMANCE, Command, best_of

MOST_RATIO, MOST_MEGABYTES, MOST_GROWTH = 5, 1_000, 12
SEARCHES = 10_000
PLAIN = """
import json, sqlite3, sys
table = sqlite3.connect(":memory:")
table.execute("CREATE VIRTUAL TABLE t USING fts5(text)")
table.executemany("INSERT INTO t VALUES (?)", ([json.loads(line)["text"]] for line in open(sys.argv[1], "rb")))
table.commit()
for line in open("log.jsonl", "rb"):
    words = " ".join(f'"{word}"' for word in json.loads(line)["query"].split())
    table.execute("SELECT rowid FROM t(?) ORDER BY bm25(t) LIMIT 10", [words]).fetchall()
"""


def write_log(corpus: Path, path: Path) -> None:
    """One or two words of a document: 70% as written, 20% without accents, and 10% with a typo."""
    random = Random(0)
    with corpus.open("rb") as file:
        rows = [json.loads(line) for line in file]
    searches: dict[str, str] = {}
    while len(searches) < SEARCHES:
        row, kind = random.choice(rows), random.random()
        query = " ".join(random.sample(row["text"].lower().replace(".", "").split(), random.randint(1, 2)))
        if kind < 0.2:
            query = "".join(letter for letter in normalize("NFD", query) if not combining(letter)).replace("ı", "i")
        elif kind < 0.3:
            query = query[1::-1] + query[2:]
        searches[query] = row["lang"]
    path.write_text("".join(json.dumps({"query": query, "lang": lang}) + "\n" for query, lang in searches.items()))


def main(count: int) -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "conformance.yaml").write_text("targets: {notes: {backend: sqlite, languages: [all]}}\n")
        sizes = {"tenth": count // 10, "whole": count}
        write_corpora({folder / f"{part}.jsonl": size for part, size in sizes.items()})
        write_log(folder / "tenth.jsonl", folder / "log.jsonl")
        commands: dict[str, Command] = {}
        for part in sizes:
            commands[f"measure {part}"] = [*CONFORMANCE, "measure", f"{part}.jsonl", "--queries", "log.jsonl"]
            commands[f"plain {part}"] = [sys.executable, "-c", PLAIN, f"{part}.jsonl"]
        costs = best_of(1, commands, folder)
    print(f"{count:,} documents, {SEARCHES:,} distinct searches")
    for label, cost in costs.items():
        print(f"{label:14} CPU {cost.cpu_seconds:6.2f} s  {cost.megabytes:5.0f} MB")
    whole = costs["measure whole"]
    ratio, growth = (whole.cpu_seconds / costs[other].cpu_seconds for other in ("plain whole", "measure tenth"))
    print(
        f"measure takes {ratio:.1f} times the plain CPU time, and {growth:.1f} times that of a tenth of the documents"
    )
    return int(ratio > MOST_RATIO or growth > MOST_GROWTH or whole.megabytes > MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 100_000))
