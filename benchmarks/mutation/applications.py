"""The four applications under $CONFORMANCE_SHARED, on OpenSearch."""

import json
import secrets
from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

import httpx
import yaml

from benchmarks.mutation.searches import Record, Reply, Search
from benchmarks.mutation.setup import RefusedError, Setup

_SHOP_LANGUAGES = {"de": "0190a1b2c3d4700080000000000000de", "fr": "0190a1b2c3d4700080000000000000f1"}
_SHOP_DEFAULT = "2fbb5fe2e29a4d70aa5854ce7ce3e20b"
# What each application writes, searched or not.
_FIELDS: dict[str, dict[str, Sequence[str]]] = {
    "mdn": dict.fromkeys(("en", "fr", "ja"), ("body", "title", "summary")),
    "openfoodfacts": {
        lang: (f"generic_name.{lang}", f"product_name.{lang}", f"categories.{lang}", "brands")
        for lang in ("de", "fr", "tr")
    },
    "shopware": {
        lang: (f"description.{key}", f"name.{key}", f"name.{_SHOP_DEFAULT}") for lang, key in _SHOP_LANGUAGES.items()
    },
    "wagtail": dict.fromkeys(("de", "ru"), ("blog_blogpage__body", "title", "_edgengrams")),
}
# A refresh in the middle of the writes would change the order of equal hits.
_ONE_SEGMENT = {"number_of_shards": 1, "number_of_replicas": 0, "refresh_interval": -1}


class Application(Setup):
    server = "opensearch-3"

    def __init__(self, folder: Path) -> None:
        self.name, self.fields = folder.name, _FIELDS[folder.name]
        self._targets = yaml.safe_load((folder / "conformance.yaml").read_bytes())["targets"]
        definition = json.loads((folder / "index.json").read_bytes())
        self.tree = {
            "definition": definition,
            "queries": {name: keys["query"] for name, keys in _queries(self._targets)},
        }
        char_filters = definition["settings"].get("analysis", {}).get("char_filter", {}).values()
        self.signs = [rule for found in char_filters for rule in found.get("mappings", ())]
        self.signs += ["<video>", "data-*"] if self.signs else []

    def write_targets(self, tree: Any, address: str, folder: Path) -> dict[str, Any]:
        (folder / "index.json").write_text(json.dumps(tree["definition"]), encoding="utf-8")
        targets = {name: keys | {"url": address} for name, keys in deepcopy(self._targets).items()}
        for name, keys in _queries(targets):
            keys["query"] = tree["queries"][name]
        return targets

    def replies(self, tree: Any, address: str, records: Sequence[Record], searches: Sequence[Search]) -> list[Reply]:
        definition = deepcopy(tree["definition"])
        settings = definition.setdefault("settings", {})
        settings["index"] = settings.get("index", {}) | _ONE_SEGMENT
        definition["settings"] = {key: value for key, value in settings.items() if key not in _ONE_SEGMENT}
        index = f"/benchmark-{secrets.token_hex(6)}"
        with httpx.Client(base_url=address, trust_env=False, timeout=300) as client:
            if client.put(index, json=definition).is_error:
                raise RefusedError
            try:
                lines = [
                    line
                    for n, record in enumerate(records)
                    for line in ({"index": {"_id": n}}, self._source(record, n))
                ]
                written = _post_lines(client, f"{index}/_bulk?refresh=true", lines)["items"]
                if sum("error" in item["index"] for item in written) > len(written) / 2:
                    raise RefusedError
                return [
                    reply
                    for name in self.tree["queries"]
                    for reply in _search(client, index, name, tree["queries"][name], searches)
                ]
            finally:
                client.delete(index)

    def asked(self, searches: Sequence[Search]) -> list[Search]:
        """Gives the searches in the order of `replies`: each query asks those of its languages."""
        return [search for name in self.tree["queries"] for search in searches if _serves(name, search)]

    def fixed_depth(self, part: str | int) -> int:
        return 2 if part == "queries" else 1

    def _source(self, record: Record, number: int) -> dict[str, Any]:
        fixed = {
            "mdn": {"locale": record.lang, "archived": record.hidden, "popularity": number % 7 / 100},
            "wagtail": {"live_filter": not record.hidden},
        }
        return record.texts | fixed.get(self.name, {})


def _queries(targets: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Names each place that holds a query: a target, or a target's language after a colon."""
    for name, keys in targets.items():
        if "query" in keys:
            yield f"{name}:{','.join(keys['languages'])}", keys
        else:
            yield from ((f"{name}:{lang}", of_language) for lang, of_language in keys["languages"].items())


def _serves(query_name: str, search: Search) -> bool:
    return search.lang in query_name.partition(":")[2].split(",")


def _search(client: httpx.Client, index: str, name: str, query: Any, searches: Sequence[Search]) -> Iterator[Reply]:
    request = json.dumps((query if "query" in query else {"query": query}) | {"size": 500, "_source": False})
    asked = [search for search in searches if _serves(name, search)]
    bodies = [
        json.loads(request.replace("{locale}", search.lang).replace("{query}", json.dumps(search.query)[1:-1]))
        for search in asked
    ]
    hits = _replies(client, index, [{key: body[key] for key in body.keys() - {"highlight"}} for body in bodies])
    marks: list[Any] = [{}] * len(asked)
    if "highlight" in query:  # Of the wanted document alone, since it is slow.
        only = [body | {"post_filter": {"ids": {"values": [s.wanted]}}} for body, s in zip(bodies, asked, strict=True)]
        marks = _replies(client, index, only)
    for found, marked in zip(hits, marks, strict=True):
        if "error" in found or "error" in marked:
            yield Reply(None)
        else:
            wanted, *_ = marked.get("hits", {}).get("hits") or [{}]
            yield Reply([int(hit["_id"]) for hit in found.get("hits", {}).get("hits", ())], wanted.get("highlight", {}))


def _replies(client: httpx.Client, index: str, bodies: list[Any]) -> list[Any]:
    shown = "responses.status,responses.error.type,responses.hits.hits._id,responses.hits.hits.highlight"
    reply = _post_lines(
        client, f"{index}/_msearch?filter_path={shown}", [part for body in bodies for part in ({}, body)]
    )
    if "responses" not in reply:
        raise RefusedError
    return list(reply["responses"])


def _post_lines(client: httpx.Client, path: str, lines: list[Any]) -> Any:
    content = "".join(json.dumps(line) + "\n" for line in lines)
    return client.post(path, content=content, headers={"content-type": "application/x-ndjson"}).json()
