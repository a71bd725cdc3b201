"""A target for each FTS5 table of an SQLite file."""

from collections.abc import Sequence
from pathlib import Path

from conformance import ConformanceError, Draft, DraftTarget, Keys, Location, path_from
from conformance.engines.sqlite.schema import FullTextTable, full_text_tables
from conformance.languages import language_in


def recognises(source: str, head: bytes) -> bool:
    return head.startswith(b"SQLite format 3\0")


def discover(sources: Sequence[str], folder: Path) -> Draft:
    draft = Draft()
    for database in map(Path, sources):
        searchable = {name: table for name, table in full_text_tables(database).items() if table.indexed_columns}
        if not searchable:
            raise ConformanceError("the database has no FTS5 table (FTS3 and FTS4 are not read)", Location(database))
        draft.targets += [_target(path_from(folder, database), *table, draft) for table in searchable.items()]
    return draft


def _target(database: str, name: str, table: FullTextTable, draft: Draft) -> DraftTarget:
    keys = Keys(
        {"backend": "sqlite", "database": database, "table": name, "column": table.indexed_columns[0]},
        comments={
            "database": "Only the table's definition is read.",
            "column": "The column that is tested.",
            "tokenize": "Where CI has no such file, use this in place of `database`, `table` and `column`.",
            "prepare_query": "Your own str -> str code in front of the query, as module:callable.",
        },
        to_confirm={"tokenize": table.definition.tokenize, "prepare_query": "app.search:clean_query"},
    )
    target = DraftTarget(name, keys)
    # A table has one tokenizer, so one column of a language speaks for the others.
    for column in table.indexed_columns:
        if tag := language_in(column):
            target.languages.setdefault(tag, Keys({"column": column}, note="The language is from the column's name."))
    if not target.languages and (tag := language_in(name)):
        target.languages[tag] = Keys(note="The language is from the table's name.")
    draft.ask_to_confirm_languages(target)
    return target
