"""Which parts of a migration that is written in code apply it, and which take it back."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from conformance.engines.sqlite.quoting import SourceString

# `either` is in a file that has an undoing part, and `plain` in a file that has none.
Direction = Literal["up", "down", "either", "plain"]

_UP = "upgrade|up|forwards?|change|apply|migrate"
_DOWN = "downgrade|down|backwards?|rollback|reverse|revert|undo"
_DIRECTED = re.compile(rf"(?:safe|sql|migrate|migration)??_?(?:(?P<up>{_UP})|{_DOWN})(?P<rest>\w*)", re.IGNORECASE)
_PLAIN_REST = re.compile(r"_?(?:sql|code|func|fn|statements?|query|queries|script|migration)?", re.IGNORECASE)
# A function, a call, a block, a key or a variable: a name with something of its own after it.
_NAMED = re.compile(
    r"\bdef\s+(?:self\.)?(\w+)|\b(\w+)(?=[ \t]*(?:\((?!\s*\)[ \t]*[;\n](?!\s*\{))|\{|do\b|=(?!=)|:(?!:)))"
)
_CALL_WITH_BOTH = re.compile(r"\b(?:RunSQL|RunPython|step|migrate|AddMigration\w*)\s*\(")
_KEYWORD = re.compile(r"\s*(\w+)\s*=(?![=>])")
_DOWN_AS_A_VALUE = re.compile(r"(?:kind|direction)\W+down\b", re.IGNORECASE)
_TYPE_ARGUMENTS = re.compile(r"(?<=\w)<[\w\s,()]*>")
_SIGN = re.compile(r"[()\[\]{},;]|\n(?=([ \t]*)(\S))")
_LINE = re.compile(r"\n([ \t]*)[^\s)]")
_IS_DEFINED = re.compile(r"\b(?:def|function|func|fn|fun|const|let|var|val|static|final|String|string|void)\s+$")


class _Part(NamedTuple):
    name: str
    start: int
    end: int


class Directions:
    """`code` is a source file in which the comments and the `strings` are blanked out."""

    def __init__(self, code: str, strings: Iterable[SourceString]) -> None:
        signs = list(_TYPE_ARGUMENTS.sub(lambda found: " " * len(found[0]), code))
        for string in strings:  # A quoted key, as in {"down": ...}, is a name too.
            if _DIRECTED.fullmatch(string.value) and code.startswith(":", string.end):
                signs[string.end - len(string.value) : string.end] = string.value
        self._code = "".join(signs)
        self._names = {found.start(found.lastindex or 0): found[1] or found[2] for found in _NAMED.finditer(self._code)}
        self._directed = [*self._by_name(), *self._by_position()]
        directions = {direction for _, direction in self._directed}
        # An application has a `rollback` of its own, for transactions.
        self._has_undo = directions == {"up", "down"} or bool(_DOWN_AS_A_VALUE.search(code))

    def at(self, offset: int, seen: frozenset[str] = frozenset()) -> Direction:
        """A constant or a helper goes the way of the code that uses it."""
        if around := self._around(offset):
            part, direction = around
            return "either" if direction == "down" and self._is_used_by_up(part) else direction
        if all(direction == "up" for _, direction in self._directed) and not self._has_undo:
            return "plain"
        holders = [part for part in self._definitions if part.start <= offset < part.end]
        for name, start, end in reversed(holders):
            uses = [] if name in seen else self._uses(name)
            directions = {self.at(use, seen | {name}) for use in uses if not start <= use < end}
            if directions == {"down"}:
                return "down"
            if directions == {"up"}:
                return "up"
        return "either" if self._has_undo else "plain"

    def _around(self, offset: int) -> tuple[_Part, Direction] | None:
        around = [found for found in self._directed if found[0].start <= offset < found[0].end]
        return max(around, key=lambda found: found[0].start, default=None)

    def _uses(self, name: str) -> list[int]:
        return [use.start() for use in re.finditer(rf"\b{name}\b(?!\s*=[^=])", self._code)]

    def _is_used_by_up(self, part: _Part) -> bool:
        """A migration that takes back an earlier one may call its own helper `revert`."""
        uses = [use for use in self._uses(part.name) if use != part.start] if part in self._definitions else []
        return any(own.start <= use < own.end for own, way in self._directed if way == "up" for use in uses)

    @cached_property
    def _definitions(self) -> list[_Part]:
        return [
            _Part(name, start, self._end(start))
            for start, name in self._names.items()
            if _IS_DEFINED.search(self._line_before(start)) or _KEYWORD.match(self._code, start)
        ]

    def _by_name(self) -> Iterator[tuple[_Part, Direction]]:
        named = {start: found for start, name in self._names.items() if (found := _DIRECTED.fullmatch(name))}
        rests = {(bool(found["up"]), found["rest"]) for found in named.values()}
        for start, found in named.items():
            # `downSearch` is one only beside `upSearch`, or `download` would be.
            if _PLAIN_REST.fullmatch(found["rest"]) or (not found["up"], found["rest"]) in rests:
                yield _Part(found[0], start, self._end(start)), "up" if found["up"] else "down"

    def _by_position(self) -> Iterator[tuple[_Part, Direction]]:
        """Django, yoyo, goose and PocketBase take the two directions as the first two arguments."""
        for call in _CALL_WITH_BOTH.finditer(self._code):
            if _IS_DEFINED.search(self._line_before(call.start())):
                continue
            first = _Part("", call.end(), self._end_of_argument(call.end()))
            if not (keyword := _KEYWORD.match(self._code, first.start)) or keyword[1] in {"sql", "code"}:
                yield first, "up"
            second = _Part("", first.end + 1, self._end_of_argument(first.end + 1))
            # Any program may have a `migrate(db, sql)`, so there the first must be a function.
            is_pair = "migrate" not in call[0] or re.search(r"=>|function", self._code[first.start : first.end])
            if self._code.startswith(",", first.end) and is_pair and not _KEYWORD.match(self._code, second.start):
                yield second, "down"

    def _line_before(self, offset: int) -> str:
        return self._code[self._code.rfind("\n", 0, offset) + 1 : offset]

    def _end(self, start: int) -> int:
        """Gives the end of the body or the value of the name at `start`."""
        before = self._line_before(start)
        indent = len(before) - len(before.lstrip())
        if re.search(r"\bdef\s+(?:self\.)?$", before) or re.compile(r"\w+\s+do\b").match(self._code, start):
            ends = (line.start() for line in _LINE.finditer(self._code, start) if len(line[1]) <= indent)
            return next(ends, len(self._code))
        is_link = before.rstrip().endswith((".", "::")) and re.compile(r"\w+\(").match(self._code, start)
        depth = 0
        for sign in _SIGN.finditer(self._code, start):
            depth += (sign[0] in "([{") - (sign[0] in ")]}")
            if depth > 0:
                continue
            ends_line = sign[0] == "\n" and len(sign[1]) <= indent and sign[2] not in "{."
            if depth < 0 or ends_line or sign[0] in ",;}" or (is_link and sign[0] == ")"):
                return sign.start()
        return len(self._code)

    def _end_of_argument(self, start: int) -> int:
        depth = 0
        for sign in _SIGN.finditer(self._code, start):
            depth += (sign[0] in "([{") - (sign[0] in ")]}")
            if depth < 0 or (not depth and sign[0] == ","):
                return sign.start()
        return len(self._code)
