"""Retrievers, the completion suggester and `search_as_you_type` get the engine's own verdicts."""

import json
import ssl
from pathlib import Path

import httpx
import pytest
import yaml

from conformance.config.case_files import load_cases
from conformance.config.settings import Body
from conformance.contract import case, run, statuses
from conformance.engines.opensearch import suggesters
from conformance.model.errors import ConformanceError
from scripts.engines import SECURED
from scripts.engines.secured import ADMIN, PASSWORD
from tests.fault_server import forwarded, serving

FIELDS = {"title": {"type": "text", "fields": {"stems": {"type": "text", "analyzer": "english"}}}}
PLAIN, STEMS = ({"standard": {"query": {"match": {name: "{query}"}}}} for name in ("title", "title.stems"))
KNN = {"knn": {"field": "v", "query_vector_builder": {"text_embedding": {"model_id": "paid", "model_text": "{query}"}}}}
NO_SPOONS = {"bool": {"must_not": {"match": {"title": "spoon"}}}}
RERANKER = {"inference_id": "paid", "inference_text": "{query}", "min_score": 0.9}
CUTLERY = [
    case("fork", "fork", match=["fork"], outranks=["fork with a long handle"]),
    case("forks", "forks", match=["fork"]),
    case("spoon", "spoon", match=["spoon"]),
]


@pytest.mark.parametrize(
    ("retriever", "recall", "ranking"),
    [
        (PLAIN, "pass fail pass", "pass"),
        ({"standard": PLAIN["standard"] | {"filter": NO_SPOONS}}, "pass fail fail", "pass"),
        ({"rrf": {"retrievers": [PLAIN, KNN], "filter": [NO_SPOONS]}}, "pass fail fail", "pass"),
        ({"linear": {"retrievers": [{"retriever": PLAIN}, {"retriever": STEMS}]}}, "pass pass pass", "unsupported"),
        ({"rrf": {"query": "{query}", "fields": ["title.stems"]}}, "pass pass pass", "pass"),
        ({"text_similarity_reranker": {"retriever": STEMS, **RERANKER}}, "pass pass pass", "pass"),
    ],
    ids=["standard", "filter", "rrf", "linear", "short", "reranker"],
)
def test_of_a_retriever_the_keyword_search_is_tested(defined, admin, retriever, recall, ranking):
    sent = []

    def answer(request):
        sent.append(request.body)
        return forwarded(request, admin)

    with serving(answer) as url:
        checks = run(defined(FIELDS, url=url, query={"retriever": retriever, "size": 5}), CUTLERY)
    assert (statuses(checks, "recall"), statuses(checks, "ranking")) == (recall.split(), [ranking])
    assert not any(b"paid" in body for body in sent)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"retriever": KNN}, "only by a model"),
        ({"retriever": {"standard": PLAIN["standard"] | {"min_score": 99}}}, "does not find itself"),
        ({"retriever": {"standard": PLAIN["standard"] | {"fitler": {}}}}, "no parameter `fitler`"),
        ({"retriever": {"rrf": {"retrievers": [PLAIN, KNN], "min_score": 0.1}}}, "`min_score` of `rrf`"),
        ({"retriever": {"novel": {"retriever": PLAIN}}}, "`novel` cannot be tested"),
        ({"retriever": [PLAIN]}, "one kind with its parameters"),
        ({"suggest": {"s": {"text": "{query}", "term": {"field": "title"}}}}, "`completion` suggester"),
        ({"suggest": {"s": {"prefix": "{query}", "completion": {"field": "title"}}}}, "not a `completion` field"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_search_that_cannot_be_tested_says_why(defined, query, message):
    with pytest.raises(ConformanceError, match=message):
        run(defined(FIELDS, query=query), CUTLERY)


def test_verdicts_equal_those_of_a_real_retriever(engine, prefix, tmp_path):
    url, cluster = engine("elasticsearch-9"), SECURED["elasticsearch-9"]
    mappings = {"mappings": {"properties": {"title": {"type": "text"}}}}
    (tmp_path / "index.json").write_text(json.dumps(mappings))
    query = {"retriever": {"standard": PLAIN["standard"] | {"filter": NO_SPOONS}}}
    keys = {"backend": "elasticsearch", "url": url, "definition": "index.json", "query": query, **cluster.keys(ADMIN)}
    found, trusted = [], ssl.create_default_context(cafile=cluster.ca_file)
    with httpx.Client(base_url=url, auth=(ADMIN, PASSWORD), verify=trusted, trust_env=False, timeout=60) as client:
        try:
            client.put(f"/{prefix}plain", json=mappings).raise_for_status()
            for one in CUTLERY:
                client.put(f"/{prefix}plain/_doc/1?refresh", json={"title": one.document}).raise_for_status()
                reply = client.post(f"/{prefix}plain/_search", json=Body(query).filled(query=one.match[0])).json()
                found.append("pass" if reply["hits"]["hits"] else "fail")
        finally:
            client.delete(f"/{prefix}plain")
    assert statuses(run(keys, CUTLERY, tmp_path), "recall") == found == ["pass", "fail", "fail"]


def suggest(**options):
    return {"suggest": {"s": {"prefix": "{query}", "completion": {"field": "box", **options}}}}


BOOL_PREFIX = {"query": "{query}", "type": "bool_prefix", "operator": "and"}
BOOL_PREFIX = {"query": {"multi_match": BOOL_PREFIX | {"fields": ["box", "box._2gram", "box._3gram"]}}}


@pytest.mark.parametrize(
    ("field", "query", "is_given"),
    [
        ({"type": "completion"}, suggest(), False),
        ({"type": "completion", "analyzer": "english"}, suggest(skip_duplicates=True, size=1, fuzzy={}), True),
        ({"type": "search_as_you_type", "analyzer": "english"}, BOOL_PREFIX, True),
        ({"type": "search_as_you_type", "analyzer": "english"}, BOOL_PREFIX, False),
    ],
    ids=["completion", "fuzzy", "as-you-type", "as-you-type-assumed"],
)
def test_typeahead_verdicts_equal_a_plain_search(defined, admin, prefix, field, query, is_given):
    cases = [one for one in load_cases(["builtin"], Path()) if one.id.startswith(("typeahead/en/", "typeahead/tr/"))]
    checks = run(defined({"box": field}, **{"query": query} if is_given else {}), cases)
    assert "error" not in {check.status for check in checks}
    if field["type"] == "completion":
        assert set(statuses(checks, "parity")) == {"unsupported"}
    else:
        assert set(statuses(checks, "parity")) == {"pass"}
    admin.put(f"/{prefix}plain", json={"mappings": {"properties": {"box": field}}}).raise_for_status()
    pairs = [check for check in checks if check.check in {"recall", "precision"}]
    found = {}
    for document in {check.document for check in pairs}:
        admin.put(f"/{prefix}plain/_doc/1?refresh", json={"box": document}).raise_for_status()
        for text in {check.query for check in pairs if check.document == document}:
            reply = admin.post(f"/{prefix}plain/_search", json=Body(query).filled(query=text)).json()
            hits = reply["suggest"]["s"][0]["options"] if "suggest" in query else reply["hits"]["hits"]
            found[document, text] = bool(hits)
    assert {(c.document, c.query): (c.status == "pass") == (c.check == "recall") for c in pairs} == found
    assert (set(found.values()), "unsupported" in {check.status for check in pairs}) == ({True, False}, False)


def test_a_suggester_that_cannot_show_every_option_gives_no_miss(defined, monkeypatch):
    monkeypatch.setattr(suggesters, "MOST_OPTIONS", 8)
    cases = [case(f"fork {name}", name, match=["fork"]) for name in "abcdefghi"]
    assert set(statuses(run(defined({"box": {"type": "completion"}}), cases), "recall")) == {"error"}


def test_a_suggester_gets_its_own_remedy_and_no_fix(project, defined):
    cases = [{"document": "rote Schuhe", "mode": "prefix", "match": ["Schu"]}]
    project.configure(cases, "de", **defined({"box": {"type": "completion"}}))
    assert "each later word as a further `input`" in " ".join(project.check().output.split())
    outcome = project.run("fix", "--out", "better")
    assert (outcome.exit_code, "no fixes for a completion" in outcome.output) == (2, True), outcome.output


CONTEXTS = [{"name": "shop", "type": "category"}, {"name": "kind", "type": "category", "path": "kind"}]


@pytest.mark.parametrize(
    ("fields", "path"),
    [
        ({"title": {"type": "text", "fields": {"suggest": {"type": "completion"}}}}, "title.suggest"),
        ({"title": {"type": "text"}, "title_typeahead": {"type": "search_as_you_type"}}, "title_typeahead"),
        ({"box": {"type": "completion", "contexts": CONTEXTS}, "kind": {"type": "keyword"}}, "box"),
    ],
    ids=["completion", "as-you-type", "contexts"],
)
def test_init_gives_a_typeahead_field_a_target_that_runs(project, defined, monkeypatch, fields, path):
    keys = defined(fields)
    monkeypatch.setenv("SEARCH_URL", keys["url"])
    assert project.run("init", keys["definition"]).exit_code == 0
    target = yaml.safe_load((project.folder / "conformance.yaml").read_text())["targets"]["index-typeahead"]
    assert path in str(target)
    selected = [
        word for glob in ("typeahead/en/past-*", "turkish-i/tr/*", "accents/de/*") for word in ("--select", glob)
    ]
    outcome = project.check("--target", "index-typeahead", *selected)
    assert outcome.exit_code == 0, outcome.output
    assert {check["case"].partition("/")[0] for check in outcome.result["checks"]} == {"typeahead"}
