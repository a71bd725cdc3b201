"""A scratch index: a table for each definition that its records' languages have."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from conformance import Batches, Hits, Index, IndexUse, Query, Record, Refusal, Search, SqlSearch, TermsByField
from conformance.engines.mysql.connection import Database, Row, StatementError
from conformance.engines.mysql.scratch import PREFIX, Scratch
from conformance.engines.mysql.setups import NUMBER, Setup
from conformance.engines.mysql.sql_text import quoted
from conformance.engines.mysql.tables import Column
from conformance.engines.mysql.terms import stored_words

if TYPE_CHECKING:
    from conformance.engines.mysql.backend import MySqlBackend

# All of a table's indexed columns have their terms in one list.
FIELD = "fulltext"
_TOO_LONG = 1406
_ROWS_PER_INSERT = 200
# MyISAM ignores a word that half of the rows have, and InnoDB scores one that all have at next to nothing.
_FILLER_ROWS = 100
_SCRATCH_NAME = re.compile(rf"`[^`]*`\.`{PREFIX}\w+`\.")


class Copy(NamedTuple):
    scratch: Scratch
    name: str

    @property
    def sql(self) -> str:
        return self.scratch.sql_name(self.name)


class MySqlIndex(SqlSearch[int], Index):
    def __init__(self, backend: "MySqlBackend", use: IndexUse) -> None:
        self._backend, self._use = backend, use
        self._copies: dict[object, Copy] = {}
        self._count = 0

    def _copy(self, lang: str) -> Copy:
        key = self._backend.table_key(lang)
        if key not in self._copies:
            setup, scratch = self._backend.setup(lang), self._backend.scratch(lang)
            self._copies[key] = Copy(scratch, scratch.create(setup.definition(), setup.table))
        return self._copies[key]

    def collation(self, lang: str) -> str:
        """Asks for that of the searched text, which the definition may leave to the server."""
        copy, setup = self._copy(lang), self._backend.setup(lang)
        name = setup.match.matches[0].columns[0] if setup.match.matches else setup.inputs[0].name
        described = copy.scratch.database.read(f"SHOW FULL COLUMNS FROM {copy.sql}")
        return next(row[2] or "binary" for row in described if row[0].lower() == name.lower())

    def add(self, records: Mapping[int, Record]) -> dict[int, Refusal]:
        refused: dict[int, Refusal] = {}
        for lang, group in groupby(sorted(records.items(), key=lambda row: row[1].lang), key=lambda row: row[1].lang):
            setup, rows = self._backend.setup(lang), list(group)
            # Without transactions, a bad row is cut to fit unless it is its statement's first.
            size = _ROWS_PER_INSERT if setup.table.storage_engine == "InnoDB" else 1
            outcomes = Batches(size).run(partial(_insert, self._copy(lang), setup), rows)
            refused |= {number: outcome for (number, _), outcome in zip(rows, outcomes, strict=True) if outcome}
        self._count += len(records)
        return refused

    def finish(self) -> None:
        if self._use != "corpus":
            rows = ", ".join(f"({-1 - number})" for number in range(_FILLER_ROWS + self._count))
            for copy in self._copies.values():
                copy.scratch.database.write(f"INSERT INTO {copy.sql} ({NUMBER}) VALUES {rows}")

    def select(self, queries: Sequence[Query], limit: int) -> Iterator[Sequence[Row]]:
        copy, setup = self._copy(queries[0].locale), self._backend.setup(queries[0].locale)
        yield copy.scratch.database.read(best_hits_sql(setup, copy.sql, NUMBER, queries, limit, copy.scratch.database))

    def search_among(self, searches: Sequence[Search], limit: int) -> list[Hits[int] | Refusal]:
        answers: dict[Search, Hits[int] | Refusal] = {}
        for locale, group in groupby(
            sorted(set(searches), key=lambda one: one.query.locale), lambda one: one.query.locale
        ):
            asked = list(group)
            found = Batches(self.queries_per_statement).run(partial(self._hits_among, locale), asked)
            answers.update(zip(asked, found, strict=True))
        return [answers[search] for search in searches]

    def _hits_among(self, locale: str, searches: Sequence[Search]) -> list[Hits[int]]:
        copy, setup, selects = self._copy(locale), self._backend.setup(locale), []
        for place, (query, among) in enumerate(searches):
            condition, score = setup.search_sql(query, copy.scratch.database.literal)
            numbers = ", ".join(map(str, among)) or "NULL"
            selects.append(
                f"SELECT {place}, {NUMBER}, {score} FROM {copy.sql} WHERE {condition} AND {NUMBER} IN ({numbers})"
            )
        scores: list[dict[int, float]] = [{} for _ in searches]
        for place, number, found in copy.scratch.database.read(" UNION ALL ".join(selects)):
            scores[place][number] = found
        return [Hits(len(own), own) for own in scores]

    def stored_terms(self, records: Mapping[int, Record]) -> list[TermsByField | None]:
        terms: dict[int, TermsByField] = {}
        langs = {self._backend.table_key(one.lang): one.lang for one in records.values()}
        for lang in filter(self._backend.shows_terms, langs.values()):
            terms |= self._terms_in(self._copy(lang), lang)
        return [terms.get(number) for number in records]

    def query_terms(self, queries: Sequence[Query]) -> list[TermsByField | None]:
        """The server does not show them, so the text that MATCH gets is indexed as a row."""
        terms: dict[int, TermsByField] = {}
        groups: dict[object, dict[int, Query]] = {}
        for number, query in enumerate(queries):
            if self._backend.shows_terms(query.locale):
                groups.setdefault(self._backend.table_key(query.locale), {})[number] = query
        for group in groups.values():
            terms |= self._derived_terms(group)
        return [terms.get(number) for number in range(len(queries))]

    def _derived_terms(self, queries: dict[int, Query]) -> dict[int, TermsByField]:
        locale = next(iter(queries.values())).locale
        plain = self._backend.setup(locale).for_plain_text(self._backend.collation(locale))
        scratch = self._backend.scratch(locale)
        database = scratch.database

        def arguments(asked: Sequence[Query]) -> Row:
            sql = (self._backend.setup(one.locale).argument_sql(one, database.literal) for one in asked)
            return database.read(f"SELECT {', '.join(f'CONVERT({one} USING utf8mb4)' for one in sql)}")[0]

        texts = zip(queries, Batches(_ROWS_PER_INSERT).run(arguments, list(queries.values())), strict=True)
        rows = [
            (number, Record({"text": text or ""}, locale)) for number, text in texts if not isinstance(text, Refusal)
        ]
        copy = Copy(scratch, scratch.create(plain.definition(), plain.table))
        try:
            Batches(_ROWS_PER_INSERT).run(partial(_insert, copy, plain), rows)
            return self._terms_in(copy, locale)
        finally:
            scratch.drop(copy.name)

    def _terms_in(self, copy: Copy, lang: str) -> dict[int, TermsByField]:
        database = copy.scratch.database
        words = stored_words(database, copy.scratch.name, copy.name)
        spelt = self._backend.spellings(lang).of({word for row in words.values() for word in row})
        rows = database.read(f"SELECT {NUMBER}, FTS_DOC_ID FROM {copy.sql} WHERE {NUMBER} >= 0")
        return {number: {FIELD: [spelt[word] for word in words.get(row, ())]} for number, row in rows}

    def close(self) -> None:
        for copy in self._copies.values():
            copy.scratch.drop(copy.name)


def best_hits_sql(setup: Setup, table: str, key: str, queries: Sequence[Query], limit: int, database: Database) -> str:
    selects = []
    for place, query in enumerate(queries, 1):
        condition, score = setup.search_sql(query, database.literal)
        found = f"SELECT {place}, COUNT(*) OVER (), {key}, {score} FROM {table} WHERE {condition}"
        selects.append(f"({found} ORDER BY 4 DESC, 3 LIMIT {limit})")
    return " UNION ALL ".join(selects)


def _insert(copy: Copy, setup: Setup, rows: Sequence[tuple[int, Record]]) -> list[Refusal | None]:
    columns = [column for column in setup.table.columns.values() if not column.generated]
    database = copy.scratch.database
    values = ", ".join(
        f"({number}, {', '.join(database.literal(_value(column, record, setup)) for column in columns)})"
        for number, record in rows
    )
    names = ", ".join(quoted(column.name) for column in columns)
    try:
        database.write(f"INSERT INTO {copy.sql} ({NUMBER}, {names}) VALUES {values}")
    except StatementError as error:
        message = _SCRATCH_NAME.sub("", error.message).removesuffix(" at row 1")
        if error.number == _TOO_LONG and len(rows) == 1:  # The application stores no such text, so none is lost.
            return [Refusal("unsupported", message)]
        raise StatementError(message, error.number) from None
    return [None] * len(rows)


def _value(column: Column, record: Record, setup: Setup) -> str | None:
    written = (setup.fixed_values(record.lang) | record.fields).get(column.name)
    if column.name in record.nulls:
        return None
    if written is None:
        return "" if column.is_text else None
    return written if column.is_text else {"true": "1", "false": "0"}.get(written.lower(), written)
