"""A whole corpus in an engine: the use of an index by `measure`, `diff`, `audit` and `fix`."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping

from conformance.model.trials import Document, Refusal
from conformance.plugin.index import Searchable


class ScratchIndex(Searchable[int]):
    """Documents are added in batches, `finish` is called once, and then come the searches."""

    @abstractmethod
    def add(self, documents: Mapping[int, Document]) -> Iterable[Refusal]:
        """Indexes these under their numbers, and gives a refusal for each that the engine would not take."""

    def finish(self) -> Iterable[Refusal] | None:
        """Makes all that was added searchable. It may give the refusals that `add` could not know of."""
        return None

    def size(self) -> int | None:
        """Gives the size in bytes, where the engine can tell."""
        return None
