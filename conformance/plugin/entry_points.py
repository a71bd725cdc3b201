"""The installed backends' names. Nothing here imports a backend."""

import sys
from functools import cache
from importlib.metadata import EntryPoint, entry_points

_ENGINES = "conformance.engines."


def backend_entry_points() -> dict[str, EntryPoint]:
    return _entry_points(*sys.path)


def is_built_in(name: str) -> bool:
    point = backend_entry_points().get(name)
    return point is not None and point.module.startswith(_ENGINES)


@cache
def _entry_points(*search_path: str) -> dict[str, EntryPoint]:
    """Ours come last, so that a built-in name cannot be replaced."""
    points = sorted(entry_points(group="conformance.backends"), key=lambda point: point.module.startswith(_ENGINES))
    return {point.name: point for point in points}
