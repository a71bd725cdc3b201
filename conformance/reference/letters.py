"""Case and letter folding for the alphabets: Latin, Greek, Cyrillic and the Indic scripts."""

from functools import cache, lru_cache
from typing import Any

import icu
import regex

from conformance.reference.text import SOFT_BREAK, nfc, nfd

TURKIC = frozenset({"tr", "az", "crh", "gag"})

_CASEFOLD = icu.Normalizer2.getNFKCCasefoldInstance()
_TURKISH = icu.Locale("tr")
# Left by lower-casing İ without a locale, and by Lithuanian, which keeps the dot under an accent.
_DOT_ON_I = regex.compile(r"(?<=[ij]\u0328?)\u0307")

_ACCENTS = regex.compile(r"[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]")
_LATIN_OR_GREEK = regex.compile(r"[\p{Latin}\p{Greek}]")
_NUKTA = regex.compile(r"\p{Canonical_Combining_Class=Nukta}")
_PLAIN_LETTERS = {
    # Latin letters that ICU's Latin-ASCII leaves alone.
    "ə": "e", "ǝ": "e", "ɔ": "o", "ɣ": "g", "ʒ": "z",
    # Cyrillic marks that writers leave out. Those of й, ї and ў make other letters.
    "ё": "е", "ѐ": "е", "ѝ": "и", "ґ": "г",
    # Chandrabindu is commonly written as anusvara.
    "\u0901": "\u0902",
    # Bengali khanda ta and the Malayalam chillus were once encoded as consonant, virama and joiner.
    "ৎ": "ত্", "ൺ": "ണ്", "ൻ": "ന്", "ർ": "ര്", "ൽ": "ല്", "ൾ": "ള്", "ൿ": "ക്",
}  # fmt: skip
# In Devanagari, a nasal before a consonant of its own class may be written as anusvara: हिन्दी, हिंदी.
_CLASS_NASAL = regex.compile("ङ्(?=[कखगघ])|ञ्(?=[चछजझ])|ण्(?=[टठडढ])|न्(?=[तथदधटडचजस])|म्(?=[पफबभ])")

# How letters are spelt on a keyboard that lacks them, where that is not just the bare letter.
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe", "đ": "dj"})
_SPELT_OUT_IN = {"tr": {}, "vi": {}, "az": str.maketrans({"ə": "a"})}
_DIGRAPHS = {
    "de": regex.compile("(?<=[ao])e|(?<=(?<![aeq])u)e"),
    "sv": regex.compile("(?<=[ao])e|(?<=a)a"),
    **dict.fromkeys(("da", "nb"), regex.compile("(?<=o)e|(?<=a)a")),
}


@cache
def transliterator(name: str) -> Any:
    return icu.Transliterator.createInstance(name)


def lower(word: str, lang: str) -> str:
    """The word without case, by the rules of its language. ß stays, because Maße is not Masse."""
    word = word.replace(SOFT_BREAK, "")
    if lang in TURKIC:
        word = str(icu.UnicodeString(word).toLower(_TURKISH))
    return word.lower() if word.isascii() else _without_case(word)


# Small caches, for a query's words as they go through every language's analyzer in turn.
@lru_cache(maxsize=256)
def _without_case(word: str) -> str:
    word = "ß".join(_CASEFOLD.normalize(piece) for piece in word.replace("ẞ", "ß").split("ß"))
    return nfc(_DOT_ON_I.sub("", nfd(word)))


def fold(word: str, lang: str) -> str:
    """A lower-case word without its accents. Indic vowel signs are letters, so they stay."""
    if word.isascii():
        return word
    if lang == "sr":
        word = transliterator("Serbian-Latin/BGN").transliterate(word)
    return _fold_letters(word)


@lru_cache(maxsize=256)
def _fold_letters(word: str) -> str:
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
    others = [word.translate(_SPELT_OUT_IN.get(lang, _SPELT_OUT))]
    if lang in _DIGRAPHS:
        others.append(_DIGRAPHS[lang].sub("", word.replace("æ", "a")))
    return [other for other in others if other != word]
