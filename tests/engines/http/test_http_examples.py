"""The examples of the `http` backend: a small web application, and Meilisearch and Solr through their own APIs."""

import re
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import httpx
import pytest

from conformance.config.configuration import Config
from scripts.engines.meilisearch import MASTER_KEY
from tests.engines.plain_searches import MeilisearchClient
from tests.engines.retriever.test_examples import assert_verdicts, seeded_pairs
from tests.engines.solr.setups import LOWER, live, schema, text_field
from tests.project import ROOT

CASES = {
    "trap": "mine",
    "lang": "de",
    "cases": [{"id": "street", "document": "Die Straße", "match": ["STRASSE", "straße"]}],
}
FOLDING = LOWER + '<filter class="solr.ASCIIFoldingFilterFactory"/>'


@pytest.fixture
def example(project):
    shutil.copytree(ROOT / "examples/http", project.folder, dirs_exist_ok=True)
    project.write("cases.yaml", CASES)
    for name in ("conformance.yaml", "meilisearch.yaml", "solr.yaml"):
        text = (project.folder / name).read_text()
        project.write(f"gate-{name}", "cases: [cases.yaml]\n" + text.replace("[de, fr, tr]", "[de]"))
        project.write(name, text.replace("[de]", "[de, fr, tr]"))
    return project


@contextmanager
def application(project, monkeypatch):
    monkeypatch.setenv("APP_TOKEN", "the-token-of-the-test")
    with subprocess.Popen([sys.executable, "app.py"], cwd=project.folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            monkeypatch.setenv("APP", url := process.stdout.readline().strip())
            with httpx.Client(base_url=url, headers={"Authorization": "Bearer the-token-of-the-test"}) as client:
                yield client
        finally:
            process.kill()


def by_document(drawn, index, search):
    """Gives each pair's verdict, with its document alone in the index."""
    found = {}
    for document in dict.fromkeys(document for document, *_ in drawn):
        index(document)
        found |= {(document, query): search(query) for other, query, _ in drawn if other == document}
    return [found[document, query] for document, query, _ in drawn]


def assert_green_then_red(project, config, harm):
    assert project.check("--config", config, "--update-baseline").exit_code == 0
    assert project.check("--config", config).exit_code == 0
    harm()
    run = project.check("--config", config)
    assert run.exit_code == 1, run.output
    assert run.checks(status="fail", check="recall")


@pytest.mark.parametrize("name", ["api", "page"])
def test_200_verdicts_on_the_application_equal_direct_calls(name, example, monkeypatch):
    with application(example, monkeypatch) as client:

        def index(document):
            client.put("/api/notes/direct", json={"title": document})
            client.put("/api/notes/done", json={"title": (word := f"z{secrets.token_hex(8)}")})
            while not client.get("/api/search", params={"q": word}).json()["results"]:
                time.sleep(0.001)

        def search(query):
            reply = client.get("/api/search" if name == "api" else "/search", params={"q": query})
            return bool(re.search(r'"direct"|/notes/direct', reply.text))

        found = by_document(drawn := seeded_pairs(), index, search)
        client.delete("/api/notes/direct")
        assert_verdicts(Config(example.folder / "conformance.yaml").targets([name])[0], drawn, found)


def test_a_harmful_change_in_the_application_turns_the_gate_red(example, monkeypatch):
    with ExitStack() as running:
        running.enter_context(application(example, monkeypatch))

        def harm():
            example.write("app.py", (example.folder / "app.py").read_text().replace(".casefold()", ".lower()"))
            running.enter_context(application(example, monkeypatch))

        assert_green_then_red(example, "gate-conformance.yaml", harm)


def test_meilisearch_gives_the_verdicts_of_direct_calls_and_a_harmful_setting_is_red(example, engine, monkeypatch):
    name = f"test{secrets.token_hex(5)}"
    monkeypatch.setenv("MEILI_INDEX", f"{engine('meilisearch')}/indexes/{name}")
    monkeypatch.setenv("MEILI_KEY", MASTER_KEY)
    with MeilisearchClient(engine("meilisearch")) as client, ExitStack() as cleanup:
        client.write("PATCH", f"/indexes/{name}/settings", {"searchableAttributes": ["title"]})
        cleanup.callback(client.write, "DELETE", f"/indexes/{name}")
        found = by_document(
            drawn := seeded_pairs(),
            lambda document: client.write("POST", f"/indexes/{name}/documents", [{"id": 1, "title": document}]),
            lambda query: bool(client.post(f"/indexes/{name}/search", json={"q": query}).json()["hits"]),
        )
        client.write("POST", f"/indexes/{name}/documents", [{"id": 1, "title": "theirs"}])
        assert_verdicts(Config(example.folder / "meilisearch.yaml").targets()[0], drawn, found)
        harmful = {"stopWords": ["straße", "Straße"]}
        assert_green_then_red(
            example, "gate-meilisearch.yaml", lambda: client.write("PATCH", f"/indexes/{name}/settings", harmful)
        )
        assert client.get(f"/indexes/{name}/documents").json()["results"] == [{"id": 1, "title": "theirs"}]


def test_solr_gives_the_verdicts_of_direct_calls_and_a_harmful_schema_is_red(example, engine, monkeypatch):
    url = engine("solr-standalone")
    with httpx.Client(base_url=url, trust_env=False, timeout=120) as client, ExitStack() as cores:

        def deploy(filters):
            files = {"schema.xml": schema(text_field("title_txt_de", filters))}
            name = cores.enter_context(live(client, "solr-standalone", f"test{secrets.token_hex(5)}", files))
            monkeypatch.setenv("SOLR_COLLECTION", f"{url}/{name}")
            return name

        name, asked = deploy(FOLDING), {"defType": "edismax", "qf": "title_txt_de", "q.op": "AND"}
        found = by_document(
            drawn := seeded_pairs(),
            lambda text: client.post(f"/{name}/update?softCommit=true", json=[{"id": "1", "title_txt_de": text}]),
            lambda query: bool(client.get(f"/{name}/select", params=asked | {"q": query}).json()["response"]["docs"]),
        )
        client.post(f"/{name}/update?softCommit=true", json={"delete": "1"})
        assert_verdicts(Config(example.folder / "solr.yaml").targets()[0], drawn, found)
        assert_green_then_red(example, "gate-solr.yaml", lambda: deploy(LOWER))
        assert client.get(f"/{name}/select?q=*:*").json()["response"]["numFound"] == 0
