"""Enough of PostgreSQL's lexical rules to find parameters and the ends of statements."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

Row = tuple[Any, ...]
_LETTER = r"A-Za-z_\x80-\U0010ffff"
_TOKEN = re.compile(
    rf"""(?P<space>\s+|--[^\n\r]*)
    |(?P<string>[Ee]'(?:[^'\\]++|\\.|'')*+'|(?![Ee]')'(?:[^']++|'')*+')
    |(?P<name>"(?:[^"]++|"")*+")
    |(?P<parameter>\$[0-9]+)
    |(?P<opening>/\*|\$(?:[{_LETTER}][{_LETTER}0-9]*)?\$|[Ee]?'|")
    |(?P<word>[{_LETTER}][{_LETTER}0-9$]*)
    |(?P<psql>\\[^\n]*)
    |(?P<symbol>.)""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_COMMENT_MARK = re.compile(r"/\*|\*/")


class SqlTextError(ValueError):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


class SqlToken(NamedTuple):
    kind: str
    text: str
    start: int


class Statement(NamedTuple):
    """`outline` is the tokens, a space apart, with unquoted words in lower case and each string as `''`."""

    text: str
    outline: str
    line: int


def tokens(sql: str) -> Iterator[SqlToken]:
    """Every character is in one token. Comments have the kind `space`, and dollar quotes the kind `string`."""
    start = 0
    while found := _TOKEN.match(sql, start):
        kind, end = found.lastgroup or "", found.end()
        if kind == "opening":
            kind, end = "space" if found[0] == "/*" else "string", _closing(sql, found)
        yield SqlToken(kind, sql[start:end], start)
        start = end


def _closing(sql: str, opening: re.Match[str]) -> int:
    if opening[0] == "/*":
        depth = 0
        for mark in _COMMENT_MARK.finditer(sql, opening.start()):
            depth += 1 if mark[0] == "/*" else -1
            if not depth:
                return mark.end()
    elif opening[0].startswith("$") and (end := sql.find(opening[0], opening.end())) >= 0:
        return end + len(opening[0])
    raise SqlTextError(f"{opening[0]} is never closed", sql.count("\n", 0, opening.start()) + 1)


def expression_tokens(expression: str) -> list[SqlToken]:
    """Gives the tokens of one expression, without a closing semicolon. Raises `ValueError` if there is more."""
    parts = list(tokens(expression))
    while parts and (parts[-1].kind == "space" or parts[-1].text == ";"):
        parts.pop()
    depth = 0
    for token in parts:
        depth += (token.text == "(") - (token.text == ")")
        if depth < 0 or token.text == ";":
            raise ValueError(f"it must be one expression, and has a stray `{token.text}`")
    if depth:
        raise ValueError("a `(` is never closed")
    return parts


def with_parameters(expression: str, columns: Sequence[str], *, inline: bool = False) -> str:
    """The expression as one scalar subquery, with `$1`, `$2`... read from these columns. It may be a SELECT.

    `inline` makes no subquery of its own, since an index on an expression is not used inside one.
    """
    parts = expression_tokens(expression)
    names = {f"${number}": f"({column})" for number, column in enumerate(columns, start=1)}
    used = [token.text for token in parts if token.kind == "parameter"]
    if unknown := [name for name in used if name not in names]:
        raise ValueError(f"there is no {unknown[0]}; it can use {', '.join(names)}")
    if "$1" not in used:
        raise ValueError("it never uses $1; write $1, without quotes, where the application passes its value")
    sql = "".join(names[token.text] if token.kind == "parameter" else token.text for token in parts)
    first = next(token.text.lower() for token in parts if token.kind != "space")
    return f"({sql})" if inline or first in {"select", "with"} else f"(SELECT ({sql}))"


def statements(sql: str) -> Iterator[Statement]:
    """Split where psql would: at a semicolon outside brackets and outside the body of `BEGIN ATOMIC`."""
    held: list[SqlToken] = []
    line, counted, depth, blocks = 1, 0, 0, 0
    for token in (*tokens(sql), None):
        if token is None or (token.text == ";" and depth <= 0 and not blocks) or (token.kind == "psql" and not held):
            held = [token] if token and token.kind == "psql" else held
            if held:
                line, counted = line + sql.count("\n", counted, held[0].start), held[0].start
                text = sql[held[0].start : held[-1].start + len(held[-1].text)]
                yield Statement(text, " ".join(map(outlined, held)), line)
            held, depth = [], 0
        elif token.kind != "space":
            word = token.text.lower() if token.kind == "word" else ""
            depth += (token.text == "(") - (token.text == ")")
            if word == "atomic" and held and held[-1].text.lower() == "begin":
                blocks += 1
            elif blocks:
                blocks += (word == "case") - (word == "end")
            held.append(token)


def outlined(token: SqlToken) -> str:
    return {"string": "''", "word": token.text.lower()}.get(token.kind, token.text)


def literal(text: str) -> str:
    """A string constant that reads the same under any `standard_conforming_strings`."""
    quoted = "'" + text.replace("'", "''") + "'"
    return "E" + quoted.replace("\\", "\\\\") if "\\" in text else quoted
