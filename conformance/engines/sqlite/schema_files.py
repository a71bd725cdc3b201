"""The FTS5 tables that a file, or a folder of migrations, defines. Where that is in doubt, it is an error."""

from pathlib import Path
from typing import Literal, NamedTuple

from conformance import ConformanceError, Location, Migrations, some_of
from conformance.engines.sqlite.directions import Direction
from conformance.engines.sqlite.fts5 import quoted
from conformance.engines.sqlite.quoting import SYNTAX_BY_SUFFIX
from conformance.engines.sqlite.schema import FullTextTable
from conformance.engines.sqlite.statements import (
    SUFFIXES,
    Create,
    Drop,
    Rank,
    Rename,
    Statement,
    statements_in,
)

Occurrence = Literal["first", "last"]
_INSTEAD = "give `database` a file that the application has made, or test the real code with the retriever backend"


class Definition(NamedTuple):
    """`table` is a reason if it cannot be read. `name` is None if it is unknown, so that it may be any table's."""

    location: Location
    name: str | None
    table: FullTextTable | str
    direction: Direction


class SchemaFiles:
    """SQL runs in its order, so its last word counts, as does that of the last migration in code.

    Within one file, a program may run its strings in any order, or never.
    """

    def __init__(self, path: Path) -> None:
        self._definitions: list[Definition] = []
        found = (file for file in path.rglob("*") if file.suffix.lower() in SUFFIXES and file.is_file())
        self._migrations = Migrations(path, found) if path.is_dir() else None
        for file in self._migrations.files if self._migrations else [path]:
            for statement, direction in self._as_they_run(file):
                match statement:
                    case Create():
                        self._create(statement, direction)
                    case Drop(name) if _is_sql(file):
                        self._remove(self._named(name))
                    # Elsewhere it may be in an undoing part of a kind that is not known.
                    case Drop(name) if direction == "up":
                        self._remove(self._earlier(name, file))
                    case Rename():
                        self._rename(statement, direction)
                    case Rank(name, rank):
                        self._set_rank(name, rank)

    @property
    def names(self) -> list[str]:
        """Empty if the program fills in the name of its only table. Any name then stands for that."""
        return list({found.name.lower(): found.name for found in self._definitions if found.name}.values())

    def require_a_table(self, location: Location) -> None:
        if not self._definitions:
            raise ConformanceError(
                "there is no `CREATE VIRTUAL TABLE … USING fts5` in it (FTS3 and FTS4 are not read)", location
            )
        if not self.names:
            first, *others = map(_readable, self._definitions)
            if any(other != first for other in others):
                raise ConformanceError(
                    f"the program fills in the names of several tables, so they cannot be told apart; {_INSTEAD}",
                    self._definitions[-1].location,
                )

    def is_in_doubt(self, name: str) -> bool:
        first, *others = self._candidates(name)
        return any(other.table != first.table for other in others)

    def table(self, name: str, occurrence: Occurrence | None) -> FullTextTable:
        candidates = self._candidates(name)
        if self.is_in_doubt(name):
            places = some_of([str(found.location) for found in candidates])
            # `occurrence` is no answer here: the next migration would be read by a choice that was made for this one.
            if any(map(self._may_not_be_applied, candidates)):
                raise ConformanceError(
                    f"`{name}` may be defined in different ways, at {places}, and it cannot be told which of them the "
                    f"migrations end with; {_INSTEAD}",
                    candidates[-1].location,
                )
            if occurrence is None and (unnamed := next((found for found in candidates if found.name is None), None)):
                why = unnamed.table if isinstance(unnamed.table, str) else "the program fills in this table's name"
                raise ConformanceError(
                    f"{why}, so it may be another definition of `{name}`; if it is not, add "
                    "`occurrence: last` to the target",
                    unnamed.location,
                )
            if occurrence is None:
                raise ConformanceError(
                    f"`{name}` is defined in different ways, at {places}; "
                    "say which one the application ends up with, as `occurrence: first` or `occurrence: last`",
                    candidates[-1].location,
                )
        return _readable((self._named(name) or candidates)[0 if occurrence == "first" else -1])

    def _as_they_run(self, file: Path) -> list[tuple[Statement, Direction]]:
        """Code may define a name's next table, in a constant, above the statement that moves the old one away."""

        def moves_away(statement: Statement) -> bool:
            return isinstance(statement, Rename) and not _is_sql(file) and bool(self._earlier(statement.name, file))

        return sorted(statements_in(file), key=lambda found: not moves_away(found[0]))

    def _may_not_be_applied(self, found: Definition) -> bool:
        file = found.location.path
        return found.direction == "either" or (self._has_place(file) and not _is_sql(file))

    def _has_place(self, file: Path) -> bool:
        return self._migrations is not None and self._migrations.has_place(file)

    def _named(self, name: str) -> list[Definition]:
        return [found for found in self._definitions if found.name and found.name.lower() == name.lower()]

    def _candidates(self, name: str) -> list[Definition]:
        return [*self._named(name), *(found for found in self._definitions if found.name is None)]

    def _earlier(self, name: str, file: Path) -> list[Definition]:
        """Gives the definitions of the migrations that surely ran before this one."""
        series = self._migrations
        return [found for found in self._named(name) if series and series.surely_follows(file, found.location.path)]

    def _remove(self, definitions: list[Definition]) -> None:
        self._definitions = [found for found in self._definitions if found not in definitions]

    def _create(self, statement: Create, direction: Direction) -> None:
        location, name, table, if_not_exists = statement
        is_defined = bool(name and self._named(name))
        if is_defined and if_not_exists and _is_sql(location.path):
            return
        if table is not None or is_defined:
            # Code can drop a table with no SQL, so after `IF NOT EXISTS` either definition may be in force.
            if name and not if_not_exists and direction != "either":
                self._remove(self._earlier(name, location.path))
            self._definitions.append(Definition(location, name, table or "this table does not use FTS5", direction))

    def _rename(self, statement: Rename, direction: Direction) -> None:
        location, name, new_name = statement
        renamed = self._named(name) if _is_sql(location.path) else self._earlier(name, location.path)
        is_sure = bool(renamed) or self._has_place(location.path)
        renamed = renamed or self._named(name)
        if renamed and direction != "either":
            self._remove(self._earlier(new_name, location.path))
        self._definitions += [found._replace(name=new_name) for found in renamed]
        if is_sure and direction == "up":
            self._remove(renamed)

    def _set_rank(self, name: str, rank: str) -> None:
        for found in self._named(name)[-1:]:
            if isinstance(found.table, FullTextTable):
                ranked = found.table._replace(rank=rank, settings=(("rank", quoted(rank, "'")),))
                self._definitions[self._definitions.index(found)] = found._replace(table=ranked)


def _readable(definition: Definition) -> FullTextTable:
    if isinstance(definition.table, str):
        raise ConformanceError(f"{definition.table}; {_INSTEAD}", definition.location)
    return definition.table


def _is_sql(file: Path) -> bool:
    return file.suffix.lower() not in SYNTAX_BY_SUFFIX
