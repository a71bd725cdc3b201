"""The makers' own security code, with exactly the roles that the manual gives."""

import json
import re
import ssl

import httpx
import pytest

from conformance.contract import BackendContract, case, run
from scripts.engines import EXHAUSTIVE_ONLY, SECURED
from scripts.engines.secured import ADMIN, PASSWORD, USER
from tests.availability import EXHAUSTIVE
from tests.engines.plain_searches import on_opensearch
from tests.project import ROOT

CLUSTERS = [name for name in SECURED if EXHAUSTIVE or name not in EXHAUSTIVE_ONLY]
on_each = pytest.mark.parametrize("server", CLUSTERS)
TITLE = {"properties": {"title": {"type": "text"}}}


def documented_role(product):
    page = (ROOT / "docs/opensearch.md").read_text(encoding="utf-8")
    return json.loads(re.search(rf'```json title="{product}-role.json"\n(.*?)```', page, re.DOTALL)[1])


@pytest.fixture
def server():
    return "opensearch-secured"


@pytest.fixture
def admin(engine, server):
    url, trusted = engine(server), ssl.create_default_context(cafile=SECURED[server].ca_file)
    with httpx.Client(base_url=url, auth=(ADMIN, PASSWORD), verify=trusted, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture
def base(engine, server, prefix):
    url, cluster = engine(server), SECURED[server]
    cluster.grant(documented_role(cluster.product))
    return {"backend": cluster.product, "url": url, "scratch_prefix": f"conformance-{prefix}", **cluster.keys(USER)}


@on_each
class TestContract(BackendContract):
    sample_size = 200 if EXHAUSTIVE else 8

    @pytest.fixture
    def keys(self, base):
        return {**base, "analyzer": "standard"}

    @pytest.fixture
    def lopsided_keys(self, defined):
        title = {"type": "text", "analyzer": "standard", "search_analyzer": "cased"}
        return defined({"title": title}, {"analysis": {"analyzer": {"cased": {"tokenizer": "standard"}}}})

    @pytest.fixture
    def plain_search(self, admin, prefix):
        with on_opensearch(admin, f"{prefix}plain") as search:
            yield search

    if not EXHAUSTIVE:  # The slowest, and it needs no right that the others do not.
        test_a_verdict_depends_on_its_case_alone = None


@on_each
def test_the_role_reads_a_live_index_and_cannot_change_it(project, admin, base, made, scratch_names):
    made("/products", {"settings": {"number_of_replicas": 0}, "mappings": TITLE})
    admin.put("/products/_doc/1?refresh=true", json={"title": "Die Häuser an der Straße"}).raise_for_status()
    project.configure([{"document": "Kiosk", "match": ["kiosk"]}], "de", **base, index="products")
    assert (outcome := project.check()).exit_code == 0, outcome.output
    outcome = project.run("measure", "--index", "products", "--text-column", "title", "--lang", "de")
    assert outcome.exit_code == 0, outcome.output
    project.write("log.csv", "query,clicked\nhäuser,1")
    outcome = project.run("measure", "--index", "products", "--text-column", "title", "--lang=de", "--queries=log.csv")
    assert (outcome.exit_code, "100% found" in outcome.output) == (0, True), outcome.output
    assert scratch_names() == []
    for method, path in (("PUT", "/products/_doc/2"), ("DELETE", "/products/_doc/1"), ("PUT", "/other")):
        body = {} if method == "PUT" else None
        assert admin.request(method, path, json=body, auth=(USER, PASSWORD)).status_code == 403
    deletion = '{"delete": {"_index": "products", "_id": "1"}}\n'
    admin.post("/_bulk", content=deletion, headers={"Content-Type": "application/x-ndjson"}, auth=(USER, PASSWORD))
    assert admin.get("/products/_doc/1").json()["found"]


@on_each
def test_the_role_sees_a_template_that_would_add_an_alias(project, base, made, prefix):
    patterns = {"index_patterns": [f"{base['scratch_prefix']}*"]}
    made(f"/_component_template/{prefix}part", {"template": {"aliases": {f"{prefix}live": {}}}})
    made(f"/_index_template/{prefix}whole", patterns | {"composed_of": [f"{prefix}part"]})
    project.configure([{"document": "kiosk"}], **base, analyzer="standard")
    outcome = project.check()
    assert outcome.exit_code == 2
    assert f"the alias `{prefix}live`" in outcome.output


@on_each
def test_the_role_lets_the_engine_judge_a_whole_definition(project, defined):
    fields = {"title": {"type": "text"}, "unsearched": {"type": "text", "analyzer": "nowhere"}}
    project.write("conformance.yaml", {"targets": {"shop": defined(fields, field="title", languages=["de"])}})
    outcome = project.check("--select", "definition/*")
    assert outcome.exit_code == 1, outcome.output
    assert "nowhere" in outcome.output


def test_the_role_runs_ingest_and_search_pipelines(defined, made, prefix):
    renaming = {"gsub": {"field": "title", "pattern": "kettle", "replacement": "pot"}}
    made(f"/_ingest/pipeline/{prefix}ingest", {"processors": [renaming]})
    hiding = {"filter_query": {"query": {"bool": {"must_not": {"match": {"title": "draft"}}}}}}
    made(f"/_search/pipeline/{prefix}search", {"request_processors": [hiding]})
    keys = defined(
        TITLE["properties"], {"default_pipeline": f"{prefix}ingest", "search.default_pipeline": f"{prefix}search"}
    )
    cases = [case("kettle", "a", match=["pot", "kettle"]), case("draft spoon", "b", match=["spoon"])]
    recalls = {check.query: check.status for check in run(keys, cases) if check.check == "recall"}
    assert recalls == {"pot": "pass", "kettle": "fail", "spoon": "fail"}


@on_each
@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"password": "a-mistyped-password"}, "401"),
        ({"ca_file": None}, "certificate"),
        ({"scratch_prefix": "elsewhere-"}, "no right to create the scratch index"),
        ({"index": "orders"}, "403"),
    ],
    ids=["password", "authority", "prefix", "index"],
)
def test_a_refusal_is_one_message(project, base, keys, message):
    project.configure([{"document": "kiosk"}], **{k: v for k, v in (base | keys).items() if v}, analyzer="standard")
    outcome = project.check()
    assert outcome.exit_code == 2
    assert message in outcome.output
    assert "-password" not in outcome.output


@on_each
@pytest.mark.parametrize(
    ("settings", "mappings", "status"),
    [
        ({"refresh_interval": "5s"}, {}, "pass"),
        ({"refresh_intervall": "5s"}, {}, "fail"),
        ({"sort.field": "absent"}, {}, "fail"),
        ({}, {"dynamic": "strikt"}, "fail"),
    ],
)
def test_the_role_has_the_whole_definition_judged(project, defined, settings, mappings, status):
    project.configure(lang="en", **defined(TITLE["properties"], settings, mappings=mappings))
    assert project.check("--select", "definition/*").statuses(check="recall") == [status]
