"""Scratch FTS5 tables as one index."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import cache
from itertools import starmap

from conformance import Hits, Index, Query, Record, Refusal, Search, TermsByField
from conformance.engines.sqlite.expression import strings_in
from conformance.engines.sqlite.fts5 import Table, TableDefinition, match_expression
from conformance.engines.sqlite.layout import Layout, TableId


class SqliteIndex(Index):
    def __init__(
        self, layout: Layout, query_texts: Callable[[Query], dict[str, str] | Refusal], *, is_large: bool
    ) -> None:
        self._layout = layout
        self._query_texts = cache(query_texts)
        self._is_large = is_large
        self._tables: dict[TableId, Table] = {}
        self._whole_rows: set[int] = set()

    def add(self, records: Mapping[int, Record]) -> None:
        self._whole_rows.update(row for row, record in records.items() if record.is_whole)
        for row, record in records.items():
            self._table(record.lang).add(row, self._column_texts(record))

    def finish(self) -> None:
        for table in self._tables.values():
            table.commit()

    def stored_terms(self, records: Mapping[int, Record]) -> Iterator[TermsByField]:
        terms_by_row = cache(Table.terms_by_row)
        for row, record in records.items():
            table, place = self._table(record.lang), self._layout.place(record.lang)
            searched = [column for column in record.fields if column in (*place.inputs, *place.columns)]
            yield {column: terms_by_row(table, column)[row] for column in searched}

    def query_terms(self, queries: Sequence[Query]) -> list[TermsByField | None]:
        """The standard library cannot show a query's terms, so each word is indexed by the same tokenizer."""
        derived: list[TermsByField | None] = []
        # Each word, with the list that its terms belong in.
        words: dict[TableDefinition, list[tuple[str, list[str]]]] = defaultdict(list)
        for query in queries:
            texts = self._query_texts(query)
            if isinstance(texts, Refusal):
                derived.append(None)
                continue
            place = self._layout.place(query.locale)
            terms: TermsByField = {column: [] for column in place.columns}
            # The inputs share a tokenizer, and so the list that is filled below.
            derived.append(terms | dict.fromkeys(place.inputs, terms[place.columns[0]]))
            for column, text in texts.items():
                if place.takes_expressions:
                    quoted = strings_in(text)
                else:
                    quoted = [" ".join(text.split())] if query.mode == "phrase" else text.split()
                words[place.table.definition] += [(word, terms[column]) for word in quoted]
        for definition, listed in words.items():
            with closing(Table(definition, ["word"])) as table:
                for row, (word, _) in enumerate(listed):
                    table.add(row, {"word": word})
                for row, found in table.terms_by_row().items():
                    listed[row][1].extend(found)
        return derived

    def search(self, queries: Sequence[Query], limit: int) -> Iterator[Hits[int] | Refusal]:
        return (self._hits(query, None, limit) for query in queries)

    def search_among(self, searches: Sequence[Search], limit: int) -> Iterator[Hits[int] | Refusal]:
        return (self._hits(query, among, limit) for query, among in searches)

    def size(self) -> int:
        return sum(table.size() for table in self._tables.values())

    def close(self) -> None:
        while self._tables:
            self._tables.popitem()[1].close()

    def _hits(self, query: Query, among: Sequence[int] | None, limit: int) -> Hits[int] | Refusal:
        texts = self._query_texts(query)
        if isinstance(texts, Refusal):
            return texts
        place, table = self._layout.place(query.locale), self._table(query.locale)
        has_whole_rows = bool(self._whole_rows) if among is None else not self._whole_rows.isdisjoint(among)
        first = place.inputs if has_whole_rows and place.inputs else place.columns[:1]
        clauses = {first if column == first[0] else (column,): text for column, text in texts.items()}
        expressions = {
            columns: text if place.takes_expressions else match_expression(text.split(), query.mode)
            for columns, text in clauses.items()
        }
        if [set(columns) for columns in clauses] == [self._filled_columns(place.table, has_whole_rows)]:
            [expression] = expressions.values()  # `detail=none` refuses a column filter.
        else:
            expression = " OR ".join(filter(None, starmap(table.within, expressions.items())))
        weights = place.weights if has_whole_rows or place.weighs_plain_texts else None
        try:
            if place.takes_expressions and expression != expressions[first]:
                table.hits(expressions[first], None, 1)  # The column filter's brackets would mend `a) OR (b`.
            return table.hits(expression, among, limit, weights)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:  # A full disk says nothing of the query.
                raise
            return Refusal("rejected", str(error))

    def _filled_columns(self, table: TableId, has_whole_rows: bool) -> set[str]:
        """Gives the indexed columns of a scratch table that can hold text."""
        places = self._layout.sharing(table)
        if not has_whole_rows:
            return {column for place in places for column in place.columns}
        if table.definition.detail.lower() == "none":  # No query can leave a column out, so the scratch table does.
            return {column for place in places for column in (*place.columns, *place.inputs)}
        return {column for place in places for column in place.source.indexed_columns}

    def _column_texts(self, record: Record) -> dict[str, str]:
        """Gives a record's row. Its texts in other languages of the same table follow its own."""
        table = self._layout.place(record.lang).table
        texts = dict(record.fields)
        for part in record.beside:
            if self._layout.place(part.lang).table == table:
                texts |= {
                    name: f"{texts[name]} {text}" if name in texts else text for name, text in part.fields.items()
                }
        return texts

    def _table(self, lang: str) -> Table:
        table = self._layout.place(lang).table
        if table not in self._tables:
            places = self._layout.sharing(table)
            columns = [column for place in places for column in place.columns]
            columns += [column for place in places for column in place.source.columns]
            self._tables[table] = Table(
                table.definition,
                list(dict.fromkeys(columns)),
                unindexed=set(columns) - self._filled_columns(table, has_whole_rows=True),
                knows_lengths=places[0].source.knows_lengths or not self._whole_rows,
                is_large=self._is_large,
                keeps_names=any(place.takes_expressions for place in places),
            )
        return self._tables[table]
