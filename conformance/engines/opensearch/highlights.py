"""What the application's `highlight` marks, in an index that stores just what the definition stores."""

import html
import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from conformance.config.settings import Body
from conformance.engines.lucene.marks import MARK_END, MARK_START, marked_pieces
from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.definition import Definition, as_list
from conformance.engines.opensearch.documents import source_of
from conformance.engines.opensearch.hits import Asked, restricted
from conformance.engines.opensearch.inference import may_ask_a_model
from conformance.engines.opensearch.layout import Place, shown
from conformance.engines.opensearch.pipelines import ingested
from conformance.engines.opensearch.queries import fields_in, names_in
from conformance.engines.opensearch.scratch import ClusterIndex
from conformance.engines.opensearch.trimming import trimmed_properties, trimmed_settings
from conformance.engines.opensearch.workspace import Workspace
from conformance.model.trials import Document, Marked, Query, Refusal

_SHOWN = "hits.hits._id,hits.hits.highlight,hits.hits.inner_hits.**.highlight"
_TAGS = {"pre_tags": MARK_START, "post_tags": MARK_END}
_ASKS_A_MODEL = Refusal("unsupported", "the highlighter asks a model, and no case is sent to one")


class HighlightSearch(NamedTuple):
    """A document and a query, each with the place of its language."""

    document: Document
    document_place: Place
    query: Query
    query_place: Place


def asks_for_highlights(place: Place) -> bool:
    """Says whether the request has a `highlight`, at its top or in the `inner_hits` of a nested query."""
    return bool(place.highlight) or '"highlight": {' in json.dumps(place.requests["all"].template)


class Highlighter:
    """The cases' index adds term vectors and keeps every source, so a highlight could work there and nowhere else."""

    def __init__(self, workspace: Workspace, new_index: Callable[[], ClusterIndex]) -> None:
        self._workspace = workspace
        self._new_index = new_index
        self._places: dict[Place, None] = {}
        self._made: tuple[Definition, ClusterIndex] | None = None

    def highlights(self, searches: Sequence[HighlightSearch]) -> list[Marked | Refusal | None]:
        workspace = self._workspace
        index = self._index_for([place for search in searches for place in (search.document_place, search.query_place)])
        sent = [source_of(search.document, search.document_place) for search in searches]
        sources = ingested(workspace.cluster, workspace.pipelines, sent)
        accepted = [source for source in sources if not isinstance(source, Refusal)]
        ids = iter(index.write(accepted) if accepted else [])
        bodies: list[Json | Refusal] = []
        for search, source in zip(searches, sources, strict=True):
            id_ = source if isinstance(source, Refusal) else next(ids)
            bodies.append(id_ if isinstance(id_, Refusal) else _request(search, id_))
        replies = iter(index.search([body for body in bodies if not isinstance(body, Refusal)], _SHOWN))
        return [body if isinstance(body, Refusal) else _marked(body, next(replies)) for body in bodies]

    def _index_for(self, places: Sequence[Place]) -> ClusterIndex:
        self._workspace.serve(places)
        self._places |= dict.fromkeys(places)
        definition = self._definition()
        if self._made is None or self._made[0] != definition:
            if self._made:
                self._made[1].remove()
            index = self._new_index()
            index.create(definition)
            self._made = definition, index
        return self._made[1]

    def _definition(self) -> Definition:
        workspace, layout = self._workspace, self._workspace.layout
        kept, analyzers = set(workspace.unsearched), set()
        for place in self._places:
            highlight = {"highlight": place.highlight}
            written = list(place.written)
            named = layout.needed_for(fields_in(highlight, layout.fields, written), written)
            kept |= place.kept | (named - workspace.unavailable)
            analyzers |= place.analyzers | names_in(highlight)
        settings = trimmed_settings(layout.definition, [layout.fields.leaves[path] for path in kept], analyzers)
        source = layout.definition.mappings.get("_source") or {}
        mappings = {
            "_source": {key: source[key] for key in ("enabled", "includes", "excludes") if key in source},
            "properties": trimmed_properties(layout.fields, kept, ()),
        }
        return Definition(settings, mappings, location=layout.definition.location)


def _request(search: HighlightSearch, id_: int) -> Json | Refusal:
    place = search.query_place
    if may_ask_a_model(place.highlight):
        return _ASKS_A_MODEL
    if place.has_function:
        return _built_request(search, id_)
    template = place.requests[search.query.mode].template | ({"highlight": place.highlight} if place.highlight else {})
    return restricted(Asked(Body(_with_marks(template)).filled(query=search.query.text), [id_]))


def _built_request(search: HighlightSearch, id_: int) -> Json | Refusal:
    place = search.query_place
    written, request = place.written_for(search.query), place.request_for(search.query)
    if isinstance(written, Refusal):
        return written
    if isinstance(request, Refusal):
        return request
    if place.highlight and (highlight := written.get("highlight")):
        if may_ask_a_model(highlight):
            return _ASKS_A_MODEL
        request = request | {"highlight": highlight}
    return restricted(Asked(_with_marks(request), [id_]))


def _with_marks(node: Any, key: str = "") -> Any:
    """Puts our marks in place of the tags. A tag that is empty or lacks its partner stays so, with the same result."""
    if key in _TAGS and isinstance(node, list):
        return [tag and _TAGS[key] for tag in node]
    if isinstance(node, list):
        return [_with_marks(item) for item in node]
    if not isinstance(node, dict):
        return node
    marked = {name: _with_marks(child, name) for name, child in node.items()}
    if key == "highlight" and "fields" in node and node.keys().isdisjoint(_TAGS):
        marked |= {name: [mark] for name, mark in _TAGS.items()}
    return marked


def _marked(request: Json, reply: Json | Refusal) -> Marked | Refusal | None:
    if isinstance(reply, Refusal):
        return reply
    if not (hits := reply.get("hits", {}).get("hits")):
        return None
    is_encoded = '"encoder": "html"' in json.dumps(request)
    marked: Marked = {}
    for path, fragments in _fragments(hits[0]):
        pieces = marked_pieces(fragments)
        marked.setdefault(shown(path), []).extend(map(html.unescape, pieces) if is_encoded else pieces)
    return marked


def _fragments(hit: Json) -> Iterator[tuple[str, list[str]]]:
    yield from hit.get("highlight", {}).items()
    for inner in hit.get("inner_hits", {}).values():
        for inner_hit in as_list(inner.get("hits", {}).get("hits")):
            yield from _fragments(inner_hit)
