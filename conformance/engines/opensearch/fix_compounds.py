"""A language's analyzer with a compound pattern that is no longer than its list of parts needs."""

from conformance.engines.opensearch import filters as steps
from conformance.engines.opensearch.filters import FilterGroup
from conformance.engines.opensearch.profile import _german_normalization, language_steps
from conformance.languages import language_for
from conformance.reference.compound_lists import Compounds
from conformance.reference.unsplit_words import derived_words

_SHORTEST_PART = 3


def splitting_steps(lang: str, words: Compounds) -> list[FilterGroup]:
    """The profile protects every derived word of the dictionary. One that holds no listed part cannot be split."""
    spelt = _german_normalization if lang == "de" else str
    parts, whole = ({*map(spelt, listed)} for listed in words)
    if whole and (rules := language_for(lang).compounds):
        clipped = {word.removesuffix(alone) for word in parts | whole for _, alone in rules.links}
        listed = {*parts, *whole, *clipped, *rules.bound_forms}
        whole |= {word for word in map(spelt, derived_words(lang)) if _holds_any(word, listed)}
    own = steps.compounds(lang, Compounds(sorted(parts), sorted(whole)))
    return [own if step.name == own.name else step for step in language_steps(lang, Compounds((), ()))]


def _holds_any(word: str, parts: set[str]) -> bool:
    ends = range(_SHORTEST_PART, len(word) + 1)
    return any(word[start:end] in parts for end in ends for start in range(end - _SHORTEST_PART + 1))
