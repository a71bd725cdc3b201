"""A setup that searches every language passes the routing cases, and one that picks a language fails them."""

import json
import uuid
from functools import cache

import pytest
from lingua import IsoCode639_1, LanguageDetectorBuilder

from conformance import Answer, Backend, ConformanceError, Engine, Observation, Stored
from conformance.config.case_files import load_cases
from conformance.contract import run
from conformance.multilingual import Index
from tests.project import ROOT

LANGUAGES = ["ar", "de", "en", "es", "fr", "he", "ja", "nl", "tr", "zh"]


@pytest.fixture(scope="module")
def routing():
    return [case for case in load_cases(["builtin"], ROOT) if case.trap == "routing"]


@pytest.fixture(scope="module")
def cases(routing):
    return [case for case in routing if case.level == "must" and {case.lang[:2], case.locale[:2]} <= {*LANGUAGES}]


@cache
def detector():
    codes = map(IsoCode639_1.from_str, LANGUAGES)
    return LanguageDetectorBuilder.from_iso_codes_639_1(*codes).with_low_accuracy_mode().build()


def detected(text):
    language = detector().detect_language_of(text)
    return language.iso_code_639_1.name.lower() if language else "en"


def with_detected_language(text):
    return f"{text} lang{detected(text)}"


class FilteringBackend(Backend):
    """An application on `Index` that picks the languages to search."""

    def chosen(self, query):
        return LANGUAGES

    def start(self):
        return Engine(version="1", query_terms_from="none")

    def observe(self, trials):
        with Index(LANGUAGES) as index:
            for trial in trials:
                index.add({"_id": n, "text": one.text, "lang": one.lang} for n, one in enumerate(trial.documents))
                hits = [index.search(q.text, where={"lang": self.chosen(q)}, mode=q.mode) for q in trial.queries]
                index.delete(range(len(trial.documents)))
                answers = [Answer(None, {hit.id: hit.score for hit in found}) for found in hits]
                yield Observation([Stored(None)] * len(trial.documents), answers)


class ByLocale(FilteringBackend):
    def chosen(self, query):
        return query.locale


class ByDetection(FilteringBackend):
    def chosen(self, query):
        return detected(query.text)


class Nowhere(FilteringBackend):
    def chosen(self, query):
        return []


def lost(keys, cases, folder=None):
    checks = run({"languages": LANGUAGES, **keys}, cases, folder)
    assert "error" not in {check.status for check in checks}
    assert {check.status for check in checks if check.check == "recall"} <= {"pass", "fail"}
    return {check.case for check in checks if check.status == "fail"}


def abroad(cases):
    return {case.id for case in cases if case.lang != case.locale}


def misread(cases):
    return {case.id for case in cases if any(detected(text) != case.lang[:2] for text in (case.document, *case.match))}


def test_most_searchers_are_abroad_and_most_queries_mislead_a_detector(routing, cases):
    assert len(routing) >= len(cases) >= 30
    assert len(abroad(cases)) > 0.8 * len(cases)
    assert len(misread(cases)) > len(cases) / 2
    assert {case.id for case in cases} - abroad(cases) <= misread(cases)


def test_only_searching_every_language_passes(cases):
    assert lost({"backend": f"{__name__}:FilteringBackend"}, cases) == set()
    assert lost({"backend": f"{__name__}:ByLocale"}, cases) == abroad(cases)
    assert lost({"backend": f"{__name__}:ByDetection"}, cases) == misread(cases)


def test_one_plain_field_passes(routing):
    musts = [case for case in routing if case.level == "must"]
    assert lost({"backend": "sqlite", "tokenize": "unicode61", "languages": "all"}, musts) == set()


def test_a_filter_that_hides_everything_is_still_a_wrong_configuration(cases):
    with pytest.raises(ConformanceError, match="does not find itself"):
        lost({"backend": f"{__name__}:Nowhere"}, cases)


EVERY_FIELD = {"multi_match": {"query": "{query}", "fields": [f"text_{lang}" for lang in LANGUAGES], "operator": "and"}}
OF_THE_LOCALE = {"term": {"lang": "{locale}"}}
# The detected language travels as one more required word.
DETECTING = {
    "document": {"text_{lang}": "{text} lang{lang}"},
    "prepare_query": f"{__name__}:with_detected_language",
    "parity": "off",
    "reason": "each side adds a language's word",
}


@pytest.mark.parametrize(
    ("query", "more", "failing"),
    [
        pytest.param({"bool": {"must": EVERY_FIELD, "should": OF_THE_LOCALE}}, {}, lambda _: set(), id="boost"),
        pytest.param({"bool": {"must": EVERY_FIELD, "filter": OF_THE_LOCALE}}, {}, abroad, id="filter"),
        pytest.param({"match": {"text_{locale}": {"query": "{query}", "operator": "and"}}}, {}, abroad, id="field"),
        pytest.param(EVERY_FIELD, DETECTING, misread, id="detect"),
    ],
)
def test_an_applications_own_opensearch_query(engine, tmp_path, cases, query, more, failing):
    fields = {f"text_{lang}": {"type": "text"} for lang in LANGUAGES} | {"lang": {"type": "keyword"}}
    (tmp_path / "index.json").write_text(json.dumps({"mappings": {"properties": fields}}))
    keys = {
        "backend": "opensearch",
        "url": engine("opensearch-3"),
        "scratch_prefix": f"routing-{uuid.uuid4().hex}-",
        "definition": "index.json",
        "document": {"text_{lang}": "{text}", "lang": "{lang}"},
        "query": {"query": query},
    }
    assert lost(keys | more, cases, tmp_path) == failing(cases)
