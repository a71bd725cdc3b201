"""Rights, lost servers, and what is left on the server."""

import json
import socket
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit

import pytest

from conformance import ConformanceError
from conformance.contract import case, run, statuses
from conformance.engines.mysql import connection
from scripts.engines import SERVERS
from scripts.engines.server import free_port
from tests.interruption import SIGNALS, interrupt_check

POSTS = """CREATE TABLE posts (id INT PRIMARY KEY, title VARCHAR(99), body TEXT, FULLTEXT (title, body));
INSERT INTO posts VALUES (1, 'Kettles', 'a copper kettle'), (2, 'Spoons', 'wooden spoons')"""
CASES = [{"document": "copper kettle", "match": ["kettle"]}]
SCRATCH_RIGHTS = ["CREATE", "DROP", "INDEX", "INSERT", "SELECT"]


def error_of(project, *arguments):
    outcome = project.run(*arguments or ["check"])
    assert (outcome.exit_code, outcome.output.count("error:")) == (2, 1), outcome.output
    assert "open-sesame" not in outcome.output
    return " ".join(outcome.output.split())


def term_rights(database):
    return ["PROCESS ON *.*", f"{'SUPER' if database.is_mariadb else 'SYSTEM_VARIABLES_ADMIN'} ON *.*"]


def test_the_documented_rights_are_enough_for_every_command(project, new_database, either):
    scratch = new_database("mariadb" if either.is_mariadb else "mysql")
    either.sql(POSTS)
    dsn = either.login("SELECT ON posts", f"{', '.join(SCRATCH_RIGHTS)} ON `{scratch.name}`.*")
    before = either.sql("CHECKSUM TABLE posts")
    keys = {"dsn": dsn, "scratch_database": scratch.name, "table": "posts", "stop_words": ["spoon"]}
    project.configure(CASES, lang="en", **either.keys(**keys))
    project.write("log.csv", "query\nkettle\n")
    assert project.check().exit_code == 0
    assert project.run("explain", "café", "cafes", "--lang", "en").exit_code == 1
    assert project.run("measure", "--table", "posts", "--lang", "en", "--queries", "log.csv").exit_code == 0
    assert project.run("init", dsn, "--config", "new.yaml").exit_code == 0
    assert (either.tables(), scratch.tables(), either.sql("CHECKSUM TABLE posts")) == (["posts"], [], before)


@pytest.mark.parametrize("missing", SCRATCH_RIGHTS)
def test_each_missing_right_is_named(project, either, missing):
    dsn = either.login(f"{', '.join(right for right in SCRATCH_RIGHTS if right != missing)} ON *")
    project.configure(CASES, lang="en", **either.keys(dsn=dsn))
    assert f"{missing} command denied" in error_of(project)
    assert either.tables() == []


@pytest.mark.parametrize("missing", [0, 1, None])
def test_terms_need_two_more_rights(project, either, missing):
    rights = [right for number, right in enumerate(term_rights(either)) if number != missing]
    dsn = either.login(f"{', '.join(SCRATCH_RIGHTS)} ON *", *rights)
    project.configure(CASES, lang="en", **either.keys(dsn=dsn, read_terms=True))
    if missing is None:
        assert set(project.check().statuses(check="parity")) == {"pass"}
    else:
        assert "`read_terms` needs PROCESS and" in error_of(project)


def test_the_server_wide_variable_is_restored_and_without_leave_never_set(either):
    either.sql(POSTS)
    either.sql("DO GET_LOCK('analyzer_conformance_terms', 60)")  # Other tests read terms too.
    own = either.name.replace("-", "@002d") + "/posts"
    either.sql("SET GLOBAL innodb_ft_aux_table = %s", own)
    assert statuses(run(either.keys(), [case("kettle")]), "parity") == ["unsupported"]
    either.sql("DO RELEASE_LOCK('analyzer_conformance_terms')")
    assert statuses(run(either.keys(read_terms=True), [case("kettle")]), "parity") == ["pass"]
    either.sql("DO GET_LOCK('analyzer_conformance_terms', 60)")
    assert either.sql("SELECT @@GLOBAL.innodb_ft_aux_table") == [(own,)]
    either.sql("SET GLOBAL innodb_ft_aux_table = NULL; DO RELEASE_LOCK('analyzer_conformance_terms')")


def test_a_refused_login_is_an_error_even_where_unreachable_targets_are_skipped(project, either):
    dsn = either.login("SELECT ON *", password="another").replace("another", "open-sesame")
    project.configure(CASES, lang="en", **either.keys(dsn=dsn))
    assert "cannot log in to MySQL: Access denied" in error_of(project, "check", "--skip-unreachable")


def test_a_server_that_is_away_is_unreachable(project):
    project.configure(CASES, lang="en", backend="mysql", dsn=f"mysql://me:open-sesame@127.0.0.1:{free_port()}/db")
    assert "cannot reach MySQL" in error_of(project)


@pytest.mark.parametrize("dsn", ["postgres://127.0.0.1/db", "mysql://me:open-sesame/x@127.0.0.1/db", "mysql://[", ""])
def test_an_unreadable_dsn_is_not_shown(project, dsn):
    project.configure(CASES, lang="en", backend="mysql", dsn=dsn)
    assert "dsn" in error_of(project)


def test_tls_is_verified_where_it_is_asked_for(project, mysql, mariadb):
    authority = SERVERS["mysql"].folder / "data/ca.pem"
    assert statuses(run(mysql.keys(dsn=f"{mysql.dsn}?ssl-ca={authority}"), [case("kettle")]), "self") == ["pass"]
    for dsn, message in [
        (f"{mysql.dsn}?ssl-mode=VERIFY_CA", "certificate verify failed"),
        (f"{mariadb.dsn}?ssl-mode=REQUIRED", "SSL is required"),
        (f"{mysql.dsn}?sslaccept=strict", "takes only `ssl-ca` and `ssl-mode`"),
    ]:
        project.configure(CASES, lang="en", **mysql.keys(dsn=dsn))
        assert message in error_of(project, "check", "--skip-unreachable")


@pytest.mark.parametrize("fault", ["closed", "silent"])
def test_a_server_that_is_lost_in_a_run_is_one_error_that_names_what_is_left(project, mariadb, monkeypatch, fault):
    monkeypatch.setattr(connection, "GRACE_SECONDS", 0.5 - connection.STATEMENT_SECONDS)

    def relay(listener):
        with listener, listener.accept()[0] as client, socket.create_connection(("127.0.0.1", port)) as server:
            client.sendall(server.recv(1 << 16))
            while b"AGAINST" not in (sent := client.recv(1 << 16)):
                server.sendall(sent)
                client.sendall(server.recv(1 << 16))
            listener.close()
            with suppress(OSError):
                while fault == "silent" and client.recv(1):
                    pass

    port, listener = urlsplit(mariadb.dsn).port, socket.create_server(("127.0.0.1", 0))
    dsn = mariadb.dsn.replace(f":{port}", f":{listener.getsockname()[1]}")
    threading.Thread(target=relay, args=[listener], daemon=True).start()
    project.configure(CASES, lang="en", **mariadb.keys(dsn=dsn))
    message = error_of(project, "check", "--skip-unreachable")
    [left] = mariadb.tables()
    assert ("lost the connection to MySQL" in message, left in message) == (True, True), message


@pytest.mark.parametrize("number", SIGNALS)
def test_an_interrupted_run_leaves_nothing(project, mysql, number):
    project.configure(**mysql.keys(read_terms=True))
    interrupt_check(number, mysql.tables)
    assert mysql.tables() == []


def test_only_a_marked_table_of_over_a_day_is_removed(mariadb):
    for name, marked, age in [("old", "old", 2), ("new", "new", 0), ("copy", "old", 2), ("own", None, 0)]:
        marker = json.dumps({"index": f"conformance_{marked}", "created": time.time() - age * 86_400}) if marked else ""
        mariadb.sql(f"CREATE TABLE conformance_{name} (a INT) COMMENT %s", marker)
    run(mariadb.keys(), [case("kettle")])
    assert sorted(mariadb.tables()) == ["conformance_copy", "conformance_new", "conformance_own"]


def test_the_applications_sql_cannot_write(either):
    either.sql(POSTS)
    with either.connection.cursor() as cursor:
        cursor.execute(
            "CREATE FUNCTION logged(q TEXT) RETURNS TEXT DETERMINISTIC BEGIN DELETE FROM posts; RETURN q; END"
        )
    with pytest.raises(ConformanceError, match="READ ONLY"):
        run(either.keys(columns=["text"], match_sql="text = logged(?)"), [case("kettle")])
    assert either.sql("SELECT COUNT(*) FROM posts") == [(2,)]
