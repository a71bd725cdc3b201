"""One layout's scratch index, and the pools of documents and searches that pass through it."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from typing import NamedTuple

from conformance.config.settings import Body
from conformance.engines.opensearch.cluster import Cluster, Json
from conformance.engines.opensearch.definition import Definition
from conformance.engines.opensearch.documents import Written, as_written
from conformance.engines.opensearch.errors import FieldNotCopiedError
from conformance.engines.opensearch.hits import Asked, Scores, hits
from conformance.engines.opensearch.layout import Layout, Place, shown
from conformance.engines.opensearch.missing import (
    Missing,
    MissingPartsError,
    may_be_a_lack,
    missing_parts,
    missing_synonyms_sets,
)
from conformance.engines.opensearch.pipelines import Pipeline
from conformance.engines.opensearch.queries import UnknownClauseError, behind, names_in
from conformance.engines.opensearch.query_terms import TermsQuestion, query_terms
from conformance.engines.opensearch.scratch import POOL_FIELD, ClusterIndex
from conformance.engines.opensearch.suggesters import suggested
from conformance.engines.opensearch.trimming import ANALYZER_PARAMETERS, analyzers_by_rule, witness
from conformance.model.errors import RefusedDefinitionError
from conformance.model.trials import Answer, Mode, Observation, Query, Refusal, Stored, TermsByField
from conformance.plugin.pooling import Pool

# Past this many copied fields the index is made anew, so that its mapping stays a small load on the cluster.
_MAX_COPIES = 600
# Elastic Serverless keeps its limit of 50 nested fields.
_MAX_NESTED_COPIES = 20
_MAX_REMEMBERED_QUERIES = 50_000


class Seen(NamedTuple):
    """The outcomes of a pool's documents and searches, by their numbers. Each workspace fills in its own."""

    documents: dict[int, Stored | Refusal]
    searches: dict[int, Answer | Refusal]

    def observation(self) -> Observation:
        documents, searches = self
        return Observation([documents[n] for n in range(len(documents))], [searches[n] for n in range(len(searches))])


class _PendingPool(NamedTuple):
    """This layout's share of a pool. `prefix` leads to the pool's own copies of the fields, if it has any."""

    pool: Pool
    seen: Seen
    documents: dict[int, Place]
    searches: dict[int, Place]
    name: str
    ids: dict[int, int]
    beside: dict[str, Place]
    prefix: str = ""

    def places(self) -> list[Place]:
        return list(dict.fromkeys([*self.documents.values(), *self.searches.values(), *self.beside.values()]))

    def body(self, source: Json) -> Json:
        return source | ({self.name: source} if self.prefix else {}) | {POOL_FIELD: self.name}


class _Indexed(NamedTuple):
    job: _PendingPool
    number: int
    written: Written


class Workspace:
    """BM25 counts by field, so a ranked pool gets its own statistics from its own copies of the fields.

    That costs a share of one mapping update. Only a query that cannot be moved to the copies needs a new index.
    """

    def __init__(self, cluster: Cluster, prefix: str, layout: Layout, pipelines: Sequence[Pipeline]) -> None:
        self.cluster = cluster
        self.layout = layout
        self.pipelines = pipelines
        self.index = ClusterIndex(cluster, prefix)
        self.analyzers: dict[str, dict[str, str]] = {}
        self.unsearched: set[str] = set()
        self.unavailable: set[str] = set()
        self._prefix = prefix
        self._places: list[Place] = []
        self._questions: dict[tuple[Place, Mode], TermsQuestion] = {}
        self._query_terms: dict[Query, TermsByField] = {}
        self._copies = 0
        self._numbers = count()

    def serve(self, places: Iterable[Place]) -> None:
        """Have `index` ready for these languages. An open index takes no new analyzer, so it may be made anew."""
        if new := [place for place in dict.fromkeys(places) if place not in self._places]:
            before = self._places and self.layout.trimmed(self._places)
            self._places += new
            more = (
                {path for place in new for path in place.unsearched - place.kept} - self.unsearched - self.unavailable
            )
            if more or self.layout.trimmed(self._places) != before:
                self._take_in(more)
                self._read_analyzers()

    def _take_in(self, unsearched: set[str]) -> None:
        """A field that is not searched can still reject the whole document, so it comes along if the cluster can."""
        if self._can_create_with(unsearched):
            return
        if len(unsearched) > 1:
            self._create(names_every_lack=True)
            # A multi-field sorts after its field, and cannot be made without it.
            for path in sorted(unsearched):
                parent = self.layout.fields.parents.get(path)
                if parent in self.unavailable or not self._can_create_with({path}):
                    self.unavailable.add(path)
        self.unavailable |= unsearched - self.unsearched
        self._create(names_every_lack=True)

    def _can_create_with(self, unsearched: set[str]) -> bool:
        self.unsearched |= unsearched
        try:
            self._create(names_every_lack=not unsearched)
        except (RefusedDefinitionError, FieldNotCopiedError):
            if not unsearched:
                raise
            self.unsearched -= unsearched
            return False
        return True

    def _create(self, *, names_every_lack: bool) -> None:
        definition = self.layout.trimmed(self._places, self.unsearched)
        missing = list(missing_synonyms_sets(self.cluster, definition))
        try:
            if not missing:
                self._renew()
                return
        except RefusedDefinitionError as error:
            if not (names_every_lack and may_be_a_lack(error) and (missing := self._missing_parts(definition))):
                raise
        else:
            missing += self._missing_parts(definition)
        raise MissingPartsError.of(missing, definition.location) from None

    def _missing_parts(self, definition: Definition) -> list[Missing]:
        self._renew(Definition())
        try:
            return list(missing_parts(self.index, definition))
        finally:
            self.index.remove()  # No case may be written to it.

    def observe(self, pools: Sequence[tuple[Pool, Seen]], place_of: Callable[[str], Place]) -> None:
        jobs = [job for pool, seen in pools if (job := self._job(pool, seen, place_of)).places()]
        self.serve(place for job in jobs for place in job.places())
        is_nested = any(self.layout.fields.nesting(path) for place in self._places for path in place.kept)
        most_copies = _MAX_NESTED_COPIES if is_nested and self.cluster.is_serverless else _MAX_COPIES
        together: list[_PendingPool] = []
        for job in jobs:
            if not job.pool.ranked:
                together.append(job)
            elif self._can_move(job):
                if self._copies > most_copies:
                    self._run(together)
                    together = []
                    self._renew()
                self._copies += len({path for place in job.places() for path in place.kept})
                together.append(job._replace(prefix=f"{job.name}."))
        self._run(together)
        for job in jobs:
            if job.pool.ranked and not self._can_move(job):
                self._renew()
                self._run([job])

    def _job(self, pool: Pool, seen: Seen, place_of: Callable[[str], Place]) -> _PendingPool:
        def own(languages: Iterable[str]) -> dict[int, Place]:
            return {n: place for n, place in enumerate(map(place_of, languages)) if place.layout is self.layout}

        documents, searches = own(d.lang for d in pool.documents), own(s.query.locale for s in pool.searches)
        beside: dict[str, Place] = {}
        for number in list(documents):
            document = pool.documents[number]
            parts = [(part, place_of(part.lang)) for part in document.beside]
            parts = [(part, place) for part, place in parts if place.layout is self.layout]
            needed = [self.layout.place_for(*entry) for entry in [(document, documents.pop(number)), *parts]]
            places = [place for place in needed if isinstance(place, Place)]
            if len(places) < len(needed):
                seen.documents[number] = next(refusal for refusal in needed if isinstance(refusal, Refusal))
                continue
            documents[number] = places[0]
            for (part, _), place in zip(parts, places[1:], strict=True):
                if part.fields or part.lang not in beside:
                    beside[part.lang] = place
        return _PendingPool(pool, seen, documents, searches, f"conformance_{next(self._numbers)}", {}, beside)

    def _can_move(self, job: _PendingPool) -> bool:
        try:
            for place in set(job.searches.values()):
                behind("", place.requests["all"].template, self.layout.default_fields)
            for number, place in job.searches.items():
                query = job.pool.searches[number].query
                if place.has_function and not isinstance(request := place.request_for(query), Refusal):
                    if ":" in query.text and "query_string" in names_in(request):
                        return False  # A typed word before a colon would be moved as a field's name.
                    behind("", request, self.layout.default_fields)
        except UnknownClauseError:
            return False
        return True

    def _renew(self, definition: Definition | None = None) -> None:
        self.index.remove()
        self.index = ClusterIndex(self.cluster, self._prefix)
        self.index.create(definition or self.layout.trimmed(self._places, self.unsearched))
        self._copies = 0

    def _read_analyzers(self) -> None:
        """Only the engine knows which are in effect: `default_search` can override a field's own analyzer."""
        if self.cluster.is_serverless:  # It does not tell.
            self.analyzers = analyzers_by_rule(self.layout.trimmed(self._places, self.unsearched))
            return
        reply = self.index.request("GET", "_mapping/field/*", include_defaults="true")
        for path, found in reply[self.index.name]["mappings"].items():
            for own in found["mapping"].values():
                self.analyzers[path] = {key: own[key] for key in ANALYZER_PARAMETERS if own.get(key)}

    def _run(self, jobs: list[_PendingPool]) -> None:
        if not jobs:
            return
        copies = {
            job.name: {"properties": self.layout.properties(job.places(), job.prefix)} for job in jobs if job.prefix
        }
        if copies:
            self.index.request("PUT", "_mapping", {"properties": copies})
        stored = self._store(jobs)
        self._search(jobs)
        self._read_terms([e for e in stored if not (e.job.pool.scores_only or e.job.documents[e.number].suggests)])
        self.index.require_same()

    def _store(self, jobs: list[_PendingPool]) -> list[_Indexed]:
        entries = [(job, number) for job in jobs for number in job.documents]
        documents = [(job.pool.documents[number], job.documents[number]) for job, number in entries]
        beside = {lang: place for job in jobs for lang, place in job.beside.items()}
        accepted = []
        outcomes = as_written(self.cluster, self.pipelines, documents, beside)
        for (job, number), written in zip(entries, outcomes, strict=True):
            if isinstance(written, Refusal):
                job.seen.documents[number] = written
            else:
                accepted.append(_Indexed(job, number, written))
        indexed = []
        ids = self.index.write([job.body(written.source) for job, _, written in accepted]) if accepted else []
        for entry, id_ in zip(accepted, ids, strict=True):
            job, number, _ = entry
            if isinstance(id_, Refusal):
                job.seen.documents[number] = _without(job.prefix, id_)
            else:
                job.ids[number] = id_
                job.seen.documents[number] = Stored(None if entry.written.reached else {})
                indexed.append(entry)
        return indexed

    def _read_terms(self, indexed: list[_Indexed]) -> None:
        """A document with fixed words is stored again without them, now that no search can count it."""
        indexed = [entry for entry in indexed if entry.written.reached]
        ids = [job.ids[number] for job, number, _ in indexed]
        again = {
            position: job.body(written.texts_alone)
            for position, (job, _, written) in enumerate(indexed)
            if written.texts_alone
        }
        for position, id_ in zip(again, self.index.write(list(again.values())) if again else [], strict=True):
            if not isinstance(id_, Refusal):
                ids[position] = id_
        names = [
            {job.prefix + witness(self.layout.fields, path): shown(path) for path in written.reached}
            for job, _, written in indexed
        ]
        stored = self.index.stored_terms([(id_, list(own)) for id_, own in zip(ids, names, strict=True)])
        for (job, number, _), own, terms in zip(indexed, names, stored, strict=True):
            job.seen.documents[number] = (
                terms if isinstance(terms, Refusal) else Stored(terms and {own[name]: terms[name] for name in own})
            )

    def _search(self, jobs: list[_PendingPool]) -> None:
        # Equal queries of one pool are asked once, among all the documents that any of them is about.
        wanted: dict[tuple[int, Query], tuple[Place, set[int]]] = {}
        for position, job in enumerate(jobs):
            for number, place in job.searches.items():
                query, among = job.pool.searches[number]
                documents = wanted.setdefault((position, query), (place, set()))[1]
                documents.update(() if job.pool.ranked else among)
        place_of = {query: place for (_, query), (place, _) in wanted.items()}
        requests = {query: place.request_for(query) for query, place in place_of.items()}
        replies: dict[tuple[int, Query], Scores | Refusal] = {
            key: refusal for key in wanted if isinstance(refusal := requests[key[1]], Refusal)
        }
        sent = {query: request for query, request in requests.items() if not isinstance(request, Refusal)}
        to_profile = {
            query: (place, sent[query])
            for (position, query), (place, _) in wanted.items()
            if query in sent and not (jobs[position].pool.scores_only or place.suggests)
        }
        with ThreadPoolExecutor(1) as beside:  # The profiles are the server's longest work, so the hits overlap them.
            profiled = beside.submit(self._terms, to_profile)
            for suggests, ask in ((False, hits), (True, suggested)):
                keys = [key for key, (place, _) in wanted.items() if place.suggests == suggests and key[1] in sent]
                asked = [self._asked(jobs[at], query, sent[query], *wanted[at, query]) for at, query in keys]
                replies.update(zip(keys, ask(self.index, asked), strict=True))
            terms = profiled.result()
        for position, job in enumerate(jobs):
            numbers = {id_: number for number, id_ in job.ids.items()}
            for number in job.searches:
                query = job.pool.searches[number].query
                reply, own = replies[position, query], terms.get(query)
                if isinstance(reply, Refusal):
                    job.seen.searches[number] = _without(job.prefix, reply)
                elif isinstance(own, Refusal) and own.kind == "error":
                    job.seen.searches[number] = own
                else:
                    scores = {numbers[id_]: score for id_, score in reply.items()}
                    named = {shown(path): found for path, found in own.items()} if isinstance(own, dict) else None
                    job.seen.searches[number] = Answer(named, scores)

    def _asked(self, job: _PendingPool, query: Query, request: Json, place: Place, among: set[int]) -> Asked:
        if job.prefix and place.has_function:
            request = behind(job.prefix, request, self.layout.default_fields)
        elif job.prefix:
            moved = behind(job.prefix, place.requests[query.mode].template, self.layout.default_fields)
            request = Body(moved).filled(query=query.text)
        if job.pool.ranked:
            return Asked(request, list(job.ids.values()), job.name, job.pool.limit)
        return Asked(request, [job.ids[number] for number in among if number in job.ids])

    def _terms(self, queries: dict[Query, tuple[Place, Json]]) -> dict[Query, TermsByField | Refusal | None]:
        """A query's terms depend on no document, and each input asks the same queries, so they are remembered."""
        if len(self._query_terms) > _MAX_REMEMBERED_QUERIES:
            self._query_terms.clear()
        known = {query: self._query_terms[query] for query in queries if query in self._query_terms}
        profiled = self._profiled({query: asked for query, asked in queries.items() if query not in known})
        self._query_terms |= {query: terms for query, terms in profiled.items() if isinstance(terms, dict)}
        return profiled | known

    def _profiled(self, queries: dict[Query, tuple[Place, Json]]) -> dict[Query, TermsByField | Refusal | None]:
        quoted = {
            path: own["search_quote_analyzer"]
            for path, own in self.analyzers.items()
            if own.get("search_quote_analyzer") not in {None, own.get("search_analyzer")}
        }
        for place, mode in {(place, query.mode) for query, (place, _) in queries.items()} - self._questions.keys():
            self._questions[place, mode] = TermsQuestion(place, mode, quoted)
        asked = [(self._questions[place, query.mode], query.text, sent) for query, (place, sent) in queries.items()]
        return dict(zip(queries, query_terms(self.index, asked), strict=True))


def _without(prefix: str, refusal: Refusal) -> Refusal:
    return Refusal(refusal.kind, refusal.reason.replace(prefix, ""), refusal.source)
