"""An SQLite target's keys."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from conformance import FieldSettings


class SqliteSettings(FieldSettings, frozen=True, kw_only=True):
    alternatives = (({"tokenize"}, {"database", "table"}),)

    tokenize: Annotated[str | None, Meta(description="FTS5's `tokenize` option. Default: unicode61.")] = None
    database: Annotated[Path | None, Meta(description="An SQLite file, which is opened read-only.")] = None
    table: Annotated[str | None, Meta(description="The FTS5 table whose definition is copied.")] = None
    column: Annotated[str | None, Meta(description="The column that is written and searched.")] = None

    def __post_init__(self) -> None:
        if bool(self.database) != bool(self.table) or (self.database and self.tokenize):
            raise ValueError("give either `tokenize`, or `database` and `table`")
        if self.column and self.document_fields:
            raise ValueError("`document_fields` names the columns, so leave `column` out")
        super().__post_init__()
