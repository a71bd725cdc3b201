"""Search bodies: the one that is assumed, and what can be read from the application's own."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.definition import as_list
from conformance.engines.opensearch.errors import WrongKeyError
from conformance.engines.opensearch.mapping import Fields, unboosted
from conformance.engines.opensearch.request_forms import SUGGESTER, as_request
from conformance.model.remedy import Trait
from conformance.model.trials import Mode

# The parts of a request that page, order, group or present the hits, or that ask a model.
# Any other is sent, so the engine honours it or refuses it.
UNSENT_PARTS = {
    *("from", "size", "sort", "search_after", "collapse", "slice", "pit", "terminate_after", "timeout"),
    *("_source", "fields", "stored_fields", "docvalue_fields", "script_fields", "highlight", "version", "explain"),
    *("aggs", "aggregations", "suggest", "profile", "stats", "seq_no_primary_term", "indices_boost"),
    *("track_scores", "track_total_hits", "include_named_queries_score", "verbose_pipeline"),
    *("search_pipeline", "ext", "knn", "rank"),
}
# For fields that a script works out at search time: the key in a mapping, and the one in a request.
_COMPUTED_FIELDS = {"runtime": "runtime_mappings", "derived": "derived"}
MATCH_CLAUSES = {"match", "match_phrase", "match_phrase_prefix", "match_bool_prefix"}
SYNTAX_CLAUSES = {"query_string", "simple_query_string"}
MANY_FIELD_CLAUSES = {"multi_match", "combined_fields", *SYNTAX_CLAUSES}
ONE_FIELD_CLAUSES = {*MATCH_CLAUSES, "term", "terms", "prefix", "wildcard", "fuzzy", "regexp", "range", "common"}
ONE_FIELD_CLAUSES |= {"span_term", "intervals", SUGGESTER}
_FIELD_IN_SYNTAX = re.compile(r"(?<![\w.*\\:-])([^\W\d_][\w.*\\-]*):")
_SYNTAX_TOKEN = re.compile(rf'{{query}}|\\.|{_FIELD_IN_SYNTAX.pattern}\s*|[()"\s]')
# With these, whether a document is found depends on the terms or the scores of the others.
_NEEDS_OWN_STATISTICS = re.compile(
    r'"(fuzzy|fuzziness|(match_)?phrase_prefix|rewrite|span_multi|intervals|min_score|cutoff_frequency|common'
    r'|more_like_this)"'
)
# Keys under which clauses stand, in the compound clauses that name no field themselves.
_COMPOUNDS = {
    "bool": ("must", "should", "filter", "must_not"),
    "dis_max": ("queries",),
    "constant_score": ("filter",),
    "boosting": ("positive", "negative"),
    "nested": ("query",),
    "function_score": ("query",),
    "script_score": ("query",),
    "query": ("rescore_query",),
}


class Clause(NamedTuple):
    """A clause that holds the searcher's words. `body` is its parameters, and `field` is None if it takes a list."""

    kind: str
    field: str | None
    body: Any

    def patterns(self, default_fields: Sequence[str]) -> list[str]:
        return list(dict.fromkeys(pattern for pattern, _ in self._targets(default_fields)))

    def paths(self, fields: Fields, default_fields: Sequence[str]) -> list[str]:
        """The mapped fields that the words go to."""
        found = [(path, suffix) for name, suffix in self._targets(default_fields) for path in fields.matching(name)]
        return list(dict.fromkeys(path + suffix if fields.find(path + suffix) else path for path, suffix in found))

    def _targets(self, default_fields: Sequence[str]) -> Iterator[tuple[str, str]]:
        """Each pattern, with the suffix that the engine tries on it for quoted words."""
        if self.field:
            yield self.field, ""
            return
        listed = unboosted(_listed_fields(self.body) or default_fields)
        for named, is_quoted in _uses_in(str(self.body.get("query"))):
            suffix = str(self.body.get("quote_field_suffix", "")) if is_quoted else ""
            yield from ((name, suffix) for name in ([named] if named and self.kind == "query_string" else listed))


def _uses_in(syntax: str) -> Iterator[tuple[str | None, bool]]:
    """For each `{query}`, the field that is named before it or before its brackets, and whether it is in quotes."""
    groups: list[str | None] = [None]
    named, is_quoted = None, False
    for token in _SYNTAX_TOKEN.finditer(syntax):
        if token[0] == "{query}":
            yield named or groups[-1], is_quoted
        elif token[0] == '"':
            is_quoted = not is_quoted
        elif not (is_quoted or token[0].startswith("\\")):
            if token[0] == "(":
                groups.append(named or groups[-1])
            elif token[0] == ")":
                groups = groups[:-1] or [None]
            named = token[1] and token[1].replace("\\", "")


def assumed_query(fields: Fields, searched: Sequence[str], mode: Mode, analyzer: str | None) -> Json:
    """Every word is required in one of the fields, and their scores add up, so that an exact field lifts a hit."""
    if completions := [path for path in unboosted(searched) if fields.is_completion(path)]:
        if len(completions) < len(searched):
            raise WrongKeyError(
                "field", f"`field`: a suggester searches `{completions[0]}`, so give it a target of its own"
            )
        suggesters = {path: {"prefix": "{query}", "completion": {"field": path}} for path in completions}
        return {"suggest": suggesters}
    clauses = []
    for name in searched:
        path, _, boost = name.partition("^")
        kind = {"phrase": "match_phrase", "prefix": "match_bool_prefix"}.get(mode, "match")
        body: Json = {"query": "{query}"}
        body |= {"operator": "and"} if mode in {"all", "prefix"} else {}
        body |= {"analyzer": analyzer} if analyzer else {}
        clause: Json = {kind: {path: body | ({"boost": float(boost)} if boost else {})}}
        if nesting := fields.nesting(fields.concrete(path)):
            clause = {"nested": {"path": nesting[-1], "query": clause}}
        clauses.append(clause)
    return {"query": clauses[0] if len(clauses) == 1 else {"bool": {"should": clauses}}}


def deciding_parts(written: Json, analyzer: str | None) -> Json:
    """The application's request, or its bare clause, less paging, sorting, highlights and the like."""
    request: Json = json.loads(json.dumps(as_request(written).body))
    request = {part: own for part, own in request.items() if part not in UNSENT_PARTS}
    if analyzer:
        _name_analyzer(request, analyzer)
    return request


def completed(request: Json, filters: Sequence[Json], mappings: Json) -> Json:
    """The request with the filters that the cluster adds to it, and the mapping's computed fields that it reads."""
    if filters:
        request = request | {"query": {"bool": {"must": request["query"], "filter": list(filters)}}}
    for key, part in _COMPUTED_FIELDS.items():
        waiting = dict(mappings.get(key) or {})
        while read := sorted(waiting.keys() & names_in(request)):
            request = request | {part: {name: waiting.pop(name) for name in read} | request.get(part, {})}
    return request


def sort_before_score(written: Json) -> list[str] | None:
    """The keys by which a request orders its hits before the best score comes first. None if that never does."""
    keys: list[str] = []
    for entry in as_list(written.get("sort")) or ["_score"]:
        for name, how in entry.items() if isinstance(entry, dict) else [(str(entry), "desc")]:
            if name == "_score":
                return None if str(how.get("order") if isinstance(how, dict) else how).lower() == "asc" else keys
            keys.append(name)
    return None


def text_clauses(node: Any, holding: str = "{query}") -> Iterator[Clause]:
    """The clauses that look for `{query}`: neither filters on other values, nor exclusions.

    With an empty `holding`, the filters are among them.
    """
    if isinstance(node, list):
        for item in node:
            yield from text_clauses(item, holding)
    for kind, body in node.items() if isinstance(node, dict) else ():
        if kind in {"must_not", "negative"} or holding not in json.dumps(body):
            continue
        if kind in MANY_FIELD_CLAUSES and isinstance(body, dict):
            yield Clause(kind, None, body)
        elif kind in ONE_FIELD_CLAUSES and isinstance(body, dict):
            yield from (Clause(kind, name, own) for name, own in body.items() if holding in json.dumps(own))
        else:
            yield from text_clauses(body, holding)


def traits_of(request: Json) -> Trait:
    """Says what a request does with the searcher's words."""
    traits = Trait.NONE
    for clause in text_clauses(request):
        if clause.kind == SUGGESTER:
            traits |= Trait.MATCHES_FROM_START
        if clause.kind == "fuzzy" or any(_allows_typos(key, value) for key, value in _entries(clause.body)):
            traits |= Trait.FUZZY
        if clause.kind in SYNTAX_CLAUSES:
            syntax = str(clause.body.get("query"))
            if "{query}~" in syntax:
                traits |= Trait.FUZZY
            if "{query}*" in syntax and str(clause.body.get("analyze_wildcard")).lower() != "true":
                traits |= Trait.UNANALYSED_WILDCARD
    return traits


def _allows_typos(key: str, value: Any) -> bool:
    return key in {"fuzzy", "fuzziness"} and str(value).lower() not in {"0", "false"}


def names_in(request: Json) -> set[str]:
    """Every word that may name a field or an analyzer, in a script too."""
    strings = {text for pair in _entries(request) for text in pair if isinstance(text, str)}
    words = {word for text in strings for word in re.findall(r"[\w@][\w.@/-]*", text.replace("\\", ""))}
    return strings | words | {word.split(".")[1] for word in words if word.startswith("doc.")}


def fields_in(request: Json, fields: Fields, written: Sequence[str]) -> list[str]:
    """The fields that any part of a request reads. Of an object or a pattern, only those that the document fills."""
    names = names_in(request)
    patterns = [f"{name}.*" for name in names & fields.objects.keys()]
    suffixes = set()
    for key, value in _entries(request):
        if key in {"field", "fields", "default_field"} and isinstance(value, str):
            patterns += unboosted([value])
        elif key == "query" and isinstance(value, str):
            patterns += [name.replace("\\", "") for name in _FIELD_IN_SYNTAX.findall(value)]
        elif key == "quote_field_suffix":
            suffixes.add(str(value))
    matching = {path for pattern in patterns for path in fields.matching(pattern)}
    filled = [
        path
        for path in matching
        if path in written or (fields.has_terms(path) and any(fields.feeds(source, path) for source in written))
    ]
    return [path + suffix for path in (*names, *filled) for suffix in ("", *suffixes) if fields.find(path + suffix)]


def _entries(node: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Each value at any depth, with the key that it or its list stands under."""
    yield key, node
    if isinstance(node, dict):
        for name, child in node.items():
            yield from _entries(child, name)
    elif isinstance(node, list | tuple):
        for child in node:
            yield from _entries(child, key)


def depends_on_other_documents(request: Json, text: str) -> bool:
    written = json.dumps(request)
    return bool(_NEEDS_OWN_STATISTICS.search(written)) or ('query_string"' in written and "~" in written + text)


class UnknownClauseError(Exception):
    """The request may search a field in a way that `behind` does not know."""


def behind(prefix: str, request: Json, default_fields: Sequence[str]) -> Json:
    """The same request on copies of the fields, whose paths start with `prefix`.

    What uses no statistics, such as a script or a distance, stays on the original fields.
    """

    def moved(clause: Any, is_nested: bool = False) -> Any:
        if isinstance(clause, list):
            return [moved(item, is_nested) for item in clause]
        kind, body = next(iter(clause.items())) if isinstance(clause, dict) and len(clause) == 1 else ("", None)
        if not isinstance(body, dict):
            raise UnknownClauseError
        if kind in _COMPOUNDS and not (is_nested and kind in {"function_score", "script_score"}):
            inner = {key: moved(body[key], is_nested or kind == "nested") for key in _COMPOUNDS[kind] if key in body}
            if "functions" in body:
                inner["functions"] = [
                    f | {"filter": moved(f["filter"])} if "filter" in f else f for f in body["functions"]
                ]
            return {kind: body | inner | ({"path": f"{prefix}{body['path']}"} if "path" in body else {})}
        if kind in ONE_FIELD_CLAUSES - {"intervals"}:
            is_field = {key: not key.startswith("_") and (key != "boost" or len(body) == 1) for key in body}
            return {kind: {prefix + key if is_field[key] else key: own for key, own in body.items()}}
        if kind in MANY_FIELD_CLAUSES:
            names = _listed_fields(body) or default_fields
            rest = {key: value for key, value in body.items() if key != "default_field"}
            if kind == "query_string":
                rest["query"] = _FIELD_IN_SYNTAX.sub(lambda name: prefix + name[0], str(body.get("query")))
            lenient = {"lenient": True} if "*" in names else {}
            return {kind: lenient | rest | {"fields": [prefix + name for name in names]}}
        if is_nested or "{query}" in json.dumps(body):
            raise UnknownClauseError
        return clause

    if request.keys() - {"query", "post_filter", "rescore", "min_score"}:
        raise UnknownClauseError
    parts: Json = {part: moved(request[part]) for part in ("query", "post_filter") if part in request}
    if "rescore" in request:
        parts["rescore"] = [one | moved({"query": one.get("query")}) for one in as_list(request["rescore"])]
    return request | parts


def _listed_fields(body: Json) -> list[str]:
    return [str(name) for name in as_list(body.get("fields") or body.get("default_field"))]


def _name_analyzer(node: Any, analyzer: str) -> None:
    for kind, body in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        if "{query}" not in json.dumps(body):
            continue
        if kind in MANY_FIELD_CLAUSES and isinstance(body, dict):
            body.setdefault("analyzer", analyzer)
        elif kind in MATCH_CLAUSES and isinstance(body, dict):
            for name, own in body.items():
                body[name] = {"analyzer": analyzer} | (own if isinstance(own, dict) else {"query": own})
        else:
            _name_analyzer(body, analyzer)
