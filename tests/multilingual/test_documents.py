"""Adding, replacing, deleting and filtering."""

import datetime
from concurrent.futures import ThreadPoolExecutor

import pytest

from conformance.multilingual import Index, InputError

GOOD = {"_id": "good", "text": "copper kettle", "lang": "en"}


def found(index, query, **more):
    return {hit.id: hit.lang for hit in index.search(query, **more)}


def test_an_id_is_replaced_in_every_language_and_keeps_its_type(opened):
    index = opened(en=[], de=[])
    index.add([{"_id": 7, "text": {"en": "kettle", "de": "Kessel"}, "shop": "a"}, {**GOOD, "_id": 'a/b?"\0 ç'}])
    assert found(index, "kettle") == {7: "en", 'a/b?"\0 ç': "en"}
    index.add([{"_id": 7, "text": "Gabel", "lang": "de"}, {"_id": "7", "text": "Löffel", "lang": "de-CH"}])
    assert found(index, "kettle Kessel Gabel Löffel") == {"7": "de", 'a/b?"\0 ç': "en"}
    assert found(index, "Kessel Gabel") == found(index, "Löffel", where={"shop": "a"}) == {}
    index.delete([7, "absent"])
    assert (index.count(), found(index, "Löffel")) == (1, {})


def test_one_set_of_filters_holds_for_every_language(opened):
    index = opened(en=[], nl=[])
    odd = "x' OR '1'='1\" * \0" + "y" * 40_000
    index.add(
        [
            {"_id": "a", "text": "hotel", "lang": "en", "stars": 4, "tags": ["spa", "pool"], "open": True},
            {"_id": "b", "text": "hotel", "lang": "nl", "stars": 1, "tags": "spa", "open": None, "more": {"x": 1}},
            {"_id": "c", "text": "hotel", "lang": "nl", "stars": "4", odd: odd},
        ]
    )
    for where, wanted in [
        ({}, "abc"),
        ({"stars": 4.0}, "a"),
        ({"stars": {1, "4"}}, "bc"),
        ({"stars": True}, ""),
        ({"stars": []}, ""),
        ({"open": True}, "a"),
        ({"tags": "spa"}, "ab"),
        ({"tags": "spa", "lang": "nl-BE"}, "b"),
        ({"lang": []}, ""),
        ({"_id": ["a", "c"]}, "ac"),
        ({"absent": "spa"}, ""),
        ({odd: odd}, "c"),
        ({odd: odd[:-1]}, ""),
    ]:
        assert "".join(sorted(found(index, "hotel", where=where))) == wanted, repr(where)[:60]
    assert found(index, "hotel", where={"stars": "4"}, limit=1) == {"c": "nl"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"lang": "fr"}, r"document 2 \(`_id` 'bad'\): the language fr is not served; the index serves en, zh-Hans"),
        ({"lang": "zh-TW"}, "zh-TW is not served"),
        ({"lang": "English"}, "not a language tag"),
        ({"text": {"en": "pot", "fr": "pot"}}, "fr is not served"),
        ({"text": None}, "`text` must be text"),
        ({"text": "a " * 600_000}, "over the limit"),
        ({"lang": None, "text": "Медный чайник"}, "give it a `lang`"),
        ({"day": datetime.date(2026, 1, 1)}, "`day` must be text, .* not date"),
        *(({"_id": bad}, "`_id` must be") for bad in (None, "", True, 1.5, 2**63, "é" * 257, "\ud800a")),
    ],
)
def test_one_bad_document_stops_the_whole_batch(change, message):
    index = Index(["en", "zh-Hans"])
    with pytest.raises(InputError, match=message):
        index.add([GOOD, {**GOOD, "_id": "bad", **change}])
    assert index.count() == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"mode": "fuzzy"}, "no mode 'fuzzy'"),
        ({"limit": -1}, "`limit`"),
        ({"query": None}, "must be text"),
        ({"query": " ".join(f"w{n}" for n in range(5_001))}, "limit of 5,000"),
        ({"where": "shop = 1"}, "must be a mapping"),
        ({"where": {"price": {"gt": 1}}}, "not dict"),
        ({"where": {"shop": None}}, "not NoneType"),
        ({"where": {"text": "kettle"}}, "cannot filter"),
        ({"where": {"lang": "fr"}}, "not served"),
    ],
)
def test_a_bad_search_is_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        Index(["en"]).search(**{"query": "kettle", **arguments})


def test_a_document_without_a_language_is_detected():
    index = Index(["en", "de", "zh-Hans"])
    texts = ["Die alten Häuser stehen am Fluss", "The old houses stand by the river", "河边有很多老房子", "4711"]
    index.add({"_id": number, "text": text} for number, text in enumerate(texts))
    assert found(index, "Haus house 房子 4711") == {0: "de", 1: "en", 2: "zh-Hans", 3: "en"}
    polish = "Stare domy stoją nad rzeką od wielu lat, a ich mieszkańcy każdego ranka wychodzą do pracy w mieście. "
    with pytest.raises(InputError, match="in pl, which is not served"):
        index.add([{"_id": 4, "text": polish * 2}])


def test_threads_may_share_an_index():
    index = Index(["en"])

    def add_and_find(number):
        index.add([{**GOOD, "_id": number}])
        return found(index, "kettle", where={"_id": number})

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(add_and_find, range(40))) == [{number: "en"} for number in range(40)]
