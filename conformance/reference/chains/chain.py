"""An analyzer as named steps, each of which turns one piece of text into any number of pieces."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple

import regex

Step = Callable[[str], Iterable[str]]
Side = Literal["index", "query"]


def unchanged(text: str) -> list[str]:
    return [text]


def replacing(pattern: str, replacement: str | Callable[[str], str]) -> Step:
    """A step that replaces each match with a fixed text, or with what a function makes of it."""
    compiled = regex.compile(pattern, regex.V1)
    return lambda text: [compiled.sub(lambda m: replacement(m[0]) if callable(replacement) else replacement, text)]


def finding(pattern: str) -> Step:
    """A step that keeps the matches, each as a piece."""
    return regex.compile(pattern, regex.V1).findall


class Sides(NamedTuple):
    index_step: Step
    query_step: Step


class Chain:
    def __init__(self, steps: Mapping[str, Step | Sides]) -> None:
        self._steps = {name: step if isinstance(step, Sides) else Sides(step, step) for name, step in steps.items()}

    def index(self, text: str) -> list[str]:
        return _through((sides.index_step for sides in self._steps.values()), text)

    def query(self, text: str) -> list[str]:
        return _through((sides.query_step for sides in self._steps.values()), text)

    def swapping(self, name: str, step: Step, only: Side | None = None) -> "Chain":
        """The same chain with another step under this name, on both sides or on one."""
        old = self._steps[name]
        new = Sides(old.index_step if only == "query" else step, old.query_step if only == "index" else step)
        return Chain({**self._steps, name: new})

    def without(self, name: str, only: Side | None = None) -> "Chain":
        return self.swapping(name, unchanged, only)


def _through(steps: Iterable[Step], text: str) -> list[str]:
    pieces = [text]
    for step in steps:
        pieces = [made for piece in pieces for made in step(piece) if made]
    return pieces
