"""Rights, faults of the server, and what a run leaves behind."""

import json
import socket
import threading
import time
from contextlib import closing, contextmanager, suppress
from urllib.parse import urlsplit

import pytest

from conformance import ConformanceError, ServerFaultError, Target, UnreachableError
from conformance.contract import case, run
from conformance.engines.mongodb.backend import MongoDbBackend
from tests.interruption import SIGNALS, interrupt_check

CASES = [{"document": "copper kettle", "match": ["kettle"]}]
SCRATCH_RIGHTS = [
    "createCollection",
    "createIndex",
    "dropCollection",
    "find",
    "insert",
    "listCollections",
    "listIndexes",
]
LIVE_RIGHTS = ["find", "listIndexes"]


def test_the_least_rights_are_enough_and_the_users_data_is_only_read(project, configure, database, monkeypatch):
    database.db.notes.create_index([("text", "text")])
    database.db.notes.insert_one({"_id": 1, "text": "copper kettles", "lang": "en"})
    scratch = f"{database.db.name}_scratch"
    dsn = database.dsn_with((scratch, "", SCRATCH_RIGHTS), (database.db.name, "notes", LIVE_RIGHTS))
    monkeypatch.setenv("MONGODB_URI", dsn)
    configure(CASES, collection="notes", scratch_database=scratch)
    project.write("searches.txt", "kettle\n")
    for command in (["check"], ["measure", "--table=notes"], ["measure", "--table=notes", "--queries=searches.txt"]):
        outcome = project.run(*command)
        assert outcome.exit_code == 0, outcome.output
    assert database.db.client[scratch].list_collection_names() == []


def test_init_needs_only_the_rights_to_read(project, database):
    database.db.notes.create_index([("text", "text")])
    dsn = database.dsn_with((database.db.name, "", [*LIVE_RIGHTS, "listCollections"]))
    assert project.run("init", dsn).exit_code == 0


@pytest.mark.parametrize("missing", [right for right in SCRATCH_RIGHTS if right != "createCollection"])
def test_a_missing_right_is_named(project, configure, database, monkeypatch, missing):
    """MongoDB lets a user who may insert create a collection too."""
    dsn = database.dsn_with((database.db.name, "", [right for right in SCRATCH_RIGHTS if right != missing]))
    monkeypatch.setenv("MONGODB_URI", dsn)
    configure(CASES)
    outcome = project.check()
    message = " ".join(outcome.output.split())
    assert (outcome.exit_code, message.count("error:")) == (2, 1)
    assert "the user has no right to" in message
    assert f"`{missing}`" in message
    assert urlsplit(dsn).password not in message
    assert (database.collections(), "scratch space may be left" in message) == ([], False)


@pytest.mark.parametrize(
    ("login", "message"),
    [
        ("tester:wrong-secret@", "MongoDB refused the login"),
        ("", "MongoDB wants a login"),
        ("tester:wrong@secret@", "percent codes"),
        ("tester:wrong/secret@", "percent codes"),
    ],
)
def test_a_refused_login_is_one_error_without_the_password(project, configure, database, login, message):
    dsn = f"mongodb://{login}{database.dsn.partition('@')[2]}"
    configure(CASES, dsn=dsn)
    for outcome in (project.check(), project.run("init", dsn, "--config", "new.yaml")):
        assert outcome.exit_code == 2
        assert message in " ".join(outcome.output.split())
        assert "secret" not in outcome.output
        assert "wrong" not in outcome.output


def test_a_server_that_is_not_there_is_unreachable():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        dsn = f"mongodb://127.0.0.1:{reserved.getsockname()[1]}/?serverSelectionTimeoutMS=100"
        with pytest.raises(UnreachableError, match="cannot reach MongoDB"):
            run({"backend": "mongodb", "dsn": dsn}, [case("kettle")])


@contextmanager
def relay_to(port):
    """Passes connections on to the test server, until the block ends."""
    sockets = [listener := socket.create_server(("127.0.0.1", 0))]

    def pump(source, sink):
        with suppress(OSError):
            while data := source.recv(65_536):
                sink.sendall(data)

    def accept():
        with suppress(OSError):
            while True:
                sockets.extend(ends := [listener.accept()[0], socket.create_connection(("127.0.0.1", port))])
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=pump, args=pair, daemon=True).start()

    threading.Thread(target=accept, daemon=True).start()
    yield listener.getsockname()[1]
    for one in sockets:
        with closing(one), suppress(OSError):
            one.shutdown(socket.SHUT_RDWR)


def test_a_lost_server_is_one_error_that_names_what_is_left(database):
    port = urlsplit(database.dsn).port
    with relay_to(port) as relay:
        dsn = database.dsn.replace(f":{port}/", f":{relay}/") + "&serverSelectionTimeoutMS=300"
        backend = MongoDbBackend(Target.of("t", database.keys(dsn=dsn, languages="en")))
        backend.start()
        index = backend.new_index("matching")
        name = index.collection("en").name
    with pytest.raises(ServerFaultError, match="the connection to MongoDB was lost") as raised, closing(index):
        index.stored_terms({})
    assert not isinstance(raised.value, UnreachableError)
    with pytest.raises(ConformanceError, match=rf"scratch space may be left \({name}\)"):
        backend.close()


@pytest.mark.parametrize("number", SIGNALS)
def test_an_interrupted_run_leaves_nothing(configure, database, number):
    configure(languages="all")
    interrupt_check(number, database.collections)
    assert database.collections() == []


def test_only_a_killed_runs_old_collections_are_removed(database):
    day_ago = time.time() - 25 * 60 * 60
    markers = {
        "conformance_old": {"index": "conformance_old", "created": day_ago},
        "conformance_running": {"index": "conformance_running", "created": time.time()},
        "conformance_copy": {"index": "conformance_old", "created": day_ago},
        "notes": {"index": "notes", "created": day_ago},
    }
    for name, marker in markers.items():
        database.db.create_collection(name, validator={"$comment": json.dumps(marker)})
    database.db.create_collection("conformance_results")
    run(database.keys(), [case("kettle")])
    assert database.collections() == ["conformance_copy", "conformance_results", "conformance_running", "notes"]


def test_a_scratch_collection_has_a_marker_that_a_later_run_accepts(database, monkeypatch):
    killed = MongoDbBackend(Target.of("t", database.keys(languages="en")))
    killed.new_index("matching").collection("en")
    monkeypatch.setattr("conformance.plugin.scratch.LEFTOVER_SECONDS", -1)
    run(database.keys(), [case("kettle")])
    assert database.collections() == []
    killed.close()
