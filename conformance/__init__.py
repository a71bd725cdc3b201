"""Finds the documents that a search loses to its text analysis.

This module is loaded by every pytest run in the environment, so it imports nothing until it is asked.
"""

from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING

from conformance.version import VERSION as __version__

if TYPE_CHECKING:
    from conformance.backend.protocol import Backend
    from conformance.model.errors import ConformanceError, UnreachableError
    from conformance.model.explanation import Stage
    from conformance.model.result import Result
    from conformance.model.settings import Settings
    from conformance.model.trials import (
        Answer,
        DeclaredParity,
        Document,
        Engine,
        Observation,
        Query,
        Refusal,
        Stored,
        Trial,
    )

__all__ = [
    "Answer",
    "Backend",
    "ConformanceError",
    "DeclaredParity",
    "Document",
    "Engine",
    "Observation",
    "Query",
    "Refusal",
    "Result",
    "Settings",
    "Stage",
    "Stored",
    "Trial",
    "UnreachableError",
    "__version__",
    "check",
]
_HOMES = ("model.errors", "model.settings", "model.trials", "model.explanation", "model.result", "backend.protocol")


def check(config: str | PathLike[str] = "conformance.yaml") -> "Result":
    """Run the gate as `conformance check` does. Raises `ConformanceError` if an input is wrong."""
    from pathlib import Path

    from conformance.model.config import Config
    from conformance.run.gate import Gate

    return Gate(Config(Path(config))).run()


def __getattr__(name: str) -> object:
    for home in _HOMES if name in __all__ else ():
        if found := getattr(import_module(f"{__name__}.{home}"), name, None):
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
