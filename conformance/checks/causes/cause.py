"""What the catalogue holds of a cause."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from conformance.model.result import Check

if TYPE_CHECKING:
    from conformance.checks.causes.morphology import WordsCompared


class Cause(NamedTuple):
    """`remedy` is for a backend that has none of its own. Of the rules of one kind, the first that holds decides."""

    explanation: str
    remedy: str
    example: str = ""
    # Holds of the whole check, before any word is looked at.
    rule: Callable[[Check], bool] | None = None
    # What the engine lacks, by rank: from the difference that a reader sees least. A fold may rely on lower ranks.
    folds: Mapping[int, Callable[[str], str]] = {}
    # Hold of a query word that missed and a document word: one that it stands inside, or one that it resembles.
    inside: "Callable[[WordsCompared], bool] | None" = None
    related: "Callable[[WordsCompared], bool] | None" = None
