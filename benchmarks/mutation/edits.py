"""Mechanical changes to a definition or a query that is held as JSON: one deletion or one changed option each."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any, NamedTuple

Path = tuple[str | int, ...]
_OPPOSITES = [
    *(("and", "or"), ("text", "keyword"), ("standard", "whitespace"), ("sum", "multiply"), ("max", "min")),
    *(("ngram", "edge_ngram"), ("A", "D"), ("B", "D"), ("C", "A"), ("ts_rank_cd", "ts_rank"), ("full", "none")),
    *(("websearch_to_tsquery", "phraseto_tsquery"), ("unicode61", "ascii"), ("100%", "50%"), ("true", "false")),
]
_OTHER_VALUE = (
    dict(_OPPOSITES) | {second: first for first, second in _OPPOSITES} | {"auto": "2", "lowercase": "standard"}
)
_NAMES_AN_ANALYSIS = {"analyzer": "standard", "search_analyzer": "keyword", "config": "simple"}
_NAMES_AN_ANALYSIS |= {"default_language": "english", "$language": "none", "textLanguage": "none"}


class Edit(NamedTuple):
    """With no `value`, the key or list entry at `path` is deleted."""

    path: Path
    value: Any = None

    def __str__(self) -> str:
        place = "/".join(map(str, self.path))
        return f"delete {place}" if self.value is None else f"set {place} to {self.value}"

    def applied_to(self, tree: Any) -> Any:
        changed = parent = deepcopy(tree)
        for step in self.path[:-1]:
            parent = parent[step]
        if self.value is None:
            del parent[self.path[-1]]
        else:
            parent[self.path[-1]] = self.value
        return changed


def edits(node: Any, path: Path = ()) -> Iterator[Edit]:
    if isinstance(node, dict | list):
        for step, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield Edit((*path, step))
            yield from edits(child, (*path, step))
    else:
        yield from (Edit(path, value) for value in _other_values(node, path) if value != node)


def _other_values(value: Any, path: Path) -> list[Any]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int | float):
        return [value * 4 or 2, value // 4 if isinstance(value, int) else value / 4]
    if "{query}" in value:
        return []
    if path[-1] in _NAMES_AN_ANALYSIS:
        return [_NAMES_AN_ANALYSIS[str(path[-1])]]
    if "^" in value:
        name, _, boost = value.partition("^")
        return [name, f"{name}^{float(boost) * 4:g}", f"{name}x^{boost}"]
    return [_OTHER_VALUE.get(value, f"{value}x")]
