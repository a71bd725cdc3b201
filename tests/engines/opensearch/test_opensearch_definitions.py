"""Definitions as teams keep them."""

import json

import pytest

from conformance.contract import case, run, statuses
from conformance.engines.opensearch.definition import read_files
from conformance.engines.opensearch.mapping import Fields
from conformance.engines.opensearch.trimming import trimmed_settings
from conformance.model.errors import ConformanceError

ANALYSIS = {"analyzer": {"mine": {"tokenizer": "standard", "filter": "lowercase"}}}
MAPPINGS = {"properties": {"title": {"type": "text", "analyzer": "mine"}}}
BODY = {"settings": {"analysis": ANALYSIS}, "mappings": MAPPINGS}
FLAT = {"index.analysis.analyzer.mine.tokenizer": "standard", "analysis.analyzer.mine": {"filter": "lowercase"}}
SHAPES = {
    "create": [BODY],
    "flat keys and a type": [{"settings": FLAT, "mappings": {"_doc": MAPPINGS}}],
    "GET /index": [{"shop": {"aliases": {}, "settings": {"index": {"analysis": ANALYSIS}}, "mappings": MAPPINGS}}],
    "GET _settings and _mapping": [{"shop": {"settings": FLAT}}, {"shop": {"mappings": MAPPINGS}}],
    "legacy template": [{"shop": {"order": 0, "index_patterns": ["shop*"], **BODY}}],
    "composable": [{"index_patterns": ["shop*"], "template": BODY, "composed_of": []}],
    "GET _index_template": [{"index_templates": [{"name": "shop", "index_template": {"template": BODY}}]}],
    "components": [{"template": {"settings": FLAT}}, {"composed_of": ["a"], "template": {"mappings": MAPPINGS}}],
    "bare blocks": [{"analysis": ANALYSIS}, MAPPINGS],
    "bare analysis and a type": [ANALYSIS, {"place": MAPPINGS}],
    "console": ["\ufeffPUT /shop\r\n// a comment\r\n/* another */" + json.dumps(BODY, indent=1)],
}


def read(tmp_path, *contents):
    paths = [tmp_path / f"{number}.json" for number in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
    return read_files(paths)


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_definition(tmp_path, shape):
    assert read(tmp_path, *SHAPES[shape]).body() == BODY


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('// one\n{"settings": {,}}', r"0\.json:2: the file is not JSON"),
        ("", "it is empty"),
        ('{"settings": {},\n}', "remove the comma"),
        ("[" * 100_000, "nested over the limit"),
        ('{"a":' * 200 + "1" + "}" * 200, "nested over the limit"),
        ('{"settings": {}, "settings": {}}', "`settings` is repeated"),
        ({"one": BODY, "two": BODY}, "definition of one index"),
        ({"name": "app", "version": "1"}, "definition of one index"),
        ({"mappings": {"properties": {"title": "text"}}}, "`title` must be a JSON object"),
        ({"composed_of": ["analysis"], "template": BODY}, "composed of analysis"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_named(tmp_path, content, message):
    with pytest.raises(ConformanceError) as raised:
        read(tmp_path, content)
    assert raised.match(message)
    assert raised.value.location.path.name == "0.json"


def test_trimming_keeps_what_is_reached_and_nothing_that_ties_to_the_live_system(tmp_path):
    filters = {name: {"type": "stop"} for name in ("a", "b", "c", "unused")}
    filters |= {"many": {"type": "multiplexer", "filters": ["a, if"]}, "if": {"type": "condition", "filter": ["b"]}}
    analyzers = {"mine": {"filter": ["many"]}, "default_search": {"filter": "c"}, "other": {"filter": ["unused"]}}
    ties = {"lifecycle.name": "x", "routing.allocation.require.box": "hot", "blocks.write": True, "sort.field": "x"}
    settings = {"analysis": {"filter": filters, "analyzer": analyzers}, "max_ngram_diff": 9, **ties}
    trimmed = trimmed_settings(read(tmp_path, {"settings": settings}), [{"analyzer": "mine"}])
    assert trimmed.keys() == {"analysis", "max_ngram_diff"}
    assert trimmed["analysis"]["filter"].keys() == filters.keys() - {"unused"}
    assert trimmed["analysis"]["analyzer"].keys() == {"mine", "default_search"}


def test_dynamic_fields_are_mapped_as_the_engine_maps_them(admin, prefix):
    rules = [
        {"match_mapping_type": "long", "mapping": {"type": "integer"}},
        {"path_match": "names.*", "unmatch": "raw", "mapping": {"type": "text", "analyzer": "{name}"}},
        {"match": r".*_(de|at)", "match_pattern": "regex", "mapping": {"type": "text", "analyzer": "german"}},
        {"match": "parts", "match_mapping_type": "object", "mapping": {"properties": {"id": {"type": "keyword"}}}},
        {"match": "*_tr", "match_mapping_type": "string", "mapping": {"analyzer": "turkish"}},
    ]
    mappings = {
        "dynamic_templates": [{f"rule{number}": rule} for number, rule in enumerate(rules)],
        "properties": {"closed": {"type": "object", "dynamic": False}},
    }
    document = {"names": {"french": "x", "raw": "x"}, "a_at": "x", "a_tr": "x", "b_tr": True, "count": 1}
    document |= {"parts": {"id": "x", "b_de": "x"}, "closed": {"a_de": "x"}, "price": 1.5}
    admin.put(f"/{prefix}real", json={"mappings": mappings}).raise_for_status()
    admin.put(f"/{prefix}real/_doc/1", json=document).raise_for_status()
    fields = Fields(mappings)
    for path, value in fields.values_in(document):
        fields.add_dynamic(path, value)
    assert fields.leaves == Fields(admin.get(f"/{prefix}real").json()[f"{prefix}real"]["mappings"]).leaves


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"field": "titel"}, "did you mean `title`?"),
        ({"field": "count"}, "not an indexed text"),
        ({}, "needs the key `field`"),
        ({"field": "title", "document": {"titel": "{text}"}}, "`document` writes `titel`"),
        ({"field": "title", "document": {"folded": "{text}"}}, "written to no field that is searched"),
        ({"query": {"match": {"titel": "{query}"}}}, "`query` searches `titel`"),
        ({"query": {"match": {"title": "shoes"}}}, 'must hold "{query}"'),
        ({"field": "folded"}, "the plugin analysis-icu"),
        ({"field": "listed"}, "no-such-list.txt"),
        ({"field": "title", "analyzer": "germna"}, "germna"),
        ({"field": "title", "search_analyzer": "germna"}, "germna"),
        ({"field": "title", "scratch_prefix": "*"}, "`scratch_prefix` takes"),
        ({"field": "title", "definition": [], "index": "no-such-index"}, "has no index `no-such-index`"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_target_that_cannot_work_says_why(project, defined, scratch_names, keys, message):
    analysis = {
        "filter": {"listed": {"type": "stop", "stopwords_path": "no-such-list.txt"}},
        "analyzer": {name: {"tokenizer": "standard", "filter": [name]} for name in ("listed", "icu_folding")},
    }
    analyzers = {"title": "standard", "folded": "icu_folding", "listed": "listed"}
    fields = {name: {"type": "text", "analyzer": own} for name, own in analyzers.items()} | {"count": {"type": "long"}}
    project.configure(
        [{"document": "a"}], **defined(fields, {"analysis": analysis}, mappings={"dynamic": "strict"}) | keys
    )
    outcome = project.check()
    assert (outcome.exit_code, scratch_names()) == (2, [])
    assert message in outcome.output


@pytest.fixture
def real(base, shared):
    folder = shared / "inputs" / "definitions"
    return lambda name, **keys: {**base, "definition": sorted(map(str, folder.glob(f"{name}*.json"))), **keys}


def recalls(keys, pairs):
    cases = [case(document, f"c{number}", match=[query]) for number, (document, query) in enumerate(pairs)]
    return statuses(run(keys, cases), "recall")


def test_invenio_rdm(real):
    pairs = [("Café Müller", "cafe muller"), ("l’hôtel", "l'hôtel"), ("COVID-19 vaccine", "covid")]
    assert recalls(real("invenio", field="metadata.title"), pairs) == ["pass", "fail", "fail"]
    assert recalls(real("invenio", field=["metadata.title", "metadata.title.original"]), pairs[2:]) == ["pass"]


def test_photon(real):
    keys = real("photon", field="collector.default", document={"name": {"default": "{text}"}})
    pairs = [("Müllerstraße", "Muellerstrasse"), ("東京都", "東京都")]
    assert recalls(keys, pairs[:1]) == ["fail"]
    assert recalls(keys | {"search_analyzer": "search_ngram"}, pairs) == ["pass", "fail"]


@pytest.mark.parametrize(
    ("name", "field", "missing"), [("pelias", "name.default", "analysis-icu"), ("fess", "content_tr", r"tr/\w+\.txt")]
)
def test_pelias_and_fess_name_what_is_missing(real, name, field, missing):
    with pytest.raises(ConformanceError, match=missing):
        run(real(name, field=field), [case("kiosk")])
