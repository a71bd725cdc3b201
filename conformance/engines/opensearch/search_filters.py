"""The filters that the cluster adds to a search: those of a search pipeline, and of a filtered alias."""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote

from conformance.engines.opensearch.cluster import Cluster, Json
from conformance.engines.opensearch.definition import Definition, named_by
from conformance.engines.opensearch.pipelines import SEARCH_STEPS, missing_pipeline, read_pipeline
from conformance.engines.opensearch.request_lines import search_line
from conformance.engines.opensearch.scratch import ClusterIndex
from conformance.engines.opensearch.settings import OpenSearchSettings
from conformance.model.errors import ConformanceError, some_of
from conformance.plugin.waivers import how_to_waive, is_waived

# These ask for more hits, or serve the clauses that ask a model.
_KEEP_THE_HITS = {"oversample", "neural_query_enricher", "neural_sparse_two_phase_processor"}
# All else that a script can set is paging and presentation.
_DROPS_HITS = re.compile(r"min_score|terminate_after")
_REORDERING = {"rerank", "personalize_ranking", "kendra_ranking"}
_OF_A_KNOWN_PLUGIN = {
    *(_KEEP_THE_HITS - {"oversample"}),
    *_REORDERING,
    *("normalization-processor", "score-ranker-processor", "hybrid_score_explanation", "semantic-highlighter"),
    *("ml_inference", "retrieval_augmented_generation", "agentic_context"),
}
_UNKNOWN_PROCESSOR = "conformance_runs_nothing"


class Filters(NamedTuple):
    """`why_unranked` is set where the pipeline puts the hits in another order.

    `unjudged` is the pipeline if it is in a file or a request, so that no engine has accepted it yet.
    """

    clauses: list[Json]
    notes: list[str]
    why_unranked: str | None = None
    unjudged: Json | None = None


def search_filters(cluster: Cluster, definition: Definition, settings: OpenSearchSettings, tag: str) -> Filters:
    filters = _of_pipeline(cluster, definition, settings)
    if either := [definition.aliases[alias]["filter"] for alias in filtered_aliases(definition, settings, tag)]:
        filters.clauses.append(either[0] if len(either) == 1 else {"bool": {"should": either}})
    filtered = [name for name, alias in definition.aliases.items() if alias.get("filter")]
    if filtered and settings.definition and not named_by(_searched(definition, settings, tag), definition.aliases):
        filters.notes.append(f"The search was assumed not to use a filtered alias ({some_of(filtered)}). Give `alias`.")
    return filters


def require_sound_processors(index: ClusterIndex, pipeline: Json, waivers: Mapping[str, str]) -> None:
    """The engine builds the processors in order, so an unknown one at the end stops it before any of them runs."""

    def is_judged(kind: str) -> bool:
        return kind not in _OF_A_KNOWN_PLUGIN and not is_waived(kind, waivers)

    judged = {key: [step for step in pipeline.get(key) or () if all(map(is_judged, step))] for key in SEARCH_STEPS}
    if not any(judged.values()):
        return
    judged[SEARCH_STEPS[-1]].append({_UNKNOWN_PROCESSOR: {}})
    if (refusal := index.refusal_of_search({"search_pipeline": judged})) and _UNKNOWN_PROCESSOR not in refusal:
        unknown = re.findall(r"Invalid processor type (\S+)", refusal)
        advice = f"; correct the name, install its plugin, or {how_to_waive(unknown)}" if unknown else ""
        raise ConformanceError(f"the engine refuses the search pipeline: {refusal}{advice}")


def filtered_aliases(definition: Definition, settings: OpenSearchSettings, tag: str) -> list[str]:
    """Returns the aliases that the application searches, if each has a filter that is not waived."""
    aliases = definition.filtering_aliases(_searched(definition, settings, tag))
    return [] if any(is_waived(alias, settings.waive) for alias in aliases) else aliases


def _searched(definition: Definition, settings: OpenSearchSettings, tag: str) -> str:
    """Returns the target of the application's search, from the keys and from the request line of `query`."""
    name = (settings.alias or settings.index or "").strip()
    if settings.alias and name not in definition.aliases:
        known = f"its aliases are: {some_of(list(definition.aliases))}" if definition.aliases else "it has none"
        raise ConformanceError(f"`alias`: the definition has no alias `{name}`; {known}")
    in_line = re.sub(r"{(lang|locale)}", tag, search_line(settings.query).target)
    if in_line in {"", name}:
        return name
    is_known = named_by(in_line, [*definition.aliases, *definition.live_names])
    filters, other_filters = definition.filtering_aliases(name), definition.filtering_aliases(in_line)
    if (settings.index and not is_known) or (is_known and filters and filters != other_filters):
        raise ConformanceError(
            f"the request line of `query` searches `{in_line}`, and `{'index' if settings.index else 'alias'}` names "
            f"`{name}`; make them agree, or remove the line"
        )
    return in_line if is_known else name


def _of_pipeline(cluster: Cluster, definition: Definition, settings: OpenSearchSettings) -> Filters:
    """The pipeline itself is never run, since it may ask a model."""
    asked = search_line(settings.query).pipeline or (settings.query and settings.query.template.get("search_pipeline"))
    pipeline = asked or definition.settings.get("search", {}).get("default_pipeline", "_none")
    name = "in `query`" if isinstance(pipeline, dict) else str(pipeline)
    is_stored = not (isinstance(pipeline, dict) or name in settings.pipelines)
    if not isinstance(pipeline, dict):
        if name == "_none" or is_waived(name, settings.waive):
            return Filters([], [])
        pipeline = _named_pipeline(cluster, name, settings)
    clauses = []
    for kind, body in (pair for processor in pipeline.get("request_processors") or () for pair in processor.items()):
        if kind == "filter_query":
            clauses.append(body.get("query"))
        elif kind not in _KEEP_THE_HITS and (kind != "script" or _DROPS_HITS.search(json.dumps(body))):
            raise ConformanceError(
                f"the search pipeline {name} changes the search by `{kind}`, which cannot be tested; "
                "give the search that it makes as `query`, with `search_pipeline: _none`"
            )
    reordering = [kind for step in pipeline.get("response_processors") or () for kind in step if kind in _REORDERING]
    why_unranked = f"the search pipeline {name} orders the hits by `{reordering[0]}`" if reordering else None
    notes = [f"Of the search pipeline {name}, only the `filter_query` processors apply."]
    return Filters(clauses, notes, why_unranked, None if is_stored else pipeline)


def _named_pipeline(cluster: Cluster, name: str, settings: OpenSearchSettings) -> Json:
    if name in settings.pipelines:
        return read_pipeline(name, settings.pipelines[name], SEARCH_STEPS)
    # Elasticsearch has no such API, and answers 400 or 405.
    found = cluster.request("GET", f"/_search/pipeline/{quote(name, safe='')}", none_on={400, 404, 405}) or {}
    if name not in found:
        raise missing_pipeline(cluster, "search", name, settings)
    pipeline: Json = found[name]
    return pipeline
