import secrets
from contextlib import ExitStack
from typing import NamedTuple
from urllib.parse import urlsplit

import pymysql
import pytest
from pymysql.constants import CLIENT


class OwnDatabase(NamedTuple):
    name: str
    dsn: str
    connection: pymysql.Connection
    cleanup: ExitStack

    @property
    def is_mariadb(self):
        return "MariaDB" in self.connection.server_version

    def keys(self, **keys):
        return {"backend": "mysql", "dsn": self.dsn, **keys}

    def sql(self, statements, *parameters):
        with self.connection.cursor() as cursor:
            cursor.execute(statements, parameters or None)
            rows = cursor.fetchall()
            while cursor.nextset():
                pass
        return list(rows)

    def tables(self):
        return [name for (name,) in self.sql("SHOW TABLES")]

    def login(self, *grants, password="open-sesame"):
        """Gives the DSN of a new user with these rights alone, such as `SELECT ON *`."""
        user = f"u{secrets.token_hex(6)}"
        self.sql("CREATE USER %s@'127.0.0.1' IDENTIFIED BY %s", user, password)
        self.cleanup.callback(self.sql, f"DROP USER {user}@'127.0.0.1'")
        for grant in grants:
            self.sql(f"GRANT {grant} TO {user}@'127.0.0.1'")
        return self.dsn.replace("root@", f"{user}:{password}@")


@pytest.fixture
def new_database(engine):
    """Makes databases on a shared server, and drops them afterwards."""
    with ExitStack() as cleanup:

        def create(server):
            address, name = engine(server), f"test-{secrets.token_hex(6)}"
            options = {"host": "127.0.0.1", "port": urlsplit(address).port, "user": "root", "autocommit": True}
            connection = cleanup.enter_context(pymysql.connect(**options, client_flag=CLIENT.MULTI_STATEMENTS))
            database = OwnDatabase(name, f"{address.rpartition('/')[0]}/{name}", connection, cleanup)
            database.sql(f"CREATE DATABASE `{name}` CHARACTER SET utf8mb4; USE `{name}`")
            cleanup.callback(database.sql, f"DROP DATABASE `{name}`")
            return database

        yield create


@pytest.fixture
def mysql(new_database):
    return new_database("mysql")


@pytest.fixture
def mariadb(new_database):
    return new_database("mariadb")


@pytest.fixture(params=["mysql", "mariadb"])
def either(new_database, request):
    return new_database(request.param)
