"""Splitting text into words."""

import unicodedata
from collections.abc import Iterable
from functools import cache

import regex

from conformance.languages.scripts import UNSPACED

_WORD = regex.compile(rf"[{UNSPACED}]|[[\p{{L}}\p{{M}}\p{{N}}]--[{UNSPACED}]]+", regex.V1)


def folded_words(text: str) -> Iterable[str]:
    words: list[str] = _WORD.findall(folded(unicodedata.normalize("NFC", text)).replace("ß", "ss"))
    return words


def folded(text: str) -> str:
    """In lower case without accents, a character for each character."""
    return "".join(map(_folded, text))


@cache
def _folded(character: str) -> str:
    base, *rest = list(unicodedata.normalize("NFD", character.upper()[0] if character != "ß" else character))
    return (base if all(map(unicodedata.combining, rest)) else character).lower()[0]
