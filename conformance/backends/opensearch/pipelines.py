"""Ingest pipelines. They are simulated, since a real one may send a document on to a live index."""

from collections.abc import Sequence
from urllib.parse import quote

from conformance.backends.opensearch.cluster import Cluster, Json, reason_of
from conformance.backends.opensearch.definition import Definition
from conformance.backends.opensearch.trimming import PIPELINE_SETTINGS
from conformance.model.trials import Refusal

_DOCUMENTS_PER_REQUEST = 500


def pipelines_of(cluster: Cluster, definition: Definition) -> dict[str, bool]:
    """Each pipeline that the definition names, in order, and whether the cluster has it."""
    names = [str(definition.settings.get(key, "_none")) for key in PIPELINE_SETTINGS]
    return {name: bool(cluster.request("GET", _path(name), none_on={404})) for name in names if name != "_none"}


def ingested(cluster: Cluster, pipelines: Sequence[str], sources: Sequence[Json]) -> list[Json | Refusal]:
    """The documents as these pipelines leave them."""
    outcomes: list[Json | Refusal] = list(sources)
    for name in pipelines:
        alive = [(number, source) for number, source in enumerate(outcomes) if isinstance(source, dict)]
        for start in range(0, len(alive), _DOCUMENTS_PER_REQUEST):
            chunk = alive[start : start + _DOCUMENTS_PER_REQUEST]
            reply = cluster.request("POST", f"{_path(name)}/_simulate", {"docs": [{"_source": s} for _, s in chunk]})
            for (number, _), doc in zip(chunk, cluster.whole(reply.get("docs", []), len(chunk)), strict=True):
                if doc and "doc" in doc:
                    outcomes[number] = doc["doc"]["_source"]
                else:
                    fault = f"failed: {reason_of(doc)}" if doc else "dropped the document"
                    outcomes[number] = Refusal("rejected", f"the pipeline {name} {fault}")
    return outcomes


def _path(name: str) -> str:
    return f"/_ingest/pipeline/{quote(name, safe='')}"
