"""The scratch tables of one connection: making them, and seeing that none is left."""

from collections.abc import Sequence

from conformance import ConformanceError, RejectedError, ScratchSpace
from conformance.engines.mysql.connection import Database, MissingRightError, Row
from conformance.engines.mysql.sql_text import internal_name, quoted
from conformance.engines.mysql.tables import Table, encoding


class Scratch(ScratchSpace):
    def __init__(self, database: Database, name: str | None) -> None:
        super().__init__()
        if not (name := name or database.name):
            raise ConformanceError("`dsn` names no database; add one, or give `scratch_database`")
        self.database, self.name = database, name
        self._stop_word_tables: dict[tuple[tuple[str, ...], str], str] = {}

    def sql_name(self, table: str) -> str:
        return quoted(self.name, table)

    def create(self, definition: str) -> str:
        def create(name: str, marker: str) -> None:
            comment = self.database.literal(marker)
            self.database.write(f"CREATE TABLE {self.sql_name(name)} {definition} COMMENT={comment}")

        try:
            return self.new(create)
        except RejectedError as error:
            raise ConformanceError(f"MySQL refuses the table's definition: {error.message}") from None
        except MissingRightError as error:
            raise ConformanceError(
                f"{error.message}; scratch tables need CREATE, DROP, INDEX, INSERT and SELECT on the database "
                f"{self.name}, or on another that `scratch_database` names"
            ) from None

    def delete(self, name: str) -> None:
        self.database.recover()
        self.database.write(f"DROP TABLE IF EXISTS {self.sql_name(name)}")

    def markers(self) -> Sequence[Row]:
        where = f"table_schema = {self.database.literal(self.name)} AND table_name LIKE '{self.prefix}%'"
        return self.database.read(f"SELECT table_name, table_comment FROM information_schema.tables WHERE {where}")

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
