"""A random sample of a live table, in a read-only transaction."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from random import Random
from typing import NamedTuple

import psycopg
from psycopg.sql import Identifier

from conformance import ConformanceError, CorpusOptions, table_columns
from conformance.engines.postgres.connection import PostgresConnection, connect, server_message, use_named_schemas
from conformance.engines.postgres.row_security import require_every_row
from conformance.engines.postgres.sql_lexer import Row
from conformance.engines.postgres.vector_expression import Expression

# Rows of one page are often alike, so a large table is read in many more pages than rows are kept.
PAGES_PER_ROW = 5
_SCAN_SECONDS = 600
_TSVECTOR = 3614
# A seed gives the same rows only if one process scans them, from the table's start.
_REPEATABLE = "SET LOCAL max_parallel_workers_per_gather = 0; SET LOCAL synchronize_seqscans = off"
_TABLE = """
    SELECT nspname, relname, (
        SELECT sum(pg_relation_size(relid)) / current_setting('block_size')::int
        FROM (SELECT relid::oid FROM pg_partition_tree(c.oid) UNION SELECT c.oid) parts
    )
    FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace,
        unnest(ARRAY[$1::text, lower($1::text)]) WITH ORDINALITY names (name, choice)
    WHERE relkind IN ('r', 'p', 'm', 'v', 'f') AND (
        name IN (nspname || '.' || relname, quote_ident(nspname) || '.' || quote_ident(relname))
        OR name IN (relname::text, quote_ident(relname)) AND pg_table_is_visible(c.oid)
    )
    ORDER BY choice LIMIT 1
"""
# Each text index of the table or of a partition: its name, its column or expression, and the rows that it covers.
# An expression counts only if its index reads the text.
_TEXT_INDEXES = """
    SELECT relname::text, attname::text, pg_get_indexdef(indexrelid, place::int, false),
        coalesce(pg_get_expr(indpred, indrelid), 'true')
    FROM pg_index JOIN pg_class ON pg_class.oid = indexrelid
        CROSS JOIN unnest(indkey::int2[], indclass::oid[]) WITH ORDINALITY keys (column_number, class, place)
        LEFT JOIN pg_attribute ON (attrelid, attnum) = (indrelid, column_number)
    WHERE (indrelid = $1::regclass OR indrelid IN (SELECT relid FROM pg_partition_tree($1::regclass))) AND indisvalid
        AND class IN (
            SELECT c.oid FROM pg_opclass c JOIN pg_am am ON am.oid = opcmethod
            WHERE opcintype = 'tsvector'::regtype AND amname <> 'btree'
        )
        AND (column_number <> 0 OR indexrelid IN (
            SELECT objid FROM pg_depend JOIN pg_attribute ON (attrelid, attnum) = (refobjid, refobjsubid)
            WHERE classid = 'pg_class'::regclass AND attrelid = indrelid AND attname = $2
        ))
    ORDER BY indrelid <> $1::regclass, 3, 1
"""
_ARRAYS = """
    SELECT attname::text FROM pg_catalog.pg_attribute JOIN pg_catalog.pg_type t ON t.oid = atttypid
    WHERE attrelid = $1::regclass AND typcategory = 'A'
"""
_GENERATED = """
    SELECT attname::text, pg_get_expr(adbin, adrelid), quote_ident($2)
    FROM pg_attrdef JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum)
    WHERE adrelid = $1::regclass AND attgenerated <> ''
"""


class StoredVector(NamedTuple):
    """A tsvector column, or an expression under the name of its index.

    `indexed_where` is the SQL for the rows that its text indexes cover.
    """

    name: str
    sql: str
    is_column: bool
    indexed_where: str
    is_of_other_text: bool = False


class LiveTable(NamedTuple):
    """A table's name and columns as SQL. `key` is the id in its own type.

    `vectors` are the tsvectors that it stores: its columns, and the expressions by which the text is indexed.
    `searched` has the SQL of each column that may go to an input, if rows are read whole.
    """

    name: str
    pages: int
    id: str
    text: str
    lang: str
    vectors: list[StoredVector]
    key: str | None
    key_type: int | None
    searched: Mapping[str, str] = {}

    @property
    def texts(self) -> str:
        """Gives the SQL for an array of the texts of the `searched` columns."""
        texts = (f"coalesce({sql}, '')" for sql in self.searched.values())
        return f"ARRAY[{', '.join(texts)}]::text[]"

    def columns(self, texts: Sequence[str]) -> tuple[tuple[str, str], ...]:
        return tuple((name, text.strip()) for name, text in zip(self.searched, texts, strict=True))


class DrawnRow(NamedTuple):
    """For each of the table's `vectors`, `lexemes` has the row's, and `indexed` whether an index covers the row."""

    text: str
    lang: str
    id: str
    lexemes: list[list[str]]
    indexed: list[bool]
    columns: tuple[tuple[str, str], ...] = ()


def drawn_rows(dsn: str, table: LiveTable, size: int, seed: int) -> Iterator[DrawnRow]:
    """Draws `size` random rows, or all if there are no more."""
    with _reading(dsn, table.name) as connection:
        require_every_row(connection, table.name)
        connection.execute("SELECT setseed($1)", [Random(seed).random()])
        rows: list[Row] = connection.execute(_query(table, size, seed)).fetchall()
        if len(rows) < size and not _is_small(table, size):  # The pages that were drawn are almost empty.
            rows = connection.execute(_query(table._replace(pages=0), size, seed)).fetchall()
    return (
        DrawnRow(text, lang, name, rest[::2], rest[1::2], table.columns(texts))
        for text, lang, name, texts, *rest in rows
    )


def describe_table(dsn: str, name: str, options: CorpusOptions) -> LiveTable:
    with _reading(dsn, name) as connection:
        return _described(connection, name, options)


@contextmanager
def _reading(dsn: str, table: str) -> Iterator[PostgresConnection]:
    with closing(connect(dsn)) as connection:
        connection.statement_seconds = _SCAN_SECONDS
        try:
            timeouts = connection.local_timeouts(statement_timeout=_SCAN_SECONDS, lock_timeout=2)
            connection.execute(f"BEGIN READ ONLY; {timeouts} {_REPEATABLE}")
            use_named_schemas(connection, dsn)
            yield connection
        except psycopg.Error as error:
            raise ConformanceError(f"cannot sample the table {table}: {server_message(error)}") from None


def _described(connection: PostgresConnection, name: str, options: CorpusOptions) -> LiveTable:
    if (found := connection.execute(_TABLE, [name]).fetchone()) is None:
        raise ConformanceError(f"there is no table or view {name}; write one outside the search path as schema.table")
    table = Identifier(*found[:2]).as_string(connection)
    header = connection.execute(f"SELECT * FROM {table} LIMIT 0").description or []
    names = [Identifier(column.name).as_string(connection) for column in header]
    plain_names = [column.name for column in header]
    columns, searched = table_columns(plain_names, options)
    arrays = {name for (name,) in connection.execute(_ARRAYS, [table]).fetchall()} if searched else set()

    def as_text(column: str) -> str:
        sql = names[plain_names.index(column)]
        return f"array_to_string({sql}, chr(10))" if column in arrays else f"{sql}::text"

    text = f"{names[columns.text]}::text"
    vector_columns = [column.name for column in header if column.type_code == _TSVECTOR]
    vectors = _stored_vectors(connection, table, vector_columns, header[columns.text].name)
    return LiveTable(
        table,
        pages=int(found[2] or 0),
        id=f"left(md5({text}), 12)" if columns.id is None else f"{names[columns.id]}::text",
        text=text,
        lang="''::text" if columns.lang is None else f"{names[columns.lang]}::text",
        vectors=vectors,
        key=None if columns.id is None else names[columns.id],
        key_type=None if columns.id is None else header[columns.id].type_code,
        searched={column: as_text(column) for column in searched},
    )


def _stored_vectors(connection: PostgresConnection, table: str, columns: list[str], text: str) -> list[StoredVector]:
    # Every name in an expression is then printed with its schema, so that no object of `setup` can hide it.
    connection.execute("SET LOCAL search_path = pg_catalog")
    indexes = connection.execute(_TEXT_INDEXES, [table, text]).fetchall()
    generated = connection.execute(_GENERATED, [table, text]).fetchall()
    of_other_text = {name for name, sql, quoted in generated if not Expression(sql, {quoted}).columns}
    expressions: dict[str, str] = {}
    conditions: dict[str, list[str]] = defaultdict(list)
    for index, column, sql, condition in indexes:
        conditions[column or expressions.setdefault(sql, index)].append(f"({condition})")

    def covered(name: str) -> str:
        return " OR ".join(dict.fromkeys(conditions[name])) or "false"

    return [
        StoredVector(name, Identifier(name).as_string(connection), True, covered(name), name in of_other_text)
        for name in columns
    ] + [StoredVector(name, sql, False, covered(name)) for sql, name in expressions.items()]


def _is_small(table: LiveTable, size: int) -> bool:
    return table.pages <= size * PAGES_PER_ROW


def _query(table: LiveTable, size: int, seed: int) -> str:
    pages = ""
    if not _is_small(table, size):
        pages = f"TABLESAMPLE SYSTEM ({100 * size * PAGES_PER_ROW / table.pages}) REPEATABLE ({seed})"
    selected = [f"coalesce({column}, '')" for column in (table.text, table.lang, table.id)]
    selected.append(table.texts)
    for vector in table.vectors:
        selected += [f"tsvector_to_array(coalesce({vector.sql}, ''))", f"({vector.indexed_where}) IS TRUE"]
    return f"SELECT {', '.join(selected)} FROM {table.name} {pages} ORDER BY random() LIMIT {size}"
