"""The records of a JSON log: a line each, or wrapped in an array, an API's reply or a bulk file."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from conformance.corpus.columns import plain
from conformance.corpus.documents import json_members
from conformance.corpus.log.columns import LogOptions
from conformance.model.errors import ConformanceError, Location, some_of

Record = dict[str, Any]
_SHAPE = 'each line is one object, such as {"query": "çay", "count": 3}'
_BULK_ACTIONS = frozenset({"index", "create"})
_DEEPEST = 5


class JsonRecords:
    def __init__(self, options: LogOptions) -> None:
        self._query_keys = {plain(name) for name in options.names()[0]}
        self._count_keys = {plain(name) for name in LogOptions().names()[1]}
        paths = [plain(name) for name in options.columns if name]
        self._named_objects = {name.rpartition(".")[0] for name in paths}

    def read(self, lines: Iterator[str], path: Path) -> Iterator[tuple[int, int | None, Record]]:
        """Gives each record with its line, and with its place if it is an item of a list that starts there."""
        is_first, may_wrap = True, True
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                value = _first_value(line, lines) if is_first else json_members(line.encode(), _SHAPE)
                if value is None:
                    continue
                items = value if isinstance(value, list) else _hits(value)
                if items is None and may_wrap:
                    items = self._wrapped(value)
                if items is not None and not all(isinstance(item, dict) for item in items):
                    raise ConformanceError(f"an item of the list is not a JSON object; {_SHAPE}")
            except ConformanceError as error:
                raise ConformanceError(error.message, error.location or Location(path, number)) from None
            # Among lines that are searches themselves, a list is one search's results.
            is_first, may_wrap = False, may_wrap and items is not None
            for place, members in [(None, value)] if items is None else enumerate(items, 1):
                if (record := _document(members)) is not None:
                    yield number, place, self._flattened(record)

    def has_query(self, record: Record) -> bool:
        return not self._query_keys.isdisjoint(map(plain, record))

    def _wrapped(self, members: Record) -> list[Any] | None:
        """Gives the list of searches in an object that is no search itself, as in Algolia's `{"searches": []}`."""
        flattened = self._flattened(members)
        if self.has_query({key: value for key, value in flattened.items() if not isinstance(value, dict | list)}):
            return None
        lists = {
            parent + key: value
            for parent, key, value in _nested(members)
            if isinstance(value, list) and value and isinstance(value[0], dict)
            if self.has_query(self._flattened(value[0]))
        }
        if len(lists) > 1:
            names = some_of([f"`{name[:40]}`" for name in lists], 5)
            raise ConformanceError(f"the lists {names} each have searches; keep one, as `jq .NAME` does")
        return next(iter(lists.values()), None)

    def _flattened(self, record: Record) -> Record:
        """Adds, as `outer.inner`, the keys of each object that an option reaches into, and any that name a count."""
        if dict not in map(type, record.values()):
            return record
        return record | {
            parent + key: value
            for parent, key, value in _nested(record)
            if parent and (plain(parent[:-1]) in self._named_objects or key.casefold() in self._count_keys)
        }


def _nested(members: Record, parent: str = "", depth: int = 1) -> Iterator[tuple[str, str, Any]]:
    """Gives each key and value at any depth, after the path of its object."""
    for key, value in members.items():
        yield parent, key, value
        if isinstance(value, dict) and depth < _DEEPEST:
            yield from _nested(value, f"{parent}{key}.", depth + 1)


def _first_value(line: str, rest: Iterator[str]) -> Any:
    """The first line is a whole value, or else the start of one that takes the whole file."""
    with suppress(msgspec.DecodeError, RecursionError):
        if isinstance(value := msgspec.json.decode(line), dict | list):
            return value
    if line.lstrip().startswith(("{", "[")) and not line.rstrip().endswith("}"):
        try:
            return msgspec.json.decode("".join(chain([line], rest)))
        except (msgspec.DecodeError, RecursionError) as error:
            raise ConformanceError(
                f"neither this line nor the whole file is one JSON value ({error}); {_SHAPE}, as `jq -c` writes"
            ) from None
    return json_members(line.encode(), _SHAPE)


def _hits(members: Record) -> list[Any] | None:
    match members.get("hits"):
        case {"hits": list() as hits}:
            return [hit for hit in hits if isinstance(hit, dict) and isinstance(hit.get("_source"), dict)]
    return None


def _document(members: Record) -> Record | None:
    """Gives the document in a hit, and none for an action of a bulk file."""
    if isinstance(source := members.get("_source"), dict):
        return source
    return None if len(members) == 1 and members.keys() <= _BULK_ACTIONS else members
