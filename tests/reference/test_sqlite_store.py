from contextlib import closing

import pytest

from conformance.multilingual.sqlite_store import SqliteStore
from conformance.reference import analyzer


@pytest.fixture
def store():
    with closing(SqliteStore()) as opened:
        yield opened


def fill(store, lang, *texts):
    store.create(lang)
    store.add(lang, enumerate(texts))


def rows(store, lang, query, mode="all", limit=None):
    return [hit.row for hit in store.search(lang, analyzer(lang).query(query, mode == "prefix"), mode, limit)]


def test_a_phrase_follows_words_not_their_expansions(store):
    fill(store, "de", "roter Fahrradhelm gesucht", "gesucht: roter Helm", "roter alter Helm gesucht")
    assert rows(store, "de", "roter Helm gesucht", "phrase") == [0]
    assert sorted(rows(store, "de", "roter Helm gesucht")) == [0, 1, 2]


def test_a_phrase_runs_on_after_pairs(store):
    fill(store, "zh", "北京大学 MBA", "北京大学的 MBA", "大学 MBA 北京大")
    assert rows(store, "zh", "北京大学 MBA", "phrase") == [0]


def test_only_the_last_word_is_a_prefix_and_it_may_pass_the_stem(store):
    fill(store, "en", "car generalization", "carpet generalization")
    assert rows(store, "en", "car generaliza", "prefix") == [0]
    assert rows(store, "en", "car gen") == []


def test_any_word_is_enough_in_mode_any_and_the_limit_keeps_the_best(store):
    fill(store, "en", "red fox", "red hen", "grey owl")
    assert rows(store, "en", "red hen", "any") == [1, 0]
    assert rows(store, "en", "red hen", "any", limit=1) == [1]


def test_the_exact_spelling_comes_first_however_much_its_neighbours_expand(store):
    fill(store, "de", "schon wie das war", "schön Häuser Größen Übungen")
    assert rows(store, "de", "schön") == [1, 0]
    assert rows(store, "de", "schon") == [0, 1]


def test_a_dictionary_word_comes_before_the_same_characters_met_by_chance(store):
    fill(store, "zh", "他是美国会计", "他们昨天去了国会", "天气很好")
    assert rows(store, "zh", "国会") == [1, 0]


def test_a_half_typed_korean_syllable_is_a_prefix(store):
    fill(store, "ko", "서울에서", "서양")
    assert rows(store, "ko", "서우", "prefix") == [0]


def test_a_row_is_as_long_as_its_words(store):
    fill(store, "de", "Tor am Weg", "Tor Häuser Größen")
    first, second = store.search("de", analyzer("de").query("Tor"))
    assert first.score == second.score


def test_another_language_changes_no_score(store):
    fill(store, "en", "red fox", "grey owl", "brown hen")
    query = analyzer("en").query("fox")
    before = store.search("en", query)
    fill(store, "fr", "fox terrier au poil dur", "fox")
    assert store.search("en", query) == before != []


@pytest.mark.parametrize("query", ["", "?!", '"', "*"])
def test_a_query_without_terms_finds_nothing(store, query):
    fill(store, "en", "red fox", query)
    assert rows(store, "en", query, "phrase") == []


def test_rows_are_replaced_and_outlive_the_connection(tmp_path):
    with closing(SqliteStore(tmp_path / "index.db")) as store, store.connection:
        fill(store, "en", "red fox")
        store.add("en", [(0, "Owls")])
    with closing(SqliteStore(tmp_path / "index.db")) as store:
        store.create("en")
        assert store.stored_terms("en") == {0: {"exact": ["owls"], "folded": ["owl", "owls"]}}
