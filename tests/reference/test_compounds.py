import pytest

from conformance.reference.compounds import Vocabulary, parts


@pytest.mark.parametrize(
    ("lang", "word", "wanted"),
    [
        ("de", "Zeitungsartikel", "zeitung artikel"),
        ("de", "Gästezimmern", "gast zimmer"),
        ("de", "Schreibtischlampe", "schreiben tisch schreibtisch lampe"),
        ("de", "Rettungstaucher", "rettung taucher"),
        ("de", "Mikrochip", "mikro chip"),
        ("de", "Sonnenblumenöl", "sonne blume sonnenblume öl"),
        ("de", "Bergdorf", "berg dorf"),
        ("de", "Xyloquantversicherung", "versicherung"),
        ("nl", "fietsenwinkel", "fiets winkel"),
        ("nl", "verjaardagstaart", "verjaardag taart"),
    ],
)
def test_parts_are_found_in_any_case(lang, word, wanted):
    for written in (word, word.lower(), word.upper()):
        assert set(wanted.split()) <= set(parts(written, lang))


@pytest.mark.parametrize("word", ["Forschung", "Verbrauch", "Mannschaft", "Druckerei", "essbar", "spielen", "Auflage"])
def test_simple_and_derived_words_stay_whole(word):
    assert not parts(word, "de")


@pytest.mark.parametrize("name", ["Düsseldorf", "Hamburgs", "Steinmeier", "Karlsruhe", "Schwarzenegger", "HEIDELBERG"])
def test_names_stay_whole(name):
    assert not parts(name, "de")


def test_a_consonant_shared_by_two_parts_is_restored():
    assert {"bett", "tuch"} <= set(parts("Bettuch", "de"))


def test_a_very_long_word_is_split():
    assert {"garten", "zaun"} <= set(parts("Gartenzaun" * 300, "de"))


@pytest.mark.parametrize(("word", "lang"), [("", "de"), ("Haus\ud800tür", "de"), ("İ" * 50, "de"), ("Haustür", "en")])
def test_what_cannot_be_split_has_no_parts(word, lang):
    assert not parts(word, lang)


def test_the_word_list_has_headwords_and_no_affixes_or_inflected_forms():
    words = Vocabulary("nl").good_parts()
    assert {"fiets", "tafel", "huis"} <= words
    assert words.isdisjoint({"ver", "heid", "tafels", "voor"})
