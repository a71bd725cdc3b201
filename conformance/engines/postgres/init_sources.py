"""Which sources `init` takes for PostgreSQL, and what it says of the search that it finds in code."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from conformance import ConformanceError, Draft, Finding, Location, RepositoryFile, is_undo_file
from conformance.engines.postgres.init import discover_live
from conformance.engines.postgres.init_files import discover_in_files

_DSN = re.compile(r"^postgres(ql)?(\+\w+)?://|(^|\s)(host|hostaddr|dbname|service|user)\s*=", re.IGNORECASE)
_SEARCH_MARKS = (b"tsvector", b"_trgm_ops")
_DEFINES = re.compile(rb"\b(create|alter)\s+(or\s+replace\s+|unique\s+)?(table|index|function|materialized)\b")
_SCHEMA_IN_CODE = Finding(
    "PostgreSQL text search that is set up in code",
    "Give `init` the DSN of a migrated database, or the file of `pg_dump --schema-only`.",
)
_QUERY_IN_CODE = Finding(
    "a PostgreSQL text search query",
    "Copy it to the target's `query_sql`, or test the real one with `retriever` or the `http` backend.",
)


def recognises(source: str, head: bytes) -> float:
    """Of a .sql file it is not quite sure, since other engines have those too."""
    if not head:
        return bool(_DSN.search(source)) and not os.path.exists(source)  # noqa: PTH110 (a DSN may be too long)
    text = head.replace(b"\0", b"")
    is_a_dump = text.lstrip(b"\xef\xbb\xbf\xfe\xff").startswith(b"--") and b"PostgreSQL database dump" in text[:200]
    if head.startswith(b"PGDMP"):
        advice = "write its schema as SQL with `pg_restore --schema-only --file schema.sql`"
        raise ConformanceError(f"the dump is in pg_dump's own format; {advice}", Location(Path(source)))
    if is_a_dump:
        return 1
    return 0.5 if source.lower().endswith(".sql") else 0


def discover(sources: Sequence[str], folder: Path) -> Draft:
    files = [Path(source) for source in sources if os.path.isfile(source)]  # noqa: PTH113
    if not files:
        return discover_live(sources)
    if len(files) < len(sources):
        raise ConformanceError("give either a DSN or the files of its schema")
    return discover_in_files(files)


def finding_in(file: RepositoryFile) -> Finding | None:
    is_sql = file.path.suffix.lower() == ".sql"
    if not (is_sql or file.is_code or file.path.suffix == ".prisma") or is_undo_file(file.path):
        return None
    file = file._replace(content=file.content.lower())
    if is_sql and file.holds(*_SEARCH_MARKS) and _DEFINES.search(file.content):
        return Finding("PostgreSQL text search", group="")
    if file.holds(b"to_tsquery", b"pg_search_scope", b"django.contrib.postgres.search") and not file.holds(
        b"migration"
    ):
        return _QUERY_IN_CODE
    if not is_sql and file.holds(*_SEARCH_MARKS, b"django.contrib.postgres.search"):
        return _SCHEMA_IN_CODE
    return None
