"""Splits text into words. Each function is one meaning of "word", and no command has a splitter of its own.

The reference analyzers' tokenizer and the diagnosis of a miss are apart: they model how an engine cuts text.
"""

import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

from conformance.languages.record import Language
from conformance.languages.scripts import CJK, SOUTHEAST_ASIAN, UNSPACED

if TYPE_CHECKING:
    import regex

_LETTER_OR_DIGIT = r"[\p{L}\p{M}\p{N}]"
_WORD_OR_UNSPACED_LETTER = f"[{UNSPACED}]|[{_LETTER_OR_DIGIT}--[{UNSPACED}]]+"
_BETWEEN_SPACES = f"[{_LETTER_OR_DIGIT}--[{UNSPACED}]]+"
# No segmenter is assumed: a script without spaces gives pieces about as long as its words.
_SEARCH_WORD = (
    rf"{_BETWEEN_SPACES}(?:['’-]{_BETWEEN_SPACES})*"
    rf"|[{CJK['Hangul']}]+|[{CJK['Katakana']}]+|[{''.join(CJK.values())}]{{1,2}}"
    rf"|(?:(?=[{''.join(SOUTHEAST_ASIAN.values())}])\X){{1,4}}"
)

# The scripts that may share a run, each group with the signs that only continue one. Korean has spaces, so it is none.
_RUNS = {
    r"\p{Han}\p{Hiragana}": "ー〇",
    r"\p{Katakana}": "ーｰﾞﾟ",
    "".join(rf"\p{{{script}}}" for script in SOUTHEAST_ASIAN): "",
}
_IN_A_RUN = f"[{''.join(_RUNS)}ーｰﾞﾟ]"
_SPACED = f"[{_LETTER_OR_DIGIT}--{_IN_A_RUN}]"
# As in Unicode's word boundaries, an apostrophe, a full stop or a format character inside a word does not end it.
_INSIDE = r"""(?:[['’._·׳״\p{Cf}]--\u200b]|(?<=\p{Hebrew})"(?=\p{Hebrew})|(?<=\d),(?=\d))"""
_WRITTEN_WORD = rf"[{_SPACED}--\p{{M}}]{_SPACED}*+(?:{_INSIDE}{_SPACED}++)*+" + "".join(
    rf"|[[{scripts}]&&\p{{L}}][[[{scripts}]&&\p{{L}}]\p{{M}}{signs}]*+" for scripts, signs in _RUNS.items()
)


def written_words(text: str) -> list[str]:
    """Returns the words as a reader would copy them. A run without spaces counts as one word, and a number as none."""
    has_letter = _compiled(r"\p{L}").search
    return [word for word in _compiled(_WRITTEN_WORD).findall(text) if word.isalpha() or has_letter(word)]


def place_of(word: str, text: str) -> int:
    """Returns where one of the text's `written_words` first stands."""
    return next(found.start() for found in _compiled(_WRITTEN_WORD).finditer(text) if found[0] == word)


def is_unspaced_run(word: str) -> bool:
    """Says whether one of the `written_words` is a run, which may hold several words."""
    return bool(_compiled(_IN_A_RUN).match(word))


def plain_words(text: str) -> list[str]:
    """Returns the stretches of letters and digits, cut at any punctuation."""
    return _compiled(f"{_LETTER_OR_DIGIT}+").findall(text)


def folded_words(text: str) -> list[str]:
    """Returns the `plain_words` folded, to compare texts by. In a script without spaces, each letter is a word."""
    return _compiled(_WORD_OR_UNSPACED_LETTER).findall(folded(unicodedata.normalize("NFC", text)).replace("ß", "ss"))


def search_words(text: str) -> list[str]:
    """Returns the words that make a search alone: numbers too, and short pieces where a script has no spaces."""
    return _compiled(_SEARCH_WORD).findall(text)


def folded(text: str) -> str:
    """Returns the text in lower case without accents, a character for each character."""
    return "".join(map(_folded, text))


@cache
def _folded(character: str) -> str:
    base, *rest = list(unicodedata.normalize("NFD", character.upper()[0] if character != "ß" else character))
    return (base if all(map(unicodedata.combining, rest)) else character).lower()[0]


@cache
def _compiled(pattern: str) -> "regex.Pattern[str]":
    import regex  # It is slow to load, and most runs of `check` never need it.

    return regex.compile(pattern, regex.V1)


def split_at_function_words(words: list[str], language: Language) -> list[str]:
    """Returns the words or, in a language without spaces, the function words and the runs between them."""
    if not language.is_unspaced or not language.words_without_topic:
        return words
    return [piece for word in words for piece in _any_function_word(language).split(word) if piece]


@cache
def _any_function_word(language: Language) -> re.Pattern[str]:
    longest_first = sorted(language.words_without_topic, key=lambda word: (-len(word), word))
    return re.compile(f"({'|'.join(map(re.escape, longest_first))})")
