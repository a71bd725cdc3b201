import json
import secrets

import httpx
import psycopg
import pytest

from conformance.config.targets import Target
from conformance.measure import search_sources
from conformance.model.corpus import CorpusOptions
from conformance.model.trials import Query
from conformance.run.session import Session

TEXTS = {f"d{n}": "Eis " + "Eis " * (40 - n) + "Tee " * n for n in range(40)} | {"juice": "Frischer Apfelsaft"}
LOG = "query,clicked\nfrischer,\nSaft,\nBier,\nApfelsaft,juice\neis,d39\n' OR \"(,"
EXPECTED = {
    "frischer": ("found", 1, None),
    "Saft": ("lost", 0, "juice"),
    "Bier": ("absent", 0, None),
    "Apfelsaft": ("found", 1, None),
    "eis": ("outranked", 40, "d39"),
    "' OR \"(": ("absent", 0, None),
}


def verdicts(project, *source):
    project.write("log.csv", LOG)
    run = project.run_with_result("measure", *source, "--lang", "de", "--queries", "log.csv")
    assert run.exit_code == 0, run.output
    return {one["query"]: (one["verdict"], one["hits"], one["document"]) for one in run.result["searches"]}


def write_corpus(project):
    project.write("corpus.jsonl", "\n".join(json.dumps({"id": name, "text": text}) for name, text in TEXTS.items()))


def test_opensearch_answers_alike_on_a_corpus_and_live(project, engine):
    url, name = engine("opensearch-3"), f"searched-{secrets.token_hex(6)}"
    write_corpus(project)
    with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
        definition = {"settings": {"number_of_replicas": 0}, "mappings": {"properties": {"body": {"type": "text"}}}}
        client.put(name, json=definition).raise_for_status()
        try:
            lines = (line for id_, text in TEXTS.items() for line in ({"index": {"_id": id_}}, {"body": text}))
            body = "".join(f"{json.dumps(line)}\n" for line in lines)
            client.post(f"{name}/_bulk?refresh", content=body, headers={"Content-Type": "application/x-ndjson"})
            project.configure(lang="de", backend="opensearch", url=url, index=name, field="body")
            assert verdicts(project, "corpus.jsonl") == verdicts(project, "--index", name) == EXPECTED
            project.configure(lang="de", backend="opensearch", url=url, analyzer="german")
            run = project.run("measure", "--index", name, "--lang", "de", "--queries", "log.csv")
            assert (run.exit_code, "has none of the fields" in run.output) == (2, True)
        finally:
            client.delete(name)


@pytest.fixture
def table(engine):
    dsn, schema = engine("postgres-18"), f"searched_{secrets.token_hex(6)}"
    with psycopg.connect(dsn, autocommit=True) as connection:
        connection.execute(f"CREATE SCHEMA {schema}; CREATE TABLE {schema}.docs (id text, body text)")
        try:
            connection.cursor().executemany(f"INSERT INTO {schema}.docs VALUES (%s, %s)", TEXTS.items())
            yield dsn, f"{schema}.docs", connection
        finally:
            connection.execute(f"DROP SCHEMA {schema} CASCADE")


def test_postgres_answers_alike_on_a_corpus_and_live(project, table):
    dsn, name, connection = table
    write_corpus(project)
    project.configure(lang="de", backend="postgres", dsn=dsn, config="simple")
    assert verdicts(project, "corpus.jsonl") == verdicts(project, "--table", name) == EXPECTED
    connection.execute(
        f"ALTER TABLE {name} ADD other tsvector DEFAULT 'bier',"
        "ADD words tsvector GENERATED ALWAYS AS (to_tsvector('simple', body)) STORED;"
        f"CREATE INDEX ON {name} USING gin (words)"
    )
    assert verdicts(project, "--table", name) == EXPECTED


def test_a_live_table_has_each_row_analysed_in_its_own_language(project, table):
    dsn, name, connection = table
    connection.execute(
        f"ALTER TABLE {name} ADD lang text DEFAULT 'de'; INSERT INTO {name} VALUES ('e', 'running', 'EN')"
    )
    project.configure(backend="postgres", dsn=dsn, languages={"de": {"config": "simple"}, "en": {"config": "english"}})
    project.write("log.csv", "query\nruns\nfrischer")
    run = project.run_with_result("measure", "--table", name, "--queries", "log.csv")
    assert [(one["lang"], one["hits"]) for one in run.result["searches"]] == [("en", 1), ("de", 1)]


def test_a_live_table_is_searched_through_its_index(project, table):
    dsn, name, connection = table
    connection.execute(
        f"INSERT INTO {name} SELECT n, 'Wort' || n FROM generate_series(1, 2000) n;"
        f"CREATE INDEX ON {name} USING gin (to_tsvector('simple', body)); ANALYZE {name}"
    )
    session = Session(Target.of("t", {"backend": "postgres", "dsn": dsn, "config": "simple", "languages": ["de"]}))
    with session.running():
        live = session.backend.live_index(name, CorpusOptions(lang="de"))
        (hits,) = live.search([Query("wort7", "de")], 10)
        scans = session.backend.expressions.rows(
            "de", "SELECT pg_stat_get_xact_numscans(indexrelid) FROM pg_index WHERE indrelid = $1::regclass", [name]
        )
    assert ([*hits.scores], scans) == (["7"], [(1,)])


def test_a_sample_of_live_documents_cannot_prove_a_search_absent(project, table, monkeypatch):
    dsn, name, _ = table
    project.configure(lang="de", backend="postgres", dsn=dsn, config="simple")
    project.write("log.csv", "query\neis\nBier")
    monkeypatch.setattr(search_sources, "LIVE_DOCUMENTS", 5)
    run = project.run_with_result(
        "measure", "--table", name, "--lang", "de", "--queries", "log.csv", "--max-loss", "5%"
    )
    assert (run.exit_code, run.result["searches"][0]["hits"]) == (2, 40)
    assert "looked for in a sample of 5" in run.output
