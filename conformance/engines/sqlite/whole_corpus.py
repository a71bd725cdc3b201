"""A whole corpus in scratch FTS5 tables, which SQLite moves to a temporary file as they grow."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from conformance.engines.sqlite.fts5 import Table, match_expression
from conformance.model.trials import Document, Query, Refusal
from conformance.plugin.whole_corpus import Hits, ScratchIndex

if TYPE_CHECKING:
    from conformance.engines.sqlite.backend import SqliteBackend


class SqliteIndex(ScratchIndex):
    def __init__(self, backend: "SqliteBackend") -> None:
        self._backend = backend
        self._tables: dict[object, Table] = {}

    def add(self, documents: Mapping[int, Document]) -> list[Refusal]:
        refused = []
        for row, document in documents.items():
            columns = self._backend.place(document.lang).columns
            texts = self._backend.settings(document.lang).document_texts(document.text, columns)
            if isinstance(texts, Refusal):
                refused.append(texts)
            else:
                self._table(document.lang).add(row, texts)
        return refused

    def finish(self) -> None:
        for table in self._tables.values():
            table.commit()

    def search(self, queries: Sequence[Query], limit: int) -> Iterator[Hits[int] | Refusal]:
        for query in queries:
            columns = self._backend.place(query.locale).columns
            texts = self._backend.settings(query.locale).query_texts(query.text, columns)
            if isinstance(texts, Refusal):
                yield texts
                continue
            table = self._table(query.locale)
            expressions = {column: match_expression(text.split(), query.mode) for column, text in texts.items()}
            try:
                scores = table.scores(expressions, None, limit)
                yield Hits(table.count(expressions) if len(scores) == limit else len(scores), scores)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:  # A full disk says nothing of the query.
                    raise
                yield Refusal("rejected", str(error))

    def size(self) -> int:
        return sum(table.size() for table in self._tables.values())

    def close(self) -> None:
        while self._tables:
            self._tables.popitem()[1].close()

    def _table(self, lang: str) -> Table:
        table = self._backend.place(lang).table
        if table not in self._tables:
            self._tables[table] = Table(table.definition, self._backend.columns_of(table), is_large=True)
        return self._tables[table]
