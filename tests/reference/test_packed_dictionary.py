import random

import pytest
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from conformance.model.errors import ConformanceError
from conformance.reference.packed_dictionary import PackedDictionary


@pytest.mark.parametrize("lang", ["ms", "fa", "hi"])
def test_has_the_lemmas_that_simplemma_reads(lang):
    expected = dict(DefaultDictionaryFactory().get_dictionary(lang))
    packed = PackedDictionary(lang)
    forms = [min(expected), max(expected), max(expected, key=len), *random.Random(lang).sample([*expected], 2_000)]
    for form in ["", "\ud800", *forms, *(form[:-1] for form in forms)]:
        assert packed.lemma(form) == expected.get(form), form
    assert {form.decode(): lemma.decode() for form, lemma in packed.items()} == expected


def test_a_missing_dictionary_is_one_clear_error():
    with pytest.raises(ConformanceError, match="simplemma's tlh dictionary"):
        PackedDictionary("tlh")
