"""A scratch FTS5 table in memory, on the standard library's SQLite."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from conformance.model.trials import Mode

_FEW_ROWS = 20
_CACHED_KILOBYTES = 200_000


class TableDefinition(NamedTuple):
    """The options that decide which rows an FTS5 table finds."""

    tokenize: str
    prefix: str | None = None
    detail: str = "full"


def quoted(text: str, quote: str = '"') -> str:
    return quote + text.replace(quote, quote * 2) + quote


def match_expression(words: Sequence[str], mode: Mode) -> str:
    """Every word is quoted, so that none is read as query syntax."""
    if mode == "phrase":
        return quoted(" ".join(words))
    # A space is an AND that overlooks a word without tokens; a written AND would match nothing.
    return (" OR " if mode == "any" else " ").join(map(quoted, words)) + (" *" if mode == "prefix" else "")


class Table:
    def __init__(self, definition: TableDefinition, columns: Sequence[str], *, is_large: bool = False) -> None:
        """A large table keeps no copy of its texts, and spills into a temporary file that has no name."""
        self._columns = {name: f"c{number}" for number, name in enumerate(columns)}
        self._database = sqlite3.connect("" if is_large else ":memory:")
        # The porter stemmer works on bytes and can cut a character in half.
        self._database.text_factory = lambda term: term.decode(errors="backslashreplace")
        options = [f"{key}={quoted(value, chr(39))}" for key, value in definition._asdict().items() if value]
        options += ["content=''"] * is_large
        try:
            if is_large:
                self._database.execute(f"PRAGMA cache_size = -{_CACHED_KILOBYTES}")
            self._database.execute(
                f"CREATE VIRTUAL TABLE t USING fts5({', '.join([*self._columns.values(), *options])})"
            )
            self._database.execute("CREATE VIRTUAL TABLE terms USING fts5vocab(t, instance)")
        except BaseException:
            self.close()
            raise

    def add(self, row: int, texts: Mapping[str, str]) -> None:
        columns = ", ".join(self._columns[column] for column in texts)
        self._database.execute(
            f"INSERT INTO t(rowid, {columns}) VALUES (?{', ?' * len(texts)})", (row, *texts.values())
        )

    def terms_by_row(self, column: str | None = None) -> defaultdict[int, list[str]]:
        terms = defaultdict(list)
        wanted = f"WHERE col = '{self._columns[column]}'" if column else ""
        for row, term in self._database.execute(f"SELECT doc, term FROM terms {wanted} ORDER BY doc, offset"):
            terms[row].append(term or "")
        return terms

    def scores(self, by_column: Mapping[str, str], among: Sequence[int] | None, limit: int | None) -> dict[int, float]:
        """The rows that match any column's own expression. Raises `sqlite3.OperationalError` if FTS5 refuses one."""
        if not (expression := self._expression(by_column)):
            return {}
        # The + keeps SQLite from running the query once for each row.
        wanted = (
            f"AND +rowid IN ({', '.join(map(str, among))})" if among is not None and len(among) <= _FEW_ROWS else ""
        )
        hits: Iterable[tuple[int, float]] = self._database.execute(
            f"SELECT rowid, -bm25(t) AS score FROM t WHERE t MATCH ? {wanted} ORDER BY score DESC LIMIT ?",
            (expression, limit or -1),
        )
        return dict(hits)

    def count(self, by_column: Mapping[str, str]) -> int:
        [(count,)] = self._database.execute("SELECT count(*) FROM t WHERE t MATCH ?", (self._expression(by_column),))
        return int(count)

    def commit(self) -> None:
        self._database.commit()

    def size(self) -> int:
        """The bytes of the index as one segment, since the number of segments is chance."""
        self._database.execute("INSERT INTO t(t) VALUES ('optimize')")
        [(size,)] = self._database.execute("SELECT total(length(block)) FROM t_data")
        return int(size)

    def _expression(self, by_column: Mapping[str, str]) -> str:
        asked = {self._columns[column]: text for column, text in by_column.items() if text.strip(" *")}
        filtered = len(self._columns) > 1
        return " OR ".join(f"{column}: ({text})" if filtered else text for column, text in asked.items())

    def close(self) -> None:
        self._database.close()
