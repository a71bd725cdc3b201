"""The parameters of edismax that add to a score or multiply it: `bq`, `bf` and `boost`."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from conformance.engines.solr.schema import Schema

BOOSTING = ("bq", "bf", "boost")
_QUOTED = r"""\\.|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
FIELD_IN_QUERY = re.compile(r'\\.|"(?:\\.|[^"\\])*"|(?<![\w.:])([^\W\d][\w.]*)(?=:)')
_FIELD_IN_FUNCTION = re.compile(rf"{_QUOTED}|\b(?:NOW[\w/+-]*|true|false)\b|(?<![\w.:])([^\W\d][\w.]*)(?![\w.]*\s*\()")
# Other parameters, other parsers and the searcher's words cannot be moved to the scratch fields.
REFERS_ELSEWHERE = re.compile(r"[${]|_query_|_val_")
_PLAIN_TYPES = re.compile(r"(Str|Text|Bool|(Int|Long|Float|Double|Date)Point|Trie\w+)Field$")


class Boost(NamedTuple):
    """One value of one of the parameters."""

    key: str
    text: str

    @property
    def fields(self) -> list[str]:
        return [found[1] for found in self._field_pattern.finditer(self.text) if found[1]]

    def on(self, renamed: Callable[[str], str]) -> str:
        """Returns the value with each field under its new name."""
        return self._field_pattern.sub(lambda found: renamed(found[1]) if found[1] else found[0], self.text)

    def can_be_sent(self, schema: Schema, written: Collection[str]) -> bool:
        """A function needs values: of a document without them it could make any score 0. An unknown field raises."""
        if REFERS_ELSEWHERE.search(self.text) or not self.fields:
            return False
        if self.key != "bq" and not set(self.fields) <= set(written):
            return False
        return all(_PLAIN_TYPES.search(schema.field(name).type.get("class", "")) for name in self.fields)

    @property
    def _field_pattern(self) -> re.Pattern[str]:
        return FIELD_IN_QUERY if self.key == "bq" else _FIELD_IN_FUNCTION
