"""Whether a change does harm on the user's own documents and searches, and what it costs there."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from conformance import reference
from conformance.compare import searches as comparison
from conformance.corpus import index as corpus_index
from conformance.corpus.logged_searches import LEAST_ANSWERED, Outcome, ask_log
from conformance.corpus.metrics import DEPTH
from conformance.corpus.sampling.searchable import SearchableSample
from conformance.languages.words import folded_words
from conformance.model.diff import Cost, Metric
from conformance.model.errors import ConformanceError
from conformance.plugin.fixer import ChangeSet
from conformance.run.session import Progress, Session

MOST_MRR_LOST = 0.01
MOST_TRAFFIC_HARMED = 0.01


class CorpusAnswers(NamedTuple):
    outcomes: Sequence[Outcome | None]
    cost: corpus_index.Cost
    refused: int


class Effect(NamedTuple):
    """`doubtful` counts the new hits among the first ten that lack the search's words. `example` has most."""

    metrics: dict[str, Metric]
    cost: Cost
    doubtful: int
    example: comparison.Pair | None
    objection: str | None


def measure(session: Session, data: SearchableSample, progress: Progress | None) -> CorpusAnswers:
    with corpus_index.indexed(session, data.documents, progress) as index:
        session.calibrate(index.languages)
        outcomes = ask_log(index, data.searches, data.mode, index.languages)
        return CorpusAnswers(outcomes, index.cost(), len(index.refused))


class CorpusProof:
    """`measured` gives a setup's answers, or why the engine would not take it."""

    def __init__(self, data: SearchableSample, measured: Callable[[ChangeSet], CorpusAnswers | str]) -> None:
        self.data = data
        self._measured = measured
        self._reference_terms = cache(self._terms_of)

    def objection(self, kept: ChangeSet, setup: ChangeSet) -> str | None:
        """Against the changes kept so far, and against none, so that small harms cannot add up."""
        if isinstance(refusal := self._measured(setup), str):
            return f"does not run on your corpus: {refusal}"
        return self.effect(kept, setup).objection or self.effect(frozenset(), setup).objection

    def require_evidence(self, kept: ChangeSet) -> None:
        """Refuses a log that could not have shown harm: its clicks name other documents, or it finds almost none."""
        before, after, data = self._answers(frozenset()).outcomes, self._answers(kept).outcomes, self.data
        doubt = data.clicks.misdirected([*before, *after])
        if kept and not (doubt or data.drawn) and (pairs := comparison.paired(before, after)):
            # A sample of the documents answers fewer searches.
            doubt = comparison.unanswered(pairs, LEAST_ANSWERED * len(data.documents) / data.size)
        if doubt:
            raise ConformanceError(doubt)

    def effect(self, old: ChangeSet, new: ChangeSet) -> Effect:
        before, after = self._answers(old), self._answers(new)
        pairs = comparison.paired(before.outcomes, after.outcomes)
        metrics, traffic = comparison.metrics(pairs), sum(pair.before.search.count for pair in pairs)
        doubtful = [(self._doubtful_hits(pair), pair) for pair in pairs]
        floods = [
            pair
            for count, pair in doubtful
            if comparison.is_flood(pair) and 2 * count >= min(DEPTH, pair.after.hits) - pair.before.hits and count
        ]
        emptied = [pair for pair in pairs if pair.before.hits and not pair.after.hits]
        objection = None
        if (mrr := metrics.get("mrr")) and (mrr.high < 0 or mrr.before - mrr.after > MOST_MRR_LOST):
            objection = f"harms the ranking: MRR goes from {mrr.before:.3f} to {mrr.after:.3f}"
        elif after.refused > before.refused:
            objection = f"has the engine refuse {after.refused - before.refused:,} more of your documents"
        for harm, harmed in (("floods the results", floods), ("loses every hit", emptied)):
            if not objection and sum(pair.before.search.count for pair in harmed) > MOST_TRAFFIC_HARMED * traffic:
                worst = max(harmed, key=lambda pair: (pair.before.search.count, pair.after.hits))
                objection = f"{harm} of {len(harmed):,} of {len(pairs):,} searches: {hits_of(worst)}"
        most, example = max(doubtful, key=lambda item: item[0], default=(0, None))
        cost = comparison.cost_ratios(before.cost, after.cost)
        return Effect(metrics, cost, sum(count for count, _ in doubtful), example if most else None, objection)

    def _answers(self, changes: ChangeSet) -> CorpusAnswers:
        if isinstance(measured := self._measured(changes), str):
            raise ConformanceError(f"the corpus could not be searched: {measured}")
        return measured

    def _doubtful_hits(self, pair: comparison.Pair) -> int:
        old, new = pair
        if new.hits <= old.hits:
            return 0
        gained = [name for name in [*new.scores][:DEPTH] if name not in old.scores and name not in new.search.clicked]
        return sum(not self._holds(name, new.search.query) for name in gained)

    def _holds(self, name: str, query: str) -> bool:
        """In another case or spelling, or, as the reference analyzers judge, inflected or as a compound's part."""
        document, enough = self.data.by_id[name], any if self.data.mode == "any" else all
        if (terms := self._reference_terms(name)) is not None:
            return enough(term in terms for term in reference.analyzer(document.lang).query_terms(query))
        words = set(folded_words(document.text))
        starts = [word[: max(4, len(word) - 3)] for word in folded_words(query)]
        return enough(any(word.startswith(start) for word in words) for start in starts)

    def _terms_of(self, name: str) -> set[str] | None:
        document = self.data.by_id[name]
        try:
            return set(reference.analyzer(document.lang).index_terms(document.text))
        except ConformanceError:  # The extra is not installed.
            return None


def hits_of(pair: comparison.Pair) -> str:
    return f'"{pair.before.search.query[:60]}" goes from {pair.before.hits:,} to {pair.after.hits:,} hits'
