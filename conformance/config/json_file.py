"""A user's JSON file, which may have comments or be a request from a console."""

import re
from pathlib import Path
from typing import Any

from conformance.config.json_text import METHODS, JsonRequest, parse_request
from conformance.model.errors import Location
from conformance.model.files import read_text

# Other formats have `#` comments too, so it is what follows them that counts.
_STARTS_AS_JSON = re.compile(
    rb"[\s\0\xef\xbb\xbf\xfe\xff]*+(?:#[^\n]*+\s*+)*+(?:[{\[]|/[/*]|(?i:%s)[ \t])" % METHODS.encode()
)


def read_request(path: Path) -> JsonRequest:
    return parse_request(read_text(path), Location(path))


def read_json(path: Path) -> Any:
    return read_request(path).body


def json_source(source: str, head: bytes) -> Any:
    """For `recognises`: the JSON in a file that starts as JSON does, whatever its name; otherwise None."""
    return read_json(Path(source)) if _STARTS_AS_JSON.match(head) else None
