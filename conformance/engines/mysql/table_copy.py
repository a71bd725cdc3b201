"""A scratch table that indexes its rows as one setup's table does."""

import re
from collections.abc import Mapping, Sequence

from conformance import Batches, Record, Refusal
from conformance.engines.mysql.connection import StatementError
from conformance.engines.mysql.scratch import Scratch
from conformance.engines.mysql.setups import EMPTY, NUMBER, Setup
from conformance.engines.mysql.sql_text import quoted
from conformance.engines.mysql.tables import Column
from conformance.engines.mysql.terms import Spellings, stored_words

_TOO_LONG = 1406
_ROWS_PER_INSERT = 200
# So little text cannot fill the smallest cache that InnoDB allows.
_FEW_CHARACTERS = 400
_SCRATCH_NAME = re.compile(rf"`[^`]*`\.`{Scratch.prefix}\w+`\.")


class TableCopy:
    def __init__(self, scratch: Scratch, setup: Setup) -> None:
        self._scratch, self._table, self.database = scratch, setup.table, scratch.database
        scratch.use_stop_words(setup.table)
        self._characters = 0
        self._name = scratch.create(setup.definition())
        self.sql_name = scratch.sql_name(self._name)
        self._columns = [column for column in setup.table.columns.values() if not column.generated]

    def add(self, rows: Mapping[int, Record]) -> dict[int, Refusal]:
        self._characters += sum(len(text) for record in rows.values() for text in record.fields.values())
        # Without transactions, a bad row is cut to fit unless it is its statement's first.
        size = _ROWS_PER_INSERT if self._table.storage_engine == "InnoDB" else 1
        outcomes = Batches(size).run(self._insert, list(rows.items()))
        return {number: refusal for number, refusal in zip(rows, outcomes, strict=True) if refusal}

    def _insert(self, rows: Sequence[tuple[int, Record]]) -> list[Refusal | None]:
        values = ", ".join(
            f"({number}, {', '.join(self._value(column, record) for column in self._columns)})"
            for number, record in rows
        )
        names = ", ".join(quoted(column.name) for column in self._columns)
        try:
            self.database.write(f"INSERT INTO {self.sql_name} ({NUMBER}, {names}) VALUES {values}")
        except StatementError as error:
            message = _SCRATCH_NAME.sub("", error.message).removesuffix(" at row 1")
            if error.number == _TOO_LONG and len(rows) == 1:  # The application stores no such text, so none is lost.
                return [Refusal("unsupported", message)]
            raise StatementError(message, error.number) from None
        return [None] * len(rows)

    def _value(self, column: Column, record: Record) -> str:
        written = record.fields.get(column.name, "" if column.is_text else None)
        if written is None or column.name in record.nulls:
            return "NULL"
        # In quotes, a BIT column would take the digits' bytes.
        is_literal = column.is_number and re.fullmatch(r"(?i)[0-9]+|true|false", written)
        return written if is_literal else self.database.literal(written)

    def add_empty_rows(self, count: int) -> None:
        rows = ", ".join(f"({-1 - number})" for number in range(count))
        self.database.write(f"INSERT INTO {self.sql_name} ({NUMBER}) VALUES {rows}")

    def settle(self, *, always: bool = False) -> None:
        """InnoDB moves a full cache of words to disk in the background, and searches miss some of them meanwhile.

        Adding an index does that at once. Adding the real ones last would not do: ngram then keeps other terms.
        """
        is_needed = always or self._characters > _FEW_CHARACTERS
        if is_needed and self._table.indexes and self._table.storage_engine == "InnoDB":
            self._scratch.use_stop_words(self._table)
            self.database.write(f"CREATE FULLTEXT INDEX {EMPTY} ON {self.sql_name} ({EMPTY})", takes_long=True)
            # That has left the table with no count of its rows, which makes each score infinite.
            self.database.write(f"ANALYZE TABLE {self.sql_name}", takes_long=True)

    def collation(self, column: str) -> str:
        described = self.database.read(f"SHOW FULL COLUMNS FROM {self.sql_name}")
        return next(row[2] or "binary" for row in described if row[0].lower() == column.lower())

    def terms(self, spellings: Spellings) -> dict[int, list[str]]:
        words = stored_words(self.database, self._scratch.name, self._name)
        spelt = spellings.of({word for row in words.values() for word in row})
        rows = self.database.read(f"SELECT {NUMBER}, FTS_DOC_ID FROM {self.sql_name} WHERE {NUMBER} >= 0")
        return {number: [spelt[word] for word in words.get(row, ())] for number, row in rows}

    def close(self) -> None:
        self._scratch.drop(self._name)
