"""The .sql files that make one schema: a dump alone, or a series of migrations in their order."""

import re
from collections.abc import Sequence
from pathlib import Path

from conformance import Migrations, read_text, without_undo_sections

_NUMBERED = re.compile(r"V?\d|R__")
# A dump's rows are no SQL: a lone quote among them would never be closed.
_COPIED_ROWS = re.compile(r"^COPY [^\n]* FROM stdin;\r?\n.*?^\\\.\r?$", re.MULTILINE | re.DOTALL)


def schemas_among(paths: Sequence[Path]) -> list[list[Path]]:
    """Gives the files of each schema, the dumps first. A migration brings the others of its folder with it."""
    series = {path: _folder_of_series(path) for path in paths}
    dumps = [[path] for path in paths if not series[path]]
    folders = dict.fromkeys(filter(None, series.values()))
    return [*dumps, *map(_series_in, folders)]


def forward_sql(path: Path) -> str:
    """Gives a file's statements, each on its own line, less rows and the part that takes the migration back."""
    sql = _COPIED_ROWS.sub(lambda rows: "\n" * rows[0].count("\n"), read_text(path))
    return without_undo_sections(sql)


def _folder_of_series(path: Path) -> Path | None:
    """A migration is a numbered file, or `up.sql` or `migration.sql` in a numbered folder."""
    if path.suffix.lower() != ".sql":
        return None
    # A dump may be named by its date. Among migrations, it is the one that the older ones were squashed into.
    if b"PostgreSQL database dump" in _start_of(path) and "migrat" not in "/".join(path.absolute().parts[-3:-1]):
        return None
    if _NUMBERED.match(path.name):
        return path.parent
    if path.stem in {"up", "migration"} and _NUMBERED.match(path.absolute().parent.name):
        return path.parent.parent if path.parent.name else Path("..")
    return None


def _start_of(path: Path) -> bytes:
    with path.open("rb") as stream:
        return stream.read(200)


def _series_in(folder: Path) -> list[Path]:
    files = [*folder.glob("*.sql"), *folder.glob("*/*.sql")]
    return Migrations(folder, (path for path in files if _folder_of_series(path) == folder)).files
