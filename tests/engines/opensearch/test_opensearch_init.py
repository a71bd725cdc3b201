import json

import pytest
import yaml

from conformance.config.case_files import EDITION
from conformance.engines.lucene.expansion import designed_expansion
from conformance.engines.opensearch.chains import ChainReader

ANALYZERS = {
    "folded": {"tokenizer": "standard", "filter": ["lowercase", "stems"]},
    "forgotten": {"tokenizer": "whitespace"},
}
DEFINITION = {
    "settings": {"analysis": {"analyzer": ANALYZERS, "filter": {"stems": {"type": "stemmer", "language": "french"}}}},
    "mappings": {
        "dynamic_templates": [{"dutch": {"match": "*_nl", "mapping": {"type": "text", "analyzer": "dutch"}}}],
        "properties": {
            "title": {"type": "text", "fields": {"tr": {"type": "text", "analyzer": "turkish"}}},
            "name": {"type": "keyword", "copy_to": "everything"},
            "everything": {"type": "text", "analyzer": "german", "search_analyzer": "standard"},
            "summary": {"type": "text", "analyzer": "folded"},
        },
    },
}
LANGUAGES = {
    "de": {"field": ["everything", "title"], "document": {"name": "{text}"}},
    "fr": {"field": ["summary", "title"]},
    "nl": {"field": ["text_nl", "title"]},
    "tr": {"field": "title.tr"},
}


def written_target(project):
    (target,) = yaml.safe_load((project.folder / "conformance.yaml").read_text(encoding="utf-8"))["targets"].values()
    return target


def test_a_file_gives_a_target_that_runs(project, engine, monkeypatch):
    project.write("search/shop.json", json.dumps(DEFINITION))
    outcome = project.run("init", "search/shop.json")
    assert written_target(project)["languages"] == LANGUAGES
    assert "no field uses these analyzers: forgotten" in outcome.output
    assert "The main input is name, and the cases also run in title." in (
        project.folder / "conformance.yaml"
    ).read_text(encoding="utf-8")
    assert "indexed by `german` and searched by `standard`" in (project.folder / "conformance.yaml").read_text(
        encoding="utf-8"
    )
    monkeypatch.setenv("SEARCH_URL", engine("opensearch-3"))
    checked = project.check("--select", "accents/*")
    assert checked.exit_code == 1
    assert {check["lang"] for check in checked.checks(check="parity", status="fail")} == {"de"}


@pytest.mark.parametrize(("server", "ending"), [("opensearch-3", "/"), ("elasticsearch", "/_mapping?pretty")])
def test_a_live_index_gives_its_product_and_no_secret(project, admin, base, prefix, ending):
    admin.put(f"/{prefix}shop", json=DEFINITION).raise_for_status()
    outcome = project.run("init", f"{base['url'].replace('://', '://anna:hunter2@')}/{prefix}shop{ending}")
    assert written_target(project) == {
        "guessed": ["field"],
        "backend": base["backend"],
        "url": base["url"],
        "username": "${SEARCH_USERNAME}",
        "password": "${SEARCH_PASSWORD}",
        "index": f"{prefix}shop",
        "languages": LANGUAGES,
    }
    assert "hunter2" not in outcome.output + (project.folder / "conformance.yaml").read_text(encoding="utf-8")


def test_a_url_with_no_index_is_refused(project, base):
    outcome = project.run("init", base["url"])
    assert outcome.exit_code == 2
    assert "must end in an index's name" in outcome.output


def test_a_bare_analysis_block_gives_analyzers(project):
    project.write("analysis.json", json.dumps(DEFINITION["settings"]))
    assert "`analyzer` is a guess" in project.run("init", "analysis.json").output
    assert written_target(project)["languages"] == {"fr": {"analyzer": "folded"}}


FILTERS = {
    "grams": {"type": "edge_ngram", "min_gram": 1, "max_gram": 40},
    "long_grams": {"type": "edge_ngram", "min_gram": 4, "max_gram": 40},
    "parts": {"type": "dictionary_decompounder", "word_list": ["wein"]},
    "same": {"type": "synonym_graph", "synonyms": ["tv, television"]},
    "both": {"type": "multiplexer", "filters": ["lowercase, grams"]},
    "cut": {"type": "truncate", "length": 5},
}


def two_sided(index, search):
    chains = {"in": index, "out": search}
    analyzers = {name: {"tokenizer": "standard", "filter": ["lowercase", *own]} for name, own in chains.items()}
    return {
        "settings": {"analysis": {"analyzer": analyzers, "filter": FILTERS}},
        "mappings": {"properties": {"title_en": {"type": "text", "analyzer": "in", "search_analyzer": "out"}}},
    }


def drafted(project, definition):
    project.write("shop.json", json.dumps(definition))
    assert project.run("init", "shop.json").exit_code == 0
    (keys,) = written_target(project)["languages"].values()
    return keys


@pytest.mark.parametrize(
    ("analyzers", "lang", "field"),
    [
        ({"body": "english", "headline": "english"}, "en", ["headline", "body"]),
        ({"title_en": "standard"}, "en", "title_en"),
        ({"title": "standard", "notes": "english"}, "all", ["title", "notes"]),
    ],
)
def test_english_is_listed_where_the_chosen_field_shows_it(project, analyzers, lang, field):
    fields = {name: {"type": "text", "analyzer": analyzer} for name, analyzer in analyzers.items()}
    assert drafted(project, {"mappings": {"properties": fields}})["field"] == field
    assert list(written_target(project)["languages"]) == [lang]


@pytest.mark.parametrize(
    ("index", "search", "parity"),
    [
        (["grams"], [], "index-expands"),
        (["parts"], [], "index-expands"),
        (["both"], [], "index-expands"),
        ([], ["same"], "query-expands"),
        ([], ["grams"], None),
        (["grams"], ["grams"], None),
        (["asciifolding"], [], None),
        ([], ["stop"], None),
        (["stop"], ["same"], None),
        (["grams"], ["limit"], None),
    ],
)
def test_only_a_difference_by_design_is_declared(project, index, search, parity):
    definition = two_sided(index, search)
    assert drafted(project, definition).keys().isdisjoint({"parity", "reason"})
    chain = ChainReader(definition["settings"]["analysis"]).analyzer
    designed = designed_expansion(chain("in"), chain("out"))
    assert (designed and designed.parity) == parity
    warns = "`check` shows any harm" in (project.folder / "conformance.yaml").read_text(encoding="utf-8")
    assert warns == (parity is None)


def test_a_fault_beside_a_declared_expansion_still_fails(project, engine, monkeypatch):
    drafted(project, two_sided(["asciifolding", "grams"], []))
    project.write(
        "own.yaml", {"trap": "own", "lang": "en", "cases": [{"id": "a", "document": "café", "match": "cafe"}]}
    )
    monkeypatch.setenv("SEARCH_URL", engine("opensearch-3"))
    checks = project.check("--cases", "own.yaml").checks(check="parity")
    assert {check["query"]: check["status"] for check in checks} == {"café": "fail", "cafe": "pass"}


def test_it_searches_the_fields_that_belong_together(project):
    definition = two_sided(["grams"], [])
    grams, text = definition["mappings"]["properties"].pop("title_en"), {"type": "text"}
    definition["mappings"]["properties"] = {
        "title": text | {"copy_to": ["all", "boosted"]},
        "body": text | {"copy_to": "all"},
        "all": text,
        "boosted": text,
        "title_sort": text,
        "part": grams,
        "brand": text | {"fields": {"b": text}},
    }
    assert drafted(project, definition) == {"field": ["all", "boosted", "brand"], "document": {"title": "{text}"}}
    written = (project.folder / "conformance.yaml").read_text(encoding="utf-8")
    assert "The main input is title, and the cases also run in body, brand." in written
    assert f"cases: [builtin@{EDITION}]" in written


def test_a_long_list_of_fields_is_written_once(project):
    others = ["abstract", "creator", "funder", "publisher"]
    definition = {"mappings": {"properties": {name: {"type": "text"} for name in ("title", *others)}}}
    assert sorted(drafted(project, definition)["field"]) == [*others, "title"]
    written = (project.folder / "conformance.yaml").read_text(encoding="utf-8")
    assert [written.count(name) for name in others] == [1, 1, 1, 1]


WHOLE, WORDS = {"tokenizer": "keyword", "filter": ["lowercase"]}, {"tokenizer": "standard"}
PLAIN, OWN = {"type": "text"}, {"type": "text", "analyzer": "text"}


@pytest.mark.parametrize(
    ("properties", "picked"),
    [
        ({}, "text"),
        ({"title": PLAIN | {"fields": {"raw": OWN}}}, "title"),
        ({"title": PLAIN | {"fields": {"lower": PLAIN | {"analyzer": "name"}}}}, "title"),
        ({"title": PLAIN | {"fields": {"stemmed": OWN}}}, "title.stemmed"),
        ({"partOf": {"properties": {"title": OWN}}, "title": PLAIN}, ["title", "partOf.title"]),
        ({"author": {"properties": {"name": OWN}}, "body": OWN}, ["body", "author.name"]),
        ({"title": PLAIN | {"analyzer": "name"}, "summary": PLAIN}, "summary"),
        ({"titleSort": OWN, "seo_title": OWN, "title": OWN}, ["title", "seo_title"]),
    ],
)
def test_it_picks_what_is_likeliest_to_be_searched(project, properties, picked):
    analysis = {"analyzer": {"name": WHOLE, "other": WORDS, "text": WORDS}}
    keys = drafted(project, {"settings": {"analysis": analysis}, "mappings": {"properties": properties}})
    assert keys["field" if properties else "analyzer"] == picked


@pytest.mark.parametrize(
    ("index", "search", "statuses"),
    [(["long_grams"], [], {"pass", "fail"}), (["cut"], ["cut"], {"unsupported"}), ([], [], {"unsupported"})],
)
def test_typeahead_runs_where_only_longer_prefixes_hit(project, base, index, search, statuses):
    project.write("shop.json", json.dumps(two_sided(index, search)))
    query = {"match": {"title_en": {"query": "{query}", "operator": "and"}}}
    project.configure(lang="en", **base, definition="shop.json", field="title_en", query=query)
    checked = project.check("--select", "typeahead/en/past-the-stem", "--select", "unicode-forms/en/*")
    assert set(checked.statuses(check="recall", trap="typeahead")) == statuses
    assert set(checked.statuses(check="recall", trap="unicode-forms", mode="prefix")) == {"unsupported"}
