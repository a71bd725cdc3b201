"""Character filters, tokenizer and token filters, from `_analyze` with the analyzer that each side really uses."""

from conformance.backend.http import HttpError
from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.layout import Place, shown
from conformance.engines.opensearch.queries import MANY_FIELD_CLAUSES, MATCH_CLAUSES, text_clauses
from conformance.engines.opensearch.workspace import Workspace
from conformance.model.explanation import Stage, StagesByField
from conformance.model.trials import Document, Query

# The engine shows a built-in analyzer as one step. This is the commonest one, as its documentation spells it out.
_STANDARD = {"tokenizer": "standard", "filter": ["lowercase"]}


def analysis_stages(workspace: Workspace, place: Place, text: Document | Query) -> StagesByField:
    if isinstance(text, Document):
        chosen: dict[str, Json | None] = {path: {"field": path} for path in place.reached}
    else:
        chosen = {path: _query_analyzer(workspace, place, path, text) for path in place.searched}
    return {shown(path): _stages(workspace, analyzer, text.text) for path, analyzer in chosen.items() if analyzer}


def _query_analyzer(workspace: Workspace, place: Place, path: str, query: Query) -> Json | None:
    """`_analyze` with a field always gives the index side. None where the clause does not analyse its text."""
    own, fields = workspace.analyzers.get(path, {}), workspace.layout.fields
    for clause in text_clauses(place.requests[query.mode].template):
        is_searched = path in map(fields.concrete, clause.paths(fields, workspace.layout.default_fields))
        if is_searched and clause.kind in MATCH_CLAUSES | MANY_FIELD_CLAUSES:
            body = clause.body if isinstance(clause.body, dict) else {}
            is_phrase = "phrase" in clause.kind or "phrase" in str(body.get("type"))
            quoted = own.get("search_quote_analyzer") if is_phrase else None
            name = body.get("analyzer") or quoted or own.get("search_analyzer")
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
        return spelt_out if is_the_same else [Stage(f"analyzer {name}", _tokens(whole))]
    return [
        *(
            Stage(f"char_filter {step['name']}", "".join(step["filtered_text"]))
            for step in detail.get("charfilters", ())
        ),
        Stage(f"tokenizer {detail['tokenizer']['name']}", _tokens(detail["tokenizer"])),
        *(Stage(f"filter {step['name']}", _tokens(step)) for step in detail.get("tokenfilters", ())),
    ]


def _tokens(step: Json) -> list[str]:
    return [token["token"] for token in step.get("tokens") or ()]
