"""Turns YAML entries into typed structs one key at a time, so that an error names the key's own line."""

import re
from collections.abc import Container, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import inspect

from conformance.config.yaml_file import Unquoted, YamlMap
from conformance.model.errors import ConformanceError, Location, suggestion

S = TypeVar("S", bound=msgspec.Struct)
_PLAIN_WORDS = {"str": "text", "array": "a list", "object": "`key: value` entries", "null": "nothing"}


class Entry(NamedTuple):
    value: Any
    location: Location


def is_nothing(value: object) -> bool:
    """A blank, or the `null` that a program writes for one."""
    return value is None or (type(value) is Unquoted and value in {"null", "~"})


def entries(mapping: YamlMap, always_text: Container[str] = ()) -> dict[str, Entry]:
    """The keys that have a value. Under the keys in `always_text`, `null` is a word: German for zero."""
    if (bare := mapping.bare_key) is not None:
        raise ConformanceError(
            f"`{bare}` has no value; put a plain space after a key's colon, and text that holds a comma in quotes",
            mapping.location(bare),
        )
    return {
        key: Entry(value, mapping.location(key))
        for key, value in mapping.items()
        if value is not None and (key in always_text or not is_nothing(value))
    }


def build(kind: type[S], given: Mapping[str, Entry], location: Location) -> S:
    """Make a `kind`. Besides msgspec's types, a field may be a `Path` or a class with `from_yaml(value, location)`."""
    fields = _fields(kind)
    values = {}
    for key, (value, where) in given.items():
        if key not in fields:
            raise ConformanceError(f"unknown key `{key}`; {suggestion(key, list(fields))}", where)
        try:
            values[key] = _converted(value, fields[key], where)
        except msgspec.ValidationError as error:
            raise ConformanceError(f"`{key}`: {_in_plain_words(error, fields[key])}", where) from None
    if missing := next((key for key, field in fields.items() if field.required and key not in values), None):
        raise ConformanceError(f"the key `{missing}` is missing or blank", location)
    try:
        return kind(**values)
    except ValueError as error:
        raise ConformanceError(str(error), location) from None


def read_keys(kind: type[S], value: object, what: str, location: Location) -> S:
    """Makes a `kind` from a key's own `key: value` entries, in a `from_yaml`. `what` names the key in errors."""
    return build(kind, entries(require_mapping(value, what, location)), location)


def require_mapping(value: object, what: str, location: Location) -> YamlMap:
    if not isinstance(value, YamlMap):
        raise ConformanceError(f"{what} must hold `key: value` entries", location)
    return value


class _Field(NamedTuple):
    annotation: Any
    required: bool
    is_list: bool
    choices: tuple[object, ...]
    keeps_yaml: bool


@cache
def _fields(kind: type[msgspec.Struct]) -> dict[str, _Field]:
    fields = {}
    for field in msgspec.structs.fields(kind):
        options = _options(inspect.type_info(field.type))
        fields[field.name] = _Field(
            field.type,
            field.required,
            is_list=all(isinstance(option, inspect.CollectionType) for option in options),
            choices=tuple(v for option in options if isinstance(option, inspect.LiteralType) for v in option.values),
            keeps_yaml=any(isinstance(option, inspect.CustomType | inspect.AnyType) for option in options),
        )
    return fields


def _options(kind: inspect.Type) -> list[inspect.Type]:
    if isinstance(kind, inspect.Metadata):
        return _options(kind.type)
    if isinstance(kind, inspect.UnionType):
        return [option for member in kind.types for option in _options(member)]
    return [] if isinstance(kind, inspect.NoneType) else [kind]


def _converted(value: Any, field: _Field, location: Location) -> Any:
    if not field.keeps_yaml:
        value = _as_text(value)
    if isinstance(value, str):
        if field.is_list:
            value = [value]
        elif field.choices:
            value = value.strip().lower()
    elif field.choices and isinstance(value, dict):
        value = {key: item.strip().lower() if isinstance(item, str) else item for key, item in value.items()}

    def custom(kind: Any, raw: Any) -> Any:
        return _existing_path(raw, location) if kind is Path else kind.from_yaml(raw, location)

    return msgspec.convert(value, field.annotation, strict=False, dec_hook=custom)


def _as_text(value: Any) -> Any:
    if type(value) is list:
        return [_as_text(item) for item in value]
    if type(value) is YamlMap:
        return {key: _as_text(item) for key, item in value.items()}
    return str(value) if type(value) is Unquoted else value


def _existing_path(value: object, location: Location) -> Path:
    if not isinstance(value, str):
        raise TypeError("expected a file's path")
    path = location.path.parent / value
    if not path.exists():
        raise ValueError(f"there is no file {value} (paths start from the folder of {location.path.name})")
    return path


def _in_plain_words(error: msgspec.ValidationError, field: _Field) -> str:
    message = re.sub(r" - at `\$.*", "", str(error))
    if wrong := re.fullmatch(r"Invalid enum value '(.*)'", message):
        return f"`{wrong[1]}` is not allowed; {suggestion(wrong[1], [str(choice) for choice in field.choices])}"
    if types := re.fullmatch(r"Expected `(.*)`, got `(\w+)`", message):
        wanted = [_PLAIN_WORDS.get(name, name) for name in types[1].split(" | ") if name != "null"]
        message = f"expected {' or '.join(wanted)}, found {_PLAIN_WORDS.get(types[2], types[2])}"
        if "text" in wanted and types[2] != "null":
            message += "; put text that holds {braces}, [brackets] or `: ` in quotes"
    return message
