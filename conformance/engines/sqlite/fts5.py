"""A scratch FTS5 table in memory, on the standard library's SQLite."""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from conformance import Hits, Mode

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
    if not words:
        return ""
    # A space is an AND that overlooks a word without tokens; a written AND would match nothing.
    return (" OR " if mode == "any" else " ").join(map(quoted, words)) + (" *" if mode == "prefix" else "")


class Table:
    def __init__(
        self,
        definition: TableDefinition,
        columns: Sequence[str],
        *,
        unindexed: Collection[str] = (),
        knows_lengths: bool = True,
        is_large: bool = False,
        keeps_names: bool = False,
    ) -> None:
        """A large table keeps no copy of its texts, and spills into a temporary file that has no name.

        The columns are numbered, since a field may have a name that FTS5 refuses, unless an expression may name them.
        """
        self._columns = {name: name if keeps_names else f"c{number}" for number, name in enumerate(columns)}
        declared = [
            quoted(alias) + (" UNINDEXED" if name in unindexed else "") for name, alias in self._columns.items()
        ]
        self._database = sqlite3.connect("" if is_large else ":memory:")
        # The porter stemmer works on bytes and can cut a character in half.
        self._database.text_factory = lambda term: term.decode(errors="backslashreplace")
        options = [f"{key}={quoted(value, chr(39))}" for key, value in definition._asdict().items() if value]
        if is_large or not knows_lengths:
            options.append("content=''")
        if not knows_lengths:
            options.append("columnsize=0")
        try:
            if is_large:
                self._database.execute(f"PRAGMA cache_size = -{_CACHED_KILOBYTES}")
            self._database.execute(f"CREATE VIRTUAL TABLE scratch USING fts5({', '.join([*declared, *options])})")
            self._database.execute("CREATE VIRTUAL TABLE terms USING fts5vocab(scratch, instance)")
        except BaseException:
            self.close()
            raise

    def add(self, row: int, texts: Mapping[str, str]) -> None:
        columns = ", ".join(quoted(self._columns[column]) for column in texts)
        self._database.execute(
            f"INSERT INTO scratch(rowid, {columns}) VALUES (?{', ?' * len(texts)})", (row, *texts.values())
        )

    def terms_by_row(self, column: str | None = None) -> defaultdict[int, list[str]]:
        terms = defaultdict(list)
        wanted = f"WHERE col = {quoted(self._columns[column], chr(39))}" if column else ""
        for row, term in self._database.execute(f"SELECT doc, term FROM terms {wanted} ORDER BY doc, offset"):
            terms[row].append(term or "")
        return terms

    def within(self, columns: Sequence[str], expression: str) -> str:
        """Limits an expression to some columns. Gives an empty one if the table has none of them."""
        # A locale that no document has may search a column that the table lacks.
        aliases = [quoted(self._columns[column]) for column in columns if column in self._columns]
        return f"{{{' '.join(aliases)}}}: ({expression})" if aliases and expression else ""

    def hits(
        self, expression: str, among: Sequence[int] | None, limit: int, weights: Mapping[str, float] | None = None
    ) -> Hits[int]:
        """Finds the rows that match an expression. Raises `sqlite3.OperationalError` if FTS5 refuses it.

        With `among`, other rows may be left out, and the hits past the limit are not counted.
        """
        if not expression:
            return Hits(0, {})
        wanted = ""
        if among is not None and len(among) <= _FEW_ROWS:
            # The + keeps SQLite from running the query once for each row.
            wanted = f"AND +rowid IN ({', '.join(map(str, among))})"
        arguments = [weights.get(column, 1.0) for column in self._columns] if weights else []
        score = f"-bm25(scratch{', ?' * len(arguments)})"
        best = f"SELECT rowid, {score} FROM scratch WHERE scratch MATCH ? {wanted} ORDER BY 2 DESC LIMIT ?"
        scores: dict[int, float] = dict(self._database.execute(best, (*arguments, expression, limit)))
        if among is not None or len(scores) < limit:
            return Hits(len(scores), scores)
        [(count,)] = self._database.execute("SELECT count(*) FROM scratch WHERE scratch MATCH ?", (expression,))
        return Hits(count, scores)

    def commit(self) -> None:
        self._database.commit()

    def size(self) -> int:
        """The bytes of the index as one segment, since the number of segments is chance."""
        self._database.execute("INSERT INTO scratch(scratch) VALUES ('optimize')")
        [(size,)] = self._database.execute("SELECT total(length(block)) FROM scratch_data")
        return int(size)

    def close(self) -> None:
        self._database.close()
