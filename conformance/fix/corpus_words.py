"""A decompounder's word lists, from the real splits of a corpus's own words."""

from collections import Counter
from collections.abc import Container, Mapping

import regex

from conformance.reference import compounds
from conformance.reference.compound_lists import Compounds

_SHORTEST_PART, _LONGEST_LINK, _LONG_PART, _MOST_WORDS = 3, 2, 5, 50_000
# A hyphen, an apostrophe or a digit is a boundary already.
_LONG_ENOUGH_TO_SPLIT = regex.compile(rf"[\p{{L}}\p{{M}}]{{{2 * _SHORTEST_PART},}}")


def corpus_compounds(lang: str, counts: Mapping[str, int]) -> Compounds:
    """`whole` has the parts that are no compounds themselves, and the corpus's words that only look like one."""
    splits: dict[str, set[str]] = {}
    for search_word, _ in Counter(counts).most_common(_MOST_WORDS):
        for word in _LONG_ENOUGH_TO_SPLIT.findall(search_word):
            splits.setdefault(word.lower(), set()).update(compounds.parts(word, lang))
    parts = {part for found in splits.values() for part in found}
    simple = (part for part in parts if not compounds.parts(part, lang))
    lookalikes = (word for word, found in splits.items() if not found and _looks_joined(word, parts))
    return Compounds(sorted(parts), sorted({*simple, *lookalikes}))


def _looks_joined(word: str, parts: Container[str]) -> bool:
    """A listed word follows another, or a long one follows anything."""
    return any(
        end - start >= _LONG_PART or any(word[: start - link] in parts for link in range(_LONGEST_LINK + 1))
        for start in range(_SHORTEST_PART, len(word))
        for end in range(start + _SHORTEST_PART, len(word) + 1)
        if word[start:end] in parts
    )
