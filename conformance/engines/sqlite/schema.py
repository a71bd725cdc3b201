"""The FTS5 tables of a user's SQLite file, which is only ever opened read-only."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from conformance import ConformanceError, Location
from conformance.engines.sqlite.fts5 import TableDefinition

_TOKEN = re.compile(
    r"""--[^\n]*|/\*.*?\*/|'(?:[^']|'')*'|"(?:[^"]|"")*"|`(?:[^`]|``)*`|\[[^\]]*]|[(),=]|[^\s(),='"`\[]+""", re.DOTALL
)
_KEY_NAME = re.compile(r"(?i:(?:^|_)(?:(?:uu|gu|row|doc|u)?id|pk|key|ur[il]|path|slug|lang|locale|type))$|[a-z]I[dD]$")


class FullTextTable(NamedTuple):
    definition: TableDefinition
    indexed_columns: list[str]
    leading_unindexed: list[str]

    def doubtful_column(self) -> str | None:
        """Returns an UNINDEXED column that may once have been the first indexed one. A key would not have been."""
        return next((name for name in self.leading_unindexed if not _KEY_NAME.search(name)), None)


def full_text_tables(database: Path) -> dict[str, FullTextTable]:
    path = database.resolve()
    # Without `immutable`, reading a closed WAL database leaves -wal and -shm files beside it.
    is_open = any(path.with_name(path.name + ending).exists() for ending in ("-wal", "-journal"))
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro&immutable={int(not is_open)}", uri=True)) as connection:
            rows = connection.execute("SELECT name, sql FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL%'").fetchall()
    except sqlite3.Error as error:
        raise ConformanceError(f"cannot read the SQLite database: {error}", Location(database)) from error
    return {name: table for name, sql in rows if (table := _parse(sql))}


def _parse(sql: str) -> FullTextTable | None:
    tokens = [token for token in _TOKEN.findall(sql) if not token.startswith(("--", "/*"))]
    if "(" not in tokens or _unquoted(tokens[tokens.index("(") - 1]).lower() != "fts5":
        return None
    arguments: list[list[str]] = [[]]
    for token in tokens[tokens.index("(") + 1 : -1]:
        if token == ",":
            arguments.append([])
        else:
            arguments[-1].append(token)
    options: dict[str, str] = {}
    prefixes: list[str] = []
    columns: list[str] = []
    leading_unindexed: list[str] = []
    for name, *rest in filter(None, arguments):
        if not rest:
            columns.append(_unquoted(name))
        elif rest[0] == "=" and name.lower() == "prefix":
            prefixes.append(_unquoted(rest[-1]))
        elif rest[0] == "=":
            options[name.lower()] = _unquoted(rest[-1])
        elif not columns:
            leading_unindexed.append(_unquoted(name))
    definition = TableDefinition(
        options.get("tokenize", "unicode61"), " ".join(prefixes), options.get("detail", "full")
    )
    return FullTextTable(definition, columns, leading_unindexed)


def _unquoted(token: str) -> str:
    if token[0] == "[":
        return token[1:-1]
    return token[1:-1].replace(token[0] * 2, token[0]) if token[0] in "'\"`" else token
