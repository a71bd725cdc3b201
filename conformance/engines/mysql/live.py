"""The user's own table, which is only read."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from conformance import (
    PLAIN_WORD,
    ConformanceError,
    CorpusOptions,
    LiveDocument,
    LiveIndex,
    Query,
    RejectedError,
    SqlSearch,
    table_columns,
)
from conformance.engines.mysql.conditions import expression_of
from conformance.engines.mysql.connection import Database, Row
from conformance.engines.mysql.searches import SearchSql
from conformance.engines.mysql.sql_text import name_parts, quoted

if TYPE_CHECKING:
    from conformance.engines.mysql.backend import MySqlBackend


class LiveTable(SqlSearch[str], LiveIndex):
    queries_per_statement = 10

    def __init__(self, backend: "MySqlBackend", name: str, options: CorpusOptions) -> None:
        self._backend, self._name, self._table = backend, name, quoted(*name_parts(name))
        self._database = Database(next(iter(backend.configured.values())).dsn)
        self._tried: set[str] = set()
        described = self._read(f"SHOW COLUMNS FROM {self._table}")
        names, keys = [row[0] for row in described], [row[0] for row in described if row[3] == "PRI"]
        if len(keys) == 1 and not options.id_column:
            options = options._replace(id_column=keys[0])
        if not (options.text_column or options.inputs):
            main = backend.fields(next(iter(backend.configured)))[0]
            options = options._replace(text_column=main if main in names else None)
        places, self._searched = table_columns(names, options)
        self._id, text, lang = (None if place is None else quoted(names[place]) for place in places)
        self._order = self._id or f"CONCAT_WS(' ', {', '.join(map(quoted, keys)) or text})"
        self._has_binary_ids = places.id is not None and "binary" in str(described[places.id][1])  # Such as UUIDs.
        self._printed_id = f"LOWER(HEX({self._id}))" if self._has_binary_ids else _as_text(self._id)
        self._columns = ", ".join([self._printed_id, *map(_as_text, [text, lang, *map(quoted, self._searched)])])

    def notes(self) -> Iterator[str]:
        if any(settings.prepare_document for settings in self._backend.configured.values()):
            yield "The table is searched as it is. If its text has not passed through `prepare_document`, use a corpus."

    def select(self, queries: Sequence[Query], limit: int) -> Iterator[Sequence[Row]]:
        locale = queries[0].locale
        sql = partial(
            SearchSql(self._backend.setup(locale), self._database.literal).best_hits, self._table, self._printed_id
        )
        if locale not in self._tried:  # Or a table that lacks the index would seem to refuse each search.
            self._read(sql([Query(PLAIN_WORD, locale)], 1))
            self._tried.add(locale)
        yield self._database.read(sql(queries, limit), takes_long=True)

    def documents(self, ids: Sequence[str]) -> list[LiveDocument]:
        """The column's own comparison can use its index, and takes `7a` for 7, so the ids are compared again."""
        value = "UNHEX({})" if self._has_binary_ids else "{}"
        listed = ", ".join(value.format(self._database.literal(name)) for name in ids) or "NULL"
        found = self._documents(f"WHERE {self._id} IN ({listed})")
        wanted = set(ids)
        return [document for document in found if document.id in wanted]

    def sample(self, size: int, seed: int) -> list[LiveDocument]:
        """Draws among the rows that a search can return. With an id, only the ids are sorted, and not the texts."""
        own = name_parts(self._name)[-1]
        settings = [one for one in self._backend.configured.values() if name_parts(one.table or own)[-1] == own]
        filters = dict.fromkeys(expression_of(one.match_sql or "?").fixed_part() for one in settings)
        drawn = (
            f"WHERE ({') OR ('.join(filters) or 'TRUE'}) ORDER BY MD5(CONCAT({seed}, ' ', {self._order})) LIMIT {size}"
        )
        if not self._id:
            return self._documents(drawn)
        ids = [name for (name,) in self._read(f"SELECT {self._printed_id} FROM {self._table} {drawn}")]
        return self.documents(ids)

    def close(self) -> None:
        self._database.close()

    def _documents(self, clause: str) -> list[LiveDocument]:
        rows = self._read(f"SELECT {self._columns} FROM {self._table} {clause}")
        return [
            LiveDocument(name, text, lang, tuple(zip(self._searched, texts, strict=True)))
            for name, text, lang, *texts in rows
        ]

    def _read(self, sql: str) -> Sequence[Row]:
        try:
            return self._database.read(sql, takes_long=True)
        except RejectedError as error:
            raise ConformanceError(f"cannot read the table {self._name}: {error.message}") from None


def _as_text(column: str | None) -> str:
    return f"COALESCE(CONVERT({column} USING utf8mb4), '')" if column else "''"
