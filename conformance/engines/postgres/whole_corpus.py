"""Whole queries on a whole corpus, or on a live table. Nothing is written, so both work on a standby."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from heapq import nlargest
from math import isfinite
from typing import TYPE_CHECKING, Any

from conformance.backend.whole_corpus import Hits, LiveDocument, LiveIndex, ScratchIndex
from conformance.engines.postgres.database import ROWS_PER_STATEMENT
from conformance.engines.postgres.sampling import LiveTable, describe_table, drawn_rows
from conformance.engines.postgres.sql_lexer import Row, literal, with_parameters
from conformance.model.corpus_columns import CorpusOptions, row_language
from conformance.model.errors import ConformanceError
from conformance.model.languages import served_as
from conformance.model.trials import Document, Query, Refusal

if TYPE_CHECKING:
    from conformance.engines.postgres.backend import PostgresBackend

_LIVE_QUERIES_AT_ONCE = 50
_ROWS_COMPARED = 100
_SEARCH = """
    WITH documents AS {materialized} ({documents})
    SELECT place, total, id, score FROM (
        SELECT *, count(*) OVER (PARTITION BY place) AS total,
            row_number() OVER (PARTITION BY place ORDER BY score DESC) AS position
        FROM (
            SELECT conformance_place AS place, conformance_id AS id, {rank}::float8 AS score
            FROM unnest($1::text[]::tsquery[], $2::text[], $3::text[])
                WITH ORDINALITY queries (conformance_query, conformance_typed, conformance_locale, conformance_place)
            JOIN documents ON conformance_vector @@ conformance_query OFFSET 0
        ) hits
    ) ranked WHERE position <= {limit}
"""
_RANKED = ("conformance_vector", "conformance_query", "conformance_typed", "conformance_locale")
_SENT = "SELECT * FROM unnest($4::int[], $5::text[]::tsvector[]) sent (conformance_id, conformance_vector)"


def scratch_index(backend: "PostgresBackend") -> ScratchIndex | None:
    return None if backend.matches_text else PostgresIndex(backend)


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
            sql = _SEARCH.format(materialized="MATERIALIZED", documents=_SENT, rank=rank, limit=limit)
            return (self._backend.rows(locale, sql, [*values, *batch]) for batch in self._batches())

        return _searched(self._backend, queries, limit, batches)

    def size(self) -> int:
        """Of the tsvectors, which a GIN index on them follows closely."""
        sql, lang = (
            "SELECT sum(pg_column_size(v)) FROM unnest($1::text[]::tsvector[]) v",
            next(iter(self._backend.configured)),
        )
        return sum(int(self._backend.rows(lang, sql, [vectors])[0][0]) for _, vectors in self._batches())

    def _batches(self) -> Iterator[tuple[list[int], list[str]]]:
        numbers, vectors = list(self._vectors), list(self._vectors.values())
        for start in range(0, len(numbers), ROWS_PER_STATEMENT):
            yield numbers[start : start + ROWS_PER_STATEMENT], vectors[start : start + ROWS_PER_STATEMENT]


class PostgresTable(LiveIndex):
    def __init__(self, backend: "PostgresBackend", name: str, options: CorpusOptions) -> None:
        self._backend, self._name, self._options = backend, name, options
        self._lang = next(iter(backend.configured))
        self._table: LiveTable = describe_table(backend.settings(self._lang).dsn, name, options)
        self._documents = (
            f"SELECT {self._table.id} AS conformance_id, {self._vector()} AS conformance_vector FROM {self._table.name}"
        )

    def search(self, queries: Sequence[Query], limit: int) -> list[Hits[str] | Refusal]:
        def found(locale: str, rank: str, values: list[list[str]]) -> Iterator[list[Row]]:
            def sql(materialized: str) -> str:
                return _SEARCH.format(materialized=materialized, documents=self._documents, rank=rank, limit=limit)

            plan = self._backend.rows(locale, f"EXPLAIN {sql('NOT MATERIALIZED')}", values)
            # Without an index, each row's tsvector would be worked out again for each query.
            is_indexed = any("Index Cond" in line for (line,) in plan)
            yield self._backend.rows(locale, sql("NOT MATERIALIZED" if is_indexed else "MATERIALIZED"), values)

        groups = (queries[at : at + _LIVE_QUERIES_AT_ONCE] for at in range(0, len(queries), _LIVE_QUERIES_AT_ONCE))
        return [hits for group in groups for hits in _searched(self._backend, group, limit, found)]

    def documents(self, ids: Sequence[str]) -> list[LiveDocument]:
        table = self._table
        sql = f"SELECT {table.id}, {table.text}, {table.lang} FROM {table.name} WHERE {table.id} = ANY($1::text[])"
        rows = self._backend.rows(self._lang, sql, [[name for name in ids if "\0" not in name]])
        return [LiveDocument(name, text or "", lang or "") for name, text, lang in rows]

    def sample(self, size: int, seed: int) -> Iterator[LiveDocument]:
        rows = drawn_rows(self._backend, self._name, self._options, size, seed)
        return (LiveDocument(name, text, lang) for _, text, lang, name in rows)

    def _vector(self) -> str:
        """The SQL of a row's tsvector: a stored column where it is what the target makes, so that its index serves."""
        table, backend = self._table, self._backend
        if any(settings.prepare_document for settings in backend.configured.values()):
            if len(table.vectors) == 1:
                return table.vectors[0]
            raise ConformanceError(
                f"with `prepare_document`, the table {self._name} needs one tsvector column to be searched live; "
                "export it, and give it as CORPUS"
            )
        made = self._made_by_target()
        for column in table.vectors:
            rows = f"SELECT {column} AS stored, {made} AS made FROM {table.name} LIMIT {_ROWS_COMPARED}"
            if backend.rows(self._lang, f"SELECT bool_and(stored = made) FROM ({rows}) compared") == [(True,)]:
                return column
        return made

    def _made_by_target(self) -> str:
        table, target = self._table, self._backend.target
        every = f"SELECT DISTINCT {table.lang} FROM {table.name}"
        by_tag: dict[str, str] = {}
        for (written,) in [(self._options.lang,)] if self._options.lang else self._backend.rows(self._lang, every):
            try:
                tag = served_as(row_language(written or ""), target.languages)
            except ConformanceError:
                continue
            if tag:
                expression = self._backend.settings(tag).index_expression()[1]
                # An index on the expression is used only if that stands outside any subquery.
                by_tag[written] = with_parameters(expression, [table.text, f"{literal(tag)}::text"]).replace(
                    "(SELECT (", "((", int(not expression.lstrip().lower().startswith(("select", "with")))
                )
        if len(set(by_tag.values())) <= 1:
            return next(iter(by_tag.values()), "NULL::tsvector")
        return f"CASE {table.lang} {' '.join(f'WHEN {literal(tag)} THEN {sql}' for tag, sql in by_tag.items())} END"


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
            for place, _, name, score in rows:
                if score is None or not isfinite(score):
                    raise ConformanceError(f"`rank_sql` gave {'NULL' if score is None else score} for a hit")
                group[place - 1][1].scores[name] = score
            for place, total in {(place, total) for place, total, *_ in rows}:
                hits = group[place - 1][1]
                hits.count += total
                hits.scores = dict(nlargest(limit, hits.scores.items(), key=lambda hit: hit[1]))
    return [answers[query] for query in queries]
