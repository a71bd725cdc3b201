"""Finds the documents that a search loses to its text analysis.

This module is loaded by every pytest run in the environment, so it imports nothing until it is asked.
"""

from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING

from conformance.version import VERSION as __version__

if TYPE_CHECKING:
    from conformance.config.environment import escaped, has_variable, unescaped
    from conformance.config.profiles import WordLists, builtin_profiles
    from conformance.config.settings import Body, Settings, as_json, with_placeholders_filled
    from conformance.config.targets import Target
    from conformance.config.user_code import Code, CodeRaisedError
    from conformance.config.validation import read_keys
    from conformance.corpus.records import table_columns
    from conformance.corpus.routing import input_columns
    from conformance.model.cases import Case
    from conformance.model.caveats import Caveat
    from conformance.model.corpus import CorpusDocument, CorpusOptions
    from conformance.model.definition_rules import (
        CharacterMapping,
        DefinitionRule,
        Elision,
        ListedWords,
        ListSource,
        NGrams,
        Operator,
        Side,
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
    from conformance.model.errors import (
        ConformanceError,
        Location,
        ServerFaultError,
        UnreachableError,
        some_of,
        suggestion,
    )
    from conformance.model.explanation import Stage, StagesByField
    from conformance.model.files import read_text
    from conformance.model.patch import PatchPart
    from conformance.model.plain_words import NONSENSE_WORDS, PLAIN_WORD
    from conformance.model.remedy import Remedies, Remedy, Trait
    from conformance.model.result import Result
    from conformance.model.top_k import FullTopK
    from conformance.model.trials import (
        Answer,
        DeclaredParity,
        Document,
        Engine,
        Input,
        LanguageRefusal,
        Marked,
        Mode,
        Observation,
        Query,
        Refusal,
        Stored,
        TermsByField,
        Trial,
    )
    from conformance.plugin.capture import Capture
    from conformance.plugin.deployed import DeployedSearch, Listing, Pace
    from conformance.plugin.draft import Draft, DraftTarget, Keys, Variable, path_from
    from conformance.plugin.field_weights import factors_in
    from conformance.plugin.fields import FieldSettings
    from conformance.plugin.findings import Finding, RepositoryFile
    from conformance.plugin.fixed_values import other_value, typed_like, values_to_filter
    from conformance.plugin.fixer import Change, Changes, Fix, Fixer, Proposal, declare_expansion, free_name
    from conformance.plugin.hit_ids import KnownIds
    from conformance.plugin.html_pages import parse_html
    from conformance.plugin.http import Connection, HttpError
    from conformance.plugin.index import Hits, Index, IndexUse, LiveDocument, LiveIndex, Record, Search
    from conformance.plugin.index_backend import IndexBackend
    from conformance.plugin.inputs import unknown_field
    from conformance.plugin.migrations import Migrations, is_undo_file, without_undo_sections
    from conformance.plugin.original_target import OriginalTarget
    from conformance.plugin.pair_words import RuleName
    from conformance.plugin.pooling import Pool, PoolingBackend
    from conformance.plugin.prepare.fixer import PreparationFixer
    from conformance.plugin.prepare.profile import preparation_profile
    from conformance.plugin.protocol import Backend
    from conformance.plugin.scratch import ScratchBackend, ScratchSpace, is_leftover, new_marker, scratch_name
    from conformance.plugin.sql import Batches, RejectedError, SqlSearch, TimedOutError, grouped, like_escaped
    from conformance.plugin.waivers import WaiverSettings, how_to_waive
    from conformance.plugin.whole_corpus import ScratchIndex
    from conformance.process.signals import pause, time_to_answer, uninterrupted

__all__ = [
    "NONSENSE_WORDS",
    "PLAIN_WORD",
    "Answer",
    "Backend",
    "Batches",
    "Body",
    "Capture",
    "Case",
    "Caveat",
    "Change",
    "Changes",
    "CharacterMapping",
    "Code",
    "CodeRaisedError",
    "ConformanceError",
    "Connection",
    "CorpusDocument",
    "CorpusOptions",
    "DeclaredParity",
    "DefinitionRule",
    "DeployedSearch",
    "Document",
    "Draft",
    "DraftTarget",
    "Elision",
    "Engine",
    "FieldSettings",
    "Finding",
    "Fix",
    "Fixer",
    "FullTopK",
    "Hits",
    "HttpError",
    "Index",
    "IndexBackend",
    "IndexUse",
    "Input",
    "Keys",
    "KnownIds",
    "LanguageRefusal",
    "ListSource",
    "ListedWords",
    "Listing",
    "LiveDocument",
    "LiveIndex",
    "Location",
    "Marked",
    "Migrations",
    "Mode",
    "NGrams",
    "Observation",
    "Operator",
    "OriginalTarget",
    "Pace",
    "PatchPart",
    "Pool",
    "PoolingBackend",
    "PreparationFixer",
    "Proposal",
    "Query",
    "Record",
    "Refusal",
    "RejectedError",
    "Remedies",
    "Remedy",
    "RepositoryFile",
    "Result",
    "RuleName",
    "ScratchBackend",
    "ScratchIndex",
    "ScratchSpace",
    "Search",
    "ServerFaultError",
    "Settings",
    "Side",
    "SqlSearch",
    "Stage",
    "StagesByField",
    "StemOverride",
    "StopWords",
    "Stored",
    "Synonyms",
    "Target",
    "TermsByField",
    "TimedOutError",
    "TokenLimit",
    "Trait",
    "Trial",
    "Truncation",
    "UnreachableError",
    "ValueLimit",
    "Variable",
    "WaiverSettings",
    "WholeDefinition",
    "WordLength",
    "WordLists",
    "__version__",
    "as_json",
    "builtin_profiles",
    "check",
    "declare_expansion",
    "escaped",
    "factors_in",
    "free_name",
    "grouped",
    "has_variable",
    "how_to_waive",
    "input_columns",
    "is_leftover",
    "is_undo_file",
    "like_escaped",
    "new_marker",
    "other_value",
    "parse_html",
    "parse_synonyms",
    "path_from",
    "pause",
    "preparation_profile",
    "read_keys",
    "read_text",
    "scratch_name",
    "some_of",
    "suggestion",
    "table_columns",
    "time_to_answer",
    "typed_like",
    "unescaped",
    "uninterrupted",
    "unknown_field",
    "values_to_filter",
    "with_placeholders_filled",
    "without_undo_sections",
]  # fmt: skip
_NAMES_BY_MODULE = {
    "config.environment": "escaped has_variable unescaped",
    "config.profiles": "WordLists builtin_profiles",
    "config.settings": "Body with_placeholders_filled as_json Settings",
    "config.targets": "Target",
    "config.user_code": "Code CodeRaisedError",
    "corpus.records": "table_columns",
    "corpus.routing": "input_columns",
    "model.caveats": "Caveat",
    "model.corpus": "CorpusDocument CorpusOptions",
    "model.definition_rules": "CharacterMapping DefinitionRule Elision NGrams Operator Side StemOverride StopWords "
    "ListSource ListedWords "
    "Synonyms TokenLimit Truncation ValueLimit WholeDefinition WordLength parse_synonyms",
    "model.errors": "ConformanceError Location ServerFaultError UnreachableError some_of suggestion",
    "model.explanation": "Stage StagesByField",
    "model.files": "read_text",
    "model.cases": "Case",
    "model.patch": "PatchPart",
    "model.plain_words": "NONSENSE_WORDS PLAIN_WORD",
    "model.remedy": "Remedies Remedy Trait",
    "model.result": "Result",
    "model.trials": "Answer DeclaredParity Document Engine Input Marked Mode Observation Query Refusal Stored "
    "LanguageRefusal TermsByField Trial",
    "plugin.capture": "Capture",
    "plugin.deployed": "DeployedSearch Listing Pace",
    "plugin.draft": "Draft DraftTarget Keys Variable path_from",
    "plugin.field_weights": "factors_in",
    "plugin.fields": "FieldSettings",
    "plugin.findings": "Finding RepositoryFile",
    "plugin.fixer": "Change Changes Fix Fixer Proposal declare_expansion free_name",
    "config.validation": "read_keys",
    "plugin.hit_ids": "KnownIds",
    "model.top_k": "FullTopK",
    "plugin.html_pages": "parse_html",
    "plugin.prepare.profile": "preparation_profile",
    "plugin.fixed_values": "other_value typed_like values_to_filter",
    "plugin.http": "Connection HttpError",
    "plugin.index": "Hits Index IndexUse LiveDocument LiveIndex Record Search",
    "plugin.index_backend": "IndexBackend",
    "plugin.inputs": "unknown_field",
    "plugin.migrations": "Migrations is_undo_file without_undo_sections",
    "plugin.original_target": "OriginalTarget",
    "plugin.pair_words": "RuleName",
    "plugin.pooling": "Pool PoolingBackend",
    "plugin.prepare.fixer": "PreparationFixer",
    "plugin.protocol": "Backend",
    "plugin.scratch": "ScratchSpace ScratchBackend is_leftover new_marker scratch_name",
    "plugin.sql": "grouped Batches RejectedError SqlSearch TimedOutError like_escaped",
    "plugin.waivers": "WaiverSettings how_to_waive",
    "plugin.whole_corpus": "ScratchIndex",
    "process.signals": "uninterrupted pause time_to_answer",
}


def check(config: str | PathLike[str] = "conformance.yaml") -> "Result":
    """Run the gate as `conformance check` does. Raises `ConformanceError` if an input is wrong."""
    from pathlib import Path

    from conformance.config.configuration import Config
    from conformance.run.gate import Gate

    return Gate(Config(Path(config))).run()


def __getattr__(name: str) -> object:
    for module, names in _NAMES_BY_MODULE.items():
        if name in names.split():
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
