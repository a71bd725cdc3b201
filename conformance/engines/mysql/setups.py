"""One language's search: the part of the table that its SQL reaches, with the target's keys applied."""

from collections.abc import Callable
from dataclasses import replace

from conformance import ConformanceError, Input, Location
from conformance.engines.mysql.conditions import Expression, assumed_match, expression_of
from conformance.engines.mysql.settings import MySqlSettings
from conformance.engines.mysql.sql_text import SqlTextError, tokens, unquoted
from conformance.engines.mysql.tables import Column, Fulltext, StopList, Table, encoding

# Each row's number. A filler row has one below zero.
NUMBER = "conformance_number"
# A column that stays empty.
EMPTY = "conformance_empty"
_NULLS = {"null", "NULL", "~"}
_ENGINES = {name.lower(): name for name in ("InnoDB", "MyISAM", "Aria")}


class Setup:
    """`source` is the user's table, if the target names one. `table` is what the scratch tables copy."""

    def __init__(self, settings: MySqlSettings, source: Table | None, where: Callable[..., Location | None]) -> None:
        self.settings, self.source, self._where = settings, source, where
        self.own_match, self.own_rank = self._expression("match_sql"), self._expression("rank_sql")
        self.fixed = {name.lower(): None if value in _NULLS else value for name, value in settings.document.items()}
        table = source or self._table_of_keys()
        for key in ("columns", "document"):
            self._require_columns(table, list(getattr(settings, key)), key)
        widest = max((index.columns for index in table.indexes), key=len, default=())
        if not (self.own_match or widest):
            raise ConformanceError("the table has no FULLTEXT index; give your `match_sql`", where("table"))
        indexed = next((index.columns for index in table.indexes if _same(index.columns, settings.columns)), widest)
        # Without `match_sql`: the condition in natural mode, and in boolean mode.
        self.assumed = [] if self.own_match else [assumed_match(indexed, is_boolean=is_so) for is_so in (False, True)]
        self.match = self.own_match or self.assumed[settings.mode == "boolean"]
        self.matches = [*self.match.matches, *(self.own_rank.matches if self.own_rank else ())]
        self.table = self._reached_part(table)
        self.inputs = self._inputs()
        if not self.inputs:
            raise ConformanceError("`match_sql` names no text column of the table", where("match_sql"))

    def _expression(self, key: str) -> Expression | None:
        try:
            expression = expression_of(sql) if (sql := getattr(self.settings, key)) else None
        except SqlTextError as error:
            raise ConformanceError(f"`{key}`: {error}", self._where(key)) from None
        if expression and key == "match_sql" and not expression.takes_the_query:
            advice = "write `?`, without quotes, where the application passes it"
            raise ConformanceError(f"`match_sql` never uses the query; {advice}", self._where(key))
        return expression

    def _table_of_keys(self) -> Table:
        own = [match.columns for sql in (self.own_match, self.own_rank) if sql for match in sql.matches]
        names = [*self.settings.columns, *(name for columns in own for name in columns)] or ["text"]
        columns = {name.lower(): Column(name) for name in reversed([*names, *self.settings.document])}
        groups = own if self.own_match else [tuple(dict.fromkeys(names)), *own]
        indexes = {frozenset(map(str.lower, group)): Fulltext(f"search_{n}", group) for n, group in enumerate(groups)}
        return Table(dict(reversed(columns.items())), list(indexes.values()), charset="utf8mb4")

    def _require_columns(self, table: Table, names: list[str], key: str) -> None:
        if unknown := [name for name in names if name.lower() not in table.columns]:
            raise ConformanceError(f"the table has no column `{unknown[0]}`", self._where(key, "table"))

    def _reached_part(self, table: Table) -> Table:
        settings = self.settings
        for match in self.matches:
            self._require_columns(table, list(match.columns), "match_sql")
        indexes = [index for index in table.indexes if any(_same(index.columns, m.columns) for m in self.matches)]
        if settings.parser:
            indexes = [index._replace(parser=settings.parser.removeprefix("default")) for index in indexes]
        named = [*self.match.names, *(self.own_rank.names if self.own_rank else ()), *self.fixed]
        reached = set(_with_sources(named, table))
        columns = {key: column for key, column in table.columns.items() if key in reached}
        if settings.collation:
            columns |= {key: one.with_collation(settings.collation) for key, one in columns.items() if one.is_text}
        if not (engine := _ENGINES.get(settings.storage_engine or table.storage_engine.lower())):
            message = (
                f"the table's engine is {table.storage_engine}, and only {', '.join(_ENGINES.values())} are copied"
            )
            raise ConformanceError(message, self._where("table"))
        given = tuple(settings.stop_words) if isinstance(settings.stop_words, list) else settings.stop_words
        if engine != "InnoDB" and (given not in {None, "default"} or settings.stop_word_table):
            message = f"{engine} takes its stop words from the server's `ft_stopword_file` alone"
            raise ConformanceError(message, self._where("stop_words", "stop_word_table"))
        stop_words: StopList | None = table.stop_words if given is None else given or "none"
        stop_word_table = settings.stop_word_table or (table.stop_word_table if given is None else None)
        return replace(
            table,
            columns=columns,
            indexes=indexes,
            storage_engine=engine,
            stop_words=stop_words,
            stop_word_table=stop_word_table,
        )

    def _inputs(self) -> list[Input]:
        """Columns of one type that stand in the same MATCH lists, and nowhere else, are analysed and queried alike."""
        matched = [name.lower() for match in self.match.matches for name in match.columns]
        reached = _with_sources(matched if self.match.only_matches else [*matched, *self.match.names], self.table)
        order = dict.fromkeys([*map(str.lower, self.settings.columns), *reached])
        expressions = filter(None, [self.match, self.own_rank])
        apart = {name for expression in expressions for name in expression.names_beside_matches}
        apart |= {name for column in self.table.columns.values() for name in _names_in(column.generated)}
        inputs = []
        for key in order:
            column = self.table.columns.get(key)
            if column and column.is_text and not column.generated and key in reached and key not in self.fixed:
                lists = tuple(key in map(str.lower, match.columns) for match in self.matches)
                likeness = (column._replace(name="", attributes=""), lists)
                inputs.append(Input(column.name, None if key in apart else likeness))
        return inputs

    @property
    def unfilled(self) -> list[str]:
        """Names the columns that the condition may filter by, and that a plain text leaves without a value."""
        taken = {*self.fixed, self.inputs[0].name.lower()}
        named = dict.fromkeys(name for name in self.match.names_beside_matches if name not in taken)
        return [self.table.columns[name].name for name in named if name in self.table.columns]

    @property
    def needs_statistics(self) -> bool:
        """Tells whether a hit depends on the other rows, as under a least score or query expansion."""
        return any(match.needs_statistics for match in self.match.matches)

    @property
    def parsers(self) -> set[str]:
        return {index.parser for index in self.table.indexes}

    def why_no_terms(self) -> str | None:
        indexed = [self.table.columns[name.lower()] for index in self.table.indexes for name in index.columns]
        if self.table.storage_engine != "InnoDB":
            return f"{self.table.storage_engine} shows none"
        if not self.match.only_matches or len({match.argument for match in self.match.matches}) != 1:
            return "`match_sql` looks for more than one MATCH's terms"
        if len(self.parsers) > 1 or len({(column.charset, column.collation) for column in indexed}) > 1:
            return "the server does not tell the terms of one index from another's"
        return None

    def definition(self) -> str:
        """Gives the SQL that follows a scratch table's name. It has no key, default or option that could reach out."""
        table = self.table
        columns = [
            one.typed() + (f" AS {one.generated} STORED" if one.generated else "") for one in table.columns.values()
        ]
        keys = [f"{NUMBER} BIGINT NOT NULL UNIQUE", "FTS_DOC_ID BIGINT UNSIGNED NOT NULL AUTO_INCREMENT PRIMARY KEY"]
        entries = [*keys, f"{EMPTY} CHAR(1)", *columns, *(index.sql() for index in table.indexes)]
        options = f"ENGINE={table.storage_engine}{encoding(table.charset, table.collation)}"
        # Scores use the count of rows, which is otherwise an estimate that differs from run to run.
        return f"({', '.join(entries)}) {options} STATS_AUTO_RECALC=0 STATS_SAMPLE_PAGES=65535"

    def fixed_values(self, lang: str) -> dict[str, str]:
        given = {key: value for key, value in self.fixed.items() if value is not None}
        return {self.table.columns[key].name: value.replace("{lang}", lang) for key, value in given.items()}

    def filters(self, lang: str) -> list[tuple[Column, str | None]]:
        """Gives each column that the SQL may filter or rank by, with its value if it has one."""
        beside = [name for sql in (self.match, self.own_rank) if sql for name in sql.names_beside_matches]
        columns = (self.table.columns[key] for key in _with_sources([*self.fixed, *beside], self.table))
        fixed = self.fixed_values(lang)
        return [(column, fixed.get(column.name)) for column in columns if not column.generated]

    def for_plain_text(self, collation: str) -> "Setup":
        """Gives a setup that indexes the one column `text` as this one indexes its own."""
        table = replace(self.table, columns={"text": Column("text", collation=collation)})
        table.indexes = [Fulltext("search", ("text",), min(self.parsers))]
        return Setup(MySqlSettings(dsn=self.settings.dsn), table, self._where)


def _same(columns: tuple[str, ...], others: tuple[str, ...]) -> bool:
    return set(map(str.lower, columns)) == set(map(str.lower, others))


def _names_in(sql: str) -> list[str]:
    return [unquoted(token.text).lower() for token in tokens(sql) if token.text[0] != "'"]


def _with_sources(names: list[str], table: Table) -> list[str]:
    """Gives the columns among these names, and those that the generated ones are made from."""
    found = [name for name in dict.fromkeys(names) if name in table.columns]
    for name in found:
        found += [one for one in _names_in(table.columns[name].generated) if one in table.columns and one not in found]
    return found
