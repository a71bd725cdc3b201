"""A target for each FTS5 table of an SQLite file, or of an SQL or source file."""

import re
from collections.abc import Sequence
from pathlib import Path

from conformance import ConformanceError, Draft, DraftTarget, Finding, Keys, Location, RepositoryFile, path_from
from conformance.engines.sqlite.schema import FullTextTable, full_text_tables
from conformance.engines.sqlite.schema_files import SchemaFiles
from conformance.engines.sqlite.statements import SUFFIXES, Create, statements_in
from conformance.languages import language_in

_DATABASE_MARK = b"SQLite format 3\0"
_MIGRATIONS = re.compile(r"(?i).*migrat.*|drizzle|alembic")
_UNNAMED = "search"
# Beside those that a run itself takes for keys.
_NO_PROSE = re.compile(r"(?i)(?:path|file|filename|file_name|dir|folder|hash|sha\d*|date|_at|ur[il])$")


def recognises(source: str, head: bytes) -> bool:
    if head.startswith(_DATABASE_MARK):
        return True
    file = Path(source)
    # The statement may stand far below the head.
    return bool(head) and file.suffix.lower() in SUFFIXES and _defines_a_table(file, file.read_bytes())


def finding_in(file: RepositoryFile) -> Finding | None:
    if file.content.startswith(_DATABASE_MARK):
        return Finding()
    if file.path.suffix.lower() in SUFFIXES and _defines_a_table(file.path, file.content):
        return Finding("the definition of an FTS5 table", group=str(_schema_of(file.path)))
    return None


def _defines_a_table(file: Path, content: bytes) -> bool:
    if b"fts5" not in content.lower():
        return False
    return any(isinstance(found, Create) and found.table is not None for found, _ in statements_in(file))


def _schema_of(file: Path) -> Path:
    """A later migration may make the table again, so their whole folder is read."""
    folders = [file.parent, file.parent.parent] if file.parent.name else [file.resolve().parent]
    return next((folder for folder in folders if _MIGRATIONS.fullmatch(folder.name)), file)


def discover(sources: Sequence[str], folder: Path) -> Draft:
    draft = Draft()
    databases = list(filter(_is_database, map(Path, sources)))
    for schema in dict.fromkeys(_schema_of(file) for file in map(Path, sources) if file not in databases):
        _add_targets_of_schema(schema, folder, draft)
    for database in databases:
        searchable = {name: table for name, table in full_text_tables(database).items() if table.indexed_columns}
        if not searchable:
            raise ConformanceError("the database has no FTS5 table (FTS3 and FTS4 are not read)", Location(database))
        draft.targets += [
            _target({"database": path_from(folder, database)}, *table, draft) for table in searchable.items()
        ]
    return draft


def _is_database(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(len(_DATABASE_MARK)) == _DATABASE_MARK


def _add_targets_of_schema(schema: Path, folder: Path, draft: Draft) -> None:
    files = SchemaFiles(schema)
    files.require_a_table(Location(schema))
    targets, faults = [], []
    for name in files.names or [_UNNAMED]:
        try:
            table = files.table(name, "last")
        except ConformanceError as error:
            faults.append(error)
            continue
        if table.indexed_columns:
            doubt = {"occurrence": "last"} if files.is_in_doubt(name) else {}
            targets.append(_target({"schema": path_from(folder, schema), **doubt}, name, table, draft))
            targets[-1].guessed |= dict.fromkeys(doubt, "")
            if not files.names:
                targets[-1].guessed["table"] = "The program fills in the table's name. Write it here, for `fix`."
    if not targets:
        raise faults[0] if faults else ConformanceError("no FTS5 table has an indexed column", Location(schema))
    draft.targets += targets
    draft.warnings += [f"{fault}. It gave no target." for fault in faults]


def _target(source: dict[str, str], name: str, table: FullTextTable, draft: Draft) -> DraftTarget:
    columns = sorted(table.main_first(), key=lambda column: bool(_NO_PROSE.search(column)))
    keys = Keys(
        {"backend": "sqlite", **source, "table": name},
        comments={
            "database": "Only the table's definition is read.",
            "schema": "It is read at each run, so a change of the table's definition there is seen.",
            "occurrence": "The table is defined in several ways. Say which one counts: first or last.",
            "column": "Every indexed column is tested. If you search only some, list them, the main one first.",
            "weights": "The arguments that your query gives bm25(), after the table's name.",
            "tokenize": "Where CI has no such file, use this and `columns` in place of `database` and `table`.",
            "prepare_query": "Your own str -> str code in front of the query, as module:callable or file.ts:export.",
            "match": "With this, prepare_query returns the whole MATCH expression, so your own query is tested.",
        },
        to_confirm={
            "column": columns,
            "weights": table.rank_weights() or [1.0] * len(table.columns),
            "tokenize": table.definition.tokenize,
            "columns": [
                column if is_indexed else f"{column} UNINDEXED" for column, is_indexed in table.columns.items()
            ],
            "prepare_query": "app.search:clean_query",
            "match": "expression",
        },
    )
    if "schema" in source:
        del keys.to_confirm["tokenize"], keys.to_confirm["columns"]
    if columns[0] != table.main_first()[0]:
        keys.values["column"] = keys.to_confirm.pop("column")
        keys.comments["column"] = "The columns that you search, the main one first."
    target = DraftTarget(name, keys)
    shared = [column for column in columns if not language_in(column)]
    for tag in dict.fromkeys(filter(None, map(language_in, columns))):
        searched = [*(column for column in columns if language_in(column) == tag), *shared]
        target.languages[tag] = Keys(
            {"column": searched if len(searched) > 1 else searched[0]}, note="The language is from the column's name."
        )
    if not target.languages and (named := language_in(name)):
        target.languages[named] = Keys(note="The language is from the table's name.")
    draft.ask_to_confirm_languages(target)
    return target
