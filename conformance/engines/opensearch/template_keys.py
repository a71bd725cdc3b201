"""The keys that a template may have. The engine could judge them only by storing it, or its components."""

import re
from collections.abc import Iterator, Mapping

from conformance.config.json_text import line_of_key
from conformance.engines.opensearch.composition import DefinitionFile
from conformance.model.errors import ConformanceError, Location, suggestion
from conformance.model.files import read_text
from conformance.plugin.waivers import how_to_waive, is_waived

SECTIONS = {"settings", "mappings", "aliases"}
DATES = ("created_date", "created_date_millis", "modified_date", "modified_date_millis")
_INSIDE_TEMPLATE = {*SECTIONS, "lifecycle", "data_stream_options"}
_OF_A_COMPONENT = {"template", "version", "_meta", "deprecated", *DATES}
_OF_A_COMPOSABLE = {
    *_OF_A_COMPONENT,
    *("index_patterns", "composed_of", "priority", "data_stream", "context", "allow_auto_create"),
    "ignore_missing_component_templates",
}
_KEYS = {
    "component": _OF_A_COMPONENT,
    "composable": _OF_A_COMPOSABLE,
    "legacy": {*SECTIONS, "index_patterns", "template", "order", "version"},
}
# What applications take out before they send a file: a client's name for it, and annotations.
_NOT_SENT = re.compile(r"name|[_$/#].*")


def require_known_keys(file: DefinitionFile, waivers: Mapping[str, str]) -> None:
    for key, advice in _unknown_keys(file):
        if not (_NOT_SENT.fullmatch(key) or is_waived(key, waivers)):
            raise ConformanceError(
                f"the engine refuses the key `{key}` here in a {file.kind} template; {advice} "
                f"If your version takes it, {how_to_waive([key])}",
                Location(file.path, line_of_key(read_text(file.path), key)),
            )


def _unknown_keys(file: DefinitionFile) -> Iterator[tuple[str, str]]:
    """Yields each with a sentence of advice."""
    if file.kind == "plain":
        return
    known = _KEYS[file.kind]
    if file.kind == "component" and "composed_of" in file.written:  # The application adds the patterns.
        known = _OF_A_COMPOSABLE
    for key in sorted(file.written.keys() - known):
        if key in SECTIONS:
            yield key, "put it under `template`."
        elif file.kind == "component" and key in _OF_A_COMPOSABLE:
            yield key, "an index template needs `index_patterns`."
        else:
            yield key, _nearest(key, known if file.kind == "legacy" else _OF_A_COMPOSABLE)
    if isinstance(inside := file.written.get("template"), dict):
        yield from ((key, _nearest(key, _INSIDE_TEMPLATE)) for key in sorted(inside.keys() - _INSIDE_TEMPLATE))


def _nearest(key: str, known: set[str]) -> str:
    advice = suggestion(key, [name for name in known if name not in DATES])
    return advice if advice.endswith("?") else f"{advice}."
