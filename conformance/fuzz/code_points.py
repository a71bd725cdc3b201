"""Unicode as unicodedata2 knows it, which may be newer than Python's own."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from sys import maxunicode

import regex
import unicodedata2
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


def scripts(characters: str) -> dict[str, str]:
    """Each character's script."""
    found = dict.fromkeys(characters, "Unknown")
    for script in _script_names():
        if members := regex.findall(rf"\p{{Script={script}}}", characters):
            found |= dict.fromkeys(members, _spaced(script))
    return found


def _script_names() -> Iterator[str]:
    """The regex module can match any script, but lists them only in its engine, each before its short aliases."""
    numbers: dict[str, int] = import_module("regex._regex").get_properties()["SCRIPT"][1]
    yield from {number: script for script, number in reversed(numbers.items())}.values()


@cache
def _spaced(script: str) -> str:
    """OLDITALIC as Old Italic: the names of a script's characters begin with its words."""
    words = unicodedata2.name(matching(rf"\p{{Script={script}}}")[0], "").replace("-", " ").split()
    starts = (" ".join(words[:count]) for count in range(1, len(words)))
    return next((start for start in starts if start.replace(" ", "") == script), script).title()
