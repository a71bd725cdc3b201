"""Failures that end in one message and exit code 2, never in a traceback."""

import importlib
import signal
from pathlib import Path
from types import ModuleType
from typing import NamedTuple, cast


def shown_path(path: Path) -> str:
    """A path as the user would type it from the working folder."""
    here = Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


class Location(NamedTuple):
    path: Path
    line: int | None = None

    def __str__(self) -> str:
        return shown_path(self.path) + (f":{self.line}" if self.line else "")


class ConformanceError(Exception):
    """The run cannot be made. The message names the cause and, where there is one, the next step."""

    def __init__(self, message: str, location: Location | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.location = location

    def __str__(self) -> str:
        return f"{self.location}: {self.message}" if self.location else self.message

    def reworded(self, message: str, location: Location | None) -> "ConformanceError":
        """Returns an error of the same kind. It is never a backend's subclass, which may take other arguments."""
        kind = next(kind for kind in type(self).__mro__ if kind.__module__ == __name__)
        return cast(ConformanceError, kind(message, location))


class ServerFaultError(ConformanceError):
    """The server was busy, broken or away. That says nothing about the definition or the text that it was sent."""


class RefusedDefinitionError(ConformanceError):
    """The engine read a definition and will not take it, whatever status it said so with."""


class UnreachableError(ServerFaultError):
    """No connection could be opened when the target started: the one fault that `--skip-unreachable` excuses."""


class Terminated(KeyboardInterrupt):
    """SIGTERM or SIGHUP, raised like Ctrl-C so that it unwinds through every clean-up and is caught by no guard."""

    def __init__(self, *left_undone: str, number: int = signal.SIGTERM) -> None:
        super().__init__(*left_undone)
        self.number = number


def is_server_fault(error: BaseException | None) -> bool:
    """A fault stays one when a caller puts it in other words."""
    while error and not isinstance(error, ServerFaultError | RefusedDefinitionError):
        error = error.__cause__ or error.__context__
    return isinstance(error, ServerFaultError)


_PACKAGE = "analyzer-conformance"
_WITHOUT_AN_ICU_WHEEL = (
    ". On macOS before 14, or before 15 with Python 3.14, that leaves ICU out: install ICU itself, then PyICU"
)


def import_extra(module: str, extra: str) -> ModuleType:
    return import_library(module, f"{_PACKAGE}[{extra}]")


def import_library(module: str, requirement: str) -> ModuleType:
    """Imports a module that may be missing. `requirement` is what `pip install` takes to get it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        advice = _how_to_install(requirement) + (_WITHOUT_AN_ICU_WHEEL if module == "icu" else "")
        raise ConformanceError(f"{module} is not installed; {advice}") from error


def install_advice(extra: str) -> str:
    return _how_to_install(f"{_PACKAGE}[{extra}]")


def _how_to_install(requirement: str) -> str:
    advice = f"run: pip install '{requirement}'"
    if requirement.startswith(f"{_PACKAGE}["):
        return f"{advice} (in a clone: pip install '.{requirement.removeprefix(_PACKAGE)}')"
    return advice


def suggestion(word: str, choices: list[str]) -> str:
    """The end of a message about an unknown name."""
    from difflib import get_close_matches

    near = get_close_matches(word.lower(), choices, n=1)
    return f"did you mean `{near[0]}`?" if near else f"choose from: {', '.join(sorted(choices))}"


def some_of(names: list[str], most: int = 12) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
