"""SQLite's FTS5, through the standard library, as applications use it."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta

from conformance.backends.fts5 import Definition, Table, match_expression
from conformance.backends.pooling import Pool, PoolingBackend, Search
from conformance.backends.sqlite_schema import full_text_tables
from conformance.model.errors import ConformanceError, suggestion
from conformance.model.settings import Settings
from conformance.model.trials import Answer, DeclaredParity, Engine, Observation, Refusal, Stored


class SqliteSettings(Settings, frozen=True, kw_only=True):
    alternatives = (({"tokenize"}, {"database", "table"}),)

    tokenize: Annotated[str | None, Meta(description="FTS5's `tokenize` option. Default: unicode61.")] = None
    database: Annotated[Path | None, Meta(description="An SQLite file, which is opened read-only.")] = None
    table: Annotated[str | None, Meta(description="The FTS5 table whose definition is copied.")] = None
    column: Annotated[str | None, Meta(description="The column that is written and searched.")] = None

    def __post_init__(self) -> None:
        if bool(self.database) != bool(self.table) or (self.database and self.tokenize):
            raise ValueError("give either `tokenize`, or `database` and `table`")


class _TableId(NamedTuple):
    name: str | None
    definition: Definition


class _Place(NamedTuple):
    """Where a language's text lives. Languages with equal table keys share a table, and so its statistics."""

    table: _TableId
    column: str


class SqliteBackend(PoolingBackend[SqliteSettings]):
    settings_type = SqliteSettings

    def start(self) -> Engine:
        self._places: dict[str, _Place] = {}
        self._columns: dict[_TableId, dict[str, None]] = {}
        for lang in self.configured:
            place = self._place(lang)
            self._columns.setdefault(place.table, {})[place.column] = None
        tokenizers = dict.fromkeys(table.definition.tokenize for table in self._columns)
        return Engine(
            version=sqlite3.sqlite_version,
            query_terms_from="derived",
            details={"tokenize": "; ".join(tokenizers)},
            notes=["The query was assumed: every white-space piece is quoted and required."],
        )

    def default_parity(self, lang: str) -> DeclaredParity:
        if "trigram" in self._place(lang).table.definition.tokenize.lower():
            return DeclaredParity("index-expands", "the trigram tokenizer also indexes trigrams that span two words")
        return DeclaredParity()

    def observe_pool(self, pool: Pool) -> Observation:
        with ExitStack() as cleanup:
            homes = [self._place(document.lang) for document in pool.documents]
            asked = [self._place(search.query.locale) for search in pool.searches]
            tables = {
                table: cleanup.enter_context(closing(Table(table.definition, list(self._columns[table]))))
                for table in {place.table for place in homes + asked}
            }
            for row, (document, home) in enumerate(zip(pool.documents, homes, strict=True)):
                tables[home.table].add(row, home.column, document.text)
            terms = {table_id: table.terms_by_row() for table_id, table in tables.items()}
            query_terms = self._derived_terms(pool, asked)
            return Observation(
                [Stored({home.column: terms[home.table][row]}) for row, home in enumerate(homes)],
                [
                    _answer(tables[place.table], place.column, search, derived, pool.limit)
                    for place, search, derived in zip(asked, pool.searches, query_terms, strict=True)
                ],
            )

    def _derived_terms(self, pool: Pool, asked: list[_Place]) -> list[list[str]]:
        """The standard library cannot show a query's terms, so each piece is indexed by the same tokenizer."""
        derived: list[list[str]] = [[] for _ in asked]
        for definition in {place.table.definition for place in asked}:
            pieces = [
                (number, piece)
                for number, (query, _) in enumerate(pool.searches)
                if asked[number].table.definition == definition
                for piece in ([" ".join(query.text.split())] if query.mode == "phrase" else query.text.split())
            ]
            with closing(Table(definition, ["piece"])) as table:
                for row, (_, piece) in enumerate(pieces):
                    table.add(row, "piece", piece)
                for row, terms in table.terms_by_row().items():
                    derived[pieces[row][0]] += terms
        return derived

    def _place(self, lang: str) -> _Place:
        if lang not in self._places:
            self._places[lang] = place = self._read_place(lang)
            try:
                Table(place.table.definition, [place.column]).close()
            except (sqlite3.Error, ValueError) as error:
                keys = self.target.keys(lang, SqliteSettings)
                raise ConformanceError(
                    f"SQLite {sqlite3.sqlite_version} refuses the tokenizer `{place.table.definition.tokenize}`: "
                    f"{error}; for a tokenizer of your own, use the python backend",
                    next((keys[key].location for key in ("tokenize", "table") if key in keys), None),
                ) from error
        return self._places[lang]

    def _read_place(self, lang: str) -> _Place:
        settings = self.settings(lang)
        if not (settings.database and settings.table):
            return _Place(_TableId(None, Definition(settings.tokenize or "unicode61")), settings.column or "text")
        location = self.target.keys(lang, SqliteSettings)["table"].location
        tables = {name.lower(): table for name, table in full_text_tables(settings.database).items()}
        if not (table := tables.get(settings.table.lower())):
            advice = suggestion(settings.table, list(tables)) if tables else "it has none"
            raise ConformanceError(f"the database has no FTS5 table `{settings.table}`; {advice}", location)
        column = settings.column or next(iter(table.indexed_columns), "text")
        if column not in table.indexed_columns:
            advice = suggestion(column, table.indexed_columns)
            raise ConformanceError(f"`{settings.table}` has no indexed column `{column}`; {advice}", location)
        return _Place(_TableId(f"{settings.database}:{settings.table.lower()}", table.definition), column)


def _answer(table: Table, column: str, search: Search, terms: list[str], limit: int | None) -> Answer | Refusal:
    query = search.query
    try:
        scores = table.scores(match_expression(query.text.split(), query.mode), column, search.among, limit)
    except sqlite3.OperationalError as error:
        return Refusal("rejected", str(error))
    return Answer({column: terms}, scores)
