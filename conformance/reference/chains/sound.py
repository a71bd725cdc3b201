"""The unbroken chain: one field for every script, with German as the language of Latin words.

No step repeats another's work, so taking one away plants exactly one fault.
"""

from collections.abc import Iterator
from itertools import pairwise

import regex
import Stemmer
import unicodedata2

from conformance.reference import compounds
from conformance.reference.chains.chain import Chain, Sides, Step, finding, replacing, unchanged
from conformance.reference.text import nfc, nfd

UNSPACED = r"[\p{L}&&[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Hangul}\p{Bopomofo}\p{Thai}]]"
_RUN = rf"(?:{UNSPACED}\p{{M}}*)+"
_CHARACTERS = finding(rf"{UNSPACED}\p{{M}}*")
_WIDE_OR_NARROW = r"[\p{Decomposition_Type=Wide}\p{Decomposition_Type=Narrow}]"
_LATIN_WORD = regex.compile(r"\p{Latin}+")
_ARABIC_CLITICS = regex.compile(r"[وف]?(?:[بك]?ال|لل|[بكل])?")
_HEBREW_CLITICS = regex.compile(r"ו?(?:כ?ש)?(?:[בכל]|מ?ה?)")
_LONGEST_CLITICS = 4
_GERMAN = Stemmer.Stemmer("german", 0)


def words_of(letters: str) -> Step:
    """A tokenizer whose words are made of these characters. Each run of an unspaced script is one piece."""
    return finding(rf"{_RUN}|[[{letters}]--{UNSPACED}]+")


def translating(table: dict[str, str]) -> Step:
    return replacing(f"[{''.join(table)}]", table.__getitem__)


def without_marks(letter: str) -> str:
    return nfc(regex.sub(r"\p{M}", "", nfd(letter)))


def singles(word: str) -> list[str]:
    return list(_CHARACTERS(word)) or [word]


def pairs(word: str) -> list[str]:
    return [first + second for first, second in pairwise(_CHARACTERS(word))] or [word]


def stem(word: str) -> list[str]:
    return [_GERMAN.stemWord(word) if _LATIN_WORD.fullmatch(word) else word]


def _plain_form(character: str) -> str:
    return str(unicodedata2.normalize("NFKC", character))


def _with_hosts(clitics: "regex.Pattern[str]") -> Step:
    def step(word: str) -> Iterator[str]:
        yield word
        for cut in range(1, min(_LONGEST_CLITICS + 1, len(word) - 1)):
            if clitics.fullmatch(word[:cut]):
                yield word[cut:]

    return step


def with_parts(word: str) -> list[str]:
    return [word, *(compounds.parts(word, "de") if _LATIN_WORD.fullmatch(word) else ())]


unbroken = Chain(
    {
        "invisible": replacing(r"\p{Default_Ignorable_Code_Point}", ""),
        "width": replacing(_WIDE_OR_NARROW, _plain_form),
        "ligatures": replacing(rf"[\P{{dt=None}}--\p{{dt=Canonical}}--{_WIDE_OR_NARROW}]", _plain_form),
        "compose": lambda text: [nfc(text)],
        "words": words_of(r"\p{L}\p{N}\p{M}"),
        # Without a language, the four Turkish letters can only be made one.
        "turkish-i": replacing("[Iİı]|i\u0307", "i"),
        "lowercase": lambda word: [word.lower()],
        "digits": replacing(r"\p{Nd}", lambda digit: str(unicodedata2.decimal(digit, digit))),
        "compounds": Sides(with_parts, unchanged),
        "accents": replacing(r"[\p{Latin}\p{Greek}]\p{M}*", without_marks),
        "letters": translating({"ł": "l", "đ": "d", "ø": "o", "œ": "oe", "æ": "ae", "ß": "ss", "ς": "σ", "ё": "е"}),
        "arabic-marks": replacing(r"[\p{M}&&\p{scx=Arabic}]", ""),
        "tatweel": replacing("\u0640", ""),
        "arabic-letters": translating({"أ": "ا", "إ": "ا", "آ": "ا", "ى": "ي", "ی": "ي", "ة": "ه", "ک": "ك"}),
        "arabic-clitics": Sides(_with_hosts(_ARABIC_CLITICS), unchanged),
        "hebrew-points": replacing(r"[\p{M}&&\p{Hebrew}]", ""),
        "hebrew-clitics": Sides(_with_hosts(_HEBREW_CLITICS), unchanged),
        "runs": Sides(lambda word: dict.fromkeys([*pairs(word), *singles(word)]), pairs),
        "stem": stem,
        # Terms of every length are kept.
        "length": unchanged,
    }
)
