"""The names of tables that a program fills into its SQL from constants."""

import re

from conformance.engines.sqlite.quoting import UNKNOWN, SourceString

_FILLED_NAME = re.compile(
    rf"""(?:\bTABLE\s+(?:IF\s+(?:NOT\s+)?EXISTS\s+)?|\b(?:INTO|RENAME\s+TO)\s+|\bcontent(?:_rowid)?\s*=\s*)"""
    rf"""['"`\[]?\w*({UNKNOWN})(?!{UNKNOWN})""",
    re.IGNORECASE,
)
# Only a name in capitals is taken for a constant. Any other may be a parameter.
_CONSTANT = r"([A-Z][A-Z0-9_]*)\b"
_INSERTED = re.compile(rf"\${_CONSTANT}|[$#]?\{{{_CONSTANT}\}}|\\\({_CONSTANT}\)|\s*\+\s*{_CONSTANT}\s*\+\s*['\"`]")
_ONE_WORD = re.compile(r"""\s*(['"`])(\w*)\1[ \t]*(?:;|$|//|#|as const|\.freeze)""", re.MULTILINE)


def with_table_names(string: SourceString, source: str, code: str) -> SourceString:
    """Puts in each name that the file sets once, to one word. `code` is `source` without strings and comments."""
    value, offsets = string.value, list(string.offsets)
    for filled in reversed(list(_FILLED_NAME.finditer(value))):
        at = filled.start(1)
        if not (inserted := _INSERTED.match(source, offsets[at])):
            continue
        constant = inserted[inserted.lastindex or 0]
        settings = list(re.finditer(rf"\b{constant}[ \t]*(?::[ \t]*\w+[ \t]*)?\+?=(?!=)", code))
        if len(settings) == 1 and "+" not in settings[0][0] and (word := _ONE_WORD.match(source, settings[0].end())):
            value = value[:at] + word[2] + value[at + 1 :]
            offsets[at : at + 1] = [offsets[at]] * len(word[2])
    return SourceString(value, offsets, string.end)
