"""The tables, indexes and text search objects that a schema dump or a series of migrations leaves behind.

It follows only the statements that bear on text search. No server is asked.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from conformance import ConformanceError, Location
from conformance.engines.postgres.columns import column_name
from conformance.engines.postgres.sql_lexer import SqlTextError, SqlToken, Statement, outlined, statements, tokens

Tokens = list[SqlToken]
_PART = r'(?:"(?:[^"]|"")*"|[^\s".,(;]+)'
_NAME = rf"(?:if (?:not )?exists )?(?:only )?(?P<name>{_PART}(?: \. {_PART})*)"
_CREATE_TABLE = re.compile(rf"create (?:unlogged )?table {_NAME} \(")
_ALTER_TABLE = re.compile(rf"alter table {_NAME} ")
_CREATE_INDEX = re.compile(
    rf"create (?:unique )?index (?:concurrently )?(?:if not exists )?(?:(?P<index>{_PART}) )?"
    rf"on {_NAME}(?: using \w+)? \("
)
_RENAME_INDEX = re.compile(rf"alter index {_NAME} rename to (?P<new>{_PART})")
_CREATE_TRIGGER = re.compile(
    rf"create (?:or replace )?trigger (?P<trigger>{_PART}) .*? on {_NAME} "
    rf".*?execute (?:function|procedure) (?:{_PART} \. )?(?P<function>{_PART}) \("
)
_DROP_TRIGGER = re.compile(rf"drop trigger (?:if exists )?(?P<trigger>{_PART}) on {_NAME}")
_DROP = re.compile(r"drop (?P<kind>table|index) (?:concurrently )?(?:if exists )?")
_OBJECT = re.compile(
    rf"(?P<verb>create|alter|drop) (?:or replace )?(?P<kind>extension|schema|function|text search \w+) {_NAME}"
)
_ADD_COLUMN = re.compile(r"add (?:column )?(?:if not exists )?")
_CHANGE_COLUMN = re.compile(rf"(?P<verb>drop|rename|alter) (?:column )?(?:if exists )?(?P<column>{_PART})(?: |$)")
_NOT_A_COLUMN = {"constraint", "primary", "unique", "check", "foreign", "exclude", "like"}
_MENTIONS_SEARCH = re.compile(r"tsvector|_trgm_ops|text\s+search", re.IGNORECASE)
_OTHER_TYPE_NAMES = {"varchar": "character varying", "char": "character", "bpchar": "character"}


class Trigger(NamedTuple):
    function: str
    arguments: list[Tokens]


class Definition(NamedTuple):
    """A statement that makes or changes an extension, a schema, a function, or a part of text search."""

    kind: str
    name: str
    statement: Statement


@dataclass
class Table:
    """`columns` has the types, `generated` the expressions, and `indexes` each index's elements."""

    columns: dict[str, str] = field(default_factory=dict)
    generated: dict[str, Tokens] = field(default_factory=dict)
    indexes: dict[str, list[Tokens]] = field(default_factory=dict)
    triggers: dict[str, Trigger] = field(default_factory=dict)

    def add_column(self, definition: Tokens) -> None:
        if len(definition) > 1 and definition[0].text.lower() not in _NOT_A_COLUMN:
            name = column_name(definition[0].text)
            self.columns[name] = _type_of(definition[1:])
            if found := re.search(r" generated always as \(", _outline(definition)):
                self.generated[name] = bracketed(_after(definition, found.end() - 1))

    def drop_column(self, name: str) -> None:
        self.columns.pop(name, None)
        self.generated = {key: own for key, own in self.generated.items() if key != name and name not in names_in(own)}
        self.indexes = {key: own for key, own in self.indexes.items() if all(name not in names_in(e) for e in own)}

    def rename_column(self, old: str, new: SqlToken) -> None:
        def renamed(parts: Tokens) -> Tokens:
            return [new if names_in([token]) == {old} else token for token in parts]

        def key(name: str) -> str:
            return column_name(new.text) if name == old else name

        self.columns = {key(name): kind for name, kind in self.columns.items()}
        self.generated = {key(name): renamed(own) for name, own in self.generated.items()}
        self.indexes = {name: [*map(renamed, elements)] for name, elements in self.indexes.items()}


class Catalog:
    """`unread` are the places of statements about text search that it cannot follow, such as DO blocks and views."""

    def __init__(self) -> None:
        self.tables: dict[str, Table] = {}
        self.definitions: list[Definition] = []
        self.unread: list[Location] = []

    def run(self, sql: str, path: Path) -> None:
        try:
            for statement in statements(sql):
                if not self._follow(statement) and _MENTIONS_SEARCH.search(statement.text):
                    self.unread.append(Location(path, statement.line))
        except SqlTextError as error:
            raise ConformanceError(str(error), Location(path, error.line)) from None

    def _follow(self, statement: Statement) -> bool:
        outline = statement.outline
        if found := _OBJECT.match(outline):
            self._define(found["verb"], Definition(found["kind"], _last_part(found["name"]), statement))
            return True
        if not outline.startswith(("create", "alter", "drop")):
            return not outline.startswith("do ")
        parts = significant(statement.text)
        if found := _CREATE_TABLE.match(outline):
            table = Table()
            for definition in _split(bracketed(_after(parts, found.end() - 1))):
                table.add_column(definition)
            self.tables.setdefault(_table_name(found["name"]), table)
        elif found := _ALTER_TABLE.match(outline):
            return self._alter(_table_name(found["name"]), _split(_after(parts, found.end())))
        elif found := _CREATE_INDEX.match(outline):
            return self._add_index(found, _split(bracketed(_after(parts, found.end() - 1))))
        elif (found := _CREATE_TRIGGER.match(outline)) and (on := self.tables.get(_table_name(found["name"]))):
            arguments = _split(bracketed(_after(parts, found.end() - 1)))
            on.triggers[column_name(found["trigger"])] = Trigger(column_name(found["function"]), arguments)
        elif found := _DROP_TRIGGER.match(outline):
            self.tables.get(_table_name(found["name"]), Table()).triggers.pop(column_name(found["trigger"]), None)
        elif found := _RENAME_INDEX.match(outline):
            self._rename_index(_last_part(found["name"]), column_name(found["new"]))
        elif found := _DROP.match(outline):
            for name in re.finditer(rf"(?:^|, ){_NAME}", outline[found.end() :]):
                self._drop(found["kind"], name["name"])
        else:
            return False
        return True

    def _define(self, verb: str, definition: Definition) -> None:
        if verb == "drop":
            self.definitions = [own for own in self.definitions if own[:2] != definition[:2]]
        elif " owner to " not in definition.statement.outline:
            self.definitions.append(definition)

    def _add_index(self, found: re.Match[str], elements: list[Tokens]) -> bool:
        if not (table := self.tables.get(_table_name(found["name"]))):
            return False
        # The server names an index after its table, and the first column or function of each element.
        firsts = [next((token.text for token in own if token.kind in {"word", "name"}), "expr") for own in elements]
        made_up = "_".join([_last_part(found["name"]), *map(column_name, firsts), "idx"])
        table.indexes.setdefault(column_name(found["index"]) if found["index"] else made_up, elements)
        return True

    def _rename_index(self, old: str, new: str) -> None:
        for table in self.tables.values():
            if old in table.indexes:
                table.indexes[new] = table.indexes.pop(old)

    def _drop(self, kind: str, name: str) -> None:
        if kind == "table":
            self.tables.pop(_table_name(name), None)
            return
        for table in self.tables.values():
            table.indexes.pop(_last_part(name), None)

    def _alter(self, name: str, actions: list[Tokens]) -> bool:
        if not (table := self.tables.get(name)):
            return False
        for action in actions:
            outline = _outline(action)
            if found := _ADD_COLUMN.match(outline):
                definition = _after(action, found.end())
                if not (definition and column_name(definition[0].text) in table.columns):
                    table.add_column(definition)
            elif outline.startswith("rename to "):
                self.tables[column_name(action[-1].text)] = self.tables.pop(name, table)
            elif found := re.match(rf"attach partition {_NAME}", outline):  # Its parent has the same columns.
                self.tables.pop(_table_name(found["name"]), None)
            elif (found := _CHANGE_COLUMN.match(outline)) and column_name(found["column"]) in table.columns:
                _change_column(table, found["verb"], column_name(found["column"]), _after(action, found.end()))
        return True


def _change_column(table: Table, verb: str, column: str, rest: Tokens) -> None:
    outline = _outline(rest)
    if verb == "drop":
        table.drop_column(column)
    elif verb == "rename" and rest:
        table.rename_column(column, rest[-1])
    elif found := re.match(r"(?:set data )?type ", outline):
        table.columns[column] = _type_of(_after(rest, found.end()))
    elif found := re.match(r"set expression as \(", outline):
        table.generated[column] = bracketed(_after(rest, found.end() - 1))
    elif outline.startswith("drop expression"):
        table.generated.pop(column, None)


def significant(sql: str) -> Tokens:
    return [token for token in tokens(sql) if token.kind != "space"]


def names_in(parts: Sequence[SqlToken]) -> set[str]:
    return {column_name(token.text) for token in parts if token.kind in {"word", "name"}}


def _type_of(parts: Tokens) -> str:
    written = re.sub(r"^\w+ \. | \([^)]*\)", "", _outline(parts))
    found = re.match(r'(character varying|"?\w+"?)( \[| array\b)?', written)
    name = found[1].strip('"') if found else written
    return _OTHER_TYPE_NAMES.get(name, name) + ("[]" if found and found[2] else "")


def _table_name(outlined: str) -> str:
    return ".".join(map(column_name, outlined.split(" . "))).removeprefix("public.")


def _last_part(outlined: str) -> str:
    return column_name(outlined.split(" . ")[-1])


def _outline(parts: Tokens) -> str:
    return " ".join(map(outlined, parts))


def _after(parts: Tokens, offset: int) -> Tokens:
    """Gives the tokens from this offset of their outline on."""
    for number, token in enumerate(parts):
        if offset <= 0:
            return parts[number:]
        offset -= len(outlined(token)) + 1
    return []


def _depths(parts: Tokens) -> Iterator[int]:
    """Yields how many brackets are open after each token."""
    depth = 0
    for token in parts:
        depth += (token.text in {"(", "["}) - (token.text in {")", "]"})
        yield depth


def bracketed(parts: Tokens) -> Tokens:
    """Gives what is inside the bracket with which the tokens start."""
    end = next((number for number, depth in enumerate(_depths(parts)) if not depth), len(parts))
    return parts[1:end]


def _split(parts: Tokens) -> list[Tokens]:
    """Splits at the commas outside brackets."""
    items: list[Tokens] = [[]]
    for token, depth in zip(parts, _depths(parts), strict=True):
        if token.text == "," and not depth:
            items.append([])
        else:
            items[-1].append(token)
    return [item for item in items if item]
