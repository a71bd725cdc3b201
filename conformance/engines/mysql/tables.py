"""What a dump, or SHOW CREATE TABLE, says of a table's search. The statements themselves are never run."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from conformance import ConformanceError, Location, read_text, without_undo_sections
from conformance.engines.mysql.sql_text import (
    SqlTextError,
    listed,
    pieces,
    quoted,
    statements,
    unquoted,
    value_of,
    words,
)

StopList = Literal["default", "none"] | tuple[str, ...]
_NO_COLUMN = {"PRIMARY", "UNIQUE", "KEY", "INDEX", "SPATIAL", "VECTOR", "FOREIGN", "CONSTRAINT", "CHECK", "PARTITION"}
_TEXT_TYPE = re.compile(r"(?i)n?(var)?char\b|character\b|(tiny|medium|long)?text\b")
_TYPE_WORDS = {"UNSIGNED", "VARYING", "PRECISION", "BINARY"}
_ON_A_TABLE = re.compile(r"(?i)CREATE|ALTER|DROP|SET")


class Column(NamedTuple):
    """`generated` is the expression that fills it. `attributes` is the rest of its SQL, such as NOT NULL."""

    name: str
    type: str = "LONGTEXT"
    charset: str = ""
    collation: str = ""
    generated: str = ""
    attributes: str = ""

    @property
    def is_text(self) -> bool:
        return bool(_TEXT_TYPE.match(self.type))

    @property
    def is_nullable(self) -> bool:
        return value_of("NOT", words(self.attributes)).upper() != "NULL"

    def typed(self) -> str:
        return f"{quoted(self.name)} {self.type}{encoding(self.charset, self.collation)}"

    def with_collation(self, collation: str) -> "Column":
        return self._replace(type=re.sub("(?i) BINARY", "", self.type), charset="", collation=collation)


class Fulltext(NamedTuple):
    name: str
    columns: tuple[str, ...]
    parser: str = ""

    def sql(self) -> str:
        parser = f" WITH PARSER {quoted(self.parser)}" if self.parser else ""
        return f"FULLTEXT INDEX {quoted(self.name)} ({', '.join(map(quoted, self.columns))}){parser}"


@dataclass
class Table:
    """`columns` are keyed in lower case. `unfollowed` is the line of a change to it that is not understood."""

    columns: dict[str, Column] = field(default_factory=dict)
    indexes: list[Fulltext] = field(default_factory=list)
    storage_engine: str = "InnoDB"
    charset: str = ""
    collation: str = ""
    stop_words: StopList | None = None
    stop_word_table: str | None = None
    unfollowed: int | None = None

    def define(self, sql: str) -> None:
        """Takes one entry of the list in CREATE TABLE."""
        parts = words(sql)
        if parts and parts[0].upper() == "FULLTEXT":
            self.add_index(parts[1:])
        elif len(parts) > 1 and parts[0].upper() not in _NO_COLUMN:
            self.columns[unquoted(parts[0]).lower()] = _column(sql)

    def add_index(self, parts: Sequence[str]) -> None:
        group = next((part for part in parts if part.startswith("(")), "()")
        columns = tuple(unquoted(name[0]) for entry in listed(group[1:-1]) if (name := words(entry)))
        if not columns:
            raise SqlTextError("a FULLTEXT index names no column")
        names = [part for part in parts[: parts.index(group)] if part.upper() not in {"KEY", "INDEX"}]
        self.indexes.append(Fulltext(unquoted(names[0]) if names else columns[0], columns, value_of("PARSER", parts)))

    def drop_index(self, name: str) -> None:
        self.indexes = [index for index in self.indexes if index.name.lower() != unquoted(name).lower()]

    def set_options(self, parts: Sequence[str]) -> None:
        self.storage_engine = value_of("ENGINE", parts) or self.storage_engine
        charset, collation = _encoding_among(parts)
        if charset or collation:
            self.charset, self.collation = charset, collation

    def alter(self, sql: str, line: int) -> None:
        parts = [part for part in pieces(sql) if part.text.upper() != "COLUMN"]
        verb, what = [*(part.text.upper() for part in parts), "", ""][:2]
        if verb in {"ADD", "MODIFY"} and what:
            for entry in listed(parts[1].text[1:-1]) if what[0] == "(" else [sql[parts[1].start :]]:
                self.define(entry)
        elif verb == "DROP" and what in {"INDEX", "KEY"}:
            self.drop_index(parts[-1].text)
        elif verb == "ENGINE":
            self.set_options(words(sql))
        elif verb in {"CHANGE", "CONVERT", "RENAME"} or (verb == "DROP" and what not in _NO_COLUMN):
            self.unfollowed = line


def encoding(charset: str, collation: str) -> str:
    return (f" CHARACTER SET {quoted(charset)}" if charset else "") + (
        f" COLLATE {quoted(collation)}" if collation else ""
    )


def tables_of_file(path: Path) -> dict[str, Table]:
    try:
        return tables_in(without_undo_sections(read_text(path)))
    except SqlTextError as error:
        raise ConformanceError(f"the SQL cannot be read: {error}", Location(path, error.line)) from None


def tables_in(sql: str) -> dict[str, Table]:
    """Gives each table as the last statement leaves it."""
    tables: dict[str, Table] = {}
    stop_words: StopList | None = None
    for line, statement in statements(sql):
        if not _ON_A_TABLE.match(statement):
            continue
        try:
            switch = value_of("INNODB_FT_ENABLE_STOPWORD", words(statement)).upper()
            if switch:
                stop_words = "none" if switch in {"0", "OFF", "FALSE"} else "default"
            elif (table := _follow(statement, line, tables)) and re.search(r"(?i)\bFULLTEXT\b", statement):
                table.stop_words = stop_words
        except SqlTextError as error:
            raise SqlTextError(str(error), line) from None
    return tables


def _follow(statement: str, line: int, tables: dict[str, Table]) -> Table | None:
    """Applies a statement, and gives the table that it was about."""
    parts = [part for part in pieces(statement) if part.text.upper() not in {"OR", "REPLACE", "IF", "NOT", "EXISTS"}]
    texts = [part.text for part in parts]
    verb, kind = [*map(str.upper, texts), ""][:2]
    at = 2 if kind == "TABLE" else next((n + 1 for n, text in enumerate(texts) if text.upper() == "ON"), len(texts))
    at += 2 if texts[at + 1 : at + 2] == ["."] else 0
    if at >= len(texts):
        return None
    name, rest = unquoted(texts[at]), texts[at + 1 :]
    if (verb, kind) == ("CREATE", "TABLE") and rest and rest[0].startswith("("):
        tables[name] = Table()
        for entry in listed(rest[0][1:-1]):
            tables[name].define(entry)
        tables[name].set_options(rest[1:])
    elif name not in tables:
        return None
    elif (verb, kind) == ("ALTER", "TABLE"):
        for change in listed(statement[parts[at].end :]):
            tables[name].alter(change, line)
    elif (verb, kind) == ("CREATE", "FULLTEXT"):
        tables[name].add_index([texts[3], *rest])
    elif (verb, kind) == ("DROP", "INDEX"):
        tables[name].drop_index(texts[2])
    elif (verb, kind) == ("DROP", "TABLE"):
        del tables[name]
    return tables.get(name)


def _column(sql: str) -> Column:
    name, kind, *others = pieces(sql)
    while others and (others[0].text[0] == "(" or others[0].text.upper() in _TYPE_WORDS):
        kind = kind._replace(text=sql[kind.start : others.pop(0).end])
    texts = [piece.text for piece in others]
    charset, collation = _encoding_among(texts)
    generated = next((text for before, text in pairwise(texts) if before.upper() == "AS"), "")
    attributes = ""
    while others:
        if length := {"CHARACTER": 3, "CHARSET": 2, "COLLATE": 2}.get(others[0].text.upper()):
            del others[:length]
        else:  # The spaces are kept as they are, since `b'0'` and `1.5` are several tokens.
            piece = others.pop(0)
            attributes += piece.text if not sql[piece.start - 1].isspace() else f" {piece.text}"
    return Column(unquoted(name.text), kind.text, charset, collation, generated, attributes.strip())


def _encoding_among(parts: Sequence[str]) -> tuple[str, str]:
    return value_of("CHARSET", parts) or value_of("SET", parts), value_of("COLLATE", parts)
