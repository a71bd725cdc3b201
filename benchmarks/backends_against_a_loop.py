"""Time `check` of the whole corpus on each backend, beside a loop that indexes and searches one pair at a time.

Name engines to run only those: python -m benchmarks.backends_against_a_loop sqlite solr
"""

import json
import os
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import httpx

from benchmarks.measuring import CHECK, print_figure, run_once
from scripts.engines import LIBRARIES, SERVERS
from scripts.engines.meilisearch import MASTER_KEY
from scripts.engines.server import PROJECT
from tests.engines import plain_searches
from tests.engines.solr.setups import schema, text_field

Pairs = list[tuple[str, str, str]]
Loop = Callable[[Pairs], list[bool]]
PLAIN = PROJECT / "benchmarks/plain"
EMBEDDED = {
    "sqlite": ({"tokenize": "unicode61 remove_diacritics 2"}, plain_searches.on_sqlite),
    "tantivy": ({}, plain_searches.on_tantivy),
    "python": ({"profile": "stock"}, plain_searches.on_sets_of_words),
    "reference": ({}, plain_searches.on_reference),
}
PROGRAMS = ("lunr", "minisearch", "lucene")
SERVED = ("opensearch-3", "elasticsearch", "postgres-18", "solr", "meilisearch")


def each(search: Callable[[str, str, str], bool]) -> Loop:
    return lambda pairs: [search(*pair) for pair in pairs]


def piped(command: list[str], folder: Path, pairs: Pairs) -> list[bool]:
    lines = "\n".join(json.dumps(pair[:2]) for pair in pairs)
    printed = subprocess.run(command, input=lines, cwd=folder, capture_output=True, text=True, check=True).stdout
    return [json.loads(line) for line in printed.splitlines()]


def program(engine: str, folder: Path) -> tuple[dict[str, Any], Loop]:
    if engine == "lucene":
        java = ["java", "-XX:TieredStopAtLevel=1", "-cp", f"{LIBRARIES['lucene'].install()}/*"]
        adapter = [*java, str(PROJECT / "examples/lucene/LuceneAdapter.java"), "standard"]
        return {"backend": "command", "command": adapter}, partial(
            piped, [*java, str(PLAIN / "PlainSearch.java")], folder
        )
    (folder / "node_modules").symlink_to(LIBRARIES["javascript"].install() / "node_modules")
    return {}, partial(piped, ["node", str(PLAIN / "search.cjs"), engine], folder)


def served(engine: str, folder: Path, cleanup: ExitStack) -> tuple[dict[str, Any], Loop]:
    owner, name = str(os.getpid()), f"benchmark-{secrets.token_hex(6)}"
    cleanup.callback(SERVERS[engine].stop, owner=owner)  # Only if this run starts it.
    address = SERVERS[engine].start(owner=owner)
    if engine == "postgres-18":
        keys, search = {"dsn": address, "config": "simple"}, plain_searches.on_postgres(address)
    elif engine == "meilisearch":
        client = cleanup.enter_context(plain_searches.MeilisearchClient(address))
        keys, search = {"url": address, "api_key": MASTER_KEY}, plain_searches.on_meilisearch(client, name)
    else:
        client = cleanup.enter_context(httpx.Client(base_url=address, trust_env=False, timeout=120))
        keys, search = {"url": address, "analyzer": "standard"}, plain_searches.on_opensearch(client, name)
        if engine == "solr":
            (folder / "schema.xml").write_text(schema(text_field()))
            keys = {"url": address, "schema": "schema.xml", "field": "title"}
            search = plain_searches.on_solr(client, engine, name)
    return keys, each(cleanup.enter_context(search))


def compare(engine: str, folder: Path, cleanup: ExitStack) -> list[str]:
    """Print the two times, and give the pairs on which `check` and the loop disagree."""
    if engine in EMBEDDED:
        keys, loop = EMBEDDED[engine][0], each(EMBEDDED[engine][1])
    else:
        keys, loop = program(engine, folder) if engine in PROGRAMS else served(engine, folder, cleanup)
    target = {"backend": engine.partition("-")[0], "languages": "all", **keys}
    (folder / "conformance.yaml").write_text(json.dumps({"targets": {engine: target}}))
    seconds = run_once([*CHECK, "--json", "result.json"], folder, exit_codes=(0, 1)).seconds
    checks = json.loads((folder / "result.json").read_bytes())["checks"]
    checks = [check for check in checks if check["check"] in {"recall", "precision"} and check["mode"] == "all"]
    start = time.perf_counter()
    hits = loop([(check["document"], check["query"], check["lang"]) for check in checks])
    print_figure(engine, seconds, time.perf_counter() - start, "s")
    # A query that returns everything is a hit to the loop, and none to `check`.
    return [
        f"{engine}: {check['case']}: {check['query']}"
        for check, hit in zip(checks, hits, strict=True)
        if check["cause"] != "matches-everything"
        and hit != ((check["status"] == "pass") == (check["check"] == "recall"))
    ]


def main() -> None:
    print("`check` of the whole corpus; the baseline is a loop over its recall and precision pairs in mode `all`")
    disagreements = []
    for engine in sys.argv[1:] or (*EMBEDDED, *PROGRAMS, *SERVED):
        with tempfile.TemporaryDirectory() as scratch, ExitStack() as cleanup:
            disagreements += compare(engine, Path(scratch), cleanup)
    if disagreements:
        sys.exit("\n".join(["`check` and the loop disagree:", *disagreements]))


if __name__ == "__main__":
    main()
