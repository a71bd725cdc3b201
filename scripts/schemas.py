"""Write the JSON Schemas in schemas/ from the model: python -m scripts.schemas

The schemas for YAML files accept what the loader accepts, as an editor reads it: there `007` is a number and `no` may
be false, a key may be blank, one text may stand for a list, and any value of a configuration may be a `${NAME}`.
"""

import json
import re
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from conformance.config.case_files import CaseEntry, CaseFile
from conformance.config.configuration import ConfigFile
from conformance.config.settings import Body
from conformance.model.result import SCHEMA, Result
from conformance.plugin import adapter_messages
from conformance.plugin.entry_points import is_built_in
from conformance.plugin.registry import backend_type, installed_backends

FOLDER = Path(__file__).parent.parent / "schemas"
BUILT_IN = [name for name in installed_backends() if is_built_in(name)]
Schema = dict[str, Any]
TEXT: Schema = {"type": ["string", "number", "boolean"]}
BLANK: Schema = {"type": "null"}
VARIABLE: Schema = {"type": "string", "pattern": r"\$\{"}


def schemas() -> dict[str, str]:
    """Each file's text, by its name."""
    made = {"cases": _cases(), "configuration": _configuration(), "result": _result(), "command": _command()}
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {f"{name}.schema.json": json.dumps(dialect | schema, indent=2) + "\n" for name, schema in made.items()}


def _cases() -> Schema:
    case, file = _struct(CaseEntry), _struct(CaseFile)
    # An entry with nothing filled in is passed over.
    entry = _any_of(case, {"type": ["object", "null"], "additionalProperties": BLANK})
    file["properties"]["cases"] = {"if": {"type": "array"}, "then": {"items": _ref("case")}, "else": _ref("case")}
    return {"title": "analyzer-conformance cases", **file, "$defs": {"case": entry}}


def _configuration() -> Schema:
    file = _struct(ConfigFile, VARIABLE)
    file["properties"]["targets"] = {"type": "object", "minProperties": 1, "additionalProperties": _ref("target")}
    backend = {"description": "A built-in backend, an entry point's name, or package.module:Class.", "type": "string"}
    target = {
        "type": "object",
        "required": ["backend", "languages"],
        "properties": {
            "backend": backend | {"examples": BUILT_IN},
            "languages": {"description": "The tags whose cases run, or `all`. As a map, each language's own keys."},
        },
        "allOf": [
            {"if": {"required": ["backend"], "properties": {"backend": {"const": name}}}, "then": _target(name)}
            for name in BUILT_IN
        ],
    }
    definitions = {"target": target} | {f"{name}-keys": _backend_keys(name) for name in BUILT_IN}
    return {"title": "analyzer-conformance configuration", **file, "$defs": definitions}


def _backend_keys(backend: str) -> Schema:
    """No key is required here, since a profile or a language may give it."""
    keys = _struct(backend_type(backend).settings_type, VARIABLE)["properties"]
    profile = {"description": "Takes the analysis keys from a ready-made setup.", "type": ["string", "null"]}
    return {"properties": keys | {"profile": profile}}


def _target(backend: str) -> Schema:
    keys, names = _ref(f"{backend}-keys"), list(_backend_keys(backend)["properties"])
    own = keys | {"type": ["object", "null"], "propertyNames": {"enum": names}}
    listed = {"type": ["string", "boolean", "object", "null"], "additionalProperties": own}
    words = {
        "description": "For each language, a word list for the profile's decompounder.",
        "type": ["object", "null"],
    }
    target_only = {"languages": _any_of(listed, {"type": "array", "items": listed}), "words": words}
    return keys | {"properties": target_only, "propertyNames": {"enum": ["backend", *target_only, *names]}}


def _result() -> Schema:
    schema = msgspec.json.schema(Result)
    result = schema["$defs"]["Result"]
    result["properties"]["schema"] = {"const": SCHEMA}
    result["required"].insert(0, "schema")
    return {"title": "analyzer-conformance result", **schema}


def _command() -> Schema:
    lines = [getattr(adapter_messages, name) for name in ("Start", "Ready", "Batch", "Results", "Failure")]
    references, definitions = msgspec.json.schema_components(lines)
    for handshake in ("Start", "Ready"):
        definitions[handshake]["properties"]["protocol"] = {"const": adapter_messages.PROTOCOL}
    definitions["QueryOutcome"]["anyOf"] = [{"required": ["scores"]}, {"required": ["refusal"]}]
    return {"title": "one line of the analyzer-conformance adapter protocol", "anyOf": references, "$defs": definitions}


def _struct(kind: type[msgspec.Struct], *also: Schema) -> Schema:
    """`also` is what any value that is not plain text may be instead."""
    fields = msgspec.structs.fields(kind)
    properties = {}
    for field in fields:
        info = inspect.type_info(field.type)
        described = info.extra_json_schema if isinstance(info, inspect.Metadata) else None
        properties[field.name] = (described or {}) | _any_of(*_forms(info, also), *([] if field.required else [BLANK]))
    required = [field.name for field in fields if field.required]
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _forms(info: inspect.Type, also: tuple[Schema, ...]) -> list[Schema]:
    """Each way in which a value of this type may be written."""
    match info:
        case inspect.Metadata():
            return _forms(info.type, also)
        case inspect.UnionType():
            return [form for member in info.types for form in _forms(member, also)]
        case inspect.NoneType():
            return [BLANK]
        case inspect.StrType():
            return [TEXT]
        case inspect.IntType() | inspect.FloatType():
            return [{"type": "number"}, {"type": "string", "pattern": r"^-?\d+(\.\d+)?$"}, *also]
        case inspect.BoolType():
            return [{"type": "boolean"}, _in_any_case(["true", "false"]), *also]
        case inspect.LiteralType():
            # YAML 1.1 reads an unquoted `off` as false.
            choices = [*info.values, *([False] if "off" in info.values else [])]
            return [{"enum": choices}, _in_any_case([str(value) for value in info.values]), *also]
        case inspect.CollectionType():
            item = _forms(info.item_type, also)
            return [{"type": "array", "items": _any_of(*item, BLANK)}, *item]
        case inspect.DictType():
            return [{"type": "object", "additionalProperties": _any_of(*_forms(info.value_type, also))}]
        case inspect.StructType():
            return [_struct(info.cls, *also)]
        case inspect.CustomType() if isinstance(info.cls, type) and issubclass(info.cls, Body):
            return [{"type": ["object", "string"]}]
        case inspect.CustomType() | inspect.AnyType():  # Its own class reads it.
            return [{}]
    raise TypeError(f"no schema is defined for {info}")


def _in_any_case(words: list[str]) -> Schema:
    spelt = re.sub("[a-z]", lambda letter: f"[{letter[0]}{letter[0].upper()}]", "|".join(words))
    return {"type": "string", "pattern": rf"^\s*({spelt})\s*$"}


def _any_of(*forms: Schema) -> Schema:
    distinct = [form for number, form in enumerate(forms) if form not in forms[:number]]
    return {} if {} in distinct else distinct[0] if len(distinct) == 1 else {"anyOf": distinct}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for file_name, text in schemas().items():
        (FOLDER / file_name).write_text(text, encoding="utf-8")
