"""Time `conformance check` of 1,000 pairs on a warm OpenSearch against the loop that people write."""

import json
import os
import random
import secrets
import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import CHECK, best_of, print_figure, run_once
from scripts.engines import SERVERS

PAIRS = 1_000
ROUNDS = 3
LEAST_SPEED_UP = 10
STEMS = ("haus", "straß", "bäum", "schiff", "müller", "gärt", "buch", "fluss", "wald", "städt", "köch", "tür")
ENDINGS = ("", "e", "en", "er", "es", "ung", "chen", "lich")

# It gets every advantage: one index, a kept-alive connection, and no test runner.
LOOP = """\
import json, sys
import httpx

url, index = sys.argv[1:]
hits = []
with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
    mappings = {"properties": {"text": {"type": "text", "analyzer": "german"}}}
    client.put(index, json={"settings": {"number_of_replicas": 0}, "mappings": mappings}).raise_for_status()
    try:
        for document, query in json.load(open("pairs.json")):
            client.put(f"{index}/_doc/1", json={"text": document}).raise_for_status()
            client.post(f"{index}/_refresh")
            search = {"query": {"match": {"text": {"query": query, "operator": "and"}}}}
            hits.append(client.post(f"{index}/_search", json=search).json()["hits"]["total"]["value"] == 1)
            for text in (document, query):
                client.post(f"{index}/_analyze", json={"field": "text", "text": text}).raise_for_status()
    finally:
        client.delete(index)
json.dump(hits, open("hits.json", "w"))
"""


def made_up_pairs() -> list[tuple[str, str]]:
    """Six-word documents, each with a query for another form of one of its words. Hardly any text comes twice."""
    draw = random.Random(1)
    pairs = []
    for _ in range(PAIRS):
        words = ["".join(draw.choices(STEMS, k=3)) for _ in range(6)]
        document = " ".join(word.capitalize() + draw.choice(ENDINGS) for word in words)
        pairs.append((document, draw.choice(words) + draw.choice(ENDINGS)))
    return pairs


def measure(url: str, folder: Path) -> None:
    pairs = made_up_pairs()
    cases = [{"id": f"p{n:04}", "document": document, "match": [query]} for n, (document, query) in enumerate(pairs)]
    target = {"backend": "opensearch", "url": url, "analyzer": "german", "languages": ["de"]}
    files = {
        "pairs.json": pairs,
        "cases.yaml": {"trap": "speed", "lang": "de", "cases": cases},
        "conformance.yaml": {"cases": ["cases.yaml"], "targets": {"opensearch": target}},
    }
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content), encoding="utf-8")
    loop = [sys.executable, "-c", LOOP, url, f"/benchmark-{secrets.token_hex(6)}"]
    for _ in range(ROUNDS):  # The server compiles its hot code.
        run_once([*CHECK, "--json", "result.json"], folder, exit_codes=(0, 1))
    costs = best_of(ROUNDS, {"check": CHECK, "loop": loop}, folder, exit_codes=(0, 1))
    checks = json.loads((folder / "result.json").read_bytes())["checks"]
    hits = [check["status"] == "pass" for check in checks if check["check"] == "recall"]
    if hits != json.loads((folder / "hits.json").read_bytes()):
        sys.exit("`check` and the loop disagree.")
    print(f"`check` of {PAIRS:,} pairs, of which {sum(hits)} hit; the baseline is the loop")
    print_figure("wall time", costs["check"].seconds, costs["loop"].seconds, "s")
    if costs["loop"].seconds < LEAST_SPEED_UP * costs["check"].seconds:
        sys.exit(f"Missed the goal of {LEAST_SPEED_UP}x.")


def main() -> None:
    server, owner = SERVERS["opensearch-3"], str(os.getpid())
    try:
        with tempfile.TemporaryDirectory() as scratch:
            measure(server.start(owner=owner), Path(scratch))
    finally:
        server.stop(owner=owner)  # Only if this run started it.


if __name__ == "__main__":
    main()
