"""The `recommended` profiles of lunr and MiniSearch: terms.mjs and the engine's own part, as one file to paste."""

import json
from collections.abc import Sequence
from pathlib import Path

from conformance.model.files import read_text
from conformance.model.profiles import WordLists

_NO_PARTS = "const COMPOUND_PARTS = {};"


def lunr(_languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return _joined("lunr.mjs", words)


def minisearch(_languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return _joined("minisearch.mjs", words)


def _joined(engine_file: str, words: WordLists) -> dict[str, str]:
    terms, engine = (read_text(Path(__file__).with_name("templates") / name) for name in ("terms.mjs", engine_file))
    parts = json.dumps({tag.partition("-")[0]: listed for tag, listed in words.items()}, ensure_ascii=False)
    _import_line, _, rest = engine.partition("\n")
    return {"multilingual.mjs": terms.replace(_NO_PARTS, _NO_PARTS.replace("{}", parts)) + rest}
