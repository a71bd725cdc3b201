"""Documents in the standard library's SQLite: one FTS5 table a language, so that BM25's statistics are per language."""

import json
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

import msgspec

from conformance.model.errors import ConformanceError
from conformance.multilingual.documents import StoredDocument
from conformance.multilingual.fusion import Hit, Id
from conformance.multilingual.store import Found, Manifest, Request, by_position, foreign, read_manifest, wanted_terms
from conformance.reference import FIELDS, Analysis, Field, Token, analyzer

_APPLICATION_ID = int.from_bytes(b"ACml")
# FTS5 takes a row's length to be its number of terms. Padding each position to the same number keeps a word with
# many expansions from counting as a long document.
_TERMS_PER_POSITION = 6
_BATCH = 1_000
_SCHEMA = (
    f"PRAGMA application_id = {_APPLICATION_ID}",
    "CREATE TABLE manifest (json TEXT NOT NULL)",
    # `id` has no type, so a number stays one.
    "CREATE TABLE documents (row INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, id NOT NULL)",
    "CREATE TABLE texts (row INTEGER, lang TEXT, text BLOB, PRIMARY KEY (row, lang))",
    "CREATE TABLE facets (facet TEXT, row INTEGER, PRIMARY KEY (facet, row)) WITHOUT ROWID",
    "CREATE INDEX facets_by_row ON facets (row)",
    # Folded terms that a language holds or once held: enough to rule a language out without searching it.
    "CREATE TABLE vocabulary (lang TEXT, term TEXT, PRIMARY KEY (lang, term)) WITHOUT ROWID",
)


class SqliteStore:
    """FTS5 sees each term in hexadecimal, so its tokenizer can neither split nor fold one.

    It has no way to put two terms at one position from SQL, so a column keeps positions in its separators: a comma
    within one, a space between two.
    """

    most_query_terms = 5_000

    def __init__(self, path: str | PathLike[str] | None) -> None:
        self.name = "the index in memory" if path is None else str(Path(path))
        self._lock = threading.RLock()
        with self._using():
            place = ":memory:" if path is None else Path(path)
            self._database = sqlite3.connect(place, isolation_level=None, check_same_thread=False)
            self._database.create_function("has_phrase", 2, _has_phrase, deterministic=True)

    def open(self, new: Manifest) -> None:
        with self._using():
            if self._is_empty():
                with self._transaction("IMMEDIATE"):
                    # Another process may have come first.
                    if self._is_empty():
                        self._create(new)

    def manifest(self) -> Manifest:
        with self._using():
            if self._database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
                raise foreign(self.name)
            (stored,) = self._database.execute("SELECT json FROM manifest").fetchone()
        return read_manifest(json.loads(stored), self.name)

    def set_manifest(self, manifest: Manifest) -> None:
        with self._using():
            self._database.execute("UPDATE manifest SET json = ?", [msgspec.json.encode(manifest).decode()])

    def write(self, entries: Sequence[StoredDocument], deleted: Sequence[str] = ()) -> None:
        with self._transaction("IMMEDIATE"):
            for key in deleted:
                self._delete(key)
            for start in range(0, len(entries), _BATCH):
                self._insert(entries[start : start + _BATCH])

    def batches(self) -> Iterator[list[StoredDocument]]:
        after = ""
        while True:
            with self._transaction("DEFERRED"):
                rows = self._database.execute(
                    "SELECT row, id FROM documents WHERE key > ? ORDER BY key LIMIT ?", (after, _BATCH)
                ).fetchall()
                batch = [self._entry(*row) for row in rows]
            if not batch:
                return
            yield batch
            after = str(batch[-1].id)

    def count(self) -> int:
        with self._using():
            return int(self._database.execute("SELECT count(*) FROM documents").fetchone()[0])

    def coverage_limits(self, request: Request) -> dict[str, float]:
        if request.mode != "any":
            return dict.fromkeys(request.queries, 1.0)
        limits = {}
        with self._transaction("DEFERRED"):
            for lang, query in request.queries.items():
                terms = set(query.terms("folded"))
                (known,) = self._database.execute(
                    f"SELECT count(*) FROM vocabulary WHERE lang = ? AND term IN ({','.join('?' * len(terms))})",
                    (lang, *terms),
                ).fetchone()
                limits[lang] = known / len(terms)
        return limits

    def search(self, request: Request) -> dict[str, Found]:
        with self._transaction("DEFERRED"):
            return {lang: found for lang in request.queries if (found := self._search(lang, request))}

    def stored_terms(self, lang: str) -> dict[Id, dict[Field, list[str]]]:
        """Each document's terms as the index holds them, in the text's order. One without terms is absent."""
        table = _table(lang)
        stored: dict[Id, dict[Field, list[str]]] = defaultdict(lambda: {field: [] for field in FIELDS})
        with self._using():
            self._database.execute(
                f"CREATE VIRTUAL TABLE IF NOT EXISTS temp.{table}_terms USING fts5vocab(main, {table}, instance)"
            )
            for found, field, term in self._database.execute(
                f"SELECT id, col, term FROM temp.{table}_terms CROSS JOIN documents ON row = doc"
                " WHERE col != 'padding' ORDER BY doc, offset"
            ):
                stored[found][field].append(bytes.fromhex(term).decode())
        return dict(stored)

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def _is_empty(self) -> bool:
        return not self._database.execute("SELECT 1 FROM sqlite_master LIMIT 1").fetchall()

    def _create(self, manifest: Manifest) -> None:
        for statement in _SCHEMA:
            self._database.execute(statement)
        for table in map(_table, manifest.languages):
            self._database.execute(f"CREATE VIRTUAL TABLE {table} USING fts5(exact, folded, padding, tokenize=ascii)")
        self._database.execute("INSERT INTO manifest VALUES (?)", [msgspec.json.encode(manifest).decode()])

    def _insert(self, entries: Sequence[StoredDocument]) -> None:
        run = self._database.execute
        vocabulary: dict[str, set[str]] = defaultdict(set)
        for entry in entries:
            self._delete(str(entry.id))
            row = run("INSERT INTO documents (key, id) VALUES (?, ?)", (str(entry.id), entry.id)).lastrowid
            self._database.executemany("INSERT INTO facets VALUES (?, ?)", [(facet, row) for facet in entry.facets])
            for lang, text in entry.texts.items():
                analysis = analyzer(lang).index(text)
                run("INSERT INTO texts VALUES (?, ?, ?)", (row, lang, text.encode(errors="surrogatepass")))
                run(
                    f"INSERT INTO {_table(lang)} (rowid, exact, folded, padding) VALUES (?, ?, ?, ?)",
                    (row, *_columns(analysis)),
                )
                vocabulary[lang].update(analysis.terms("folded"))
        pairs = ((lang, term) for lang, terms in vocabulary.items() for term in sorted(terms))
        self._database.executemany("INSERT OR IGNORE INTO vocabulary VALUES (?, ?)", pairs)

    def _delete(self, key: str) -> None:
        run = self._database.execute
        for (row,) in run("SELECT row FROM documents WHERE key = ?", [key]).fetchall():
            for (lang,) in run("SELECT lang FROM texts WHERE row = ?", [row]).fetchall():
                run(f"DELETE FROM {_table(lang)} WHERE rowid = ?", [row])
            for table in ("texts", "facets", "documents"):
                run(f"DELETE FROM {table} WHERE row = ?", [row])

    def _entry(self, row: int, given_id: Id) -> StoredDocument:
        texts = self._database.execute("SELECT lang, text FROM texts WHERE row = ?", [row]).fetchall()
        facets = self._database.execute("SELECT facet FROM facets WHERE row = ?", [row]).fetchall()
        return StoredDocument(
            given_id, {lang: t.decode(errors="surrogatepass") for lang, t in texts}, [f for (f,) in facets]
        )

    def _search(self, lang: str, request: Request) -> Found | None:
        table, query = _table(lang), request.queries[lang]
        wanted = {field: wanted_terms(query, field, request.mode) for field in FIELDS}
        clauses = [[f'{field}:"{_hex(term)}"{"*" * start}' for term, start in wanted[field]] for field in FIELDS]
        # Every term scores, so the exact field raises a row even where only the folded one matches throughout.
        conditions = [(f"{table} MATCH ?", " OR ".join(clause for field in clauses for clause in field))]
        # The + keeps SQLite from running the full-text query once for each row.
        for group in request.facet_groups:
            among = "SELECT row FROM facets WHERE facet IN (SELECT value FROM json_each(?))"
            conditions.append((f"+{table}.rowid IN ({among})", json.dumps(group)))
        if request.mode != "any":
            required = " OR ".join(f"({' AND '.join(field)})" for field in clauses)
            conditions.append((f"+{table}.rowid IN (SELECT rowid FROM {table} WHERE {table} MATCH ?)", required))
        sql, values = " AND ".join(sql for sql, _ in conditions), [value for _, value in conditions]
        if request.mode == "phrase":
            sql += " AND (has_phrase(folded, ?) OR has_phrase(exact, ?))"
            values += [_column(query.folded), _column(query.exact)]
        rows = self._database.execute(
            f"SELECT row, id, -bm25({table}) AS score FROM {table} CROSS JOIN documents ON row = {table}.rowid"
            f" WHERE {sql} ORDER BY score DESC, key LIMIT ?",
            (*values, request.limit),
        ).fetchall()
        if not rows:
            return None
        first = self._database.execute(f"SELECT exact, folded FROM {table} WHERE rowid = ?", [rows[0][0]]).fetchone()
        coverage = {field: _share_held(wanted[field], column) for field, column in zip(FIELDS, first, strict=True)}
        return Found([Hit(found, lang, score) for _, found, score in rows], coverage)

    @contextmanager
    def _using(self) -> Iterator[None]:
        """One thread at a time, and SQLite's faults as messages."""
        try:
            with self._lock:
                yield
        except sqlite3.Error as error:
            raise ConformanceError(f"{self.name}: {error}") from error

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[None]:
        with self._using(), self._database:
            self._database.execute(f"BEGIN {kind}")
            yield


def _table(lang: str) -> str:
    return f"text_{_hex(lang.lower())}"


def _hex(term: str) -> str:
    return term.encode().hex()


def _columns(analysis: Analysis) -> tuple[str, str, str]:
    positions = analysis.folded[-1].position + 1 if analysis.folded else 0
    padding = positions * _TERMS_PER_POSITION - len(analysis.exact) - len(analysis.folded)
    return _column(analysis.exact), _column(analysis.folded), "x " * padding


def _column(tokens: list[Token]) -> str:
    return " ".join(",".join(map(_hex, slot)) for slot in by_position(tokens))


def _share_held(wanted: list[tuple[str, bool]], column: str) -> float:
    held = f",{column.replace(' ', ',')},"
    return sum(f",{_hex(term)}{'' if start else ','}" in held for term, start in wanted) / len(wanted)


def _has_phrase(column: str, phrase: str) -> bool:
    slots = [slot.split(",") for slot in column.split(" ")]
    wanted = [(offset, term) for offset, term in enumerate(phrase.split(" ")) if term]
    return any(
        all(term in slots[start + offset] for offset, term in wanted) for start in range(len(slots) - wanted[-1][0])
    )
