"""An index definition, from files in any of the shapes that teams keep, or from a live index."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote

from conformance.backend.json_file import read_json
from conformance.engines.opensearch.cluster import Cluster, Json
from conformance.engines.opensearch.settings import OpenSearchSettings
from conformance.engines.opensearch.word_files import WordFiles
from conformance.model.errors import ConformanceError, Location

COMPONENT_KINDS = ("analyzer", "normalizer", "tokenizer", "char_filter", "filter")
_MAPPING_KEYS = {"properties", "dynamic_templates", "dynamic", "_source", "_meta", "runtime", "date_detection"}
_SECTIONS = {"settings", "mappings", "aliases"}


@dataclass
class Definition:
    """`settings` are nested, with no `index` level. `mappings` have no type level. `aliases` are never sent."""

    settings: Json = field(default_factory=dict)
    mappings: Json = field(default_factory=dict)
    aliases: Json = field(default_factory=dict)
    location: Location | None = None
    word_files: WordFiles = field(default_factory=WordFiles, compare=False)

    @property
    def analysis(self) -> dict[str, dict[str, Json]]:
        found: dict[str, dict[str, Json]] = self.settings.get("analysis", {})
        return found

    def body(self) -> Json:
        """As `PUT /index` takes it."""
        return {"settings": self.settings, "mappings": self.mappings}


def load_definition(settings: OpenSearchSettings, cluster: Cluster) -> Definition:
    """The whole definition that a language's keys name. It is empty where they name only analyzers."""
    return read_live(cluster, settings.index) if settings.index else read_files(settings.definition)


def read_files(paths: Sequence[Path]) -> Definition:
    """Later files win, as later templates do."""
    joined = Definition(location=Location(paths[0]) if len(paths) == 1 else None)
    joined.word_files = WordFiles([path.parent for path in reversed(paths)])
    for path in paths:
        if (body := unwrapped(read_json(path))) is None:
            expected = "the definition of one index: `settings` and `mappings`, either alone, or a template"
            raise ConformanceError(f"expected {expected}", Location(path))
        if body.get("composed_of") and len(paths) == 1:
            raise ConformanceError(
                f"the template is composed of {', '.join(map(str, body['composed_of']))}; "
                "list the files of those component templates before it in `definition`",
                Location(path),
            )
        part = _definition(body, Location(path))
        templates = [*joined.mappings.get("dynamic_templates", []), *part.mappings.get("dynamic_templates", [])]
        joined.settings = merged(joined.settings, part.settings)
        joined.mappings = merged(joined.mappings, part.mappings)
        if templates:
            by_name = {name: template for entry in templates for name, template in entry.items()}
            joined.mappings["dynamic_templates"] = [{name: template} for name, template in by_name.items()]
        joined.aliases |= part.aliases
    return joined


def read_live(cluster: Cluster, index: str) -> Definition:
    found = cluster.request("GET", f"/{quote(index.strip(), safe='*,')}", none_on={404})
    if not found:
        raise ConformanceError(f"{cluster.url} has no index `{index}`")
    first, *others = (_definition(body, None) for body in found.values())
    if any((other.analysis, other.mappings) != (first.analysis, first.mappings) for other in others):
        raise ConformanceError(f"`{index}` stands for indexes that differ ({', '.join(sorted(found))}); name one")
    return first


def merged(base: Json, over: Json) -> Json:
    both = {key for key in over if isinstance(base.get(key), dict) and isinstance(over[key], dict)}
    return base | {key: merged(base[key], value) if key in both else value for key, value in over.items()}


def flattened(node: Json, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in node.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        elif value is not None:
            yield prefix + key, value


def nested(flat: Json) -> Json:
    tree: Json = {}
    for key, value in flat.items():
        *parents, last = key.split(".")
        node = tree
        for parent in parents:
            if not isinstance(node.get(parent), dict):
                node[parent] = {}
            node = node[parent]
        node.setdefault(last, value)
    return tree


def as_list(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def unwrapped(node: Any) -> Json | None:
    """The level that holds `settings` and `mappings`, inside any reply or template."""
    if isinstance(node, list) and len(node) == 1:
        return unwrapped(node[0])
    if isinstance(node, dict):
        if isinstance(node.get("template"), dict) or "composed_of" in node:
            return {**node.get("template", {}), "composed_of": node.get("composed_of")}
        if node.keys() & _SECTIONS:
            return node
        if node.keys() & _MAPPING_KEYS:
            return {"mappings": node}
        if any(re.match(r"(index|analysis|similarity)(\.|$)|number_of_", key) for key in node):
            return {"settings": node}
        if node and node.keys() <= set(COMPONENT_KINDS):
            return {"settings": {"analysis": node}}
        if len(inner := [value for value in node.values() if isinstance(value, dict | list)]) == 1:
            return unwrapped(inner[0])
    return None


def _definition(body: Json, location: Location | None) -> Definition:
    def entries(node: Any, name: str) -> Json:
        if not isinstance(node, dict | None):
            raise ConformanceError(f"`{name}` must be a JSON object", location)
        return node or {}

    def check_fields(node: Json) -> None:
        for group in ("properties", "fields"):
            for name, child in entries(node.get(group), group).items():
                check_fields(entries(child, name))

    written = entries(body.get("settings"), "settings") | {key: body[key] for key in body.keys() & {"analysis"}}
    settings = nested({key.removeprefix("index."): value for key, value in flattened(written)})
    for kind, components in entries(settings.get("analysis"), "analysis").items():
        for name, component in entries(components, kind).items():
            entries(component, name)
    mappings = entries(body.get("mappings"), "mappings")
    if len(mappings) == 1 and not mappings.keys() & _MAPPING_KEYS:  # A type, as before Elasticsearch 7.
        (only,) = mappings.values()
        mappings = only if isinstance(only, dict) and only.keys() & _MAPPING_KEYS else mappings
    check_fields(mappings)
    for entry in as_list(mappings.get("dynamic_templates")):
        for name, template in entries(entry, "dynamic_templates").items():
            check_fields(entries(entries(template, name).get("mapping"), name))
    return Definition(settings, mappings, entries(body.get("aliases"), "aliases"), location)
