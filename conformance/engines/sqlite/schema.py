"""The FTS5 tables of a user's SQLite file, which is only ever opened read-only."""

import re
import sqlite3
from contextlib import closing
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from conformance import ConformanceError, Location
from conformance.engines.sqlite.fts5 import TableDefinition, quoted

COMMENT = r"--[^\n]*|/\*.*?\*/"
QUOTED = r"""'(?:[^']|'')*'|"(?:[^"]|"")*"|`(?:[^`]|``)*`|\[[^\]]*]"""
TOKEN = re.compile(rf"""{COMMENT}|{QUOTED}|[(),=]|[^\s(),='"`\[]+""", re.DOTALL)
_KEY_NAME = re.compile(r"(?i:(?:^|_)(?:(?:uu|gu|row|doc|u)?id|pk|key|ur[il]|path|slug|lang|locale|type))$|[a-z]I[dD]$")
_BM25 = re.compile(r"\s*bm25\s*\((.*)\)\s*", re.IGNORECASE | re.DOTALL)


class FullTextTable(NamedTuple):
    """`columns` says of each column whether it is indexed. `rank` is the ranking that the table is configured with.

    A table with neither content nor `columnsize` cannot tell a short row from a long one. To make the table again, it
    has its `arguments` but `tokenize`, its `content` option, and its `settings` with their values as SQL.
    """

    definition: TableDefinition
    columns: dict[str, bool]
    knows_lengths: bool = True
    rank: str = "bm25()"
    arguments: tuple[str, ...] = ()
    content: str | None = None
    settings: tuple[tuple[str, str], ...] = ()

    @property
    def indexed_columns(self) -> list[str]:
        return [name for name, is_indexed in self.columns.items() if is_indexed]

    def main_first(self) -> list[str]:
        """Gives the indexed columns, with those that are named like a key at the end."""
        return sorted(self.indexed_columns, key=lambda name: bool(_KEY_NAME.search(name)) or name.endswith("path"))

    def doubtful_column(self) -> str | None:
        """Returns an UNINDEXED column that may once have been the first indexed one. A key would not have been."""
        leading = takewhile(lambda name: not self.columns[name], self.columns)
        return next((name for name in leading if not _KEY_NAME.search(name)), None)

    def rank_weights(self) -> list[float] | None:
        """Gives the arguments of `rank`, or None unless it is `bm25` of numbers."""
        if not (call := _BM25.fullmatch(self.rank)):
            return None
        try:
            return [float(weight.strip().strip("'")) for weight in call[1].split(",") if weight.strip()]
        except ValueError:
            return None


def full_text_tables(database: Path) -> dict[str, FullTextTable]:
    path = database.resolve()
    # Without `immutable`, reading a closed WAL database leaves -wal and -shm files beside it.
    is_open = any(path.with_name(path.name + ending).exists() for ending in ("-wal", "-journal"))
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro&immutable={int(not is_open)}", uri=True)) as connection:
            rows = connection.execute("SELECT name, sql FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL%'").fetchall()
            tables = {name: table for name, sql in rows if (table := parse_table(sql))}
            for name in tables:
                stored = connection.execute(f"SELECT k, v, quote(v) FROM {quoted(name + '_config')}").fetchall()
                settings = tuple((key, sql) for key, _, sql in stored if key != "version")
                rank = next((str(value) for key, value, _ in stored if key == "rank"), tables[name].rank)
                tables[name] = tables[name]._replace(rank=rank, settings=settings)
    except sqlite3.Error as error:
        raise ConformanceError(f"cannot read the SQLite database: {error}", Location(database)) from error
    return tables


def parse_table(sql: str) -> FullTextTable | None:
    tokens = [token for token in TOKEN.findall(sql) if not token.startswith(("--", "/*"))]
    if "(" not in tokens or unquoted(tokens[tokens.index("(") - 1]).lower() != "fts5":
        return None
    arguments: list[list[str]] = [[]]
    for token in tokens[tokens.index("(") + 1 : -1]:
        if token == ",":
            arguments.append([])
        else:
            arguments[-1].append(token)
    options: dict[str, str] = {}
    prefixes: list[str] = []
    columns: dict[str, bool] = {}
    for name, *rest in filter(None, arguments):
        if not rest:
            columns[unquoted(name)] = True
        elif rest[0] == "=" and name.lower() == "prefix":
            prefixes.append(unquoted(rest[-1]))
        elif rest[0] == "=":
            options[name.lower()] = unquoted(rest[-1])
        else:
            columns[unquoted(name)] = False
    definition = TableDefinition(
        options.get("tokenize", "unicode61"), " ".join(prefixes), options.get("detail", "full")
    )
    knows_lengths = options.get("content") != "" or options.get("columnsize") != "0"
    kept = (words for words in arguments if words and [word.lower() for word in words[:2]] != ["tokenize", "="])
    return FullTextTable(
        definition, columns, knows_lengths, arguments=tuple(map(" ".join, kept)), content=options.get("content")
    )


def unquoted(token: str) -> str:
    if token[0] == "[":
        return token[1:-1]
    return token[1:-1].replace(token[0] * 2, token[0]) if token[0] in "'\"`" else token
