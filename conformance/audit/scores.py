"""Ranked trials of made-up words, and what their scores say."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from math import isclose
from typing import TypeVar

from conformance.model.errors import ConformanceError
from conformance.model.trials import Answer, Document, Observation, Query, Refusal, Trial
from conformance.run.session import Session

K = TypeVar("K")
# With no vowel, no stemmer has a part to cut. With no letter twice or in both, no n-gram is repeated.
MARKERS = ["".join(letters) for letters in permutations("qxzjvh")]
FILLER = "wkfbpg"


class NotMeasurableError(Exception):
    """The engine's answers do not allow a figure. The message ends a sentence that says which."""


def made_up(lang: str, marker: str, markers: int, fillers: int) -> Document:
    return Document(" ".join([marker] * markers + [FILLER] * fillers), lang)


def ranked(documents: Iterable[Document], queries: Iterable[tuple[str, str]], limit: int | None = None) -> Trial:
    """`queries` are pairs of a text and a locale."""
    asked = tuple(Query(text, locale, "any") for text, locale in queries)
    return Trial(tuple(documents), asked, ranked=True, limit=limit, scores_only=True)


def observed(session: Session, trials: Mapping[K, Trial]) -> dict[K, Observation]:
    """An `error` ends the audit: a figure from the remaining answers would look true."""
    seen = session.observe(trials.values())
    for observation in seen.values():
        for outcome in (*observation.documents, *observation.queries):
            if isinstance(outcome, Refusal) and outcome.kind == "error":
                raise ConformanceError(session.target.redact(outcome.reason), session.target.location)
    return {key: seen[trial] for key, trial in trials.items()}


def scores_of(answer: Answer | Refusal, documents: Iterable[int]) -> list[float]:
    """The scores of documents that hold the word that was asked for."""
    if isinstance(answer, Refusal):
        raise NotMeasurableError(answer.reason)
    scores = [answer.scores.get(number, 0.0) for number in documents]
    if not all(score > 0 for score in scores):
        raise NotMeasurableError("a made-up word does not find its documents with a score above zero")
    return scores


def same(ours: Sequence[float], theirs: Sequence[float]) -> bool:
    """Equal but for 32-bit rounding. Any more tolerance would pass two errors that nearly cancel."""
    return all(isclose(one, other, rel_tol=1e-6) for one, other in zip(ours, theirs, strict=True))
