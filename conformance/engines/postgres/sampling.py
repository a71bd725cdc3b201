"""A random sample of a live table, in a read-only transaction."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from random import Random
from typing import NamedTuple

import psycopg
from psycopg.sql import Identifier

from conformance.backend.protocol import Backend
from conformance.engines.postgres.connection import PostgresConnection, connect, server_message, use_named_schemas
from conformance.engines.postgres.settings import PostgresSettings
from conformance.model.corpus import CorpusOptions
from conformance.model.corpus_columns import find_columns
from conformance.model.errors import ConformanceError

# Rows of one page are often alike, so a large table is read in many more pages than rows are kept.
PAGES_PER_ROW = 5
_SCAN_SECONDS = 600
_TSVECTOR = 3614
# A seed gives the same rows only if one process scans them, from the table's start.
_BEGIN = f"""
    BEGIN READ ONLY; SET LOCAL statement_timeout = '{_SCAN_SECONDS}s'; SET LOCAL lock_timeout = '2s';
    SET LOCAL max_parallel_workers_per_gather = 0; SET LOCAL synchronize_seqscans = off
"""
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


class LiveTable(NamedTuple):
    """A table's name and columns as SQL. `vectors` are its tsvector columns, and `key` is the id in its own type."""

    name: str
    pages: int
    id: str
    text: str
    lang: str
    vectors: list[str]
    key: str | None
    key_type: int | None


def sample_rows(
    backend: Backend[PostgresSettings], table: str, options: CorpusOptions, size: int, seed: int
) -> Iterator[tuple[bool, str, str]]:
    return (row[:3] for row in drawn_rows(backend, table, options, size, seed))


def drawn_rows(
    backend: Backend[PostgresSettings], table: str, options: CorpusOptions, size: int, seed: int
) -> Iterator[tuple[bool, str, str, str]]:
    """Of each row, whether all were drawn, its text, its language and its id."""
    with _reading(next(iter(backend.configured.values())).dsn, table) as connection:
        connection.execute("SELECT setseed($1)", [Random(seed).random()])
        yield from connection.cursor().stream(_query(_described(connection, table, options), size, seed))


def describe_table(dsn: str, name: str, options: CorpusOptions) -> LiveTable:
    with _reading(dsn, name) as connection:
        return _described(connection, name, options)


@contextmanager
def _reading(dsn: str, table: str) -> Iterator[PostgresConnection]:
    with closing(connect(dsn)) as connection:
        connection.statement_seconds = _SCAN_SECONDS
        try:
            connection.execute(_BEGIN)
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
    columns = find_columns([column.name for column in header], options)
    text = f"{names[columns.text]}::text"
    return LiveTable(
        table,
        pages=int(found[2] or 0),
        id=f"left(md5({text}), 12)" if columns.id is None else f"{names[columns.id]}::text",
        text=text,
        lang="''::text" if columns.lang is None else f"{names[columns.lang]}::text",
        vectors=[name for name, column in zip(names, header, strict=True) if column.type_code == _TSVECTOR],
        key=None if columns.id is None else names[columns.id],
        key_type=None if columns.id is None else header[columns.id].type_code,
    )


def _query(table: LiveTable, size: int, seed: int) -> str:
    is_small = table.pages <= size * PAGES_PER_ROW
    pages = "" if is_small else f"TABLESAMPLE SYSTEM ({100 * size * PAGES_PER_ROW / table.pages}) REPEATABLE ({seed})"
    return (
        f"SELECT {is_small} AND count(*) OVER () < {size}, coalesce(body, ''), coalesce(lang, ''), coalesce(id, '') "
        f"FROM (SELECT {table.text} AS body, {table.lang} AS lang, {table.id} AS id "
        f"FROM {table.name} {pages} ORDER BY random() LIMIT {size}) drawn"
    )
