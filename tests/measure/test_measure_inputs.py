import json
import secrets

import httpx
import psycopg
import pytest
import yaml

ROWS = [{"id": str(n), "title": "Café crème", "body": f"Wonderful pâtisseries {word}"} for n, word in enumerate("ab")]
FOLDING_TITLE = {
    "settings": {
        "analysis": {"analyzer": {"folded": {"tokenizer": "standard", "filter": ["lowercase", "asciifolding"]}}}
    },
    "mappings": {
        "properties": {
            "title": {"type": "text", "analyzer": "folded"},
            "body": {"type": "text"},
            "brand": {"type": "keyword"},
        }
    },
}


@pytest.fixture
def shop(project, engine):
    """Only the title folds accents. Gives the name of a live index that holds the corpus."""
    url, name = engine("opensearch-3"), f"inputs-{secrets.token_hex(6)}"
    rows = [row | {"brand": "Maison Dupont"} for row in ROWS]
    project.write("corpus.jsonl", "\n".join(map(json.dumps, rows)))
    project.write("index.json", json.dumps(FOLDING_TITLE))
    query = {"multi_match": {"query": "{query}", "fields": ["title", "body", "brand"], "operator": "and"}}
    keys = {"definition": "index.json", "document": {"title": "{text}"}, "query": query}
    project.configure(lang="en", backend="opensearch", url=url, **keys)
    with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
        client.put(name, json=FOLDING_TITLE).raise_for_status()
        try:
            for row in rows:
                client.put(f"{name}/_doc/{row['id']}?refresh", json=row).raise_for_status()
            yield name
        finally:
            client.delete(name)


def test_a_word_is_asked_in_the_input_in_which_it_stands(project, shop):
    for source in (["corpus.jsonl"], ["--index", shop]):
        run = project.run_with_result("measure", *source, "--lang", "en", "--out", "lost.yaml")
        rows = {row["retyping"]: row for row in run.result["corpus"]}
        assert (rows["as-written"]["loss"], rows["unaccented"]["lost"], rows["unaccented"]["sampled"]) == (0, 2, 6)
        assert "patisseries for pâtisseries in the input body" in run.output
    written = yaml.safe_load((project.folder / "lost.yaml").read_text(encoding="utf-8"))["cases"]
    assert [list(case["document"]) for case in written if case["match"] == ["patisseries"]] == [["body"]]
    assert project.check("--cases", "lost.yaml").exit_code == 1


def test_a_lost_search_names_its_input(project, shop):
    project.write("log.csv", "query\ncreme\npatisseries\nwonderful")
    for source in (["corpus.jsonl"], ["--index", shop]):
        run = project.run_with_result("measure", *source, "--lang", "en", "--queries", "log.csv")
        assert {s["query"]: (s["verdict"], s.get("cause"), s.get("inputs")) for s in run.result["searches"]} == {
            "creme": ("found", None, None),
            "wonderful": ("found", None, None),
            "patisseries": ("lost", "accent-not-folded", ["body"]),
        }


@pytest.mark.parametrize(("edition", "is_stored"), [("builtin@2", True), ("builtin@3", True), ("builtin@3", False)])
def test_a_table_s_text_is_checked_in_its_own_column(project, engine, edition, is_stored):
    dsn, schema = engine("postgres-18"), f"inputs_{secrets.token_hex(6)}"
    vector = "to_tsvector('simple', title) || to_tsvector('english', body)"
    target = {"backend": "postgres", "dsn": dsn, "languages": ["en"], "columns": ["title", "body"], "index_sql": vector}
    target["query_sql"] = "plainto_tsquery('english', $1)"
    project.write("conformance.yaml", {"cases": [edition], "targets": {"t": target}})
    project.write("log.csv", "query\nwonderful\ncafé")
    stored = f", words tsvector GENERATED ALWAYS AS ({vector}) STORED" if is_stored else ""
    with psycopg.connect(dsn, autocommit=True) as connection:
        connection.execute(
            f"CREATE SCHEMA {schema}; CREATE TABLE {schema}.posts (id int, title text, body text{stored})"
        )
        try:
            rows = [(n, "Café", f"Wonderful cakes {n}") for n in range(40)]
            connection.cursor().executemany(f"INSERT INTO {schema}.posts VALUES (%s, %s, %s)", rows)
            options = ["--table", f"{schema}.posts", "--text-column", "body", "--lang", "en", "--queries", "log.csv"]
            run = project.run_with_result("measure", *options)
        finally:
            connection.execute(f"DROP SCHEMA {schema} CASCADE")
    assert [(search["verdict"], search["hits"]) for search in run.result["searches"]] == [("found", 40)] * 2, run.output


def test_the_words_of_an_input_that_is_not_searched_do_not_count_as_found(project, engine):
    vector = "to_tsvector('english', title) || to_tsvector('english', left(body, 0))"
    keys = {"columns": ["title", "body"], "index_sql": vector, "query_sql": "plainto_tsquery('english', $1)"}
    project.configure(lang="en", backend="postgres", dsn=engine("postgres-18"), **keys)
    project.write("corpus.jsonl", json.dumps({"title": "Honey", "body": "Wonderful bees make wax"}))
    run = project.run_with_result("measure", "corpus.jsonl", "--lang", "en")
    assert [row["sampled"] for row in run.result["corpus"] if row["retyping"] == "as-written"] == [1]
    assert "no word is found in `body`" in run.result["notices"][0]
