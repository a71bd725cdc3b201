"""Which FTS5 table, and which of its columns, hold each language's text."""

import sqlite3
from typing import NamedTuple

from conformance import Backend, ConformanceError, suggestion
from conformance.engines.sqlite.fts5 import Table, TableDefinition
from conformance.engines.sqlite.schema import full_text_tables
from conformance.engines.sqlite.settings import SqliteSettings


class TableId(NamedTuple):
    name: str | None
    definition: TableDefinition


class Place(NamedTuple):
    """Where a language's text lives. Languages with equal table keys share a table, and so its statistics."""

    table: TableId
    columns: tuple[str, ...]


class Layout:
    """`columns` has each table's columns, of all the languages that have been placed."""

    def __init__(self, backend: Backend[SqliteSettings]) -> None:
        self.columns: dict[TableId, dict[str, None]] = {}
        self._backend = backend
        self._places: dict[str, Place] = {}

    def place(self, lang: str) -> Place:
        if lang not in self._places:
            place = self._read_place(lang)
            try:
                Table(place.table.definition, place.columns).close()
            except (sqlite3.Error, ValueError) as error:
                raise ConformanceError(
                    f"SQLite {sqlite3.sqlite_version} refuses the tokenizer `{place.table.definition.tokenize}`: "
                    f"{error}; for a tokenizer of your own, use the python backend",
                    self._backend.location_of(lang, "tokenize", "table"),
                ) from error
            self._places[lang] = place
            self.columns.setdefault(place.table, {}).update(dict.fromkeys(place.columns))
        return self._places[lang]

    def _read_place(self, lang: str) -> Place:
        settings = self._backend.settings(lang)
        if not (settings.database and settings.table):
            columns = settings.field_names(settings.column or "text")
            return Place(TableId(None, TableDefinition(settings.tokenize or "unicode61")), columns)
        location = self._backend.location_of(lang, "table")
        tables = {name.lower(): table for name, table in full_text_tables(settings.database).items()}
        if not (table := tables.get(settings.table.lower())):
            advice = suggestion(settings.table, list(tables)) if tables else "it has none"
            raise ConformanceError(f"the database has no FTS5 table `{settings.table}`; {advice}", location)
        if not (settings.column or settings.document_fields) and (doubtful := table.doubtful_column()):
            raise ConformanceError(
                f"`{doubtful}` in `{settings.table}` is UNINDEXED, so no search finds its text; if that is meant, name "
                f"the searched column, as in `column: {next(iter(table.indexed_columns), doubtful)}`",
                location,
            )
        columns = settings.field_names(settings.column or next(iter(table.indexed_columns), "text"))
        if column := next((name for name in columns if name not in table.indexed_columns), None):
            advice = suggestion(column, table.indexed_columns)
            raise ConformanceError(f"`{settings.table}` has no indexed column `{column}`; {advice}", location)
        return Place(TableId(f"{settings.database}:{settings.table.lower()}", table.definition), columns)
