"""Finds the documents that a search loses to its text analysis.

This module is loaded by every pytest run in the environment, so it imports nothing until it is asked.
"""

from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING

from conformance.version import VERSION as __version__

if TYPE_CHECKING:
    from conformance.config.settings import Settings
    from conformance.model.corpus import CorpusOptions
    from conformance.model.definition_rules import (
        CharacterMapping,
        DefinitionRule,
        Elision,
        NGrams,
        Operator,
        StemOverride,
        StopWords,
        Synonyms,
        TokenLimit,
        Truncation,
        ValueLimit,
        WholeDefinition,
        WordLength,
        parse_synonyms,
    )
    from conformance.model.errors import ConformanceError, UnreachableError
    from conformance.model.explanation import Stage
    from conformance.model.remedy import Remedy
    from conformance.model.result import Result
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
    from conformance.plugin.draft import Draft, DraftTarget, Keys, Variable, path_from
    from conformance.plugin.fixer import Change, Fix, Fixer, Proposal
    from conformance.plugin.http import Connection, HttpError
    from conformance.plugin.index import Hits, LiveDocument, LiveIndex, Search
    from conformance.plugin.pooling import Pool, PoolingBackend
    from conformance.plugin.protocol import Backend
    from conformance.plugin.scratch import ScratchBackend, is_leftover, new_marker, scratch_name
    from conformance.plugin.whole_corpus import ScratchIndex

__all__ = [
    "Answer", "Backend", "Change", "CharacterMapping", "ConformanceError", "Connection", "CorpusOptions",
    "DeclaredParity", "DefinitionRule", "Document", "Draft", "DraftTarget", "Elision", "Engine", "Fix", "Fixer", "Hits",
    "HttpError", "Keys", "LiveDocument", "LiveIndex", "NGrams", "Observation", "Operator", "Pool", "PoolingBackend",
    "Proposal",
    "Query", "Refusal", "Remedy", "Result", "ScratchBackend", "ScratchIndex", "Search", "Settings", "Stage",
    "StemOverride", "StopWords", "Stored", "Synonyms", "TokenLimit", "Trial", "Truncation", "UnreachableError",
    "ValueLimit", "Variable", "WholeDefinition", "WordLength", "__version__", "check", "is_leftover", "new_marker",
    "parse_synonyms", "path_from", "scratch_name",
]  # fmt: skip
# They are searched in this order, so the slowest to import come last.
_HOMES = (
    "plugin.whole_corpus",
    *("model.errors", "config.settings", "model.trials", "model.explanation", "model.result", "model.remedy"),
    *("plugin.pooling", "model.definition_rules", "plugin.scratch", "plugin.draft", "model.corpus"),
    *("plugin.fixer", "plugin.http"),
)


def check(config: str | PathLike[str] = "conformance.yaml") -> "Result":
    """Run the gate as `conformance check` does. Raises `ConformanceError` if an input is wrong."""
    from pathlib import Path

    from conformance.config.configuration import Config
    from conformance.run.gate import Gate

    return Gate(Config(Path(config))).run()


def __getattr__(name: str) -> object:
    for home in _HOMES if name in __all__ else ():
        if found := getattr(import_module(f"{__name__}.{home}"), name, None):
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
