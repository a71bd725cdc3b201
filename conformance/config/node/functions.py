"""A JavaScript function as a Python one. Arguments and results are JSON values, and a Promise is awaited."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from conformance.config.node.module import NodeModule, Reply, loaded_module
from conformance.config.node.thrown import ThrownError
from conformance.model.errors import Location, suggestion

_CALLS_AT_ONCE = 500


class NodeFunction:
    """`address` is an export's name, or the number of a function that a call returned."""

    def __init__(self, module: NodeModule, address: str | int) -> None:
        self._module = module
        self._address = address
        self._expected: dict[str, None] = {}
        self._outcomes: dict[str, Reply] = {}
        self._lock = Lock()

    def expect(self, texts: Iterable[str]) -> None:
        with self._lock:
            self._expected, self._outcomes = dict.fromkeys(texts), {}

    def __call__(self, *arguments: object) -> Any:
        with self._lock:
            outcome = self._outcome(arguments)
            if "thrown" in outcome:
                self._outcomes = {}  # The fault may have spoilt an index, which only a new call can show.
                raise ThrownError(outcome["thrown"])
        return NodeResource(self._module, outcome["resource"]) if "resource" in outcome else outcome.get("value")

    def _outcome(self, arguments: tuple[object, ...]) -> Reply:
        match arguments:
            case (str(text),) if text in self._outcomes:
                return self._outcomes[text]
            case (str(text),) if text in self._expected:
                texts = list(dict.fromkeys([text, *islice(self._expected, _CALLS_AT_ONCE)]))
                for answered, outcome in zip(texts, self._call_each([[each] for each in texts]), strict=False):
                    self._outcomes[answered] = outcome
                    del self._expected[answered]
                return self._outcomes[text]
        return self._call_each([list(arguments)])[0]

    def _call_each(self, calls: list[list[object]]) -> list[Reply]:
        """Gives the outcomes of the first calls. Node.js stops early after one that throws, or after slow ones."""
        outcomes: list[Reply] = self._module.ask({"call": self._address, "calls": calls})["outcomes"]
        return outcomes


class NodeResource:
    """A function that a call returned, as a context manager that runs its `close` and lets Node.js forget it."""

    def __init__(self, module: NodeModule, number: int) -> None:
        self._module = module
        self._number = number

    def __enter__(self) -> NodeFunction:
        return NodeFunction(self._module, self._number)

    def __exit__(self, *_: object) -> None:
        if self._module.is_running and (thrown := self._module.ask({"close": self._number}).get("thrown")):
            raise ThrownError(thrown)


# Two keys that name one export must be equal, as they are in Python.
_exports: WeakValueDictionary[tuple[int, str], NodeFunction] = WeakValueDictionary()


def exported_function(file: Path, name: str, location: Location) -> NodeFunction:
    """Raises `ValueError` if the file cannot be loaded, or has no such function."""
    module = loaded_module(file, location)
    if known := _exports.get((id(module), name)):
        return known
    found = module.ask({"find": name})
    if found["type"] == "undefined":
        advice = suggestion(name, found["exports"]) if found["exports"] else "it exports nothing"
        raise ValueError(f"{file.name} does not export `{name}`; {advice}")
    if found["type"] != "function":
        raise ValueError(f"`{name}` of {file.name} is not a function: it is of type {found['type']}")
    function = _exports[id(module), name] = NodeFunction(module, name)
    return function
