"""An index definition, from files in any of the shapes that teams keep, or from a live index."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from itertools import combinations
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from conformance.config.json_file import read_request
from conformance.engines.opensearch.cluster import Cluster, Json
from conformance.engines.opensearch.composition import (
    DefinitionFile,
    NamedBy,
    composed_mappings,
    in_order_of_application,
    legacy_mappings,
    merged,
    overlaid_mappings,
)
from conformance.engines.opensearch.settings import OpenSearchSettings
from conformance.engines.opensearch.template_keys import SECTIONS, require_known_keys
from conformance.engines.opensearch.word_files import WordFiles
from conformance.model.errors import ConformanceError, Location, shown_path
from conformance.plugin.waivers import how_to_waive, is_waived

COMPONENT_KINDS = ("analyzer", "normalizer", "tokenizer", "char_filter", "filter")
_MAPPING_KEYS = {"properties", "dynamic_templates", "dynamic", "_source", "_meta", "runtime", "date_detection"}
# Beside the sections: a client's name for the index, and annotations.
_NOT_STRAY = re.compile(r"index|[_$/#].*")
# The settings that the engine or an operator gave one index, and that are no part of its definition.
OF_ONE_INDEX = re.compile(
    r"uuid|creation_date.*|provided_name|version\..*|resize\..*|shrink\..*|history\.uuid|verified_before_close"
    r"|routing\.allocation\.initial_recovery\..*|blocks\..*|remote_store\..*"
)


@dataclass
class Definition:
    """`settings` are nested, with no `index` level. `mappings` have no type level. `aliases` are never sent.

    `stray_sections` stood beside those three in the body of `PUT /index`. `live_names` are those of the live
    indexes that it was read from. `assumed_components` stand for component templates of other names.
    """

    settings: Json = field(default_factory=dict)
    mappings: Json = field(default_factory=dict)
    aliases: Json = field(default_factory=dict)
    location: Location | None = None
    word_files: WordFiles = field(default_factory=WordFiles, compare=False)
    stray_sections: Json = field(default_factory=dict)
    had_a_type: bool = False
    assumed_components: list[Path] = field(default_factory=list)
    live_names: tuple[str, ...] = ()

    @property
    def is_of_an_existing_index(self) -> bool:
        """Whether it is the reply of `GET /index`, with the settings that only the engine may set."""
        return not self.settings.keys().isdisjoint({"uuid", "provided_name", "creation_date"})

    @property
    def analysis(self) -> dict[str, dict[str, Json]]:
        found: dict[str, dict[str, Json]] = self.settings.get("analysis", {})
        return found

    def filtering_aliases(self, target: str) -> list[str]:
        """Returns the aliases whose filters a search of `target` meets: none, if it has an unfiltered way in too."""
        aliases = named_by(target, self.aliases)
        is_unfiltered = named_by(target, self.live_names) or not all(self.aliases[a].get("filter") for a in aliases)
        return [] if is_unfiltered or target.strip() in {"*", "_all"} else aliases

    def body(self) -> Json:
        """As `PUT /index` takes it."""
        return {"settings": self.settings, "mappings": self.mappings}


def load_definition(settings: OpenSearchSettings, cluster: Cluster) -> Definition:
    """The whole definition that a language's keys name. It is empty where they name only analyzers."""
    if settings.index:
        return read_live(cluster, settings.index)
    return read_files(settings.definition, cluster, settings.waive)


def read_files(
    paths: Sequence[Path], cluster: Cluster | None = None, waivers: Mapping[str, str] | None = None
) -> Definition:
    """Joins the files as this cluster joins such templates. Of other files, the later ones win key by key."""
    joined = Definition(location=Location(paths[0]) if len(paths) == 1 else None)
    folders = [path.parent for path in reversed(paths)]
    joined.word_files = WordFiles(folders, is_opensearch=not cluster or cluster.is_opensearch)
    given = [file for path in paths for file in definition_files(path)]
    for file in given:
        if file.named_by != "listing":  # The engine took those.
            require_known_keys(file, waivers or {})
    files = in_order_of_application(given)
    wanted = [name for file in files for name in file.components]
    if wanted:
        joined.assumed_components = [
            file.path for file in files if file.kind == "component" and file.name not in wanted
        ]
    kinds = {file.kind for file in files}
    for earlier, later in combinations((file for file in files if file.kind == "plain"), 2):
        if not is_waived(earlier.path.name, waivers or {}):
            _require_one_index(earlier, later)
    for file in files:
        part = read_definition(file)
        joined.settings = merged(joined.settings, part.settings)
        if not (joined.mappings and part.mappings):
            joined.mappings = joined.mappings or part.mappings
        elif kinds & {"composable", "component"}:
            joined.mappings = composed_mappings(joined.mappings, part.mappings)
        elif "legacy" in kinds:
            replaces_fields = bool(cluster and cluster.replaces_legacy_fields)
            joined.mappings = legacy_mappings(joined.mappings, part.mappings, replaces_fields=replaces_fields)
        else:
            joined.mappings = overlaid_mappings(joined.mappings, part.mappings)
        joined.aliases |= part.aliases
        joined.had_a_type |= part.had_a_type
        if file.kind == "plain" and not part.is_of_an_existing_index:
            stray = file.body.keys() - SECTIONS
            joined.stray_sections |= {key: file.body[key] for key in sorted(stray) if not _NOT_STRAY.fullmatch(key)}
    return joined


def _require_one_index(earlier: DefinitionFile, later: DefinitionFile) -> None:
    """A later file may override a part of an earlier one. One that states every field again is another index."""
    hidden, whole = read_definition(earlier), read_definition(later)
    fields, restated = (part.mappings.get("properties") or {} for part in (hidden, whole))
    is_restated = fields and all((restated.get(name) or {}).keys() & {"type", "properties"} for name in fields)
    is_other = any(fields[name] != restated.get(name) for name in fields)
    is_other |= bool(hidden.analysis) and merged(hidden.analysis, whole.analysis) != merged(
        whole.analysis, hidden.analysis
    )
    if is_restated and is_other:
        raise ConformanceError(
            f"the file states every field of {shown_path(earlier.path)} again, so that one would not be tested. "
            f"If they are two indexes, give each a target of its own; if not, {how_to_waive([earlier.path.name])}",
            Location(later.path),
        )


def definition_files(path: Path) -> list[DefinitionFile]:
    """A template's name is that in its request line or reply, or else the file's. A reply may hold several."""
    request = read_request(path)
    if len(components := listed_templates(request.body, "component_templates")) > 1:
        return [_definition_file(path, entry, str(entry.get("name")), "listing") for entry in components]
    if len(listed_templates(request.body, "index_templates")) > 1:
        raise ConformanceError(
            "the file holds several index templates, and an index gets one; save the reply of GET _index_template/NAME",
            Location(path),
        )
    name = components[0].get("name") if components else unquote(request.path.partition("_template/")[2].strip("/"))
    return [_definition_file(path, request.body, str(name or path.stem), "request" if name else "file")]


def listed_templates(reply: Any, key: str) -> list[Json]:
    return [entry for entry in as_list(reply.get(key)) if isinstance(entry, dict)] if isinstance(reply, dict) else []


def _definition_file(path: Path, node: Any, name: str, named_by: NamedBy) -> DefinitionFile:
    if (written := unwrapped(node)) is None:
        expected = "the definition of one index: `settings` and `mappings`, either alone, or a template"
        raise ConformanceError(f"expected {expected}", Location(path))
    body = written
    if _is_composed(written):
        sections = written["template"] if isinstance(written.get("template"), dict) else {}
        own = written.keys() & {"index_patterns", "ignore_missing_component_templates"}
        body = {**sections, "composed_of": written.get("composed_of"), **{key: written[key] for key in own}}
    return DefinitionFile(path, body, name, written, named_by)


def _is_composed(node: Json) -> bool:
    return isinstance(node.get("template"), dict) or "composed_of" in node


def read_definition(file: DefinitionFile) -> Definition:
    return _definition(file.body, Location(file.path))


def read_live(cluster: Cluster, index: str) -> Definition:
    return common_definition(index, live_indexes(cluster, index))


def live_indexes(cluster: Cluster, index: str) -> dict[str, Definition]:
    """Reads each index that a name, an alias or a pattern stands for."""
    found = cluster.request("GET", f"/{quote(index.strip(), safe='*,')}", none_on={404})
    if not found:
        raise ConformanceError(f"{cluster.url} has no index `{index}`")
    return {name: replace(_definition(body, None), live_names=(name,)) for name, body in found.items()}


def common_definition(index: str, found: Mapping[str, Definition]) -> Definition:
    def deciding_parts(definition: Definition) -> tuple[Any, ...]:
        named = ("analysis", "default_pipeline", "final_pipeline", "query")
        search_pipeline = definition.settings.get("search", {}).get("default_pipeline")
        alias_filters = [definition.aliases[name]["filter"] for name in sorted(definition.filtering_aliases(index))]
        return definition.mappings, search_pipeline, alias_filters, *map(definition.settings.get, named)

    first, *others = found.values()
    if any(deciding_parts(other) != deciding_parts(first) for other in others):
        raise ConformanceError(f"`{index}` stands for indexes that differ ({', '.join(sorted(found))}); name one")
    return replace(first, live_names=tuple(found))


def named_by(target: str, names: Iterable[str]) -> list[str]:
    """Returns the names that a request's target takes in, such as `shop,logs-*,-logs-old`."""
    parts = ["*" if part == "_all" else part for part in map(str.strip, target.split(","))]

    def is_named(name: str) -> bool:
        fitting = [part for part in parts if fnmatchcase(name, part.removeprefix("-").replace("[", "[[]"))]
        return bool(fitting) and not fitting[-1].startswith("-")

    return list(filter(is_named, names))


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
    """The template, or the level that holds `settings` and `mappings`, inside any reply."""
    if isinstance(node, list) and len(node) == 1:
        return unwrapped(node[0])
    if isinstance(node, dict):
        if _is_composed(node) or node.keys() & SECTIONS:
            return node
        if node.keys() & _MAPPING_KEYS:
            return {"mappings": node}
        if any(re.match(r"(index|analysis|similarity)(\.|$)|number_of_", key) for key in node):
            return {"settings": node}
        if node and node.keys() <= set(COMPONENT_KINDS):
            return {"settings": {"analysis": node}}
        if len(inner := [value for value in node.values() if isinstance(value, dict | list)]) == 1:
            keys = inner[0].keys() if isinstance(inner[0], dict) else set()
            is_a_type = len(node) == 1 and keys & _MAPPING_KEYS and not keys & SECTIONS
            return {"mappings": node} if is_a_type else unwrapped(inner[0])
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
    mappings = with_type = entries(body.get("mappings"), "mappings")
    if len(mappings) == 1 and not mappings.keys() & _MAPPING_KEYS:  # A type, as before Elasticsearch 7.
        (only,) = mappings.values()
        mappings = only if isinstance(only, dict) and only.keys() & _MAPPING_KEYS else mappings
    check_fields(mappings)
    for entry in as_list(mappings.get("dynamic_templates")):
        for name, template in entries(entry, "dynamic_templates").items():
            check_fields(entries(entries(template, name).get("mapping"), name))
    aliases = {name: entries(alias, name) for name, alias in entries(body.get("aliases"), "aliases").items()}
    return Definition(settings, mappings, aliases, location, had_a_type=mappings is not with_type)
