import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
import yaml

from conformance.config.case_files import EDITION
from conformance.config.settings import as_json
from conformance.config.yaml_file import read_yaml
from conformance.init.writer import configuration
from conformance.languages import language_in
from conformance.plugin.draft import Draft, DraftTarget, Keys, url_keys


def database(project, *statements):
    with closing(sqlite3.connect(project.folder / "app.db")) as connection:
        connection.executescript(";".join(statements))
    return project.folder / "app.db"


def test_with_no_source_it_writes_a_pinned_example_that_runs(project):
    ran = project.run("init")
    assert ran.exit_code == 0
    assert "is an example" in ran.output
    assert "conformance check --update-baseline" in ran.output
    assert yaml.safe_load((project.folder / "conformance.yaml").read_bytes())["cases"] == [f"builtin@{EDITION}"]
    assert project.check().exit_code == 1


def test_it_never_overwrites(project):
    path = project.write("conformance.yaml", "mine")
    assert (project.run("init").exit_code, path.read_text()) == (2, "mine")


def test_an_sqlite_file_gives_a_target_for_each_table(project):
    path = database(
        project,
        "CREATE VIRTUAL TABLE posts USING fts5(id, title_tr, body_tr, body_pt_BR, body_yi, url_de UNINDEXED)",
        "CREATE VIRTUAL TABLE \"no: #\nnotes_fr\" USING fts5(text, tokenize = 'porter')",
    )
    before = path.read_bytes()
    ran = project.run("init", "app.db", "--config", "search/conformance.yaml")
    assert "no built-in cases in yi" in ran.output
    assert "conformance check --config search/conformance.yaml" in ran.output
    checked = project.check("--config", "search/conformance.yaml")
    assert checked.exit_code == 1
    assert {(check["target"], check["lang"], check["field"]) for check in checked.checks(check="parity")} == {
        ("posts", "tr", "title_tr"),
        ("posts", "pt", "body_pt_BR"),
        ("no: #\nnotes_fr", "fr", "text"),
    }
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("sources", "message"),
    [
        (["app.db"], "no FTS5 table"),
        (["notes.txt"], "notes.txt: no installed engine knows"),
        (["package.json"], "package.json: no installed engine knows"),
        (["pom.xml"], "pom.xml: no installed engine knows"),
        (["misspelt.json"], "did you mean `stopWords`"),
        (["host:me password=hunter2"], "unknown kind"),
        (["."], "app.db: the database has no FTS5 table"),
        (["missing.db"], "there is no such file"),
        (["oracle://me:hunter2@localhost/db"], "unknown kind"),
        (["app.db", "index.json"], "different engines"),
    ],
)
def test_a_wrong_source_is_named_and_nothing_is_written(project, sources, message):
    database(project, "CREATE TABLE plain (text)")
    project.write("notes.txt", "plain text, and enough of it for a header")
    project.write("index.json", '{"mappings": {}}')
    project.write("package.json", '{"name": "shop", "private": true}')
    project.write("pom.xml", "<project/>")
    project.write("misspelt.json", '{"synonyms": {}, "stopwords": []}')
    ran = project.run("init", *sources)
    assert (ran.exit_code, message in ran.output, "hunter2" in ran.output) == (2, True, False)
    assert not (project.folder / "conformance.yaml").exists()


@pytest.mark.parametrize(
    ("name", "tag"),
    [
        ("title_tr", "tr"),
        ("body.de", "de"),
        ("titleFr", "fr"),
        ("pg_catalog.turkish", "tr"),
        ("name_fr_CA", "fr"),
        ("text_zh_TW", "zh-Hant"),
        ("user_id", None),
        ("is_active", None),
        ("description", None),
    ],
)
def test_a_name_gives_its_language(name, tag):
    assert language_in(name) == tag


def test_credentials_become_variables():
    draft = Draft()
    assert url_keys(draft, "https://me:p@ss@localhost:9200") == {
        "url": "https://localhost:9200",
        "username": "${SEARCH_USERNAME}",
        "password": "${SEARCH_PASSWORD}",
    }
    for dsn in ("postgresql://me:pw@localhost/db", "dbname=db password = 'p w'", "postgres:///db?password=pw"):
        assert draft.dsn(dsn) == "${DATABASE_URL}"
    assert list(draft.variables) == ["SEARCH_USERNAME", "SEARCH_PASSWORD", "DATABASE_URL"]
    assert draft.dsn("dbname=db") == "${DATABASE_URL:-dbname=db}"


def test_values_come_back_as_given_and_comments_stay_comments():
    values = {"backend": "x", "query": {"match": {"no": "{query}", "boost": 2, "long": ["a: b " * 9] * 5}}}
    keys = Keys(values, {"query": "one\ntwo: 2\u2028three: 3"}, {"parity": "off"}, note="a\rb: c")
    text, _ = configuration(Draft([DraftTarget("t", keys, {"tr-TR": Keys(), "lv": keys})], ["x\ny: z"]), {"tr"})
    assert yaml.safe_load(text) == {
        "cases": [f"builtin@{EDITION}"],
        "targets": {"t": values | {"languages": {"tr": None}}},
    }
    assert yaml.safe_load(text.replace("\n    # parity", "\n    parity"))["targets"]["t"]["parity"] == "off"


def test_names_and_paths_that_look_like_variables_stay_as_they_are(project):
    path = database(project, 'CREATE VIRTUAL TABLE "a${HOME}$${b" USING fts5("${UNSET_NAME}_tr")')
    path.rename(project.folder / "${HOME}.db")
    assert project.run("init", "${HOME}.db").exit_code == 0
    checked = project.check("--select", "turkish-i/*")
    assert {check["field"] for check in checked.checks(check="parity")} == {"${UNSET_NAME}_tr"}, checked.output


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("index.json", '{"settings":\n{"number_of_shards": %s}}' % ("9" * 5000), "index.json:2: the number 9"),
        ("index.json", '{"a": "1e999",\n\n"b": 1e999}', "index.json:3: the number 1e999 is out of range"),
        ("index.json", '{"settings": NaN}', "the number NaN is out of range"),
        ("index.json", "[" * 100_000, "nested over the limit"),
        ("schema.xml", "<a>" * 100_000, "over the limit"),
    ],
    ids=["integer", "float", "nan", "brackets", "elements"],
)
def test_a_huge_number_or_deep_nesting_is_one_error(project, name, content, message):
    project.write(name, content)
    ran = project.run("init", name)
    assert (ran.exit_code, message in ran.output) == (2, True), ran.output[:300]


@pytest.mark.parametrize("number", ["9" * 5000, "1\u0662"], ids=["huge", "mixed digits"])
def test_what_no_engine_reads_as_a_number_stays_text_in_a_body(project, number):
    body = read_yaml(project.write("body.yaml", f"size: 10\nboost: {number}"))
    assert as_json(body) == {"size": 10, "boost": number}


@pytest.mark.parametrize("name", ["source", "source.json", "source.xml"])
@pytest.mark.parametrize(
    ("backend", "content"),
    [
        ("opensearch", '\ufeff// Ours.\n{"mappings": {"properties": {"title_tr": {"type": "text"}}}}'),
        ("meilisearch", '{"searchableAttributes": ["sku", "title_tr"], "stopWords": null}'),
        ("solr", '<schema><field name="title_tr" type="t"/><fieldType name="t"><analyzer/></fieldType></schema>'),
    ],
)
def test_a_file_is_known_by_its_content(project, name, backend, content):
    project.write(name, content)
    assert project.run("init", name).exit_code == 0
    (target,) = yaml.safe_load((project.folder / "conformance.yaml").read_bytes())["targets"].values()
    assert (target["backend"], target["languages"]) == (backend, {"tr": {"field": "title_tr"}})


def test_a_meilisearch_url_gives_its_index_and_no_password(project):
    assert project.run("init", "http://me:hunter2@localhost:7700/indexes/shop/settings").exit_code == 0
    written = (project.folder / "conformance.yaml").read_text("utf-8")
    target = yaml.safe_load(written)["targets"]["shop"]
    assert (target["backend"], target["url"], target["index"]) == ("meilisearch", "http://localhost:7700", "shop")
    assert "hunter2" not in written


@pytest.mark.parametrize(
    ("arguments", "said"), [(["init", "dbname=shop"], "[postgres]"), (["profile"], "postgres: recommended")]
)
def test_an_engine_is_known_without_its_extra(project, arguments, said):
    program = "import sys; sys.modules['psycopg'] = None; from conformance.cli import main; main()"
    ran = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True)
    assert said in ran.stdout + ran.stderr


def test_indexes_of_one_language_each_may_have_aliases_of_their_own_too(project):
    for lang, analyzer in {"de": "german", "fr": "french"}.items():
        mappings = {"properties": {"name": {"type": "text", "analyzer": analyzer}}}
        definition = {"aliases": {"products": {}, f"products-{lang}": {}}, "mappings": mappings}
        project.write(f"products_{lang}.json", json.dumps(definition))
    run = project.run("init", "products_de.json", "products_fr.json")
    assert (run.exit_code, "Targets: products." in run.output) == (0, True), run.output
