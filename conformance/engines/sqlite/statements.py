"""The statements about FTS5 tables in a file of SQL, or in the strings of a source file."""

import re
import sqlite3
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from conformance import Location, read_text, without_undo_sections
from conformance.engines.sqlite.directions import Direction, Directions
from conformance.engines.sqlite.quoting import SYNTAX_BY_SUFFIX, UNKNOWN
from conformance.engines.sqlite.schema import COMMENT, QUOTED, TOKEN, FullTextTable, parse_table, unquoted
from conformance.engines.sqlite.source_strings import strings_and_code
from conformance.engines.sqlite.table_names import with_table_names

SQL_SUFFIXES = (".sql", ".sq", ".sqm", ".ddl")
SUFFIXES = (*SQL_SUFFIXES, *SYNTAX_BY_SUFFIX)

_NAME = r"""(?:"(?:[^"]|"")*"|'(?:[^']|'')*'|`[^`]*`|\[[^\]]*]|[^\s().,;'"`\[]+)"""
_TABLE = rf"(?:{_NAME}\s*\.\s*)?({_NAME})"
_FLAGS = re.IGNORECASE | re.DOTALL
_CREATE_WORDS = re.compile(r"CREATE\s+VIRTUAL\s+TABLE\b", re.IGNORECASE)
_CREATE = re.compile(rf"CREATE\s+VIRTUAL\s+TABLE\s+(IF\s+NOT\s+EXISTS\s+)?{_TABLE}\s*USING\s+({_NAME})(.*)", _FLAGS)
_UNFINISHED = re.compile(rf"CREATE\s+VIRTUAL\s+TABLE(?:\s+IF\s+NOT\s+EXISTS)?(?:\s+{_TABLE})?(?:\s+USING)?\s*")
_DROP = re.compile(rf"\bDROP\s+TABLE\s+(?:IF\s+EXISTS\s+)?{_TABLE}", _FLAGS)
_RENAME = re.compile(rf"\bALTER\s+TABLE\s+{_TABLE}\s+RENAME\s+TO\s+({_NAME})", _FLAGS)
_RANK = re.compile(rf"\bINTO\s+{_TABLE}\s*\([^()]*,\s*\W?rank\W?\s*\)\s*VALUES\s*\(\s*['\"]rank['\"]\s*,(.*)\)", _FLAGS)
# The table that holds the text does not change how the text is analysed.
_FILLED_CONTENT = re.compile(rf"""\b(content(?:_rowid)?)\s*=\s*(['"`]?)\w*{UNKNOWN}+\w*\2(?=\s*[,)])""", re.IGNORECASE)
_NO_LENGTHS = re.compile(r"columnsize\s*=\s*\W?0", re.IGNORECASE)
_SPACE_OR_TOKEN = re.compile(rf"{COMMENT}|{QUOTED}|\w+|\s+|.", re.DOTALL)
_FILLED_IN = re.compile(r"\$\{[^{}]*\}|\{\{.*?\}\}|<%.*?%>")
# The application's SQLite may be newer than Python's. A target's tokenizer is tried, with its own advice, later.
_ONLY_HERE = re.compile(r'tokenizer|unrecognized option: "(?:contentless_\w+|locale|tokendata)"')

_IS_BUILT = "part of this CREATE VIRTUAL TABLE is filled in when the program runs"
_IS_UNFINISHED = "this CREATE VIRTUAL TABLE does not end in the text that it starts in"


class Create(NamedTuple):
    """`name` is None if it is unknown. `table` is a reason if the table cannot be read, and None unless it is FTS5."""

    location: Location
    name: str | None
    table: FullTextTable | str | None
    if_not_exists: bool = False


class Drop(NamedTuple):
    name: str


class Rename(NamedTuple):
    location: Location
    name: str
    new_name: str


class Rank(NamedTuple):
    name: str
    rank: str


Statement = Create | Drop | Rename | Rank


def statements_in(file: Path) -> list[tuple[Statement, Direction]]:
    """Leaves out those that take a migration back."""
    return _statements(file, read_text(file).replace("\r\n", "\n").replace("\r", "\n"))


@lru_cache(maxsize=64)  # Each language reads it, and so does each trial of `fix`.
def _statements(file: Path, text: str) -> list[tuple[Statement, Direction]]:
    line_ends = [found.start() for found in re.finditer("\n", text)]

    def location(offset: int) -> Location:
        return Location(file, bisect(line_ends, offset - 1) + 1)

    if not (syntax := SYNTAX_BY_SUFFIX.get(file.suffix.lower())):
        sql = _FILLED_IN.sub(lambda found: UNKNOWN * len(found[0]), text)
        return [(statement, "up") for _, statement in _in_sql(sql, range(len(text)), location)]
    if not re.search(r"(?i)virtual|fts5|rename|rank|drop\s+table", text):
        return []
    strings, code = strings_and_code(text, syntax)
    placed: list[tuple[int, Statement]] = []
    for string in strings:
        named = with_table_names(string, text, code)
        placed += _in_sql(named.value, named.offsets, location)
    # Such a one would otherwise be passed over, though it may be the one that counts.
    unread = "this CREATE VIRTUAL TABLE is in a kind of string that cannot be read"
    placed += [(found.start(), Create(location(found.start()), None, unread)) for found in _CREATE_WORDS.finditer(code)]
    if not placed:
        return []
    directions = Directions(code, strings)
    return [(statement, way) for offset, statement in placed if (way := directions.at(offset)) != "down"]


def _in_sql(sql: str, offsets: Sequence[int], location: Callable[[int], Location]) -> Iterator[tuple[int, Statement]]:
    """Gives each statement with its offset in the file."""
    for start, statement in _split(without_undo_sections(sql)):
        if starts := [created.start() for created in _CREATE_WORDS.finditer(statement)]:
            for at in starts:  # Several only where strings were joined, and the program adds the semicolon.
                offset = offsets[start + at]
                yield from ((offset, created) for created in _created(statement, at, location(offset)))
        elif dropped := _DROP.search(statement):
            yield offsets[start + dropped.start()], Drop(unquoted(dropped[1]))
        elif renamed := _RENAME.search(statement):
            offset = offsets[start + renamed.start()]
            yield offset, Rename(location(offset), unquoted(renamed[1]), unquoted(renamed[2]))
        elif ranked := _RANK.search(statement):
            rank = unquoted(ranked[2].strip() or "?").replace(UNKNOWN, "?")
            yield offsets[start + ranked.start()], Rank(unquoted(ranked[1]), rank)


def _split(sql: str) -> Iterator[tuple[int, str]]:
    """Gives each statement with its offset. Its comments are blanked out."""
    parts: list[str] = []
    start = 0
    for token in _SPACE_OR_TOKEN.finditer(f"{sql}\n;"):
        if token[0] == ";":
            yield start, "".join(parts)
            start, parts = token.end(), []
        else:
            parts.append(" " * len(token[0]) if token[0].startswith(("--", "/*")) else token[0])


def _created(statement: str, start: int, location: Location) -> Iterator[Create]:
    """Yields nothing for the same words in a message, or in a quoted pattern for `LIKE`."""
    before = statement[:start]
    if before.count("'") % 2:
        return
    if not (found := _CREATE.match(statement, start)):
        if unfinished := _UNFINISHED.fullmatch(statement, start):
            yield Create(location, _known_name(unfinished[1]), _IS_UNFINISHED)
        elif UNKNOWN in statement[start:] and re.search(r"(?i)\busing\s+fts5", statement[start:]):
            yield Create(location, None, _IS_BUILT)
        return
    if_not_exists, name, module = bool(found[1]), _known_name(found[2]), unquoted(found[3]).lower()
    yield Create(location, name, _table(module, found[4]), if_not_exists)


def _known_name(written: str | None) -> str | None:
    return unquoted(written) if written and UNKNOWN not in written else None


def _table(module: str, rest: str) -> FullTextTable | str | None:
    if module != "fts5":
        return _IS_BUILT if UNKNOWN in module else None
    if not _NO_LENGTHS.search(rest):  # There an empty `content` changes the ranking.
        rest = _FILLED_CONTENT.sub(r"\1=FILL_THIS_IN", rest)
    depth = 0
    for token in TOKEN.finditer(rest):
        if UNKNOWN in token[0]:
            return _IS_BUILT
        depth += (token[0] == "(") - (token[0] == ")")
        if not depth:
            using = f"fts5{rest[: token.end()]}"
            return _refusal(using) or parse_table(using) or _IS_UNFINISHED
    return _IS_UNFINISHED


def _refusal(using: str) -> str | None:
    """Unlike one in a database, this statement may never have run."""
    with closing(sqlite3.connect(":memory:")) as database:
        try:
            database.execute(f"CREATE VIRTUAL TABLE checked USING {using}")
        except (sqlite3.Error, ValueError) as error:
            return None if _ONLY_HERE.search(str(error)) else f"SQLite refuses this CREATE VIRTUAL TABLE: {error}"
    return None
