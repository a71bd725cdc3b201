"""Asks the causes where a tokenizer broke a word up."""

from conformance.checks.causes.catalogue import CUT_ORDER, first_cause
from conformance.checks.causes.cause import Cause
from conformance.checks.diagnosis.sides import Side


def why_cut(side: Side, word: str) -> Cause | None:
    """Returns the cause, if the word was broken up at a character that belongs to it."""
    if not side.terms or side.words[word] in side.skeletons:
        return None
    return first_cause(lambda cause: cause.cut and cause.cut.breaks(side, word), CUT_ORDER)
