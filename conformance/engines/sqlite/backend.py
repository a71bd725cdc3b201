"""SQLite's FTS5, through the standard library, as applications use it."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta

from conformance.engines.embedded import remedies
from conformance.engines.sqlite.fts5 import Table, TableDefinition, match_expression
from conformance.engines.sqlite.schema import full_text_tables
from conformance.engines.sqlite.whole_corpus import SqliteIndex
from conformance.model.errors import ConformanceError, suggestion
from conformance.model.files import packaged
from conformance.model.trials import Answer, DeclaredParity, Document, Engine, Observation, Refusal, Stored
from conformance.plugin.fields import FieldSettings, Texts, joined
from conformance.plugin.pooling import Pool, PoolingBackend, Search
from conformance.plugin.protocol import lazy


class SqliteSettings(FieldSettings, frozen=True, kw_only=True):
    alternatives = (({"tokenize"}, {"database", "table"}),)

    tokenize: Annotated[str | None, Meta(description="FTS5's `tokenize` option. Default: unicode61.")] = None
    database: Annotated[Path | None, Meta(description="An SQLite file, which is opened read-only.")] = None
    table: Annotated[str | None, Meta(description="The FTS5 table whose definition is copied.")] = None
    column: Annotated[str | None, Meta(description="The column that is written and searched.")] = None

    def __post_init__(self) -> None:
        if bool(self.database) != bool(self.table) or (self.database and self.tokenize):
            raise ValueError("give either `tokenize`, or `database` and `table`")
        if self.column and self.document_fields:
            raise ValueError("`document_fields` names the columns, so leave `column` out")
        super().__post_init__()


class _TableId(NamedTuple):
    name: str | None
    definition: TableDefinition


class _TableColumns(NamedTuple):
    """Where a language's text lives. Languages with equal table keys share a table, and so its statistics."""

    table: _TableId
    columns: tuple[str, ...]


class SqliteBackend(PoolingBackend[SqliteSettings]):
    runs_side_by_side = True
    settings_type = SqliteSettings
    remedies = remedies.SQLITE
    statistics_remedy = "Give each language an FTS5 table of its own; columns do not part the statistics."
    profiles = packaged("analyzers") / "sqlite"
    fixer = lazy("conformance.engines.sqlite.fix:SqliteFixer")
    init_sources = "an SQLite file"
    recognises = lazy("conformance.engines.sqlite.init:recognises")
    draft = lazy("conformance.engines.sqlite.init:discover")
    tells_languages_apart = False
    joins_languages = True

    def start(self) -> Engine:
        self._places: dict[str, _TableColumns] = {}
        self._columns: dict[_TableId, dict[str, None]] = {}
        for lang in self.configured:
            self.place(lang)
        tokenizers = dict.fromkeys(table.definition.tokenize for table in self._columns)
        return Engine(
            version=sqlite3.sqlite_version,
            query_terms_from="derived",
            details={"tokenize": "; ".join(tokenizers)},
            notes=["The query was assumed: it is split at spaces, and each word is quoted and required."],
        )

    def default_parity(self, lang: str) -> DeclaredParity:
        if "trigram" in self.place(lang).table.definition.tokenize.lower():
            return DeclaredParity("index-expands", "the trigram tokenizer also indexes trigrams that span two words")
        return DeclaredParity()

    def observe_pool(self, pool: Pool) -> Observation:
        with ExitStack() as cleanup:
            homes = [self.place(document.lang) for document in pool.documents]
            asked = [self.place(search.query.locale) for search in pool.searches]
            tables = {
                table: cleanup.enter_context(closing(Table(table.definition, self.columns_of(table))))
                for table in {place.table for place in homes + asked}
            }
            written = [self._row(document) for document in pool.documents]
            for row, (texts, home) in enumerate(zip(written, homes, strict=True)):
                if not isinstance(texts, Refusal):
                    tables[home.table].add(row, texts)
            read = set() if pool.scores_only else set(homes)
            terms = {(table, c): tables[table].terms_by_row(c) for table, columns in read for c in columns}
            typed = [
                self.settings(query.locale).query_texts(query.text, place.columns)
                for (query, _), place in zip(pool.searches, asked, strict=True)
            ]
            query_terms = _derived_terms(pool, asked, typed)
            return Observation(
                [
                    texts
                    if isinstance(texts, Refusal)
                    else Stored({c: terms[home.table, c][row] for c in home.columns} if read else None)
                    for row, (texts, home) in enumerate(zip(written, homes, strict=True))
                ],
                [
                    _answer(tables[place.table], texts, search, derived, pool.limit)
                    for place, texts, search, derived in zip(asked, typed, pool.searches, query_terms, strict=True)
                ],
            )

    def scratch_index(self) -> SqliteIndex:
        return SqliteIndex(self)

    def columns_of(self, table: _TableId) -> list[str]:
        return list(self._columns[table])

    def _row(self, document: Document) -> Texts:
        table = self.place(document.lang).table
        return joined(
            self.settings(part.lang).document_texts(part.text, place.columns)
            for part in (document, *document.beside)
            if (place := self.place(part.lang)).table == table
        )

    def place(self, lang: str) -> _TableColumns:
        if lang not in self._places:
            place = self._read_place(lang)
            try:
                Table(place.table.definition, place.columns).close()
            except (sqlite3.Error, ValueError) as error:
                keys = self.target.keys(lang, SqliteSettings)
                raise ConformanceError(
                    f"SQLite {sqlite3.sqlite_version} refuses the tokenizer `{place.table.definition.tokenize}`: "
                    f"{error}; for a tokenizer of your own, use the python backend",
                    next((keys[key].location for key in ("tokenize", "table") if key in keys), None),
                ) from error
            self._places[lang] = place
            self._columns.setdefault(place.table, {}).update(dict.fromkeys(place.columns))
        return self._places[lang]

    def _read_place(self, lang: str) -> _TableColumns:
        settings = self.settings(lang)
        if not (settings.database and settings.table):
            columns = settings.field_names(settings.column or "text")
            return _TableColumns(_TableId(None, TableDefinition(settings.tokenize or "unicode61")), columns)
        location = self.target.keys(lang, SqliteSettings)["table"].location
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
        return _TableColumns(_TableId(f"{settings.database}:{settings.table.lower()}", table.definition), columns)


def _derived_terms(pool: Pool, asked: list[_TableColumns], typed: list[Texts]) -> list[dict[str, list[str]]]:
    """The standard library cannot show a query's terms, so each word is indexed by the same tokenizer."""
    derived: list[dict[str, list[str]]] = [{column: [] for column in place.columns} for place in asked]
    for definition in {place.table.definition for place in asked}:
        words = [
            (derived[number][column], word)
            for number, ((query, _), texts) in enumerate(zip(pool.searches, typed, strict=True))
            if asked[number].table.definition == definition and not isinstance(texts, Refusal)
            for column, text in texts.items()
            for word in ([" ".join(text.split())] if query.mode == "phrase" else text.split())
        ]
        with closing(Table(definition, ["word"])) as table:
            for row, (_, word) in enumerate(words):
                table.add(row, {"word": word})
            for row, terms in table.terms_by_row().items():
                words[row][0].extend(terms)
    return derived


def _answer(
    table: Table, texts: Texts, search: Search, terms: dict[str, list[str]], limit: int | None
) -> Answer | Refusal:
    if isinstance(texts, Refusal):
        return texts
    expressions = {column: match_expression(text.split(), search.query.mode) for column, text in texts.items()}
    try:
        return Answer(terms, table.scores(expressions, search.among, limit))
    except sqlite3.OperationalError as error:
        return Refusal("rejected", str(error))
