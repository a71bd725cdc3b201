"""What SQL databases share: a statement takes a batch of texts, and one bad text spoils the whole statement."""

import re
from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Sized
from functools import cached_property, partial
from heapq import nlargest
from typing import Any, ClassVar, TypeVar

from conformance.model.errors import ConformanceError
from conformance.model.trials import Query, Refusal
from conformance.plugin.index import Hits, K, Searchable

T = TypeVar("T")
R = TypeVar("R")


class RejectedError(ConformanceError):
    """The database refused a statement for what it holds, and can take the next one."""


class TimedOutError(ConformanceError):
    """The database ended a statement that took too long, and can take the next one."""


def grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    """Puts together the items that can share a statement, such as the queries of one locale."""
    groups: dict[Hashable, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())


class Batches:
    """Runs a statement on `size` items at a time. The size is halved after a timeout, if `may_shrink` says so."""

    def __init__(self, size: int, may_shrink: Callable[[], bool] = lambda: False) -> None:
        self._size = size
        self._may_shrink = may_shrink

    def run(self, statement: Callable[[Sequence[T]], Sequence[R]], items: Sequence[T]) -> list[R | Refusal]:
        """Gives each item's outcome. `statement` gives one for each item of a batch, or raises."""
        outcomes: list[R | Refusal] = []
        while batch := items[len(outcomes) : len(outcomes) + self._size]:
            try:
                outcomes += _isolating_refusals(statement, batch)
            except TimedOutError:
                if len(batch) == 1 or not self._may_shrink():
                    raise
                self._size = len(batch) // 2
        return outcomes


def _isolating_refusals(statement: Callable[[Sequence[T]], Sequence[R]], items: Sequence[T]) -> Sequence[R | Refusal]:
    """Asks a refused batch again in halves, until each refusal has its own item."""
    try:
        return statement(items)
    except RejectedError as error:
        if len(items) == 1:
            return [Refusal("rejected", error.message)]
    middle = len(items) // 2
    return [*_isolating_refusals(statement, items[:middle]), *_isolating_refusals(statement, items[middle:])]


class SqlSearch(Searchable[K]):
    """The `search` of an `Index` or a `LiveIndex` in an SQL database, which asks many queries in one statement."""

    queries_per_statement: ClassVar[int] = 50

    @abstractmethod
    def select(self, queries: Sequence[Query], limit: int) -> Iterable[Sequence[Sequence[Any]]]:
        """Runs queries of one locale, and gives the rows of each statement: one for each part of the documents.

        A row is a hit: its query's place in `queries` from 1, that query's count in the part, an id, and a score.
        """

    def refusals(self, queries: Sequence[Query]) -> Mapping[Query, Refusal]:
        """Gives those that are known to be refused, where that costs less to find out than a search."""
        return {}

    def is_faster_with_fewer(self) -> bool:
        """Says whether a statement that timed out is worth trying with fewer queries."""
        return False

    def search(self, queries: Sequence[Query], limit: int) -> list[Hits[K] | Refusal]:
        answers: dict[Query, Hits[K] | Refusal] = {**self.refusals(queries)}
        askable = [query for query in dict.fromkeys(queries) if query not in answers]
        for group in grouped(askable, lambda query: query.locale):
            answers.update(zip(group, self._batches.run(partial(self._selected, limit=limit), group), strict=True))
        return [answers[query] for query in queries]

    @cached_property
    def _batches(self) -> Batches:
        return Batches(self.queries_per_statement, self.is_faster_with_fewer)

    def _selected(self, queries: Sequence[Query], limit: int) -> list[Hits[K]]:
        answers: list[Hits[K]] = [Hits(0, {}) for _ in queries]
        places = range(1, len(queries) + 1)
        for rows in self.select(queries, limit):
            counts = {}
            for row in rows:
                if not (isinstance(row, Sized) and len(row) == 4 and row[0] in places):
                    raise ConformanceError("`select` must yield lists of rows (place from 1, count, id, score)")
                place, count, name, score = row
                answers[place - 1].scores[name] = score
                counts[place] = count
            for place, count in counts.items():
                hits = answers[place - 1]
                hits.count += count
                hits.scores = dict(nlargest(limit, hits.scores.items(), key=lambda hit: hit[1]))
        return answers


def like_escaped(text: str) -> str:
    """Escapes the signs that LIKE would read as wildcards."""
    return re.sub(r"[%_\\]", r"\\\g<0>", text)
