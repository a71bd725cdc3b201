"""The SQL that asks a setup's table for a query."""

from collections.abc import Callable, Sequence

from conformance import Query
from conformance.engines.mysql.conditions import Expression, assumed_text, expression_of
from conformance.engines.mysql.setups import Setup


class SearchSql:
    """`literal` writes a text as SQL, by the rules of the connection that will run it."""

    def __init__(self, setup: Setup, literal: Callable[[str], str]) -> None:
        self._setup, self._settings, self._literal = setup, setup.settings, literal

    def condition_and_score(self, query: Query) -> tuple[str, str]:
        match, searched = self._asked(query)
        scores = [self._setup.own_rank] if self._setup.own_rank else [expression_of(one.sql) for one in match.matches]
        score = " + ".join(one.filled(query, searched, self._literal) for one in scores) or "0"
        condition = match.filled(query, searched, self._literal)
        if self._settings.word_by_word:
            alone = [Query(word, query.locale) for word in query.text.split()]
            condition = " AND ".join(match.filled(one, self._asked(one)[1], self._literal) for one in alone) or "FALSE"
        return condition, f"COALESCE({score}, 0) + 0e0"

    def best_hits(self, table: str, key: str, queries: Sequence[Query], limit: int) -> str:
        """Gives the statement of an `SqlSearch`."""
        selects = []
        for place, query in enumerate(queries, 1):
            condition, score = self.condition_and_score(query)
            found = f"SELECT {place}, COUNT(*) OVER (), {key}, {score} FROM {table} WHERE {condition}"
            selects.append(f"({found} ORDER BY 4 DESC, 3 LIMIT {limit})")
        return " UNION ALL ".join(selects)

    def argument(self, query: Query) -> str:
        """Gives the SQL for the text that MATCH gets."""
        match, searched = self._asked(query)
        return expression_of(match.matches[0].argument).filled(query, searched, self._literal)

    def _asked(self, query: Query) -> tuple[Expression, str]:
        if self._setup.own_match and (each_word := self._settings.each_word):
            return self._setup.own_match, " ".join(each_word.replace("{word}", word) for word in query.text.split())
        if self._setup.own_match:
            return self._setup.own_match, query.text
        is_boolean = query.mode in {"phrase", "prefix"} or (self._settings.mode == "boolean" and query.mode != "any")
        return self._setup.assumed[is_boolean], assumed_text(query, is_boolean=is_boolean)
