import secrets
from contextlib import ExitStack
from typing import NamedTuple

import psycopg
import pytest


class OwnDatabase(NamedTuple):
    name: str
    dsn: str
    connection: psycopg.Connection

    def keys(self, **keys):
        return {"backend": "postgres", "dsn": self.dsn, **keys}

    def sql(self, statement, *parameters):
        cursor = self.connection.execute(statement, parameters or None)
        return cursor.fetchall() if cursor.description else None


@pytest.fixture
def new_database(engine):
    """Makes databases on the shared server, and drops them afterwards."""
    with ExitStack() as cleanup:

        def create(options=""):
            address, name = engine("postgres-18"), f"test_{secrets.token_hex(6)}"
            admin = cleanup.enter_context(psycopg.connect(address, autocommit=True))
            admin.execute(f"CREATE DATABASE {name} TEMPLATE template0 {options}")
            cleanup.callback(admin.execute, f"DROP DATABASE {name} WITH (FORCE)")
            dsn = f"{address.rpartition('/')[0]}/{name}"
            return OwnDatabase(name, dsn, cleanup.enter_context(psycopg.connect(dsn, autocommit=True)))

        yield create


@pytest.fixture
def database(new_database):
    return new_database()


@pytest.fixture
def server(engine):
    """Keys for tests that create nothing."""
    return {"backend": "postgres", "dsn": engine("postgres-18")}
