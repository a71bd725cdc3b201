"""The strings of a source file, with those that the program joins as one."""

import re
from collections.abc import Iterator
from typing import Any

from conformance.engines.sqlite.quoting import UNKNOWN, SourceString, Syntax, literal_at

_JOIN = re.compile(r"\s*(?:(?:[+.]|<<)\s*)?(?:\\\s*)?")
# A value between two strings, as in `"a" + name + "b"`.
_JOIN_WITH_VALUE = re.compile(r"\s*([+.])[^;,?]+\1\s*")
_PLACEHOLDER = re.compile(r"%(?:\(\w+\)|\d+\$|\[\d+])?[sdvqQw@]|[%$]?\{\w+(?:[:!][^{}]*)?\}|(?<![^\s'\"(,=\w])\{\}")
_FORMATTED_BY = re.compile(r"(?i:format|printf)\W{1,20}$")
_FORMATTING = re.compile(r"[\s)]*(?:\.format|%)")
_REWRITING = re.compile(r"[\s)]*(?:\.\w+(?:\(\))?\s*)*\.(?i:replace|g?sub|substitute|safe_substitute)")
_MARGIN = re.compile(r"(?m)^[ \t]*\|")
_NEARBY = 40


def strings_and_code(source: str, syntax: Syntax) -> tuple[list[SourceString], str]:
    """Gives the strings, and the source in which they and the comments are blanked out."""
    code = list(source)
    literals = list(_literals(source, syntax, code))
    rest = "".join(code)
    joined: list[tuple[int, SourceString]] = []
    for start, literal in literals:
        if joined and (between := _between(rest[joined[-1][1].end : start])) is not None:
            first_start, first = joined.pop()
            first.offsets.extend([first.end] * len(between) + literal.offsets)
            joined.append(
                (first_start, SourceString(first.value + between + literal.value, first.offsets, literal.end))
            )
        else:
            joined.append((start, literal))
    return [_as_used(string, start, rest) for start, string in joined], rest


def _literals(source: str, syntax: Syntax, code: list[str]) -> Iterator[tuple[int, SourceString]]:
    """Pygments knows where a quote opens no string: in a comment, a character or a regular expression."""
    from pygments.token import Comment, String

    read_up_to, last_sign = 0, ":"
    for start, kind, text in _tokens(source, syntax):
        if start < read_up_to or not text.strip():
            continue
        # Pygments takes any triple quotes that start a line of Python for a docstring.
        is_documentation = kind in String.Doc and (syntax.lexer != "python" or last_sign == ":")
        if is_documentation or (kind in Comment and kind not in Comment.Preproc):
            code[start : start + len(text)] = " " * len(text)
            continue
        last_sign = text.rstrip()[-1]
        if kind not in String.Regex and (literal := literal_at(source, start, syntax)):
            code[start : literal.end] = " " * (literal.end - start)
            read_up_to = literal.end
            yield start, literal


def _tokens(source: str, syntax: Syntax) -> Iterator[tuple[int, Any, str]]:
    """An apostrophe in the text of a JSX element opens no string, so the lexer starts again after one."""
    from pygments.lexers import get_lexer_by_name

    lexer, offset = get_lexer_by_name(syntax.lexer), 0
    while True:
        for start, kind, text in lexer.get_tokens_unprocessed(source[offset:]):
            is_quoted = syntax.lexer in {"typescript", "tsx"} and str(kind).endswith(("Single", "Double"))
            if is_quoted and text[0] in "'\"" and not literal_at(source, offset + start, syntax):
                offset += start + 1
                break
            yield offset + start, kind, text
        else:
            return


def _between(code: str) -> str | None:
    """Gives what stands between two strings that are joined, or None if they are not."""
    if _JOIN.fullmatch(code):
        return ""
    return UNKNOWN if _JOIN_WITH_VALUE.fullmatch(code) else None


def _as_used(string: SourceString, start: int, code: str) -> SourceString:
    """Marks what the program fills in. The length stays, so that the offsets still hold."""
    value = _PLACEHOLDER.sub(lambda found: UNKNOWN * len(found[0]), string.value)
    if _FORMATTED_BY.search(code, max(0, start - _NEARBY), start) or _FORMATTING.match(code, string.end):
        value = value.replace("{}", UNKNOWN * 2)
    if code.startswith(".trimMargin()", string.end):
        value = _MARGIN.sub(lambda margin: " " * len(margin[0]), value)
    if _REWRITING.match(code, string.end):  # Any part may change, and so no list of columns can be trusted.
        value = value.replace(")", UNKNOWN)
    return string._replace(value=value)
