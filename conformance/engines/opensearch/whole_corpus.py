"""Whole queries on a whole corpus in scratch indexes of its own, or on a live index, which is only searched."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from tempfile import TemporaryFile
from time import monotonic
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import quote

import msgspec

from conformance.engines.opensearch.cluster import Cluster, Json, reason_of, refusal_in
from conformance.engines.opensearch.definition import Definition
from conformance.engines.opensearch.documents import source_of
from conformance.engines.opensearch.layout import Place
from conformance.engines.opensearch.mapping import Fields
from conformance.engines.opensearch.pipelines import ingested
from conformance.engines.opensearch.queries import sort_before_score
from conformance.engines.opensearch.sampling import LiveDocuments, require_every_shard, result_window
from conformance.engines.opensearch.scratch import ClusterIndex
from conformance.engines.opensearch.workspace import Workspace
from conformance.model.corpus import CorpusOptions
from conformance.model.errors import ConformanceError
from conformance.model.trials import Document, Query, Refusal
from conformance.plugin import whole_corpus
from conformance.plugin.http import HttpError
from conformance.plugin.index import Hits, LiveDocument, LiveIndex

if TYPE_CHECKING:
    from conformance.engines.opensearch.backend import OpenSearchBackend

K = TypeVar("K")
R = TypeVar("R")
_SHOWN = "hits.total,hits.hits._id,hits.hits._score"
_FAULTS = ("status", "error", "timed_out", "terminated_early", "_shards", "_clusters")
# A reply has a time limit, so a request holds only as many searches as take a small part of it.
_SECONDS_A_REQUEST = 1
_MOST_LIVE_SEARCHES, _MOST_SCRATCH_SEARCHES = 32, 256


class _FilledIndex:
    """One layout's index. `numbers` are the documents' own, by their ids in it."""

    def __init__(self, index: ClusterIndex, definition: Definition) -> None:
        self.index, self.definition = index, definition
        self.numbers: dict[str, int] = {}


class OpenSearchIndex(whole_corpus.ScratchIndex):
    """An index's fields depend on its languages, which are known only at the end, so the documents wait in a file."""

    def __init__(self, backend: "OpenSearchBackend") -> None:
        self._backend = backend
        self._waiting = TemporaryFile()  # noqa: SIM115
        self._places: dict[Workspace, dict[Place, None]] = defaultdict(dict)
        self._homes: dict[str, Workspace] = {}
        self._filled: dict[Workspace, _FilledIndex] = {}

    def add(self, documents: Mapping[int, Document]) -> list[Refusal]:
        refusals, taken = [], {}
        for number, document in documents.items():
            home = self._home(document.lang)
            place = home.layout.place_for(document, self._backend.place(document.lang))
            if isinstance(place, Refusal):
                refusals.append(place)
                continue
            if place not in self._places[home]:
                home.serve([place])
                self._places[home][place] = None
            taken[number] = document
        self._waiting.write(msgspec.json.encode(taken) + b"\n")
        return refusals

    def finish(self) -> list[Refusal]:
        return [refusal for home in self._places for refusal in self._fill(home)]

    def search(self, queries: Sequence[Query], limit: int) -> list[Hits[int] | Refusal]:
        by_home: dict[Workspace, list[Query]] = defaultdict(list)
        for query in queries:
            by_home[self._home(query.locale)].append(query)
        answers: dict[Query, Hits[int] | Refusal] = {}
        for home, own in by_home.items():
            self._fill(home)  # A locale of no document may search a field that the index lacks so far.
            filled = self._filled[home]
            requests = {query: _request(self._backend.place(query.locale), query, limit) for query in own}
            answers |= {query: refusal for query, refusal in requests.items() if isinstance(refusal, Refusal)}
            sent = {query: body for query, body in requests.items() if not isinstance(body, Refusal)}
            replies = _paced(list(sent.values()), partial(filled.index.search, shown=_SHOWN), _MOST_SCRATCH_SEARCHES)
            for (query, body), reply in zip(sent.items(), replies, strict=True):
                answers[query] = _hits(body, reply, filled.numbers.__getitem__)
            filled.index.require_same()
        return [answers[query] for query in queries]

    def size(self) -> int | None:
        try:
            return sum(_merged_size(filled.index) for filled in self._filled.values())
        except HttpError as error:
            if error.status not in {400, 401, 403, 405, 410}:
                raise
            return None  # A managed service or a narrow role may neither merge nor show segments.

    def close(self) -> None:
        self._waiting.close()
        for filled in self._filled.values():
            filled.index.remove()

    def _home(self, lang: str) -> Workspace:
        if lang not in self._homes:
            self._homes[lang] = home = self._backend.workspace(lang)
            self._places[home][self._backend.place(lang)] = None
        return self._homes[lang]

    def _fill(self, home: Workspace) -> list[Refusal]:
        places = list(self._places[home])
        definition = home.layout.trimmed(places, home.unsearched)
        if before := self._filled.get(home):
            if before.definition == definition:
                return []
            before.index.remove()
        lang = next(lang for lang, own in self._homes.items() if own is home)
        self._filled[home] = filled = _FilledIndex(self._backend.new_index(lang), definition)
        filled.index.create(definition)
        refused: list[Refusal] = []
        self._waiting.seek(0)
        for line in self._waiting:
            batch = msgspec.json.decode(line, type=dict[int, Document])
            own = {number: one for number, one in batch.items() if self._homes[one.lang] is home}
            sent = [source_of(document, self._backend.place(document.lang)) for document in own.values()]
            sources = dict(zip(own, ingested(home.cluster, home.pipelines, sent), strict=True))
            taken = {number: source for number, source in sources.items() if not isinstance(source, Refusal)}
            ids = dict(zip(taken, filled.index.write(list(taken.values())) if taken else [], strict=True))
            filled.numbers |= {str(id_): number for number, id_ in ids.items() if not isinstance(id_, Refusal)}
            refused += [one for one in (*sources.values(), *ids.values()) if isinstance(one, Refusal)]
        return refused


class OpenSearchLive(LiveIndex):
    def __init__(self, backend: "OpenSearchBackend", name: str, options: CorpusOptions) -> None:
        if options.needs_ids and options.id_column not in {None, "_id"}:
            raise ConformanceError(
                f"on a live index a click is a document's `_id`, and cannot be its `{options.id_column}`; export the "
                "documents as CORPUS, or read no clicks with --clicked-column ''"
            )
        self._backend, self._name = backend, name
        self._path = f"/{quote(name, safe=',*')}"
        self._cluster = Cluster.of(next(iter(backend.configured.values())))
        self._documents = LiveDocuments(self._cluster, name, options)
        self._checked: set[Place] = set()

    def search(self, queries: Sequence[Query], limit: int) -> Iterator[Hits[str] | Refusal]:
        places = [self._backend.place(query.locale) for query in queries]
        for place in set(places) - self._checked:
            self._require_fields(place)
        requests = [_live_request(place, query, limit) for place, query in zip(places, queries, strict=True)]
        answers = self._answers([body for body in requests if not isinstance(body, Refusal)], limit)
        for request in requests:
            yield request if isinstance(request, Refusal) else next(answers)

    def _answers(self, bodies: Sequence[Json], limit: int) -> Iterator[Hits[str] | Refusal]:
        replies = self._replies(bodies)
        # The refusal of too many hits says nothing of the search, and would pass for "finds nothing".
        while windows := [*filter(None, (result_window([r.get("error"), r.get("_shards")]) for r in replies))]:
            if min(windows) >= limit:
                raise ConformanceError(f"cannot search the index {self._name}: it returns too few hits a search")
            limit = min(windows)
            replies = self._replies([body | {"size": limit} for body in bodies])
        for body, reply in zip(bodies, replies, strict=True):
            if reply.get("status") in {401, 403, 404}:
                raise ConformanceError(f"cannot search the index {self._name}: {reason_of(reply)}")
            require_every_shard(reply, self._name)
            yield _hits(body, refusal_in(reply) or reply, str)

    def documents(self, ids: Sequence[str]) -> Iterator[LiveDocument]:
        return self._documents.with_ids(ids)

    def sample(self, size: int, seed: int) -> Iterator[LiveDocument]:
        return self._documents.drawn(size, seed)

    def close(self) -> None:
        self._cluster.close()

    def _replies(self, bodies: Sequence[Json]) -> list[Json]:
        shown = ",".join(f"responses.{path}" for path in (*_FAULTS, *_SHOWN.split(",")))
        # One search at a time, since the cluster is serving people.
        params = {"filter_path": shown, "max_concurrent_searches": "1"}

        def ask(group: Sequence[Json]) -> list[Json]:
            items: list[tuple[Json, Json]] = [({}, body) for body in group]
            return self._cluster.batch(f"{self._path}/_msearch", params, items, lambda r: r.get("responses", []))

        return _paced(bodies, ask, _MOST_LIVE_SEARCHES)

    def _require_fields(self, place: Place) -> None:
        """A search of a field that is not there finds nothing, and says nothing."""
        # `_field_caps` would need a right of its own.
        mapped = [Fields(index.get("mappings", {})) for index in self._cluster.request("GET", self._path).values()]
        if not any(fields.matching(name) for fields in mapped for name in place.searched):
            raise ConformanceError(
                f"the index {self._name} has none of the fields that the target searches in {place.tag} "
                f"({', '.join(place.searched)}); describe it with the keys `index` and `field`, or `query`"
            )
        self._checked.add(place)


def _paced(bodies: Sequence[Json], ask: Callable[[Sequence[Json]], Sequence[R]], most: int) -> list[R]:
    """Asks the searches in groups, which grow while the replies are quick and shrink when they are slow."""
    replies: list[R] = []
    size = 1
    while group := bodies[len(replies) : len(replies) + size]:
        began = monotonic()
        replies += ask(group)
        size = min(most, 2 * size) if monotonic() - began < _SECONDS_A_REQUEST else max(1, size // 2)
    return replies


def _merged_size(index: ClusterIndex) -> int:
    """The primary's bytes as one segment, since the number of segments is chance."""
    index.cluster.request("POST", f"/{index.name}/_forcemerge", params={"max_num_segments": 1})
    index.cluster.request("POST", f"/{index.name}/_refresh")
    copies = index.cluster.request("GET", f"/{index.name}/_segments")["indices"][index.name]["shards"]["0"]
    segments = (one for copy in copies if copy["routing"]["primary"] for one in copy["segments"].values())
    return sum(one["size_in_bytes"] for one in segments if one["search"])


def _live_request(place: Place, query: Query, limit: int) -> Json | Refusal:
    """Only a live index has the values that the application sorts by."""
    request, written = _request(place, query, limit), place.written_for(query)
    if isinstance(request, Refusal) or isinstance(written, Refusal) or sort_before_score(written) == []:
        return request
    return request | {"sort": written["sort"]}


def _request(place: Place, query: Query, limit: int) -> Json | Refusal:
    if place.suggests:
        raise ConformanceError(
            "a completion suggester cannot be searched here; list the target's languages, and give a CORPUS"
        )
    if isinstance(request := place.request_for(query), Refusal):
        return request
    return request | {"size": limit, "_source": False, "track_total_hits": True}


def _hits(request: Json, reply: Json | Refusal, key: Callable[[str], K]) -> Hits[K] | Refusal:
    """Where the query sorts, its order is the ranking."""
    if isinstance(reply, Refusal):
        return reply
    scores: dict[K, float] = {}
    for rank, hit in enumerate(reply["hits"].get("hits", []), 1):
        scores.setdefault(key(hit["_id"]), 1 / rank if "sort" in request else hit["_score"])
    return Hits(reply["hits"]["total"]["value"], scores)
