"""What reports say was assumed, was in effect and was left out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from conformance.config.targets import Target
from conformance.engines.opensearch.definition import COMPONENT_KINDS, as_list, flattened
from conformance.engines.opensearch.inputs import input_paths
from conformance.engines.opensearch.layout import Place, shown
from conformance.engines.opensearch.queries import UNSENT_PARTS, text_clauses
from conformance.engines.opensearch.request_forms import as_request
from conformance.engines.opensearch.workspace import Workspace
from conformance.model.errors import some_of


def notes_on(workspace: Workspace, places: Sequence[Place], target: Target) -> Iterator[str]:
    if any(place.suggests for place in places):
        yield "A completion suggester matches an input from its start, and shows no terms: `parity` is unsupported."
    if any(not (place.settings.query or place.suggests) for place in places):
        yield "The query was assumed: `match` with `operator: and`. Give `query` to test the application's own."
    for place in places:
        if place.settings.query and (code := place.settings.query.code):
            yield f"{code.name} builds each request. The inputs are the fields that it searches for one plain word."
        if place.settings.query and not (place.settings.document or place.settings.field or target.since_edition_3):
            yield "The document was assumed: the text is written to the searched fields, less other languages' own."
        request = as_request(place.settings.query.template if place.settings.query else {})
        tested = {"search_pipeline"}
        if target.since_edition_3 and place.highlight:
            tested.add("highlight")
            yield "A highlight is judged by what it marks. Its tags and HTML escaping (`encoder`) are not tested."
        if unused := sorted({*request.left_out, *request.body.keys() & UNSENT_PARTS - tested}):
            yield f"Left out of the query, so that hits come by score: {', '.join(unused)}."
    if places:
        yield from _analyzers_in_effect(workspace, places, target)
        if lists := list(_lists_on_the_cluster(workspace, places)):
            yield (
                f"Only the cluster has the rules of {some_of(lists)}. They are in effect, but get no cases of their "
                "own: write cases for them, or put a copy of each file beside `definition`."
            )
        if dropped := list(_dropped(workspace, places)):
            yield f"Not copied to the scratch index: {'; '.join(dropped)}."
    if copied := workspace.layout.made_by_copies:
        yield f"Filled by `copy_to` and not mapped, so tested as dynamic mapping makes it of a text: {some_of(copied)}."
    if assumed := [path.name for path in workspace.layout.definition.assumed_components]:
        yield f"`composed_of` was assumed to mean {some_of(assumed)}. Name each file as its component template."
    if workspace.pipelines:
        yield f"Documents pass through the ingest pipeline {' and '.join(p.name for p in workspace.pipelines)}."
    if models := list(dict.fromkeys(_models(workspace, places))):
        yield f"No case is sent to a model, so the keyword search alone is tested. Left out: {'; '.join(models)}."


def _lists_on_the_cluster(workspace: Workspace, places: Sequence[Place]) -> Iterator[str]:
    for key, value in flattened(workspace.layout.trimmed(places).analysis):
        if key.endswith((".synonyms_path", ".synonyms_set", ".mappings_path", ".rules_path")):
            yield from map(str, as_list(value))


def _models(workspace: Workspace, places: Sequence[Place]) -> Iterator[str]:
    if embedded := workspace.layout.fields.embedded:
        yield f"the embeddings of semantic and semantic_text fields ({some_of(embedded)})"
    yield from (f"the query's `{kind}` clause" for place in places for kind in place.model_clauses)
    yield from (f"the inference in the pipeline {one.name}" for one in workspace.pipelines if one.asks_a_model)


def _analyzers_in_effect(workspace: Workspace, places: Sequence[Place], target: Target) -> Iterator[str]:
    built_in = {} if "default" in workspace.layout.definition.analysis.get("analyzer", {}) else {"default": "standard"}
    analyzers = {
        path: {side: built_in.get(name, name) for side, name in own.items()}
        for path, own in workspace.analyzers.items()
    }
    paths: dict[str, dict[str, None]] = defaultdict(dict)
    for place in places:
        clauses = [clause for clause in text_clauses(place.requests["all"].template) if isinstance(clause.body, dict)]
        named = sorted({str(clause.body["analyzer"]) for clause in clauses if "analyzer" in clause.body})
        inputs = input_paths(place, target) if target.since_edition_3 else []
        for path in dict.fromkeys([*place.reached, *place.layout.reached(place.searched, inputs)]):
            if index := analyzers.get(path, {}).get("analyzer"):
                name = path if shown(path) == path else f"{shown(path)} in {place.tag}"
                search = " or ".join(named) or analyzers[path].get("search_analyzer", index)
                paths[index if index == search else f"{index} to index and {search} to search"][name] = None
    if paths:
        listed = "; ".join(f"{pair} ({some_of(list(names))})" for pair, names in paths.items())
        yield f"Analyzers in effect: {listed}."


def _dropped(workspace: Workspace, places: Sequence[Place]) -> Iterator[str]:
    layout = workspace.layout
    whole, kept = layout.definition, layout.trimmed(places, workspace.unsearched)
    if whole.aliases:
        yield f"aliases ({some_of(list(whole.aliases))})"
    if any("lifecycle" in key or "state_management" in str(own) for key, own in whole.settings.items()):
        yield "the lifecycle policy"
    if unavailable := sorted(workspace.unavailable):
        yield f"fields that the text reaches, as this cluster cannot make them all ({some_of(unavailable)})"
    if fields := layout.fields.leaves.keys() - workspace.unsearched - {p for place in places for p in place.kept}:
        yield f"fields that are not searched ({len(fields)})"
    unused = [
        name for k in COMPONENT_KINDS for name in whole.analysis.get(k, {}) if name not in kept.analysis.get(k, {})
    ]
    if unused:
        yield f"analysis that the searched fields do not reach ({some_of(unused)})"
