"""What would send a case to a model, which may be a paid service. It is left out, so the keyword search is tested."""

import json
import re
from collections.abc import Callable
from typing import Any

from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.definition import as_list
from conformance.engines.opensearch.errors import WrongKeyError
from conformance.engines.opensearch.mapping import Fields
from conformance.engines.opensearch.queries import MANY_FIELD_CLAUSES, ONE_FIELD_CLAUSES, text_clauses
from conformance.model.errors import ConformanceError

_CLAUSES = {
    *("semantic", "knn", "sparse_vector", "text_expansion", "weighted_tokens"),
    *("neural", "neural_sparse", "neural_knn", "agentic"),
}
_PROCESSORS = {"inference", "ml_inference", "text_embedding", "text_image_embedding", "sparse_encoding"}
# Elasticsearch runs this one itself, and its answer often picks the field that a text goes to.
_LANGUAGE_MODEL = "lang_ident_model_1"


def keyword_request(request: Json, fields: Fields) -> tuple[Json, list[str]]:
    """As `without_models`, for a template, which must have a keyword search left."""
    kept, left_out = without_models(request, fields)
    if left_out and not any(text_clauses(kept["query"])):
        raise WrongKeyError(
            "query",
            f"`query` searches only by a model (`{left_out[0]}`), and no case is sent to one; give its keyword search",
        )
    return kept, left_out


def without_models(request: Json, fields: Fields) -> tuple[Json, list[str]]:
    """The request in which each clause that asks a model finds nothing, and the kinds of those clauses."""
    left_out: list[str] = []

    def pruned(node: Any) -> Any:
        if isinstance(node, list):
            return [pruned(item) for item in node]
        if not isinstance(node, dict):
            return node
        kind, body = next(iter(node.items())) if len(node) == 1 else ("", None)
        if not isinstance(body, dict) or kind in {*MANY_FIELD_CLAUSES, "params"}:
            return node if kind and not isinstance(body, list) else {key: pruned(own) for key, own in node.items()}
        if kind in _CLAUSES or (kind in ONE_FIELD_CLAUSES and any(map(fields.is_model_only, body))):
            left_out.append(kind)
            return {"match_none": {}}
        if kind == "hybrid":  # It finds what any of its queries finds, and is allowed only at the top of a search.
            either = {"should": body.get("queries", []), "minimum_should_match": 1}
            return pruned({"bool": either | {"filter": as_list(body.get("filter"))}})
        return node if kind in ONE_FIELD_CLAUSES else {kind: pruned(body)}

    kept = request | {part: pruned(request[part]) for part in ("query", "post_filter", "rescore") if part in request}
    return kept, left_out


def may_ask_a_model(part: Any) -> bool:
    """Of a part of a request that is not taken apart, such as its aggregations or highlights."""
    return not {*_CLAUSES, *_PROCESSORS, "model_id"}.isdisjoint(re.findall(r'"(\w+)"', json.dumps(part)))


def fuses_keyword_searches(node: Any, fields: Fields) -> bool:
    """Then their ranks or normalised scores give the order, which the sum of their scores does not show."""
    if isinstance(node, dict) and isinstance(hybrid := node.get("hybrid"), dict):
        branches = [list(text_clauses(query)) for query in as_list(hybrid.get("queries"))]
        if sum(any(not fields.is_model_only(clause.field or "") for clause in own) for own in branches) > 1:
            return True
    inner = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return any(fuses_keyword_searches(child, fields) for child in inner)


def keyword_processors(processors: list[Json], called: Callable[[str], list[list[Json]]]) -> list[Json]:
    """The ingest processors less those that ask a model. `called` gives the pipelines that a name may stand for."""
    kept = []
    for kind, body in (pair for processor in processors for pair in processor.items()):
        if kind in _PROCESSORS and body.get("model_id") != _LANGUAGE_MODEL:
            continue
        own = {key: value for key, value in body.items() if key != "on_failure"}
        if handlers := keyword_processors(body.get("on_failure", []), called):
            own["on_failure"] = handlers
        if kind == "foreach":
            if not (inner := keyword_processors([body["processor"]], called)):
                continue
            own["processor"] = inner[0]
        if kind == "pipeline":
            kept += _in_place_of(own, called)
        else:
            kept.append({kind: own})
    return kept


def _in_place_of(call: Json, called: Callable[[str], list[list[Json]]]) -> list[Json]:
    """A call of a pipeline that asks a model becomes that pipeline's other processors."""
    name = str(call.get("name"))
    wholes = called(name)
    rests = [keyword_processors(whole, lambda inner: [] if inner == name else called(inner)) for whole in wholes]
    if rests == wholes:
        return [{"pipeline": call}]
    if "{{" in name or (rests[0] and call.keys() & {"if", "on_failure", "ignore_failure"}):
        raise ConformanceError(
            f"the ingest pipeline {name} asks a model, and is called in such a way that this cannot be left out; "
            "use a copy of the definition whose pipeline asks none"
        )
    return rests[0]
