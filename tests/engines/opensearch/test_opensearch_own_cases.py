"""The user's own cases get the verdict of a plain search, whatever the application's query needs of their words."""

import json
import random

import pytest

DOCUMENTS, QUERIES_EACH = 50, 10
WORDS = ["red", "wine", "shoes", "ny", "new york", "the", "in", "Köln", "koln", "Bäcker", "e-mail", "kettle", "kettles"]
ANALYSIS = {
    "filter": {"cities": {"type": "synonym_graph", "synonyms": ["ny, new york"]}},
    "analyzer": {
        "indexing": {"tokenizer": "standard", "filter": ["lowercase", "stop"]},
        "searching": {"tokenizer": "standard", "filter": ["lowercase", "cities", "stop"]},
    },
}
TITLE = {"title": {"type": "text", "analyzer": "indexing", "search_analyzer": "searching"}}
# A clause, its parameters, and the modes in which the cases are written.
QUERIES = {
    "and": ("match", {"operator": "and"}, ["all", "all", "phrase", "prefix"]),
    "or": ("match", {}, ["all", "all", "phrase", "prefix"]),
    "minimum_should_match": ("match", {"minimum_should_match": "75%"}, ["all"]),
    "phrase": ("match_phrase", {}, ["phrase", "all"]),
    "prefix": ("match_bool_prefix", {}, ["prefix", "all"]),
    "phrase_prefix": ("match_phrase_prefix", {}, ["prefix", "phrase"]),
}


def seeded_cases(seed, modes):
    draw = random.Random(seed)
    for _ in range(DOCUMENTS):
        words, queries = draw.sample(WORDS, draw.randint(2, 5)), {}
        while len(queries) < QUERIES_EACH:
            start = draw.randrange(len(words))
            run = words[start : start + draw.randint(1, 4)]
            text = " ".join(draw.choice(WORDS) if draw.random() < 0.35 else word for word in run)
            queries[text[: draw.randint(1, len(text))].strip() if draw.random() < 0.25 else text] = None
        asked = list(queries)
        yield {"document": " ".join(words), "mode": draw.choice(modes), "match": asked[::2], "no_match": asked[1::2]}


def lines(bodies):
    content = "".join(json.dumps(body) + "\n" for body in bodies)
    return {"content": content, "headers": {"Content-Type": "application/x-ndjson"}}


@pytest.mark.parametrize("name", QUERIES)
def test_own_cases_get_the_verdict_of_a_plain_search(project, defined, admin, prefix, name):
    kind, parameters, modes = QUERIES[name]

    def request(text):
        return {"query": {kind: {"title": {"query": text, **parameters}}}}

    cases = list(seeded_cases(name, modes))
    pairs = [(n, query) for n, one in enumerate(cases) for query in (*one["match"], *one["no_match"])]
    settings = {"analysis": ANALYSIS, "number_of_replicas": 0, "hidden": True}
    admin.put(f"/{prefix}plain", json={"settings": settings, "mappings": {"properties": TITLE}}).raise_for_status()
    written = (line for n, one in enumerate(cases) for line in ({"index": {"_id": n}}, {"title": one["document"]}))
    assert not admin.post(f"/{prefix}plain/_bulk?refresh=true", **lines(written)).json()["errors"]
    searches = (line for _, query in pairs for line in ({}, request(query) | {"size": DOCUMENTS, "_source": False}))
    replies = admin.post(f"/{prefix}plain/_msearch", **lines(searches)).json()["responses"]
    plain = {
        (f"mine/en/c{n}", query): str(n) in {hit["_id"] for hit in reply["hits"]["hits"]}
        for (n, query), reply in zip(pairs, replies, strict=True)
    }
    assert len(plain) == 500
    assert 50 < sum(plain.values()) < 450

    project.configure(cases, "en", **defined(TITLE, {"analysis": ANALYSIS}, query=request("{query}")))
    ran = project.check()
    is_hit = {("recall", "pass"): True, ("recall", "fail"): False}
    is_hit |= {("precision", "pass"): False, ("precision", "fail"): True}
    checks = [*ran.checks(check="recall"), *ran.checks(check="precision")]
    assert {(c["case"], c["query"]): is_hit.get((c["check"], c["status"])) for c in checks} == plain


@pytest.mark.parametrize(
    ("parameters", "document", "query"),
    [({}, "ny", "new york"), ({"minimum_should_match": "75%"}, "red wine shoes", "red wine shoes kettle")],
)
def test_a_document_that_lacks_a_word_and_is_returned_is_found(project, defined, parameters, document, query):
    request = {"match": {"title": {"query": "{query}", **parameters}}}
    keys = defined(TITLE, {"analysis": ANALYSIS}, query=request)
    project.configure([{"document": document, "match": [query]}], "en", **keys)
    assert project.check().statuses(check="recall") == ["pass"]
