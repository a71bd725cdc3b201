"""Which FTS5 table, and which of its columns, hold each language's text."""

import re
import sqlite3
from typing import NamedTuple

from conformance import Backend, ConformanceError, Location, suggestion
from conformance.engines.sqlite.fts5 import Table, TableDefinition
from conformance.engines.sqlite.schema import FullTextTable, full_text_tables
from conformance.engines.sqlite.schema_files import SchemaFiles
from conformance.engines.sqlite.settings import SqliteSettings

_UNINDEXED = re.compile(r"\s+unindexed$", re.IGNORECASE)


class TableId(NamedTuple):
    name: str | None
    definition: TableDefinition


class Place(NamedTuple):
    """Where a language's text lives. Languages with equal table keys share a table, and so its statistics.

    A plain text is written to `columns`. A whole document may have any column of `source`, and is searched in `inputs`.
    """

    table: TableId
    source: FullTextTable
    columns: tuple[str, ...]
    inputs: tuple[str, ...]
    weights: dict[str, float]
    weighs_plain_texts: bool
    takes_expressions: bool


class Layout:
    def __init__(self, backend: Backend[SqliteSettings]) -> None:
        self.places: dict[str, Place] = {}
        self._backend = backend

    def place(self, lang: str) -> Place:
        if lang not in self.places:
            place = self._read_place(lang)
            try:
                Table(place.table.definition, place.columns).close()
            except (sqlite3.Error, ValueError) as error:
                raise ConformanceError(
                    f"SQLite {sqlite3.sqlite_version} refuses the tokenizer `{place.table.definition.tokenize}`: "
                    f"{error}; for a tokenizer of your own, use the python backend",
                    self._backend.location_of(lang, "tokenize", "table"),
                ) from error
            self.places[lang] = place
        return self.places[lang]

    def sharing(self, table: TableId) -> list[Place]:
        """Gives the places in a table, of all the languages that have been placed."""
        return [place for place in self.places.values() if place.table == table]

    def _read_place(self, lang: str) -> Place:
        settings = self._backend.settings(lang)
        if settings.table:
            source = self._stored_table(lang, settings.table)
            table = TableId(f"{settings.database or settings.schema}:{settings.table.lower()}", source.definition)
        else:
            source = _written_table(settings)
            table = TableId(None, source.definition)
        # Earlier editions keep the first indexed column as the one that a plain text goes to.
        skips_keys = self._backend.target.since_edition_3 or settings.columns or settings.schema
        inputs = settings.searched_columns or tuple(source.main_first() if skips_keys else source.indexed_columns)
        columns = settings.field_names(next(iter(inputs), "text"))
        if settings.document_fields and (inputs := settings.searched_columns) and inputs[0] != columns[0]:
            raise ConformanceError(
                f"`column` must start with `{columns[0]}`, the first field that `document_fields` returns",
                self._backend.location_of(lang, "column"),
            )
        if column := next((name for name in (*columns, *inputs) if name not in source.indexed_columns), None):
            raise ConformanceError(
                f"`{settings.table or 'columns'}` has no indexed column `{column}`; "
                + suggestion(column, source.indexed_columns),
                self._backend.location_of(lang, "table", "columns"),
            )
        if not (settings.table or settings.column or settings.columns):
            inputs = ()
        # A table's own `rank` does not reach the plain texts of earlier editions, which keep their verdicts.
        weighs_plain_texts = settings.weights is not None or self._backend.target.since_edition_3
        weights = self._weights(lang, source)
        return Place(table, source, columns, inputs, weights, weighs_plain_texts, settings.match == "expression")

    def _stored_table(self, lang: str, name: str) -> FullTextTable:
        settings, location = self._backend.settings(lang), self._backend.location_of(lang, "table")
        table = _defined_table(settings, name, location)
        # Where each input is tested, the baseline shows that one is lost.
        is_guessed = not (settings.column or settings.document_fields or self._backend.target.since_edition_3)
        if is_guessed and (doubtful := table.doubtful_column()):
            raise ConformanceError(
                f"`{doubtful}` in `{name}` is UNINDEXED, so no search finds its text; if that is meant, name "
                f"the searched column, as in `column: {next(iter(table.indexed_columns), doubtful)}`",
                location,
            )
        return table

    def _weights(self, lang: str, source: FullTextTable) -> dict[str, float]:
        weights = self._backend.settings(lang).weights
        if not isinstance(weights, dict):
            # Like bm25(), this ignores surplus arguments.
            listed = source.rank_weights() if weights is None else weights
            return dict(zip(source.columns, listed or (), strict=False))
        if unknown := next((name for name in weights if name not in source.columns), None):
            raise ConformanceError(
                f"`weights` names `{unknown}`, which is no column; {suggestion(unknown, list(source.columns))}",
                self._backend.location_of(lang, "weights"),
            )
        return weights


def _defined_table(settings: SqliteSettings, name: str, location: Location | None) -> FullTextTable:
    if settings.schema:
        files = SchemaFiles(settings.schema)
        files.require_a_table(Location(settings.schema))
        if not files.names or name.lower() in map(str.lower, files.names):
            return files.table(name, settings.occurrence)
        raise ConformanceError(f"`schema` has no FTS5 table `{name}`; {suggestion(name, files.names)}", location)
    assert settings.database
    tables = {name.lower(): table for name, table in full_text_tables(settings.database).items()}
    if not (table := tables.get(name.lower())):
        advice = suggestion(name, list(tables)) if tables else "it has none"
        raise ConformanceError(f"the database has no FTS5 table `{name}`; {advice}", location)
    return table


def _written_table(settings: SqliteSettings) -> FullTextTable:
    """Makes the table that a target without a database describes."""
    written = settings.columns or (
        *settings.searched_columns,
        *settings.field_names(next(iter(settings.searched_columns), "text")),
    )
    columns = {_UNINDEXED.sub("", column): not _UNINDEXED.search(column) for column in written}
    return FullTextTable(TableDefinition(settings.tokenize or "unicode61"), columns)
