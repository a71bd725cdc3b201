"""Asks the engine about changed pairs, and keeps a log of them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from conformance.checks.abilities.probing import Asking
from conformance.checks.causes.catalogue import CAUSES
from conformance.checks.causes.cause import Cause
from conformance.checks.causes.engine import UNKNOWN
from conformance.checks.diagnosis.failure import Failure
from conformance.checks.diagnosis.naming import diagnose
from conformance.checks.experiments.pair import Pair
from conformance.checks.verdicts import is_higher, sorted_terms
from conformance.model.cases import in_one_line
from conformance.model.explanation import Experiment, Outcome
from conformance.model.result import Check
from conformance.model.trials import Answer, Document, Observation, Refusal, Trial


class Variant(NamedTuple):
    """A changed pair. `change` says what was done to it."""

    change: str
    pair: Pair


def each(change: str, pairs: Iterable[Pair]) -> list[Variant]:
    return [Variant(change, pair) for pair in pairs]


class Lab:
    """The experiments on one failure."""

    def __init__(self, check: Check) -> None:
        self.check = check
        self.pair = Pair.of(check)
        self.log: list[Experiment] = []
        self._outcomes: dict[Pair, Outcome] = {}
        self._seen: dict[Pair, Observation] = {}

    def ask(self, variants: Sequence[Variant]) -> Asking[None]:
        """Asks these in one round. A pair is asked once, and one that has lost all its text not at all."""
        new: dict[Pair, str] = {}
        for change, pair in variants:
            if pair not in self._outcomes and pair.query.text.strip() and pair.document.text.strip():
                new.setdefault(pair, change)
        if not new:
            return
        trials = {pair: _trials(pair, new) for pair in new}
        seen = iter((yield [trial for pair in new for trial in trials[pair]]))
        for pair, change in new.items():
            observations = [_of_query(next(seen), trial, pair) for trial in trials[pair]]
            self._seen[pair] = observations[0]
            self.record(change, pair, _outcome(observations))

    def record(self, change: str, pair: Pair, outcome: Outcome) -> None:
        self._outcomes[pair] = outcome
        if pair != self.pair:
            rival = _shown(pair.rival) if pair.rival else None
            self.log.append(Experiment(change, _shown(pair.document), pair.query.text, outcome, rival))

    def first_hit(self, steps: Sequence[Variant]) -> Asking[int | None]:
        """Asks steps that build on each other. Those after the first hit say nothing, and leave the log."""
        logged = len(self.log)
        yield from self.ask(steps)
        at = next((at for at, step in enumerate(steps) if self.hits(step.pair)), None)
        needless = {step.change for step in steps[at + 1 :]} if at is not None else set()
        self.log[logged:] = [experiment for experiment in self.log[logged:] if experiment.change not in needless]
        return at

    def stores_nothing(self, pair: Pair) -> bool:
        terms = sorted_terms(self._seen[pair].documents[0]) if pair in self._seen else None
        return terms is not None and not any(map(any, terms.values()))

    def stores_every_term(self, pair: Pair) -> bool:
        """Tells whether the query has terms, and each is stored in every field in which it is looked for."""
        if not (seen := self._seen.get(pair)):
            return False
        stored, asked = sorted_terms(seen.documents[0]) or {}, sorted_terms(seen.queries[0]) or {}
        return any(asked.values()) and all({*terms} <= {*stored.get(field, ())} for field, terms in asked.items())

    def outcome(self, pair: Pair) -> Outcome:
        return self._outcomes.get(pair, "no-answer")

    def hits(self, pair: Pair) -> bool:
        return self.outcome(pair) == "hit"

    def misses(self, pair: Pair) -> bool:
        return self.outcome(pair) in {"miss", "refused"}

    def cause_in_terms(self, pair: Pair) -> Cause | None:
        """Reads the cause from the terms of a pair that was asked, if the engine shows legible ones."""
        if pair == self.pair:
            return _known(CAUSES[self.check.cause or UNKNOWN.name]) if Failure(self.check).is_legible else None
        if not (seen := self._seen.get(pair)):
            return None
        stored, asked = sorted_terms(seen.documents[0]), sorted_terms(seen.queries[0])
        check = replace(self.as_check(pair), index_terms=stored, query_terms=asked)
        if pair.rival:
            check.rival_terms = sorted_terms(seen.documents[1])
        return _known(diagnose(check)) if Failure(check).is_legible else None

    def cause_in_texts(self, pair: Pair) -> Cause | None:
        """Names the difference between the texts of a pair that has only one left."""
        return _known(diagnose(self.as_check(pair)))

    def as_check(self, pair: Pair) -> Check:
        """Gives the failure as it would be with these texts, and no terms."""
        return replace(
            self.check,
            check="recall" if self.check.is_miss else "ranking" if pair.rival else "precision",
            document=pair.document.text,
            query=pair.query.text,
            mode="all" if pair.query.mode == "any" else pair.query.mode,
            locale=None if pair.query.locale == self.check.lang else pair.query.locale,
            rival=pair.rival.text if pair.rival else None,
            index_terms=None,
            query_terms=None,
            rival_terms=None,
            circumstance=UNSET,
            record=UNSET,
            rival_record=UNSET,
        )


def _known(cause: Cause) -> Cause | None:
    return None if cause is UNKNOWN else cause


def _trials(pair: Pair, beside: Iterable[Pair]) -> list[Trial]:
    """A document is indexed once for all its queries. A contest runs in both orders, so that a tie shows as one."""
    if pair.rival:
        documents = (pair.document, pair.rival)
        return [Trial(order, (pair.query,), ranked=True) for order in (documents, documents[::-1])]
    queries = tuple(other.query for other in beside if other.document == pair.document and not other.rival)
    return [Trial((pair.document,), queries)]


def _of_query(seen: Observation, trial: Trial, pair: Pair) -> Observation:
    return Observation(seen.documents, [seen.queries[trial.queries.index(pair.query)]])


def _outcome(observations: Sequence[Observation]) -> Outcome:
    replies = [reply for seen in observations for reply in (*seen.documents, *seen.queries)]
    if refusals := {reply.kind for reply in replies if isinstance(reply, Refusal)}:
        return "refused" if refusals == {"rejected"} else "no-answer"
    scores = [answer.scores for answer in replies if isinstance(answer, Answer)]
    if 0 not in scores[0]:
        return "miss"
    if len(scores) == 1:
        return "hit"
    forward, backward = scores
    if 1 not in forward or (is_higher(forward[0], forward[1]) and is_higher(backward.get(1, 0), backward.get(0, 0))):
        return "first"
    is_behind = is_higher(forward[1], forward[0]) and is_higher(backward.get(0, 0), backward.get(1, 0))
    return "behind" if is_behind else "tie"


def _shown(document: Document) -> str:
    return in_one_line(document.fields) if document.fields else document.text
