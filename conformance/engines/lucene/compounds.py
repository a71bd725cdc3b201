"""A language's filter groups with a compound pattern that is no longer than its list of parts needs."""

from conformance.engines.lucene.filter_groups import FilterGroup, compounds
from conformance.engines.lucene.profile import german_normalization, language_groups
from conformance.languages import language_for
from conformance.reference.compound_lists import Compounds
from conformance.reference.unsplit_words import derived_words

_SHORTEST_PART = 3


def splitting_groups(lang: str, words: Compounds) -> list[FilterGroup]:
    """Returns the profile's groups, but protects only the derived words that hold a listed part."""
    spelt = german_normalization if lang == "de" else str
    parts, whole = ({*map(spelt, listed)} for listed in words)
    if whole and (rules := language_for(lang).compounds):
        clipped = {word.removesuffix(alone) for word in parts | whole for _, alone in rules.links}
        listed = {*parts, *whole, *clipped, *rules.bound_forms}
        whole |= {word for word in map(spelt, derived_words(lang)) if _holds_any(word, listed)}
    short = compounds(lang, Compounds(sorted(parts), sorted(whole)))
    return [short if group.name == short.name else group for group in language_groups(lang, Compounds((), ()))]


def _holds_any(word: str, parts: set[str]) -> bool:
    ends = range(_SHORTEST_PART, len(word) + 1)
    return any(word[start:end] in parts for end in ends for start in range(end - _SHORTEST_PART + 1))
