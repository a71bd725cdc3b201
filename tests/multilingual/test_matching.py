"""What finds what within one language, on both stores."""

import pytest

from conformance.contract import SYNTAX


def ids(index, query, mode="all", **more):
    return [hit.id for hit in index.search(query, mode=mode, **more)]


def test_a_phrase_follows_words_not_their_expansions(opened):
    index = opened(
        de=["roter Fahrradhelm gesucht", "gesucht: roter Helm", "roter alter Helm gesucht"],
        zh=["北京大学 MBA", "北京大学的 MBA", "大学 MBA 北京大"],
    )
    assert ids(index, "roter Helm gesucht", "phrase") == ["de0"]
    assert sorted(ids(index, "roter Helm gesucht")) == ["de0", "de1", "de2"]
    assert ids(index, "北京大学 MBA", "phrase") == ["zh0"]


def test_only_the_last_word_is_a_prefix_and_it_may_be_half_a_syllable(opened):
    index = opened(en=["car generalization", "carpet generalization"], ko=["서울에서", "서양"])
    assert ids(index, "car generaliza", "prefix") == ["en0"]
    assert ids(index, "car gen") == []
    assert ids(index, "서우", "prefix") == ["ko0"]


def test_any_word_is_enough_by_default_and_the_limit_keeps_the_best(opened):
    index = opened(en=["red fox", "red hen", "grey owl"])
    assert [hit.id for hit in index.search("red hen")] == ["en1", "en0"]
    assert ids(index, "red hen", "any", limit=1) == ["en1"]
    assert ids(index, "red hen", "any", limit=0) == []
    assert ids(index, "red hen") == ["en1"]


def test_the_exact_spelling_or_word_comes_first(opened):
    index = opened(
        de=["schon wie das war", "schön Häuser Größen Übungen"], zh=["他是美国会计", "他们昨天去了国会", "天气很好"]
    )
    assert ids(index, "schön") == ["de1", "de0"]
    assert ids(index, "schon") == ["de0", "de1"]
    assert ids(index, "国会") == ["zh1", "zh0"]


def test_a_document_is_as_long_as_its_words(opened):
    first, second = opened(de=["Tor am Weg", "Tor Häuser Größen"]).explain("Tor").rankings["de"]
    assert first.score == second.score


def test_another_language_changes_no_score(opened):
    index = opened(en=["red fox", "grey owl", "brown hen"], fr=[])
    before = index.explain("fox").rankings["en"]
    index.add([{"_id": "fr0", "text": "fox terrier au poil dur", "lang": "fr"}])
    assert index.explain("fox").rankings["en"] == before


@pytest.mark.parametrize("mode", ["any", "all", "phrase", "prefix"])
def test_query_syntax_and_odd_text_are_text(opened, mode):
    texts = [*SYNTAX, "nul\0byte", "lone \ud800 half", "x" * 40_000, "a,b _ %2C", "北" + "\u0301" * 900]
    index = opened(en=[*texts, "fork", "", "?!"])
    for number, text in enumerate(texts):
        assert f"en{number}" in ids(index, text, mode, limit=100), ascii(text)
    for query in ["", "?!", '"', "*", "*:*", "_", "NOT spoon", "x0 OR spoon"]:
        assert f"en{len(texts)}" not in ids(index, query, mode, limit=100), query
