"""The project's own analyzers, on `conformance.multilingual.Index`."""

import sqlite3
from typing import cast

from conformance.config.settings import Settings
from conformance.engines.reference.remedies import REMEDIES
from conformance.model.trials import Answer, DeclaredParity, Engine, Observation, Refusal, Stored
from conformance.multilingual import Index, InputError
from conformance.multilingual.fusion import Id
from conformance.multilingual.sqlite_store import SqliteStore
from conformance.plugin.index import Search
from conformance.plugin.pooling import Pool, PoolingBackend
from conformance.reference import FIELDS, Field, library_versions


class ReferenceBackend(PoolingBackend[Settings]):
    runs_side_by_side = True
    remedies = REMEDIES

    # Its languages share one code path and differ only in rules, so they take turns in one search.
    tells_languages_apart = False
    joins_languages = True

    def start(self) -> Engine:
        return Engine(version=sqlite3.sqlite_version, query_terms_from="observed", details=dict(library_versions()))

    def default_parity(self, lang: str) -> DeclaredParity:
        return DeclaredParity("index-expands", "only the index holds compound parts, words without clitics and n-grams")

    def observe_pool(self, pool: Pool) -> Observation:
        texts = [{part.lang: part.text for part in (one, *one.beside)} for one in pool.documents]
        languages = [lang for text in texts for lang in text] or [search.query.locale for search in pool.searches]
        with Index(languages or ["und"]) as index:
            index.add({"_id": n, "text": text} for n, text in enumerate(texts))
            stored: dict[Id, dict[Field, list[str]]] = {}
            for lang in () if pool.scores_only else index.languages:
                stored |= cast(SqliteStore, index.store).stored_terms(lang)
            return Observation(
                [
                    Stored(None if pool.scores_only else {field: stored.get(n, {}).get(field, []) for field in FIELDS})
                    for n in range(len(pool.documents))
                ],
                [_answer(index, pool, search) for search in pool.searches],
            )


def _answer(index: Index, pool: Pool, search: Search) -> Answer | Refusal:
    query, among = search
    # Trials that share a pool must not see each other's documents or languages.
    where = None if pool.ranked or not among else {"_id": among, "lang": [pool.documents[n].lang for n in among]}
    try:
        seen = index.explain(query.text, query.locale, pool.limit or len(among), where, query.mode)
    except InputError as error:
        return Refusal("rejected", error.message)
    shown = seen.queries.get(query.locale) or next(iter(seen.queries.values()))
    # Fusing one list changes no order, and would hide the BM25 scores from which the audit reads the statistics.
    hits = next(iter(seen.rankings.values())) if len(seen.rankings) == 1 else seen.hits
    return Answer({field: shown.terms(field) for field in FIELDS}, {int(hit.id): hit.score for hit in hits})
