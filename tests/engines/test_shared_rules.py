"""The generated analyzers take their rules from one place, so they give the same answers."""

import pytest

from conformance.contract import case, run
from conformance.languages.affixes import ARABIC_PREFIXES, ARABIC_PRONOUNS, HEBREW_PREFIXES
from conformance.languages.spelling import APOSTROPHES, ARABIC_LETTERS, HEBREW_FINALS

# Language, document, query, and whether the query finds the document.
PAIRS = [
    *(("he", prefix + "ספרייה", "ספרייה", True) for prefix in HEBREW_PREFIXES),
    ("he", "שולחן", "השולחן", True),
    ("he", "סֵפֶר", "ספר", True),
    ("he", "צה״ל", 'צה"ל', True),
    ("he", "דו''ח", 'דו"ח', True),
    ("he", "מספר", "פר", False),
    *(("ar", prefix + "مدرسة", "مدرسة", True) for prefix in ARABIC_PREFIXES),
    *(("ar", "مدرست" + pronoun, "مدرسة", True) for pronoun in ARABIC_PRONOUNS),
    *(("ar", "كتاب" + pronoun, "كتاب", True) for pronoun in ARABIC_PRONOUNS),
    *(("ar", f"شم{letter}دق", f"شم{folded}دق", True) for letter, folded in ARABIC_LETTERS.items()),
    ("ar", "للطب", "الطب", True),
    ("ar", "مسئول", "مسؤول", True),
    ("ar", "كِتَـــاب", "كتاب", True),
    ("ar", "كتاب", "كاتب", False),
    ("tr", "IŞIK", "ışık", True),
    ("tr", "ışık", "isik", True),
    ("tr", "İSTANBUL", "istanbul", True),
    *(("tr", f"Ankara{sign}da", "Ankara", True) for sign in "'" + APOSTROPHES),
    ("tr", "kitaplar", "kitap", True),
    ("tr", "kar", "kır", False),
    ("zh", "北京大学", "北京", True),
    ("zh", "我的猫", "猫", True),
    ("zh", "北京", "京北", False),
    ("ja", "ｶﾞｲﾄﾞ", "ガイド", True),
    ("ja", "ガラス", "カラス", False),
    ("ko", "학교에서", "학교", True),
]
# Lucene's filters fold neither kana nor final letters.
BEYOND_LUCENE = [
    ("ja", "ネコ", "ねこ", True),
    *(("he", f"דגל{final}", f"דגל{medial}", True) for final, medial in HEBREW_FINALS.items()),
]


def wrong_answers(keys, pairs, folder):
    cases = [
        case(document, str(number), lang, **{"match" if found else "no_match": [query]})
        for number, (lang, document, query, found) in enumerate(pairs)
    ]
    languages = sorted({one.lang for one in cases})
    checks = run({"profile": "recommended", "languages": languages, **keys}, cases, folder)
    answers = [check for check in checks if check.check in {"recall", "precision"}]
    assert len(answers) == len(pairs)
    return [(check.document, check.query) for check in answers if check.status != "pass"]


@pytest.mark.parametrize("backend", ["sqlite", "tantivy"])
def test_python(backend, tmp_path):
    assert wrong_answers({"backend": backend}, PAIRS + BEYOND_LUCENE, tmp_path) == []


@pytest.mark.parametrize("backend", ["lunr", "minisearch"])
def test_javascript(backend, library, tmp_path):
    (tmp_path / "node_modules").symlink_to(library("javascript") / "node_modules")
    assert wrong_answers({"backend": backend}, PAIRS + BEYOND_LUCENE, tmp_path) == []


def test_sql(engine, tmp_path):
    assert wrong_answers({"backend": "postgres", "dsn": engine("postgres-18")}, PAIRS + BEYOND_LUCENE, tmp_path) == []


@pytest.mark.parametrize(("backend", "server"), [("opensearch", "opensearch-3"), ("solr", "solr")])
def test_lucene(backend, server, engine, tmp_path):
    assert wrong_answers({"backend": backend, "url": engine(server)}, PAIRS, tmp_path) == []
