"""The scratch tables of one connection: making them, and seeing that none is left."""

import json
from contextlib import suppress

from conformance import ConformanceError, RejectedError, is_leftover, new_marker, scratch_name, uninterrupted
from conformance.engines.mysql.connection import Database, MissingRightError
from conformance.engines.mysql.sql_text import internal_name, quoted
from conformance.engines.mysql.tables import Table, encoding

PREFIX = "conformance_"


class Scratch:
    def __init__(self, database: Database, name: str | None) -> None:
        if not (name := name or database.name):
            raise ConformanceError("`dsn` names no database; add one, or give `scratch_database`")
        self.database, self.name = database, name
        self.tables: list[str] = []
        self._stop_word_tables: dict[tuple[tuple[str, ...], str], str] = {}

    def sql_name(self, table: str) -> str:
        return quoted(self.name, table)

    def create(self, definition: str) -> str:
        self.tables.append(name := scratch_name(PREFIX))
        marker = self.database.literal(json.dumps(new_marker(name)))
        try:
            if len(self.tables) == 1:  # A user who may not drop a table must not make one.
                self.database.write(f"DROP TABLE IF EXISTS {self.sql_name(name)}")
            uninterrupted(
                lambda: self.database.write(f"CREATE TABLE {self.sql_name(name)} {definition} COMMENT={marker}")
            )
        except RejectedError as error:
            self.tables.remove(name)
            raise ConformanceError(f"MySQL refuses the table's definition: {error.message}") from None
        except MissingRightError as error:
            self.tables.remove(name)
            raise ConformanceError(
                f"{error.message}; scratch tables need CREATE, DROP, INDEX, INSERT and SELECT on the database "
                f"{self.name}, or on another that `scratch_database` names"
            ) from None
        return name

    def drop(self, *names: str) -> None:
        if names:
            self.database.recover()
            self.database.write(f"DROP TABLE IF EXISTS {', '.join(map(self.sql_name, names))}")
            self.tables = [name for name in self.tables if name not in names]

    def drop_all(self) -> None:
        self.drop(*self.tables)

    def drop_leftovers(self) -> None:
        where = f"table_schema = {self.database.literal(self.name)} AND table_name LIKE '{PREFIX}%'"
        for name, comment in self.database.read(
            f"SELECT table_name, table_comment FROM information_schema.tables WHERE {where}"
        ):
            with suppress(ValueError):
                if is_leftover(name, PREFIX, json.loads(comment)):
                    self.drop(name)

    def use_stop_words(self, table: Table) -> None:
        """InnoDB reads the session's variables when an index is made, and keeps what they said."""
        listed = table.stop_word_table
        if isinstance(table.stop_words, tuple) and table.indexes:
            column = table.columns[table.indexes[0].columns[0].lower()]
            encoded = encoding(column.charset, column.collation) or encoding(table.charset, table.collation)
            listed = internal_name(self.name, self._stop_word_table(table.stop_words, encoded))
        switch = "OFF" if table.stop_words == "none" else "ON" if listed else "DEFAULT"
        try:
            self.database.read(
                f"SET SESSION innodb_ft_enable_stopword = {switch}, "
                f"innodb_ft_user_stopword_table = {self.database.literal(listed) if listed else 'DEFAULT'}"
            )
        except RejectedError:
            raise ConformanceError(
                f"MySQL takes no stop words from {listed}; name an InnoDB table with one VARCHAR column `value`, "
                "as database/table"
            ) from None

    def _stop_word_table(self, words: tuple[str, ...], encoded: str) -> str:
        if (words, encoded) not in self._stop_word_tables:
            self._stop_word_tables[words, encoded] = name = self.create(f"(value VARCHAR(84){encoded}) ENGINE=InnoDB")
            rows = ", ".join(f"({self.database.literal(word)})" for word in words)
            self.database.write(f"INSERT INTO {self.sql_name(name)} VALUES {rows}")
        return self._stop_word_tables[words, encoded]
