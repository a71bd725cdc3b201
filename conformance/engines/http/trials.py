"""Runs many trials on the application's one index, so that each has the answer that it would have there alone."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from conformance import Answer, Document, FullTopK, Listing, Observation, Query, Refusal, Stored, Trial
from conformance.engines.http.documents import AddedDocuments, NewDocument
from conformance.engines.http.searching import HttpSearch

# Few enough to be removed in the seconds that are left after Ctrl-C.
_DOCUMENTS_IN_A_POOL = 100
# How many trials may share a pool in each round. One that is still in doubt ends up alone.
_TRIALS_IN_A_POOL = (_DOCUMENTS_IN_A_POOL, 25, 5, 1)
_CROWDED = Refusal(
    "unsupported",
    "the application's own documents fill the list of hits; test on an empty instance, or read more pages",
)


class _Open:
    """A trial with the answers that are settled. `intruders` are other trials' documents that its queries find."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.stored: list[Stored | Refusal] = []
        self.answers: dict[Query, Answer | Refusal] = {}
        self.intruders: set[Document] = set()

    @property
    def is_settled(self) -> bool:
        return len(self.stored) == len(self.trial.documents) and self.answers.keys() >= set(self.trial.queries)


class _Pool(NamedTuple):
    members: list[_Open]
    documents: dict[Document, None]
    unwanted: set[Document]

    def has_room_for(self, other: _Open, most_trials: int) -> bool:
        documents = other.trial.documents
        return (
            len(self.members) < most_trials
            and len(self.documents) + len(documents) <= _DOCUMENTS_IN_A_POOL
            and self.unwanted.isdisjoint(documents)
            and other.intruders.isdisjoint(self.documents)
        )


class TrialRunner:
    """`longest` is the longest list of hits that the search is known to give."""

    def __init__(
        self, search: HttpSearch, added: AddedDocuments, as_new: Callable[[Document], NewDocument | Refusal]
    ) -> None:
        self.longest = 0
        self._search = search
        self._added = added
        self._as_new = as_new

    def observe(self, trials: Sequence[Trial]) -> Iterator[Observation]:
        every = [_Open(trial) for trial in trials]
        for ranked in (one for one in every if one.trial.ranked):
            self._run([ranked], ranked.trial.documents)
        for most_trials in _TRIALS_IN_A_POOL:
            for pool in _pools([one for one in every if not one.is_settled], most_trials):
                self._run(pool.members, list(pool.documents))
        return (Observation(one.stored, [one.answers[query] for query in one.trial.queries]) for one in every)

    def _add(self, documents: Sequence[Document]) -> list[str | Refusal]:
        """Gives each one's id, or why it was refused."""
        ready = list(map(self._as_new, documents))
        added = iter(self._added.add([new for new in ready if isinstance(new, NewDocument)]))
        return [new if isinstance(new, Refusal) else next(added) for new in ready]

    def listing(self, query: Query) -> Listing | Refusal:
        """Gives the hits, of which ours are named by their ids, and says whether there may be more."""
        found = self._search.search(query)
        if isinstance(found, Refusal):
            return found
        self.longest = max(self.longest, len(found.ids))
        ids = dict.fromkeys(self._added.known.of(hit) or hit for hit in found.ids)
        return Listing(list(ids), found.may_be_cut(self.longest))

    def _run(self, members: Sequence[_Open], documents: Sequence[Document]) -> None:
        outcomes = self._add(documents)
        by_id = {name: document for name, document in zip(outcomes, documents, strict=True) if isinstance(name, str)}
        outcome_of = dict(zip(documents, outcomes, strict=True))
        for member in members:
            # A ranked trial may hold one text twice.
            own = outcomes if member.trial.ranked else [outcome_of[document] for document in member.trial.documents]
            member.stored = [outcome if isinstance(outcome, Refusal) else Stored(None) for outcome in own]
            for query in member.trial.queries:
                if query not in member.answers:
                    self._ask(member, query, own, by_id)
        self._added.remove_all()

    def _ask(self, member: _Open, query: Query, own: Sequence[str | Refusal], by_id: dict[str, Document]) -> None:
        found = self.listing(query)
        if isinstance(found, Refusal):
            member.answers[query] = found
            return
        ranks = {name: rank for rank, name in enumerate(found.ids, 1)}
        scores = {at: 1 / ranks[name] for at, name in enumerate(own) if isinstance(name, str) and name in ranks}
        intruders = {by_id[name] for name in by_id.keys() & ranks.keys() - set(own)}
        # Another trial's hit may have pushed ours off the list, or kept the search from trying a looser query.
        if intruders and (found.has_more or not scores):
            member.intruders |= intruders
        elif found.has_more:
            member.answers[query] = FullTopK(None, scores) if scores else _CROWDED
        else:
            member.answers[query] = Answer(None, scores)


def _pools(waiting: Sequence[_Open], most_trials: int) -> list[_Pool]:
    full: list[_Pool] = []
    filling: list[_Pool] = []
    for one in waiting:
        pool = next((pool for pool in filling if pool.has_room_for(one, most_trials)), None)
        if pool is None:
            filling.append(pool := _Pool([], {}, set()))
        pool.members.append(one)
        pool.documents.update(dict.fromkeys(one.trial.documents))
        pool.unwanted.update(one.intruders)
        if len(filling) > _DOCUMENTS_IN_A_POOL:  # Looking through them all would take quadratic time.
            full.append(filling.pop(0))
    return full + filling
