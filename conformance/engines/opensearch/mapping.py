"""A mapping as a flat list of fields, with the ones that dynamic mapping would add."""

import json
import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from typing import Any

from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.definition import as_list

TEXT_TYPES = frozenset({"text", "match_only_text", "search_as_you_type", "annotated_text"})
_MODEL_PARAMETERS = {
    *("raw_field_type", "model_id", "search_model_id", "semantic_info_field_name", "chunking"),
    *("semantic_field_search_analyzer", "dense_embedding_config", "sparse_encoding_config", "skip_existing_embedding"),
}
_BUILT_IN_SUBFIELD = re.compile(r"_[2-4]gram|_index_prefix")
_JSON_TYPES = {str: "string", bool: "boolean", int: "long", float: "double", dict: "object"}
_DEFAULT_TYPES = {"string": "text", "double": "float"}
_DEFAULT_STRING = {"type": "text", "fields": {"keyword": {"type": "keyword", "ignore_above": 256}}}


class Fields:
    """`leaves` and `objects` map each path to its own parameters. `parents` maps a multi-field to its field.

    `embedded` are the fields whose text goes to a model. Of a `semantic` one, `leaves` has the keyword half alone.
    """

    def __init__(self, mappings: Json) -> None:
        self.leaves: dict[str, Json] = {}
        self.objects: dict[str, Json] = {}
        self.parents: dict[str, str] = {}
        self.embedded: list[str] = []
        entries = as_list(mappings.get("dynamic_templates"))
        self.templates: dict[str, Json] = {name: rule or {} for entry in entries for name, rule in entry.items()}
        self.add("", mappings)

    def add(self, path: str, mapping: Json) -> None:
        own = {key: value for key, value in mapping.items() if key not in {"properties", "fields"}}
        if own.get("type") in {"semantic", "semantic_text"}:
            self.embedded.append(path)
        if own.get("type") == "semantic":
            kept = {key: value for key, value in own.items() if key not in _MODEL_PARAMETERS}
            own = kept | {"type": own.get("raw_field_type", "text")}
        is_object = not path or own.get("type", "object") in {"object", "nested"}
        (self.objects if is_object else self.leaves)[path] = own
        for name, child in (mapping.get("properties" if is_object else "fields") or {}).items():
            child_path = f"{path}.{name}" if path else name
            self.add(child_path, child or {})
            if not is_object:
                self.parents[child_path] = path

    def add_dynamic(self, path: str, value: Any = "", *, templates_only: bool = False) -> bool:
        """Map a field as the first document with this value would. False if it stays unmapped."""
        if self.find(path):
            return True
        if self.dynamic(path) != "true" or any(above in self.leaves for above in ancestors(path)):
            return False
        for above in ancestors(path):
            if above not in self.objects and (mapping := self._from_template(above, "object")):
                self.add(above, mapping)
                return self.add_dynamic(path, value, templates_only=templates_only)
        kind = _JSON_TYPES.get(type(value), "string")
        default = _DEFAULT_STRING if kind == "string" else {"type": _DEFAULT_TYPES.get(kind, kind)}
        if mapping := self._from_template(path, kind) or (None if templates_only else default):
            self.add(path, mapping)
        return path in self.leaves

    def dynamic(self, path: str) -> str:
        """`true`, `false` or `strict`: what happens to an unmapped field at this path."""
        for above in reversed(["", *ancestors(path)]):
            parameters = self.objects.get(above, {})
            if is_off(parameters.get("enabled")):
                return "false"
            if "dynamic" in parameters:
                return str(parameters["dynamic"]).lower().replace("strict_allow_templates", "true")
        return "true"

    def find(self, path: str) -> Json | None:
        above, _, name = path.rpartition(".")
        if self.leaves.get(above, {}).get("type") == "search_as_you_type" and _BUILT_IN_SUBFIELD.fullmatch(name):
            return self.leaves.get(path, self.leaves[above])
        return self.leaves.get(path)

    def concrete(self, path: str) -> str:
        """The field that an alias points to."""
        parameters = self.leaves.get(path, {})
        return str(parameters.get("path")) if parameters.get("type") == "alias" else path

    def base(self, path: str) -> str:
        """The field of a document from which this one is made."""
        while path in self.parents or (path not in self.leaves and self.find(path)):
            path = path.rpartition(".")[0]
        return path

    def has_terms(self, path: str) -> bool:
        path = self.concrete(path)
        parameters = self.find(path) or {}
        switches = [parameters.get("index"), *(self.objects.get(a, {}).get("enabled") for a in ("", *ancestors(path)))]
        return parameters.get("type") in {*TEXT_TYPES, "keyword"} and not any(map(is_off, switches))

    def is_completion(self, path: str) -> bool:
        return self.leaves.get(self.concrete(path), {}).get("type") == "completion"

    def is_model_only(self, path: str) -> bool:
        return self.leaves.get(self.concrete(path), {}).get("type") == "semantic_text"

    def text_fields(self) -> list[str]:
        return [path for path, own in self.leaves.items() if own.get("type") in TEXT_TYPES and self.has_terms(path)]

    def matching(self, pattern: str) -> list[str]:
        if "*" not in pattern:
            return [pattern] if self.find(pattern) else []
        return [path for path in self.leaves if matches(pattern, path)]

    def copies(self, path: str) -> list[str]:
        return [str(target) for target in as_list(self.leaves.get(path, {}).get("copy_to"))]

    def feeds(self, written: str, searched: str) -> bool:
        return self.base(searched) in {written, *self.copies(written)}

    def nesting(self, path: str) -> list[str]:
        return [above for above in ancestors(path) if self.objects.get(above, {}).get("type") == "nested"]

    def values_in(self, node: Any, path: str = "") -> Iterator[tuple[str, Any]]:
        """Each field of a document, with its value."""
        if isinstance(node, list):
            for item in node:
                yield from self.values_in(item, path)
        elif isinstance(node, dict) and path not in self.leaves:
            for name, child in node.items():
                yield from self.values_in(child, f"{path}.{name}" if path else name)
        elif node is not None:
            yield path, node

    def template_of(self, path: str) -> str | None:
        """The name of the dynamic template that maps a text at this path."""
        fitting = (name for name, rule in self.templates.items() if "mapping" in rule)
        return next((n for n in fitting if _applies(self.templates[n], path, path.rpartition(".")[2], "string")), None)

    def _from_template(self, path: str, kind: str) -> Json | None:
        name = path.rpartition(".")[2]
        for rule in self.templates.values():
            if "mapping" in rule and _applies(rule, path, name, kind):
                default_type = _DEFAULT_TYPES.get(kind, kind)
                text = json.dumps(rule["mapping"]).replace("{name}", json.dumps(name)[1:-1])
                return {"type": default_type, **json.loads(text.replace("{dynamic_type}", default_type))}
        return None


def _applies(rule: Json, path: str, name: str, kind: str) -> bool:
    def any_fits(patterns: Any, subject: str) -> bool:
        fits = re.fullmatch if rule.get("match_pattern") == "regex" and subject != kind else matches
        return any(fits(str(pattern), subject) for pattern in as_list(patterns))

    conditions = (("match", "unmatch", name), ("path_match", "path_unmatch", path))
    return all(
        (wanted not in rule or any_fits(rule[wanted], subject)) and not any_fits(rule.get(unwanted), subject)
        for wanted, unwanted, subject in (*conditions, ("match_mapping_type", "unmatch_mapping_type", kind))
    ) and (kind != "object" or rule["mapping"].get("type", "object") in {"object", "nested"})


def ancestors(path: str) -> list[str]:
    names = path.split(".")
    return [".".join(names[:length]) for length in range(1, len(names))]


def matches(pattern: str, name: str) -> bool:
    """The engines' own patterns, in which only `*` is special."""
    return fnmatchcase(name, re.sub(r"[?\[]", r"[\g<0>]", pattern))


def is_off(value: Any) -> bool:
    return str(value).lower() in {"false", "no"}


def unboosted(names: Iterable[str]) -> list[str]:
    return [str(name).partition("^")[0].strip() for name in names]
