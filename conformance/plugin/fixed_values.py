"""The fixed values of a target's `document`, and the others that take their place to show what the query reads."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal

from conformance.languages.lookup import language_for
from conformance.model.plain_words import PLAIN_WORD, SECOND_WORD

ValueKind = Literal["boolean", "number", "date", "string"]
_YEAR = re.compile(r"(?<!\d)(19|20)\d\d")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d([T ].*)?")
_JSON_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,18})(\.[0-9]+)?")
_LITERAL = re.compile(r"""'([^']*)'|"([^"]*)"|([\w-]+(?:\.[\w-]+)*)""")
_NEIGHBOURS = 30


def typed_like(fixed: Any, text: str) -> Any:
    """Returns the text as the list, boolean or number that it replaces, since a filter or a script tells them apart."""
    if isinstance(fixed, list) and fixed:
        return [typed_like(fixed[0], text)]
    if isinstance(fixed, bool):
        return {"true": True, "false": False}.get(text, text)
    if isinstance(fixed, int | float) and _JSON_NUMBER.fullmatch(text):
        return json.loads(text)
    return text


def other_value(fixed: Any, tag: str, kind: ValueKind | None = None) -> str | None:
    """Returns the other boolean, a larger number, an earlier date or another word. `tag` gives another language.

    `kind` is the field's type, where the definition gives it one.
    """
    if isinstance(fixed, list):
        return other_value(fixed[0], tag, kind) if fixed else None
    if fixed is None or isinstance(fixed, dict):
        return None
    written, kind = str(fixed), kind or _kind_of(fixed)
    if kind == "boolean":
        return "false" if written.lower() == "true" else "true"
    if kind == "string" and written == tag:
        return "de" if language_for(tag).code == "en" else "en"
    if kind == "string":
        return PLAIN_WORD if written == SECOND_WORD else SECOND_WORD
    if kind == "date" and not (written.isdecimal() and len(written) > len("yyyymmdd")):
        year = _YEAR.search(written)  # Four years back, a leap day is still one.
        return written.replace(year[0], str(int(year[0]) - 4), 1) if year else None
    with suppress(ValueError):
        number = int(written) if written.lstrip("-").isdecimal() else float(written)
        return str(int(number) * 9 // 10 if kind == "date" else number + 10)
    return None


def values_to_filter(name: str, fixed: Any, request: Any) -> list[str]:
    """Returns the words that a request may compare a field with, or the neighbours of a whole number.

    Some of the words are none of its values. That is harmless, since a filter treats them like a made-up one.
    """
    own = fixed if isinstance(fixed, list) else [fixed]
    literals = list(_literals(re.compile(rf"(?<!\w){re.escape(name)}(?!\w)"), request))
    if not (own and literals):
        return []
    if re.fullmatch("[0-9]{1,9}", str(own[0])):  # Whether a range or a list names them must make no difference.
        first = 0 if int(own[0]) < _NEIGHBOURS else int(own[0]) - _NEIGHBOURS // 2
        literals = list(map(str, range(first, first + _NEIGHBOURS)))
    elif _kind_of(own[0]) != "string":
        return []
    taken = {"", *(str(value).lower() for value in own)}
    return sorted({text.lower(): text for text in sorted(literals) if text.lower() not in taken}.values())


def _literals(field: re.Pattern[str], node: Any, *, is_its_value: bool = False) -> Iterator[str]:
    """Yields what stands under the field's name as a key, and the parts of each expression that names it."""
    if isinstance(node, dict):
        for key, child in node.items():
            yield from _literals(field, child, is_its_value=is_its_value or bool(field.match(str(key))))
    elif isinstance(node, list):
        for item in node:
            yield from _literals(field, item, is_its_value=is_its_value)
    elif is_its_value:
        yield str(node)
    elif isinstance(node, str) and field.search(node) and not field.fullmatch(node):
        yield from map("".join, _LITERAL.findall(node))


def _kind_of(value: Any) -> ValueKind:
    if isinstance(value, bool):
        return "boolean"
    if isinstance(value, int | float):
        return "number"
    return "date" if _ISO_DATE.fullmatch(str(value)) else "string"
