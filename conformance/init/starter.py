"""With no source: a target that runs anywhere, to be edited."""

from collections.abc import Sequence
from pathlib import Path

from conformance.init import SOURCES
from conformance.init.draft import Draft, DraftTarget, Keys


def discover(sources: Sequence[str], folder: Path) -> Draft:
    keys = Keys(
        {"backend": "sqlite", "tokenize": "unicode61"},
        comments={
            "tokenize": "FTS5's `tokenize` option. This is its default.",
            "prepare_query": "Your own str -> str code in front of the engine, as module:callable.",
        },
        to_confirm={"prepare_query": "app.search:clean_query", "prepare_document": "app.search:clean_text"},
    )
    warning = f"the target is an example, on SQLite's defaults. To test your own search, give `init` {SOURCES}."
    return Draft([DraftTarget("search", keys)], [warning])
