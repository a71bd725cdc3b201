"""A target for each FULLTEXT index of a live database or a dump."""

import os
import re
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from conformance import (
    ConformanceError,
    Draft,
    DraftTarget,
    Finding,
    Keys,
    Location,
    RepositoryFile,
    ScratchSpace,
    Variable,
    free_name,
    is_undo_file,
    path_from,
)
from conformance.engines.mysql.conditions import assumed_match
from conformance.engines.mysql.connection import SCHEMES, Database
from conformance.engines.mysql.dump import tables_of_file
from conformance.engines.mysql.sources import live_table, require_followed
from conformance.engines.mysql.sql_text import quoted
from conformance.engines.mysql.tables import Fulltext, Table
from conformance.languages import language_in

_DUMP = re.compile(rb"-- (MySQL|MariaDB) dump|-- phpMyAdmin|/\*M?!\d{5}|\bENGINE *= *(InnoDB|MyISAM)", re.IGNORECASE)
_DEFINES = re.compile(rb"\bFULLTEXT(\s+(KEY|INDEX)\b|\s*\(|\s+[`\w]+\s*\()", re.IGNORECASE)
_ASKS = re.compile(rb"\bMATCH\s*\([^;]{1,300}?AGAINST\s*\(|->(or)?whereFullText\(", re.IGNORECASE)
_NO_INDEX = "no table has a FULLTEXT index; for a search with LIKE, write a target with `table` and your `match_sql`"
_IN_MIGRATIONS = Finding(
    "a MySQL FULLTEXT index that a migration or code sets up",
    "Give `init` the mysql:// address of a migrated database, or the file of `mysqldump --no-data`.",
)
_QUERY_IN_CODE = Finding(
    "a MySQL full-text query",
    "Copy its condition to the target's `match_sql`, or test the real one with `retriever` or the `http` backend.",
)


def recognises(source: str, head: bytes) -> bool:
    if not head:
        return bool(SCHEMES.match(source))
    is_sql = source.lower().endswith(".sql") or head.removeprefix(b"\xef\xbb\xbf").startswith((b"--", b"/*"))
    return is_sql and bool(_DUMP.search(head) or _DEFINES.search(head)) and b"PostgreSQL database dump" not in head


def finding_in(file: RepositoryFile) -> Finding | None:
    is_sql = file.path.suffix.lower() == ".sql"
    if not (is_sql or file.is_code or file.path.suffix == ".prisma") or is_undo_file(file.path):
        return None
    content = file.content.lower()
    if not is_sql and (b"against" in content or b"wherefulltext" in content) and _ASKS.search(content):
        return _QUERY_IN_CODE
    if b"fulltext" not in content:
        return None
    if is_sql and _DEFINES.search(content):
        is_migration = "migrat" in "/".join(file.path.parts[-3:-1]).lower()
        is_whole = b"create table" in content and not is_migration
        return Finding("a MySQL schema with a FULLTEXT index", group=str(file.path)) if is_whole else _IN_MIGRATIONS
    is_set_up = re.search(rb"fulltext\s+(key|index)\s+\S+\s*(on\b|\()|->fulltext\(|type: :fulltext|@@fulltext", content)
    return _IN_MIGRATIONS if is_set_up else None


def discover(sources: Sequence[str], folder: Path) -> Draft:
    draft = Draft()
    for source in sources:
        if os.path.isfile(source):  # noqa: PTH113 (an address may be too long for a path)
            draft.variables["MYSQL_URL"] = "the mysql:// address of a database for scratch tables, which may be empty"
            keys = {"dsn": Variable("${MYSQL_URL}"), "schema": path_from(folder, source)}
            tables, location = _tables_of_dump(Path(source)), Location(Path(source))
        else:
            keys, tables, location = {"dsn": draft.dsn(source, "MYSQL_URL")}, _live_tables(source), None
        if not any(table.indexes for table in tables.values()):
            raise ConformanceError(_NO_INDEX, location)
        for name, table in tables.items():
            for index in _widest(table.indexes):
                require_followed(table, name, Path(source))
                _add_target(draft, keys, name, table, index)
    return draft


def _tables_of_dump(path: Path) -> dict[str, Table]:
    """A table's name has its database's before it, where the dump has several."""
    tables = tables_of_file(path)
    has_several = len({name.database for name in tables}) > 1
    return {_written(*name) if has_several and name.database else _written(name.table): tables[name] for name in tables}


def _written(*names: str) -> str:
    return ".".join(quoted(name) if "." in name else name for name in names)


def _live_tables(dsn: str) -> dict[str, Table]:
    with closing(Database(dsn)) as database:
        if not database.name:
            raise ConformanceError("the address names no database; end it with /NAME")
        where = "table_schema = DATABASE() AND index_type = 'FULLTEXT'"
        names = database.read(f"SELECT DISTINCT table_name FROM information_schema.statistics WHERE {where} ORDER BY 1")
        own = (name for (name,) in names if not name.startswith(ScratchSpace.prefix))
        return {_written(name): live_table(database, quoted(name)) for name in own}


def _widest(indexes: Sequence[Fulltext]) -> list[Fulltext]:
    """An index on some of another's columns usually serves only to rank them higher."""
    by_columns = {frozenset(index.columns): index for index in indexes}
    return [index for own, index in by_columns.items() if not any(own < other for other in by_columns)]


def _add_target(draft: Draft, source: dict[str, Any], name: str, table: Table, index: Fulltext) -> None:
    values = {"backend": "mysql", **source, "table": name}
    has_others = len(_widest(table.indexes)) > 1
    keys = Keys(values | ({"columns": list(index.columns)} if has_others else {}))
    keys.to_confirm["match_sql"] = assumed_match(index.columns, is_boolean=False).sql
    keys.comments["match_sql"] = "Paste your application's condition, with ? for the query. This one is assumed."
    wanted = f"{name}-{index.name}" if has_others else name
    target = DraftTarget(free_name(wanted, [other.name for other in draft.targets]), keys)
    names = [*index.columns, name, table.collation, *(table.columns[c.lower()].collation for c in index.columns)]
    target.languages = {tag: Keys() for tag in filter(None, map(_language_in, names))}
    draft.targets.append(target)
    draft.ask_to_confirm_languages(target)


def _language_in(name: str) -> str | None:
    """A collation ends in `ai`, `as`, `ci` or `cs`, which are no tags. Swedish was every old table's default."""
    return None if name == "latin1_swedish_ci" else language_in(re.sub(r"(_(ai|as|ci|cs|ks|bin))+$", "", name))
