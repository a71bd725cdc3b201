"""Two Python functions as the two sides. Their terms go into FTS5 as opaque terms, so the hit is a real one."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from hashlib import sha256
from typing import Annotated

from msgspec import Meta

from conformance.config.profiles import builtin_profiles
from conformance.config.settings import Settings
from conformance.config.user_code import Code, CodeRaisedError, expect_calls
from conformance.embedded import ANALYZER_REMEDIES
from conformance.engines.sqlite.fts5 import Table, TableDefinition, match_expression
from conformance.model.trials import Engine, Query, Refusal, TermsByField
from conformance.plugin.index import Hits, Index, IndexUse, Record, Search
from conformance.plugin.index_backend import IndexBackend

FIELD = "text"
# FTS5 cuts a token at 32,768 bytes, which would make two long terms equal.
_LONGEST_SPELLED_TERM = 8_000


class PythonSettings(Settings, frozen=True, kw_only=True):
    index_analyzer: Annotated[Code, Meta(description="`str -> iterable of str`, for documents.")]
    query_analyzer: Annotated[Code, Meta(description="`str -> iterable of str`, for queries.")]


class PythonBackend(IndexBackend[PythonSettings]):
    runs_side_by_side = True
    settings_type = PythonSettings
    remedies = ANALYZER_REMEDIES
    profiles = builtin_profiles("python")
    tells_languages_apart = False
    joins_languages = True
    trials_per_pool = 500

    def start(self) -> Engine:
        return Engine(
            version=f"SQLite {sqlite3.sqlite_version}",
            query_terms_from="observed",
            notes=["The query was assumed: every term of `query_analyzer` is required."],
        )

    def new_index(self, use: IndexUse) -> "_OpaqueTermIndex":
        return _OpaqueTermIndex(self.settings, is_large=use == "corpus")


class _OpaqueTermIndex(Index):
    def __init__(self, settings: Callable[[str], PythonSettings], *, is_large: bool) -> None:
        self._settings = settings
        self._table = Table(TableDefinition("ascii"), [FIELD], is_large=is_large)
        self._spellings: dict[str, str] = {}
        self._query_terms: dict[Query, list[str] | Refusal] = {}

    def add(self, records: Mapping[int, Record]) -> dict[int, Refusal]:
        expect_calls((self._settings(record.lang).index_analyzer, record.fields[FIELD]) for record in records.values())
        refused = {}
        for row, record in records.items():
            terms = self._index_terms(record)
            if isinstance(terms, Refusal):
                refused[row] = terms
                continue
            tokens = [_opaque(term) for term in terms]
            self._spellings.update(zip(tokens, terms, strict=True))
            self._table.add(row, {FIELD: " ".join(tokens)})
        return refused

    def stored_terms(self, records: Mapping[int, Record]) -> list[TermsByField]:
        tokens = self._table.terms_by_row()
        return [{FIELD: [self._spellings[token] for token in tokens[row]]} for row in records]

    def query_terms(self, queries: Sequence[Query]) -> list[TermsByField | None]:
        return [None if isinstance(terms, Refusal) else {FIELD: terms} for terms in map(self._terms_of, queries)]

    def search(self, queries: Sequence[Query], limit: int) -> Iterator[Hits[int] | Refusal]:
        self._expect(queries)
        return (self._hits(query, None, limit) for query in queries)

    def search_among(self, searches: Sequence[Search], limit: int) -> Iterator[Hits[int] | Refusal]:
        self._expect([query for query, _ in searches])
        return (self._hits(query, among, limit) for query, among in searches)

    def close(self) -> None:
        self._table.close()

    def _expect(self, queries: Sequence[Query]) -> None:
        expect_calls((self._settings(query.locale).query_analyzer, query.text) for query in queries)

    def _index_terms(self, record: Record) -> list[str] | Refusal:
        terms: list[str] = []
        for part in (record, *record.beside):
            if isinstance(more := _analysed(self._settings(part.lang).index_analyzer, part.fields[FIELD]), Refusal):
                return more
            terms += more
        return terms

    def _terms_of(self, query: Query) -> list[str] | Refusal:
        if query not in self._query_terms:
            self._query_terms[query] = _analysed(self._settings(query.locale).query_analyzer, query.text)
        return self._query_terms[query]

    def _hits(self, query: Query, among: Sequence[int] | None, limit: int) -> Hits[int] | Refusal:
        if isinstance(terms := self._terms_of(query), Refusal):
            return terms
        expression = match_expression([_opaque(term) for term in terms], query.mode)
        return self._table.hits(expression, among, limit)


def _analysed(analyzer: Code, text: str) -> list[str] | Refusal:
    try:
        # An empty term, as `re.split` leaves at the ends, would let any two texts match.
        return [term for term in analyzer.terms(text) if term]
    except CodeRaisedError as error:
        return error.refusal()


def _opaque(term: str) -> str:
    """Hexadecimal passes FTS5's tokenizer unchanged and keeps prefixes."""
    raw = term.encode()
    return raw[:_LONGEST_SPELLED_TERM].hex() + (sha256(raw).hexdigest() if len(raw) > _LONGEST_SPELLED_TERM else "")
