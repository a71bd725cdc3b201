"""A tsvector expression as PostgreSQL's catalog prints it, and the columns that it reads."""

import re
from collections.abc import Container, Mapping

from conformance.engines.postgres.sql_lexer import tokens

# It stands for the columns that a target does not test.
EMPTY = "''::text"
# These leave the terms as they are.
_NEUTRAL_CALLS = {"", "coalesce", "setweight"}
_CONFIG = re.compile(r"'((?:[^']|'')+)'(?:::regconfig)?,")
_ANALYSIS = "to_tsvector "
_WEIGHT = re.compile(r""",\s*'([A-D])'(\s*::\s*"char")?\s*$""", re.IGNORECASE)
_NULL_TEST = re.compile(r"(\s|\)|::\w+)*IS\b", re.IGNORECASE)


class Expression:
    """Column names are spelt as `quote_ident` spells them."""

    def __init__(self, sql: str, table_columns: Container[str]) -> None:
        self._parts = parts = [token.text for token in tokens(sql)]
        # The calls around each part that is a column, outermost first. `to_tsvector` comes with its configuration.
        self._uses: dict[int, tuple[str, ...]] = {}
        self._null_aware: set[int] = set()
        self._weights: dict[int, str] = {}
        calls: list[tuple[str, int]] = []
        for number, (before, part, after) in enumerate(zip(["", *parts], parts, [*parts[1:], ""], strict=False)):
            if part == "(":
                callee = parts[number - 2] if before.isspace() else before
                name = callee.lower() if re.match(r'[\w"]', before) or callee.lower() in _NEUTRAL_CALLS else ""
                config = _CONFIG.match("".join(parts[number + 1 : number + 6])) if name == "to_tsvector" else None
                calls.append((_ANALYSIS + config[1].replace("''", "'") if config else name, number))
            elif part == ")":
                name, start = calls.pop()
                if name == "setweight" and (weight := _WEIGHT.search("".join(parts[start:number]))):
                    self._weights |= {use: weight[1].upper() for use in self._uses if use > start}
            elif part in table_columns and (part[0] == "$" or (before not in {":", "."} and after not in {"(", "."})):
                self._uses[number] = tuple(call for call, _ in calls if call not in _NEUTRAL_CALLS)
                if "coalesce" in dict(calls) or _NULL_TEST.match("".join(parts[number + 1 :])):
                    self._null_aware.add(number)
        self.columns = list(dict.fromkeys(parts[number] for number in self._uses))

    def with_values(self, values: Mapping[str, str], where_null_aware: Mapping[str, str] | None = None) -> str:
        """`where_null_aware` stand in for `values` where the expression has its own answer to a NULL."""
        parts = list(self._parts)
        for number in self._uses:
            chosen = where_null_aware if where_null_aware and number in self._null_aware else values
            parts[number] = chosen.get(parts[number], parts[number])
        return "".join(parts)

    def weight_of(self, column: str) -> str | None:
        """The highest that the column's lexemes get, or None if the expression sets no weights."""
        own = (weight for number, weight in self._weights.items() if self._parts[number] == column)
        return min(own, default="D") if self._weights else None

    def calls_around(self, column: str) -> tuple[tuple[str, ...], ...]:
        """Each way in which the column is analysed."""
        return tuple(dict.fromkeys(calls for number, calls in self._uses.items() if self._parts[number] == column))

    def configs_of(self, column: str) -> list[str]:
        calls = (call for calls in self.calls_around(column) for call in calls)
        return list(dict.fromkeys(call.removeprefix(_ANALYSIS) for call in calls if call.startswith(_ANALYSIS)))

    def is_only_analysed_by(self, column: str, config: str) -> bool:
        names = (config, config.removeprefix("pg_catalog."))
        return any(self.calls_around(column) == ((_ANALYSIS + name,),) for name in names)

    def plain_config(self, column: str) -> str | None:
        """The key `config` that says the same, if the whole is one `to_tsvector` of the column."""
        sql = self.with_values(dict.fromkeys(self.columns, "?") | {column: "$1"})
        text = r"\(?\$1\)?(::text)?"
        argument = rf"{text}|\(?COALESCE\({text}, ''(::[a-z ]+)?\)\)?(::text)?"
        plain = re.fullmatch(rf"to_tsvector\({_CONFIG.pattern} ?({argument})\)", sql, re.IGNORECASE)
        return plain[1].replace("''", "'") if plain else None
