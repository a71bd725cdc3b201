import json
from urllib.parse import quote_plus

import pytest
import yaml

TYPED = "Grüne Schuhe"
SECRET = "hunter2hunter2"
PROPERTIES = {"title": {"type": "text"}, "notes": {"type": "text"}, "status": {"type": "keyword"}}


def search(text, field="notes"):
    return {"query": {"bool": {"must": [{"match": {field: text}}], "filter": [{"term": {"status": "it's live"}}]}}}


BODY = json.dumps(search(TYPED), ensure_ascii=False)
IN_BASH = json.dumps(search(TYPED)).replace("\\", "\\\\").replace("'", "\\'")
IN_CMD = BODY.replace('"', '^\\^"').replace("{", "^{").replace("}", "^}")
IN_QUOTES = BODY.replace("'", "'\\''")
CAPTURES = {
    "body": BODY,
    "console": f"# a search\nGET /shop/_search?size=5\n{json.dumps(search(TYPED), indent=2)}",
    "http": f"POST /shop/_search HTTP/1.1\r\nHost: x\r\nAuthorization: Basic {SECRET}\r\n\r\n{BODY}",
    "curl": f"curl -XPOST -u me:{SECRET} 'https://me:{SECRET}@x:9200/shop/_search' \\\n  -d'{IN_QUOTES}' | jq .",
    "browser": f"curl 'https://x/shop/_search' \\\n -H 'cookie: id={SECRET}' \\\n --data-raw $'{IN_BASH}' --compressed",
    "cmd": f'curl ^"https://x/shop/_search^" ^\r\n  --data-raw ^"{IN_CMD}^"',
    "msearch": f'POST /_msearch\n{{"index": "shop"}}\n{BODY}\n',
    "slow log": "".join(
        f"[2026-01-01][WARN ][i.s.s.query] [n] [shop][0] took[2ms], took_millis[2], source[{body}], id[],\n"
        for body in (json.dumps(search("other")), BODY)
    ),
    "json slow log": json.dumps({"elasticsearch.slowlog.took_millis": 2, "elasticsearch.slowlog.source": BODY}),
}


def init(project, capture, typed=TYPED, source=None):
    if not source:
        source = project.write("shop.json", json.dumps({"mappings": {"properties": PROPERTIES}}))
    project.write("request.txt", (capture if isinstance(capture, str) else json.dumps(capture)).encode())
    ran = project.run("init", source, "--request", "request.txt", "--typed", typed)
    written = (project.folder / "conformance.yaml").read_text("utf-8") if ran.exit_code == 0 else ""
    assert SECRET not in written + ran.output
    return ran, next(iter(yaml.safe_load(written)["targets"].values())) if written else None


@pytest.mark.parametrize("form", CAPTURES)
def test_each_form_of_a_capture_gives_the_same_target(project, form):
    _, target = init(project, CAPTURES[form])
    assert target["query"] == search("{query}")
    assert target["languages"] == {"all": {"document": {"status": "it's live", "notes": "{text}"}}}
    assert target.keys().isdisjoint({"guessed", "prepare_query"})


def test_a_lowercased_text_with_a_star_is_sent_so_on_the_engine(project, engine, monkeypatch):
    request = search("")
    request["query"]["bool"]["must"] = [{"query_string": {"query": "grüne schuhe*", "fields": ["notes"]}}]
    ran, target = init(project, request)
    assert "sent in lower case" in ran.output
    assert target["query"]["query"]["bool"]["must"][0]["query_string"]["query"] == "{query}*"
    monkeypatch.setenv("SEARCH_URL", engine("opensearch-3"))
    # Only in lower case is AND no operator, which would refuse the query.
    explained = project.run("explain", "AND Schuhe", "and Schuhwerk", "--lang", "de", "--no-patch")
    assert explained.exit_code == 0, explained.output
    assert "the query is a copy" in explained.output


@pytest.mark.parametrize(
    "clauses",
    [
        [{"match": {"notes": "Grüne"}}, {"match": {"notes": "Schuhe"}}],
        [{"query_string": {"query": "Grüne* Schuhe*"}}],
        [{"match": {"notes": TYPED}}, {"prefix": {"notes": "schuhe"}}],
        [{"match": {"notes": TYPED}}, {"term": {"title": "grüne schuhe"}}],
        [{"match": {"notes": "grune schuhe"}}],
    ],
)
def test_a_text_that_was_cut_or_changed_gives_no_query(project, clauses):
    ran, target = init(project, {"query": {"bool": {"must": clauses}}})
    assert "query" not in target
    assert "the request was not taken" in ran.output
    assert "app.search:build_query" in ran.output


def test_one_small_word_proves_too_little(project):
    ran, target = init(project, search("schuhe"), "schuhe")
    assert "cannot show whether the application treats each word apart or lowers the case" in ran.output
    assert target["guessed"] == ["query"]


def test_secrets_in_the_body_become_variables(project):
    request = search(TYPED)
    request["query"]["bool"]["filter"] = [{"term": {"owner": SECRET}}, {"term": {"access_token": {"value": "abc"}}}]
    ran, target = init(project, f"curl x -H 'X-Api-Key: {SECRET}' -d '{json.dumps(request)}'")
    assert target["query"]["query"]["bool"]["filter"] == [
        {"term": {"owner": "${REQUEST_OWNER}"}},
        {"term": {"access_token": {"value": "${REQUEST_ACCESS_TOKEN}"}}},
    ]
    assert "Set REQUEST_OWNER to" in ran.output


def test_a_request_for_one_language_leaves_the_others_a_guess(project):
    fields = {"title_de": {"type": "text"}, "title_fr": {"type": "text"}}
    source = project.write("shop.json", json.dumps({"mappings": {"properties": fields}}))
    _, target = init(project, {"query": {"match": {"title_de": TYPED}}}, source=source)
    assert target["languages"]["de"]["query"] == {"query": {"match": {"title_de": "{query}"}}}
    assert (target["languages"]["fr"], "query" in target) == ({"field": "title_fr"}, False)


def test_the_lower_casing_stays_with_the_requests_language(project):
    fields = {"title_de": {"type": "text"}, "title_fr": {"type": "text"}}
    source = project.write("shop.json", json.dumps({"mappings": {"properties": fields}}))
    _, target = init(project, {"query": {"match": {"title_de": TYPED.lower()}}}, source=source)
    assert target["languages"]["de"]["prepare_query"] == "builtins:str.lower"
    assert (target["languages"]["fr"], "prepare_query" in target) == ({"field": "title_fr"}, False)


@pytest.mark.parametrize(
    "header", [f"X-Signature: {SECRET}", f"X-Pass: {SECRET}", f'Authorization: A b="{SECRET}",c=d']
)
def test_each_secret_header_is_kept_out_of_the_body(project, header):
    request = search(TYPED)
    request["query"]["bool"]["filter"] = [{"term": {"owner": SECRET}}]
    _, target = init(project, f"POST /shop/_search\n{header}\n\n{json.dumps(request)}")
    assert target["query"]["query"]["bool"]["filter"] == [{"term": {"owner": "${REQUEST_OWNER}"}}]


@pytest.mark.parametrize(
    ("capture", "message"),
    [
        (search("other"), "request.txt: the request does not hold `Grüne Schuhe`"),
        (search(TYPED, "missing"), "searches missing, which no definition maps"),
        ('GET /shop/_search\n{\n"query": }', "request.txt:3: the request is not JSON"),
        (f"took[2ms], source[{BODY[:70]}", "request.txt:1: the log cut this search short"),
        (f"curl -u me:{SECRET} x -d '{{", "never closed"),
        ("http://x/select?q=a&qf=title\n+body", "request.txt:2: more text follows the URL"),
        ("http://x/select?q=a\nhttp://x/select?q=b&mm=2", "request.txt:2: more text follows the URL"),
        ("curl x -d @body.json", "give the file of the body itself"),
        ({"q": TYPED}, "not a search request that opensearch takes"),
        ("", "not a search request"),
    ],
)
def test_a_capture_that_cannot_be_read_writes_nothing(project, capture, message):
    ran, _ = init(project, capture)
    assert (ran.exit_code, message in ran.output) == (2, True), ran.output


SOLR_SCHEMA = """
    <schema name="books" version="1.6">
      <fieldType name="text" class="solr.TextField"><analyzer><tokenizer name="standard"/></analyzer></fieldType>
      <field name="title" type="text"/><field name="body" type="text"/>
    </schema>
"""
SOLR = f"defType=edismax&qf=title^2+body&mm=100%25&wt=json&q={quote_plus(TYPED)}"


@pytest.mark.parametrize(
    "capture",
    [
        f"http://me:{SECRET}@x:8983/solr/books/select?{SOLR}&api_key={SECRET}\n",
        f"curl x/solr/books/select -d defType=edismax -d qf=title^2+body -d mm=100%25 --data-urlencode 'q={TYPED}'",
        f"http://x/solr/books/select?q={TYPED}&defType=edismax&qf=title^2 body&mm=100%25",
        f"GET /solr/books/select?{SOLR.replace('+', ' ')} HTTP/1.1",
        f"http://x/solr/books/select?{SOLR.replace('&', '&amp;')}",
        f"INFO o.a.s.c.S.Request webapp=/solr path=/select params={{{SOLR}}} hits=0 status=0",
        {"query": TYPED, "params": {"defType": "edismax", "qf": "title^2 body", "mm": "100%"}},
    ],
)
def test_a_solr_request_gives_params(project, capture):
    _, target = init(project, capture, source=project.write("schema.xml", SOLR_SCHEMA))
    assert target["params"] == {"defType": "edismax", "qf": "title^2 body", "mm": "100%", "q": "{query}"}
    assert target["languages"] == ["all"]


def test_a_solr_request_for_one_language_leaves_the_others_a_guess(project):
    source = project.write("schema.xml", SOLR_SCHEMA.replace('"title"', '"title_de"').replace('"body"', '"title_fr"'))
    _, target = init(project, f"/select?defType=edismax&qf=title_de&q={quote_plus(TYPED)}", source=source)
    assert {tag: list(keys) for tag, keys in target["languages"].items()} == {"de": ["params"], "fr": ["field"]}


def test_a_solr_request_with_a_star_is_not_taken(project):
    ran, target = init(project, f"/solr/books/select?{SOLR}*", source=project.write("schema.xml", SOLR_SCHEMA))
    assert ("params" in target, "the request was not taken" in ran.output) == (False, True)


def test_a_meilisearch_body_gives_a_query(project):
    body = json.dumps({"queries": [{"indexUid": "films", "q": TYPED, "matchingStrategy": "frequency"}]})
    source = project.write("films.json", '{"searchableAttributes": ["title"]}')
    _, target = init(project, f"curl x/multi-search -H 'Authorization: Bearer {SECRET}' -d '{body}'", source=source)
    assert target["query"] == {"q": "{query}", "matchingStrategy": "frequency"}
