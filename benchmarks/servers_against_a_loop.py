"""Time `check` of the whole corpus on Meilisearch and Solr, beside a loop that indexes one pair at a time.

python -m benchmarks.servers_against_a_loop [meilisearch] [solr]
"""

import json
import os
import secrets
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

from benchmarks.measuring import print_figure, run_once
from scripts.engines import SERVERS
from scripts.engines.meilisearch import MASTER_KEY
from tests.backends import plain_searches
from tests.backends.solr.setups import schema, text_field

CHECK = [sys.executable, "-m", "conformance", "check", "--json", "result.json"]


@contextmanager
def prepared(engine: str, url: str, folder: Path) -> Iterator[Callable[[str, str, str], bool]]:
    """Write the configuration, and give the loop's search."""
    name = f"benchmark-{secrets.token_hex(6)}"
    if engine == "solr":
        (folder / "schema.xml").write_text(schema(text_field()))
        keys, client = (
            {"schema": "schema.xml", "field": "title"},
            httpx.Client(base_url=url, trust_env=False, timeout=120),
        )
        search = plain_searches.on_solr(client, engine, name)
    else:
        keys, client = {"api_key": MASTER_KEY}, plain_searches.MeilisearchClient(url)
        search = plain_searches.on_meilisearch(client, name)
    target = {"backend": engine, "url": url, "languages": "all", **keys}
    (folder / "conformance.yaml").write_text(json.dumps({"targets": {engine: target}}))
    with client, search as ready:
        yield ready


def measure(engine: str, url: str, folder: Path) -> None:
    with prepared(engine, url, folder) as search:
        seconds = run_once(CHECK, folder, exit_codes=(0, 1)).seconds
        checks = json.loads((folder / "result.json").read_bytes())["checks"]
        pairs = [c for c in checks if c["check"] in {"recall", "precision"} and c.get("mode", "all") == "all"]
        start = time.perf_counter()
        hits = [search(pair["document"], pair["query"], pair["lang"]) for pair in pairs]
        loop_seconds = time.perf_counter() - start
    print(f"{engine}: `check` of the whole corpus; the baseline is a loop over {len(pairs):,} pairs")
    print_figure("wall time", seconds, loop_seconds, "s")
    for pair, hit in zip(pairs, hits, strict=True):
        if pair["cause"] != "matches-everything" and hit != ((pair["status"] == "pass") == (pair["check"] == "recall")):
            sys.exit(f"`check` and the loop disagree on {pair['case']}: {pair['query']}")


def main() -> None:
    owner = str(os.getpid())
    for engine in sys.argv[1:] or ("meilisearch", "solr"):
        try:
            with tempfile.TemporaryDirectory() as scratch:
                measure(engine, SERVERS[engine].start(owner=owner), Path(scratch))
        finally:
            SERVERS[engine].stop(owner=owner)  # Only if this run started it.


if __name__ == "__main__":
    main()
