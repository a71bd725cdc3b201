"""Ingest pipelines. They are simulated, since a real one may send a document on to a live index."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote

from conformance.engines.opensearch.cluster import Cluster, Json, reason_of
from conformance.engines.opensearch.definition import Definition
from conformance.engines.opensearch.inference import keyword_processors
from conformance.engines.opensearch.trimming import PIPELINE_SETTINGS
from conformance.model.trials import Refusal

_DOCUMENTS_PER_REQUEST = 500


class Pipeline(NamedTuple):
    """Where the stored one asks a model, `without_models` is the one that runs in its place."""

    name: str
    without_models: Json | None


def pipelines_of(cluster: Cluster, definition: Definition) -> dict[str, Pipeline | None]:
    """Each pipeline that the definition names, in order. None where the cluster lacks it."""
    names = [str(definition.settings.get(key, "_none")) for key in PIPELINE_SETTINGS]
    return {name: _pipeline(cluster, name) for name in names if name != "_none"}


def _pipeline(cluster: Cluster, name: str) -> Pipeline | None:
    def called(template: str) -> list[list[Json]]:
        found = cluster.request("GET", _path(re.sub(r"{{.*?}}+", "*", template)), none_on={404}) or {}
        return [[*body.get("processors", []), *_handlers(body)] for body in found.values()]

    if not (stored := (cluster.request("GET", _path(name), none_on={404}) or {}).get(name)):
        return None
    whole = {key: stored[key] for key in ("processors", "on_failure") if stored.get(key)}
    rest = {key: kept for key, processors in whole.items() if (kept := keyword_processors(processors, called))}
    return Pipeline(name, None if rest == whole else {"processors": []} | rest)


def _handlers(pipeline: Json) -> list[Json]:
    """A pipeline's own `on_failure`, on a step that does nothing, so that a model in it is seen too."""
    handlers = pipeline.get("on_failure")
    return [{"drop": {"if": "false", "on_failure": handlers}}] if handlers else []


def ingested(cluster: Cluster, pipelines: Sequence[Pipeline], sources: Sequence[Json]) -> list[Json | Refusal]:
    """The documents as these pipelines leave them."""
    outcomes: list[Json | Refusal] = list(sources)
    for name, without_models in pipelines:
        path, own = ("/_ingest/pipeline", {"pipeline": without_models}) if without_models else (_path(name), {})
        alive = [(number, source) for number, source in enumerate(outcomes) if isinstance(source, dict)]
        for start in range(0, len(alive), _DOCUMENTS_PER_REQUEST):
            chunk = alive[start : start + _DOCUMENTS_PER_REQUEST]
            reply = cluster.request("POST", f"{path}/_simulate", own | {"docs": [{"_source": s} for _, s in chunk]})
            for (number, _), doc in zip(chunk, cluster.whole(reply.get("docs", []), len(chunk)), strict=True):
                if doc and "doc" in doc:
                    outcomes[number] = doc["doc"]["_source"]
                else:
                    fault = f"failed: {reason_of(doc)}" if doc else "dropped the document"
                    outcomes[number] = Refusal("rejected", f"the pipeline {name} {fault}")
    return outcomes


def _path(name: str) -> str:
    return f"/_ingest/pipeline/{quote(name, safe='')}"
