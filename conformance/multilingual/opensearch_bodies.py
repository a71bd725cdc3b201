"""The mapping, documents and queries of the OpenSearch store. They need no plugin and no script.

The server is sent the reference analyzers' terms: a space parts two positions, a comma two terms at one position,
and `_` stands for a position without a term.
"""

import re
from typing import Any

import msgspec

from conformance.multilingual.documents import StoredDocument
from conformance.multilingual.store import Manifest, Request, by_position, wanted_terms
from conformance.reference import FIELDS, Token, analyzer

Body = dict[str, Any]
MARKER = "conformance.multilingual"
_RESERVED = re.compile("[ ,_%]")
_ANALYSIS = {
    "tokenizer": {"positions": {"type": "pattern", "pattern": " "}},
    "filter": {
        "gaps": {"type": "stop", "stopwords": ["_"]},
        "shared_position": {"type": "pattern_capture", "patterns": ["([^,]+)"], "preserve_original": False},
    },
    "analyzer": {"terms": {"tokenizer": "positions", "filter": ["gaps", "shared_position"]}},
}


def definition(manifest: Manifest, shards: int) -> Body:
    language = {"properties": {field: {"type": "text", "analyzer": "terms"} for field in FIELDS}}
    return {
        "settings": {"number_of_shards": shards, "auto_expand_replicas": "0-1", "analysis": _ANALYSIS},
        "mappings": {
            **meta(manifest),
            "dynamic": "strict",
            "_source": {"excludes": ["terms"]},
            "properties": {
                "key": {"type": "keyword"},
                "number": {"type": "long", "index": False},
                "facets": {"type": "keyword", "doc_values": False},
                "text": {"type": "object", "enabled": False},
                "terms": {"properties": dict.fromkeys(manifest.languages, language)},
            },
        },
    }


def meta(manifest: Manifest) -> Body:
    return {"_meta": {MARKER: msgspec.to_builtins(manifest)}}


def document(entry: StoredDocument) -> Body:
    analyses = {lang: analyzer(lang).index(text) for lang, text in entry.texts.items()}
    return {
        "key": str(entry.id),
        "number": entry.id if isinstance(entry.id, int) else None,
        "facets": entry.facets,
        "text": entry.texts,
        "terms": {lang: {field: _line(one.tokens(field)) for field in FIELDS} for lang, one in analyses.items()},
    }


def entry_of(source: Body) -> StoredDocument:
    given_id = source["key"] if source.get("number") is None else source["number"]
    return StoredDocument(given_id, source.get("text", {}), source["facets"])


def search(lang: str, request: Request) -> Body:
    """Each term is named for its field, so that a hit shows how many of them it holds."""
    query = request.queries[lang]
    scored: list[Body] = []
    complete: list[Body] = []
    for field in FIELDS:
        path, wanted = f"terms.{lang}.{field}", wanted_terms(query, field, request.mode)
        clauses = [("prefix" if start else "term", _escaped(term)) for term, start in wanted]
        scored += [{kind: {path: {"value": t, "_name": f"{field} {n}"}}} for n, (kind, t) in enumerate(clauses)]
        if request.mode == "phrase":
            complete.append({"match_phrase": {path: _line(query.tokens(field))}})
        else:
            complete.append({"bool": {"filter": [{kind: {path: term}} for kind, term in clauses]}})
    filters: list[Body] = [{"terms": {"facets": group}} for group in request.facet_groups]
    if request.mode != "any":
        filters.append({"bool": {"should": complete}})
    return {
        "size": request.limit,
        "query": {"bool": {"should": scored, "minimum_should_match": 1, "filter": filters}},
        "sort": ["_score", "key"],
        "docvalue_fields": ["number"],
        "stored_fields": "_none_",
        "track_total_hits": False,
    }


def _line(tokens: list[Token]) -> str:
    return " ".join(",".join(map(_escaped, slot)) or "_" for slot in by_position(tokens))


def _escaped(term: str) -> str:
    return _RESERVED.sub(lambda sign: f"%{ord(sign[0]):X}", term)
