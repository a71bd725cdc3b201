"""A user's JSON file, which may have comments."""

import json
import math
import re
from pathlib import Path
from typing import Any

from conformance.model.errors import ConformanceError, Location
from conformance.model.files import read_text
from conformance.model.yaml_file import MAX_DIGITS

MAX_NESTING = 100
# The engines take comments in JSON, and a request that is copied from a console starts with its method and path.
_STRING_OR_COMMENT = re.compile(
    r'("(?:[^"\\\n]|\\.)*+"?)|//[^\n]*|/\*.*?(?:\*/|\Z)|\A\s*(?:PUT|POST)[ \t]+\S+', re.DOTALL
)


def read_json(path: Path) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for key, value in pairs:
            if key in entries:
                raise ConformanceError(f"the key `{key}` is repeated, which the engine refuses too", Location(path))
            entries[key] = value
        return entries

    def number(written: str) -> float:
        is_whole = written.lstrip("-").isdecimal()
        if (is_whole and len(written) > MAX_DIGITS) or not math.isfinite(float(written)):
            outside_strings = _STRING_OR_COMMENT.sub("", text)
            line = outside_strings.count("\n", 0, outside_strings.find(written)) + 1
            shown = written if len(written) < 20 else f"{written[:12]}…"
            raise ConformanceError(f"the number {shown} is out of range", Location(path, line))
        return int(written) if is_whole else float(written)

    text = _STRING_OR_COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), read_text(path))
    too_deep = ConformanceError(f"the JSON is nested over the limit of {MAX_NESTING} levels", Location(path))
    try:
        document = json.loads(
            text, object_pairs_hook=without_repeats, parse_int=number, parse_float=number, parse_constant=number
        )
    except json.JSONDecodeError as error:
        has_last_comma = text[: error.pos].rstrip().endswith(",") and text[error.pos :].startswith(("}", "]"))
        fault = "remove the comma before the closing bracket" if has_last_comma else error.msg
        raise ConformanceError(
            f"the file is not JSON: {fault if text.strip() else 'it is empty'}", Location(path, error.lineno)
        ) from None
    except RecursionError:
        raise too_deep from None
    level = [document]
    for _ in range(MAX_NESTING):
        containers = (node.values() if isinstance(node, dict) else node for node in level if type(node) in {dict, list})
        level = [child for container in containers for child in container]
    if level:
        raise too_deep
    return document


def json_source(source: str, head: bytes) -> Any:
    """For `recognises`: the JSON in a file that starts as JSON does, whatever its name; otherwise None."""
    return read_json(Path(source)) if re.match(rb"[\s\0\xef\xbb\xbf\xfe\xff]*([{\[]|/[/*]|PUT |POST )", head) else None
