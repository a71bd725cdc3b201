"""How the application writes and searches one language's documents."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from conformance import (
    Body,
    Input,
    Query,
    Record,
    other_value,
    typed_like,
    values_to_filter,
    with_placeholders_filled,
)
from conformance.engines.mongodb.definition import WILDCARD, TextIndex
from conformance.engines.mongodb.filters import conditions_by_field, kept_out
from conformance.engines.mongodb.settings import Json, MongoDbSettings, members, text_clause

_TEXT = "{text}"
_LEADING_MINUS = re.compile(r"(?<!\S)-+")


class Layout:
    """A field inside an object, or inside the objects of a list, is named by its dotted path."""

    def __init__(self, settings: MongoDbSettings, tag: str, index: TextIndex) -> None:
        self.settings, self.tag = settings, tag
        main = next((name for name in index.weights if name != WILDCARD and index.covers(name)), "text")
        self.document = settings.document or Body({main: _TEXT})
        self._template: Json = {}
        for name, value in self.document.filled(lang=tag, locale=tag).items():
            _put(self._template, name, value)
        self._values = dict(leaves(self._template))
        self.texts = [name for name, value in self._values.items() if _TEXT in json.dumps(value)]
        self.fixed = {name: value for name, value in self._values.items() if name not in self.texts}
        self.index = index if index.weights else replace(index, weights=dict.fromkeys(self.texts, 1))
        self.filter = settings.query.filled(locale=tag, lang=tag) if settings.query else self._guessed_filter()
        self.options = text_clause(self.filter)
        failing = {name: kept_out(condition) for name, condition in conditions_by_field(self.filter)}
        self._kept_out = {name: one for name, one in failing.items() if one is not None and name not in self.texts}

    def known_fields(self) -> list[str]:
        return [name for name in {**self._values, **self.index.weights, **self._kept_out} if name != WILDCARD]

    def inputs(self) -> list[Input]:
        names = dict.fromkeys(name for name in [*self.texts, *self._values, *self.index.weights] if name != WILDCARD)
        return [
            Input(name, self._likeness(name)) for name in names if self.index.covers(name) and name not in self.fixed
        ]

    def indexes_fixed_texts(self) -> bool:
        return any(isinstance(value, str) and self.index.covers(name) for name, value in self.fixed.items())

    def other_values(self) -> dict[str, str]:
        """Leaves out a language's name, for which the engine would refuse a made-up word."""
        others = {name: other_value(_bare(value), self.tag) for name, value in self._varied().items()}
        others |= {name: "f" * 24 for name, value in self._varied().items() if _wrapper(value) == "$oid"}
        others |= {name: _as_text(value) for name, value in self._kept_out.items()}
        return {name: other for name, other in others.items() if other is not None}

    def filter_values(self) -> dict[str, list[str]]:
        conditions = [self.filter, self.index.partial_filter]
        return {name: values_to_filter(name, value, conditions) for name, value in self._varied().items()}

    def stored(self, record: Record) -> Json:
        """Gives the document that the application would write. The inputs that a record does not name are absent."""
        document: Json = self._filled(self._template, "", record.fields)
        for name, text in record.fields.items():
            if name in self._kept_out and text == _as_text(self._kept_out[name]):
                _put(document, name, self._kept_out[name])
            elif name not in self._values:
                _put(document, name, text)
        return document

    def asked(self, query: Query) -> Json:
        """Gives the filter for a query. A guessed one reads no sign of the text as an operator."""
        mode, words = None if self.settings.query else query.mode, query.text.replace('"', " ")
        if mode == "phrase":
            text = f'"{words}"'
        elif self.settings.quote_words and mode != "any":
            text = " ".join(f'"{word}"' for word in words.split())
        else:
            text = _LEADING_MINUS.sub("", words) if mode else query.text
        asked: Json = with_placeholders_filled(self.filter, query=text)
        return asked

    @property
    def document_language(self) -> Any:
        return self.fixed.get(self.index.language_override, self.index.default_language)

    @property
    def query_language(self) -> Any:
        return self.options.get("$language", self.index.default_language)

    def _guessed_filter(self) -> Json:
        """Has the conditions without which the engine would not use the index."""
        language = {"$language": self.settings.query_language} if self.settings.query_language else {}
        text = with_placeholders_filled({"$search": "{query}", **language}, locale=self.tag, lang=self.tag)
        equal = {name: self.fixed.get(name) for name in self.index.prefix_keys}
        return {**(self.index.partial_filter or {}), **equal, "$text": text}

    def _varied(self) -> Json:
        override = self.index.language_override
        return {name: value for name, value in self.fixed.items() if name.rpartition(".")[2] != override}

    def _likeness(self, name: str) -> str | None:
        """One object's fields are analysed alike. Another object may have a language of its own."""
        conditions = {key for key, _ in members([self.filter, self.index.partial_filter])}
        if self._values.get(name, _TEXT) != _TEXT or name in conditions | self.index.key.keys():
            return None
        return name.rpartition(".")[0]

    def _filled(self, node: Any, path: str, texts: Mapping[str, str]) -> Any:
        if isinstance(node, dict) and not _wrapper(node):
            paths = {key: f"{path}.{key}".removeprefix(".") for key in node}
            kept = (key for key in node if paths[key] in texts or paths[key] not in self.texts)
            return {key: self._filled(node[key], paths[key], texts) for key in kept}
        if isinstance(node, list) and path not in self.fixed:
            return [self._filled(item, path, texts) for item in node]
        if path not in texts:
            return node
        if path in self.texts:
            return with_placeholders_filled(node, text=texts[path])
        return {wrapper: texts[path]} if (wrapper := _wrapper(node)) else typed_like(node, texts[path])


def leaves(node: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Yields each value under its dotted path. A list of plain values is one value."""
    if isinstance(node, dict) and not _wrapper(node):
        for key, value in node.items():
            yield from leaves(value, f"{path}.{key}" if path else key)
    elif isinstance(node, list) and any(isinstance(item, dict) and not _wrapper(item) for item in node):
        for item in node:
            yield from leaves(item, path)
    else:
        yield path, node


def _put(document: Json, path: str, value: Any) -> None:
    *parents, name = path.split(".")
    for parent in parents:
        inner = document.get(parent)
        inner = inner[0] if isinstance(inner, list) and inner else inner
        if not isinstance(inner, dict):
            inner = document[parent] = {}
        document = inner
    document[name] = value


def _wrapper(value: Any) -> str | None:
    """Gives the type of a value in Extended JSON, such as `$oid` or `$date`."""
    return next((key for key in value if key.startswith("$")), None) if isinstance(value, dict) else None


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _bare(value: Any) -> Any:
    return value["$date"] if _wrapper(value) == "$date" else value
