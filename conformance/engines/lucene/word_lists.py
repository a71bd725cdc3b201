"""The formats of word lists that both engines share."""

import re
from collections.abc import Iterable

from conformance.model.definition_rules import Synonyms, parse_synonyms, parse_wordnet

# What an elision filter without a list removes, on both engines and in either letter case.
FRENCH_ARTICLES = ("l", "m", "t", "qu", "n", "s", "j", "d", "c", "jusqu", "quoiqu", "lorsqu", "puisqu")
# How the model names a stop list that comes with the engine, as in `_german_`.
STOCK_LIST = re.compile(r"_(\w+)_")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f"}


def synonym_entries(lines: Iterable[str], *, is_wordnet: bool, expand: bool) -> tuple[Synonyms, ...]:
    parse = parse_wordnet if is_wordnet else parse_synonyms
    return tuple(parse(lines, expand=expand))


def unescaped(text: str) -> str:
    """Returns the text that one half of a mapping rule stands for."""

    def character(found: re.Match[str]) -> str:
        return chr(int(found[1][1:], 16)) if len(found[1]) == 5 else _ESCAPED.get(found[1], found[1])

    # A character past U+FFFF is written as two escapes.
    return _ESCAPE.sub(character, text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def escaped(text: str) -> str:
    """Returns one half of a mapping rule. A rule is trimmed and cut at `=>`, and # starts a comment."""
    return "".join(f"\\u{ord(c):04X}" if c.isspace() or c in "\\=>#" else c for c in text)
