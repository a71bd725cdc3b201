"""Documents in the standard library's SQLite: one FTS5 table a language, so that BM25's statistics are per language."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from conformance.model.trials import Mode
from conformance.reference import FIELDS, Analysis, Field, Token, analyzer

# A word typed as the document spells it scores in both fields, and any other spelling in the folded one only.
_EXACT_WEIGHT, _FOLDED_WEIGHT = 1.0, 1.0
# FTS5 takes a row's length to be its number of terms. Padding each position to the same number keeps a word with
# many expansions from counting as a long document.
_TERMS_PER_POSITION = 6


class Hit(NamedTuple):
    row: int
    score: float


class SqliteStore:
    """Rows of analysed text by language tag. The caller numbers the rows.

    FTS5 sees each term in hexadecimal, so its tokenizer can neither split nor fold one. It has no way to put two terms
    at one position from SQL, so a column keeps positions in its separators: a comma within one, a space between two.
    """

    def __init__(self, path: str | Path | None = None) -> None:
        self.connection = sqlite3.connect(":memory:" if path is None else path)
        self.connection.create_function("has_phrase", 2, _has_phrase, deterministic=True)

    def close(self) -> None:
        self.connection.close()

    def create(self, lang: str) -> None:
        """Make the language's table, unless it is there."""
        table = _table(lang)
        self.connection.execute(
            f"CREATE VIRTUAL TABLE IF NOT EXISTS {table} USING fts5(exact, folded, padding, tokenize=ascii)"
        )
        self.connection.execute(
            f"CREATE VIRTUAL TABLE IF NOT EXISTS temp.{table}_terms USING fts5vocab(main, {table}, instance)"
        )

    def add(self, lang: str, rows: Iterable[tuple[int, str]]) -> None:
        """Store texts by row number, replacing any there. `with store.connection:` makes a transaction of it."""
        analyse = analyzer(lang).index
        self.connection.executemany(
            f"INSERT OR REPLACE INTO {_table(lang)} (rowid, exact, folded, padding) VALUES (?, ?, ?, ?)",
            ((row, *_columns(analyse(text))) for row, text in rows),
        )

    def search(self, lang: str, query: Analysis, mode: Mode = "all", limit: int | None = None) -> list[Hit]:
        """The rows that satisfy the query in either field, best first. In `prefix` mode its last term is unfinished."""
        table = _table(lang)
        clauses = [_clauses(field, query.tokens(field), mode == "prefix") for field in FIELDS]
        if not all(clauses):
            return []
        # Every term scores, so the exact field raises a row even where only the folded one matches throughout.
        conditions = [f"{table} MATCH :scored"]
        if mode != "any":
            conditions.append(f"+rowid IN (SELECT rowid FROM {table} WHERE {table} MATCH :required)")
        if mode == "phrase":
            conditions.append("(has_phrase(folded, :folded) OR has_phrase(exact, :exact))")
        found = self.connection.execute(
            f"SELECT rowid, -bm25({table}, {_EXACT_WEIGHT}, {_FOLDED_WEIGHT}) AS score FROM {table}"
            f" WHERE {' AND '.join(conditions)} ORDER BY score DESC, rowid LIMIT :limit",
            {
                "scored": " OR ".join(clause for field in clauses for clause in field),
                "required": " OR ".join(f"({' AND '.join(field)})" for field in clauses),
                "exact": _column(query.exact),
                "folded": _column(query.folded),
                "limit": -1 if limit is None else limit,
            },
        )
        return [Hit(*hit) for hit in found]

    def stored_terms(self, lang: str) -> dict[int, dict[Field, list[str]]]:
        """Each row's terms as the index holds them, in the text's order. A row without terms is absent."""
        rows: dict[int, dict[Field, list[str]]] = defaultdict(lambda: {field: [] for field in FIELDS})
        for row, field, term in self.connection.execute(
            f"SELECT doc, col, term FROM temp.{_table(lang)}_terms WHERE col != 'padding' ORDER BY doc, offset"
        ):
            rows[row][field].append(bytes.fromhex(term).decode())
        return dict(rows)


def _table(lang: str) -> str:
    return f"text_{lang.lower().encode().hex()}"


def _columns(analysis: Analysis) -> tuple[str, str, str]:
    positions = analysis.folded[-1].position + 1 if analysis.folded else 0
    padding = positions * _TERMS_PER_POSITION - len(analysis.exact) - len(analysis.folded)
    return _column(analysis.exact), _column(analysis.folded), "x " * padding


def _column(tokens: list[Token]) -> str:
    slots: list[list[str]] = [[] for _ in range(tokens[-1].position + 1)] if tokens else []
    for term, position in tokens:
        slots[position].append(term.encode().hex())
    return " ".join(map(",".join, slots))


def _clauses(field: Field, tokens: list[Token], prefix: bool) -> list[str]:
    clauses = [f'{field}:"{token.term.encode().hex()}"' for token in tokens]
    if prefix and clauses:
        clauses[-1] += "*"
    return list(dict.fromkeys(clauses))


def _has_phrase(column: str, phrase: str) -> bool:
    slots = [slot.split(",") for slot in column.split(" ")]
    wanted = [(offset, term) for offset, term in enumerate(phrase.split(" ")) if term]
    return any(
        all(term in slots[start + offset] for offset, term in wanted) for start in range(len(slots) - wanted[-1][0])
    )
