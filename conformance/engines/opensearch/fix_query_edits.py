"""Edits of the clauses that hold the searcher's words in the application's own search body."""

import json
from collections.abc import Callable, Collection
from typing import Any

from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.fix_query import LEFT_ALONE
from conformance.engines.opensearch.queries import MANY_FIELD_CLAUSES, MATCH_CLAUSES, SYNTAX_CLAUSES

QUERY_EDITS = ("analyze-wildcard", "analysed-query", "forgiving-syntax", "no-terms-no-hits", "no-typos", "every-word")
_ANALYSING = {"term": "match_phrase", "prefix": "match_phrase_prefix"}
_OF_BOTH_PARSERS = {"query", "fields", "default_operator", "analyzer", "analyze_wildcard", "lenient", "boost", "_name"}
_OF_BOTH_PARSERS |= {"minimum_should_match", "quote_field_suffix", "auto_generate_synonyms_phrase_query"}


def edited_query(node: Any, names: Collection[str], is_text: Callable[[str], bool]) -> Any:
    if isinstance(node, list):
        return [edited_query(item, names, is_text) for item in node]
    if not isinstance(node, dict) or "{query}" not in json.dumps(node):
        return node
    kind, body = next(iter(node.items()))
    if (
        len(node) > 1
        or not isinstance(body, dict)
        or kind not in {*MANY_FIELD_CLAUSES, *MATCH_CLAUSES, *_ANALYSING, "wildcard"}
    ):
        return {key: own if key in LEFT_ALONE else edited_query(own, names, is_text) for key, own in node.items()}
    if kind in MANY_FIELD_CLAUSES:
        if kind == "query_string" and "forgiving-syntax" in names and ":" not in body["query"]:
            fields = {"fields": [body["default_field"]]} if "default_field" in body else {}
            kind, body = "simple_query_string", {key: body[key] for key in body if key in _OF_BOTH_PARSERS} | fields
        return {kind: _options(kind, body, names)}
    field, own = next(iter(body.items()))
    if kind in MATCH_CLAUSES:
        options = own if isinstance(own, dict) else {"query": own}
        return node if (new := _options(kind, options, names)) == options else {kind: {field: new}}
    if "analysed-query" not in names:
        return node
    options = own if isinstance(own, dict) else {"value": own}
    if kind in _ANALYSING and is_text(field):
        kept = {key: options[key] for key in ("boost", "_name") if key in options}
        return {_ANALYSING[kind]: {field: {"query": options["value"], **kept}}}
    return {kind: {field: options | {"case_insensitive": True}}}


def _options(kind: str, body: Json, names: Collection[str]) -> Json:
    body = dict(body)
    if "analyze-wildcard" in names and kind in SYNTAX_CLAUSES:
        body["analyze_wildcard"] = True
    if "analysed-query" in names:
        body.pop("analyzer", None)
    if "no-terms-no-hits" in names:
        body.pop("zero_terms_query", None)
    if "no-typos" in names:
        body.pop("fuzziness", None)
    if "every-word" in names and "phrase" not in f"{kind} {body.get('type')}":
        operator = "default_operator" if kind in SYNTAX_CLAUSES else "operator"
        if str(body.get(operator)).lower() != "and":
            body.pop("minimum_should_match", None)
            body[operator] = "and"
    return body
