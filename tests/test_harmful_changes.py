"""A sample of benchmarks/harmful_changes.py."""

import pytest
import regex

from benchmarks.harm.searches import WORDS
from benchmarks.harmful_changes import FAMILIES, bench_for
from conformance.config.case_files import load_cases
from tests.project import ROOT

SAMPLES = [
    ("OpenSearch", "fr", ["folding moved before the stemmer", "stop list swapped for English"], "trim added"),
    ("OpenSearch typeahead", "de", ["max_gram 10"], "trim"),
    ("PostgreSQL", "ru", ["stemmer dropped", "only 255 characters indexed"], "a weight"),
]


def require_told_apart(bench, lang, harmful, harmless):
    assert {bench.harmful(change, lang).outcome.verdict for change in harmful} == {"caught"}
    assert bench.harmless(harmless, lang).outcome.verdict == "green"


def family(name):
    return next(family for family in FAMILIES if family.name == name)


@pytest.mark.parametrize(("name", "lang", "harmful", "harmless"), SAMPLES, ids=[sample[0] for sample in SAMPLES])
def test_the_gate_tells_harmful_changes_from_harmless_ones_on_a_server(engine, name, lang, harmful, harmless):
    with bench_for(family(name), engine(family(name).server)) as bench:
        require_told_apart(bench, lang, harmful, harmless)


def test_the_gate_tells_harmful_changes_from_harmless_ones_on_sqlite():
    with bench_for(family("SQLite")) as bench:
        require_told_apart(bench, "pt", ["diacritics kept", "only 1,000 words indexed"], "the text is trimmed")
        assert bench.harmful("porter dropped", "pt") is None


def test_the_corpus_holds_none_of_the_words_that_prove_a_harm():
    def words(*texts):
        return set(regex.findall(r"[\p{L}\p{M}\p{N}']+", " ".join(texts).casefold()))

    proving = {lang: words(*w["nouns"], w["short"], w["long"], *w["finds"], *w["apart"]) for lang, w in WORDS.items()}
    cases = load_cases(["builtin"], ROOT, is_served=WORDS.__contains__)
    assert [(case.id, both) for case in cases if (both := words(*case.texts) & proving[case.lang])] == []
