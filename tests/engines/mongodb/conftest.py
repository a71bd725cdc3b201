import secrets
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest
from pymongo import MongoClient
from pymongo.database import Database


class OwnDatabase(NamedTuple):
    """`db` and `dsn` have every right."""

    db: Database
    dsn: str

    def keys(self, **keys):
        return {"backend": "mongodb", "dsn": self.dsn, **keys}

    def collections(self):
        return sorted(self.db.list_collection_names())

    def dsn_with(self, *rights):
        """Makes a user. Each right is a database, a collection or "" for all, and the actions."""
        name, password = f"user_{secrets.token_hex(4)}", secrets.token_hex(8)
        privileges = [{"resource": {"db": db, "collection": one}, "actions": actions} for db, one, actions in rights]
        admin = self.db.client.admin
        admin.command("createRole", name, privileges=privileges, roles=[])
        self.db.command("createUser", name, pwd=password, roles=[{"role": name, "db": "admin"}])
        return f"mongodb://{name}:{password}@127.0.0.1:{urlsplit(self.dsn).port}/{self.db.name}"


@pytest.fixture(scope="module")
def client(engine):
    with MongoClient(engine("mongodb")) as connected:
        yield connected


@pytest.fixture
def database(engine, client, monkeypatch):
    """A database of the test's own, which `MONGODB_URI` names too."""
    name = f"test_{secrets.token_hex(6)}"
    dsn = engine("mongodb").replace("/conformance?", f"/{name}?")
    monkeypatch.setenv("MONGODB_URI", dsn)
    yield OwnDatabase(client[name], dsn)
    for user in client[name].command("usersInfo")["users"]:
        client.admin.command("dropRole", user["user"])
    client[name].command("dropAllUsersFromDatabase")
    client.drop_database(name)


@pytest.fixture
def configure(project, database):
    def write(cases=None, lang="en", **keys):
        project.configure(cases, lang, **{"backend": "mongodb", "dsn": "${MONGODB_URI}", **keys})

    return write
