"""The application's SQL for a hit and its score, and the SQL that is assumed where it gives none."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from conformance import Query, like_escaped
from conformance.engines.mysql.sql_text import SqlTextError, listed, pieces, quoted, tokens, unquoted, words

_TEXT_PLACEHOLDERS = ("?", ":typed", ":like")
_PLACEHOLDERS = {*_TEXT_PLACEHOLDERS, ":locale"}
_MODIFIER = re.compile(r"(?i)\s(IN\s+(BOOLEAN|NATURAL\s+LANGUAGE)\s+MODE)?\s*(WITH\s+QUERY\s+EXPANSION)?\s*\Z")
_OPERATORS = re.compile(r'[-+<>()~*"@%]')  # MariaDB refuses a lone %.
# What may stand before and after a MATCH whose score only has to be above zero.
_STANDS_ALONE = re.compile(r"(?i)(\A|\bAND|\bOR)[\s(]*\Z")
_ANY_SCORE = re.compile(r"(?i)(\s*\))*\s*((>|<>|!=)\s*0(\.0*)?(\s*\))*\s*)?(AND\b|OR\b|\Z)")


class Match(NamedTuple):
    """One MATCH … AGAINST. `argument` is the SQL for what it looks for."""

    sql: str
    columns: tuple[str, ...]
    argument: str
    is_boolean: bool
    needs_statistics: bool


class Expression:
    """SQL on one table's columns. Raises `SqlTextError` if it is anything more than one expression."""

    def __init__(self, sql: str) -> None:
        self.sql = sql = _without_table_names(sql)
        pieces(sql)
        self._tokens = parts = list(tokens(sql))
        if any(part.text.upper() in {";", "SELECT", "WHERE"} for part in parts):
            raise SqlTextError("it must be one expression on the table's columns, without SELECT, WHERE or `;`")
        self.matches: list[Match] = []
        beside_matches = sql
        for start in (part.start for part in parts if part.text.upper() == "MATCH"):
            self.matches.append(_match_at(sql[start:], sql[:start]))
            beside_matches = beside_matches.replace(self.matches[-1].sql, "")
        self.names = [unquoted(part.text).lower() for part in parts if part.text[0] not in "'\""]
        self.names_beside_matches = [unquoted(part.text).lower() for part in tokens(beside_matches)]

    @property
    def takes_the_query(self) -> bool:
        return any(name in _TEXT_PLACEHOLDERS for name in self.names)

    @property
    def only_matches(self) -> bool:
        """Tells whether the query goes nowhere but into a MATCH, so that terms decide each hit."""
        return not any(name in _TEXT_PLACEHOLDERS for name in self.names_beside_matches)

    def fixed_part(self) -> str:
        """Gives the SQL of what every hit must meet, whatever is searched for."""
        parts = pieces(self.sql)
        if len(parts) == 1 and parts[0].text.startswith("("):
            return expression_of(self.sql[1:-1]).fixed_part()
        keywords = [part.text.upper() for part in parts]
        if {"OR", "XOR", "|", "CASE"}.intersection(keywords):
            return "TRUE"
        terms, start, is_range = [], 0, False
        for part, keyword in zip(parts, keywords, strict=True):
            if keyword == "AND" and not is_range:
                terms.append(self.sql[start : part.start])
                start = part.end
            is_range = keyword == "BETWEEN" or (is_range and keyword != "AND")
        fixed = [term for term in [*terms, self.sql[start:]] if _PLACEHOLDERS.isdisjoint(expression_of(term).names)]
        return " AND ".join(fixed) or "TRUE"

    def filled(self, query: Query, searched: str, literal: Callable[[str], str]) -> str:
        """`searched` is what `?` stands for."""
        values = {"?": searched, ":typed": query.text, ":like": like_escaped(query.text), ":locale": query.locale}
        parts, end = [], 0
        for token in self._tokens:
            if token.text in values:
                parts += [self.sql[end : token.start], literal(values[token.text])]
                end = token.end
        return f"({''.join(parts)}{self.sql[end:]})"


@lru_cache(maxsize=1_000)
def expression_of(sql: str) -> Expression:
    return Expression(sql)


def assumed_match(columns: Sequence[str], *, is_boolean: bool) -> Expression:
    mode = "BOOLEAN" if is_boolean else "NATURAL LANGUAGE"
    return Expression(f"MATCH ({', '.join(map(quoted, columns))}) AGAINST (? IN {mode} MODE)")


def assumed_text(query: Query, *, is_boolean: bool) -> str:
    """Keeps what is typed from being read as syntax. In natural mode, a lone `*` is a syntax error too."""
    if not is_boolean:
        return query.text.replace("*", " ")
    plain = _OPERATORS.sub(" ", query.text).split()
    if query.mode == "phrase":
        return f'"{" ".join(plain)}"'
    return " ".join(f"+{word}" for word in plain) + ("*" if query.mode == "prefix" and plain else "")


def _match_at(sql: str, before: str) -> Match:
    depth, ends = 0, []
    for token in tokens(sql):
        depth += (token.text == "(") - (token.text == ")")
        ends += [token.end] if token.text == ")" and not depth else []
        if len(ends) == 2:
            break
    parts = words(sql[: ends[-1]]) if len(ends) == 2 else []
    if len(parts) != 4 or parts[2].upper() != "AGAINST":
        raise SqlTextError("a MATCH must be written as MATCH (columns) AGAINST (query)")
    columns = tuple(unquoted(name) for entry in listed(parts[1][1:-1]) for name in words(entry))
    against = parts[3][1:-1] + " "
    modifier = _MODIFIER.search(against)
    assert modifier is not None
    needs_statistics = bool(modifier[3]) or not (_STANDS_ALONE.search(before) and _ANY_SCORE.match(sql, ends[-1]))
    is_boolean = (modifier[2] or "").upper() == "BOOLEAN"
    return Match(sql[: ends[-1]], columns, against[: modifier.start()], is_boolean, needs_statistics)


def _without_table_names(sql: str) -> str:
    """Makes `posts.title` into `title`, and leaves out the comments, which could hide a closing bracket."""
    kept: list[str] = []
    end = 0
    for token in tokens(sql):
        if token.text == "." and kept and not kept[-1][0].isdecimal() and re.match(r"[\w`]", kept[-1]):
            kept.pop()
        else:
            kept += [" ", token.text] if token.start > end else [token.text]
        end = token.end
    return "".join(kept).strip().removesuffix(";")
