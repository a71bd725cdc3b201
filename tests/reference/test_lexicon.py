import random

import pytest

from conformance.model.errors import ConformanceError
from conformance.reference.lexicon import Lexicon


@pytest.mark.parametrize("lang", ["ms", "fa", "hi"])
def test_the_packed_and_the_unpacked_dictionary_agree(lang):
    lexicon = Lexicon(lang)
    expected = dict(lexicon.unpacked())
    forms = [min(expected), max(expected), max(expected, key=len), *random.Random(lang).sample([*expected], 2_000)]
    for form in ["", "\ud800", *forms, *(form[:-1] for form in forms)]:
        assert lexicon.lemma(form) == expected.get(form), form
    assert list(lexicon.forms()) == sorted(expected)


def test_reads_a_dictionary_that_simplemma_stores_backwards():
    assert Lexicon("sw").lemma("vitabu") == "kitabu"


def test_a_missing_dictionary_is_one_clear_error():
    with pytest.raises(ConformanceError, match="simplemma's tlh dictionary"):
        Lexicon("tlh").lemma("a")
