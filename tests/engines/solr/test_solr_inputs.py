"""Whole documents: a schema's inputs, where each text goes, boosts, highlights and designed expansions."""

import re

import pytest

from conformance.config.targets import Target
from conformance.engines.solr.inputs import inputs_of, other_values_of
from conformance.engines.solr.layout import Layout
from conformance.engines.solr.schema import Schema
from conformance.engines.solr.settings import SolrSettings
from conformance.model.errors import ConformanceError
from conformance.model.trials import Document, Query, Refusal
from tests.engines.opensearch.test_opensearch_inputs import observed, running
from tests.engines.solr.setups import LOWER, live, schema, text_field

PREFIXES = LOWER + '<filter name="edgeNGram" minGramSize="1" maxGramSize="15"/>'
SCHEMA = schema(
    text_field("title"),
    text_field("stemmed", LOWER + '<filter name="porterStem"/>', more='stored="false"'),
    text_field("start", PREFIXES, LOWER),
    *(f'<field name="{name}" type="title_type"/>' for name in ("body", "brand", "note", "name_de", "name_fr")),
    '<field name="short" type="title_type" omitNorms="true"/>',
    '<field name="all" type="title_type" multiValued="true" stored="false"/>',
    '<field name="rest" type="title_type" multiValued="true"/><dynamicField name="*_t" type="title_type"/>',
    '<field name="sku" type="string"/><field name="hidden" type="string" indexed="false" docValues="false"/>',
    '<field name="sold" type="long"/><field name="new" type="flag"/><fieldType name="flag" class="solr.BoolField"/>',
    *(f'<copyField source="{name}" dest="all"/>' for name in ("title", "body", "brand")),
    '<copyField source="title" dest="stemmed"/><copyField source="*_t" dest="rest"/>',
)


ANY_LANGUAGE = Target.of("t", {"backend": "solr", "languages": "all"})


def layout_of(**keys):
    target = Target.of("t", {"backend": "solr", "languages": "all", "url": "", "collection": "live", **keys})
    read = Schema(SCHEMA.encode(), None, lambda name: None)
    return Layout(read, target.settings("de", SolrSettings), "de", since_edition_3=True)


@pytest.fixture
def keys(defined):
    return {key: value for key, value in defined(SCHEMA).items() if key != "field"}


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ({"field": "all"}, "title body brand"),
        ({"field": "all", "document": {"body": "{text}"}}, "body title brand"),
        ({"field": ["stemmed", "note"], "document": {"stemmed": "{text}"}}, "stemmed title note"),
        ({"field": "rest"}, "text_t"),
        ({"field": ["name_fr", "name_de"], "document": {"name_{lang}": "{text}"}}, "name_de"),
        ({"params": {"qf": "sku sold hidden note", "pf": "body"}}, "note sku"),
        ({"params": {"qf": "stemmed note"}}, "title note"),
    ],
)
def test_the_inputs_are_the_fields_that_reach_the_query(written, names):
    assert [found.name for found in inputs_of(layout_of(**written), ANY_LANGUAGE)] == names.split()


@pytest.mark.parametrize(
    ("params", "is_alike"),
    [
        ({"qf": "body^3 note"}, True),
        ({"qf": "body^3 note", "pf": "body^6 note^2"}, True),
        ({"qf": "body note", "pf": "body"}, False),
        ({"qf": "body note", "pf": "body~1 note"}, False),
        ({"qf": "body note all"}, False),
        ({"qf": "body short"}, False),
        ({"qf": "body note", "bq": "note:new"}, False),
        ({"qf": "body note", "hl": True, "hl.fl": "body"}, False),
    ],
)
def test_inputs_are_alike_only_where_nothing_but_a_boost_differs(params, is_alike):
    first, second, *_ = inputs_of(layout_of(params=params), ANY_LANGUAGE)
    assert (first.likeness is not None and first.likeness == second.likeness) == is_alike


def test_each_fixed_value_has_another():
    layout = layout_of(field="title", document={"title": "{text}", "sku": "{lang}", "sold": 3, "new": True})
    assert other_values_of(layout) == {"sku": "en", "sold": "13", "new": "false"}


def test_whole_documents_get_the_scores_of_a_plain_search(keys, admin, server, prefix):
    params = {"qf": "title^2 all short sku hidden", "pf": "all^3", "ps": 1, "tie": 0.1, "mm": "1"}
    params |= {"bq": ["new:true^2", 'brand:"a:b"'], "bf": "log(sum(sold,1))", "boost": ["if(new,2,1)", "sum(sold,1)"]}
    fixed = {"brand": "Acme", "sold": 1, "new": False}
    documents = [{"title": "red pot"}, {"body": "red big pot", "sold": "7"}, {"short": "pot", "new": "true"}]
    documents += [{"sku": "pot"}, {"note": "pot"}, {"hidden": "pot"}, {"colour_t": "pot"}]
    with running(keys | {"params": params, "document": {"title": "{text}", **fixed}}) as session:
        ranked = observed(session, documents, "red pot", "pot", ranked=True)
        pooled = observed(session, [*documents, {"titel": "pot"}], "pot")
    with live(admin, server, f"{prefix}plain", {"schema.xml": SCHEMA}) as name:
        written = [{"id": str(number), **fixed, **document} for number, document in enumerate(documents)]
        admin.post(f"/{name}/update?commit=true", json=written).raise_for_status()
        for query, answer in zip(["red pot", "pot"], ranked.queries, strict=True):
            reply = admin.post(f"/{name}/select", data={"defType": "edismax", "q": query, "fl": "id,score", **params})
            assert answer.scores == pytest.approx({int(d["id"]): d["score"] for d in reply.json()["response"]["docs"]})
    assert pooled.queries[0].scores.keys() == {0, 1, 2, 3}
    assert pooled.queries[0].terms["sku"] == ["pot"]
    terms = [{"title": ["pot", "red"], "all": ["pot", "red"]}, {"all": ["big", "pot", "red"]}, {"short": ["pot"]}]
    assert [stored.terms for stored in ranked.documents] == [*terms, {"sku": ["pot"]}, {}, {}, {}]
    assert pooled.documents[:-1] == ranked.documents
    assert (pooled.documents[-1].kind, "`title`" in pooled.documents[-1].reason) == ("unsupported", True)


def test_a_boost_is_left_out_unless_the_document_has_its_values(keys):
    params = {"qf": "title", "boost": "sold", "bq": "new:true", "bf": "$other", "hl": True}
    with running(keys | {"params": params}) as session:
        assert observed(session, [{"title": "pot"}], "pot", ranked=True).queries[0].scores[0] > 0
    assert layout_of(params=params).edismax.left_out == ["boost", "bf"]


def test_highlights_and_expansions_follow_the_schema(keys):
    highlighting = {"qf": "title stemmed", "hl": True, "hl.tag.pre": "<b>", "hl.tag.post": "</b>", "hl.encoder": "html"}
    searches = {
        "en": (highlighting, "o'neil", {"title": ["O'Neil"]}),
        "de": (highlighting | {"hl.method": "original", "hl.fl": "*"}, "fence", {"title": ["fence"]}),
        "fr": (highlighting, "paint", {}),
        "es": (highlighting | {"qf": "all"}, "fence", {}),
        "it": (highlighting | {"qf": "all", "hl.fl": "title,body"}, "fence", {"title": ["fence"]}),
        "nl": (highlighting, "kettle", None),
        "da": ({"qf": "title start"}, "fence", None),
        "sv": (highlighting | {"hl.method": "none"}, "fence", Refusal),
    }
    text = "O'Neil was <em>not</em> Painting the fence"
    languages = {lang: {"params": params} for lang, (params, *_) in searches.items()}
    with running(keys | {"languages": languages}) as session:
        for lang, (_, query, expected) in searches.items():
            [marked] = session.backend.highlights([(Document.of({"title": text}, lang), Query(query, lang))])
            assert (Refusal if isinstance(marked, Refusal) else marked) == expected, lang
        assert [session.parity(lang).parity for lang in ("da", "en")] == [{"start": "index-expands"}, "identical"]
        stages = session.backend.stages(Document.of({"title": "Pots", "note": "Pans"}, "en"))
    assert {name: steps[-1].output for name, steps in stages.items()} == {"title": ["pots"], "stemmed": ["pot"]}


def test_a_highlighters_own_query_marks_what_it_marks_in_a_plain_search(keys, admin, server, prefix):
    base = {"qf": "title", "hl": "true", "hl.requireFieldMatch": "true"}
    queries = {"en": "{query} red", "de": "title:({query})", "fr": "note:({query})", "es": "titel:{query}", "it": "red"}
    languages = {lang: {"params": base | {"hl.q": query}} for lang, query in queries.items()}
    with running(keys | {"languages": languages}) as session:
        searches = [(Document.of({"title": "red pot"}, lang), Query("pot", lang)) for lang in queries]
        marked = [found.get("title", []) for found in session.backend.highlights(searches)]
    assert marked[:3] == [["red", "pot"], ["pot"], []]
    with live(admin, server, f"{prefix}plain", {"schema.xml": SCHEMA}) as name:
        admin.post(f"/{name}/update?commit=true", json=[{"id": "0", "title": "red pot"}]).raise_for_status()
        for query, pieces in zip(queries.values(), marked, strict=True):
            params = base | {"defType": "edismax", "q": "pot", "hl.q": query.replace("{query}", "pot")}
            snippets = admin.post(f"/{name}/select", data=params).json()["highlighting"]["0"].get("title", [])
            assert pieces == re.findall("<em>(.*?)</em>", " ".join(snippets)), query


@pytest.mark.parametrize(
    ("more", "left_out"),
    [
        ({"hl.q": "title:({query})", "hl.snippets": 2}, []),
        ({"hl.encoder": "html", "f.title.hl.formatter": "mine"}, ["hl.encoder", "f.title.hl.formatter"]),
        ({"hl.q": "{!lucene v=$words}"}, ["hl", "hl.q"]),
    ],
)
def test_what_is_not_tested_of_the_highlighting_is_named(more, left_out):
    assert layout_of(params={"qf": "title", "hl": True, **more}).edismax.left_out == left_out


@pytest.mark.parametrize("paging", [{"start": 1}, {"rows": 0}])
def test_a_page_without_the_best_hit_stops_the_run(keys, paging):
    with pytest.raises(ConformanceError, match="best hit"), running(keys | {"params": {"qf": "title", **paging}}):
        pass


@pytest.mark.parametrize(("edition", "asked"), [(2, {"bike", "velo"}), (3, {"bike"})])
def test_an_added_synonym_is_no_difference_where_the_sides_differ_in_more(defined, tmp_path, edition, asked):
    (tmp_path / "same.txt").write_text("bike, velo\ncar => auto\n")
    synonyms = LOWER + '<filter name="synonymGraph" synonyms="same.txt"/>'
    keys = defined(schema(text_field("text", '<charFilter name="htmlStrip"/>' + LOWER, synonyms)))
    with running(keys | {"field": "text"}, edition) as session:
        seen = [observed(session, [{"text": word}], word).queries[0].terms["text"] for word in ("bike", "car")]
    assert list(map(set, seen)) == [asked, {"auto"}]
