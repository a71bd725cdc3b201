"""A table's columns and FULLTEXT indexes, as the entries of CREATE TABLE and ALTER TABLE give them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple

from conformance.engines.mysql.sql_text import (
    SqlTextError,
    listed,
    pieces,
    quoted,
    unquoted,
    value_of,
    words,
)

StopList = Literal["default", "none"] | tuple[str, ...]
_NO_COLUMN = {"PRIMARY", "UNIQUE", "KEY", "INDEX", "SPATIAL", "VECTOR", "FOREIGN", "CONSTRAINT", "CHECK", "PARTITION"}
_TEXT_TYPE = re.compile(r"(?i)n?(var)?char\b|character\b|(tiny|medium|long)?text\b")
_NUMBER_TYPE = re.compile(r"(?i)(tiny|small|medium|big)?int|dec|numeric|float|double|real|bool|bit|year")
_TYPE_WORDS = {"UNSIGNED", "VARYING", "PRECISION", "BINARY"}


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

    @property
    def is_number(self) -> bool:
        return bool(_NUMBER_TYPE.match(self.type))

    def typed(self) -> str:
        return f"{quoted(self.name)} {self.type}{encoding(self.charset, self.collation)}"

    def with_collation(self, collation: str) -> "Column":
        return self._replace(type=re.sub("(?i) BINARY", "", self.type), charset="", collation=collation)


class Fulltext(NamedTuple):
    name: str
    columns: tuple[str, ...]
    parser: str = ""
    comment: str = ""

    def sql(self) -> str:
        parser = f" WITH PARSER {quoted(self.parser)}" if self.parser else ""
        columns = ", ".join(map(quoted, self.columns))
        return f"FULLTEXT INDEX {quoted(self.name)} ({columns}){parser}{self.comment}"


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
        pairs = [(before.upper(), part) for before, part in pairwise(parts)]
        comment = "".join(f" COMMENT {part}" for before, part in pairs if before == "COMMENT")
        # No search can use such an index.
        if not any(part.upper() in {"INVISIBLE", "IGNORED"} and before != "NOT" for before, part in pairs):
            own_name = unquoted(names[0]) if names else columns[0]
            self.indexes.append(Fulltext(own_name, columns, value_of("PARSER", parts), comment))

    def drop_index(self, name: str) -> None:
        self.indexes = [index for index in self.indexes if index.name.lower() != unquoted(name).lower()]

    def set_options(self, parts: Sequence[str]) -> None:
        self.storage_engine = value_of("ENGINE", parts) or self.storage_engine
        charset, collation = encoding_among(parts)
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
        elif (
            (verb == "ALTER" and what in {"INDEX", "KEY"})
            or verb in {"CHANGE", "CONVERT", "RENAME"}
            or (verb == "DROP" and what not in _NO_COLUMN)
        ):
            self.unfollowed = line


def encoding(charset: str, collation: str) -> str:
    return (f" CHARACTER SET {quoted(charset)}" if charset else "") + (
        f" COLLATE {quoted(collation)}" if collation else ""
    )


def _column(sql: str) -> Column:
    name, kind, *others = pieces(sql)
    while others and (others[0].text[0] == "(" or others[0].text.upper() in _TYPE_WORDS):
        kind = kind._replace(text=sql[kind.start : others.pop(0).end])
    texts = [piece.text for piece in others]
    charset, collation = encoding_among(texts)
    generated = next((text for before, text in pairwise(texts) if before.upper() == "AS"), "")
    attributes = ""
    while others:
        if length := {"CHARACTER": 3, "CHARSET": 2, "COLLATE": 2}.get(others[0].text.upper()):
            del others[:length]
        else:  # The spaces are kept as they are, since `b'0'` and `1.5` are several tokens.
            piece = others.pop(0)
            attributes += piece.text if not sql[piece.start - 1].isspace() else f" {piece.text}"
    return Column(unquoted(name.text), kind.text, charset, collation, generated, attributes.strip())


def encoding_among(parts: Sequence[str]) -> tuple[str, str]:
    return value_of("CHARSET", parts) or value_of("SET", parts), value_of("COLLATE", parts)
