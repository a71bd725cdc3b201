"""What a search can do is found out with plain words, and a baseline keeps it."""

import copy
import json
import random
import subprocess
import sys

import pytest

from conformance.checks.abilities.verdicts import ability_checks, to_record
from conformance.model.abilities import MEANINGS, AbilityKey
from conformance.run.baseline_abilities import AbilityLine, ability_lines, read_abilities

ONLY = ("--select", "ability/*")
TEXT = {"type": "text", "analyzer": "english"}
SHOP = {
    "definition": {
        "mappings": {"properties": {"title": TEXT, "body": TEXT, "live": {"type": "boolean"}, "brand": TEXT}},
    },
    "match": {"query": "{query}", "fields": ["title^3", "body"], "type": "cross_fields", "operator": "and"},
    "more": [{"match_phrase": {"title": {"query": "{query}", "boost": 4}}}],
    "filter": [{"term": {"live": True}}],
    "highlight": {"fields": {"title": {}, "body": {}}},
}
FUZZY = {"match": SHOP["match"] | {"type": "best_fields", "fuzziness": "AUTO"}}


def with_body(**mapping):
    definition = copy.deepcopy(SHOP["definition"])
    definition["mappings"]["properties"]["body"] = mapping
    return {"definition": definition}


def with_match(base=SHOP, **keys):
    return {"match": base["match"] | keys}


@pytest.fixture
def configure(project, engine):
    def write(**changes):
        setup = SHOP | changes
        query = {"bool": {"must": {"multi_match": setup["match"]}, "should": setup["more"], "filter": setup["filter"]}}
        target = {
            "backend": "opensearch",
            "url": engine("opensearch-3"),
            "definition": "index.json",
            "document": {"title": "{text}", "live": True},
            "query": {"query": query, "highlight": setup["highlight"]},
            "languages": ["en"],
        }
        project.write("index.json", json.dumps(setup["definition"]))
        project.write("conformance.yaml", {"targets": {"t": target}})

    return write


def lost(run):
    return {check["case"].rpartition("/")[2] for check in run.checks(check="ability", status="fail")}


def test_each_kind_of_loss_is_red_and_a_gain_is_not(project, configure):
    configure()
    first = project.check(*ONLY)
    assert first.exit_code == 0
    assert "What t can do" in first.output
    assert "It filters by live." in " ".join(first.output.split())
    project.check("--update-baseline", *ONLY)
    losses = {
        "searched": with_match(fields=["title^3"]),
        "one-word": with_body(type="keyword"),
        "short-first": with_body(**TEXT, norms=False),
        "repeats-first": with_body(**TEXT, index_options="docs"),
        "shares-words": with_match(type="best_fields"),
        "words-needed": with_match(operator="or"),
        "weight": with_match(fields=["title^3", "body^30"]),
        "phrase-weight": with_match(fields=["title^3", "body^0.01"]),
        "phrase-first": {"more": []},
        "highlight-depth": {"highlight": SHOP["highlight"] | {"max_analyzer_offset": 200}},
        "filters-by": {"filter": []},
        "highlight": {"highlight": {"fields": {"title": {}}}},
    }
    for ability, change in losses.items():
        configure(**change)
        run = project.check(*ONLY)
        assert (run.exit_code, ability in lost(run)) == (1, True), ability
    for change in (with_match(fields=["title^6", "body", "brand"]), with_match(fields=["body", "title^3"])):
        configure(**change)
        run = project.check(*ONLY)
        assert (run.exit_code, lost(run)) == (0, set())


def test_an_input_is_new_or_lost_in_one_language_at_a_time(project, engine):
    def check(french, *arguments):
        def keys(*fields):
            return {"query": {"multi_match": {"query": "{query}", "fields": list(fields), "operator": "and"}}}

        target = {"backend": "opensearch", "url": engine("opensearch-3"), "definition": "index.json"}
        target |= {"document": {"title": "{text}"}, "languages": {"de": keys("title", "brand"), "fr": keys(*french)}}
        project.write("conformance.yaml", {"targets": {"t": target}})
        return project.check("--select", "inflection/*", "--select", "ability/*/searched", *arguments)

    fields = {"title": {"type": "text", "analyzer": "french"}, "brand": {"type": "text"}}
    project.write("index.json", json.dumps({"mappings": {"properties": fields}}))
    check(["title"], "--update-baseline")
    assert check(["title", "brand"]).exit_code == 0
    check(["title", "brand"], "--update-baseline")
    assert [found["case"] for found in check(["title"]).checks() if found["status"] in {"fail", "fixed"}] == [
        "ability/fr/searched"
    ]


def test_a_renamed_sub_field_keeps_its_entries_unless_it_fails_otherwise(project, configure):
    def check(name, search_analyzer, *arguments):
        sub_field = {"type": "text", "analyzer": "english", "search_analyzer": search_analyzer}
        configure(**with_body(**TEXT, fields={name: sub_field}), **with_match(fields=["title", "body", f"body.{name}"]))
        return project.check("--select", "inflection/*", "--select", "tokens/*", *arguments)

    assert check("loose", "standard", "--update-baseline").checks(check="parity", status="known")
    assert check("wide", "standard").exit_code == 0
    assert check("wide", "keyword").exit_code == 1
    configure(**with_body(**TEXT, search_analyzer="standard"), **with_match(fields=["title", "body"]))
    assert project.check("--select", "inflection/*", "--select", "tokens/*").checks(check="parity", status="fail")


def test_a_keyword_that_stops_ignoring_accents_is_red(project, configure):
    def with_filters(*filters):
        change = with_body(type="keyword", normalizer="tag")
        analysis = {"normalizer": {"tag": {"filter": list(filters)}}}
        configure(definition=change["definition"] | {"settings": {"analysis": analysis}})

    with_filters("lowercase", "asciifolding")
    project.check("--update-baseline", *ONLY)
    with_filters("lowercase")
    assert lost(project.check(*ONLY)) == {"any-accents"}


def test_real_words_show_what_made_up_ones_cannot(project, configure):
    plain = {"type": "text", "fields": {"stemmed": TEXT}}
    fields = ["title^3", "body", "body.stemmed"]
    configure(**with_body(**plain), **with_match(fields=fields), highlight={"fields": {"body": {}, "body.stemmed": {}}})
    project.check("--update-baseline", *ONLY)
    configure(**with_body(**plain), **with_match(fields=fields), highlight={"fields": {"body": {}}})
    assert "highlight-words" in lost(project.check(*ONLY))


def test_typo_tolerance_may_neither_narrow_nor_widen(project, configure):
    configure(**FUZZY)
    project.check("--update-baseline", *ONLY)
    for keys, ability in (
        ({"fuzziness": 0}, "one-typo"),
        ({"fuzziness": 2}, "two-typos"),
        ({"prefix_length": 2}, "first-typo"),
    ):
        configure(**with_match(FUZZY, **keys))
        assert ability in lost(project.check(*ONLY))


APP = """
import os, random


def build(documents):
    def search(query):
        if os.environ.get("STRICT") and chr(0) in query:
            raise ValueError("NUL")
        words = set(query.lower().split())
        hits = [n for n, text in enumerate(documents) if words <= set(text.lower().split())]
        if os.environ.get("FALLBACK") and not hits and len(words) > 1:
            hits = list(range(len(documents)))
        if os.environ.get("BY_LENGTH"):
            lengths = {n: len(documents[n].split()) for n in hits}
            least = int(os.environ.get("LEAST_WORDS", 0)) if len(documents) > 20 else 0
            return sorted(((n, 1 / size) for n, size in lengths.items() if size >= least), key=lambda hit: -hit[1])
        return [(n, 1 + random.random() if os.environ.get("SHUFFLE") else 1) for n in hits]

    return search
"""


@pytest.fixture
def retriever(project):
    project.write("app.py", APP)
    project.configure(lang="en", backend="retriever", build="app:build")


def test_a_retriever_that_starts_to_return_everything_is_red_until_that_is_accepted(project, retriever, monkeypatch):
    project.check("--update-baseline", *ONLY)
    monkeypatch.setenv("FALLBACK", "1")
    run = project.check(*ONLY)
    assert "no-unrelated-hits" in lost(run)
    assert "Abilities that were lost" in run.output
    update = project.check("--update-baseline", *ONLY)
    assert "No longer protected on t (en): a query that fits no" in update.output
    assert project.check(*ONLY).exit_code == 0


def test_a_query_that_starts_to_crash_on_odd_text_is_red(project, retriever, monkeypatch):
    project.check("--update-baseline", *ONLY)
    monkeypatch.setenv("STRICT", "1")
    assert [check["field"] for check in project.check(*ONLY).checks(check="ability", status="fail")] == ["NUL"]


def test_a_name_that_loses_its_sign_is_red(project):
    project.configure(lang="en", tokenize="unicode61 tokenchars '#'")
    project.check("--update-baseline", *ONLY)
    project.configure(lang="en", tokenize="unicode61")
    assert lost(project.check(*ONLY)) == {"sign-counts"}


def test_abilities_can_be_ignored(project):
    project.configure(lang="en", ignore={"ability/*": "the search is being rebuilt"})
    assert project.check().statuses(check="ability") == ["pass"]  # Its one input.


def test_random_scores_give_no_ranking_ability_to_lose(project, retriever, monkeypatch):
    monkeypatch.setenv("SHUFFLE", "1")
    run = project.check(*ONLY)
    assert [check["case"] for check in run.checks(check="ability") if check["case"].endswith("-first")] == []


OWN_CASE = {"trap": "own", "lang": "en", "cases": [{"id": "kettle", "document": "kettle", "match": ["kettle"]}]}


def configure_cases(project, *cases):
    project.write("own.yaml", OWN_CASE)
    target = {"backend": "sqlite", "languages": ["en"]}
    project.write("conformance.yaml", {"cases": list(cases), "targets": {"t": target}})


@pytest.mark.parametrize("cases", ["builtin@2", "own.yaml"])
def test_cases_that_no_longer_find_the_abilities_are_red_under_pytest_too(project, cases):
    configure_cases(project, "builtin", "own.yaml")
    project.check("--update-baseline", *ONLY)
    configure_cases(project, cases)
    assert lost(project.check()) == {"searched"}
    command = [sys.executable, "-m", "pytest", "-q", "conformance.yaml", "-k", "searched"]
    assert "1 failed" in subprocess.run(command, capture_output=True, text=True, check=False).stdout
    project.check("--update-baseline")
    assert project.check().exit_code == 0


def test_abilities_that_only_the_command_line_asks_for_stay_in_the_baseline(project):
    configure_cases(project, "own.yaml")
    project.check("--cases", "builtin", "--update-baseline", *ONLY)
    baseline = (project.folder / "conformance.baseline.yaml").read_text()
    assert project.check().exit_code == 0
    assert "No longer" not in project.check("--update-baseline").output
    assert (project.folder / "conformance.baseline.yaml").read_text().partition("abilities:")[2] == (
        baseline.partition("abilities:")[2]
    )
    assert project.check().exit_code == 0


def test_an_update_of_one_ability_says_that_it_is_given_up(project):
    project.configure(lang="en", columns=["title", "body"], weights={"title": 5, "body": 1})
    project.check("--update-baseline", *ONLY)
    project.configure(lang="en", columns=["title", "body"])
    assert "No longer protected" in project.check("--update-baseline", "--select", "ability/en/weight").output


def test_a_text_that_ranked_first_and_is_no_longer_found_has_lost_its_lead(project, retriever, monkeypatch):
    monkeypatch.setenv("BY_LENGTH", "1")
    project.check("--update-baseline", *ONLY)
    monkeypatch.setenv("LEAST_WORDS", "2")
    assert "whole-text-first" in lost(project.check(*ONLY))


def test_abilities_come_back_from_their_lines_as_they_were():
    chance = random.Random(1)
    for _ in range(50):
        inputs = chance.choice([[None], ["title"], ["title", "body", "all"]])
        abilities = {AbilityKey(lang, "searched", name): True for lang in ("de", "fr") for name in inputs}
        for name in chance.sample(sorted(MEANINGS.keys() - {"searched"}), 8):
            values = chance.choice([[True], [2], [2, 3, 0.25]])
            holders = chance.choice([[None], inputs, inputs[-1:]])
            for lang in chance.sample(["de", "fr"], chance.randint(1, 2)):
                abilities |= {AbilityKey(lang, name, holder, "x"): chance.choice(values) for holder in holders}
        lines = [{key: value for key, value in line.items() if value is not None} for line in ability_lines(abilities)]
        assert read_abilities(AbilityLine(target="t", **line) for line in lines) == abilities


def test_routing_cases_run_only_where_a_search_crosses_locales(project):
    def statuses(**german):
        target = {"backend": "sqlite", "languages": {"tr": None, "en": None, "de": german or None}}
        project.write("conformance.yaml", {"targets": {"t": target}})
        run = project.check("--select", "routing/*")
        return {check["status"] for check in run.checks(check="recall", lang="de")}

    assert "unsupported" not in statuses()
    assert statuses(tokenize="porter") == {"unsupported"}
    assert "fail" in statuses(tokenize="porter", gate="should")


@pytest.mark.parametrize(("name", "steps"), [("weight", (9, 5, 4, 2.5)), ("short-first", (1, 0.7, 0.5, 0.4))])
def test_small_steps_cannot_wear_a_lead_away(name, steps):
    def today(value):
        return {AbilityKey("en", name, "title"): value, AbilityKey("en", name, "body"): 1}

    recorded, is_red = {}, []
    for value in steps:
        is_red.append(any(check.blocks for check in ability_checks("t", today(value), recorded)))
        recorded = to_record(today(value), recorded)
    assert is_red == [False, False, False, True]


def test_a_normalizer_that_loses_a_codes_digits_or_spellings_is_red(project, configure):
    def with_pattern(pattern):
        change = with_body(type="keyword", normalizer="code")
        cleaner = {"type": "pattern_replace", "pattern": pattern, "replacement": ""}
        analysis = {"char_filter": {"bare": cleaner}, "normalizer": {"code": {"char_filter": ["bare"]}}}
        configure(definition=change["definition"] | {"settings": {"analysis": analysis}})

    with_pattern("[^A-Za-z0-9]")
    project.check("--update-baseline", *ONLY)
    for pattern, ability in (("[^A-Za-z]", "codes-apart"), ("[^A-Za-z0-9-]", "code-spellings")):
        with_pattern(pattern)
        assert ability in lost(project.check(*ONLY))


def test_naming_the_only_input_or_ignoring_an_ability_is_no_loss(project):
    project.configure(lang="en")
    project.check("--update-baseline", *ONLY)
    project.configure(lang="en", columns=["text", "body"], ignore={"ability/*/phrase": "not offered"})
    assert project.check(*ONLY).exit_code == 0
    given_up = [line for line in project.check("--update-baseline", *ONLY).output.splitlines() if "No longer" in line]
    assert ["phrase" in line for line in given_up] == [True]


def test_a_renamed_target_does_not_drop_its_abilities_unseen(project):
    project.configure(lang="en")
    project.check("--update-baseline", *ONLY)
    project.write("conformance.yaml", {"targets": {"other": {"backend": "sqlite", "languages": ["en"]}}})
    run = project.check(*ONLY)
    assert (run.exit_code, "the configuration has no such target" in " ".join(run.output.split())) == (1, True)


def test_the_report_says_why_an_added_language_is_red(project):
    project.configure(lang="en")
    project.check("--update-baseline")
    project.configure(languages=["en", "tr"])
    run = project.check()
    assert (run.exit_code, "has no record of tr on t," in " ".join(run.output.split())) == (1, True)
