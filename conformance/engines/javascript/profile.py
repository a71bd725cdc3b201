"""The `recommended` profiles of lunr and MiniSearch: the analysis and the engine's own part, in one file."""

import json
from collections.abc import Sequence
from pathlib import Path

from conformance.engines.templating import render
from conformance.model.profiles import WordLists


def lunr(_languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return _files("lunr.mjs.jinja", words)


def minisearch(_languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return _files("minisearch.mjs.jinja", words)


def _files(template: str, words: WordLists) -> dict[str, str]:
    parts = json.dumps({tag.partition("-")[0]: listed for tag, listed in words.items()}, ensure_ascii=False)
    return {"multilingual.mjs": render(Path(__file__).with_name("templates") / template, compound_parts=parts)}
