"""For `init --request`: a captured search as the `query` of the target whose fields it searches."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.definition import as_list, nested
from conformance.engines.opensearch.mapping import Fields
from conformance.engines.opensearch.queries import SYNTAX_CLAUSES, text_clauses
from conformance.engines.opensearch.request_forms import as_request, is_whole_request
from conformance.model.errors import ConformanceError, some_of
from conformance.plugin.capture import Capture
from conformance.plugin.draft import Draft, DraftTarget

_PLAIN_LOG = re.compile(r"took(?:_millis)?\[.*?\bsource\[(?=\{)")
_JSON_LOG = re.compile(r'"(?:elasticsearch\.slowlog\.)?source"\s*:\s*(?="\{)')
_IS_A_LOG = re.compile(r'"(elasticsearch\.slowlog\.)?took_millis"')
# These belong to one moment, so the engine would refuse them later.
_OF_ONE_SEARCH = {"pit", "search_after"}
_FUNCTION = "give `query` the function that builds the request, as in `query: app.search:build_query`"


@dataclass
class IndexTarget(DraftTarget):
    """`fields` has each language's definition, under its tag, or the one that they share under None."""

    fields: dict[str | None, Fields] = field(default_factory=dict)

    def fields_in(self, tag: str) -> Fields:
        return self.fields.get(tag) or self.fields[None]


def adopt_request(capture: Capture, targets: Sequence[DraftTarget], draft: Draft) -> bool:
    if (body := _body(capture)) is None:
        return False
    body = {part: own for part, own in body.items() if part not in _OF_ONE_SEARCH}
    if pipeline := dict(capture.parameters).get("search_pipeline"):
        body["search_pipeline"] = pipeline
    try:
        patterns = _patterns(as_request(capture.with_typed_words_marked(body)).body)
    except ValueError as error:
        raise ConformanceError(str(error), capture.location) from None
    target = _searched_target([own for own in targets if isinstance(own, IndexTarget)], patterns, capture)
    if not capture.adopt(body, "query", target, draft, instead=_FUNCTION):
        target.keys.to_confirm["query"] = "app.search:build_query"
        target.keys.comments["query"] = "Your function, which gets the typed text and returns the request's body."
        return True
    request = as_request(target.keys.values["query"]).body
    if any(clause.kind in SYNTAX_CLAUSES for clause in text_clauses(request)):
        draft.warnings.append(
            f"{target.name}: the typed text is read as query syntax. If the application escapes it first, give that "
            "code as `prepare_query`."
        )
    if patterns:
        _fit_languages(target, patterns, request, draft)
    return True


def _body(capture: Capture) -> Json | None:
    if logged := _logged(capture):
        body = capture.json(logged)
    elif capture.path.rstrip("/").endswith("_msearch"):
        lines = [line for line in capture.body.splitlines() if line.strip()]
        if len(lines) != 2:
            raise ConformanceError("keep one search of the _msearch: its header line and its body", capture.location)
        body = capture.json(lines[1])
    elif capture.has_json:
        body = capture.json()
    else:
        return None
    if not isinstance(body, dict) or isinstance(body.get("query"), str):
        return None
    return body if is_whole_request(body) or any(text_clauses(body, holding="")) else None


def _logged(capture: Capture) -> str | None:
    """Returns the body of the slow log's first search for the typed text."""
    lines = capture.text.splitlines()
    starts = [_PLAIN_LOG.search(line) or (_JSON_LOG.search(line) if _IS_A_LOG.search(line) else None) for line in lines]
    bodies = []
    for number, start in enumerate(starts, 1):
        if start:
            try:
                value, _ = json.JSONDecoder().raw_decode(start.string, start.end())
                bodies.append(json.dumps(json.loads(value) if isinstance(value, str) else value, ensure_ascii=False))
            except ValueError:
                if capture.is_typed_in(start.string):
                    where = capture.location._replace(line=number)
                    raise ConformanceError("the log cut this search short; capture it in another way", where) from None
    return next(filter(capture.is_typed_in, bodies), bodies[0] if bodies else None)


def _patterns(request: Json) -> list[str]:
    return list(dict.fromkeys(name for clause in text_clauses(request) for name in clause.patterns(["*"])))


def _searched_target(targets: list[IndexTarget], patterns: list[str], capture: Capture) -> IndexTarget:
    def searched(target: IndexTarget) -> int:
        return sum(any(_searched(fields, [name]) for fields in target.fields.values()) for name in patterns)

    def likelihood(target: IndexTarget) -> tuple[bool, int]:
        return target.name in capture.path.split("/"), searched(target)

    fitting = [target for target in targets if searched(target) or not patterns]
    if not fitting:
        raise ConformanceError(
            f"the request searches {some_of(patterns)}, which no definition maps; give the source of its index",
            capture.location,
        )
    best = max(map(likelihood, fitting))
    likeliest = [target for target in fitting if likelihood(target) == best]
    if len(likeliest) > 1:
        names = some_of([target.name for target in likeliest])
        raise ConformanceError(f"the request fits {names} alike; give the source of its index alone", capture.location)
    return likeliest[0]


def _searched(fields: Fields, patterns: list[str]) -> list[str]:
    for pattern in patterns:
        if "*" not in pattern:
            fields.add_dynamic(pattern, templates_only=True)
    found = (path for pattern in patterns for path in fields.matching(pattern))
    return [path for path in dict.fromkeys(found) if fields.has_terms(path) or fields.is_completion(path)]


def _fit_languages(target: IndexTarget, patterns: list[str], request: Json, draft: Draft) -> None:
    """The request tells the fields, so they are no longer guessed."""
    guessed = {tag: as_list(keys.values.get("field")) for tag, keys in target.languages.items()}
    searched = {tag: _searched(target.fields_in(tag), patterns) for tag in guessed}

    def searches_main_field(tag: str) -> bool:
        base = target.fields_in(tag).base
        return not set(map(base, searched[tag])).isdisjoint(map(base, guessed[tag][:1]))

    served = list(filter(searches_main_field, guessed)) or [tag for tag in guessed if searched[tag]]
    values, unmet = _filters(request)
    for tag in served:
        fields = target.fields_in(tag)
        bases = list(dict.fromkeys(map(fields.base, searched[tag])))
        keys = target.languages[tag]
        keys.to_confirm.clear()
        for key in ("field", "document"):
            keys.values.pop(key, None)
        main = next((path for path in map(fields.base, guessed[tag]) if path in bases), bases[0])
        if values or len(guessed) > 1:
            fixed = {fields.base(path): value for path, value in values.items()}
            keys.values["document"] = nested(fixed | {main: "{text}"})
            keys.comments["document"] = "{text} marks the main input. Other values are there to pass the filters."
    Capture.keep_to_languages(served, "query", target, draft)
    if unmet:
        draft.warnings.append(
            f"{target.name}: the request filters by {some_of(unmet)}; give `document` values that pass."
        )


def _filters(request: Json) -> tuple[Json, list[str]]:
    """Returns a value for each field that must have it, and the kinds of the other clauses that must match."""
    values, unmet = {}, []
    for kind, body in _required([request.get("query"), request.get("post_filter")]):
        named = [(name, own) for name, own in body.items() if name not in {"boost", "_name"}]
        if kind in {"term", "terms", "match", "match_phrase"} and len(named) == 1:
            name, own = named[0]
            value = own.get("value", own.get("query")) if isinstance(own, dict) else next(iter(as_list(own)), None)
            if value is not None:
                values[name] = value
                continue
        if kind != "match_all":
            unmet.append(f"`{kind}`")
    return values, list(dict.fromkeys(unmet))


def _required(clauses: list[Any]) -> Iterator[tuple[str, Json]]:
    for clause in clauses:
        for kind, body in clause.items() if isinstance(clause, dict) else ():
            if not isinstance(body, dict):
                continue
            if kind in {"bool", "constant_score", "function_score", "script_score", "boosting", "nested"}:
                inner = [own for key in ("must", "filter", "query", "positive") for own in as_list(body.get(key))]
                yield from _required(inner)
            elif "{query}" not in json.dumps(body):
                yield kind, body
