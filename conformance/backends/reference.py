"""The project's own analyzers, on the SQLite store."""

import sqlite3
from collections import defaultdict
from contextlib import closing

from conformance.backends.pooling import Pool, PoolingBackend, Search
from conformance.model.settings import Settings
from conformance.model.trials import Answer, DeclaredParity, Engine, Observation, Stored
from conformance.multilingual.sqlite_store import SqliteStore
from conformance.reference import FIELDS, Field, analyzer, library_versions


class ReferenceBackend(PoolingBackend[Settings]):
    def start(self) -> Engine:
        return Engine(version=sqlite3.sqlite_version, query_terms_from="observed", details=dict(library_versions()))

    def default_parity(self, lang: str) -> DeclaredParity:
        return DeclaredParity("index-expands", "only the index holds compound parts, hosts of clitics and n-grams")

    def observe_pool(self, pool: Pool) -> Observation:
        rows: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for number, document in enumerate(pool.documents):
            rows[document.lang].append((number, document.text))
        with closing(SqliteStore()) as store:
            stored: dict[int, dict[Field, list[str]]] = {}
            for lang, texts in rows.items():
                store.create(lang)
                store.add(lang, texts)
                stored |= store.stored_terms(lang)
            return Observation(
                [
                    Stored({field: stored.get(n, {}).get(field, []) for field in FIELDS})
                    for n in range(len(pool.documents))
                ],
                [_answer(store, pool, search) for search in pool.searches],
            )


def _answer(store: SqliteStore, pool: Pool, search: Search) -> Answer:
    """Every language is searched with its own analyzer: the locale filters nothing."""
    text, locale, mode = search.query.text, search.query.locale, search.query.mode
    languages = dict.fromkeys(pool.documents[number].lang for number in search.among)
    queries = {lang: analyzer(lang).query(text, prefix=mode == "prefix") for lang in languages or [locale]}
    limit = pool.limit if pool.ranked else None
    wanted = set(search.among)
    hits = (hit for lang in languages for hit in store.search(lang, queries[lang], mode, limit))
    shown = queries.get(locale) or next(iter(queries.values()))
    return Answer({field: shown.terms(field) for field in FIELDS}, {row: score for row, score in hits if row in wanted})
