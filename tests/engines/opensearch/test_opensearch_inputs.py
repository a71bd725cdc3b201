"""Whole documents: a definition's inputs, where each text goes, highlights and designed expansions."""

import json
from contextlib import contextmanager

import pytest

from conformance.config.targets import Target
from conformance.contract import case
from conformance.engines.opensearch.definition import Definition
from conformance.engines.opensearch.documents import source_of
from conformance.engines.opensearch.inputs import inputs_of, other_values_of
from conformance.engines.opensearch.layout import Layout
from conformance.engines.opensearch.settings import OpenSearchSettings
from conformance.model.errors import ConformanceError
from conformance.model.trials import Document, Query, Refusal, Trial
from conformance.run.session import Session

TEXT = {"type": "text"}
KEYWORD = {"type": "keyword"}
BOTH = {"title": TEXT, "body": TEXT}
EXTRA = {"match": "x_*", "mapping": TEXT | {"copy_to": "all"}}


def match(field, **options):
    return {"match": {field: {"query": "{query}", **options}}}


def among(*fields, **options):
    return {"multi_match": {"query": "{query}", "fields": list(fields), **options}}


def any_of(*clauses, **more):
    return {"bool": {"should": list(clauses), **more}}


def inputs_in(place):
    return inputs_of(place, Target.of("t", {"backend": "opensearch", "languages": "all"}))


def place_of(properties, lang="de", settings=None, **keys):
    target = Target.of("t", {"backend": "opensearch", "languages": "all", "url": "", "index": "live", **keys})
    read = target.settings(lang, OpenSearchSettings)
    layout = Layout(Definition(settings or {}, {"properties": properties}))
    layout.admit(read, lang)
    return layout.place(read, lang)


@contextmanager
def running(keys, edition=3):
    target = Target.of("t", {"languages": ["en"], **keys})
    target.edition = edition
    with Session(target).running() as session:
        yield session


def observed(session, documents, *queries, ranked=False):
    trial = Trial(tuple(Document.of(d, "en") for d in documents), tuple(Query(q, "en") for q in queries), ranked)
    return session.observe([trial])[trial]


COPIED = {"title": TEXT | {"copy_to": "all"}, "body": TEXT | {"copy_to": ["all"]}, "all": TEXT, "note": TEXT}


@pytest.mark.parametrize(
    ("properties", "keys", "names"),
    [
        (BOTH, {"query": among("title", "body"), "document": {"body": "{text}"}}, "body title"),
        (COPIED, {"query": match("all")}, "title body"),
        (COPIED, {"query": match("all"), "document": {"all": "{text}"}}, "all title body"),
        ({"all": TEXT, "title": TEXT}, {"field": "all"}, "all"),
        ({"sku": KEYWORD | {"fields": {"words": TEXT}}, "title": TEXT}, {"field": ["title", "sku.words"]}, "title sku"),
        (BOTH | {"name": {"type": "alias", "path": "title"}}, {"query": match("name")}, "title"),
        (BOTH | {"sku": KEYWORD, "off": TEXT | {"index": False}}, {"query": among("*")}, "title body sku"),
        (dict.fromkeys(["title_de", "title_fr", "title_seo"], TEXT), {"query": among("title_*")}, "title_de title_seo"),
        ({"parts": {"type": "nested", "properties": BOTH}}, {"field": "parts.*"}, "parts.title parts.body"),
        ({}, {"analyzer": "german"}, "text"),
    ],
)
def test_the_inputs_are_the_fields_that_reach_the_query(properties, keys, names):
    assert [found.name for found in inputs_in(place_of(properties, **keys))] == names.split()


def test_the_default_field_names_the_inputs():
    query = {"query_string": {"query": "{query}"}}
    place = place_of(BOTH, settings={"query": {"default_field": "body"}}, query=query)
    assert [found.name for found in inputs_in(place)] == ["body"]


@pytest.mark.parametrize(
    ("body", "query", "is_alike"),
    [
        (TEXT, among("title^3", "body"), True),
        (TEXT, among("*"), True),
        (TEXT, any_of(match("title", boost=2), match("body")), True),
        (TEXT | {"norms": False}, among("*"), False),
        (TEXT | {"fields": {"raw": KEYWORD}}, among("title", "body"), False),
        (TEXT, among("title", "body^0"), False),
        (TEXT, any_of(match("title"), match("body", operator="and")), False),
        (TEXT, any_of(among("*"), {"match_phrase": {"title": "{query}"}}), False),
        (TEXT, any_of(match("title"), must=[match("body")]), False),
        (TEXT, any_of(match("title"), {"constant_score": {"filter": match("body")}}), False),
        (TEXT, any_of(among("*"), must_not=match("body")), False),
        (TEXT, any_of(among("*"), filter={"exists": {"field": "t*"}}), False),
        (TEXT, {"query_string": {"query": "{query} -body:draft"}}, False),
        (TEXT, {"query": among("title^3", "body"), "min_score": 1}, False),
        (TEXT, {"query": among("*"), "highlight": {"fields": {"title": {}}}}, False),
    ],
)
def test_inputs_are_alike_only_where_nothing_but_a_boost_differs(body, query, is_alike):
    first, second = inputs_in(place_of({"title": TEXT, "body": body}, query=query))
    assert (first.likeness is not None and first.likeness == second.likeness) == is_alike


def test_each_text_takes_the_form_that_the_document_has_for_it():
    properties = BOTH | {"tags": TEXT, "parts": {"type": "nested", "properties": {"name": TEXT, "kind": KEYWORD}}}
    document = {
        "title": "A: {text}",
        "body": "{text}",
        "tags": ["x", "y"],
        "parts": [{"kind": "k"}],
        "n": 1,
        "b": False,
    }
    place = place_of(properties, query=among("*"), document=document)
    texts = {"title": "{text}", "tags": "t", "parts.name": "p", "n": "7", "b": "true", "by.name": "m"}
    assert source_of(Document.of(texts, "de"), place) == {
        "title": "A: {text}",
        "body": "",
        "tags": ["t"],
        "parts": [{"kind": "k", "name": "p"}],
        "n": 7,
        "b": True,
        "by": {"name": "m"},
    }


def test_each_fixed_value_has_another():
    properties = BOTH | {"day": {"type": "date"}, "stamp": {"type": "date"}, "at": {"type": "geo_point"}}
    fixed = {"lang": "{lang}", "live": True, "rank": 0.5, "day": "2024-02-29", "stamp": 1000000000, "at": "1,2"}
    place = place_of(properties, field="title", document={"title": "{text}", "kind": ["page"], **fixed})
    assert other_values_of(place) == {
        "kind": "bemlup",
        "lang": "en",
        "live": "false",
        "rank": "10.5",
        "day": "2020-02-29",
        "stamp": "900000000",
    }


@pytest.mark.parametrize("edition", [2, 3])
def test_whole_documents_get_the_scores_of_a_plain_search(defined, admin, prefix, edition):
    properties = COPIED | {
        "brand": TEXT | {"copy_to": "all"},
        "tags": TEXT | {"norms": False, "similarity": "boolean", "position_increment_gap": 0},
        "suggest": {"type": "completion"},
        "sold": {"type": "integer"},
    }
    words = any_of(among("all", "title^3", "tags"), filter={"exists": {"field": "title"}}, minimum_should_match=1)
    request = {
        "query": {"function_score": {"query": words, "field_value_factor": {"field": "sold"}, "boost_mode": "sum"}},
        "rescore": {"query": {"rescore_query": {"match_phrase": {"all": "{query}"}}}},
    }
    fixed = {"brand": "Acme", "sold": 0}
    document = {"title": "{text}", "suggest": "{text}", **fixed}
    keys = defined(properties, mappings={"dynamic_templates": [{"x": EXTRA}]}, query=request, document=document)
    documents = [{"title": "red pot"}, {"body": "red big pot", "sold": "7"}, {"tags": "pot", "note": "red"}]
    documents += [{"note": "pot"}, {"x_colour": "red"}]
    with running(keys, edition) as session:
        ranked = observed(session, documents, "red pot", ranked=True)
        pooled = observed(session, [*documents, {"titel": "pot"}], "red pot")
    admin.put(f"/{prefix}plain", json={"mappings": {"properties": properties, "dynamic_templates": [{"x": EXTRA}]}})
    for number, document in enumerate(documents):
        admin.put(f"/{prefix}plain/_doc/{number}?refresh", json={"title": "", **fixed, **document}).raise_for_status()
    body = json.loads(json.dumps(request).replace("{query}", "red pot"))
    plain = {
        int(hit["_id"]): hit["_score"]
        for hit in admin.post(f"/{prefix}plain/_search", json=body).json()["hits"]["hits"]
    }
    assert ranked.queries[0].scores == pytest.approx(plain)
    assert pooled.queries[0].scores.keys() == plain.keys() == {0, 1, 2, 4}
    terms = [{"all": ["pot", "red"], "title": ["pot", "red"]}, {"all": ["big", "pot", "red"]}, {"tags": ["pot"]}, {}]
    assert [stored.terms for stored in ranked.documents] == [*terms, {"all": ["red"]}]
    assert pooled.documents[:-1] == ranked.documents
    assert (pooled.documents[-1].kind, "`title`" in pooled.documents[-1].reason) == ("unsupported", True)


def test_a_pipeline_takes_a_whole_document(defined, tmp_path):
    steps = [
        {"trim": {"field": "raw"}},
        {"set": {"field": "title", "value": "{{raw}} {{byline}}"}},
        {"set": {"field": "source", "value": "web"}},
    ]
    (tmp_path / "clean.json").write_text(json.dumps({"processors": steps}))
    properties = COPIED | {"source": TEXT | {"copy_to": "all"}}
    keys = defined(properties, {"default_pipeline": "clean"}, field="all", document={"raw": "{text}"})
    with running(keys | {"pipelines": {"clean": str(tmp_path / "clean.json")}}) as session:
        seen = observed(session, [{"raw": "pot"}, {"body": "pot"}, {"byline": "pot"}], "pot")
        inputs = session.backend.inputs("en")
    assert [stored.terms for stored in seen.documents] == [{"all": ["pot"]}] * 3
    assert seen.queries[0].scores.keys() == {0, 1, 2}
    assert (inputs[0].name, {found.likeness for found in inputs}) == ("raw", {None})


def test_a_whole_corpus_and_the_stages_take_whole_documents(defined):
    documents = {1: {"body": "pot"}, 2: {"note": "pot"}, 3: {"titel": "pot"}}
    with running(defined(COPIED, field="all", document={"title": "{text}"}), edition=2) as session:
        index = session.backend.scratch_index()
        refused = index.add({number: Document.of(fields, "en") for number, fields in documents.items()})
        assert (len(refused), index.finish()) == (1, [])
        assert list(index.search([Query("pot", "en")], 10)[0].scores) == [1]
        index.close()
        stages = session.backend.stages(Document.of({"body": "Pot", "note": "Pan"}, "en"))
    assert {name: steps[-1].output for name, steps in stages.items()} == {"all": ["pot"]}


def test_a_misspelt_copy_stops_the_run(defined):
    keys = defined(BOTH | {"title": TEXT | {"copy_to": "all_txet"}, "all_text": TEXT}, field=["title", "all_text"])
    with pytest.raises(ConformanceError, match="Did you mean `all_text`"), running(keys):
        pass


UNMAPPED_COPY = {"title": TEXT | {"analyzer": "english", "copy_to": "all"}, "body": TEXT}
AS_ENGLISH = {"dynamic_templates": [{"all": {"match": "all", "mapping": TEXT | {"analyzer": "english"}}}]}


@pytest.mark.parametrize(
    ("searched", "mappings", "edition"),
    [
        ("all", {}, 2),
        ("all", {}, 3),
        ("al*", {}, 3),
        ("all.keyword", {}, 3),
        ("all", AS_ENGLISH | {"dynamic": "strict_allow_templates"}, 3),
    ],
)
def test_a_searched_copy_that_is_not_mapped_is_made_as_the_engine_makes_it(
    defined, admin, prefix, searched, mappings, edition
):
    words = ["pots", "pot", "Red pots"]
    with running(defined(UNMAPPED_COPY, mappings=mappings, query=among(searched, "body")), edition) as session:
        seen = observed(session, [{"title": "Red pots"}], *words)
        assert {found.name for found in session.backend.inputs("en")} == {"title", "body"}
        assert any("dynamic mapping" in note for note in session.engine.notes)
    admin.put(f"/{prefix}plain", json={"mappings": {"properties": UNMAPPED_COPY, **mappings}})
    admin.put(f"/{prefix}plain/_doc/0?refresh", json={"title": "Red pots"}).raise_for_status()
    counts = [admin.post(f"/{prefix}plain/_count", json={"query": among(searched, query=word)}) for word in words]
    assert [len(answer.scores) for answer in seen.queries] == [reply.json()["count"] for reply in counts]


@pytest.mark.parametrize("dynamic", [False, "strict", "strict_allow_templates"])
def test_a_searched_copy_that_dynamic_mapping_does_not_make_stops_the_run(defined, dynamic):
    keys = defined(UNMAPPED_COPY, mappings={"dynamic": dynamic}, query=among("all", "body"))
    with pytest.raises(ConformanceError, match="does not map, so they are not tested: all"), running(keys):
        pass


@pytest.mark.parametrize("dynamic", ["strict", "strict_allow_templates"])
def test_a_copy_that_the_index_refuses_stops_the_run_though_it_is_not_searched(defined, admin, prefix, dynamic):
    admin.put(f"/{prefix}plain", json={"mappings": {"properties": UNMAPPED_COPY, "dynamic": dynamic}})
    assert admin.put(f"/{prefix}plain/_doc/0", json={"title": "pot"}).status_code == 400
    keys = defined(UNMAPPED_COPY, mappings={"dynamic": dynamic}, field="title")
    with pytest.raises(ConformanceError, match="`title` is copied to `all`"), running(keys):
        pass


PAGED = {"query": match("title")}


@pytest.mark.parametrize(
    ("query", "name"),
    [
        (PAGED | {"from": 1}, "from"),
        (PAGED | {"size": "0"}, "size"),
        (f"GET shop/_search?from=10\n{json.dumps(PAGED)}", "from"),
    ],
)
def test_a_page_without_the_best_hit_stops_the_run(defined, query, name):
    with pytest.raises(ConformanceError, match=f"`{name}: .*best hit"), running(defined(BOTH, query=query)):
        pass


@pytest.mark.parametrize(
    ("paging", "waive", "edition"),
    [
        ({"from": 0, "size": 1}, {}, 3),
        ({"size": 0, "aggs": {"best": {"top_hits": {}}}}, {}, 3),
        ({"size": 0}, {"size": "it only counts"}, 3),
        ({"from": 1}, {}, 2),
    ],
)
def test_other_paging_is_left_out_and_named(defined, paging, waive, edition):
    with running(defined(BOTH, query=PAGED | paging, waive=waive), edition) as session:
        assert observed(session, [{"title": "pot"}], "pot").queries[0].scores
        assert any(note.endswith(f"by score: {', '.join(sorted(paging))}.") for note in session.engine.notes)


STEMMED = TEXT | {"fields": {"stemmed": TEXT | {"analyzer": "english"}}}
WITH_OFFSETS = TEXT | {"term_vector": "with_positions_offsets"}
ENCODED = {"pre_tags": ["<b>"], "post_tags": ["</b>"], "encoder": "html", "fields": {"*": {}}}
FAST = {"type": "fvh", "fields": {"body": {}}}


@pytest.mark.parametrize(
    ("body", "highlight", "source", "query", "expected"),
    [
        (STEMMED, {"fields": {"body": {}}}, {}, "paint", {}),
        (STEMMED, ENCODED, {}, "paint", {"body.stemmed": ["Painting"]}),
        (TEXT, ENCODED, {}, "o'neil", {"body": ["O'Neil"]}),
        (TEXT, ENCODED, {}, "kettle", None),
        (TEXT, ENCODED, {"excludes": ["body"]}, "fence", {}),
        (WITH_OFFSETS, FAST, {}, "fence", {"body": ["fence"]}),
        (TEXT, None, {}, "fence", None),
    ],
)
def test_a_highlight_marks_the_original_text(defined, body, highlight, source, query, expected):
    request = {"query": among("body*")} | ({"highlight": highlight} if highlight else {})
    document = Document.of({"body": "O'Neil was <em>not</em> Painting the fence"}, "en")
    with running(defined({"body": body}, mappings={"_source": source}, query=request)) as session:
        assert session.backend.highlights([(document, Query(query, "en"))]) == [expected]


def test_a_highlight_that_the_engine_refuses_is_a_refusal(defined):
    request = {"query": among("title", "body"), "highlight": ENCODED}
    keys = defined(BOTH, {"highlight.max_analyzed_offset": 10}, query=request)
    with running(keys) as session:
        [outcome] = session.backend.highlights(
            [(Document.of({"body": "a very long fence"}, "en"), Query("fence", "en"))]
        )
    assert isinstance(outcome, Refusal)


def test_the_highlight_of_a_nested_hit_counts(defined):
    query = {
        "nested": {"path": "parts", "query": match("parts.body"), "inner_hits": {"highlight": {"fields": {"*": {}}}}}
    }
    with running(defined({"parts": {"type": "nested", "properties": BOTH}}, query=query)) as session:
        marked = session.backend.highlights([(Document.of({"parts.body": "a Fence"}, "en"), Query("fence", "en"))])
    assert marked == [{"parts.body": ["Fence"]}]


@pytest.mark.parametrize(
    ("filters", "edition", "failures"),
    [
        (["asciifolding", "prefixes"], 3, ["Ärzte"]),
        (["asciifolding", "prefixes"], 2, ["Ärzte", "Boote"]),
        (["porter_stem"], 3, ["Boote"]),
    ],
)
def test_only_an_expansion_is_declared_without_asking(defined, filters, edition, failures):
    analysis = {
        "analyzer": {"indexing": {"tokenizer": "standard", "filter": ["lowercase", *filters]}},
        "filter": {"prefixes": {"type": "edge_ngram", "min_gram": 1, "max_gram": 15}},
    }
    keys = defined({"title": TEXT | {"analyzer": "indexing", "search_analyzer": "standard"}}, {"analysis": analysis})
    texts = ["Ärzte", "Boote"] if "prefixes" in filters else ["Haar", "Boote"]
    with running(keys, edition) as session:
        checks = session.check([case(text, str(number)) for number, text in enumerate(texts)])
    assert [check.query for check in checks if (check.check, check.status) == ("parity", "fail")] == failures


def test_an_added_synonym_is_no_difference_beside_index_side_prefixes(engine, tmp_path):
    filters = {
        "same": {"type": "synonym_graph", "synonyms": ["bike, velo", "car => auto"]},
        "grams": {"type": "edge_ngram", "max_gram": 9},
    }
    analysis = {"filter": filters, "analyzer": {name: {"tokenizer": "standard", "filter": [name]} for name in filters}}
    title = TEXT | {"analyzer": "grams", "search_analyzer": "same"}
    definition = {"settings": {"analysis": analysis}, "mappings": {"properties": {"title": title}}}
    (tmp_path / "index.json").write_text(json.dumps(definition))
    keys = {"backend": "opensearch", "url": engine("opensearch-3"), "definition": str(tmp_path / "index.json")}
    with running(keys | {"field": "title"}) as session:
        seen = [observed(session, [{"title": word}], word).queries[0].terms["title"] for word in ("bike", "car")]
    assert seen == [["bike"], ["auto"]]
