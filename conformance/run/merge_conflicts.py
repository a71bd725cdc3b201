"""Git's conflict markers in a file that an update writes."""

import re
from pathlib import Path

from conformance.model.errors import ConformanceError, Location

_MARKER = re.compile(r"^([<|=>])\1{6,}(?: .*)?\r?$", re.MULTILINE)
# The sides, ours and theirs, to which the lines after each marker belong. After `|` comes the common ancestor.
_SIDES_AFTER = {"<": (0,), "|": (), "=": (1,), ">": (0, 1)}


def conflict_sides(text: str, path: Path, resolved_by: str | None = None) -> list[str]:
    """Returns the text as each side of a merge has it, or the text alone if it has no conflict.

    With `resolved_by`, a conflict is refused, and the message names that option. Lines keep their numbers.
    """
    first = _MARKER.search(text) if "<<<<<<<" in text else None
    if first is None:
        return [text]
    if resolved_by:
        raise ConformanceError(
            f"the file holds an unresolved merge conflict; `conformance check {resolved_by}` resolves it",
            Location(path, text.count("\n", 0, first.start()) + 1),
        )
    sides: tuple[list[str], list[str]] = ([], [])
    owners: tuple[int, ...] = (0, 1)
    for line in text.split("\n"):
        if marker := _MARKER.match(line):
            owners = _SIDES_AFTER[marker[1]]
        for side, lines in enumerate(sides):
            lines.append(line if side in owners and not marker else "")
    return ["\n".join(lines) for lines in sides]
