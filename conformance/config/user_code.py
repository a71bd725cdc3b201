"""The application's own code, named as `module:callable`, or as `file.mjs:export` in JavaScript and TypeScript."""

import importlib
import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Self

from conformance.config.foreign_errors import described, kind_and_place
from conformance.config.node.functions import NodeFunction, exported_function
from conformance.config.node.thrown import ThrownError
from conformance.model.errors import ConformanceError, Location
from conformance.model.trials import Refusal

_SCRIPT_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx")
_TYPES_IN_JAVASCRIPT = {"NoneType": "undefined, null or NaN", "dict": "object", "NodeResource": "function"}
_loaded_from: dict[str, Path] = {}


class CodeRaisedError(Exception):
    """The application's code raised on one text: an `error` for that case alone."""

    def __init__(self, reason: str, source: str | None = None) -> None:
        super().__init__(reason)
        self.source = source

    def refusal(self) -> Refusal:
        return Refusal("error", str(self), self.source)


class Code:
    def __init__(self, name: str, function: Callable[..., Any], location: Location) -> None:
        self.name = name
        self.function = function
        self.location = location

    @classmethod
    def from_yaml(cls, name: object, location: Location) -> Self:
        folder, module_name, attributes = code_parts(str(name))
        if not isinstance(name, str) or not module_name or not attributes:
            raise ValueError("expected `module:callable`, such as app.search:clean or search.mjs:clean")
        if script := script_of(name, location.path.parent):
            return cls(name.strip(), exported_function(script, attributes, location), location)
        try:
            found: Any = _import_from((location.path.parent / folder).resolve(), module_name)
        except (ConformanceError, KeyboardInterrupt):
            raise
        except BaseException as error:
            # `app.js` may also be the module `js` of a Python package.
            if isinstance(error, ModuleNotFoundError) and module_name.endswith(_SCRIPT_SUFFIXES):
                start = f"paths start from the folder of {location.path.name}"
                raise ValueError(f"there is no file {folder}{module_name} ({start})") from error
            advice = "; write the module's name without .py" if module_name.endswith(".py") else ""
            raise ValueError(f"cannot import {name}: {described(error)}{advice}") from error
        for attribute in attributes.split("."):
            if not hasattr(found, attribute):
                raise ValueError(f"cannot find {name}: {found!r} has no `{attribute}`")
            found = getattr(found, attribute)
        if not callable(found):
            raise ValueError(f"{name} is not callable: it is of type {type(found).__name__}")
        return cls(name.strip(), found, location)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Code) and self.function == other.function

    def __hash__(self) -> int:
        return hash(self.name.rpartition(":")[2])

    @property
    def is_javascript(self) -> bool:
        return isinstance(self.function, NodeFunction)

    def expect(self, texts: Iterable[str]) -> None:
        """Names the texts of the next calls, so that code in another process gets many of them at once."""
        if isinstance(self.function, NodeFunction):
            self.function.expect(texts)

    def call(self, *arguments: str) -> Any:
        return self._guarded(self.function, *arguments)

    def text(self, text: str, *, none_is_empty: bool = False) -> str:
        """Call a `str -> str` function."""
        result = self.call(text)
        if result is None and none_is_empty:
            return ""
        if not isinstance(result, str):
            raise self.wrong_type(type(result).__name__, "str")
        return self.encodable(result)

    def terms(self, text: str) -> list[str]:
        """Call a `str -> iterable of str` function."""
        result = self.call(text)
        if isinstance(result, str | bytes) or not isinstance(result, Iterable):
            raise self.wrong_type(type(result).__name__, "an iterable of str, such as a list")
        terms = self._guarded(list, result)
        for term in terms:
            if not isinstance(term, str):
                raise self.wrong_type(f"an iterable of {type(term).__name__}", "an iterable of str")
        return [self.encodable(term) for term in terms]

    def wrong_type(self, found: str, wanted: str) -> ConformanceError:
        if self.is_javascript:
            found = re.sub(r"\w+", lambda word: _TYPES_IN_JAVASCRIPT.get(word[0], word[0]), found)
        return ConformanceError(f"{self.name} returned {found}, and must return {wanted}", self.location)

    def _guarded(self, function: Callable[..., Any], *arguments: object) -> Any:
        try:
            return function(*arguments)
        except (ConformanceError, KeyboardInterrupt):
            raise
        except ThrownError as error:
            reason, source = f"{self.name} threw {error.described()}", f"{self.name}: {error.kind_and_place}"
            raise CodeRaisedError(_printable(reason), _printable(source)) from error
        except BaseException as error:  # `sys.exit`, a cancelled task and a Rust library's panic are no `Exception`.
            reason = f"{self.name} raised {described(error)}"
            source = f"{self.name}: {kind_and_place(error)}"
            raise CodeRaisedError(_printable(reason), _printable(source)) from error

    def encodable(self, text: str) -> str:
        try:
            return text.encode().decode()
        except UnicodeEncodeError as error:
            reason = f"{self.name} returned a lone surrogate, which has no UTF-8 form"
            raise CodeRaisedError(reason, f"{self.name}: lone surrogate") from error


def expect_calls(calls: Iterable[tuple[Code | None, str]]) -> None:
    """Tells each function the texts that it is about to get."""
    texts: dict[Code, list[str]] = {}
    for code, text in calls:
        if code and code.is_javascript:
            texts.setdefault(code, []).append(text)
    for code, own in texts.items():
        code.expect(own)


def _printable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def code_parts(name: str) -> tuple[str, str, str]:
    """The folder, module and callable of `../src/app.search:clean`. Most names have no folder."""
    folder, slash, rest = name.strip().rpartition("/")
    module_name, _, attributes = rest.partition(":")
    return folder + slash, module_name, attributes


def script_of(name: str, base: Path) -> Path | None:
    """Gives the JavaScript or TypeScript file of `src/search.ts:build`, if there is one."""
    folder, file, export = code_parts(name)
    path = base / folder / file
    return path if export and file.endswith(_SCRIPT_SUFFIXES) and path.is_file() else None


def _import_from(folder: Path, module_name: str) -> object:
    package = module_name.partition(".")[0]
    if (folder / package).is_dir() or (folder / f"{package}.py").is_file():
        # Two configurations in one process may each have an `analyzers.py` of their own.
        if _loaded_from.get(package, folder) != folder:
            for name in [name for name in sys.modules if name.partition(".")[0] == package]:
                del sys.modules[name]
        if package not in sys.modules:
            _loaded_from[package] = folder
    # The folder stays on the path, for imports that the code makes when it is called.
    sys.path[:] = [str(folder), *(entry for entry in sys.path if entry != str(folder))]
    importlib.invalidate_caches()
    wrote_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True  # A hook must leave no file behind.
    try:
        return importlib.import_module(module_name)
    finally:
        sys.dont_write_bytecode = wrote_bytecode
