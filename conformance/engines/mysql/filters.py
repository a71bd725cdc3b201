"""Other values for the columns that a condition filters by, which show what it lets in and keeps out."""

import re

from conformance import other_value, values_to_filter
from conformance.engines.mysql.sql_text import unquoted, words
from conformance.engines.mysql.tables import Column

_A_DAY = "2020-01-01"


def another_value(column: Column, fixed: str | None, lang: str) -> str | None:
    """It has to be one that the column can hold."""
    kind = column.type.lower()
    if members := _members(column):
        return next((member for member in members if member.lower() != (fixed or "").lower()), None)
    if column.is_number and (fixed is None or kind.startswith(("bit", "bool")) or fixed.lower() in {"true", "false"}):
        return "0" if (fixed or "").lower() in {"1", "true"} else "1"
    if column.is_number:
        return other_value(fixed, lang, "number")
    if kind.startswith(("date", "timestamp")):
        return other_value(fixed or "", lang, "date") or _A_DAY
    if column.is_text or "binary" in kind or "blob" in kind:
        length = re.search(r"\d+", kind)
        return (other_value(fixed or "", lang, "string") or "")[: int(length[0]) if length else None]
    return None


def further_values(column: Column, fixed: str | None, condition: str) -> list[str]:
    if members := _members(column):
        return [member for member in members if member.lower() != (fixed or "").lower()]
    return values_to_filter(column.name, fixed or "", condition) if fixed or column.is_text else []


def _members(column: Column) -> list[str]:
    kind, *rest = words(column.type)
    is_listed = kind.upper() in {"ENUM", "SET"} and rest
    return [unquoted(word) for word in words(rest[0][1:-1]) if word != ","] if is_listed else []
