"""Enough of MySQL's lexical rules to read a dump's tables and an application's condition."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from conformance import ConformanceError

# What stands in a comment such as /*!50100 … */ is code. MariaDB's /*M!999999 … */ is for its client.
_COMMENT = r"\#[^\r\n]*|--(?!\S)[^\r\n]*|/\*(?!!|M!(?!999999)).*?\*/"
_QUOTED = r"""'(?:[^'\\]++|\\.|'')*+'|"(?:[^"\\]++|\\.|"")*+"|`(?:[^`]++|``)*+`"""
_TOKEN = re.compile(
    rf"(?P<space>\s+|{_COMMENT}|/\*M?!\d*|\*/(?!\*))|{_QUOTED}|(?P<unclosed>['\"`]|/\*)|:?[\w$]+|.", re.DOTALL
)
_STATEMENT = re.compile(rf"""(?:[^;'"`#/-]++|{_QUOTED}|{_COMMENT}|/(?!\*(?!M?!))|-)*+(?:;|\Z)""", re.DOTALL)
# The body of a trigger or a procedure, whose semicolons end nothing.
_ROUTINES = re.compile(r"^DELIMITER +(?!;\s*$).*?(?:^DELIMITER +;\s*?$|\Z)", re.MULTILINE | re.DOTALL | re.IGNORECASE)


class SqlTextError(ValueError):
    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


class Token(NamedTuple):
    text: str
    start: int
    end: int


def tokens(sql: str) -> Iterator[Token]:
    for found in _TOKEN.finditer(sql):
        if found["unclosed"]:
            raise SqlTextError(f"{found[0]} is never closed", sql.count("\n", 0, found.start()) + 1)
        if not found["space"]:
            yield Token(found[0], *found.span())


def pieces(sql: str) -> list[Token]:
    """Gives the tokens, with all that stands in a pair of brackets as one."""
    found, depth, start = [], 0, 0
    for token in tokens(sql):
        start = start if depth else token.start
        depth += (token.text == "(") - (token.text == ")")
        if depth < 0:
            break
        if not depth:
            found.append(Token(sql[start : token.end], start, token.end))
    if depth:
        raise SqlTextError("the brackets do not pair up")
    return found


def words(sql: str) -> list[str]:
    return [piece.text for piece in pieces(sql)]


def listed(sql: str) -> list[str]:
    """Splits at the commas that stand in no brackets."""
    commas = [piece for piece in pieces(sql) if piece.text == ","]
    starts, ends = [0, *(comma.end for comma in commas)], [*(comma.start for comma in commas), len(sql)]
    return [sql[start:end] for start, end in zip(starts, ends, strict=True)]


def statements(sql: str) -> Iterator[tuple[int, str]]:
    """Gives each statement with the line of its first word."""
    sql = _ROUTINES.sub(lambda routine: "\n" * routine[0].count("\n"), sql)
    start, line = 0, 1
    while start < len(sql):
        if not (found := _STATEMENT.match(sql, start)):
            blank_lines = sql.count("\n", start, len(sql) - len(sql[start:].lstrip()))
            raise SqlTextError("from here on, a quote or a comment is never closed", line + blank_lines)
        text = found[0].removesuffix(";")
        if first := next(tokens(text), None):
            yield line + text.count("\n", 0, first.start), text[first.start :]
        start, line = found.end(), line + text.count("\n")


def value_of(key: str, among: Sequence[str]) -> str:
    """Gives what follows a keyword, as in `ENGINE=InnoDB`, or else an empty text."""
    rest = [word for word in among if word != "="]
    return next((unquoted(rest[at + 1]) for at, word in enumerate(rest[:-1]) if word.upper() == key), "")


def unquoted(name: str) -> str:
    return name[1:-1].replace(name[0] * 2, name[0]) if name[0] in "`\"'" else name


def quoted(*names: str) -> str:
    """Gives a name as SQL, or one with its database's before it."""
    return ".".join("`" + name.replace("`", "``") + "`" for name in names)


def name_parts(written: str) -> list[str]:
    """Splits `shop.articles`. Only a name with a dot in it needs backticks."""
    parts = re.findall(r"`(?:[^`]|``)+`|[^.`]+", written) or [written]
    return [unquoted(part) if part.startswith("`") else part for part in parts]


def internal_name(database: str, table: str) -> str:
    """InnoDB knows a table by the name of its file, in which `-` is `@002d`."""
    if not (database + table).isascii():
        raise ConformanceError("`read_terms` and `stop_words` need a database and a table whose names are in ASCII")
    return "/".join(re.sub(r"\W", lambda sign: f"@{ord(sign[0]):04x}", name) for name in (database, table))


def of_internal_name(name: str) -> str:
    """Gives `shop/words` as SQL."""
    return quoted(*(re.sub("@(00[0-7][0-9a-f])", lambda code: chr(int(code[1], 16)), one) for one in name.split("/")))
