"""The filters that the cluster adds to a search: those of a search pipeline, and of a filtered alias."""

import json
import re
from typing import NamedTuple
from urllib.parse import quote

from conformance.engines.opensearch.cluster import Cluster, Json
from conformance.engines.opensearch.definition import Definition
from conformance.engines.opensearch.settings import OpenSearchSettings
from conformance.model.errors import ConformanceError

# These ask for more hits, or serve the clauses that ask a model.
_KEEP_THE_HITS = {"oversample", "neural_query_enricher", "neural_sparse_two_phase_processor"}
# All else that a script can set is paging and presentation.
_DROPS_HITS = re.compile(r"min_score|terminate_after")


class Filters(NamedTuple):
    clauses: list[Json]
    notes: list[str]


def search_filters(cluster: Cluster, definition: Definition, settings: OpenSearchSettings) -> Filters:
    filters = _of_pipeline(cluster, definition, settings)
    if clause := (definition.aliases.get(settings.index or "") or {}).get("filter"):
        if settings.document:
            filters.clauses.append(clause)
        else:
            filters.notes.append(f"The document was assumed to pass the filter of {settings.index}. Give `document`.")
    return filters


def _of_pipeline(cluster: Cluster, definition: Definition, settings: OpenSearchSettings) -> Filters:
    """The pipeline itself is never run, since it may ask a model."""
    asked = settings.query.template.get("search_pipeline") if settings.query else None
    pipeline = asked or definition.settings.get("search", {}).get("default_pipeline", "_none")
    name = "in `query`" if isinstance(pipeline, dict) else str(pipeline)
    if pipeline == "_none":
        return Filters([], [])
    if not isinstance(pipeline, dict):
        found = cluster.request("GET", f"/_search/pipeline/{quote(name, safe='')}", none_on={404}) or {}
        if name not in found and settings.index:
            raise ConformanceError(f"{cluster.url} lacks the search pipeline {name}, so each search fails")
        if name not in found:
            return Filters([], [f"The search pipeline {name} is not on this cluster, so searches run without it."])
        pipeline = found[name]
    clauses = []
    for kind, body in (pair for processor in pipeline.get("request_processors") or () for pair in processor.items()):
        if kind == "filter_query":
            clauses.append(body.get("query"))
        elif kind not in _KEEP_THE_HITS and (kind != "script" or _DROPS_HITS.search(json.dumps(body))):
            raise ConformanceError(
                f"the search pipeline {name} changes the search by `{kind}`, which cannot be tested; "
                "give the search that it makes as `query`, with `search_pipeline: _none`"
            )
    return Filters(clauses, [f"Of the search pipeline {name}, only the `filter_query` processors apply."])
