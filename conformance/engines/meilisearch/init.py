"""A target from a Meilisearch settings file, or from a live index's URL, which is not contacted."""

import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote

from conformance.config.json_file import json_source
from conformance.engines.meilisearch.definition import SETTINGS, IndexSettings, read_settings
from conformance.engines.meilisearch.settings import DEFAULT_URL
from conformance.languages import language_in
from conformance.model.errors import Location
from conformance.plugin.draft import Draft, DraftTarget, Keys, Variable, path_from

_INDEX_URL = re.compile(r"(https?://)(?:.*@)?([^?#]+)/indexes/([^/?#_][^/?#]*)(?:[/?#].*)?", re.IGNORECASE)


def recognises(source: str, head: bytes) -> bool:
    """Half of a file's keys are enough, so that a misspelt one is named."""
    keys = json_source(source, head)
    known = len(keys.keys() & SETTINGS) if isinstance(keys, dict) else 0
    return 2 * known >= len(keys) if known else bool(_INDEX_URL.fullmatch(source))


def discover(sources: Sequence[str], folder: Path) -> Draft:
    draft = Draft()
    for source in sources:
        keys = Keys({"backend": "meilisearch"}, to_confirm={"api_key": Variable("${MEILI_KEY}")})
        keys.to_confirm["query"] = {"q": "{query}", "matchingStrategy": "last"}
        keys.comments["query"] = "Without your application's own search, `matchingStrategy: all` is assumed."
        if live := _INDEX_URL.fullmatch(source):
            target = DraftTarget(unquote(live[3]), keys)
            keys.values |= {"url": live[1] + live[2], "index": target.name}
        else:
            target = DraftTarget(Path(source).name.partition(".")[0] or "search", keys)
            url = Variable(DEFAULT_URL)
            keys.values |= {"url": url, "settings": path_from(folder, source)}
            for name in map(str, IndexSettings(read_settings(Location(Path(source))), [], None).searchable):
                if tag := language_in(name):
                    target.languages.setdefault(tag, Keys({"field": name}, note="The language is from the name."))
        draft.ask_to_confirm_languages(target)
        draft.targets.append(target)
    return draft
