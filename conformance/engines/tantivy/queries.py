"""A typed text as a Tantivy query, through its own query parser."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

import tantivy

from conformance import Mode

# A parsed query shows its terms only in its repr, which is Rust's debug text.
_DEBUG_TERM = re.compile(r'(?:\((\d+), )?Term\(field=\d+, type=Str, "((?:[^"\\]|\\.)*)"\)')
_DEBUG_ESCAPE = re.compile(r"\\(?:u\{([0-9a-f]+)\}|(.))")
_CONTROLS = {"0": "\0", "n": "\n", "r": "\r", "t": "\t"}


class FieldQuery(NamedTuple):
    query: tantivy.Query
    terms: list[str]


def field_query(index: Any, field: str, typed: str, mode: Mode) -> FieldQuery:
    """Every word is quoted, so that none is read as query syntax. Raises `ValueError` if the parser refuses it."""

    def parse(words: list[str]) -> Any:
        text = " ".join('"' + word.replace("\\", "\\\\").replace('"', '\\"') + '"' for word in words)
        return index.parse_query(text, [field], conjunction_by_default=mode != "any")

    words = typed.split()
    parsed = parse([" ".join(words)] if mode == "phrase" else words)
    terms = [term for _, term in _terms(parsed)]
    if mode == "prefix" and (last := _terms(parse(words[-1:]))):
        before, prefix = parse(words[:-1]), _prefix_query(index.schema, field, last)
        parsed = all_of([before, prefix] if _terms(before) else [prefix])
    return FieldQuery(parsed, terms)


def all_of(queries: Iterable[tantivy.Query]) -> tantivy.Query:
    return tantivy.Query.boolean_query([(tantivy.Occur.Must, query) for query in queries])


def any_of(queries: Iterable[tantivy.Query]) -> tantivy.Query:
    return tantivy.Query.boolean_query([(tantivy.Occur.Should, query) for query in queries])


def _prefix_query(schema: tantivy.Schema, field: str, terms: list[tuple[int, str]]) -> tantivy.Query:
    """The parser's own prefix query needs two terms, and expands to the first 50 of the whole index."""
    patterns = [(position, "".join(f"\\x{{{ord(c):x}}}" for c in term)) for position, term in terms]
    patterns[-1] = (patterns[-1][0], patterns[-1][1] + "(?s:.*)")
    if len(patterns) == 1:
        return tantivy.Query.regex_query(schema, field, patterns[0][1])
    return tantivy.Query.regex_phrase_query(schema, field, [*patterns])


def _terms(query: object) -> list[tuple[int, str]]:
    def character(escape: re.Match[str]) -> str:
        return chr(int(escape[1], 16)) if escape[1] else _CONTROLS.get(escape[2], escape[2])

    return [(int(at or 0), _DEBUG_ESCAPE.sub(character, term)) for at, term in _DEBUG_TERM.findall(repr(query))]
