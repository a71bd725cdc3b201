import pytest

from conformance.reference import arabic


def finds(query, document):
    return arabic.fold(query) in (arabic.fold(document), *arabic.expansions(document))


@pytest.mark.parametrize(
    ("attached", "host"),
    [
        ("وبالقطار", "قطار"),
        ("للجامعة", "الجامعة"),
        ("للغة", "اللغة"),
        ("سيارتهم", "سيارة"),
        ("وسيسافر", "يسافر"),
        ("الإنتاج", "انتاج"),
        ("جميلًا", "جميل"),
    ],
)
def test_clitics_come_off_on_either_side(attached, host):
    assert finds(host, attached)
    assert finds(attached, host)


def test_a_name_outside_the_dictionary_is_found_behind_a_clitic():
    assert finds("غوتنبرغ", "بغوتنبرغ")


@pytest.mark.parametrize(("document", "query"), [("وزير", "زير"), ("بريد", "ريد"), ("لبنان", "بنان"), ("فقير", "قير")])
def test_a_word_keeps_its_own_first_letter(document, query):
    assert not finds(query, document)


@pytest.mark.parametrize(
    ("careful", "loose"), [("حديقة", "حديقه"), ("إدارة", "ادارة"), ("مبنى", "مبني"), ("مؤلف", "مولف")]
)
def test_loose_spelling_folds_together_and_stays_apart_in_exact(careful, loose):
    assert arabic.fold(careful) == arabic.fold(loose)
    assert arabic.exact(careful) != arabic.exact(loose)


def test_exact_drops_what_is_optional():
    assert arabic.exact("مُعَلِّـــمٌ") == "معلم"
    assert arabic.exact("ٱلْکِتَاب") == "الكتاب"


@pytest.mark.parametrize("word", ["", "ـ", "\u064e", "لل", "ال", "و\ud800ها", "وال" * 5000])
def test_odd_input_gives_terms_no_longer_than_itself(word):
    assert all(len(term) <= len(word) for term in (arabic.exact(word), arabic.fold(word), *arabic.expansions(word)))
