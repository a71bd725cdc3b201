"""Each fault is one message and exit 2, with no figure and no secret."""

import socket
import struct
import threading

import pytest

from conformance.engines.postgres import connection
from scripts.engines.server import free_port

CASES = [{"document": "kiosk", "match": ["kiosk"]}]
SECRET = "hunter2xyz"


def fault(project, *arguments, **keys):
    project.configure(CASES, **({"backend": "postgres", "config": "simple"} | keys))
    run = project.check(*arguments)
    assert run.exit_code == 2, run.output
    assert not (run.result and run.result["checks"])
    assert SECRET not in f"{run.output}{run.result}"
    return " ".join(run.output.split())


@pytest.fixture
def refusing_port():
    """A server that asks for a password and turns it down. The test servers trust everyone."""

    def message(kind, body):
        return kind + struct.pack("!i", len(body) + 4) + body

    def serve():
        for _ in range(2):
            with listener.accept()[0] as client:
                if client.recv(1024):
                    client.sendall(message(b"R", struct.pack("!i", 3)))
                    client.recv(1024)
                    client.sendall(message(b"E", b'SFATAL\0C28P01\0Mpassword authentication failed for user "u"\0\0'))

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield listener.getsockname()[1]


def test_only_a_server_that_is_away_may_be_skipped(project):
    assert "cannot reach" in fault(project, dsn=f"postgresql://u:{SECRET}@127.0.0.1:{free_port()}/d")
    skipped = project.check("--skip-unreachable")
    assert (skipped.exit_code, "NOT CHECKED" in skipped.output) == (0, True)


def test_a_port_that_never_answers_is_unreachable(project):
    with (
        socket.create_server(("127.0.0.1", 0), backlog=0) as listener,
        socket.create_connection(listener.getsockname()),
    ):
        assert "no answer" in fault(project, dsn=f"host=127.0.0.1 port={listener.getsockname()[1]}")


def test_a_wrong_password_is_not_skipped(project, refusing_port):
    dsn = f"host=127.0.0.1 port={refusing_port} user=u password={SECRET} sslmode=disable gssencmode=disable"
    assert "password authentication failed" in fault(project, "--skip-unreachable", dsn=dsn)


@pytest.mark.parametrize(
    ("ending", "message"),
    [("_absent", "does not exist"), ("?sslmode=require", "SSL"), ("?sslmode=sometimes", "sslmode"), ("?a=b", "`dsn`")],
)
def test_a_wrong_dsn_is_not_skipped(project, server, ending, message):
    assert message in fault(project, "--skip-unreachable", dsn=server["dsn"] + ending)


@pytest.mark.parametrize("password", [f"a@{SECRET}", f"{SECRET}/a", f"1/{SECRET}", f"%zz{SECRET}", f"a {SECRET}"])
def test_a_password_that_breaks_its_url_stays_secret(project, password):
    assert "percent-encode" in fault(project, dsn=f"postgresql://u:{password}@127.0.0.1:{free_port()}/d")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"config": "turkisch"}, '`config`: PostgreSQL says: text search configuration "turkisch" does not exist'),
        ({"config": ""}, "give either `config`"),
        ({"query_sql": "plainto_tsquery($1)", "languages": {"tr": {"config": "turkish"}}}, "`query_sql`: it would be"),
        ({"index_sql": "to_tsvector(absent($1))"}, "`index_sql`: PostgreSQL says: function absent(text) does not"),
        ({"query_sql": "to_tsvector($1)"}, "`query_sql`: it gives tsvector and must give a tsquery"),
        ({"query_sql": "plainto_tsquery('$1')"}, "`query_sql`: it never uses $1"),
        ({"rank_sql": "$1 @@ $2"}, "`rank_sql`: it gives boolean and must give a number"),
    ],
)
def test_a_wrong_key_is_named(project, server, keys, message):
    assert message in fault(project, **server, **keys)


def test_a_connection_that_dies_mid_run_gives_no_figure(project, server):
    dying = (
        "to_tsvector('simple', CASE WHEN $1 = 'kiosk' THEN pg_terminate_backend(pg_backend_pid())::text ELSE $1 END)"
    )
    assert "connection to PostgreSQL was lost" in fault(project, "--skip-unreachable", **server, index_sql=dying)


def test_a_server_that_goes_silent_is_hung_up_on(project, server, monkeypatch):
    monkeypatch.setattr(connection, "GRACE_SECONDS", 1 - connection.STATEMENT_SECONDS)
    silent = "to_tsvector('simple', CASE WHEN $1 = 'kiosk' THEN pg_sleep(5)::text ELSE $1 END)"
    assert "was lost: no answer in 1 seconds" in fault(project, "--skip-unreachable", **server, index_sql=silent)


def test_a_read_only_login_serves_for_all_but_setup(project, server):
    dsn = server["dsn"].replace("://", "+psycopg://") + "?options=-c%20default_transaction_read_only%3Don"
    project.configure(CASES, backend="postgres", dsn=dsn, config="simple")
    assert project.check().exit_code == 0
    assert "scratch schema" in fault(project, dsn=dsn, setup=project.write("setup.sql", "SELECT 1").name)
