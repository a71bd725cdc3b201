"""The application's whole write and search, tried once on all of its fields. The cases run on a part of each."""

from collections.abc import Iterator, Sequence
from urllib.parse import parse_qsl

from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.definition import Definition, flattened, nested
from conformance.engines.opensearch.inference import may_ask_a_model
from conformance.engines.opensearch.layout import Place, shown
from conformance.engines.opensearch.mapping import Fields
from conformance.engines.opensearch.pipelines import Pipeline, ingested
from conformance.engines.opensearch.queries import names_in
from conformance.engines.opensearch.scratch import ClusterIndex
from conformance.engines.opensearch.settings import OpenSearchSettings
from conformance.engines.opensearch.trimming import kept_limits
from conformance.model.errors import ConformanceError, Location, RefusedDefinitionError
from conformance.model.plain_words import PLAIN_WORD
from conformance.model.trials import Refusal
from conformance.plugin.paging import Paging
from conformance.plugin.waivers import how_to_waive, is_waived

# The parts that the cases do without, and that name no other index, point in time or page.
_TRIED_PARTS = (
    *("sort", "collapse", "aggs", "aggregations", "highlight", "suggest"),
    *("_source", "fields", "stored_fields", "docvalue_fields", "script_fields"),
)
# What decides how a document's fields are read. The rest may want a routing value or a timestamp.
_READING_FIELDS = {
    *("properties", "dynamic", "dynamic_templates", "runtime", "derived", "subobjects"),
    *("date_detection", "numeric_detection", "dynamic_date_formats"),
}
_PAGING = Paging(starts={"from": 0}, sizes=("size",))
_NEEDED_BY_FIELDS = ("analysis", "similarity", "knn")
_WRITE_BLOCKS = ("write", "read_only", "read_only_allow_delete")


def require_no_blocks(definition: Definition, settings: OpenSearchSettings) -> None:
    """An index that exists may have been filled before its writes were blocked."""
    blocks = dict(flattened(definition.settings))
    for kind in ("read", *(() if definition.is_of_an_existing_index or settings.index else _WRITE_BLOCKS)):
        if str(blocks.get(key := f"blocks.{kind}")).lower() == "true" and not is_waived(key, settings.waive):
            raise ConformanceError(
                f"with `index.{key}`, the index refuses each {'search' if kind == 'read' else 'write'}; "
                f"remove the setting, or {how_to_waive([key])}",
                definition.location,
            )


def require_best_hit(place: Place, location: Location | None) -> None:
    """A suggester and `top_hits` return their documents beside the page."""
    query = place.settings.query
    if query and not place.suggests and "top_hits" not in names_in(query.template):
        in_line = dict(parse_qsl(query.address.partition("?")[2]))
        _PAGING.require_best_hit(query.template | in_line, location, place.settings.waive)


def needs_rehearsal(place: Place, pipelines: Sequence[Pipeline]) -> bool:
    """Whether the write or the search has more to it than the cases see."""
    if not place.layout.definition.mappings or any(shown(path) != path for path in place.searched):
        return False
    return bool(pipelines or _tried_parts(place) or (place.settings.document and place.written.keys() - place.kept))


def rehearse(index: ClusterIndex, accepted: Json, places: Sequence[Place], pipelines: Sequence[Pipeline]) -> bool:
    """Makes `index` of the body of `PUT /index` that the engine `accepted`. Returns whether it could."""
    whole = Definition(nested(accepted["settings"]), accepted["mappings"])
    settings = kept_limits(whole) | {key: whole.settings[key] for key in _NEEDED_BY_FIELDS if whole.settings.get(key)}
    mappings = {"dynamic": True} | {key: own for key, own in whole.mappings.items() if key in _READING_FIELDS}
    types = {path: own.get("type") for path, own in Fields(whole.mappings).leaves.items()}
    real = Fields(places[0].layout.definition.mappings).leaves
    stand_ins = [path for path, own in real.items() if types.get(path) != own.get("type")]
    stand_ins += [path for path, kind in types.items() if kind == "join"]  # A child needs its parent's routing.
    try:
        index.create(Definition(settings, mappings))
    except RefusedDefinitionError:  # A field needs a setting that no scratch index gets.
        return False
    for place in places:
        _write(index, place, pipelines, stand_ins)
    for place in places:
        _search(index, place, stand_ins)
    index.remove()
    return True


def _write(index: ClusterIndex, place: Place, pipelines: Sequence[Pipeline], stand_ins: list[str]) -> None:
    if is_waived("document", place.settings.waive):
        return
    (source,) = ingested(index.cluster, pipelines, [place.document.filled(text=PLAIN_WORD)])
    if isinstance(source, Refusal):  # The cases meet that too.
        return
    (outcome,) = index.write([dict(_without(source, stand_ins))])
    if isinstance(outcome, Refusal):
        after = f", after the ingest pipeline {' and '.join(one.name for one in pipelines)}" if pipelines else ""
        raise ConformanceError(
            f"the index refuses the whole document{after}: {outcome.reason}. "
            f"Correct the mapping or what is written, or {how_to_waive(['document'])}"
        )


def _without(source: Json, paths: list[str], prefix: str = "") -> Iterator[tuple[str, object]]:
    """A field's stand-in cannot read its value."""
    for key, value in source.items():
        if (path := prefix + key) not in paths:
            items = value if isinstance(value, list) else [value]
            kept = [dict(_without(item, paths, f"{path}.")) if isinstance(item, dict) else item for item in items]
            yield key, kept if isinstance(value, list) else kept[0]


def _search(index: ClusterIndex, place: Place, stand_ins: list[str]) -> None:
    request = place.requests["all"].filled(query=PLAIN_WORD)
    if not (parts := _tried_parts(place)) or index.refusal_of_search(request):  # The cases meet that refusal too.
        return
    for part, own in parts.items():
        if names_in({part: own}).isdisjoint(stand_ins) and (refusal := index.refusal_of_search(request | {part: own})):
            raise ConformanceError(
                f"the engine refuses the `{part}` of `query`, and with it each search: {refusal.rstrip('.')}. "
                f"Correct it, write to its field in `document` if that is dynamic, or {how_to_waive([part])}"
            )


def _tried_parts(place: Place) -> Json:
    query, waivers = place.settings.query, place.settings.waive
    written = query.filled(query=PLAIN_WORD, lang=place.tag, locale=place.tag) if query and not place.suggests else {}
    parts = (part for part in _TRIED_PARTS if part in written and not is_waived(part, waivers))
    return {part: written[part] for part in parts if not may_ask_a_model(written[part])}
