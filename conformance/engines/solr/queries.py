"""Text as a query for the standard parser, and the terms in what the parser made of it."""

import re
import string
from collections.abc import Mapping

from conformance.model.trials import Query

# The parser's own white space. Any other is part of a word to it.
_PIECE = re.compile(r"[^ \t\n\r\u3000]+")
_SYNTAX = re.compile(rf"[{re.escape(string.punctuation)}]|^(?=(AND|OR|NOT)$)")


def query_words(text: str) -> list[str]:
    return _PIECE.findall(text)


def solr_query(query: Query, boosts: Mapping[str, str]) -> str:
    """A hit in any field counts, and the scores add up. No sign of the text is left to be read as syntax."""
    words = [_escaped(word) for word in query_words(query.text)]
    if query.mode == "phrase" or not words:
        body = f'"{_escaped(query.text)}"'
    elif query.mode == "prefix":
        # A wildcard skips the stemmer, so a word that is typed in full needs the plain form too.
        body = f"({' '.join(words[:-1])} ({words[-1]} OR {words[-1]}*))"
    else:
        body = f"({' '.join(words)})"
    clauses = [f"{field}:{body}" + ("" if boost == "1" else f"^{boost}") for field, boost in boosts.items()]
    return f"{{!lucene sow=false q.op={'OR' if query.mode == 'any' else 'AND'}}}" + " OR ".join(clauses)


def edismax_text(query: Query) -> str:
    """The application's parameters decide how many words must match, and whether the start of one is enough."""
    if query.mode == "phrase" or not query.text.strip():
        return f'"{_escaped(query.text)}"'
    return " ".join(map(_escaped, query_words(query.text)))


def plain_terms(parsed: str, stem: str, is_prefix: bool) -> dict[str, list[str]] | None:
    """The terms by field, where each field's name starts with `stem`.

    Solr prints terms unescaped, so this is None unless the text can be read in one way only: a phrase cannot,
    nor a term with a space or a bracket.
    """
    if stem not in parsed:
        return {}
    term = rf'({stem}\d+_\d+):([^\s()"^]*)'
    clauses = rf"\+?{stem}(?: (?:\| )?\+?{stem})*"
    shape, groups = re.sub(term, stem, parsed), 1
    while groups:
        shape, groups = re.subn(rf"(?<![^ +(])[A-Za-z]*\({clauses}\)(?:~[0-9.]+)?", stem, shape)
    if not re.fullmatch(clauses, shape):
        return None
    terms: dict[str, list[str]] = {}
    for field, text in re.findall(term, parsed):
        terms.setdefault(field, []).append(text)
    if is_prefix:
        return {field: [*found[:-1], found[-1].removesuffix("*")] for field, found in terms.items()}
    return terms


def _escaped(text: str) -> str:
    return _SYNTAX.sub(r"\\\g<0>", text)
