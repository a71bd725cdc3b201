"""A whole corpus in a scratch index, and whole queries on it through the target's own query."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from heapq import nlargest
from itertools import islice
from time import perf_counter
from typing import Generic, NamedTuple, TypeVar

from conformance.corpus.metrics import DEPTH
from conformance.corpus.served import ServedDocuments
from conformance.model.corpus import CorpusDocument
from conformance.model.errors import ConformanceError
from conformance.model.top_k import FullTopK
from conformance.model.trials import Answer, Document, Observation, Query, Refusal, Trial
from conformance.plugin.index import Hits, Searchable
from conformance.plugin.preparation import expect_to_prepare
from conformance.plugin.whole_corpus import ScratchIndex
from conformance.process.progress import Progress
from conformance.run.session import Session

K = TypeVar("K", int, str)
_DOCUMENTS_AT_ONCE = 1_000
_QUERIES_AT_ONCE = 500
_TIE_LIMITS = (3 * DEPTH, 900, 10_000)
_MOST_COUNTED = 1_000
_SCORES_AT_ONCE = 2_000_000


class Cost(NamedTuple):
    """Bytes and seconds, with the application's `prepare_*` code. None where the engine cannot tell."""

    index_size: int | None
    index_time: float | None
    query_time: float | None


class Searcher(Generic[K]):
    """Whole queries, through `prepare_query`. An `error` is raised: figures from the other answers would look true."""

    def __init__(self, session: Session, searchable: Searchable[K], progress: Progress | None = None) -> None:
        self.session = session
        self._searchable: Searchable[K] = searchable
        self._progress = progress or (lambda *_: None)
        self._query_time = 0.0
        self._queries_at_once = _QUERIES_AT_ONCE

    def search(self, queries: Iterable[Query], judged: Collection[Query] = ()) -> dict[Query, Hits[K] | Refusal]:
        """Each query's count and best ten. The `judged` go on to the end of a tie that starts within those."""
        waiting = list(dict.fromkeys(queries))
        answers: dict[Query, Hits[K] | Refusal] = {}
        for limit in _TIE_LIMITS if judged else (DEPTH,):
            answers |= self._ask(waiting, limit)
            waiting = [query for query in waiting if query in judged and _cuts_a_tie(answers[query])]
        return answers

    def id_of(self, document: K) -> str:
        return str(document)

    def _prepared(self, query: Query) -> Query | Refusal:
        return self.session.backend.prepared(query)

    def _ask(self, queries: Sequence[Query], limit: int) -> dict[Query, Hits[K] | Refusal]:
        answers: dict[Query, Hits[K] | Refusal] = {}
        name = f"{self.session.target.name}, searching"
        for start in range(0, len(queries), self._queries_at_once):
            self._progress(name, start, len(queries))
            batch, began = queries[start : start + self._queries_at_once], perf_counter()
            with self.session.reporting_faults():
                expect_to_prepare(batch, self.session.backend)
                ready = [_unless_error(self._prepared(query)) for query in batch]
                sent = [query for query in ready if isinstance(query, Query)]
                answers.update(zip(batch, map(_unless_error, self._searchable.search(sent, limit)), strict=True))
            self._query_time += perf_counter() - began
            self._progress(name, start + len(batch), len(queries))
        return answers


class CorpusIndex(Searcher[int]):
    """Hits are positions in `ids`. `languages` counts the indexed documents by the tag that serves them."""

    def __init__(self, session: Session, index: ScratchIndex, progress: Progress | None) -> None:
        super().__init__(session, index, progress)
        self.ids: list[str] = []
        self._documents = ServedDocuments.for_languages(session.target.languages)
        self.languages, self.unserved = self._documents.served, self._documents.unserved
        self._index = index
        self._refused: list[Refusal] = []
        self._index_time = 0.0
        if isinstance(index, _TrialIndex):
            self._queries_at_once = _SCORES_AT_ONCE // 100

    @property
    def refused(self) -> list[Refusal]:
        """One for each document that the engine did not take. It is complete after the first search."""
        return self._index.refused if isinstance(self._index, _TrialIndex) else self._refused

    def id_of(self, document: int) -> str:
        return self.ids[document]

    def cost(self) -> Cost:
        """Of the filling, and of all searches so far."""
        with self.session.reporting_faults():
            if not isinstance(self._index, _TrialIndex):
                return Cost(self._index.size(), self._index_time, self._query_time)
            filling = self._index.seconds_to_fill()
        searching = self._query_time - filling * self._index.fillings
        # A difference that is small beside what was subtracted is noise.
        return Cost(None, self._index_time + filling, searching if searching > self._query_time / 4 else None)

    def fill(self, documents: Iterable[CorpusDocument]) -> None:
        served, backend = self._served(documents), self.session.backend
        while batch := dict(islice(served, _DOCUMENTS_AT_ONCE)):
            began = perf_counter()
            with self.session.reporting_faults():
                expect_to_prepare(batch.values(), backend)
                ready = [_unless_error(backend.prepared(document)) for document in batch.values()]
                taken = {
                    n: document for n, document in zip(batch, ready, strict=True) if isinstance(document, Document)
                }
                self._refused += map(_unless_error, self._index.add(taken))
            self._index_time += perf_counter() - began
        began = perf_counter()
        with self.session.reporting_faults():
            self._refused += map(_unless_error, self._index.finish() or ())
        self._index_time += perf_counter() - began

    def _served(self, documents: Iterable[CorpusDocument]) -> Iterator[tuple[int, Document]]:
        for document in self._documents.retagged(documents):
            self.ids.append(document.id)
            yield len(self.ids) - 1, document.to_index()


@contextmanager
def indexed(
    session: Session, documents: Iterable[CorpusDocument], progress: Progress | None = None
) -> Iterator[CorpusIndex]:
    """For a running session. Documents in languages that its target does not serve are counted and left out.

    `progress` follows the searches; the filling is followed by whoever reads the documents.
    """
    with session.reporting_faults():
        scratch = session.backend.scratch_index() or _TrialIndex(session)
    try:
        index = CorpusIndex(session, scratch, progress)
        index.fill(documents)
        yield index
    finally:
        with session.reporting_faults():
            scratch.close()


class _TrialIndex(ScratchIndex):
    """For a backend with no index of its own: the corpus is kept in memory, and is one ranked trial."""

    def __init__(self, session: Session) -> None:
        self.refused: list[Refusal] = []
        self.fillings = 0
        self._backend = session.backend
        self._documents: list[Document] = []
        # Answers that end in a tie, and how many hits were asked for. To ask again is to index everything again.
        self._tied: dict[Query, tuple[Answer, int]] = {}

    def add(self, documents: Mapping[int, Document]) -> Iterable[Refusal]:
        self._documents += documents.values()
        return ()

    def search(self, queries: Sequence[Query], limit: int) -> Iterator[Hits[int] | Refusal]:
        answers: dict[Query, tuple[Answer | Refusal, int]] = {}
        for query in self._tied.keys() & queries:
            tied, counted = self._tied.pop(query)
            if len(tied.scores) != counted or limit <= counted:
                answers[query] = tied, counted
        if asked := [query for query in queries if query not in answers]:
            counted = max(limit, min(_MOST_COUNTED, _SCORES_AT_ONCE // len(asked)))
            self.fillings += 1
            seen = self._observe(asked, counted).queries
            answers |= {query: (answer, counted) for query, answer in zip(asked, seen, strict=True)}
        for query in queries:
            answer, counted = answers[query]
            if isinstance(answer, Refusal):
                yield answer
                continue
            scores = answer.scores
            best = {number: scores[number] for number in nlargest(limit, scores, key=scores.__getitem__)}
            is_full = isinstance(answer, FullTopK) or len(scores) == counted < len(self._documents)
            hits = Hits(len(scores), best, capped=is_full)
            if limit > DEPTH and _cuts_a_tie(hits):
                self._tied[query] = answer, counted
            yield hits

    def seconds_to_fill(self) -> float:
        """With one query, since a backend may skip a trial that has none."""
        began = perf_counter()
        self._observe([Query("qxzjvh", document.lang) for document in self._documents[:1]], 1)
        return perf_counter() - began

    def _observe(self, queries: Sequence[Query], limit: int) -> Observation:
        if not self._documents:
            return Observation([], [Answer(None, {}) for _ in queries])
        trial = Trial(tuple(self._documents), tuple(queries), ranked=True, limit=limit, scores_only=True)
        seen = list(self._backend.observe([trial]))
        sizes = [(len(observation.documents), len(observation.queries)) for observation in seen]
        if sizes != [(len(trial.documents), len(queries))]:
            raise ConformanceError("the backend did not answer for every document and query")
        self.refused = [_unless_error(outcome) for outcome in seen[0].documents if isinstance(outcome, Refusal)]
        return seen[0]


T = TypeVar("T")


def _unless_error(outcome: T) -> T:
    if isinstance(outcome, Refusal) and outcome.kind == "error":
        raise ConformanceError(outcome.reason)
    return outcome


def _cuts_a_tie(hits: Hits[K] | Refusal) -> bool:
    if isinstance(hits, Refusal) or len(hits.scores) < DEPTH or (len(hits.scores) >= hits.count and not hits.capped):
        return False
    scores = sorted(hits.scores.values(), reverse=True)
    return scores[DEPTH - 1] == scores[-1]
