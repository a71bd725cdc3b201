"""Many trials in one index, for engines on which a hit does not depend on the other documents."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple

from conformance.model.trials import Answer, Document, Observation, Refusal, Trial
from conformance.plugin.index import Search
from conformance.plugin.protocol import Backend, S


class Pool(NamedTuple):
    """The contents of one index. The scores of a `ranked` pool are compared, so it must have statistics of its own."""

    documents: Sequence[Document]
    searches: Sequence[Search]
    ranked: bool = False
    limit: int | None = None
    scores_only: bool = False


class PoolingBackend(Backend[S]):
    trials_per_pool: int = 500
    # False where a score depends on its document and its query alone, so that ranked trials can share an index too.
    scores_use_statistics: bool = True

    @abstractmethod
    def observe_pool(self, pool: Pool) -> Observation:
        """An outcome for each document and each search. Scores are keyed by the pool's document numbers."""

    def observe_ranked(self, pools: Sequence[Pool]) -> list[Observation]:
        """Override where an index costs so much that ranked pools must be batched too."""
        return [self.observe_pool(pool) for pool in pools]

    def observe(self, trials: Sequence[Trial]) -> Iterator[Observation]:
        to_rank = [trial for trial in trials if trial.ranked]
        if self.scores_use_statistics:
            ranked = iter(self.observe_ranked([_alone(trial) for trial in to_rank]))
        else:
            ranked = self._observe_together(to_rank, ranked=True)
        pooled = self._observe_together([trial for trial in trials if not trial.ranked], ranked=False)
        return (next(ranked if trial.ranked else pooled) for trial in trials)

    def _observe_together(self, trials: Sequence[Trial], *, ranked: bool) -> Iterator[Observation]:
        for start in range(0, len(trials), self.trials_per_pool):
            chunk = trials[start : start + self.trials_per_pool]
            numbers: dict[Document, int] = {}
            members = [tuple(numbers.setdefault(d, len(numbers)) for d in trial.documents) for trial in chunk]
            searches = [Search(q, among) for trial, among in zip(chunk, members, strict=True) for q in trial.queries]
            seen = self.observe_pool(Pool(list(numbers), searches, ranked))
            answers = iter(seen.queries)
            for trial, among in zip(chunk, members, strict=True):
                stored = [seen.documents[number] for number in among]
                yield Observation(stored, [_by_position(next(answers), among, trial.limit) for _ in trial.queries])


def with_rankings_refused(
    trials: Sequence[Trial], observations: Iterable[Observation], why_unranked: Callable[[str], str | None]
) -> Iterator[Observation]:
    """`why_unranked` says of a locale why its hits do not come by score. A trial that wants only scores keeps them."""
    for trial, seen in zip(trials, observations, strict=True):
        if trial.ranked and not trial.scores_only:
            for number, query in enumerate(trial.queries):
                if reason := why_unranked(query.locale):
                    seen.queries[number] = Refusal("unsupported", reason)
        yield seen


def _alone(trial: Trial) -> Pool:
    everyone = tuple(range(len(trial.documents)))
    searches = [Search(query, everyone) for query in trial.queries]
    return Pool(trial.documents, searches, True, trial.limit, trial.scores_only)


def _by_position(answer: Answer | Refusal, among: tuple[int, ...], limit: int | None) -> Answer | Refusal:
    if isinstance(answer, Refusal):
        return answer
    scores = {position: answer.scores[number] for position, number in enumerate(among) if number in answer.scores}
    if limit:
        scores = {position: scores[position] for position in nlargest(limit, scores, key=scores.__getitem__)}
    return Answer(answer.terms, scores)
