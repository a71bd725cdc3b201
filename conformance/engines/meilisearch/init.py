"""A target from a Meilisearch settings file, or from a live index's URL, which is not contacted."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from conformance.config.json_file import json_source
from conformance.engines.meilisearch.definition import SETTINGS, IndexSettings, read_settings
from conformance.engines.meilisearch.settings import DEFAULT_URL
from conformance.languages import language_in
from conformance.model.errors import ConformanceError, Location
from conformance.plugin.capture import Capture
from conformance.plugin.draft import Draft, DraftTarget, Keys, Variable, path_from
from conformance.plugin.findings import Finding, RepositoryFile

_INDEX_URL = re.compile(r"(https?://)(?:.*@)?([^?#]+)/indexes/([^/?#_][^/?#]*)(?:[/?#].*)?", re.IGNORECASE)
_OWN_SETTINGS = (b"searchableAttributes", b"filterableAttributes", b"rankingRules", b"typoTolerance")
_SET_IN_CODE = Finding(
    "Meilisearch settings that are made in code",
    "Give `init` the live index's URL, or the reply of GET /indexes/INDEX/settings as a file.",
)


def recognises(source: str, head: bytes) -> bool:
    """Half of a file's keys are enough, so that a misspelt one is named."""
    keys = json_source(source, head)
    known = len(keys.keys() & SETTINGS) if isinstance(keys, dict) else 0
    return 2 * known >= len(keys) if known else bool(_INDEX_URL.fullmatch(source))


def finding_in(file: RepositoryFile) -> Finding | None:
    """Algolia has some of the same settings, so a file must have none but this engine's, and code must name it."""
    if file.path.suffix.lower() == ".json" and file.holds(*_OWN_SETTINGS):
        with suppress(ConformanceError):
            keys = json_source(str(file.path), file.content)
            if isinstance(keys, dict) and keys.keys() <= set(SETTINGS):
                return Finding("a Meilisearch index's settings", group=str(file.path))
    elif file.is_code and file.holds(b"eilisearch", b"eiliSearch"):
        return _SET_IN_CODE if file.holds(b"earchableAttributes", b"searchable_attributes", *_OWN_SETTINGS) else None
    return None


def adopt_request(capture: Capture, targets: Sequence[DraftTarget], draft: Draft) -> bool:
    body = capture.json() if capture.has_json else None
    if isinstance(body, dict) and isinstance(searches := body.get("queries"), list):
        if len(searches) != 1:
            raise ConformanceError("keep one search among the `queries` of the multi-search", capture.location)
        body = searches[0]
    if not (isinstance(body, dict) and "q" in body) or "qf" in body:
        return False
    index = body.pop("indexUid", None) or capture.path.removesuffix("/search").rpartition("/")[2]
    named = [target for target in targets if target.name == index] or targets
    if len(named) > 1:
        raise ConformanceError("several indexes could take the request; give its own source alone", capture.location)
    target = named[0]
    instead = "give the code that does it as `prepare_query`, or use the `http` backend"
    if capture.adopt(body, "query", target, draft, instead=instead) and body.get("filter"):
        draft.warnings.append(f"{target.name}: the request has a `filter`; give `document` values that pass it.")
    return True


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
