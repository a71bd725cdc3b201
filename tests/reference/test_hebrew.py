import pytest

from conformance.reference import hebrew


def finds(query, document):
    return hebrew.exact(query) == hebrew.exact(document) or hebrew.fold(query) in (
        hebrew.fold(document),
        *hebrew.expansions(document),
    )


@pytest.mark.parametrize(
    ("document", "query"),
    [
        ("בגינה", "גינה"),
        ("ולתלמידים", "תלמיד"),
        ("וכשהמכונית", "מכונית"),
        ("מהמשרד", "המשרד"),
        ("בוועדה", "ועדה"),
        ("מקופנהגן", "קופנהגן"),
        ("בסוף", "סוף"),
        ('ה"מהפכה', "מהפכה"),
        ('למנכ"ל', "מנכ״ל"),
    ],
)
def test_a_host_is_found_behind_its_clitics(document, query):
    assert finds(query, document)


@pytest.mark.parametrize(("query", "document"), [("השולחן", "שולחן"), ("ובשולחן", "לשולחן"), ("בקופנהגן", "קופנהגן")])
def test_a_query_sheds_its_clitics_too(query, document):
    assert finds(query, document)


@pytest.mark.parametrize(
    ("document", "query"), [("משפט", "שפט"), ("ברזל", "רזל"), ("מלכים", "לכים"), ("ותיקים", "תיקים"), ("שמלות", "מלות")]
)
def test_a_word_keeps_its_own_first_letter(document, query):
    assert not finds(query, document)


@pytest.mark.parametrize(
    ("pointed", "typed"),
    [
        ("שֻׁלְחָן", "שולחן"),
        ("בֹּקֶר", "בוקר"),
        ("סִפּוּר", "סיפור"),
        ("עַוֶּרֶת", "עוורת"),
        ("גַּרְבַּיִם", "גרביים"),
        ("תָּכְנִית", "תוכנית"),
    ],
)
def test_points_give_the_full_spelling_on_either_side(pointed, typed):
    assert finds(typed, pointed)
    assert finds(pointed, typed)


def test_points_give_no_vowel_letter_that_they_rule_out():
    assert not finds("דואר", "דָּר")
    assert not finds("שיר", "שַׂר")


def test_exact_drops_marks_and_keeps_quotes():
    assert hebrew.exact("בָּרָ֣א") == "ברא"
    assert hebrew.exact("ד״ר") == hebrew.exact("ד''ר") != hebrew.exact("דר")
    assert hebrew.fold("רשב״ם") == hebrew.fold("רשבם")


@pytest.mark.parametrize("word", ["", '"', "ו'", "\u05b4", "\u05b4ו", "ב\ud800ית", "ו" * 5000, "בִּ" * 5000])
def test_odd_input_gives_terms_no_longer_than_itself(word):
    assert all(len(term) <= len(word) for term in (hebrew.exact(word), hebrew.fold(word), *hebrew.expansions(word)))
