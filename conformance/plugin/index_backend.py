"""A backend that gives only an `Index`. Trials, pools and whole corpora are the uses that are made of it here."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import closing
from types import NoneType
from typing import TypeVar

from conformance.model.errors import ConformanceError
from conformance.model.trials import Answer, Document, Observation, Query, Refusal, Stored, TermsByField
from conformance.plugin.fields import FieldSettings, Texts
from conformance.plugin.index import Hits, Index, IndexUse, Record, Search
from conformance.plugin.inputs import unknown_field
from conformance.plugin.pooling import Pool, PoolingBackend
from conformance.plugin.protocol import S
from conformance.plugin.returned_values import require
from conformance.plugin.whole_corpus import ScratchIndex

T = TypeVar("T")


class IndexBackend(PoolingBackend[S]):
    # Raise it only where a hit never depends on the index's other records.
    trials_per_pool: int = 1

    @abstractmethod
    def new_index(self, use: IndexUse) -> Index:
        """Makes an empty index, which the caller closes."""

    def fields(self, lang: str) -> tuple[str, ...]:
        """Names the fields that a plain text in this language is written to."""
        return ("text",)

    def known_fields(self, lang: str) -> Collection[str]:
        """Names the fields that a whole document may have. Override it to add those that are not searched."""
        return list(dict.fromkeys([*(field.name for field in self.inputs(lang)), *self.fields(lang)]))

    def record(self, document: Document) -> Record | Refusal:
        """Puts a plain text in each of its language's fields, or where `document_fields` says."""
        settings, names = self.settings(document.lang), self.fields(document.lang)
        require(names, tuple | list, "what `fields` returns")
        if document.fields and (refusal := unknown_field(document, self.known_fields(document.lang))):
            return refusal
        if document.fields and isinstance(settings, FieldSettings) and settings.document_fields:
            texts = settings.whole_texts(document.fields, [field.name for field in self.inputs(document.lang)], names)
        elif document.fields:
            texts = dict(document.fields)
        elif isinstance(settings, FieldSettings):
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
        return Record(texts, document.lang, tuple(beside), is_whole=bool(document.fields), nulls=document.nulls)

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
            answers = _one_for_each(pool.searches, found, "search", Hits, Refusal)
            taken = {number: record for number, record in outcomes.items() if isinstance(record, Record)}
            stored = {} if pool.scores_only else _terms_of(taken, index.stored_terms(taken), "stored_terms")
            asked = {} if pool.scores_only else _terms_of(queries, index.query_terms(queries), "query_terms")
        return Observation(
            [outcome if isinstance(outcome, Refusal) else Stored(stored.get(n)) for n, outcome in outcomes.items()],
            [
                hits if isinstance(hits, Refusal) else Answer(self._shown_terms(search, asked, pool), hits.scores)
                for search, hits in zip(pool.searches, answers, strict=True)
            ],
        )

    def _shown_terms(
        self, search: Search, asked: Mapping[Query, TermsByField | None], pool: Pool
    ) -> TermsByField | None:
        """Gives a query's terms. Among plain texts alone, it leaves out the inputs that those do not reach."""
        terms, locale = asked.get(search.query), search.query.locale
        if not terms or any(pool.documents[number].fields for number in search.among):
            return terms
        unreached = {field.name for field in self.inputs(locale)}.difference(self.fields(locale))
        return {name: found for name, found in terms.items() if name not in unreached}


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
        answers = _one_for_each(queries, self._index.search(queries, limit), "search", Hits, Refusal)
        if any(isinstance(hits, Hits) and hits.count < len(hits.scores) for hits in answers):
            raise ConformanceError("`search` gave `Hits` whose `count` is less than the number of its `scores`")
        return answers

    def size(self) -> int | None:
        return self._index.size()

    def close(self) -> None:
        self._index.close()


def _add(backend: IndexBackend[S], index: Index, documents: Mapping[int, Document]) -> dict[int, Record | Refusal]:
    """Indexes documents, and gives each one's record, or why the application's code or the engine refused it."""
    outcomes = {number: backend.record(document) for number, document in documents.items()}
    refused = index.add({number: record for number, record in outcomes.items() if isinstance(record, Record)})
    require(refused or {}, dict[int, Refusal], "what `add` returns")
    return outcomes | (refused or {})


def _terms_of(asked: Collection[T], terms: Iterable[TermsByField | None], method: str) -> dict[T, TermsByField | None]:
    return dict(zip(asked, _one_for_each(asked, terms, method, dict, NoneType), strict=True))


def _one_for_each(asked: Collection[object], answers: Iterable[T], method: str, *kinds: type) -> list[T]:
    """Checks what a method of an index gave, since it may be a user's own."""
    require(answers, Iterable, f"what `{method}` returns")
    listed = list(answers)
    if len(listed) != len(asked):
        raise ConformanceError(f"`{method}` must give one answer each, and gave {len(listed)} for {len(asked)}")
    for answer in listed:
        if not isinstance(answer, kinds):
            wanted = " or ".join(kind.__name__ for kind in kinds)
            raise ConformanceError(f"`{method}` must give {wanted}, not {type(answer).__name__}")
    return listed
