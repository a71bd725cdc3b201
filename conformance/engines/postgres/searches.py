"""One statement that searches many rows for many queries, and gives each query's count and best hits."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from math import isfinite
from typing import TypeVar

from conformance import ConformanceError, Query, Refusal, RejectedError, SqlSearch
from conformance.engines.postgres.expressions import Analysed, Expressions
from conformance.engines.postgres.sql_lexer import Row, with_parameters

K = TypeVar("K")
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
_RANKED = ("conformance_vector", "conformance_query", "conformance_typed", "conformance_locale")
_MATCHED = ("conformance_text", "conformance_typed", "conformance_query", "conformance_locale")


class VectorSearch(SqlSearch[K]):
    """A search of tsvectors, which a subclass keeps or reads from a table."""

    def __init__(self, expressions: Expressions) -> None:
        self.expressions = expressions
        self._tsqueries: dict[Query, Analysed | Refusal] = {}

    @abstractmethod
    def rows_for(self, locale: str, values: list[list[str]], limit: int) -> Iterable[list[Row]]:
        """Runs `sql` on each part of the documents. `values` are its first three parameters."""

    def sql(self, locale: str, documents: str, limit: int, materialized: str = "MATERIALIZED") -> str:
        """`documents` selects `conformance_id` and `conformance_vector`."""
        return _SEARCH.format(
            materialized=materialized,
            documents=documents,
            query_type="tsquery",
            condition="conformance_vector @@ conformance_query",
            rank=with_parameters(self.expressions.backend.settings(locale).rank_sql, _RANKED),
            limit=limit,
        )

    def tsqueries(self, queries: Sequence[Query]) -> dict[Query, Analysed]:
        """Gives the tsquery of each query that the server does not refuse."""
        self._tsqueries |= self.expressions.queries(query for query in queries if query not in self._tsqueries)
        return {query: made for query in queries if isinstance(made := self._tsqueries[query], Analysed)}

    def refusals(self, queries: Sequence[Query]) -> dict[Query, Refusal]:
        self.tsqueries(queries)
        return {query: made for query in queries if isinstance(made := self._tsqueries[query], Refusal)}

    def select(self, queries: Sequence[Query], limit: int) -> Iterator[list[Row]]:
        locale, printed = queries[0].locale, [tsquery.printed for tsquery in self.tsqueries(queries).values()]
        values = [printed, [query.text for query in queries], [locale] * len(queries)]
        try:
            yield from map(with_finite_scores, self.rows_for(locale, values, limit))
        except RejectedError as error:  # The queries have been parsed, so the fault is a row's or the rank's.
            raise ConformanceError(error.message) from None


def text_search_sql(documents: str, match_sql: str, rank_sql: str, limit: int) -> str:
    """`documents` selects `conformance_id` and `conformance_text`."""
    return _SEARCH.format(
        materialized="MATERIALIZED",
        documents=documents,
        query_type="text",
        condition=with_parameters(match_sql, _MATCHED),
        rank=with_parameters(rank_sql, _MATCHED),
        limit=limit,
    )


def with_finite_scores(rows: list[Row]) -> list[Row]:
    for *_, score in rows:
        if fault := score_fault(score):
            raise ConformanceError(fault)
    return rows


def score_fault(score: float | None) -> str | None:
    if score is not None and isfinite(score):
        return None
    return f"`rank_sql` gave {'NULL' if score is None else score} for a hit"
