"""A text index as MongoDB lists it: read from a dump, or made from a target's keys."""

import gzip
import json
import re
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec.structs import replace

from conformance import ConformanceError, Location, read_text
from conformance.engines.mongodb.settings import Json, MongoDbSettings

WILDCARD = "$**"
_TEXT_KEYS = {"_fts": "text", "_ftsx": 1}
_NUMBERS = {"$numberInt": int, "$numberLong": int, "$numberDouble": float}
_SHELL_CALL = re.compile(r"[:\[,]\s*(new )?[A-Z]\w+\(")
_LARGEST_FILE = 2**26


class TextIndex(msgspec.Struct, frozen=True, omit_defaults=True):
    """The parts of an index's specification that decide a search. Values are in Extended JSON."""

    key: Json = msgspec.field(default_factory=_TEXT_KEYS.copy)
    weights: dict[str, int] = {}
    default_language: str = "english"
    language_override: str = "language"
    name: str = ""
    version: int = msgspec.field(default=3, name="textIndexVersion")
    partial_filter: Json | None = msgspec.field(default=None, name="partialFilterExpression")

    @property
    def prefix_keys(self) -> list[str]:
        return list(self.key)[: list(self.key).index("_fts")]

    def covers(self, field: str) -> bool:
        return field.rpartition(".")[2] != self.language_override and not self.weights.keys().isdisjoint(
            {field, WILDCARD}
        )

    def with_keys(self, settings: MongoDbSettings) -> "TextIndex":
        """Puts a target's own keys in the place of this index's options."""
        return replace(
            self,
            key=dict.fromkeys(settings.prefix_keys, 1) | _TEXT_KEYS if settings.prefix_keys else self.key,
            weights=settings.weights or self.weights,
            default_language=settings.default_language or self.default_language,
            language_override=settings.language_override or self.language_override,
            partial_filter=settings.partial_filter.template if settings.partial_filter else self.partial_filter,
        )

    def options(self) -> Json:
        """Gives the options of `createIndex`, less those that have their default."""
        return {name: value for name, value in msgspec.to_builtins(self).items() if name != "key"}

    def written_key(self) -> Json:
        """Gives the first argument of `createIndex`, as people write it."""
        parts = (dict.fromkeys(self.weights, "text") if name == "_fts" else {name: self.key[name]} for name in self.key)
        return {name: kind for part in parts for name, kind in part.items() if name != "_ftsx"}


def text_index_among(listed: Any, location: Location | None = None) -> TextIndex | None:
    """Finds the text index in a dump's metadata, or in a list of indexes. A collection has at most one."""
    if isinstance(listed, dict):
        listed = listed.get("indexes", [listed])
    specifications = [one for one in listed if isinstance(one, dict)] if isinstance(listed, list) else []
    found = [one for one in specifications if isinstance(one.get("key"), dict) and "_fts" in one["key"]]
    if not found:
        return None
    if len(found) > 1:
        raise ConformanceError("it has several text indexes; give one collection's indexes", location)
    if found[0].get("hidden"):
        raise ConformanceError("the text index is hidden, so MongoDB refuses every `$text` search", location)
    try:
        index = msgspec.convert(found[0], TextIndex, strict=False)
    except msgspec.ValidationError as error:
        raise ConformanceError(f"the text index is not as MongoDB lists one: {error}", location) from None
    if not index.weights:
        raise ConformanceError("the text index has no `weights`, which name its fields", location)
    parts = (_TEXT_KEYS if name == "_fts" else {name: kind} for name, kind in index.key.items() if name != "_ftsx")
    return replace(index, key={name: kind for part in parts for name, kind in part.items()})


def read_text_index(path: Path) -> TextIndex:
    if index := text_index_among(_parsed(path), Location(path)):
        return index
    raise ConformanceError("the file has no text index, as mongodump or getIndexes() writes one", Location(path))


def collection_of(path: Path) -> str:
    """Gives the name of the collection that a file is called after."""
    return re.sub(r"(\.metadata|\.indexes)?\.\w+(\.gz)?$", "", path.name)


def _parsed(path: Path) -> Any:
    text = _unpacked(path) if path.suffix == ".gz" else read_text(path)
    try:
        return json.loads(text, object_hook=_plain_number)
    except json.JSONDecodeError as error:
        fault = ConformanceError(
            f"the file is not JSON ({error.msg}); write it with EJSON.stringify(db.NAME.getIndexes())",
            Location(path, error.lineno),
        )
    except (ValueError, TypeError, RecursionError) as error:
        raise ConformanceError(f"the file is not Extended JSON: {error}", Location(path)) from None
    # What mongosh prints is YAML too, unless it has calls such as ISODate(...), which YAML would take for texts.
    if text.lstrip().startswith("[") and not _SHELL_CALL.search(text):
        with suppress(yaml.YAMLError, RecursionError, ValueError):
            return yaml.safe_load(text)
    raise fault


def _unpacked(path: Path) -> str:
    try:
        with gzip.open(path, "rt", encoding="utf-8") as file:
            return file.read(_LARGEST_FILE)
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise ConformanceError(f"cannot unpack the file: {error}", Location(path)) from None


def _plain_number(value: Json) -> Any:
    return next((kind(value[name]) for name, kind in _NUMBERS.items() if list(value) == [name]), value)
