"""Korean particles, which are written onto the noun. Pairs find a noun under them; a query has to shed its own."""

import regex

from conformance.reference.text import nfd

_SYLLABLES = range(ord("가"), ord("힣") + 1)
_FINALS = 28
_NO_FINAL, _FINAL_RIEUL = 0, 8

_AFTER_CONSONANT = ("이", "은", "을", "과", "으로", "이나", "이랑", "이란", "이다", "이며", "이라는")
_AFTER_VOWEL = ("가", "는", "를", "와", "로", "랑", "라는")
_AFTER_EITHER = (
    *("의", "에", "도", "만", "에서", "에게", "에게서", "한테", "한테서", "께서"),
    *("부터", "까지", "보다", "처럼", "마다", "조차", "입니다"),
)
# These also end many nouns of two syllables (종이, 국가, 지도, 회의), so they come off longer words only.
_ALSO_NOUN_ENDINGS = frozenset({"이", "가", "과", "와", "로", "랑", "의", "도", "만"})
_LONGEST_FIRST = sorted((*_AFTER_CONSONANT, *_AFTER_VOWEL, *_AFTER_EITHER), key=len, reverse=True)
# A second particle may follow a case particle: 에서는, 으로도, 와의.
_SECOND_PARTICLE = regex.compile(
    "(?<=..(?:에|로|와|과)|.(?:에서|에게|한테|으로|부터|까지|보다))(?:는|은|도|만|의|서|써|부터)$"
)


def exact(word: str) -> str:
    """A Korean noun in letters, so that a half-typed syllable is a prefix of it. Other words stay as they are."""
    return nfd(without_particles(word)) if ord(word[0]) in _SYLLABLES else word


def without_particles(word: str) -> str:
    word = _SECOND_PARTICLE.sub("", word)
    for particle in _LONGEST_FIRST:
        noun = word.removesuffix(particle)
        shortest = 2 if particle in _ALSO_NOUN_ENDINGS else 1
        if shortest <= len(noun) < len(word) and _may_follow(particle, noun[-1]):
            return noun
    return word


def is_particle(text: str) -> bool:
    return text in _LONGEST_FIRST


def _may_follow(particle: str, syllable: str) -> bool:
    if particle in _AFTER_EITHER or ord(syllable) not in _SYLLABLES:
        return True
    final = (ord(syllable) - _SYLLABLES.start) % _FINALS
    if particle == "로" and final == _FINAL_RIEUL:
        return True
    return (final == _NO_FINAL) == (particle in _AFTER_VOWEL)
