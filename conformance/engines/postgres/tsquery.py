"""The text form of a tsquery, as the server prints it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_PART = re.compile(r"(?P<operand>'(?P<lexeme>(?:[^']++|'')*+)'(?::[*A-D]+)?)|[!()]")


class Operand(NamedTuple):
    """`printed` has the quotes, and any weights or prefix mark."""

    lexeme: str
    printed: str


def wanted_operands(query: str) -> Iterator[Operand]:
    """The operands that a document is found by: those in any branch of an OR, and none that is negated."""
    groups, negated = [False], False
    for part in _PART.finditer(query):
        if part[0] == "!":
            negated = not negated
            continue
        if part[0] == "(":
            groups.append(groups[-1] != negated)
        elif part[0] == ")":
            groups.pop()
        elif groups[-1] == negated:
            yield Operand(part["lexeme"].replace("''", "'").replace("\\\\", "\\"), part["operand"])
        negated = False
