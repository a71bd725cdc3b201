"""Checks what a user's own backend returns, so that a slip is named where it is made and never becomes a verdict."""

from collections.abc import Iterable, Iterator, Sequence
from math import isfinite
from typing import Any

import msgspec

from conformance.model.errors import ConformanceError
from conformance.model.plain_words import PLAIN_WORD
from conformance.model.trials import Answer, Engine, Observation, Refusal, Stored, Trial
from conformance.plugin.pooling import Pool, PoolingBackend
from conformance.plugin.protocol import Backend
from conformance.plugin.returned_values import require


def guarded(backend: Backend[Any]) -> Backend[Any]:
    if not hasattr(backend, "configured"):
        raise ConformanceError(f"{type(backend).__name__}.__init__ must call super().__init__(target)")
    start, observe = backend.start, backend.observe
    shows_terms = True

    def checked_start() -> Engine:
        nonlocal shows_terms
        engine: Engine = _checked(start(), "`start` must return", Engine)
        shows_terms = engine.query_terms_from != "none"
        return engine

    def checked_observe(trials: Sequence[Trial]) -> Iterator[Observation]:
        for number, seen in enumerate(_observations(observe(trials), trials)):
            shown = seen if shows_terms else seen.without_query_terms()
            if number < len(trials):
                _require_terms_of_the_plain_word(trials[number], shown)
            yield shown

    if isinstance(backend, PoolingBackend):
        _check_pools(backend)
    vars(backend).update(start=checked_start, observe=checked_observe)
    return backend


def _check_pools(backend: PoolingBackend[Any]) -> None:
    """A hit under a wrong number is in none of the pool's trials, so it would be dropped unseen."""
    observe_pool = backend.observe_pool

    def checked_pool(pool: Pool) -> Observation:
        seen: Observation = observe_pool(pool)
        require(seen, Observation, "what `observe_pool` returns")
        for answer in seen.queries:
            if isinstance(answer, Answer) and (
                stray := [n for n in answer.scores if n not in range(len(pool.documents))]
            ):
                raise ConformanceError(f"`scores` has the key {stray[0]!r}, which is no document's number")
        return seen

    vars(backend).update(observe_pool=checked_pool)


def _observations(returned: object, trials: Sequence[Trial]) -> Iterator[Observation]:
    if not isinstance(returned, Iterable):
        raise ConformanceError(f"`observe` must return an Observation for each trial, not {type(returned).__name__}")
    for number, seen in enumerate(returned):
        if not isinstance(seen, Observation):
            raise ConformanceError(f"`observe` must return an Observation for each trial, not {type(seen).__name__}")
        documents = [_checked(outcome, "a document's outcome must be", Stored, Refusal) for outcome in seen.documents]
        queries = [_checked(outcome, "a query's outcome must be", Answer, Refusal) for outcome in seen.queries]
        for answer in queries if number < len(trials) else ():  # The runner reports a wrong count.
            for position, score in answer.scores.items() if isinstance(answer, Answer) else ():
                if not (0 <= position < len(trials[number].documents) and isfinite(score)):
                    raise ConformanceError(
                        f"`scores` has {position}: {score}, and must map positions in the trial's own documents, "
                        "counted from 0, to finite numbers"
                    )
        yield Observation(documents, queries)


def _require_terms_of_the_plain_word(trial: Trial, seen: Observation) -> None:
    """Sides that both show nothing would pass `parity`, and sides that name their fields differently would fail it."""
    if not (trial.documents and trial.queries and seen.documents and seen.queries):
        return
    document, query, stored, answer = trial.documents[0], trial.queries[0], seen.documents[0], seen.queries[0]
    if not (document.text == query.text == PLAIN_WORD and document.lang == query.locale) or trial.scores_only:
        return
    if isinstance(stored, Refusal) or isinstance(answer, Refusal) or stored.terms is None or answer.terms is None:
        return
    if 0 in answer.scores and not any(terms and answer.terms.get(field) for field, terms in stored.terms.items()):
        raise ConformanceError(
            f"`{PLAIN_WORD}` finds itself, yet no field has terms on both sides (stored {stored.terms}, query "
            f"{answer.terms}); name the fields alike, and give None where the engine shows no terms"
        )


def _checked(value: object, rule: str, *kinds: type[msgspec.Struct]) -> Any:
    """A struct's constructor does not look at its fields' types."""
    if not isinstance(value, kinds):
        raise ConformanceError(f"{rule} {' or '.join(kind.__name__ for kind in kinds)}, not {type(value).__name__}")
    try:
        return msgspec.convert(msgspec.structs.asdict(value), type(value))
    except msgspec.ValidationError as error:
        raise ConformanceError(f"the backend made a wrong {type(value).__name__}: {error}") from None
