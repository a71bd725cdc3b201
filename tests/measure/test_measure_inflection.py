import json

import pytest

from conformance.languages import LANGUAGES
from conformance.measure.lemmas import dictionary_form

APP = """
    import re
    import Stemmer

    def words(text):
        return re.findall(r"\\w+", text.lower())

    def russian(text):
        return Stemmer.Stemmer("russian").stemWords(words(text))

    def english(text):
        return Stemmer.Stemmer("english").stemWords([word for word in words(text) if word != "make"])

    def truncated(text):
        return [word[:4] for word in words(text)]
"""


def measure(project, text, lang, analyzer, *arguments, backend="python"):
    project.write("inflected.py", APP)
    project.write("corpus.jsonl", json.dumps({"text": text, "lang": lang}))
    code = f"inflected:{analyzer}"
    project.configure(lang=lang, backend=backend, index_analyzer=code, query_analyzer=code)
    return project.run_with_result("measure", "corpus.jsonl", *arguments)


def figures(run):
    (row,) = (row for row in run.result["corpus"] if row["retyping"] == "dictionary-form")
    assert row["estimate"]
    return row["lost"], row["sampled"], row["stop_words"]


def test_every_dictionary_exists():
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    assert {named.dictionary for language in LANGUAGES for named in (language, *language.varieties)} <= {
        None,
        *SUPPORTED_LANGUAGES,
    }


@pytest.mark.parametrize(
    ("word", "typed"),
    [("cities", "city"), ("Cities", "City"), ("CITIES", "CITY"), ("mice", "mice"), ("was", "was"), ("xqzs", "xqzs")],
)
def test_only_regular_forms_are_retyped_and_keep_their_case(word, typed):
    assert dictionary_form(word, "en") == typed


@pytest.mark.parametrize(("analyzer", "lost", "code"), [("words", 3, 1), ("russian", 0, 0)])
def test_the_gate_sees_a_missing_stemmer_and_spares_a_good_one(project, analyzer, lost, code):
    run = measure(project, "книги окна столами людей шел лучше", "ru", analyzer, "--max-loss", "5%")
    assert (figures(run), run.exit_code) == ((lost, 3, 0), code)


def test_a_lemma_on_the_stop_list_is_no_loss(project):
    assert figures(measure(project, "making cities", "en", "english")) == (0, 1, 1)


@pytest.mark.parametrize(("analyzer", "examples"), [("words", []), ("truncated", [["window", "windmill"]])])
def test_wrong_merges_are_unrelated_words_that_find_each_other(project, analyzer, examples):
    reports = ["r.html", "r.markdown", "r.junit"]
    options = [part for name in reports for part in (f"--{name[2:]}", name)]
    run = measure(project, "window windmill house houses play player Play tea milk xqzs", "en", analyzer, *options)
    merged = 2 * len(examples)
    expected = {"share": merged / 8, "merged": merged, "compared": 8, "examples": examples}
    assert run.result["corpus_languages"][0]["wrong_merges"] == expected
    for report in (run.output, *((project.folder / name).read_text("utf-8") for name in reports)):
        assert f"{merged / 8:.0%} of 8 common words find an unrelated word" in report
        assert ("window = windmill" in report) == bool(examples)


def test_wrong_merges_are_found_on_an_engine_that_shows_no_terms(project):
    run = measure(project, "window tea windmill", "en", "truncated", backend="tests.measure.termless:TermlessBackend")
    assert run.result["corpus_languages"][0]["wrong_merges"]["examples"] == [["window", "windmill"]]
