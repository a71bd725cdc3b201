"""Character filters, tokenizer and token filters, from `_analyze` with the analyzer that each side really uses."""

from conformance.engines.lucene.built_in import described
from conformance.engines.lucene.chain import Chain
from conformance.engines.lucene.kinds import Effect
from conformance.engines.lucene.token_graph import Token
from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.layout import Place, shown
from conformance.engines.opensearch.sides import query_analyzers
from conformance.engines.opensearch.workspace import Workspace
from conformance.model.explanation import Stage, StagesByField
from conformance.model.trials import Document, Query
from conformance.plugin.http import HttpError

# The engine shows a built-in analyzer as one step. This is the commonest one, as its documentation spells it out.
_STANDARD = {"tokenizer": "standard", "filter": ["lowercase"]}
_TELLING_OPTIONS = (
    "language", "name", "min_gram", "max_gram", "preserve_original", "min", "max", "length", "max_token_count",
)  # fmt: skip
# What a language's analyzer is made of, at the least.
_LANGUAGE_PARTS = ("standard", "lowercase", "stop", "stemmer")


def analysis_stages(workspace: Workspace, place: Place, text: Document | Query) -> StagesByField:
    if isinstance(text, Query):
        analyzers = {path: _query_analyzer(workspace, place, path, text) for path in place.searched}
        return {
            shown(path): _stages(workspace, analyzer, text.text) for path, analyzer in analyzers.items() if analyzer
        }
    return {
        shown(path): [*_length_limit(workspace, path, value), *_stages(workspace, {"field": path}, value)]
        for path, value in _texts_by_searched_field(place, text).items()
    }


def _texts_by_searched_field(place: Place, document: Document) -> dict[str, str]:
    if not document.fields:
        return dict.fromkeys(place.reached, document.text)
    texts = place.texts_by_path(document)
    return {
        path: "\n".join(text for source, text in texts.items() if place.layout.fields.feeds(source, path))
        for path in place.layout.reached(place.searched, list(texts))
    }


def search_tokens(workspace: Workspace, place: Place, query: Query, field: str) -> list[Token]:
    """What the query's analyzer hands to the parser."""
    path = next(path for path in place.searched if shown(path) == field)
    analyzer = _query_analyzer(workspace, place, path, query)
    try:
        reply = workspace.index.request("POST", "_analyze", analyzer | {"text": query.text}) if analyzer else {}
    except HttpError as error:
        if error.status in {400, 500}:
            return []
        raise
    tokens = reply.get("tokens", ())
    return [
        Token(t["token"], t["start_offset"], t["end_offset"], t.get("positionLength", 1), t.get("type", ""))
        for t in tokens
    ]


def _length_limit(workspace: Workspace, path: str, text: str) -> list[Stage]:
    """`_analyze` does not heed `ignore_above`, so it is shown where it leaves the document out."""
    mapping = workspace.layout.definition.mappings
    for name in shown(path).split("."):
        mapping = (mapping.get("properties", {}) | mapping.get("fields", {})).get(name, {})
    limit = str(mapping.get("ignore_above", ""))
    is_over = limit.isdigit() and len(text) > int(limit)
    return [Stage(f"ignore_above {limit}", "")] if is_over else []


def _query_analyzer(workspace: Workspace, place: Place, path: str, query: Query) -> Json | None:
    """`_analyze` with a field always gives the index side. None where the clause does not analyse its text."""
    for searched, name in query_analyzers(workspace, place, query.mode):
        if searched == path:
            return {"analyzer": name} if name else {"field": path}
    return None


def _stages(workspace: Workspace, analyzer: Json, text: str) -> list[Stage]:
    try:
        detail = workspace.index.request("POST", "_analyze", analyzer | {"text": text, "explain": True})["detail"]
    except HttpError as error:
        # More tokens than `index.analyze.max_token_count` are a 500. The observed terms are shown all the same.
        if error.status in {400, 500}:
            return []
        raise
    if whole := detail.get("analyzer"):
        name = analyzer.get("analyzer") or workspace.analyzers.get(analyzer["field"], {}).get("analyzer", whole["name"])
        spelt_out = _stages(workspace, _STANDARD, text) if name in {"standard", "default"} else []
        is_the_same = spelt_out and spelt_out[-1].output == _tokens(whole)
        return spelt_out if is_the_same else [_stage(workspace, "analyzer", name, _tokens(whole))]
    return [
        *(
            _stage(workspace, "char_filter", step["name"], "".join(step["filtered_text"]))
            for step in detail.get("charfilters", ())
        ),
        _stage(workspace, "tokenizer", detail["tokenizer"]["name"], _tokens(detail["tokenizer"])),
        *(_stage(workspace, "filter", step["name"], _tokens(step)) for step in detail.get("tokenfilters", ())),
    ]


def _stage(workspace: Workspace, role: str, name: str, output: str | list[str]) -> Stage:
    defined = workspace.layout.definition.analysis.get(role, {}).get(name, {})
    type_ = str(defined.get("type", name)).lstrip("_")
    options = [f"{key}={str(defined[key]).lower()}" for key in _TELLING_OPTIONS if key in defined]
    if role == "analyzer":
        has_no_list = defined.get("stopwords") in ("_none_", [])
        options += [part for part in _parts_of(type_) if part != "stop" or not has_no_list]
    return Stage(f"{role} {name}", output, " ".join([role, type_, *options]).strip())


def _parts_of(analyzer: str) -> list[str]:
    """Returns the types of a built-in analyzer's steps, the usual ones first."""
    if analyzer == "custom" or not analyzer.isalpha():
        return []
    if not (chain := described(Chain.built_in("standard" if analyzer == "default" else analyzer))):
        return list(_LANGUAGE_PARTS)
    types = [step.type for step in chain]
    casing = [f"{step.language}_lowercase" for step in chain.filters_that(Effect.LOWERCASES) if step.language]
    return list(dict.fromkeys([*(part for part in _LANGUAGE_PARTS if part in types), *types, *casing]))


def _tokens(step: Json) -> list[str]:
    return [token["token"] for token in step.get("tokens") or ()]
