"""Case and letter folding for the alphabets: Latin, Greek, Cyrillic and the Indic scripts."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

import icu
import regex

from conformance.languages import language_for, spelling
from conformance.reference.text import SOFT_BREAK, nfc, nfd

_CASEFOLD = icu.Normalizer2.getNFKCCasefoldInstance()
_TURKISH = icu.Locale("tr")
# Left by lower-casing İ without a locale, and by Lithuanian, which keeps the dot under an accent.
_DOT_ON_I = regex.compile(r"(?<=[ij]\u0328?)\u0307")

_ACCENTS = regex.compile(r"[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]")
_LATIN_OR_GREEK = regex.compile(r"[\p{Latin}\p{Greek}]")
_NUKTA = regex.compile(r"\p{Canonical_Combining_Class=Nukta}")
# ICU's Latin-ASCII has the other Latin letters.
_PLAIN_LETTERS = spelling.PHONETIC_LETTERS | spelling.CYRILLIC_LETTERS | spelling.INDIC_LETTERS
_PLAIN_LETTERS |= spelling.AMHARIC_LETTERS
_SEQUENCES = spelling.VOWELS_IN_TWO_PARTS | spelling.SAME_SOUND
_SEQUENCE = regex.compile("|".join(_SEQUENCES))
_CYRILLIC = regex.compile(r"\p{Cyrillic}")
_CLASS_NASAL = regex.compile(spelling.CLASS_NASAL)


@cache
def transliterator(name: str) -> Any:
    return icu.Transliterator.createInstance(name)


def lower(word: str, lang: str) -> str:
    """The word without case, by the rules of its language. ß stays, because Maße is not Masse."""
    word = word.replace(SOFT_BREAK, "")
    if language_for(lang).has_dotless_i:
        word = str(icu.UnicodeString(word).toLower(_TURKISH))
    return word.lower() if word.isascii() else _without_case(word)


# Small caches, for a query's words as they go through every language's analyzer in turn.
@lru_cache(maxsize=256)
def _without_case(word: str) -> str:
    word = "ß".join(_CASEFOLD.normalize(part) for part in word.replace("ẞ", "ß").split("ß"))
    return nfc(_DOT_ON_I.sub("", nfd(word)))


def fold(word: str, lang: str) -> str:
    """A lower-case word without its accents. Indic vowel signs are letters, so they stay."""
    if word.isascii():
        return word
    if lang == "sr":
        word = transliterator("Serbian-Latin/BGN").transliterate(word)
    elif lang == "uz":
        word = transliterator("uz_Cyrl-uz_Latn").transliterate(word).replace("ʻ", "").replace("ʼ", "") or word
    elif (letters := language_for(lang).keyboard_letters) and _CYRILLIC.search(word):
        word = _respelt(word, letters)
    return _fold_letters(word)


@lru_cache(maxsize=256)
def _fold_letters(word: str) -> str:
    word = _SEQUENCE.sub(lambda found: _SEQUENCES[found[0]], word)
    return _CLASS_NASAL.sub("\u0902", "".join(map(_fold_letter, word)))


@lru_cache(maxsize=4096)
def _fold_letter(letter: str) -> str:
    if _LATIN_OR_GREEK.match(letter):
        bare = _ACCENTS.sub("", nfd(letter))
        plain = _PLAIN_LETTERS.get(bare) or str(transliterator("Latin-ASCII").transliterate(bare)).lower()
        return plain if plain.isascii() and plain.isalpha() else bare
    return _PLAIN_LETTERS.get(letter) or nfc(_NUKTA.sub("", nfd(_ACCENTS.sub("", letter))))


def respellings(word: str, lang: str) -> list[str]:
    """Other ways to type a lower-case word: müller as mueller, and in German mueller as muller."""
    language = language_for(lang)
    others = [_respelt(word, spelling.SPELT_OUT if language.spelt_out is None else language.spelt_out)]
    if language.digraphs:
        others.append(re.sub(language.digraphs, "", word.replace("æ", "a")))
    return [other for other in others if other != word]


def _respelt(word: str, letters: Mapping[str, str]) -> str:
    return "".join([letters.get(letter, letter) for letter in word])
