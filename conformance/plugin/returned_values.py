"""Checks the types of the plain data that a plugin returns."""

from pathlib import PurePath
from types import GenericAlias
from typing import Any, get_args, get_origin

from conformance.model.errors import ConformanceError


def require(value: Any, kind: Any, what: str) -> None:
    """`kind` is a class, a union of classes, or a `list` or `dict` of those."""
    outer: Any
    outer, inner = (get_origin(kind), get_args(kind)) if isinstance(kind, GenericAlias) else (kind, ())
    if not isinstance(value, outer):
        raise ConformanceError(f"{what} must be {getattr(outer, '__name__', outer)}, not {type(value).__name__}")
    for item in value if inner else ():
        require(item, inner[0], f"each {'key' if outer is dict else 'item'} of {what}")
        if outer is dict:
            require(value[item], inner[1], f"`{item}` in {what}")


def plain_data(value: Any, key: str = "") -> Any:
    """Keys as a configuration can hold them. A path becomes its text."""
    if isinstance(value, dict):
        return {name: plain_data(item, str(name)) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain_data(item, key) for item in value]
    if isinstance(value, PurePath):
        return value.as_posix()
    if value is None or isinstance(value, str | int | float):
        return value
    raise ConformanceError(f"`{key}` must be text, a number, a boolean, a list or a dict, not {type(value).__name__}")
