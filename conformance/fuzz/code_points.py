"""Unicode as unicodedata2 knows it, which may be newer than Python's own."""

from bisect import bisect_right
from functools import cache
from sys import maxunicode

import regex
import unicodedata2
from fontTools.unicodedata import script as script_code
from fontTools.unicodedata import script_name
from unicode_age.unicode_age_db import iter_spans

UNICODE_VERSION: str = unicodedata2.unidata_version.removesuffix(".0")


@cache
def assigned() -> str:
    """Every assigned character but those for private use, in order."""
    return "".join(c for c in map(chr, range(maxunicode + 1)) if unicodedata2.category(c) not in {"Cn", "Co", "Cs"})


def matching(character_class: str) -> str:
    """The assigned characters of a class, written as between the brackets of the regex module's sets."""
    return "".join(regex.findall(f"[{character_class}]+", assigned(), flags=regex.V1))


def spellings(text: str) -> list[str]:
    """The text itself, and then its other canonically equivalent spellings."""
    return list(dict.fromkeys([text, unicodedata2.normalize("NFC", text), unicodedata2.normalize("NFD", text)]))


def age(character: str) -> str:
    """The version of Unicode that added a character."""
    _, last, major, minor = _ages()[bisect_right(_ages(), (ord(character) + 1,)) - 1]
    return f"{major}.{minor}" if ord(character) <= last else "unknown"


@cache
def _ages() -> list[tuple[int, int, int, int]]:
    return sorted(iter_spans())


def script(character: str) -> str:
    return str(script_name(script_code(character)))
