"""A tsvector expression as PostgreSQL's catalog prints it, and the columns that it reads."""

import re
from collections.abc import Container, Mapping

from conformance.backends.postgres.sql_text import tokens

# These leave the terms as they are.
_NEUTRAL_CALLS = {"", "coalesce", "setweight"}
_CONFIG = re.compile(r"'((?:[^']|'')+)'::regconfig,")
_ANALYSIS = "to_tsvector "


class Expression:
    """Column names are spelt as `quote_ident` spells them."""

    def __init__(self, sql: str, table_columns: Container[str]) -> None:
        self._parts = parts = [token.text for token in tokens(sql)]
        # The calls around each part that is a column, outermost first. `to_tsvector` comes with its configuration.
        self._uses: dict[int, tuple[str, ...]] = {}
        calls: list[str] = []
        for number, (before, part, after) in enumerate(zip(["", *parts], parts, [*parts[1:], ""], strict=False)):
            if part == "(":
                name = before.lower() if re.match(r'[\w"]', before) else ""
                config = _CONFIG.match("".join(parts[number + 1 : number + 6])) if name == "to_tsvector" else None
                calls.append(_ANALYSIS + config[1].replace("''", "'") if config else name)
            elif part == ")":
                calls.pop()
            elif part in table_columns and before not in {":", "."} and after not in {"(", "."}:
                self._uses[number] = tuple(call for call in calls if call not in _NEUTRAL_CALLS)
        self.columns = list(dict.fromkeys(parts[number] for number in self._uses))

    def with_values(self, values: Mapping[str, str]) -> str:
        return "".join(values[part] if number in self._uses else part for number, part in enumerate(self._parts))

    def calls_around(self, column: str) -> tuple[tuple[str, ...], ...]:
        """Each way in which the column is analysed."""
        return tuple(dict.fromkeys(calls for number, calls in self._uses.items() if self._parts[number] == column))

    def configs_of(self, column: str) -> list[str]:
        calls = (call for calls in self.calls_around(column) for call in calls)
        return list(dict.fromkeys(call.removeprefix(_ANALYSIS) for call in calls if call.startswith(_ANALYSIS)))

    def is_plain(self, column: str) -> bool:
        """Whether it is one `to_tsvector` of the column, which the key `config` says as well."""
        sql = self.with_values(dict.fromkeys(self.columns, "?") | {column: "$1"})
        text = r"\(?\$1\)?(::text)?"
        argument = rf"{text}|\(?COALESCE\({text}, ''::[a-z ]+\)\)?(::text)?"
        return bool(re.fullmatch(rf"to_tsvector\({_CONFIG.pattern} ({argument})\)", sql))
