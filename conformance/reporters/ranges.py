"""The sweep's ranges, grouped as every report shows them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from conformance.model.result import BrokenRange, Check, Result


class SweptFault(NamedTuple):
    """One broken rule in one setup. `ranges` are by script and age; `example` has the failures of the first."""

    heading: str
    ranges: dict[str, str]
    example: list[Check]


def swept_faults(result: Result) -> Iterator[SweptFault]:
    """The widest comes first, so that a narrow one stays on a terminal's screen."""
    by_fault: dict[tuple[str, str, str], list[BrokenRange]] = defaultdict(list)
    for item in result.sweep:
        by_fault[item.target, item.lang, item.fault].append(item)
    for (target, lang, fault), items in sorted(by_fault.items(), key=lambda pair: -_total(pair[1])):
        by_script: dict[str, list[str]] = defaultdict(list)
        for item in sorted(items, key=lambda item: (item.script, item.age.zfill(4))):
            shown = item.first if item.count == 1 else f"{item.first}..{item.last}"
            by_script[f"{item.script}, Unicode {item.age}"].append(shown)
        yield SweptFault(
            f"{fault} on {target} in {lang}: {_total(items):,} code point{'' if _total(items) == 1 else 's'}",
            {script: ", ".join(shown) for script, shown in by_script.items()},
            [
                check
                for check in result.checks
                if check.blocks and (check.target, check.case) == (target, items[0].case)
            ],
        )


def _total(items: list[BrokenRange]) -> int:
    return sum(item.count for item in items)
