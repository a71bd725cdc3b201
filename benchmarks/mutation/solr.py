"""A shop's schema and edismax parameters on a standalone Solr."""

import re
import secrets
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast
from xml.sax.saxutils import quoteattr

import httpx

from benchmarks.mutation.searches import Record, Reply, Search
from benchmarks.mutation.setup import RefusedError, Setup
from scripts.engines import SERVERS
from scripts.engines.solr import Solr as SolrServer

_CONFIG = """<config>
  <luceneMatchVersion>9.0</luceneMatchVersion>
  <schemaFactory class="ClassicIndexSchemaFactory"/>
  <requestHandler name="/select" class="solr.SearchHandler"/>
</config>"""
# The application writes every field, whatever the schema has.
_ALWAYS = """<uniqueKey>id</uniqueKey><field name="id" type="string" stored="true"/>
<fieldType name="string" class="solr.StrField"/>
<dynamicField name="*" type="string" indexed="false" stored="false" docValues="false"/>"""
_SYNTAX = re.compile(r'[-+!(){}\[\]^"~*?:\\/&|]')


class Solr(Setup):
    name, server = "solr", "solr-standalone"

    def __init__(self) -> None:
        self.fields = {"fr": ("description", "title", "category", "brand")}
        folding = [{"name": "lowercase"}, {"name": "asciiFolding"}]
        self.tree = {
            "types": {
                "stemmed": {
                    "tokenizer": "standard",
                    "filters": [{"name": "elision", "ignoreCase": True}, *folding, {"name": "frenchLightStem"}],
                },
                "exact": {"tokenizer": "standard", "filters": [dict(step) for step in folding]},
                "prefixes": {
                    "tokenizer": "standard",
                    "filters": [dict(step) for step in folding],
                    "index_filters": [
                        {"name": "edgeNGram", "minGramSize": 2, "maxGramSize": 12, "preserveOriginal": True}
                    ],
                },
            },
            "fields": {
                "title": {"type": "stemmed"},
                "description": {"type": "stemmed", "omitNorms": False},
                "category": {"type": "stemmed", "indexed": True},
                "brand": {"type": "exact", "omitTermFreqAndPositions": False},
                "title_exact": {"type": "exact"},
                "title_prefixes": {"type": "prefixes"},
            },
            "copies": [{"source": "title", "dest": "title_exact"}, {"source": "title", "dest": "title_prefixes"}],
            "params": {
                "qf": ["title^4", "title_exact^6", "title_prefixes", "brand^3", "category^2", "description"],
                "pf": ["title^8", "description^2"],
                "ps": 2,
                "mm": "100%",
                "tie": 0.1,
                "sow": True,
            },
        }

    def write_targets(self, tree: Any, address: str, folder: Path) -> dict[str, Any]:
        (folder / "schema.xml").write_text(_schema(tree), encoding="utf-8")
        keys = {"url": address, "configsets": str(_configsets()), "schema": "schema.xml", "params": _params(tree)}
        return {"shop": {"backend": "solr", **keys, "document": {"title": "{text}"}, "languages": ["fr"]}}

    def replies(self, tree: Any, address: str, records: Sequence[Record], searches: Sequence[Search]) -> list[Reply]:
        core = f"benchmark-{secrets.token_hex(6)}"
        (conf := _configsets() / core / "conf").mkdir(parents=True)
        (conf / "schema.xml").write_text(_schema(tree), encoding="utf-8")
        (conf / "solrconfig.xml").write_text(_CONFIG, encoding="utf-8")
        params = _params(tree) | {"defType": "edismax", "fl": "id", "rows": 500}
        documents = [record.texts | {"id": str(number)} for number, record in enumerate(records)]
        with httpx.Client(base_url=address, trust_env=False, timeout=120) as client:
            try:
                created = client.get("/admin/cores", params={"action": "CREATE", "name": core, "configSet": core})
                if created.is_error or client.post(f"/{core}/update?commit=true", json=documents).is_error:
                    raise RefusedError
                texts = (_escaped(search.query) for search in searches)
                return [_reply(client.post(f"/{core}/select", data=params | {"q": text})) for text in texts]
            finally:
                client.get("/admin/cores", params={"action": "UNLOAD", "core": core, "deleteInstanceDir": "true"})
                shutil.rmtree(conf.parent)


def _escaped(query: str) -> str:
    """Quotes around the whole query stay, and make it a phrase."""
    escaped = _SYNTAX.sub(r"\\\g<0>", query.strip('"'))
    return f'"{escaped}"' if query.startswith('"') else escaped


def _configsets() -> Path:
    return cast(SolrServer, SERVERS["solr-standalone"]).configsets


def _reply(response: httpx.Response) -> Reply:
    return Reply(None if response.is_error else [int(hit["id"]) for hit in response.json()["response"]["docs"]])


def _params(tree: Any) -> dict[str, str]:
    return {key: " ".join(value) if isinstance(value, list) else _text(value) for key, value in tree["params"].items()}


def _schema(tree: Any) -> str:
    parts = [_element("field", {"name": name, **keys}) for name, keys in tree["fields"].items()]
    parts += [_element("copyField", keys) for keys in tree["copies"]]
    for name, keys in tree["types"].items():
        tokenizer = _element("tokenizer", {"name": keys["tokenizer"]}) if "tokenizer" in keys else ""
        shared = tokenizer + "".join(_element("filter", step) for step in keys.get("filters", ()))
        index = shared + "".join(_element("filter", step) for step in keys.get("index_filters", ()))
        sides = f'<analyzer type="index">{index}</analyzer><analyzer type="query">{shared}</analyzer>'
        parts.append(f'<fieldType name="{name}" class="solr.TextField" positionIncrementGap="100">{sides}</fieldType>')
    return "\n".join(['<schema name="shop" version="1.6">', _ALWAYS, *parts, "</schema>"])


def _element(tag: str, attributes: dict[str, Any]) -> str:
    return f"<{tag} {' '.join(f'{key}={quoteattr(_text(value))}' for key, value in attributes.items())}/>"


def _text(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
