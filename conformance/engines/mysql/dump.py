"""The tables that a dump's statements leave. The statements are read, and never run."""

import re
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

from conformance import ConformanceError, Location, read_text, without_undo_sections
from conformance.engines.mysql.sql_text import SqlTextError, Token, listed, pieces, statements, unquoted, value_of
from conformance.engines.mysql.tables import StopList, Table, encoding_among

_FOLLOWED = re.compile(r"(?i)CREATE|ALTER|DROP|RENAME|SET|USE")
_OPTIONAL = {"OR", "REPLACE", "IF", "NOT", "EXISTS"}


class TableName(NamedTuple):
    """`database` is empty where the dump names none."""

    database: str
    table: str


def tables_of_file(path: Path) -> dict[TableName, Table]:
    try:
        return tables_in(without_undo_sections(read_text(path)))
    except SqlTextError as error:
        raise ConformanceError(f"the SQL cannot be read: {error}", Location(path, error.line)) from None


def tables_in(sql: str) -> dict[TableName, Table]:
    dump = _Dump()
    for line, statement in statements(sql):
        try:
            if _FOLLOWED.match(statement):
                dump.follow(statement, line)
        except SqlTextError as error:
            raise SqlTextError(str(error), line) from None
    return dump.tables


class _Dump:
    def __init__(self) -> None:
        self.tables: dict[TableName, Table] = {}
        self._database = ""
        self._encodings: dict[str, tuple[str, str]] = {}
        self._stop_words: StopList | None = None

    def follow(self, statement: str, line: int) -> None:
        written = pieces(statement)
        parts = [part for part in written if part.text.upper() not in _OPTIONAL]
        texts = [part.text for part in parts]
        verb, kind = [*map(str.upper, texts), ""][:2]
        if switch := value_of("INNODB_FT_ENABLE_STOPWORD", texts).upper():
            self._stop_words = "none" if switch in {"0", "OFF", "FALSE"} else None
        elif verb == "USE" and kind:
            self._database = unquoted(texts[1])
        elif kind in {"DATABASE", "SCHEMA"} and len(texts) > 2:
            self._encodings[unquoted(texts[2])] = encoding_among(texts)
        elif (verb, kind) == ("CREATE", "TABLE"):
            self._create(parts[2:], unless_there="EXISTS" in (part.text.upper() for part in written))
        elif kind == "TABLE" and verb in {"DROP", "RENAME"}:
            for entry in listed(statement[parts[2].start :]) if parts[2:] else ():
                name, rest = self._named(pieces(entry))
                if (table := self.tables.pop(name, None)) and verb == "RENAME":
                    self.tables[self._named(rest[1:])[0]] = table
        elif (verb, kind) == ("ALTER", "TABLE"):
            name, rest = self._named(parts[2:])
            if name in self.tables and rest:
                for change in listed(statement[rest[0].start :]):
                    self.tables[name].alter(change, line)
                self._changed(self.tables[name], statement)
        elif kind in {"FULLTEXT", "INDEX"} and "ON" in (upper := [text.upper() for text in texts]):
            name, rest = self._named(parts[upper.index("ON") + 1 :])
            if name in self.tables and kind == "FULLTEXT":
                self.tables[name].add_index([texts[upper.index("ON") - 1], *(part.text for part in rest)])
                self._changed(self.tables[name], statement)
            elif name in self.tables and verb == "DROP":
                self.tables[name].drop_index(texts[2])

    def _named(self, parts: list[Token]) -> tuple[TableName, list[Token]]:
        """Gives the table whose name these start with, and the rest of them."""
        if len(parts) > 2 and parts[1].text == ".":
            name, rest = TableName(unquoted(parts[0].text), unquoted(parts[2].text)), parts[3:]
            unplaced = name._replace(database="")
            return unplaced if unplaced in self.tables and name not in self.tables else name, rest
        return TableName(self._database, unquoted(parts[0].text) if parts else ""), parts[1:]

    def _create(self, parts: list[Token], *, unless_there: bool) -> None:
        name, rest = self._named(parts)
        if not rest or (unless_there and name in self.tables):
            return
        if rest[0].text.upper() == "LIKE" and (model := self.tables.get(self._named(rest[1:])[0])):
            self.tables[name] = deepcopy(model)
        elif rest[0].text.startswith("("):
            self.tables[name] = table = Table()
            table.charset, table.collation = self._encodings.get(name.database, ("", ""))
            for entry in listed(rest[0].text[1:-1]):
                table.define(entry)
            table.set_options([part.text for part in rest[1:]])
            self._changed(table, rest[0].text)

    def _changed(self, table: Table, sql: str) -> None:
        if "FULLTEXT" in sql.upper():
            table.stop_words = self._stop_words
        elif table.stop_words != self._stop_words:  # Some changes build the table again, with the session's.
            table.stop_words = None
        for index in () if table.unfollowed else table.indexes:
            if unknown := [column for column in index.columns if column.lower() not in table.columns]:
                raise SqlTextError(f"the FULLTEXT index `{index.name}` names `{unknown[0]}`, which is no column")
