"""Whole queries on a whole corpus, or on a live table. Nothing is written, so both work on a standby."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from heapq import nlargest
from math import isfinite
from typing import TYPE_CHECKING, Any

from conformance.engines.postgres.database import ROWS_PER_STATEMENT, RejectedError, TimedOutError
from conformance.engines.postgres.sampling import LiveTable, describe_table, drawn_rows
from conformance.engines.postgres.sql_lexer import Row, like_escaped, with_parameters
from conformance.engines.postgres.stored_vectors import SearchedVector, searched_vectors, vector_notes
from conformance.model.corpus import CorpusOptions
from conformance.model.errors import ConformanceError
from conformance.model.trials import Document, Query, Refusal
from conformance.plugin.whole_corpus import Hits, LiveDocument, LiveIndex, ScratchIndex

if TYPE_CHECKING:
    from conformance.engines.postgres.backend import PostgresBackend

# Where each may meet every row's text, and the statement has a time limit.
_QUERIES_AT_ONCE = 50
_ROWS_COMPARED = 1_000
_TEXT_INDEX_CONDITION = re.compile(r"Index Cond: .*@@.*\bconformance_query\b")
_TOTAL_COST = re.compile(r"\(cost=[\d.]+\.\.([\d.]+)")
_SEARCH = """
    WITH conformance_documents AS {materialized} ({documents})
    SELECT place, total, id, score FROM (
        SELECT *, count(*) OVER (PARTITION BY place) AS total,
            row_number() OVER (PARTITION BY place ORDER BY score DESC) AS position
        FROM (
            SELECT conformance_place AS place, conformance_id AS id, {rank}::float8 AS score
            FROM unnest($1::text[]::{query_type}[], $2::text[], $3::text[]) WITH ORDINALITY
                conformance_queries (conformance_query, conformance_typed, conformance_locale, conformance_place)
            JOIN conformance_documents ON {condition} OFFSET 0
        ) hits
    ) ranked WHERE position <= {limit}
"""
_BY_VECTOR = {"query_type": "tsquery", "condition": "conformance_vector @@ conformance_query"}
_MATCHED = ("conformance_text", "conformance_typed", "conformance_query", "conformance_locale")
_SENT_TEXTS = "SELECT * FROM unnest($4::int[], $5::text[]) sent (conformance_id, conformance_text)"
# By type's OID: the type that an id is compared in, and how its values print. An id cast to text escapes its index.
_INTEGER = ("bigint", re.compile(r"0|-?[1-9][0-9]{0,18}"))
_UUID = ("uuid", re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"))
_KEY_TYPES = {20: _INTEGER, 21: _INTEGER, 23: _INTEGER, 2950: _UUID}
_RANKED = ("conformance_vector", "conformance_query", "conformance_typed", "conformance_locale")
_SENT = "SELECT * FROM unnest($4::int[], $5::text[]::tsvector[]) sent (conformance_id, conformance_vector)"


def scratch_index(backend: "PostgresBackend") -> ScratchIndex:
    return PostgresTexts(backend) if backend.matches_text else PostgresIndex(backend)


def live_index(backend: "PostgresBackend", name: str, options: CorpusOptions) -> LiveIndex:
    if backend.matches_text:
        raise ConformanceError("a target with `match_sql` cannot search a live table; export it, and give it as CORPUS")
    return PostgresTable(backend, name, options)


class PostgresIndex(ScratchIndex):
    """The server's own tsvectors are kept here, and sent back to it in batches to be matched and ranked."""

    def __init__(self, backend: "PostgresBackend") -> None:
        self._backend = backend
        self._vectors: dict[int, str] = {}

    def add(self, documents: Mapping[int, Document]) -> list[Refusal]:
        vectors = self._backend.vectors(documents.values())
        made = {number: vectors[document] for number, document in documents.items()}
        self._vectors |= {number: one.printed for number, one in made.items() if not isinstance(one, Refusal)}
        return [one for one in made.values() if isinstance(one, Refusal)]

    def search(self, queries: Sequence[Query], limit: int) -> list[Hits[int] | Refusal]:
        def batches(locale: str, rank: str, values: list[list[str]]) -> Iterator[list[Row]]:
            sql = _SEARCH.format(materialized="MATERIALIZED", documents=_SENT, rank=rank, limit=limit, **_BY_VECTOR)
            return (self._backend.rows(locale, sql, [*values, *batch]) for batch in _batches(self._vectors))

        return _searched(self._backend, queries, limit, batches)

    def size(self) -> int:
        """Of the tsvectors, which a GIN index on them follows closely."""
        sql, lang = (
            "SELECT sum(pg_column_size(v)) FROM unnest($1::text[]::tsvector[]) v",
            next(iter(self._backend.configured)),
        )
        return sum(int(self._backend.rows(lang, sql, [vectors])[0][0]) for _, vectors in _batches(self._vectors))


class PostgresTexts(ScratchIndex):
    """For `match_sql`. The server pairs the texts with the queries, so that neither is sent once for each pair."""

    def __init__(self, backend: "PostgresBackend") -> None:
        self._backend = backend
        self._texts: dict[int, str] = {}

    def add(self, documents: Mapping[int, Document]) -> list[Refusal]:
        texts = {number: document.text for number, document in documents.items()}
        refused = self._backend.unstorable(texts, next(iter(self._backend.configured)))
        self._texts |= {number: text for number, text in texts.items() if number not in refused}
        return list(refused.values())

    def search(self, queries: Sequence[Query], limit: int) -> list[Hits[int] | Refusal]:
        answers: dict[Query, Hits[int] | Refusal] = {}
        for locale in dict.fromkeys(query.locale for query in queries):
            texts = {query: query.text for query in queries if query.locale == locale}
            answers |= self._backend.unstorable(texts, locale)
            waiting = [query for query in texts if query not in answers]
            for start in range(0, len(waiting), _QUERIES_AT_ONCE):
                answers |= self._halving(waiting[start : start + _QUERIES_AT_ONCE], locale, limit)
        return [answers[query] for query in queries]

    def _halving(self, queries: list[Query], locale: str, limit: int) -> dict[Query, Hits[int] | Refusal]:
        """A refused group is asked again in halves, until each refusal has its own query."""
        settings, typed = self._backend.settings(locale), [query.text for query in queries]
        sql = _SEARCH.format(
            materialized="MATERIALIZED",
            documents=_SENT_TEXTS,
            query_type="text",
            condition=with_parameters(settings.match_sql or "", _MATCHED),
            rank=with_parameters(settings.text_rank(), _MATCHED),
            limit=limit,
        )
        values = [[*map(like_escaped, typed)], typed, [locale] * len(typed)]
        hits = [Hits[int](0, {}) for _ in queries]
        try:
            for batch in _batches(self._texts):
                _add_rows(hits, self._backend.rows(locale, sql, [*values, *batch]), limit)
        except RejectedError as error:
            if not (middle := len(queries) // 2):
                return {queries[0]: Refusal("rejected", error.message)}
            return self._halving(queries[:middle], locale, limit) | self._halving(queries[middle:], locale, limit)
        return dict(zip(queries, hits, strict=True))


class PostgresTable(LiveIndex):
    def __init__(self, backend: "PostgresBackend", name: str, options: CorpusOptions) -> None:
        self._backend, self._options = backend, options
        self._lang = next(iter(backend.configured))
        self._dsn = backend.settings(self._lang).dsn
        self._table: LiveTable = describe_table(self._dsn, name, options)
        self._vectors: dict[str, SearchedVector] = {}
        self._queries_at_once = _QUERIES_AT_ONCE
        self._is_indexed = False

    def notes(self) -> list[str]:
        return vector_notes(self._vectors)

    def search(self, queries: Sequence[Query], limit: int) -> list[Hits[str] | Refusal]:
        if not self._vectors:
            self.sample(_ROWS_COMPARED, 0)
        answers: list[Hits[str] | Refusal] = []
        while group := queries[len(answers) : len(answers) + self._queries_at_once]:
            try:
                answers += _searched(self._backend, group, limit, partial(self._found, limit))
            except TimedOutError:
                # Without an index the time goes to the scan, which fewer searches would only repeat.
                if len(group) == 1 or not self._is_indexed:
                    raise
                self._queries_at_once = len(group) // 2
        return answers

    def _found(self, limit: int, locale: str, rank: str, values: list[list[str]]) -> Iterator[list[Row]]:
        """Without a text index, the rows' tsvectors are kept for the statement, or each query would work them out."""
        vector = (self._vectors.get(locale) or next(iter(self._vectors.values()))).sql
        documents = f"SELECT {self._table.id} AS conformance_id, {vector} AS conformance_vector FROM {self._table.name}"
        by_index, by_scan = (
            _SEARCH.format(materialized=materialized, documents=documents, rank=rank, limit=limit, **_BY_VECTOR)
            for materialized in ("NOT MATERIALIZED", "MATERIALIZED")
        )

        def plan(sql: str) -> str:
            return "\n".join(line for (line,) in self._backend.rows(locale, f"EXPLAIN {sql}", values))

        # The cost decides where only a part of a view, or some partitions, have the index.
        index_plan = plan(by_index)
        has_index = bool(_TEXT_INDEX_CONDITION.search(index_plan))
        self._is_indexed = has_index and _cost(index_plan) <= _cost(plan(by_scan))
        yield self._backend.rows(locale, by_index if self._is_indexed else by_scan, values)

    def documents(self, ids: Sequence[str]) -> list[LiveDocument]:
        table = self._table
        condition, possible = f"{table.id} = ANY($1::text[])", [name for name in ids if "\0" not in name]
        if known := _KEY_TYPES.get(table.key_type or 0):
            kind, printed = known
            condition = f"{table.key} = ANY($1::text[]::{kind}[])"
            possible = [n for n in ids if printed.fullmatch(n) and (known is _UUID or -(2**63) <= int(n) < 2**63)]
        sql = f"SELECT {table.id}, {table.text}, {table.lang} FROM {table.name} WHERE {condition}"
        rows = self._backend.rows(self._lang, sql, [possible])
        return [LiveDocument(name, text or "", lang or "") for name, text, lang in rows]

    def sample(self, size: int, seed: int) -> list[LiveDocument]:
        """The sample also shows which of the table's tsvectors is the target's."""
        rows = list(drawn_rows(self._dsn, self._table, size, seed))
        self._vectors = searched_vectors(self._backend, self._table, self._options, rows)
        return [LiveDocument(row.id, row.text, row.lang) for row in rows]


def _cost(plan: str) -> float:
    return float(_TOTAL_COST.findall(plan)[0])


def _searched(
    backend: "PostgresBackend",
    queries: Sequence[Query],
    limit: int,
    find: Callable[[str, str, list[list[str]]], Iterable[list[Row]]],
) -> list[Hits[Any] | Refusal]:
    """`find` takes a locale, its rank's SQL and its queries' values, and gives rows for each batch of documents."""
    analysed = backend.queries(queries)
    answers: dict[Query, Hits[Any] | Refusal] = {}
    by_locale: dict[str, list[tuple[Query, Hits[Any], str]]] = defaultdict(list)
    for query, one in analysed.items():
        if isinstance(one, Refusal):
            answers[query] = one
        else:
            answers[query] = hits = Hits[Any](0, {})
            by_locale[query.locale].append((query, hits, one.printed))
    for locale, group in by_locale.items():
        values = [[printed for *_, printed in group], [query.text for query, *_ in group], [locale] * len(group)]
        for rows in find(locale, with_parameters(backend.settings(locale).rank_sql, _RANKED), values):
            _add_rows([hits for _, hits, _ in group], rows, limit)
    return [answers[query] for query in queries]


def _add_rows(by_place: Sequence[Hits[Any]], rows: list[Row], limit: int) -> None:
    """What `_SEARCH` gave for one batch of documents."""
    for place, _, name, score in rows:
        if score is None or not isfinite(score):
            raise ConformanceError(f"`rank_sql` gave {'NULL' if score is None else score} for a hit")
        by_place[place - 1].scores[name] = score
    for place, total in {(place, total) for place, total, *_ in rows}:
        hits = by_place[place - 1]
        hits.count += total
        hits.scores = dict(nlargest(limit, hits.scores.items(), key=lambda hit: hit[1]))


def _batches(by_number: Mapping[int, str]) -> Iterator[tuple[list[int], list[str]]]:
    numbers, values = list(by_number), list(by_number.values())
    for start in range(0, len(numbers), ROWS_PER_STATEMENT):
        yield numbers[start : start + ROWS_PER_STATEMENT], values[start : start + ROWS_PER_STATEMENT]
