import runpy
import sys
import unicodedata
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.embedded.profile import search_text
from conformance.engines.sqlite.profile import generate
from conformance.languages.affixes import KOREAN_PARTICLES
from conformance.reference.korean import without_particles
from conformance.reference.word_lists import compound_parts, productive, whole_words

MODULE = {"__file__": __file__}
exec(search_text(), MODULE)
Language = MODULE["Language"]
TEXTS = st.text(
    st.sampled_from("aeIİıiß'’\" -l·\u0301\u0307\u200b\u00adהבשל\u05b8״الوب\u064e水ガｶﾞ한เข\u0e48١Σ") | st.characters()
)
LIBRARIES = ("Stemmer", "snowballstemmer", "simplemma", "simplemma.strategies.dictionaries")
TAGS = st.sampled_from(["und", "tr", "de", "he", "ar", "fr"])


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(TEXTS, TAGS, TAGS)
def test_a_text_finds_itself_in_any_locale_and_normal_form(text, lang, locale):
    indexed = Language(lang).document(text)["folded"].split()
    asked = Language(locale).query(unicodedata.normalize("NFD", text))["folded"].split()
    assert indexed[: len(asked)] == asked


@settings(max_examples=100, derandomize=True, database=None, deadline=None)
@given(TEXTS, TAGS)
def test_terms_hold_nothing_that_a_query_parser_reads(text, lang):
    for terms in Language(lang).query(text).values():
        assert all(c.isalnum() or c == " " for c in terms if c.isascii())


@pytest.mark.parametrize(
    ("lang", "document", "query"),
    [
        ("ar", "للطب", "الطب"),
        ("ar", "كريمًا", "كريم"),
        ("he", "שולחן", "השולחן"),
        ("he", "דו''ח", 'דו"ח'),
        ("en", "Acme™ tools", "acme"),
        ("en", "O'Sullivan", "sullivan"),
        ("pa", "ਅਾਦਮੀ", "ਆਦਮੀ"),
        ("ru", "дом №12", "12"),
        ("lo", "ເເມວ", "ແມວ"),
        ("ko", "정부 발표", "정부는"),
        ("ko", "책", "책을"),
        ("ko", "서울 여행", "서울로"),
    ],
)
def test_a_variant_is_found(lang, document, query):
    rules = Language(lang)
    assert set(rules.query(query)["folded"].split()) <= set(rules.document(document)["folded"].split())


def test_korean_particles_come_off_as_in_the_reference_analyzers():
    for noun, first, second in product(
        ("책", "물", "차", "서울", "학교", "大學"), ("", *KOREAN_PARTICLES), ("", "는", "도", "의")
    ):
        word = noun + first + second
        assert "".join(MODULE["without_particles"](list(word))) == without_particles(word)


def written(folder, languages):
    for name, text in generate(languages, {}).items():
        (folder / name).write_text(text, encoding="utf-8")
    return runpy.run_path(folder / "search_text.py")


def finds(rules, query, document):
    held = rules.document(document)
    return any(terms and set(terms.split()) <= set(held[name].split()) for name, terms in rules.query(query).items())


def test_the_module_runs_on_the_standard_library_where_there_is_no_more(tmp_path, monkeypatch, capsys):
    for name in LIBRARIES:
        monkeypatch.setitem(sys.modules, name, None)
    module = written(tmp_path, ["tr", "he", "bg"])
    assert "does not stem tr; run: pip install -U PyStemmer" in capsys.readouterr().err
    assert "only the standard library" in module["__doc__"]
    assert finds(module["tr"], "isik", "IŞIK")
    assert finds(module["bg"], "масата", "маси")


@pytest.mark.parametrize(
    ("absent", "advice"), [(LIBRARIES[:2], "install PyStemmer"), (LIBRARIES[2:], "install -U simplemma")]
)
def test_a_module_that_lacks_its_library_says_what_to_install(tmp_path, monkeypatch, absent, advice):
    assert "pip install PyStemmer simplemma" in written(tmp_path, ["en"])["__doc__"]
    for name in absent:
        monkeypatch.setitem(sys.modules, name, None)
    with pytest.raises(ImportError, match=advice):
        runpy.run_path(tmp_path / "search_text.py")


def test_a_lemma_finds_its_irregular_form(tmp_path):
    assert finds(written(tmp_path, ["en"])["en"], "mouse", "mice")


def test_a_lemma_may_have_vowel_signs(tmp_path):
    assert finds(written(tmp_path, ["hi"])["hi"], "नदी", "नदियों")


@pytest.mark.parametrize(("query", "document"), [("국가", "국수"), ("사과", "사이"), ("가을", "가방")])
def test_the_end_of_a_korean_noun_is_no_particle(query, document):
    assert not finds(Language("ko"), query, document)


def test_a_part_is_a_word_that_forms_other_words():
    words = ["amt", "haus", "amtshaus", "stein", "hausen"]
    assert productive(words, [("", ""), ("s", "")]) == ["amt", "haus"]


def test_the_dictionarys_list_is_small_and_knows_which_words_are_whole():
    parts, whole = compound_parts("nl"), whole_words("nl")
    assert 5_000 < len(parts) <= 20_000
    assert {"water", "fiets", "voetbal"} <= set(parts)
    assert "water" in whole
    assert "voetbal" not in whole
    assert compound_parts("tr") == []
