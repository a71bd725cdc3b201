"""Requests as they are pasted from a console."""

import pytest

from conformance.config.json_file import read_json
from conformance.model.errors import ConformanceError

DEFINITION = '''# The shop's index
DELETE /shop
put shop?pretty
{
  "settings": {"analysis": {
    "char_filter": {"dashes": {"type": "pattern_replace", "pattern": """(\\d)-(\\d)""", "replacement": "$1$2"}},
    # "old": {},
    "analyzer": {"default": {"char_filter": "dashes", "tokenizer": "standard"}}}},
  "mappings": {"_meta": {"note": """Say "no" // #1
GET more"""}, "properties": {"title": {"type": "text"}}}
}
GET shop/_mapping
'''
QUERY = '// The search box\nGET shop/_search\n{"query": {"match": {"title": """{query}"""}}}\n'


def test_triple_quotes_keep_their_text_as_it_is(project):
    body = read_json(project.write("shop.txt", DEFINITION.replace("\n", "\r\n").encode()))
    assert body["mappings"]["_meta"]["note"] == 'Say "no" // #1\nGET more'
    assert body["settings"]["analysis"]["char_filter"]["dashes"]["pattern"] == r"(\d)-(\d)"


@pytest.mark.parametrize(
    ("text", "message"),
    [('{"a": """\n\n""",\n"b" 1}', r"shop\.txt:4: "), ("PUT a\n{}\nPUT b\n{}", r"shop\.txt:4: .*a second body")],
    ids=["line", "two requests"],
)
def test_a_fault_keeps_its_line(project, text, message):
    with pytest.raises(ConformanceError, match=message):
        read_json(project.write("shop.txt", text))


def test_init_takes_a_pasted_request(project):
    project.write("shop.txt", DEFINITION)
    assert project.run("init", "shop.txt").exit_code == 0


def test_a_pasted_definition_document_and_query_run(project, base):
    project.write("shop.txt", DEFINITION)
    document = 'POST shop/_doc\n{"title": "{text}"}'
    cases = [{"document": "12-34", "match": ["1234"]}]
    project.configure(cases, **base, definition="shop.txt", document=document, query=QUERY)
    assert project.check().statuses(check="recall") == ["pass"]


FIELDS = {"title": {"type": "text"}, "state": {"type": "keyword"}}
LIVE_ONLY = {"filter": {"term": {"state": "live"}}}
SEARCH, WRITE = '{"query": {"match": {"title": "{query}"}}}', '{"title": "{text}"}'


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"query": f"GET shop/_search?pretty&search_pipeline=nope\n{SEARCH}"}, "lacks the search pipeline nope"),
        ({"document": f"PUT shop/_doc/1?pipeline=nope\n{WRITE}"}, "lacks the ingest pipeline nope"),
        ({"query": f"GET /shown-en/_search\n{SEARCH}"}, "filter of the alias shown-en"),
        ({"query": f"GET shown-{{locale}}/_search{SEARCH}"}, "filter of the alias shown-en"),
        ({"query": f"GET shown*/_search\n{SEARCH}"}, "filter of the alias shown-en"),
        ({"query": f"GET all/_search\n{SEARCH}", "alias": "shown-en"}, "make them agree"),
        ({"query": f"GET shop/_search?q=fork\n{SEARCH}"}, "parameter `q`"),
        ({"query": f"GET shop/_serach\n{SEARCH}"}, "shop/_serach"),
        ({"document": f"POST shop/_doc?pipline=clean\n{WRITE}"}, "parameter `pipline`"),
    ],
)
def test_a_request_line_is_honoured_or_stops_the_run(project, defined, keys, message):
    aliases = {"shown-en": LIVE_ONLY, "all": {}}
    project.configure([{"document": "fork"}], "en", **defined(FIELDS, aliases=aliases, field="title", **keys))
    stopped = project.check()
    assert (stopped.exit_code, message in " ".join(stopped.output.split())) == (2, True), stopped.output


def test_the_pipeline_of_a_write_replaces_the_default_one_and_outlives_fix(project, defined):
    project.write("publish.json", '{"processors": [{"set": {"field": "state", "value": "live"}}]}')
    keys = defined(FIELDS, {"default_pipeline": "absent"}, aliases={"shown": LIVE_ONLY}, field="title")
    keys |= {"document": f"POST shop/_doc?refresh&pipeline=publish\n{WRITE}", "query": f"GET shown/_search\n{SEARCH}"}
    cases = [{"document": "café", "match": ["café", "cafe"]}]
    project.configure(cases, "fr", **keys, pipelines={"publish": "publish.json"})
    assert project.check().statuses(check="recall", query="café") == ["pass"]
    fixed = project.run("fix", "--out", "fixed")
    assert fixed.exit_code == 0, fixed.output
    written = (project.folder / "fixed" / "conformance.yaml").read_text()
    assert "pipeline=publish" in written
    assert "shown/_search" in written


@pytest.mark.parametrize(
    ("index", "line", "exit_code"),
    [
        ("sh*", "", 2),
        ("shown,*shown", "", 2),
        ("*", "", 0),
        ("shown,live", "", 0),
        ("live", "shown", 2),
        ("live", "x", 2),
    ],
)
def test_a_live_alias_filters_however_it_is_named(project, base, admin, prefix, index, line, exit_code):
    body = {"mappings": {"properties": FIELDS}, "aliases": {f"{prefix}x-shown": LIVE_ONLY}}
    admin.put(f"/{prefix}x-live", json=body).raise_for_status()
    keys = {"index": ",".join(f"{prefix}x-{name}" for name in index.split(",")), "field": "title"}
    keys |= {"query": f"GET {prefix}x-{line}/_search\n{SEARCH}"} if line else {}
    project.configure([{"document": "fork"}], **base, **keys)
    assert project.check().exit_code == exit_code
