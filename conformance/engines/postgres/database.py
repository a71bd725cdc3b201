"""One transaction on the user's database, which is never committed."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg

from conformance import Batches, ConformanceError, Refusal, RejectedError, TimedOutError
from conformance.engines.postgres.connection import STATEMENT_SECONDS, connect, server_message, use_named_schemas
from conformance.engines.postgres.settings import ROWS_PER_STATEMENT
from conformance.engines.postgres.setup_files import Setup
from conformance.engines.postgres.sql_lexer import Row

# Classes of SQLSTATE that say something about the server or the session, and nothing about a text.
_NOT_ABOUT_THE_TEXT = ("08", "25", "28", "3B", "40", "53", "55", "57", "58", "42501", "42P01", "42883", "42703")
_IDLE_SECONDS = 600
_PROVIDERS = {"c": "libc", "i": "icu", "b": "builtin"}
# Lower ids are the server's own. A row that has no age yet was written by this transaction's setup.
_MADE_BY_THE_USER = """
SELECT DISTINCT name::text FROM (
    SELECT oid, tableoid AS catalog, xmin AS written, proname AS name FROM pg_catalog.pg_proc
    UNION ALL SELECT oid, tableoid, xmin, cfgname FROM pg_catalog.pg_ts_config
    UNION ALL SELECT oid, tableoid, xmin, dictname FROM pg_catalog.pg_ts_dict
) objects
WHERE name = ANY ($1::text[]) AND oid >= 16384 AND age(written) > 0 AND NOT EXISTS (
    SELECT FROM pg_catalog.pg_depend WHERE (classid, objid, deptype) = (catalog, objects.oid, 'e'))
"""


class Database:
    def __init__(self, dsn: str) -> None:
        self._dsn = dsn
        self._connection = connect(dsn)
        self._search_paths: dict[tuple[Path, ...], str] = {}
        self._ends_between_statements = False
        self.notes: list[str] = []

    def begin(self, setups: Sequence[tuple[Path, ...]] = ()) -> None:
        """Run each list of setup files. From then on the transaction is READ ONLY."""
        with self._faults():
            self._open(setups)
            # The server would end a login with a short idle limit while we work, so it idles outside a transaction.
            idles_briefly = self._connection.has_lower_timeout("idle_in_transaction_session_timeout", _IDLE_SECONDS)
            self._ends_between_statements = idles_briefly and not any(setups)
            self._undo()

    def _open(self, setups: Sequence[tuple[Path, ...]] = ()) -> None:
        timeouts = self._connection.local_timeouts(
            statement_timeout=STATEMENT_SECONDS, lock_timeout=2, idle_in_transaction_session_timeout=_IDLE_SECONDS
        )
        self._connection.execute("BEGIN ISOLATION LEVEL READ COMMITTED" + ("" if any(setups) else ", READ ONLY"))
        use_named_schemas(self._connection, self._dsn)
        [(self._search_paths[()],)] = self._connection.execute("SHOW search_path")
        if any(setups):
            with Setup(self._connection, self._dsn, self._search_paths[()]) as setup:
                self._search_paths |= {files: setup.run(files) for files in setups if files}
            self.notes += setup.notes
        self._connection.execute(
            f"SET TRANSACTION READ ONLY; {timeouts}"
            "SET LOCAL jit = off; SET LOCAL client_min_messages = error; SET LOCAL extra_float_digits = 3;"
            "SAVEPOINT ready"
        )

    def _undo(self) -> None:
        self._connection.execute("ROLLBACK" if self._ends_between_statements else "ROLLBACK TO ready")

    def close(self) -> None:
        with suppress(psycopg.Error):
            self._connection.rollback()
        self._connection.close()

    def facts(self) -> tuple[str, dict[str, str]]:
        """The server's version, and what else decides how this database splits and lowercases words."""
        [(version, row, encoding)] = self.rows(
            "SELECT current_setting('server_version'), to_jsonb(d), current_setting('server_encoding') "
            "FROM pg_catalog.pg_database d WHERE datname = current_database()"
        )
        return version.split()[0], {
            "encoding": encoding,
            "locale_provider": _PROVIDERS[row.get("datlocprovider", "c")],
            "locale": row.get("datlocale") or row.get("daticulocale") or row["datcollate"],
            "lc_ctype": row["datctype"],
        }

    def made_by_the_user(self, names: Collection[str]) -> list[str]:
        """Returns those that are functions, configurations or dictionaries which no extension or setup file made."""
        return [name for (name,) in self.rows(_MADE_BY_THE_USER, [list(names)])]

    def rows(self, sql: str, parameters: Sequence[Any] = (), setup: tuple[Path, ...] = ()) -> list[Row]:
        """One statement, under the search path of these setup files. It leaves no setting and no lock behind."""
        execute = self._connection.execute
        with self._faults():
            if self._ends_between_statements:
                self._open()
            try:
                if setup:
                    execute("SELECT pg_catalog.set_config('search_path', $1, true)", [self._search_paths[setup]])
                rows = execute(sql, parameters).fetchall()
            except psycopg.Error as error:
                if not error.sqlstate or self._connection.broken:
                    raise
                self._undo()
                if isinstance(error, psycopg.errors.QueryCanceled):
                    raise TimedOutError(f"PostgreSQL says: {server_message(error)}") from None
                kind = ConformanceError if error.sqlstate.startswith(_NOT_ABOUT_THE_TEXT) else RejectedError
                raise kind(f"PostgreSQL says: {server_message(error)}") from None
            self._undo()
            return rows

    def row_for_each(self, sql: str, items: Sequence[Row], setup: tuple[Path, ...]) -> list[Row | Refusal]:
        """`sql` takes the items as one array a column, and gives a row for each, in order."""

        def statement(batch: Sequence[Row]) -> list[Row]:
            return self.rows(sql, [list(column) for column in zip(*batch, strict=True)], setup)

        def has_lower_limit() -> bool:  # A batch is sized for our own time limit.
            return self._connection.has_lower_timeout("statement_timeout", STATEMENT_SECONDS)

        return Batches(ROWS_PER_STATEMENT, has_lower_limit).run(statement, items)

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except psycopg.Error as error:
            lead = "the connection to PostgreSQL was lost" if self._connection.broken else "PostgreSQL says"
            raise ConformanceError(f"{lead}: {server_message(error)}") from None
