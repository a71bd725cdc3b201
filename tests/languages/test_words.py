import pytest

from conformance.languages.words import folded_words, place_of, plain_words, search_words, written_words

TEXT = "L’été 2024: हिन्दी, 東京タワー"


@pytest.mark.parametrize(
    ("split", "words"),
    [
        (written_words, "L’été हिन्दी 東京 タワー"),
        (plain_words, "L été 2024 हिन्दी 東京タワー"),
        (folded_words, "l ete 2024 हिन्दी 東 京 タ ワ ー"),
        (search_words, "L’été 2024 हिन्दी 東京 タワー"),
    ],
)
def test_each_meaning_of_a_word(split, words):
    assert split(TEXT) == words.split()


def test_a_word_is_not_found_inside_another():
    assert place_of("art", "party art") == 6
