"""An SQLite target's keys."""

from math import isfinite
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from conformance import FieldSettings


class SqliteSettings(FieldSettings, frozen=True, kw_only=True):
    alternatives = (
        ({"tokenize", "columns"}, {"database", "schema", "occurrence", "table"}),
        ({"database"}, {"schema", "occurrence"}),
    )

    tokenize: Annotated[str | None, Meta(description="FTS5's `tokenize` option. Default: unicode61.")] = None
    columns: Annotated[
        tuple[str, ...], Meta(description="The table's columns, beside `tokenize`. A name may end in ` UNINDEXED`.")
    ] = ()
    database: Annotated[Path | None, Meta(description="An SQLite file, which is opened read-only.")] = None
    schema: Annotated[
        Path | None, Meta(description="An SQL or source file with CREATE VIRTUAL TABLE, or a folder of migrations.")
    ] = None
    occurrence: Annotated[
        Literal["first", "last"] | None, Meta(description="Which definition counts, if `schema` has different ones.")
    ] = None
    table: Annotated[str | None, Meta(description="The FTS5 table whose definition is copied.")] = None
    column: Annotated[
        str | tuple[str, ...] | None, Meta(description="The columns that are searched. Default: all indexed ones.")
    ] = None
    weights: Annotated[
        tuple[float, ...] | dict[str, float] | None,
        Meta(description="The arguments of `bm25()` in the table's order, or a weight by column."),
    ] = None
    match: Annotated[
        Literal["words", "expression"],
        Meta(description="`expression` passes the query, after `prepare_query`, to MATCH as it is."),
    ] = "words"

    def __post_init__(self) -> None:
        if self.database and self.schema:
            raise ValueError("give either `database` or `schema`")
        if bool(self.database or self.schema) != bool(self.table) or (self.table and self.tokenize):
            raise ValueError(f"give either `tokenize`, or `{'schema' if self.schema else 'database'}` and `table`")
        if self.occurrence and not self.schema:
            raise ValueError("`occurrence` needs `schema`")
        if self.match == "expression" and self.query_fields:
            raise ValueError("with `match: expression`, the expression names the columns, so leave `query_fields` out")
        if self.table and self.columns:
            raise ValueError("the table has its own columns; to search only some of them, list those in `column`")
        if self.document_fields and (self.columns or isinstance(self.column, str)):
            raise ValueError(
                f"`document_fields` names the columns, so leave `{'columns' if self.columns else 'column'}` out"
            )
        weights = self.weights.values() if isinstance(self.weights, dict) else self.weights or ()
        if not all(map(isfinite, weights)):
            raise ValueError("`weights` must be finite numbers")
        super().__post_init__()

    @property
    def searched_columns(self) -> tuple[str, ...]:
        """Gives what `column` names."""
        if not self.column:
            return ()
        return (self.column,) if isinstance(self.column, str) else tuple(dict.fromkeys(self.column))
