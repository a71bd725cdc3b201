"""A written definition as files that can be reviewed."""

import json
from pathlib import PurePosixPath
from typing import Any

from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.definition import Definition
from conformance.engines.opensearch.trimming import files_in
from conformance.model.files import read_bytes

_LONGEST_LIST, _LONGEST_TEXT, _LONGEST_LINE = 40, 200, 120


def reviewable_json(node: Any, indent: str = "") -> str:
    """What fits on a line stays on one, and a long list has an entry a line. Long parts go last."""
    line = json.dumps(node, ensure_ascii=False)
    if not isinstance(node, dict | list) or (indent and len(indent + line) <= _LONGEST_LINE):
        return line
    inner = indent + "  "
    if isinstance(node, list):
        return "[\n" + ",\n".join(inner + reviewable_json(item, inner) for item in node) + f"\n{indent}]"
    members = [f"{inner}{json.dumps(key, ensure_ascii=False)}: {reviewable_json(node[key], inner)}" for key in node]
    members.sort(key=_is_bulky)
    return "{\n" + ",\n".join(members) + f"\n{indent}}}" + "\n" * (not indent)


def _is_bulky(text: str) -> bool:
    lines = text.split("\n")
    return len(lines) > 5 * _LONGEST_LIST or max(map(len, lines)) > 5 * _LONGEST_TEXT


def abridged(node: Any) -> Any:
    if isinstance(node, dict):
        return {key: abridged(value) for key, value in node.items()}
    if isinstance(node, list):
        is_long = len(node) > _LONGEST_LIST and not isinstance(node[0], dict)
        return [*node[:3], f"… and {len(node) - 3:,} more"] if is_long else [abridged(item) for item in node]
    return f"{node[:_LONGEST_TEXT]}…" if isinstance(node, str) and len(node) > _LONGEST_TEXT else node


def word_files_of(definition: Definition) -> Json:
    """The word lists that lie beside the user's definition, by the paths at which they lie beside the written one."""
    found = {written: definition.word_files.find(written) for written in files_in(definition.analysis)}
    return {
        "/".join(part for part in PurePosixPath(written).parts if part.strip("/") not in {"", ".."}): read_bytes(path)
        for written, path in found.items()
        if path
    }
