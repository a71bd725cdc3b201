"""What the index asks of a store, and what the two stores share."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import msgspec

from conformance.model.errors import ConformanceError
from conformance.model.trials import Mode
from conformance.multilingual.documents import StoredDocument
from conformance.multilingual.fusion import Hit
from conformance.reference import Analysis, Field, Token

FORMAT_VERSION = 1


class Manifest(msgspec.Struct, kw_only=True):
    """What a store says of itself. `analyzers` is empty while the terms are being made anew."""

    format: int = FORMAT_VERSION
    languages: list[str]
    analyzers: dict[str, str]


class Request(NamedTuple):
    """One search. Each language has the query as its own analyzer reads it."""

    queries: Mapping[str, Analysis]
    mode: Mode
    facet_groups: list[list[str]]
    limit: int


class Found(NamedTuple):
    """One language's hits by BM25, best first, and the share of the query's terms in the first hit, by field."""

    hits: list[Hit]
    coverage: dict[Field, float]


class Store(Protocol):
    name: str
    most_query_terms: int

    def open(self, new: Manifest) -> None:
        """Create the store if nothing is there."""

    def manifest(self) -> Manifest:
        """Raises if something else than an index of ours is there."""

    def set_manifest(self, manifest: Manifest) -> None: ...

    def write(self, entries: Sequence[StoredDocument], deleted: Sequence[str] = ()) -> None:
        """All of it or none, and searchable on return."""

    def batches(self) -> Iterator[list[StoredDocument]]:
        """Every document. The caller may write between batches."""

    def count(self) -> int: ...

    def coverage_limits(self, request: Request) -> dict[str, float]:
        """For each language, a share of its folded terms that no document exceeds."""

    def search(self, request: Request) -> dict[str, Found]:
        """The languages that have hits."""

    def close(self) -> None: ...


def read_manifest(stored: Any, name: str) -> Manifest:
    """The version is read first, since a later format may change all else."""
    version = stored.get("format") if isinstance(stored, dict) else None
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise ConformanceError(
            f"{name} has format {version}, and this release reads up to {FORMAT_VERSION}; upgrade analyzer-conformance"
        )
    try:
        return msgspec.convert(stored, Manifest)
    except msgspec.ValidationError:
        raise foreign(name) from None


def foreign(name: str) -> ConformanceError:
    return ConformanceError(f"{name} was not made by conformance.multilingual and is left alone; choose another name")


def by_position(tokens: list[Token]) -> list[list[str]]:
    slots: list[list[str]] = [[] for _ in range(tokens[-1].position + 1)] if tokens else []
    for term, position in tokens:
        slots[position].append(term)
    return slots


def wanted_terms(query: Analysis, field: Field, mode: Mode) -> list[tuple[str, bool]]:
    """Each term once, and whether it is only the start of one."""
    wanted = [(token.term, False) for token in query.tokens(field)]
    if mode == "prefix" and wanted:
        wanted[-1] = (wanted[-1][0], True)
    return list(dict.fromkeys(wanted))
