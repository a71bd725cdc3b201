"""What a live table may hide from `measure`, and what `measure` may cost it."""

import secrets
import time

import pytest
from psycopg.conninfo import make_conninfo

from conformance.config.targets import Target
from conformance.engines.postgres.database import Database
from conformance.run.session import Session

ROWS = "(1, 'Neu', 'Rote Häuser'), (2, 'Alt', 'Frische Äpfel'), (3, 'Neu', 'Kalte Getränke')"
LIVE = ("--lang", "de", "--queries", "log.csv", "--max-loss", "5%")


@pytest.fixture
def shop(project, database):
    database.sql(f"CREATE TABLE docs (id int PRIMARY KEY, title text, body text); INSERT INTO docs VALUES {ROWS}")
    project.configure(lang="de", **database.keys(config="german"))
    project.write("log.csv", "query\nHäuser\nGetränke")
    return database


@pytest.fixture
def reader(project, shop):
    """The name of a role that may only read `docs`, and as which the target logs in."""
    role = f"reader_{secrets.token_hex(6)}"
    shop.sql(f"CREATE ROLE {role} LOGIN; GRANT SELECT ON docs TO {role}")
    project.configure(lang="de", backend="postgres", dsn=make_conninfo(shop.dsn, user=role), config="german")
    yield role
    shop.sql(f"DROP OWNED BY {role}; DROP ROLE {role}")


@pytest.mark.parametrize("arguments", [LIVE, LIVE[:2]], ids=["searches", "words"])
@pytest.mark.parametrize(
    ("table", "policies", "exit_code"),
    [
        ("docs", ["USING (id <> 2)"], 2),
        ("seen", ["USING (id <> 2)"], 2),
        ("docs", ["USING (true)", "AS RESTRICTIVE USING (id <> 2)"], 2),
        ("docs", ["USING (id <> 2)", "FOR DELETE USING (true)", "TO pg_monitor USING (true)"], 2),
        ("docs", ["FOR SELECT USING (true)", "USING (id <> 2)"], 0),
        ("seen", ["USING (true)"], 0),
    ],
)
def test_row_level_security_must_show_every_row(project, shop, reader, table, policies, exit_code, arguments):
    shop.sql(f"CREATE VIEW seen WITH (security_invoker) AS SELECT * FROM docs; GRANT SELECT ON seen TO {reader}")
    shop.sql("ALTER TABLE docs ENABLE ROW LEVEL SECURITY")
    for number, policy in enumerate(policies):
        shop.sql(f"CREATE POLICY p{number} ON docs {policy}")
    run = project.run("measure", "--table", table, *arguments)
    assert (run.exit_code, "row-level security" in run.output) == (exit_code, bool(exit_code)), run.output


@pytest.mark.parametrize(
    "storing",
    [
        "ALTER TABLE docs ADD words tsvector GENERATED ALWAYS AS (to_tsvector('simple', body)) STORED",
        "ALTER TABLE docs ADD words tsvector",
        "ALTER TABLE docs ADD words tsvector; UPDATE docs SET words = to_tsvector('german', body) WHERE id <> 2",
        "CREATE INDEX ON docs USING gin (to_tsvector('english', body))",
    ],
    ids=["another configuration", "never filled", "partly filled", "expression index"],
)
def test_a_stored_tsvector_that_differs_from_the_targets_is_refused(project, shop, storing):
    shop.sql(storing)
    run = project.run("measure", "--table", "docs", *LIVE)
    assert (run.exit_code, "differs from the target's" in run.output) == (2, True), run.output


@pytest.mark.parametrize(
    "storing",
    [
        "ALTER TABLE docs ADD words tsvector GENERATED ALWAYS AS ({}) STORED",
        "CREATE INDEX ON docs USING gin (({})); CREATE INDEX ON docs USING gin (to_tsvector('simple', title))",
    ],
    ids=["column", "index"],
)
def test_a_stored_tsvector_with_a_title_is_the_one_searched(project, shop, storing):
    shop.sql(storing.format("setweight(to_tsvector('german', title), 'A') || to_tsvector('german', body)"))
    project.write("log.csv", "query\nneu häuser")
    run = project.run_with_result("measure", "--table", "docs", *LIVE)
    assert (run.exit_code, run.result["searches"][0]["hits"]) == (0, 1), run.output


def test_an_index_for_a_views_join_is_no_text_index(project, shop):
    shop.sql(
        "INSERT INTO docs SELECT n, '', 'Wort' || n FROM generate_series(4, 5000) n; ANALYZE docs;"
        "CREATE VIEW recent AS SELECT * FROM docs WHERE id <= 20"
    )
    project.write("log.csv", "query\n" + "\n".join(f"wort{number}" for number in range(4, 21)))
    statements = []
    with pytest.MonkeyPatch.context() as patch:
        rows = Database.rows
        patch.setattr(Database, "rows", lambda self, sql, *rest: statements.append(sql) or rows(self, sql, *rest))
        assert project.run("measure", "--table", "recent", *LIVE).exit_code == 0
    (search,) = [sql for sql in statements if sql.lstrip().startswith("WITH") and '"recent"' in sql]
    assert "AS MATERIALIZED" in search


def test_sampling_keeps_the_roles_statement_timeout(project, shop, reader):
    shop.sql(
        f"ALTER ROLE {reader} SET statement_timeout = '1s'; ALTER ROLE {reader} SET lock_timeout = '1h';"
        "CREATE VIEW limits AS SELECT 'Grenze' || current_setting('statement_timeout') || "
        f"current_setting('lock_timeout') AS body; GRANT SELECT ON limits TO {reader}"
    )
    project.write("log.csv", "query\nGrenze1s2s")
    run = project.run_with_result("measure", "--table", "limits", *LIVE)
    assert (run.exit_code, run.result["searches"][0]["hits"]) == (0, 1), run.output


def test_setup_keeps_the_logins_timeouts(project, database):
    setup = project.write(
        "setup.sql", "SET statement_timeout = 0; CREATE TABLE seen AS SELECT current_setting('statement_timeout')"
    )
    dsn = make_conninfo(database.dsn, options="-c statement_timeout=5s")
    target = Target.of("t", database.keys(config="german", languages=["de"], setup=[str(setup)]) | {"dsn": dsn})
    with Session(target).running() as session:
        assert session.backend.expressions.rows("de", "SELECT *, current_setting('statement_timeout') FROM seen") == [
            ("5s", "5s")
        ]


def test_a_short_idle_limit_is_kept_and_ends_no_run(server):
    dsn = make_conninfo(server["dsn"], options="-c idle_in_transaction_session_timeout=500ms")
    with Session(Target.of("t", server | {"dsn": dsn, "config": "german", "languages": ["de"]})).running() as session:
        time.sleep(0.7)
        assert session.backend.expressions.rows("de", "SHOW idle_in_transaction_session_timeout") == [("500ms",)]


def test_searches_that_together_pass_the_roles_limit_are_asked_in_smaller_groups(project, shop):
    shop.sql(
        "INSERT INTO docs SELECT n, '', 'Wort' || n FROM generate_series(4, 500) n;"
        "CREATE INDEX ON docs USING gin (to_tsvector('german', body)); ANALYZE docs"
    )
    dsn = make_conninfo(shop.dsn, options="-c statement_timeout=700ms")
    slow = "ts_rank($1, $2) + length(pg_sleep(0.03)::text)"
    project.configure(lang="de", backend="postgres", dsn=dsn, config="german", rank_sql=slow)
    project.write("log.csv", "query\n" + "\n".join(f"wort{number}" for number in range(4, 34)))
    run = project.run_with_result("measure", "--table", "docs", *LIVE)
    assert (run.exit_code, {search["hits"] for search in run.result["searches"]}) == (0, {1}), run.output


def test_rows_without_a_language_may_hold_the_absent_searches(project, shop):
    shop.sql("ALTER TABLE docs ADD lang text; UPDATE docs SET lang = 'de' WHERE id <> 3")
    project.write("log.csv", "query\nHäuser\nTrank")
    run = project.run("measure", "--table", "docs", *LIVE[2:])
    assert (run.exit_code, "1 documents with no language tag" in run.output) == (2, True), run.output
