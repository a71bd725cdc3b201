import ast
import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.engines.embedded.profile import search_text
from conformance.reference.word_lists import compound_parts, productive, whole_words

MODULE = {"__file__": __file__}
exec(search_text(), MODULE)
Language = MODULE["Language"]
TEXTS = st.text(
    st.sampled_from("aeIİıiß'’\" -l·\u0301\u0307\u200b\u00adהבשל\u05b8״الوب\u064e水ガｶﾞ한เข\u0e48١Σ") | st.characters()
)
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
        ("tr", "sokaklarından", "sokak"),
    ],
)
def test_a_variant_is_found(lang, document, query):
    rules = Language(lang)
    assert set(rules.query(query)["folded"].split()) <= set(rules.document(document)["folded"].split())


def test_the_module_needs_only_the_standard_library():
    nodes = list(ast.walk(ast.parse(search_text())))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert {module.partition(".")[0] for module in modules} <= sys.stdlib_module_names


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
