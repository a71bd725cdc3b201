"""The FTS5 tables that a file, or a folder of migrations, defines. Where that is in doubt, it is an error."""

import re
from pathlib import Path
from typing import Literal, NamedTuple

from conformance import ConformanceError, Location, some_of
from conformance.engines.sqlite.fts5 import quoted
from conformance.engines.sqlite.schema import FullTextTable
from conformance.engines.sqlite.statements import (
    SQL_SUFFIXES,
    SUFFIXES,
    Create,
    Drop,
    Rank,
    Rename,
    statements_in,
)

Occurrence = Literal["first", "last"]
_UNDOING_FILE = re.compile(r"(?:^|[._-])(?:down|rollback|undo)\.sql$|^U[\d._]+__", re.IGNORECASE)
_INSTEAD = "give `database` a file that the application has made, or test the real code with the retriever backend"


class Definition(NamedTuple):
    """`table` is a reason if it cannot be read. `name` is None if it is unknown, so that it may be any table's."""

    location: Location
    name: str | None
    table: FullTextTable | str


class SchemaFiles:
    """SQL runs in its order, so its last word counts. A program may run its strings in any order, or never."""

    def __init__(self, path: Path) -> None:
        self._definitions: list[Definition] = []
        for file in _files(path):
            runs_in_order = file.suffix.lower() not in set(SUFFIXES) - set(SQL_SUFFIXES)
            for statement in statements_in(file):
                match statement:
                    case Create():
                        self._create(statement, runs_in_order)
                    case Drop(name) if runs_in_order:
                        self._remove(name)
                    case Rename():
                        self._rename(statement, runs_in_order)
                    case Rank(name, rank):
                        self._set_rank(name, rank)

    @property
    def names(self) -> list[str]:
        return list({found.name.lower(): found.name for found in self._definitions if found.name}.values())

    def require_a_table(self, location: Location) -> None:
        if not self._definitions:
            raise ConformanceError(
                "there is no `CREATE VIRTUAL TABLE … USING fts5` in it (FTS3 and FTS4 are not read)", location
            )
        if not self.names:
            _readable(self._definitions[0])

    def is_in_doubt(self, name: str) -> bool:
        first, *others = self._candidates(name)
        return any(other.table != first.table for other in others)

    def table(self, name: str, occurrence: Occurrence | None) -> FullTextTable:
        candidates = self._candidates(name)
        if occurrence is None and self.is_in_doubt(name):
            if unnamed := next((found for found in candidates if found.name is None), None):
                raise ConformanceError(
                    f"{unnamed.table}, so it may be another definition of `{name}`; if it is not, add "
                    "`occurrence: last` to the target",
                    unnamed.location,
                )
            raise ConformanceError(
                f"`{name}` is defined in different ways, at {some_of([str(found.location) for found in candidates])}; "
                "say which one the application ends up with, as `occurrence: first` or `occurrence: last`",
                candidates[-1].location,
            )
        return _readable(self._named(name)[0 if occurrence == "first" else -1])

    def _named(self, name: str) -> list[Definition]:
        return [found for found in self._definitions if found.name and found.name.lower() == name.lower()]

    def _candidates(self, name: str) -> list[Definition]:
        return [*self._named(name), *(found for found in self._definitions if found.name is None)]

    def _remove(self, name: str) -> None:
        for found in self._named(name):
            self._definitions.remove(found)

    def _create(self, statement: Create, runs_in_order: bool) -> None:
        location, name, table, if_not_exists = statement
        if name and runs_in_order and if_not_exists and self._named(name):
            return
        if table is not None:
            self._definitions.append(Definition(location, name, table))
        elif name and self._named(name):
            self._definitions.append(Definition(location, name, "this table does not use FTS5"))

    def _rename(self, statement: Rename, runs_in_order: bool) -> None:
        if renamed := self._named(statement.name):
            self._definitions.append(Definition(statement.location, statement.new_name, renamed[-1].table))
            if runs_in_order:
                self._remove(statement.name)

    def _set_rank(self, name: str, rank: str) -> None:
        for found in self._named(name)[-1:]:
            if isinstance(found.table, FullTextTable):
                ranked = found.table._replace(rank=rank, settings=(("rank", quoted(rank, "'")),))
                self._definitions[self._definitions.index(found)] = found._replace(table=ranked)


def _readable(definition: Definition) -> FullTextTable:
    if isinstance(definition.table, str):
        raise ConformanceError(f"{definition.table}; {_INSTEAD}", definition.location)
    return definition.table


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = [file for file in path.rglob("*") if file.suffix.lower() in SUFFIXES and file.is_file()]
    wanted = [file for file in files if not _UNDOING_FILE.search(file.name)]
    return sorted(wanted, key=lambda file: _in_numeric_order(file.relative_to(path).as_posix()))


def _in_numeric_order(name: str) -> list[tuple[str, int]]:
    """V10 comes after V9, and V1.1 and V1_1 after V1."""
    parts = re.findall(r"(\D*)(\d*)", name)
    return [("~" if text in {".", "_"} and number else text, int(number or 0)) for text, number in parts]
