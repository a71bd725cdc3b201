"""The sweep's ranges, grouped as every report shows them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from unicodedata import category

from conformance.model.result import BrokenRange, Check, Fault, Result
from conformance.reporters.text import is_invisible

MEANINGS: dict[Fault, str] = {
    "error": "A word with one of these characters raises an error, or gets no usable answer.",
    "rejected": "The engine refuses a document or a query with one of these characters.",
    "parity": "A word with one of these characters gets different terms in the index and in a query.",
    "self": "A word with one of these characters does not find itself.",
    "equivalence": "A word with one of these characters does not match its other normal form (NFC or NFD).",
}
_SAMPLES = 8
_CODE_POINT = re.compile(r"U\+(10|[0-9A-F])?[0-9A-F]{4}")


class ScriptRanges(NamedTuple):
    """The ranges of one script and age."""

    label: str
    items: list[BrokenRange]

    @property
    def size(self) -> int:
        return _total(self.items)

    @property
    def samples(self) -> list[str]:
        """The first characters that can be seen. A combining mark gets a dotted circle to stand on."""
        characters = (chr(code) for item in self.items for code in _code_points(item))
        seen = islice((character for character in characters if not is_invisible(character)), _SAMPLES)
        return ["◌" * category(character).startswith("M") + character for character in seen]


class SweptFault(NamedTuple):
    """One broken rule in one setup. `example` has the failures of its first range."""

    heading: str
    meaning: str
    scripts: list[ScriptRanges]
    example: list[Check]

    @property
    def ranges(self) -> dict[str, str]:
        return {script.label: ", ".join(map(span, script.items)) for script in self.scripts}


def swept_faults(result: Result) -> Iterator[SweptFault]:
    """The widest comes first, so that a narrow one stays on a terminal's screen."""
    by_fault: dict[tuple[str, str, Fault], list[BrokenRange]] = defaultdict(list)
    for item in result.sweep:
        by_fault[item.target, item.lang, item.fault].append(item)
    for (target, lang, fault), items in sorted(by_fault.items(), key=lambda pair: -_total(pair[1])):
        by_script: dict[str, list[BrokenRange]] = defaultdict(list)
        for item in sorted(items, key=lambda item: (item.script, item.age.zfill(4))):
            by_script[f"{item.script}, Unicode {item.age}"].append(item)
        yield SweptFault(
            f"{fault} on {target} in {lang}: {_total(items):,} code point{'' if _total(items) == 1 else 's'}",
            MEANINGS[fault],
            [ScriptRanges(label, of_script) for label, of_script in by_script.items()],
            [
                check
                for check in result.checks
                if check.blocks and (check.target, check.case) == (target, items[0].case)
            ],
        )


def span(item: BrokenRange) -> str:
    return item.first if item.count == 1 else f"{item.first}..{item.last}"


def lost_code_points(result: Result) -> dict[str, int]:
    """By target. One that fails in several languages counts once."""
    lost: dict[str, set[int]] = defaultdict(set)
    for item in result.sweep:
        lost[item.target].update(_code_points(item))
    return {target: len(codes) for target, codes in lost.items()}


def _code_points(item: BrokenRange) -> range:
    """Empty if an edited result names no code point."""
    ends = [int(end[2:], 16) for end in (item.first, item.last) if _CODE_POINT.fullmatch(end)]
    return range(ends[0], ends[-1] + 1) if ends else range(0)


def _total(items: list[BrokenRange]) -> int:
    return sum(item.count for item in items)
