import json
import subprocess

import pytest
import yaml

from conformance.engines.solr.backend import SolrBackend

MAPPING = json.dumps({"mappings": {"properties": {"title_de": {"type": "text", "analyzer": "german"}}}})
SOLR_SCHEMA = """
    <schema name="books" version="1.6">
      <fieldType name="text_tr" class="solr.TextField"><analyzer><tokenizer name="standard"/></analyzer></fieldType>
      <field name="title" type="text_tr"/>
    </schema>
"""
POSTS = "CREATE TABLE posts (body text); CREATE INDEX posts_fts ON posts USING gin (to_tsvector('french', body));"
LOOKALIKES = {
    "package.json": '{"analysis": {"level": 1}, "contributes": {"properties": {"a": {"type": "text"}}}}',
    "app.js.json": '{"version": 3, "mappings": "AAAA"}',
    "stubs.json": '{"mappings": [{"request": {"type": "text"}}]}',
    "form.json": '{"properties": {"name": {"type": "text", "label": "Name"}}}',
    "user.schema.json": '{"type": "object", "properties": {"name": {"type": "text"}}}',
    "algolia.json": '{"searchableAttributes": ["title"], "customRanking": ["desc(stars)"]}',
    "tsconfig.json": '{"compilerOptions": {"strict": true,},}',
    "schema.xml": '<schema xmlns="http://www.w3.org/2001/XMLSchema"/>',
    "seeds.sql": "INSERT INTO posts VALUES ('it''s');",
    "tests/index.json": MAPPING,
    "src/__fixtures__/index.json": MAPPING,
    "node_modules/client/index.json": MAPPING,
    "vendor/schema.sql": POSTS,
    "env/pyvenv.cfg": "home = /usr",
    "env/lib/index.json": MAPPING,
    "search_test.go": "to_tsvector(title)",
}


def targets(project):
    return yaml.safe_load((project.folder / "conformance.yaml").read_bytes())["targets"]


def test_a_repository_gives_a_target_for_each_engine_and_advice_for_the_rest(project):
    project.write("search/shop.json", MAPPING)
    project.write("search/broken.json", '{"mappings": {\n"properties": {"a": {"type": "text"},}}}')
    project.write("solr/conf/managed-schema", SOLR_SCHEMA)
    project.write("meili/films.json", '{"searchableAttributes": ["title"]}')
    project.write("db/structure.sql", POSTS)
    project.write("db/migrate/1_search.rb", "add_column :posts, :search, :tsvector")
    project.write("web/package.json", '{"dependencies": {"flexsearch": "^0.8"}}')
    ran = project.run("init", ".")
    assert ran.exit_code == 0
    assert {name: keys["backend"] for name, keys in targets(project).items()} == {
        "shop": "opensearch",
        "books": "solr",
        "films": "meilisearch",
        "posts_fts": "postgres",
    }
    assert "search/broken.json:2: the file is not JSON" in ran.output
    assert "db/migrate/1_search.rb: PostgreSQL text search that is set up in code. Give `init` the DSN" in ran.output
    assert "web/package.json: a dependency on flexsearch. Test the code that uses it with the `retriever`" in ran.output


def test_what_only_looks_like_a_definition_is_not_mentioned(project):
    for name, content in LOOKALIKES.items():
        project.write(name, content)
    ran = project.run("init", ".")
    assert (ran.exit_code, "found no search" in ran.output, "Found:" in ran.output) == (2, True, False)


def test_advice_alone_writes_nothing(project):
    project.write("migrations.go", "ALTER TABLE entries ADD COLUMN vectors tsvector")
    ran = project.run("init", ".")
    assert (ran.exit_code, "migrations.go: PostgreSQL" in ran.output) == (2, True)
    assert not (project.folder / "conformance.yaml").exists()


def test_ignored_files_are_left_out(project):
    subprocess.run(["git", "init", "-q"], check=True)
    project.write(".gitignore", "build/\n")
    project.write("build/copy.json", MAPPING)
    project.write("shop.json", MAPPING)
    project.run("init", ".")
    assert list(targets(project)) == ["shop"]


@pytest.fixture
def built_site(project):
    subprocess.run(["git", "init", "-q"], check=True)
    project.write(".gitignore", "docs/public/\n")
    project.write("docs/public/index.html", '<html lang="de"><script src="pagefind/pagefind-ui.js"></script>Hallo')
    project.write("docs/public/pagefind/pagefind-ui.js", "")
    project.write("docs/public/pagefind/pagefind.js", "")


@pytest.mark.usefixtures("built_site")
def test_an_ignored_site_is_found_and_its_next_step_is_measure(project):
    ran = project.run("init", ".")
    assert targets(project)["site"]["site"] == "docs/public"
    assert "conformance measure --target site" in ran.output
    assert "--update-baseline" not in ran.output


def test_a_backend_that_raises_is_named_once_and_stops_no_other(project, monkeypatch):
    monkeypatch.setattr(SolrBackend, "finding_in", lambda _: 1 / 0)
    project.write("shop.json", MAPPING)
    project.write("app.py", "pass")
    ran = project.run("init", ".")
    assert (ran.exit_code, ran.output.count("`finding_in` raised ZeroDivisionError")) == (0, 1)
