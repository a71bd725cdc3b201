"""`setup` leaves the database as it was, and the application at work."""

import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from conformance.config.targets import Target
from conformance.contract import case, run, statuses
from conformance.model.errors import ConformanceError
from conformance.run.session import Session

FOLDING = """\
CREATE EXTENSION IF NOT EXISTS unaccent;
CREATE TEXT SEARCH CONFIGURATION plain (COPY = simple);
ALTER TEXT SEARCH CONFIGURATION plain ALTER MAPPING FOR word WITH unaccent, simple;
"""
HOTEL = [case("hôtel", match=["hotel"])]
STATE = """SELECT (SELECT count(*) FROM pg_class), (SELECT count(*) FROM pg_namespace), (SELECT count(*) FROM pg_proc),
    (SELECT count(*) FROM pg_ts_config), (SELECT array_agg(docs::text) FROM docs),
    (SELECT last_value FROM docs_id_seq)"""


@pytest.fixture
def keys(database, tmp_path):
    """Gives the keys for a setup file, on a database with a table of its own that must not change."""
    database.sql("CREATE TABLE docs (id serial, body text); INSERT INTO docs (body) VALUES ('mine')")
    before = database.sql(STATE)

    def for_setup(sql, **more):
        (tmp_path / "setup.sql").write_text(sql, encoding="utf-8")
        return database.keys(setup=str(tmp_path / "setup.sql"), **({"config": "plain"} | more))

    yield for_setup
    assert database.sql(STATE) == before


def test_a_migrations_undo_section_is_not_run(keys):
    migration = f"-- Up\n{FOLDING}-- Down\nALTER TEXT SEARCH CONFIGURATION plain ALTER MAPPING FOR word WITH simple;"
    assert statuses(run(keys(migration), HOTEL), "recall") == ["pass"]


def test_a_dump_runs_without_its_roles_encoding_and_empty_search_path(keys):
    dump = """SET client_encoding = 'SQL_ASCII'; SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
        SELECT pg_catalog.set_config('search_path', '', false);
        CREATE EXTENSION unaccent WITH SCHEMA public; CREATE TEXT SEARCH CONFIGURATION public.plain (COPY = simple);
        ALTER TEXT SEARCH CONFIGURATION public.plain ALTER MAPPING FOR word WITH public.unaccent, simple;
        ALTER TEXT SEARCH CONFIGURATION public.plain OWNER TO absent;
        ALTER DEFAULT PRIVILEGES FOR ROLE absent GRANT SELECT ON TABLES TO PUBLIC;"""
    assert statuses(run(keys(dump), HOTEL), "recall") == ["pass"]


def test_a_migration_runs_as_it_is_and_blocks_nobody(database, keys):
    migration = f"""\ufeffBEGIN;\r\n{FOLDING}
        ALTER TABLE ONLY public.docs ADD COLUMN v tsvector; CREATE INDEX CONCURRENTLY i ON "docs" (body);
        SELECT setval('docs_id_seq', 99); LOCK docs; DROP TABLE IF EXISTS docs;
        CREATE TABLE docs (body text); INSERT INTO docs VALUES ('scratch'); CREATE INDEX CONCURRENTLY ON docs (body);
        COMMIT; CREATE TABLE public.after_commit (); END"""
    session = Session(Target.of("subject", {"languages": "all", **keys(migration)}))
    with session.running():
        assert statuses(session.check(HOTEL), "recall") == ["pass"]
        database.sql("BEGIN; LOCK docs NOWAIT; ROLLBACK")
        assert "line 6, 6, 7, 7, 7." in session.engine.notes[-1]


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("ROLLBACK", "cannot end"),
        ("CREATE TABLE public.docs ()", "does not have yet"),
        ("PREPARE TRANSACTION 'x'", "cannot end"),
        ("DO $$ BEGIN COMMIT; END $$", "invalid transaction termination"),
        ("CREATE PROCEDURE p() LANGUAGE plpgsql AS 'BEGIN COMMIT; END'; CALL p()", "invalid transaction termination"),
        # The server reads two strings and a COMMIT here, and the splitter one statement.
        (r"SET standard_conforming_strings = off; SELECT '\''; COMMIT; SELECT '\''", "transaction commands"),
        ("INSERT INTO docs (body) VALUES ('x')", "application's table docs"),
        ("DO $$ BEGIN INSERT INTO docs (body) VALUES ('x'); END $$", "application's table docs"),
        ("WITH i AS (INSERT INTO docs (body) VALUES ('x')) SELECT", "application's table docs"),
        ("DO $$ BEGIN PERFORM setval('docs_id_seq', 7); END $$", "a sequence"),
        ("SELECT 1, nextval('docs_id_seq')", "a sequence"),
        ("TRUNCATE public.docs", "application's table public.docs"),
        ("DO $$ BEGIN ALTER TABLE docs ADD v int; END $$", "application's table docs"),
        ("DO $$ BEGIN ALTER TABLE docs ADD v int; PERFORM pg_sleep(600); END $$", "application's table docs"),
        ("\\i other.sql", "psql command"),
        ("SELEC 1", "syntax error"),
        ("SELECT 'open", "never closed"),
    ],
)
def test_what_cannot_run_is_refused_by_its_line(keys, statement, message):
    with pytest.raises(ConformanceError, match=rf"setup.sql:2: .*{message}"):
        run(keys(f"CREATE TABLE public.left_behind ();\n{statement}"), HOTEL)


def test_it_does_not_queue_behind_a_reader(database, keys):
    with database.connection.transaction():
        database.sql("SELECT 1 FROM docs")
        with pytest.raises(ConformanceError, match=r"lock timeout|application's table docs"):
            run(keys("SET lock_timeout = 0; DO $$ BEGIN ALTER TABLE docs ADD v int; END $$"), HOTEL)


@pytest.mark.parametrize("with_setup", [False, True])
def test_an_expression_cannot_write(database, keys, with_setup):
    writing = keys("", config="simple", index_sql="to_tsvector('simple', $1 || nextval('docs_id_seq'))")
    with pytest.raises(ConformanceError, match=r"`index_sql`.*read-only"):
        run(writing if with_setup else writing | {"setup": None}, HOTEL)


def test_a_dump_keeps_its_own_search_path(keys):
    dump = "\\restrict abc\nSELECT pg_catalog.set_config('search_path', '', false);\n" + FOLDING
    assert statuses(run(keys(dump), HOTEL), "recall") == ["pass"]


def test_each_language_has_its_own_setup(database, tmp_path):
    (tmp_path / "fr.sql").write_text(FOLDING)
    (tmp_path / "sv.sql").write_text("\n".join(FOLDING.splitlines()[:2]))
    keys = database.keys(config="plain", languages={lang: {"setup": f"{lang}.sql"} for lang in ("fr", "sv")})
    checks = run(keys, [case("hôtel", lang=lang, match=["hotel"]) for lang in ("fr", "sv")], tmp_path)
    assert statuses(checks, "recall") == ["pass", "fail"]


def test_two_runs_at_once_agree(keys):
    both = keys(FOLDING + "SELECT pg_sleep(0.3)")
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(lambda _: statuses(run(both, HOTEL), "recall"), range(2))) == [["pass"]] * 2


def test_sigterm_leaves_nothing_running(database, keys, project):
    project.configure([{"document": "a"}], **keys(FOLDING + "SELECT pg_sleep(60)"))
    sleepers = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'"
    with subprocess.Popen([sys.executable, "-m", "conformance", "check"]) as process:
        while not database.sql(sleepers):
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(signal.SIGTERM)
        assert process.wait(30) not in {0, 1}
    assert not database.sql(sleepers)


def test_diff_is_told_of_the_users_objects_that_no_setup_file_makes(project, database):
    database.sql("CREATE EXTENSION unaccent; CREATE TEXT SEARCH CONFIGURATION shop (COPY = english)")
    project.write("setup.sql", "CREATE FUNCTION tidy(text) RETURNS text IMMUTABLE RETURN lower($1);")
    sides = {"index_sql": "to_tsvector('shop', tidy(unaccent($1)))", "query_sql": "plainto_tsquery('english', $1)"}
    for keys, live in (
        (sides | {"setup": ["setup.sql"]}, ["shop"]),
        ({"config": "shop"}, ["shop"]),
        ({"config": "german"}, []),
    ):
        with Session(Target.of("t", database.keys(languages=["en"], **keys))).running() as session:
            assert session.live_sources() == live
