"""A random sample of a live table, in a read-only transaction."""

from collections.abc import Iterator
from contextlib import closing
from random import Random

import psycopg
from psycopg.sql import SQL, Composable, Identifier, Literal

from conformance.backend.protocol import Backend
from conformance.engines.postgres.connection import PostgresConnection, connect, server_message, use_named_schemas
from conformance.engines.postgres.settings import PostgresSettings
from conformance.model.corpus import CorpusOptions
from conformance.model.corpus_columns import find_columns
from conformance.model.errors import ConformanceError

# Rows of one page are often alike, so a large table is read in many more pages than rows are kept.
PAGES_PER_ROW = 5
_SCAN_SECONDS = 600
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
_SAMPLE = SQL(
    "SELECT {is_unsampled} AND count(*) OVER () < {size}, coalesce(body::text, ''), coalesce(lang::text, '') "
    "FROM (SELECT {text} AS body, {lang} AS lang FROM {table} {pages} ORDER BY random() LIMIT {size}) drawn"
)


def sample_rows(
    backend: Backend[PostgresSettings], table: str, options: CorpusOptions, size: int, seed: int
) -> Iterator[tuple[bool, str, str]]:
    settings = next(iter(backend.configured.values()))
    with closing(connect(settings.dsn)) as connection:
        connection.statement_seconds = _SCAN_SECONDS
        try:
            connection.execute(_BEGIN)
            use_named_schemas(connection, settings.dsn)
            connection.execute("SELECT setseed($1)", [Random(seed).random()])
            yield from connection.cursor().stream(_query(connection, table, options, size, seed))
        except psycopg.Error as error:
            raise ConformanceError(f"cannot sample the table {table}: {server_message(error)}") from None


def _query(
    connection: PostgresConnection, name: str, options: CorpusOptions, size: int, seed: int
) -> psycopg.sql.Composed:
    if (found := connection.execute(_TABLE, [name]).fetchone()) is None:
        raise ConformanceError(f"there is no table or view {name}; write one outside the search path as schema.table")
    table, pages = Identifier(*found[:2]), int(found[2] or 0)
    header = [
        column.name for column in connection.execute(SQL("SELECT * FROM {} LIMIT 0").format(table)).description or ()
    ]
    columns = find_columns(header, options)
    is_small = pages <= size * PAGES_PER_ROW
    some_pages: Composable = SQL("")
    if not is_small:
        some_pages = SQL("TABLESAMPLE SYSTEM ({}) REPEATABLE ({})").format(100 * size * PAGES_PER_ROW / pages, seed)
    return _SAMPLE.format(
        is_unsampled=is_small,
        size=size,
        text=Identifier(header[columns.text]),
        lang=Literal("") if columns.lang is None else Identifier(header[columns.lang]),
        table=table,
        pages=some_pages,
    )
