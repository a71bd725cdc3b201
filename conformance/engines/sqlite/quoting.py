"""How programming languages write a string, and how to read one."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

# Stands in a string's value for a part that only the running program knows.
UNKNOWN = "\ufffc"

_ESCAPE = re.compile(r"\\(?:u\{[0-9a-fA-F]{1,6}\}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|x[0-7][0-9a-fA-F]|.)", re.DOTALL)
_SIMPLE_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": "", **{sign: sign for sign in "\\'\"`$"}}
_CLOSING_BRACKET = {"{": "}", "(": ")"}


class Quoting(NamedTuple):
    """`closer` may name the groups of `opener`. `interpolation` matches the start of an inserted value.

    `escapes` says what a backslash does: it starts an escape as in C, or one of a quote or a backslash, or it is text
    that still keeps a quote from closing the string, or it is text. With `doubled`, a quote is written twice.
    """

    opener: str
    closer: str
    escapes: Literal["all", "quotes", "kept", "none", "doubled"] = "all"
    interpolation: str | None = None
    is_one_line: bool = False


class Syntax(NamedTuple):
    """`lexer` is a name in Pygments. The first of the `quotings` that opens at a place is the one that is read."""

    lexer: str
    quotings: Sequence[Quoting]


_DOUBLE, _TRIPLE = Quoting('"', '"'), Quoting('"""', '"""')
_ANY_QUOTES = r"""('''|\"\"\"|'|")"""
_DOLLAR, _IN_RUBY, _BRACE = r"\$\{|\$[^\W\d]\w*", r"#\{|#[@$]+\w+", r"\{(?!\{)"
_HEREDOC_END = r"\n[ \t]*\1\b"
_RUBY_BRACKETS = [(r"\(", r"\)"), (r"\{", r"\}"), (r"\[", r"\]"), (r"\|", r"\|")]

_JAVASCRIPT = [
    Quoting(r"String\.raw`", "`", "kept", r"\$\{"),
    Quoting("`", "`", "all", r"\$\{"),
    Quoting("(['\"])", r"\1", is_one_line=True),
]
_PYTHON = [
    Quoting(rf"(?i:r[ft]|[ft]r){_ANY_QUOTES}", r"\1", "kept", _BRACE),
    Quoting(rf"(?i:[ft]){_ANY_QUOTES}", r"\1", "all", _BRACE),
    Quoting(rf"(?i:r|rb|br){_ANY_QUOTES}", r"\1", "kept"),
    Quoting(rf"(?i:[ub]?){_ANY_QUOTES}", r"\1"),
]
_RUBY = [
    Quoting(r"<<[~-]?'(\w+)'.*\n", _HEREDOC_END, "none"),
    Quoting(r'<<[~-]?"?([A-Z_]\w*).*\n', _HEREDOC_END, "all", _IN_RUBY),
    *(Quoting(f"%q{opener}", closer, "quotes") for opener, closer in _RUBY_BRACKETS),
    *(Quoting(f"%Q?{opener}", closer, "all", _IN_RUBY) for opener, closer in _RUBY_BRACKETS),
    Quoting('"', '"', "all", _IN_RUBY),
    Quoting("'", "'", "quotes"),
]
_PHP = [
    Quoting(r"<<< *'(\w+)'\n", _HEREDOC_END, "none"),
    Quoting(r'<<< *"?(\w+)"?\n', _HEREDOC_END, "all", _DOLLAR),
    Quoting('"', '"', "all", _DOLLAR),
    Quoting("'", "'", "quotes"),
]
_SWIFT = [Quoting(r'(#+)("""|")', r"\2\1", "none", r"\\#+\(?"), Quoting('("""|")', r"\1", "all", r"\\\(")]
_CSHARP = [
    Quoting(r'\$+("{3,})', r"\1", "none", r"\{"),
    Quoting(r'("{3,})', r"\1", "none"),
    Quoting(r'(?:\$@|@\$)"', '"', "doubled", _BRACE),
    Quoting('@"', '"', "doubled"),
    Quoting(r'\$"', '"', "all", _BRACE),
    _DOUBLE,
]
_C = [Quoting(r'(?:u8)?R"(\w*)\(', r'\)\1"', "none"), Quoting('(?:u8|@)?"', '"')]
_SYNTAXES = {
    ".js .mjs .cjs .ts .mts .cts": Syntax("typescript", _JAVASCRIPT),
    ".jsx .tsx": Syntax("tsx", _JAVASCRIPT),
    ".py": Syntax("python", _PYTHON),
    ".rb": Syntax("ruby", _RUBY),
    ".php": Syntax("php", _PHP),
    ".go": Syntax("go", [Quoting("`", "`", "none"), _DOUBLE]),
    ".rs": Syntax("rust", [Quoting('[bc]?r(#*)"', r'"\1', "none"), Quoting('[bc]?"', '"')]),
    ".kt .kts": Syntax("kotlin", [Quoting('"""', '"""(?!")', "none", _DOLLAR), Quoting('"', '"', "all", _DOLLAR)]),
    ".java": Syntax("java", [_TRIPLE, _DOUBLE]),
    ".swift": Syntax("swift", _SWIFT),
    ".dart": Syntax("dart", [Quoting(f"r{_ANY_QUOTES}", r"\1", "none"), Quoting(_ANY_QUOTES, r"\1", "all", _DOLLAR)]),
    ".cs": Syntax("csharp", _CSHARP),
    ".c .h .cc .cpp .hpp": Syntax("cpp", _C),
    ".m .mm": Syntax("objective-c", _C),
}
SYNTAX_BY_SUFFIX = {suffix: syntax for suffixes, syntax in _SYNTAXES.items() for suffix in suffixes.split()}


class SourceString(NamedTuple):
    """`offsets` has, for each character of `value`, its place in the source. `end` is the place after the string."""

    value: str
    offsets: list[int]
    end: int


def literal_at(source: str, start: int, syntax: Syntax) -> SourceString | None:
    """Reads the string that opens at `start`, if one does."""
    for quoting in syntax.quotings:
        if opened := re.compile(quoting.opener).match(source, start):
            return _read(source, opened, quoting)
    return None


def _read(source: str, opened: re.Match[str], quoting: Quoting) -> SourceString | None:
    closer = re.compile(re.sub(r"\\(\d)", lambda group: re.escape(opened[int(group[1])]), quoting.closer))
    interpolation = re.compile(quoting.interpolation or "(?!)")
    bracket = opened[0][-1] if opened[0].startswith("%") and opened[0][-1] != "|" else None  # Ruby's may nest.
    value: list[str] = []
    offsets: list[int] = []
    at, depth = opened.end(), 0
    while at < len(source):
        text, end = source[at], at + 1
        if quoting.escapes == "doubled" and source.startswith('""', at):
            end = at + 2
        elif closed := closer.match(source, at):
            if not depth:
                return SourceString("".join(value), offsets, closed.end())
            depth -= 1
        elif text == "\n" and quoting.is_one_line:
            return None
        elif text == bracket:
            depth += 1
        elif quoting.interpolation == _BRACE and source.startswith(("{{", "}}"), at):
            end = at + 2
        elif inserted := interpolation.match(source, at):
            text, end = UNKNOWN, _end_of_insertion(source, inserted)
        elif quoting.escapes not in {"none", "doubled"} and (escape := _ESCAPE.match(source, at)):
            text, end = _unescaped(escape[0], quoting, opened[0][-1]), escape.end()
        value.append(text)
        offsets += [at] * len(text)
        at = end
    return None


def _end_of_insertion(source: str, inserted: re.Match[str]) -> int:
    opening = inserted[0][-1]
    if opening not in _CLOSING_BRACKET:
        return inserted.end()
    depth = 1
    for at in range(inserted.end(), len(source)):
        depth += (source[at] == opening) - (source[at] == _CLOSING_BRACKET[opening])
        if not depth:
            return at + 1
    return len(source)


def _unescaped(escape: str, quoting: Quoting, quote: str) -> str:
    """Languages differ on the rarer escapes, so those are unknown."""
    if quoting.escapes == "kept":
        return escape
    if quoting.escapes == "quotes":
        return escape[1] if escape[1:] in {"\\", quote} else escape
    if len(escape) == len(r"\n"):
        return _SIMPLE_ESCAPES.get(escape[1], UNKNOWN)
    code = int(escape[2:].strip("{}"), 16)
    return UNKNOWN if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF else chr(code)
