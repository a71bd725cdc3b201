"""A backend that gives only an `Index`. Trials, pools and whole corpora are the uses that are made of it here."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import closing
from typing import ClassVar, TypeVar

from conformance.model.errors import ConformanceError
from conformance.model.trials import Answer, Document, Observation, Query, Refusal, Stored, TermsByField
from conformance.plugin.fields import FieldSettings, Texts
from conformance.plugin.index import Hits, Index, IndexUse, Record
from conformance.plugin.pooling import Pool, PoolingBackend
from conformance.plugin.protocol import S
from conformance.plugin.whole_corpus import ScratchIndex

T = TypeVar("T")


class IndexBackend(PoolingBackend[S]):
    # Raise it only where a hit never depends on the index's other records.
    trials_per_pool: ClassVar[int] = 1

    @abstractmethod
    def new_index(self, use: IndexUse) -> Index:
        """Makes an empty index, which the caller closes."""

    def fields(self, lang: str) -> tuple[str, ...]:
        """Names the fields that a record in this language can have."""
        return ("text",)

    def record(self, document: Document) -> Record | Refusal:
        """Puts a document's text in each of its language's fields, or where `document_fields` says."""
        settings, names = self.settings(document.lang), self.fields(document.lang)
        if isinstance(settings, FieldSettings):
            texts = settings.document_texts(document.text, names)
        else:
            texts = dict.fromkeys(names, document.text)
        if isinstance(texts, Refusal):
            return texts
        beside = []
        for part in map(self.record, document.beside):
            if isinstance(part, Refusal):
                return part
            beside.append(part)
        return Record(texts, document.lang, tuple(beside))

    def query_texts(self, query: Query) -> Texts:
        """Gives the text to look for in each field: the query's own, or what `query_fields` makes of it."""
        settings, names = self.settings(query.locale), self.fields(query.locale)
        if isinstance(settings, FieldSettings):
            return settings.query_texts(query.text, names)
        return dict.fromkeys(names, query.text)

    def scratch_index(self) -> ScratchIndex:
        return _CorpusInIndex(self)

    def observe_pool(self, pool: Pool) -> Observation:
        queries = list(dict.fromkeys(search.query for search in pool.searches))
        with closing(self.new_index("ranking" if pool.ranked else "matching")) as index:
            outcomes = _add(self, index, dict(enumerate(pool.documents)))
            index.finish()
            found = index.search_among(pool.searches, pool.limit or len(pool.documents) or 1)
            answers = _one_for_each(pool.searches, found, "search")
            taken = {number: record for number, record in outcomes.items() if isinstance(record, Record)}
            stored: dict[int, TermsByField | None] = {}
            asked: dict[Query, TermsByField | None] = {}
            if not pool.scores_only:
                stored.update(zip(taken, _one_for_each(taken, index.stored_terms(taken), "stored_terms"), strict=True))
                asked.update(
                    zip(queries, _one_for_each(queries, index.query_terms(queries), "query_terms"), strict=True)
                )
        return Observation(
            [outcome if isinstance(outcome, Refusal) else Stored(stored.get(n)) for n, outcome in outcomes.items()],
            [
                hits if isinstance(hits, Refusal) else Answer(asked.get(search.query), hits.scores)
                for search, hits in zip(pool.searches, answers, strict=True)
            ],
        )


class _CorpusInIndex(ScratchIndex):
    def __init__(self, backend: IndexBackend[S]) -> None:
        self._index = backend.new_index("corpus")
        self._backend = backend

    def add(self, documents: Mapping[int, Document]) -> Iterable[Refusal]:
        outcomes = _add(self._backend, self._index, documents)
        return [outcome for outcome in outcomes.values() if isinstance(outcome, Refusal)]

    def finish(self) -> None:
        self._index.finish()

    def search(self, queries: Sequence[Query], limit: int) -> Iterable[Hits[int] | Refusal]:
        return self._index.search(queries, limit)

    def size(self) -> int | None:
        return self._index.size()

    def close(self) -> None:
        self._index.close()


def _add(backend: IndexBackend[S], index: Index, documents: Mapping[int, Document]) -> dict[int, Record | Refusal]:
    """Indexes documents, and gives each one's record, or why the application's code or the engine refused it."""
    outcomes = {number: backend.record(document) for number, document in documents.items()}
    refused = index.add({number: record for number, record in outcomes.items() if isinstance(record, Record)})
    return outcomes | dict(refused or {})


def _one_for_each(asked: Collection[object], answers: Iterable[T], method: str) -> list[T]:
    listed = list(answers)
    if len(listed) != len(asked):
        raise ConformanceError(
            f"the index's `{method}` must give one answer each, and gave {len(listed)} for {len(asked)}"
        )
    return listed
