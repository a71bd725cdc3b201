"""What a backend may offer for a whole corpus: a scratch index that is filled once, and searches of live data."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from conformance.model.trials import Document, Query, Refusal

K = TypeVar("K")


class Hits(Struct, Generic[K], gc=False):
    """How many documents a query finds, and the scores of the best. `capped` where there may be more than `count`."""

    count: int
    scores: dict[K, float]
    capped: bool = False


class ScratchIndex(ABC):
    """Documents are added in batches, `finish` is called once, and then come the searches."""

    @abstractmethod
    def add(self, documents: Mapping[int, Document]) -> Iterable[Refusal]:
        """Index these under their numbers, and give a refusal for each that the engine would not take."""

    def finish(self) -> Iterable[Refusal] | None:
        """Make all that was added searchable. It may give the refusals that `add` could not know of."""
        return None

    @abstractmethod
    def search(self, queries: Sequence[Query], limit: int) -> Iterable[Hits[int] | Refusal]:
        """For each query, in order, its count and at least its `limit` best hits."""

    def size(self) -> int | None:
        """In bytes, where the engine can tell."""
        return None

    def close(self) -> None:  # noqa: B027
        """Remove the index."""


class LiveDocument(NamedTuple):
    id: str
    text: str
    lang: str


class LiveIndex(ABC):
    """The user's own index or table, which is only read."""

    @abstractmethod
    def search(self, queries: Sequence[Query], limit: int) -> Iterable[Hits[str] | Refusal]:
        """As for a scratch index, with the documents' own ids."""

    @abstractmethod
    def documents(self, ids: Sequence[str]) -> Iterable[LiveDocument]:
        """Those of these that exist."""

    @abstractmethod
    def sample(self, size: int, seed: int) -> Iterable[LiveDocument]:
        """That many random documents, or all if there are no more."""

    def notes(self) -> Iterable[str]:
        """Sentences for the report, such as which part of the index is searched."""
        return ()

    def close(self) -> None:  # noqa: B027
        """End the connection."""
