"""The text in a MATCH expression that the application wrote."""

import re

from conformance.engines.sqlite.schema import unquoted

_STRING = r'"(?:[^"]|"")*"|[\w\x1a\x80-\U0010ffff]+'
# A column filter and the distance of NEAR hold strings that are not looked for.
_PART = re.compile(rf"\{{[^{{}}]*\}}|(?:{_STRING})\s*:|,\s*\d+|NEAR\s*\(|({_STRING})", re.ASCII)
_OPERATORS = {"AND", "OR", "NOT"}


def strings_in(expression: str) -> list[str]:
    """Gives the strings that FTS5 passes to its tokenizer."""
    return [unquoted(string) for string in _PART.findall(expression) if string and string not in _OPERATORS]
