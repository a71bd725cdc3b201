"""Running the user's SQL files inside the open transaction, out of the way of the application's tables."""

import re
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

import psycopg

from conformance import ConformanceError, Location, read_text, without_undo_sections
from conformance.engines.postgres.connection import STATEMENT_SECONDS, PostgresConnection, connect, server_message
from conformance.engines.postgres.sql_lexer import SqlTextError, Statement, statements, tokens

# The patterns below read a statement's outline.
_PART = r'(?:"(?:[^"]|"")*"|[^\s".,(]+)'
_TABLE = rf"(?:if exists )?(?:only )?(?P<table>{_PART}(?: \. {_PART})*)"
_RELATION = r"(?:foreign )?(?:table|index|sequence|(?:materialized )?view)"
# What a migration or a dump has around its definitions. None of it bears on how a text is analysed.
_WRAPPING = re.compile(
    r"(?:begin|start transaction|commit(?! prepared)|end)\b|\\(?:un)?restrict |\\(?:echo|set ON_ERR)"
    r"|set (?:session |local )?(?:client_encoding|names|transaction)\b"
)
_NEEDLESS = re.compile(
    r"(?:vacuum|reindex|cluster|lock|grant|revoke|comment|alter default privileges)\b"
    r"|select (?:pg_catalog \. )?setval \("
)
_NEW_OWNER = re.compile(rf"alter (?!.* add ).* owner to {_PART}$")
# A default that new sessions get, and that bears on how a text is analysed.
_NEW_DEFAULT = re.compile(
    rf"alter (?:database|role|user) {_PART} (?:in database {_PART} )?set default_text_search_config "
)
_RESHAPES = [
    re.compile(rf"(?:alter|drop) {_RELATION} (?:concurrently )?{_TABLE}"),
    re.compile(rf"(?:create|alter|drop) (?:or replace |unique |constraint )*(?:index|trigger|policy) .*?\bon {_TABLE}"),
    re.compile(rf"(?:analy[sz]e(?: verbose)?|refresh materialized view(?: concurrently)?) {_TABLE}"),
]
_RUNS_NOW = re.compile(r"(?:do|with|select|call|explain|insert|update|delete|merge|truncate)\b")
_MOVES_A_SEQUENCE = re.compile(r"\b(?:setval|nextval) \(")
_WRITES = re.compile(rf"\b(?:insert into|update|delete from|merge into|truncate(?: table)?) {_TABLE}")
_REFUSED = {
    re.compile(r"(?:rollback|abort|prepare transaction|commit prepared|savepoint|release)\b"): (
        "`setup` runs in one transaction, which it cannot end or divide; remove this statement"
    ),
    re.compile(r"copy\b"): "`setup` cannot run COPY; use INSERT",
    re.compile(r"\\"): "`setup` is SQL and cannot run a psql command; to run several files, list them",
}
# These wait for no table, only for another run that is creating the same object.
_MAY_QUEUE = re.compile(r"(?:create (?:or replace )?|alter )(?:extension|schema|function|text search)\b")

_SETUP_SECONDS = 120
_LIMITS = """SELECT pg_catalog.set_config(name, value, true) FROM (VALUES
    ('conformance.statement', $1), ('search_path', $2), ('lock_timeout', $3), ('statement_timeout', $4)
) settings (name, value)"""
# The server refuses transaction commands inside EXECUTE, whatever the patterns above have missed.
_EXECUTE = "DO $$ BEGIN EXECUTE pg_catalog.current_setting('conformance.statement'); END $$"
# Asked on a second connection, whose catalog holds just the relations that were there before.
_LOCKED_TABLE = """SELECT c.oid::regclass::text
FROM pg_catalog.pg_locks l JOIN pg_catalog.pg_class c ON c.oid = l.relation
WHERE l.pid = $1 AND l.mode <> 'AccessShareLock'
    AND c.relnamespace NOT IN ('pg_catalog'::regnamespace, 'pg_toast'::regnamespace)
ORDER BY c.relkind IN ('r', 'p') DESC LIMIT 1"""
_WATCH_SECONDS = 0.05


class Setup:
    """Each file gets a scratch schema at the front of the search path, so its names hide the application's."""

    def __init__(self, connection: PostgresConnection, dsn: str, search_path: str) -> None:
        self._connection = connection
        self._own_path = search_path
        self._schemas: dict[Path, str] = {}
        self._later_path: dict[Path, str] = {}
        [(self._process,)] = connection.execute("SELECT pg_catalog.pg_backend_pid()")
        self._statement_timeout = connection.timeout("statement_timeout", _SETUP_SECONDS)
        self._lookout = connect(dsn)
        self.notes: list[str] = []

    def __enter__(self) -> Self:
        self._connection.statement_seconds = _SETUP_SECONDS
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.statement_seconds = STATEMENT_SECONDS
        self._lookout.close()

    def run(self, files: tuple[Path, ...]) -> str:
        """Run those of the files that have not run yet, and give the search path under which they are in effect."""
        path = self._own_path
        for count, file in enumerate(files, start=1):
            if file not in self._schemas:
                self._run_file(file, files[:count], path)
            path = self._later_path[file]
        return self._search_path(files, path)

    def _search_path(self, files: tuple[Path, ...], path: str) -> str:
        # Another language's schema comes last: it may hold an extension, which a database can have only once.
        own = [self._schemas[file] for file in reversed(files)]
        others = [schema for schema in self._schemas.values() if schema not in own]
        return ", ".join(filter(None, [*own, path, *others]))

    def _run_file(self, file: Path, files: tuple[Path, ...], path: str) -> None:
        try:
            parts = list(statements(without_undo_sections(read_text(file))))
        except SqlTextError as error:
            raise ConformanceError(str(error), Location(file, error.line)) from None
        self._schemas[file] = schema = f"conformance_{secrets.token_hex(8)}"
        try:
            self._connection.execute(f"CREATE SCHEMA {schema}")
        except (psycopg.errors.InsufficientPrivilege, psycopg.errors.ReadOnlySqlTransaction) as error:
            raise ConformanceError(
                f"`setup` needs to create a scratch schema, and PostgreSQL says: {server_message(error)}; "
                "use a role with CREATE on the database, or install the file and drop `setup`"
            ) from None
        left_out = []
        for statement in parts:
            location = Location(file, statement.line)
            if _WRAPPING.match(statement.outline) or _NEW_OWNER.match(statement.outline):
                continue
            try:
                sent = self._search_path(files, path)
                patience = self._connection.timeout("lock_timeout", 100 if _MAY_QUEUE.match(statement.outline) else 0.1)
                limits = [_inside_a_transaction(statement), sent, patience, self._statement_timeout]
                self._connection.execute(_LIMITS, limits)
                if not self._is_wanted(statement, location):
                    left_out.append(str(statement.line))
                    continue
                with self._keeping_off_tables(location):
                    self._connection.execute(_EXECUTE)
                [(chosen,)] = self._connection.execute("SHOW search_path")
                # A dump empties the path for its own sake; the application's expressions still need theirs.
                path = path if chosen in {sent, "", '""'} else chosen
            except psycopg.Error as error:
                if self._connection.broken:
                    raise
                is_duplicate = type(error).__name__.startswith(("Duplicate", "UniqueViolation"))
                advice = "; keep in `setup` only what the database does not have yet" if is_duplicate else ""
                raise ConformanceError(f"PostgreSQL says: {server_message(error)}{advice}", location) from None
        self._later_path[file] = path
        if left_out:
            lines = ", ".join(left_out[:10]) + (" and more" if len(left_out) > 10 else "")
            self.notes.append(
                f"Left out of {Location(file)}, as it would lock or maintain the application's tables: line {lines}."
            )

    def _is_wanted(self, statement: Statement, location: Location) -> bool:
        outline = statement.outline
        for pattern, reason in _REFUSED.items():
            if pattern.match(outline):
                raise ConformanceError(reason, location)
        if _NEEDLESS.match(outline):
            return False
        # A write is stopped before it starts, because a rollback does not put a sequence back.
        actions = _actions(statement)
        if _MOVES_A_SEQUENCE.search(actions):
            raise ConformanceError("`setup` cannot move a sequence, since no rollback would put it back", location)
        for write in _WRITES.finditer(actions):
            if self._was_there(write["table"]):
                raise _trespass(write["table"].replace(" . ", "."), location)
        reshaped = (found["table"] for pattern in _RESHAPES if (found := pattern.match(outline)))
        return not any(map(self._was_there, reshaped))

    def _was_there(self, table: str) -> bool:
        [(oid,)] = self._connection.execute("SELECT pg_catalog.to_regclass($1)::oid", [table])
        return bool(self._lookout.execute("SELECT FROM pg_catalog.pg_class WHERE oid = $1", [oid]).rowcount)

    @contextmanager
    def _keeping_off_tables(self, location: Location) -> Iterator[None]:
        """Stop a statement that locks an existing table where its outline does not show it, as in a DO block."""
        locked: list[tuple[str]] = []
        done = threading.Event()

        def look() -> None:
            locked.extend(self._lookout.execute(_LOCKED_TABLE, [self._process]))

        def watch() -> None:
            with suppress(psycopg.Error):
                while not locked and not done.wait(_WATCH_SECONDS):
                    look()
                if locked:
                    self._connection.cancel()

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        except psycopg.Error:
            if not locked:
                raise
        finally:
            done.set()
            watcher.join()
        look()
        if locked:
            raise _trespass(locked[0][0], location)


def _actions(statement: Statement) -> str:
    """The outline of what a statement does at once: a DO block's body, and nothing of a definition."""
    if not statement.outline.startswith("do "):
        return statement.outline if _RUNS_NOW.match(statement.outline) else ""
    quoted = (token.text for token in tokens(statement.text) if token.kind == "string" and token.text[0] == "$")
    with suppress(SqlTextError):  # The body may be in another language.
        bodies = (text[text.index("$", 1) + 1 : text.rindex("$", 0, -1)] for text in quoted)
        return " ; ".join(inner.outline for body in bodies for inner in statements(body))
    return ""


def _inside_a_transaction(statement: Statement) -> str:
    """A new default would reach only later sessions. CONCURRENTLY cannot run here, and a scratch table needs none."""
    if _NEW_DEFAULT.match(statement.outline):
        words = (token for token in tokens(statement.text) if token.kind == "word")
        return statement.text[next(token.start for token in words if token.text.lower() == "set") :]
    if re.match(r"(?:create (?:unique )?|drop )index concurrently ", statement.outline):
        return re.sub("concurrently", "", statement.text, count=1, flags=re.IGNORECASE)
    return statement.text


def _trespass(table: str, location: Location) -> ConformanceError:
    return ConformanceError(
        f"this statement would change or lock the application's table {table}; "
        "keep in `setup` only what the analysis needs",
        location,
    )
