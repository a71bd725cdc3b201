import json
import secrets

import httpx
import psycopg
import pytest

from conformance.engines.opensearch.sampling import LiveDocuments
from conformance.engines.postgres import sampling
from conformance.measure import sources


def row(run, retyping="unaccented"):
    assert run.exit_code == 0, run.output
    return next(row for row in run.result["corpus"] if row["retyping"] == retyping)


def test_unaccented_greek_is_lost_by_the_standard_analyzer_and_not_by_the_reference(project, engine, shared):
    corpus = shared / "data/retrieval/xquad-el"
    project.configure(lang="el", backend="opensearch", url=engine("opensearch-3"), analyzer="standard")
    assert row(project.run_with_result("measure", corpus, "--sample", 100))["loss"] > 0.9
    project.configure(lang="el", backend="reference")
    assert row(project.run_with_result("measure", corpus, "--sample", 100))["loss"] < 0.02


def test_the_interval_covers_the_exhaustive_figure(project, shared):
    """Greek capitals lose the accented words only, so this loss is near a half."""
    lines = (shared / "data/retrieval/xquad-el/corpus.jsonl").read_bytes().splitlines(keepends=True)
    project.write("corpus.jsonl", b"".join(lines[::10]))
    project.configure(lang="el", ignore={"corpus/el/[!u]*": "speed", "corpus/el/unaccented": "speed"})
    exhaustive = row(project.run_with_result("measure", "corpus.jsonl", "--sample", 10**6), "upper-case")
    assert 0.3 < exhaustive["low"] == exhaustive["high"] < 0.7
    runs = (project.run_with_result("measure", "corpus.jsonl", "--sample", 50, "--seed", seed) for seed in range(20))
    rows = [row(run, "upper-case") for run in runs]
    assert sum(one["low"] <= exhaustive["loss"] <= one["high"] for one in rows) >= 17


def test_stop_words_that_carry_marks_are_counted_apart(project, engine):
    project.write("corpus.jsonl", '{"text": "มี ที่ โรงเรียน", "lang": "th"}')
    project.configure(lang="th", backend="opensearch", url=engine("opensearch-3"), analyzer="thai")
    written = row(project.run_with_result("measure", "corpus.jsonl"), "as-written")
    assert (written["lost"], written["sampled"], written["stop_words"]) == (0, 1, 2)


@pytest.fixture(params=["opensearch-3", "elasticsearch"])
def live_index(request, engine):
    url, name = engine(request.param), f"measured-{secrets.token_hex(6)}"
    documents = [{"page": [{"text": f"çay{number}"}, {"text": "ve"}], "lang": "TR"} for number in range(40)]
    documents += [{"lang": "tr"}, {"page.text": "çay"}]
    with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
        client.put(name, json={"settings": {"number_of_shards": 2, "number_of_replicas": 0}}).raise_for_status()
        try:
            body = "".join(f'{{"index": {{}}}}\n{json.dumps(document)}\n' for document in documents)
            client.post(f"{name}/_bulk?refresh", content=body, headers={"Content-Type": "application/x-ndjson"})
            yield url, name
        finally:
            client.delete(name)


def test_a_live_index_is_sampled_by_the_cluster(project, live_index, monkeypatch):
    url, name = live_index
    project.configure(backend="opensearch", url=url, analyzer="turkish")
    arguments = ["measure", "--index", name, "--text-column", "page.text"]
    whole = project.run_with_result(*arguments)
    assert (row(whole)["sampled"], row(whole)["low"]) == (40, 1)
    assert row(whole, "as-written")["stop_words"] == 40
    assert "Of the 42 documents drawn" in whole.output
    monkeypatch.setattr(sources, "LIVE_DOCUMENTS", 10)
    first, again, other = (row(project.run_with_result(*arguments, "--seed", seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert first["sampled"] <= 10
    assert first["low"] < 0.8
    assert "have no text (see --text-column)" in project.run("measure", "--index", name).output


def test_a_document_deleted_meanwhile_does_not_make_a_sample_the_whole_index(project, live_index, monkeypatch):
    url, name = live_index
    read, deleted = LiveDocuments._read, []

    def read_after_a_deletion(documents, ids):
        if not deleted:
            deleted.append(httpx.delete(f"{url}/{name}/_doc/{ids[0]}?refresh", trust_env=False).raise_for_status())
        return read(documents, ids)

    monkeypatch.setattr(LiveDocuments, "_read", read_after_a_deletion)
    monkeypatch.setattr(sources, "LIVE_DOCUMENTS", 10)
    project.configure(backend="opensearch", url=url, analyzer="turkish")
    run = project.run_with_result("measure", "--index", name, "--text-column", "page.text")
    assert "a random sample of the index" in " ".join(run.output.split())
    assert row(run)["low"] < 0.8


def test_live_documents_without_a_language_count_against_max_loss(project, live_index):
    url, name = live_index
    project.configure(backend="opensearch", url=url, analyzer="standard", ignore={"corpus/tr/[!a]*": "known"})
    arguments = ["measure", "--index", name, "--text-column", "page.text", "--max-loss"]
    assert project.run(*arguments, "5%").exit_code == 0
    run = project.run(*arguments, "1%")
    assert (run.exit_code, "1 with no language tag" in run.output) == (2, True)


@pytest.fixture
def live_table(engine):
    dsn, schema = engine("postgres-18"), f"measured_{secrets.token_hex(6)}"
    with psycopg.connect(dsn, autocommit=True) as connection:
        connection.execute(f"CREATE SCHEMA {schema}")
        try:
            connection.execute(
                f'CREATE TABLE {schema}."My; ""Docs" AS SELECT \'çay\' || n || \' ve\' AS "The % ""Text", '
                "'tr' AS lang, repeat('x', 1500) AS padding FROM generate_series(1, 300) n;"
                f'CREATE VIEW {schema}.texts AS SELECT "The % ""Text" AS body, lang FROM {schema}."My; ""Docs"'
            )
            yield dsn, schema
        finally:
            connection.execute(f"DROP SCHEMA {schema} CASCADE")


def test_a_live_table_is_sampled_by_the_server(project, live_table, monkeypatch):
    dsn, schema = live_table
    project.configure(backend="postgres", dsn=dsn, config="turkish")
    whole = row(project.run_with_result("measure", "--table", f"{schema}.Texts"))
    assert (whole["sampled"], whole["low"]) == (300, 1)
    monkeypatch.setattr(sources, "LIVE_DOCUMENTS", 10)
    arguments = ["measure", "--table", f'{schema}.My; "Docs', "--text-column", 'The % "Text']
    for pages_per_row in (2, 100):
        monkeypatch.setattr(sampling, "PAGES_PER_ROW", pages_per_row)
        first, again, other = (row(project.run_with_result(*arguments, "--seed", seed)) for seed in (1, 1, 2))
        assert first == again != other
        assert (first["sampled"], first["low"] < 0.8) == (10, True)
    assert "no column `text` (found `The %" in project.run(*arguments[:3]).output
    assert "there is no table or view absent" in project.run("measure", "--table", "absent").output
    assert (
        "--index needs a target with the backend elasticsearch or opensearch"
        in project.run("measure", "--index", "any").output
    )
