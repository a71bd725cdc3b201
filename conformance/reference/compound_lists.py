"""The words that a generated setup's decompounders get."""

from collections.abc import Sequence
from typing import NamedTuple

from conformance.config.profiles import WordLists
from conformance.languages import language_for
from conformance.languages.tags import served
from conformance.model.errors import ConformanceError
from conformance.reference import word_lists


class Compounds(NamedTuple):
    """A decompounder's word lists, in lower case."""

    parts: Sequence[str]
    whole: Sequence[str]
    """Words that are never split."""


def compounds_by_language(listed: Sequence[str], user_lists: WordLists) -> dict[str, Compounds]:
    """Returns the user's lists, and the dictionary's for the other listed languages with rules, by usual code."""
    found = {language_for(tag).code: Compounds(parts, ()) for tag, parts in user_lists.items()}
    if unused := sorted(found.keys() - served(listed, found)):
        raise ConformanceError(f"there is a word list for {unused[0]}, which is not among the languages")
    for lang in served(listed, word_lists.LANGUAGES):
        if lang not in found:
            found[lang] = dictionary_compounds(lang)
    return found


def dictionary_compounds(tag: str) -> Compounds:
    """Returns the dictionary's lists for one language. They are empty if it has no compound rules."""
    return Compounds(word_lists.compound_parts(tag), word_lists.whole_words(tag))
