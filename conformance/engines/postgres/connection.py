"""Opening a connection, and telling a server that is away from one that says no."""

import re
import selectors
import socket
import threading
import time
from contextlib import suppress
from functools import cached_property
from typing import Any
from urllib.parse import unquote

import psycopg
from psycopg import pq
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.sql import Identifier

from conformance import ConformanceError, ServerFaultError, UnreachableError, pause, time_to_answer

REACH_SECONDS = 1.8
STATEMENT_SECONDS = 60
# How long after a statement's own time limit the server must have said so.
GRACE_SECONDS = 10
_DEFAULTS: dict[str, Any] = {
    "connect_timeout": 15,
    "fallback_application_name": "analyzer-conformance",
    # A server that vanishes without closing the socket ends the run instead of hanging it.
    "keepalives_idle": 15,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 30_000,
}
LOGIN_PAUSES = (0.5, 1.5, 3.0, 5.0, 10.0, 10.0)
_POLL_SECONDS = 0.1
_BUSY = re.compile(r"too many (clients|connections)|connection slots are reserved|system is (starting up|in recovery)")
# SQLSTATEs of a lost connection, a deadlock, a lack of resources, a lock, a time limit, a shutdown or a broken server.
_SERVER_FAULTS = ("08", "25P03", "40", "53", "55006", "55P03", "57", "58000", "58030", "XX")
_DRIVER_SUFFIX = re.compile(r"^(postgres(?:ql)?)\+\w+://")
# What Prisma, Supabase, JDBC and other clients read from a URL themselves, and libpq refuses.
_CLIENT_PARAMETERS = {"pgbouncer", "connection_limit", "pool_timeout", "socket_timeout", "statement_cache_size", "supa"}
_CLIENT_PARAMETERS |= {"max_connection_lifetime", "max_idle_connection_lifetime", "prepareThreshold", "pool", "charset"}
_SCHEMA_PARAMETERS = {"schema", "currentSchema"}
_TIMEOUTS = """SELECT name, setting::int FROM pg_catalog.pg_settings
WHERE name IN ('statement_timeout', 'lock_timeout', 'idle_in_transaction_session_timeout') AND setting <> '0'"""


class PostgresConnection(psycopg.Connection[tuple[Any, ...]]):
    """It hangs up on a server that freezes with its socket open, which neither keepalives nor its own limits end."""

    statement_seconds: float = STATEMENT_SECONDS

    @cached_property
    def _login_timeouts(self) -> dict[str, int]:
        """The limits that the role, the database or the DSN sets, in milliseconds. They are read before any is set."""
        return dict(self.execute(_TIMEOUTS).fetchall())

    def timeout(self, name: str, seconds: float) -> str:
        """Gives the value to set for a timeout: these seconds, unless the login already has a lower limit."""
        return f"{self._login_timeouts[name] if self.has_lower_timeout(name, seconds) else round(seconds * 1000)}ms"

    def has_lower_timeout(self, name: str, seconds: float) -> bool:
        return name in self._login_timeouts and self._login_timeouts[name] < seconds * 1000

    def local_timeouts(self, **seconds: float) -> str:
        """Gives the SQL that sets these timeouts for one transaction, and raises none of the login's."""
        return "".join(f"SET LOCAL {name} = '{self.timeout(name, limit)}';" for name, limit in seconds.items())

    def wait(self, *arguments: Any, **options: Any) -> Any:
        """Every exchange with the server passes through here."""
        seconds, silent, over = self.statement_seconds + GRACE_SECONDS, threading.Event(), threading.Event()
        deadline = time.monotonic() + seconds

        def hang_up_in_time() -> None:
            while time.monotonic() < deadline and time_to_answer():
                if over.wait(_POLL_SECONDS):
                    return
            silent.set()
            with suppress(OSError, psycopg.Error), socket.socket(fileno=socket.dup(self.fileno())) as line:
                line.shutdown(socket.SHUT_RDWR)

        threading.Thread(target=hang_up_in_time, daemon=True).start()
        try:
            return super().wait(*arguments, **options)
        except psycopg.Error as error:
            if silent.is_set():
                raise psycopg.OperationalError(f"no answer in {seconds:g} seconds") from ServerFaultError("silence")
            if self.broken or (error.sqlstate or "").startswith(_SERVER_FAULTS):
                raise error from ServerFaultError(server_message(error))
            raise
        finally:
            over.set()

    def cancel_safe(self, *, timeout: float = 30.0) -> None:
        """After a signal the driver cancels the statement, and would wait five seconds for a frozen server."""
        super().cancel_safe(timeout=min(timeout, time_to_answer() + _POLL_SECONDS))


def connect(dsn: str) -> PostgresConnection:
    """A connection in autocommit mode whose statements take `$1` parameters, as the server does."""
    given = _parameters(dsn)
    conninfo = make_conninfo(**(_DEFAULTS | given | {"client_encoding": "UTF8"}))
    patience = str(given.get("connect_timeout", ""))
    _require_reachable(conninfo, (int(patience) if patience.isdecimal() and len(patience) < 10 else 0) or REACH_SECONDS)
    for seconds in (0, *LOGIN_PAUSES):
        pause(seconds)
        try:
            # No prepared statements, which a pooler in transaction mode would lose.
            return PostgresConnection.connect(
                conninfo, autocommit=True, prepare_threshold=None, cursor_factory=psycopg.RawCursor
            )
        except psycopg.Error as error:
            reason = _first_line(str(error))
        if not _BUSY.search(reason):
            break
    raise ServerFaultError(f"cannot log in to PostgreSQL: {reason}")


def use_named_schemas(connection: PostgresConnection, dsn: str) -> None:
    """For the open transaction alone, so that a pooler's next client does not inherit them."""
    if schemas := _for_libpq(dsn)[1]:
        path = ", ".join(Identifier(name).as_string(connection) for name in schemas)
        connection.execute("SELECT pg_catalog.set_config('search_path', $1, true)", [path])


def server_message(error: psycopg.Error) -> str:
    message = error.diag.message_primary or _first_line(str(error))
    if isinstance(error, psycopg.errors.QueryCanceled | psycopg.errors.IdleInTransactionSessionTimeout):
        return f"{message} (a time limit of the role or the database is never raised)"
    return message


def _first_line(message: str) -> str:
    return " ".join(message.strip().partition("\n")[0].removeprefix("connection failed: ").split())


def _for_libpq(dsn: str) -> tuple[str, list[str]]:
    """The DSN as libpq takes it, and the schemas that the application's client makes its search path."""
    url = _DRIVER_SUFFIX.sub(r"\1://", dsn.strip())
    if not (found := re.fullmatch(r"(postgres(?:ql)?://(?:[^@/]*@)?[^?]*)\?(.*)", url)):
        return url, []
    pairs = [pair.partition("=") for pair in found[2].split("&")]
    kept = "&".join("".join(pair) for pair in pairs if pair[0] not in _CLIENT_PARAMETERS | _SCHEMA_PARAMETERS)
    schemas = [name for key, _, value in pairs if key in _SCHEMA_PARAMETERS for name in unquote(value).split(",")]
    return found[1] + (f"?{kept}" if kept else ""), [name for name in schemas if name]


def _parameters(dsn: str) -> dict[str, Any]:
    """libpq quotes the part of a DSN that it cannot read, which may be the password, so its words are not passed on."""
    unreadable = ConformanceError(
        "`dsn` is neither postgresql://user:password@host:port/database nor `host=... dbname=...` with libpq's keys; "
        "in a URL, percent-encode any of @ / ? % in the password"
    )
    try:
        given = conninfo_to_dict(_for_libpq(dsn)[0])
    except (psycopg.Error, UnicodeError) as error:
        if "invalid URI query parameter" in str(error) and "@" not in dsn.partition("?")[2]:
            raise ConformanceError("`dsn` has a parameter after its `?` that libpq does not know; remove it") from None
        raise unreadable from None
    host, port, database = (str(given.get(key, "")) for key in ("host", "port", "dbname"))
    spilled = "@" in host[1:] or ("://" in dsn and "@" in database and "user" not in given)
    if spilled or not re.fullmatch(r"[0-9, ]*", port):
        raise unreadable
    if not given:
        raise ConformanceError("`dsn` is empty; give one such as postgresql://user@localhost/database")
    return given


def _require_reachable(conninfo: str, seconds: float) -> None:
    """Take libpq's first step alone, the socket, since a failed login does not say how far it got."""
    deadline = time.monotonic() + seconds
    attempt = pq.PGconn.connect_start(conninfo.encode())
    try:
        while attempt.status == pq.ConnStatus.STARTED:
            with selectors.DefaultSelector() as selector:
                selector.register(attempt.socket, selectors.EVENT_WRITE)
                if not selector.select(deadline - time.monotonic()):
                    place = f"{attempt.host.decode()}:{attempt.port.decode()}"
                    raise UnreachableError(f"cannot reach PostgreSQL: no answer from {place} in {seconds:g} seconds")
            attempt.connect_poll()
        if attempt.status == pq.ConnStatus.BAD:
            reason = _first_line(attempt.error_message.decode(errors="replace"))
            if pq.PGconn.ping(conninfo.encode()) == pq.Ping.NO_ATTEMPT:
                raise ConformanceError(f"`dsn`: {reason}")
            raise UnreachableError(f"cannot reach PostgreSQL: {reason}")
    finally:
        attempt.finish()
