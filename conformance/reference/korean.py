"""Korean particles, which are written onto the noun. Bigrams find a noun under them; a query sheds its own."""

import regex

from conformance.languages import affixes
from conformance.reference.text import nfd

_SYLLABLES = range(ord("가"), ord("힣") + 1)
_FINALS = 28
_NO_FINAL, _FINAL_RIEUL = 0, 8
_LONGEST_FIRST = sorted(affixes.KOREAN_PARTICLES, key=len, reverse=True)
_SECOND_PARTICLE = regex.compile(affixes.KOREAN_SECOND_PARTICLE)


def exact(word: str) -> str:
    """A Korean noun in letters, so that a half-typed syllable is a prefix of it. Other words stay as they are."""
    return nfd(without_particles(word)) if ord(word[0]) in _SYLLABLES else word


def without_particles(word: str) -> str:
    word = _SECOND_PARTICLE.sub("", word)
    for particle in _LONGEST_FIRST:
        noun = word.removesuffix(particle)
        shortest = 2 if particle in affixes.KOREAN_NOUN_ENDINGS else 1
        if shortest <= len(noun) < len(word) and _may_follow(particle, noun[-1]):
            return noun
    return word


def _may_follow(particle: str, syllable: str) -> bool:
    if particle in affixes.KOREAN_AFTER_EITHER or ord(syllable) not in _SYLLABLES:
        return True
    final = (ord(syllable) - _SYLLABLES.start) % _FINALS
    if particle == "로" and final == _FINAL_RIEUL:
        return True
    return (final == _NO_FINAL) == (particle in affixes.KOREAN_AFTER_VOWEL)
