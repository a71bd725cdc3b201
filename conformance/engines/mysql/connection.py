"""One connection, and its faults as the kinds of error that a run tells apart."""

import re
import ssl
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from conformance import (
    ConformanceError,
    RejectedError,
    ServerFaultError,
    TimedOutError,
    UnreachableError,
    time_to_answer,
)

Row = tuple[Any, ...]
SCHEMES = re.compile(r"^(jdbc:)?(mysql2?|mariadb|trilogy)(\+\w+)?://")
REACH_SECONDS = 2
LOGIN_SECONDS = 15
STATEMENT_SECONDS = 60
# For a statement that goes through a whole corpus or live table.
LONG_SECONDS = 600
# How long after a statement's own time limit the server must have said so.
GRACE_SECONDS = 10
_CANNOT_CONNECT = 2003
_DENIED = {1044, 1045, 1142, 1143, 1227, 1370}
_TIMED_OUT = {1969, 3024}
# The server is full, busy, read-only or going down. The numbers from 2000 are the client's, for a broken connection.
_FAULTS = {1021, 1030, 1037, 1040, 1041, 1053, 1114, 1205, 1213, 1226, 1290, 1317, 1836, 1927, 4031, *range(2000, 3000)}
_MISSING = {1049, 1146}
_TLS_MODES = ("DISABLED", "PREFERRED", "REQUIRED", "VERIFY_CA", "VERIFY_IDENTITY")


class MissingRightError(ConformanceError):
    pass


class StatementError(RejectedError):
    def __init__(self, message: str, number: int) -> None:
        super().__init__(message)
        self.number = number


class Database:
    """Its session is read-only, except for the statements given to `write`."""

    def __init__(self, dsn: str) -> None:
        self._options = _options(dsn)
        self.name: str | None = self._options["database"]
        self._loss = ""
        self._log_in()

    def _log_in(self) -> None:
        import pymysql  # `init` and `profile` load this module where it may not be installed.

        self._writes: bool | None = None
        self._seconds = 0
        patience = max(0.1, min(LOGIN_SECONDS, time_to_answer()))
        try:
            self._connection = pymysql.connect(
                **self._options, autocommit=True, connect_timeout=REACH_SECONDS, read_timeout=patience
            )
        except pymysql.MySQLError as error:
            number, message = _described(error)
            if number == _CANNOT_CONNECT and not isinstance(getattr(error, "original_exception", None), ssl.SSLError):
                raise UnreachableError(f"cannot reach MySQL: {message}") from None
            kind = ServerFaultError if number in _FAULTS else ConformanceError
            raise kind(f"cannot log in to MySQL: {message}") from None
        self.version, self._number = self._run("SELECT VERSION(), CONNECTION_ID()")[0]
        self.is_mariadb = "MariaDB" in self.version

    def literal(self, value: str | None) -> str:
        return str(self._connection.escape(value))

    def read(self, sql: str, *, takes_long: bool = False) -> Sequence[Row]:
        return self._in_session(sql, writes=False, seconds=LONG_SECONDS if takes_long else STATEMENT_SECONDS)

    def write(self, sql: str, *, takes_long: bool = False) -> None:
        self._in_session(sql, writes=True, seconds=LONG_SECONDS if takes_long else STATEMENT_SECONDS)

    def variable(self, name: str) -> Any:
        return self.read(f"SELECT @@{name}")[0][0]

    def recover(self) -> None:
        """For the clean-up: a statement that is interrupted takes its connection with it."""
        if self._connection.open:
            return
        old = f"SELECT id FROM information_schema.processlist WHERE id = {self._number} AND info LIKE '%conformance%'"
        try:
            self._log_in()
        except ConformanceError as error:
            raise ServerFaultError(self._loss or error.message) from None
        for (number,) in self.read(old):  # The server goes on with that statement, which holds its table.
            with suppress(RejectedError):
                self.read(f"KILL {number}")

    def close(self) -> None:
        if self._connection.open:
            self._connection.close()

    def _in_session(self, sql: str, *, writes: bool, seconds: int) -> Sequence[Row]:
        if writes != self._writes:
            self._run(f"SET SESSION TRANSACTION {'READ WRITE' if writes else 'READ ONLY'}")
            self._writes = writes
        if seconds != self._seconds:
            limit = f"max_statement_time = {seconds}" if self.is_mariadb else f"max_execution_time = {seconds * 1000}"
            self._run(f"SET SESSION {limit}, lock_wait_timeout = 10")
            self._seconds = seconds
        return self._run(sql)

    def _run(self, sql: str) -> Sequence[Row]:
        import pymysql

        seconds = max(0.1, min((self._seconds or STATEMENT_SECONDS) + GRACE_SECONDS, time_to_answer()))
        self._connection._read_timeout = self._connection._write_timeout = seconds  # type: ignore[attr-defined]
        try:
            with self._connection.cursor() as cursor:
                cursor.execute(sql)
                return list(cursor.fetchall())
        except UnicodeEncodeError:
            raise StatementError("the text is not valid Unicode", 0) from None
        except pymysql.MySQLError as error:
            number, message = _described(error)
        if not self._connection.open:
            self._loss = self._loss or f"lost the connection to MySQL: {message}"
            raise ServerFaultError(self._loss)
        if number in _DENIED:
            raise MissingRightError(f"the MySQL user lacks a right: {message}")
        if number in _TIMED_OUT:
            raise TimedOutError(f"MySQL took more than {self._seconds} seconds for one statement")
        if number in _FAULTS | _MISSING:
            raise (ServerFaultError if number in _FAULTS else ConformanceError)(f"MySQL says: {message}")
        raise StatementError(message, number)


def _described(error: Exception) -> tuple[int, str]:
    number, message = [*error.args, ""][:2]
    return (number, " ".join(str(message).split())) if isinstance(number, int) else (0, str(number))


def _options(dsn: str) -> dict[str, Any]:
    """No part of a DSN that cannot be read is shown, since it may be the password."""
    try:
        url = urlsplit(SCHEMES.sub("mysql://", dsn.strip()))
        if url.scheme != "mysql" or url.fragment or "@" in url.path + url.query:
            raise ValueError
        port = url.port or 3306
    except ValueError:
        raise ConformanceError(
            "`dsn` is not mysql://user:password@host:port/database; percent-encode any of @ / ? # % in the password"
        ) from None
    given = {key.lower().replace("_", "").replace("-", ""): value for key, value in parse_qsl(url.query)}
    return {
        "host": url.hostname or "localhost",
        "port": port,
        "unix_socket": given.get("socket") or given.get("unixsocket"),
        "user": unquote(url.username or "") or given.get("user"),
        "password": (unquote(url.password or "") or given.get("password", "")).encode(),
        "database": unquote(url.path[1:]) or None,
        "charset": "utf8mb4",
        **_tls(given),
    }


def _tls(given: dict[str, str]) -> dict[str, Any]:
    """Another client's way to ask for TLS is refused, because to ignore it would send the password less safely."""
    mode = given.get("sslmode", "VERIFY_CA" if "sslca" in given else "PREFERRED").upper()
    unknown = [key for key in given if re.search("ssl|tls", key) and key not in {"sslmode", "sslca"}]
    if unknown or mode not in _TLS_MODES:
        raise ConformanceError(f"`dsn` takes only `ssl-ca` and `ssl-mode` for TLS, with one of {', '.join(_TLS_MODES)}")
    if mode in {"DISABLED", "PREFERRED"}:
        return {"ssl_disabled": mode == "DISABLED"}
    try:
        context = ssl.create_default_context(cafile=given.get("sslca"))
    except OSError as error:
        raise ConformanceError(f"cannot read the `ssl-ca` of `dsn`: {error.strerror}") from None
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT  # The certificates that MySQL makes for itself would fail.
    context.check_hostname = mode == "VERIFY_IDENTITY"
    context.verify_mode = ssl.CERT_NONE if mode == "REQUIRED" else ssl.CERT_REQUIRED
    return {"ssl": context}
