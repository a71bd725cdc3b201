import secrets

import psycopg
import pytest
import yaml

DUMP = r"""
    --
    -- PostgreSQL database dump
    --
    \restrict abc
    SELECT pg_catalog.set_config('search_path', '', false);
    CREATE EXTENSION IF NOT EXISTS postgis WITH SCHEMA public;
    CREATE EXTENSION IF NOT EXISTS unaccent WITH SCHEMA public;
    CREATE TEXT SEARCH CONFIGURATION public.folded (
        PARSER = pg_catalog."default" );
    ALTER TEXT SEARCH CONFIGURATION public.folded
        ADD MAPPING FOR asciiword, word WITH public.unaccent, french_stem;
    ALTER TEXT SEARCH CONFIGURATION public.folded OWNER TO nobody;
    CREATE TABLE public.posts (
        id bigint NOT NULL,
        title_fr character varying(80),
        search tsvector GENERATED ALWAYS AS (to_tsvector('public.folded'::regconfig, (title_fr)::text)) STORED,
        by_hand tsvector
    );
    COPY public.posts (id, title_fr) FROM stdin;
    1	l'été
    \.
"""
MIGRATIONS = {
    "1_create.sql": """
        CREATE TABLE Articles (id serial, name VARCHAR(80), "Body" TEXT, price numeric(8, 2), UNIQUE (id, name));
        CREATE INDEX ON articles USING gin (to_tsvector('english', name));
        -- +goose Down
        DROP TABLE articles;
    """,
    "2_search.up.sql": """
        DROP INDEX IF EXISTS articles_to_tsvector_idx;
        ALTER TABLE articles ADD COLUMN search TSVECTOR GENERATED ALWAYS AS (
            SETWEIGHT( TO_TSVECTOR ('german', COALESCE(name, '')), 'A') || -- The title counts most.
            setweight(to_tsvector('german', coalesce("Body", '')), 'B')
        ) STORED, ADD other tsvector;
    """,
    "2_search.down.sql": "ALTER TABLE articles DROP COLUMN search;",
    "10_rename.sql": "ALTER TABLE articles RENAME name TO title; ALTER TABLE articles DROP COLUMN other;",
}


def written(project):
    return yaml.safe_load((project.folder / "conformance.yaml").read_bytes())["targets"]


@pytest.fixture
def empty_database(engine, monkeypatch):
    name = f"init_{secrets.token_hex(5)}"
    with psycopg.connect(engine("postgres-18"), autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        dsn = f"{engine('postgres-18').rpartition('/')[0]}/{name}"
        monkeypatch.setenv("DATABASE_URL", dsn)
        yield dsn
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.mark.usefixtures("empty_database")
def test_a_dump_gives_a_target_that_runs_on_an_empty_database(project):
    project.write("db/structure.sql", DUMP)
    ran = project.run("init", "db/structure.sql")
    assert "posts.by_hand is filled by the application" in ran.output
    assert list(written(project)) == ["posts_search"]
    assert project.run("explain", "ete", "été", "--lang", "fr").exit_code == 0


def test_migrations_give_the_verdicts_of_the_migrated_database(project, empty_database):
    for name, sql in MIGRATIONS.items():
        project.write(f"migrations/{name}", sql)
    with psycopg.connect(empty_database) as database:
        for name in ("1_create.sql", "2_search.up.sql", "10_rename.sql"):
            database.execute(MIGRATIONS[name].partition("-- +goose Down")[0])
    verdicts = []
    for source, config in ((".", "files.yaml"), (empty_database, "live.yaml")):
        project.run("init", source, "--config", config)
        checks = project.check("--config", config, "--select", "inflection/de/*").checks()
        verdicts.append([(c["target"], c["case"], c.get("inputs"), c["status"], c["index_terms"]) for c in checks])
    assert verdicts[0] == verdicts[1] != []


@pytest.mark.parametrize(
    "trigger",
    [
        """CREATE TRIGGER t BEFORE INSERT ON notes FOR EACH ROW
        EXECUTE PROCEDURE tsvector_update_trigger(v, 'german', body)""",
        """CREATE FUNCTION fill() RETURNS trigger AS $$
        BEGIN NEW.v := to_tsvector('german', NEW.body); RETURN NEW; END $$
        LANGUAGE plpgsql; CREATE TRIGGER t BEFORE INSERT OR UPDATE ON notes FOR EACH ROW EXECUTE FUNCTION fill()""",
    ],
)
def test_a_plain_trigger_is_read(project, trigger):
    project.write("schema.sql", f"CREATE TABLE notes (body text, v tsvector); {trigger};")
    project.run("init", "schema.sql")
    assert written(project)["notes_v"]["config"] == "german"


def test_a_trigram_index_gives_a_guessed_condition(project):
    index = "CREATE INDEX names ON users USING gin (lower(name) public.gin_trgm_ops)"
    project.write("schema.sql", f"CREATE TABLE users (name text); {index};")
    project.run("init", "schema.sql")
    target = written(project)["users_names"]
    assert (target["match_sql"], target["guessed"]) == ("lower($1) LIKE '%' || lower($3) || '%'", ["match_sql"])


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("CREATE TABLE t (a text);", "the schema has no tsvector"),
        ("CREATE TABLE t (\na text DEFAULT 'x);", "schema.sql:2: ' is never closed"),
        ("CREATE TABLE t (a jsonb); CREATE INDEX i ON t USING gin (to_tsvector('simple', a));", "more than the text"),
        ("CREATE TABLE t (a text, l regconfig); CREATE INDEX i ON t USING gin (to_tsvector(l, a));", "more than"),
        ("\nCREATE INDEX i ON elsewhere USING gin (to_tsvector('simple', a));", "not read, at schema.sql:2"),
        (
            """CREATE TABLE t (a text, v tsvector);
            CREATE FUNCTION f() RETURNS trigger AS $$ BEGIN NEW.a := lower(NEW.a);
            NEW.v := to_tsvector('simple', NEW.a);
            RETURN NEW; END $$ LANGUAGE plpgsql;
            CREATE TRIGGER t BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION f();""",
            "a trigger with logic of its own",
        ),
        ("PGDMP\x01\x0e", "pg_restore --schema-only"),
    ],
)
def test_what_cannot_be_read_truly_gives_no_target(project, sql, message):
    project.write("schema.sql", sql.encode())
    ran = project.run("init", "schema.sql")
    assert (ran.exit_code, message in ran.output) == (2, True), ran.output
