"""`fix --max-loss`: how much a kept change may lose, as `diff` counts it."""

from conformance.model.diff import LossKind
from conformance.reporters.sections.diff import share

DEFAULT_MAX_LOSS = 0.01
_OF_WHAT: dict[LossKind, str] = {
    "cases": "the cases' queries",
    "searches": "the searches",
    "clicks": "the clicks",
    "documents": "the documents",
}


def over_the_limit(kind: LossKind, lost: float, max_loss: float, example: str | None) -> str:
    """Words a loss as the reason why a change is left out."""
    said = f"loses {share(lost)} of {_OF_WHAT[kind]}, which is over --max-loss {share(max_loss)}"
    return f"{said}: {example}" if example else said
