"""YAML in which every scalar stays text (`no`, `007`, `12:30`) and every entry knows its line.

The tree is built from libyaml's events, so that a limit refuses a file at the point where it is passed.
"""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any
from unicodedata import category, is_normalized

import yaml

from conformance.model.errors import ConformanceError, Location
from conformance.model.files import read_text

MAX_DEPTH = 64
MAX_ALIASED_VALUES = 1_000_000
_CHARACTERS_PER_VALUE = 50
# A longer run of digits is no number to any engine, and Python refuses to convert a much longer one.
MAX_DIGITS = 300
_JSON_LITERAL = re.compile(rf"true|false|null|~|-?(0|[1-9][0-9]{{0,{MAX_DIGITS - 1}}})(\.[0-9]+)?")
_SURROGATE_PAIR = re.compile(r"(?<!\\)((?:\\\\)*)\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)
_COLON = re.compile(r" *:")
_WRONG_SPACE = re.compile(r"^[ -]*[\w-]+:[^\S \t\r\n]|^ *-[^\S \t\r\n]", re.MULTILINE)
_TOO_DEEP = f"nesting is deeper than the limit of {MAX_DEPTH} levels"
_BAD_ESCAPE = "found invalid Unicode character escape code"
# YAML forbids most of these, and silently turns U+0085 into a space.
_NEEDS_ESCAPE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_PLAIN = re.compile(r"(?!(true|false|yes|no|on|off|null)\Z)[a-z][a-z0-9_-]*(/[\w./-]*)?", re.ASCII)


class Unquoted(str):
    """Text that JSON would read as a number, a boolean or null; only a request body reads it so."""


class YamlMap(dict[str, Any]):
    """A mapping and where it stands. A key with nothing after it has the value None.

    `bare_key` is one with no colon at all, such as `world` in `{document: hello, world}`.
    """

    __slots__ = ("bare_key", "line", "lines", "path")

    def __init__(self, path: Path, line: int) -> None:
        self.path = path
        self.line = line
        self.lines: dict[str, int] = {}
        self.bare_key: str | None = None

    @classmethod
    def of(cls, data: Mapping[str, Any], path: Path) -> "YamlMap":
        """Plain data as if it had been read from `path`."""

        def as_read(value: Any) -> Any:
            if isinstance(value, Mapping):
                return cls.of(value, path)
            if isinstance(value, list | tuple):
                return [as_read(item) for item in value]
            if isinstance(value, int | float):
                return Unquoted(str(value).lower())
            return None if value is None else str(value)

        mapping = cls(path, 0)
        mapping.update({key: as_read(value) for key, value in data.items()})
        mapping.lines = dict.fromkeys(data, 0)
        return mapping

    def location(self, key: str | None = None) -> Location:
        return Location(self.path, self.line if key is None else self.lines[key])


def read_yaml(path: Path, max_megabytes: int = 64) -> YamlMap:
    return parse_yaml(read_text(path, max_megabytes), path)


def parse_yaml(text: str, path: Path) -> YamlMap:
    if raw := _NEEDS_ESCAPE.search(text):
        code = f"{ord(raw[0]):04X}"
        raise ConformanceError(
            f'a raw control character, U+{code}: write it as "\\u{code}" in double quotes, and save the file as UTF-8',
            Location(path, text.count("\n", 0, raw.start()) + 1),
        )
    tree = _parse(text, path)
    if not isinstance(tree, YamlMap):
        problem = "the file is empty" if tree is None else "the file must hold `key: value` entries"
        raise ConformanceError(problem, Location(path, 1))
    return tree


def _parse(text: str, path: Path) -> Any:
    try:
        return _TreeBuilder(text, path).document()
    except yaml.MarkedYAMLError as error:
        # JSON writers spell a character outside the BMP as two escapes, which libyaml refuses.
        if error.problem == _BAD_ESCAPE and (joined := _SURROGATE_PAIR.sub(_one_escape, text)) != text:
            return _parse(joined, path)
        raise _explained(error, text, path) from None


def _one_escape(pair: re.Match[str]) -> str:
    character = bytes.fromhex(pair[2] + pair[3]).decode("utf-16-be")
    return f"{pair[1]}\\U{ord(character):08X}"


def _explained(error: yaml.MarkedYAMLError, text: str, path: Path) -> ConformanceError:
    unclosed = error.context_mark and "quoted scalar" in (error.context or "") and "end of" in (error.problem or "")
    mark = error.context_mark if unclosed else error.problem_mark
    number = mark.line if mark else 0
    line = "".join(text.split("\n")[number : number + 1])
    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent:
        cause = "the line is indented with a tab; YAML takes only spaces"
    elif indent.strip(" \r"):
        cause = "the line is indented with no-break or wide spaces; YAML takes only plain spaces"
    elif line.startswith("```"):
        cause = "the line is a Markdown code fence; keep only the YAML inside it"
    elif wrong := _WRONG_SPACE.search(text):
        cause = "a no-break or wide space follows `:` or `-`; YAML takes only a plain space"
        number = text.count("\n", 0, wrong.start())
    elif "nesting depth" in (error.problem or ""):
        cause = _TOO_DEEP
    elif error.problem == _BAD_ESCAPE:
        cause = 'the escape is a lone surrogate or no character at all; write one outside the BMP as "\\U00020BB7"'
    elif re.search(r"^<{7} ", text, re.MULTILINE):
        cause = "the file holds an unresolved merge conflict"
    else:
        cause = f"invalid YAML: {error.problem} {error.context or ''}".rstrip()
        cause += "; check the indent, and put text that holds {braces}, [brackets], quotes or `: ` in quotes"
    return ConformanceError(cause, Location(path, number + 1))


class _TreeBuilder:
    def __init__(self, text: str, path: Path) -> None:
        self._next_event: Any = yaml.CBaseLoader(text).get_event
        self._text = text
        self._path = path
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._size = 0
        self._aliased = 0
        self._deepest = 0

    def document(self) -> Any:
        tree = None
        while not isinstance(event := self._next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, 0)) is not None:
                if tree is not None:
                    raise self._error("a second YAML document starts here; give it a file of its own", event)
                tree = value
        return tree

    def _value(self, event: Any, depth: int) -> Any:
        if type(event) is yaml.AliasEvent:
            return self._alias(event, depth)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise self._error("YAML tags are not read; put text that starts with ! in quotes", event)
        if event.anchor is None:
            return self._node(event, depth)
        size_before, deepest_before, self._deepest = self._size, self._deepest, depth
        value = self._node(event, depth)
        self._anchors[event.anchor] = (value, self._size - size_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _node(self, event: Any, depth: int) -> Any:
        self._size += 1
        if type(event) is yaml.ScalarEvent:
            text = event.value
            self._size += len(text) // _CHARACTERS_PER_VALUE
            if event.style:
                return text
            return Unquoted(text) if _JSON_LITERAL.fullmatch(text) else text or None
        self._reach(depth + 1, event)
        if type(event) is yaml.MappingStartEvent:
            return self._mapping(event, depth + 1)
        items = []
        while type(event := self._next_event()) is not yaml.SequenceEndEvent:
            if (item := self._value(event, depth + 1)) is not None:
                items.append(item)
        return items

    def _mapping(self, start: Any, depth: int) -> YamlMap:
        mapping = YamlMap(self._path, start.start_mark.line + 1)
        merged: list[Any] = []
        while type(event := self._next_event()) is not yaml.MappingEndEvent:
            key = self._value(event, depth)
            if not isinstance(key, str):
                raise self._error("a key must be text; put text that holds {braces} or [brackets] in quotes", event)
            if key in mapping:
                raise self._error(f"the key `{key}` is repeated; it first stands on line {mapping.lines[key]}", event)
            value = self._value(self._next_event(), depth)
            if value is None and start.flow_style and not self._has_colon_after(event):
                mapping.bare_key = key
            if key == "<<":
                merged += value if isinstance(value, list) else [value]
            else:
                mapping[str(key)] = value
                mapping.lines[key] = event.start_mark.line + 1
        for other in merged:
            if not isinstance(other, YamlMap):
                raise self._error("`<<` merges mappings only", start)
            for key in other:
                mapping.setdefault(key, other[key])
                mapping.lines.setdefault(key, other.lines[key])
        return mapping

    def _has_colon_after(self, key: Any) -> bool:
        return bool(_COLON.match(self._lines[key.end_mark.line], key.end_mark.column))

    @cached_property
    def _lines(self) -> list[str]:
        return self._text.splitlines()

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            raise self._error(f"no anchor is named `{event.anchor}`; put text that starts with * in quotes", event)
        value, size, height = self._anchors[event.anchor]
        self._size += size
        self._aliased += size
        if self._aliased > MAX_ALIASED_VALUES:
            raise self._error(f"YAML aliases expand past the limit of {MAX_ALIASED_VALUES:,} values", event)
        self._reach(depth + height, event)
        return value

    def _reach(self, depth: int, event: Any) -> None:
        if depth > MAX_DEPTH:
            raise self._error(_TOO_DEEP, event)
        self._deepest = max(self._deepest, depth)

    def _error(self, message: str, event: Any) -> ConformanceError:
        return ConformanceError(message, Location(self._path, event.start_mark.line + 1))


class _Dumper(yaml.CSafeDumper):
    def represent_data(self, data: Any) -> yaml.Node:
        self.represented_objects.clear()  # No aliases.
        if not isinstance(data, str):
            return super().represent_data(data)
        text = data.encode(errors="backslashreplace").decode()
        return yaml.ScalarNode(self.DEFAULT_SCALAR_TAG, text, style=None if _PLAIN.fullmatch(text) else '"')


def yaml_line(value: Any) -> str:
    """Plain data on one line that any reader gives back unchanged, with what is invisible or decomposed as escapes."""
    line = yaml.dump([value], Dumper=_Dumper, default_flow_style=True, allow_unicode=True, width=-1, sort_keys=False)
    return re.sub(r'"(?:[^"\\]|\\.)*"', lambda quoted: _with_escapes(quoted[0]), line[1:-2])


def _with_escapes(text: str) -> str:
    hidden = {ord(c) for c in text if not c.isprintable()}
    if not is_normalized("NFC", text):
        hidden |= {ord(c) for c in text if category(c)[0] == "M" or not is_normalized("NFC", c)}
    return text.translate({code: f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}" for code in hidden})
