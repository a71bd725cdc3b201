"""A scratch index: a table for each definition that its records' languages have."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from conformance import Batches, Hits, Index, IndexUse, Query, Record, Refusal, Search, SqlSearch, TermsByField, grouped
from conformance.engines.mysql.connection import Row
from conformance.engines.mysql.searches import SearchSql
from conformance.engines.mysql.setups import NUMBER
from conformance.engines.mysql.table_copy import TableCopy

if TYPE_CHECKING:
    from conformance.engines.mysql.backend import MySqlBackend

# All of a table's indexed columns have their terms in one list.
FIELD = "fulltext"
# MyISAM ignores a word that half of the rows have, and InnoDB scores one that all have at next to nothing.
_EMPTY_ROWS = 100


class MySqlIndex(SqlSearch[int], Index):
    def __init__(self, backend: "MySqlBackend", use: IndexUse) -> None:
        self._backend, self._use = backend, use
        self._copies: dict[Hashable, TableCopy] = {}
        self._count = 0

    def copy(self, lang: str) -> TableCopy:
        """A query in a language without records gets an empty table, which may still refuse it."""
        key = self._backend.table_key(lang)
        if key not in self._copies:
            self._copies[key] = TableCopy(self._backend.scratch(lang), self._backend.setup(lang))
        return self._copies[key]

    def add(self, records: Mapping[int, Record]) -> dict[int, Refusal]:
        refused: dict[int, Refusal] = {}
        for numbers in grouped(records, lambda number: self._backend.table_key(records[number].lang)):
            rows = {number: self._with_fixed_values(records[number]) for number in numbers}
            refused |= self.copy(records[numbers[0]].lang).add(rows)
        self._count += len(records)
        return refused

    def _with_fixed_values(self, record: Record) -> Record:
        setup = self._backend.setup(record.lang)
        nulls = (column.name for key, column in setup.table.columns.items() if setup.fixed.get(key, "") is None)
        unwritten = [name for name in nulls if name not in record.fields]
        fields = setup.fixed_values(record.lang) | record.fields
        return replace(record, fields=fields, nulls=(*record.nulls, *unwritten))

    def finish(self) -> None:
        for copy in self._copies.values():
            if self._use != "corpus":
                copy.add_empty_rows(_EMPTY_ROWS + self._count)
            copy.settle()

    def _sql(self, locale: str) -> SearchSql:
        return SearchSql(self._backend.setup(locale), self._backend.scratch(locale).database.literal)

    def select(self, queries: Sequence[Query], limit: int) -> Iterator[Sequence[Row]]:
        copy, sql = self.copy(queries[0].locale), self._sql(queries[0].locale)
        yield copy.database.read(sql.best_hits(copy.sql_name, NUMBER, queries, limit))

    def search_among(self, searches: Sequence[Search], limit: int) -> list[Hits[int] | Refusal]:
        answers: dict[Search, Hits[int] | Refusal] = {}
        for asked in grouped(dict.fromkeys(searches), lambda search: search.query.locale):
            answers.update(zip(asked, Batches(self.queries_per_statement).run(self._hits_among, asked), strict=True))
        return [answers[search] for search in searches]

    def _hits_among(self, searches: Sequence[Search]) -> list[Hits[int]]:
        locale = searches[0].query.locale
        copy, sql, selects = self.copy(locale), self._sql(locale), []
        for place, (query, among) in enumerate(searches):
            condition, score = sql.condition_and_score(query)
            rows = f"{NUMBER} IN ({', '.join(map(str, among)) or 'NULL'})"
            selects.append(f"SELECT {place}, {NUMBER}, {score} FROM {copy.sql_name} WHERE {condition} AND {rows}")
        scores: list[dict[int, float]] = [{} for _ in searches]
        for place, number, found in copy.database.read(" UNION ALL ".join(selects)):
            scores[place][number] = found
        return [Hits(len(own), own) for own in scores]

    def stored_terms(self, records: Mapping[int, Record]) -> list[TermsByField | None]:
        terms: dict[int, list[str]] = {}
        shown = filter(self._backend.shows_terms, {record.lang for record in records.values()})
        for lang, *_ in grouped(shown, self._backend.table_key):
            terms |= self.copy(lang).terms(self._backend.spellings(lang))
        return [{FIELD: terms[number]} if number in terms else None for number in records]

    def query_terms(self, queries: Sequence[Query]) -> list[TermsByField | None]:
        terms: dict[Query, list[str]] = {}
        shown = (query for query in queries if self._backend.shows_terms(query.locale))
        for group in grouped(shown, lambda query: self._backend.table_key(query.locale)):
            terms |= self._derived_terms(group)
        return [{FIELD: terms[query]} if query in terms else None for query in queries]

    def _derived_terms(self, queries: Sequence[Query]) -> dict[Query, list[str]]:
        """The server does not show them, so the text that MATCH gets is indexed as a row."""
        backend, locale = self._backend, queries[0].locale
        texts = Batches(self.queries_per_statement).run(partial(self._arguments, locale), queries)
        rows = {n: Record({"text": text}, locale) for n, text in enumerate(texts) if isinstance(text, str)}
        plain = backend.setup(locale).for_plain_text(backend.collation(locale))
        with closing(TableCopy(backend.scratch(locale), plain)) as copy:
            copy.add(rows)
            copy.settle()
            return {queries[number]: terms for number, terms in copy.terms(backend.spellings(locale)).items()}

    def _arguments(self, locale: str, queries: Sequence[Query]) -> Row:
        database = self._backend.scratch(locale).database
        arguments = (self._sql(query.locale).argument(query) for query in queries)
        return database.read(f"SELECT {', '.join(f'CONVERT({one} USING utf8mb4)' for one in arguments)}")[0]

    def close(self) -> None:
        for copy in self._copies.values():
            copy.close()
