"""JSON as people keep it: with comments, or as a request that was pasted from a console such as Dev Tools."""

import json
import math
import re
from typing import Any, NamedTuple

from conformance.config.yaml_file import MAX_DIGITS
from conformance.model.errors import ConformanceError, Location

MAX_NESTING = 100
METHODS = "GET|PUT|POST|PATCH|DELETE|HEAD"
_NOT_PLAIN_JSON = re.compile(
    r'"""(?P<literal>.*?)"""'
    r'|(?P<string>"(?:[^"\\\n]|\\.)*+"?)'
    r"|(?://|#)[^\n]*|/\*.*?(?:\*/|\Z)"
    rf"|^[ \t]*(?i:{METHODS})[ \t]+(?P<path>(?:{{\w+}}|[^\s{{])++)",
    re.DOTALL | re.MULTILINE,
)


class JsonRequest(NamedTuple):
    """`address` is that of the request line above the body, such as `/shop?pretty` in `PUT /shop?pretty`, or empty."""

    body: Any
    address: str

    @property
    def path(self) -> str:
        return self.address.partition("?")[0]


def parse_request(written: str, location: Location, subject: str = "the file") -> JsonRequest:
    """Reads one body. A `location` with a line is that of a key whose value is the text."""

    def at(line: int) -> Location:
        return location if location.line else Location(location.path, line)

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for key, value in pairs:
            if key in entries:
                raise ConformanceError(f"the key `{key}` is repeated, which the engine refuses too", location)
            entries[key] = value
        return entries

    def number(digits: str) -> float:
        is_whole = digits.lstrip("-").isdecimal()
        if (is_whole and len(digits) > MAX_DIGITS) or not math.isfinite(float(digits)):
            outside_strings = _NOT_PLAIN_JSON.sub("", text)
            line = outside_strings.count("\n", 0, outside_strings.find(digits)) + 1
            shown = digits if len(digits) < 20 else f"{digits[:12]}…"
            raise ConformanceError(f"the number {shown} is out of range", at(line))
        return int(digits) if is_whole else float(digits)

    text, address = _as_plain_json(written)
    too_deep = ConformanceError(f"the JSON is nested over the limit of {MAX_NESTING} levels", location)
    try:
        body = json.loads(
            text, object_pairs_hook=without_repeats, parse_int=number, parse_float=number, parse_constant=number
        )
    except json.JSONDecodeError as error:
        raise ConformanceError(f"{subject} is not JSON: {_fault(error)}", at(error.lineno)) from None
    except RecursionError:
        raise too_deep from None
    level = [body]
    for _ in range(MAX_NESTING):
        containers = (node.values() if isinstance(node, dict) else node for node in level if type(node) in {dict, list})
        level = [child for container in containers for child in container]
    if level:
        raise too_deep
    return JsonRequest(body, address)


def line_of_key(written: str, key: str) -> int | None:
    """Returns the line on which a key first stands, at any depth."""
    text, _ = _as_plain_json(written)
    found = re.search(rf"{re.escape(json.dumps(key, ensure_ascii=False))}\s*:", text)
    return text.count("\n", 0, found.start()) + 1 if found else None


def _as_plain_json(written: str) -> tuple[str, str]:
    """Returns the text with every line in its place, and the address of the last request line before the body."""
    pieces, address, end, has_body = [], "", 0, False
    for found in _NOT_PLAIN_JSON.finditer(written):
        pieces.append(between := written[end : found.start()])
        has_body = has_body or bool(between.strip())
        end = found.end()
        if found["string"]:
            pieces.append(found["string"])
            continue
        if found["literal"] is not None:
            pieces.append(json.dumps(found["literal"].replace("\r\n", "\n")))
        elif found["path"] and not has_body:
            address = found["path"]
        pieces.append("\n" * found[0].count("\n"))
    return "".join([*pieces, written[end:]]), address


def _fault(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos], error.doc[error.pos :]
    if not error.doc.strip():
        return "it is empty"
    if before.rstrip().endswith(",") and rest.startswith(("}", "]")):
        return "remove the comma before the closing bracket"
    if error.msg == "Extra data" and rest.startswith("{"):
        return "a second body starts here; give each request a file of its own"
    return error.msg
