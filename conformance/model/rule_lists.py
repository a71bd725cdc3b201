"""A definition's word lists as lines of text, and what a baseline records of each."""

import re
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Literal, NamedTuple, Self

from conformance.model.definition_rules import ListedKind, Side
from conformance.model.errors import ConformanceError, Location

ListKind = Literal[ListedKind, "synonym", "elision", "stock-stop-list", "unread-list"]
# Each stands for a whole list that only the engine has, and its one rule is that list's name.
WHOLE_LISTS: set[ListKind] = {"stock-stop-list", "unread-list"}
MOST_RULES = 200_000
# For each claim of a rule that does not hold throughout, on how many sides of fields it does. 0 for a search.
Shortfall = dict[str, int]
_SPECIAL = re.compile(r"[\\,]|(?<==)>|^[\s<|=>\[#]|\s$")
_ESCAPE = re.compile(r"\\u([0-9A-F]{4})|\\U(00(?:0[0-9A-F]|10)[0-9A-F]{4})")


class RuleList(NamedTuple):
    """`rules` are sorted, so the order and layout of the user's list make no difference. None if they were lost."""

    kind: ListKind
    side: Side
    digest: str
    size: int
    rules: Sequence[str] | None

    @classmethod
    def of(cls, kind: ListKind, side: Side, rules: Iterable[str]) -> Self:
        listed = tuple(sorted(set(rules)))
        return cls(kind, side, digest_of(listed), len(listed), listed)

    @property
    def key(self) -> tuple[ListKind, Side, str]:
        return self.kind, self.side, self.digest


class Effects(NamedTuple):
    """What a list's rules did when they were tried. `sides` counts the index and query sides that showed terms."""

    sides: int
    usual: Shortfall
    exceptions: dict[str, Shortfall]

    def of(self, rule: str) -> Shortfall:
        return self.exceptions.get(rule, self.usual)


class ProtectedList(NamedTuple):
    """A list in one language and input. `input` is empty where the target names none."""

    lang: str
    input: str
    content: RuleList
    effects: Effects


def require_within_limit(count: int, what: str, location: Location | None = None) -> None:
    if count > MOST_RULES:
        raise ConformanceError(
            f"a searched field has {count:,} {what}, and a list may have {MOST_RULES:,}; shorten it, or pin builtin@2",
            location,
        )


def digest_of(rules: Iterable[str]) -> str:
    return sha256("\n".join(rules).encode(errors="backslashreplace")).hexdigest()[:16]


def rule_text(words: Iterable[str], replacements: Sequence[str] = ()) -> str:
    """Writes a rule as `a, b` or `a, b => c`, on one line that is no comment, heading or conflict marker."""
    text = ", ".join(map(_escaped, sorted(words)))
    return f"{text} => {', '.join(map(_escaped, sorted(replacements)))}".rstrip(" ") if replacements else text


def rule_parts(text: str) -> tuple[list[str], list[str]]:
    """Gives the words and the replacements that `rule_text` wrote."""
    words, arrow, replacements = text.partition(" =>")
    return _unescaped(words), _unescaped(replacements.removeprefix(" ")) if arrow else []


def _escaped(word: str) -> str:
    if word.isalnum():
        return word
    word = _SPECIAL.sub(lambda found: _escape(found[0]), word)
    return word if word.isprintable() else "".join(c if c.isprintable() else _escape(c) for c in word)


def _escape(character: str) -> str:
    return f"\\u{ord(character):04X}" if ord(character) <= 0xFFFF else f"\\U{ord(character):08X}"


def _unescaped(words: str) -> list[str]:
    return [_ESCAPE.sub(lambda found: chr(int(found[1] or found[2], 16)), word) for word in words.split(", ")]
