"""Which languages a generated setup serves, and which words its decompounders get."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from conformance.model.errors import ConformanceError
from conformance.model.languages import ALL
from conformance.model.profiles import WordLists
from conformance.reference.word_lists import compound_parts, whole_words

COMPOUNDING = ("da", "de", "fi", "nb", "nl", "nn", "no", "sv")


class Compounds(NamedTuple):
    parts: Sequence[str]
    whole: Sequence[str]
    """Words that are never split."""


def served(listed: Sequence[str], known: Iterable[str]) -> list[str]:
    """The languages with rules of their own that a target's listed tags select."""
    wanted = {tag.partition("-")[0] for tag in listed}
    return sorted(lang for lang in set(known) if lang in wanted or ALL in wanted)


def compounds_by_language(listed: Sequence[str], own: WordLists) -> dict[str, Compounds]:
    """The user's own lists, and the dictionary's for the other compounding languages."""
    words = {tag.partition("-")[0]: parts for tag, parts in own.items()}
    if unused := sorted(words.keys() - served(listed, words)):
        raise ConformanceError(f"there is a word list for {unused[0]}, which is not among the languages")
    found = {lang: Compounds(parts, ()) for lang, parts in words.items()}
    # Under `all`, one list stands for Norwegian: each costs seconds to make, and room in the index's settings.
    for lang in served(listed, set(COMPOUNDING) - found.keys() - ({"nn", "no"} if ALL in listed else set())):
        dictionary = "nb" if lang == "no" else lang
        found[lang] = Compounds(compound_parts(dictionary), whole_words(dictionary))
    return found
