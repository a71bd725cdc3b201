"""What the backends of the Lucene servers share."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from conformance.engines.lucene.token_graph import Token, restore_lost_branches
from conformance.model.trials import DeclaredParity, Observation, Query, Trial
from conformance.plugin.pooling import Pool, PoolingBackend
from conformance.plugin.protocol import S
from conformance.plugin.scratch import ScratchBackend


class LuceneBackend(ScratchBackend[S], PoolingBackend[S]):
    """An index is costly on a server, so all languages and pools share one, in large batches."""

    tells_languages_apart = False
    joins_languages = True
    trials_per_pool = 5_000
    statistics_remedy = "Give each language a field of its own, and copy no two languages' text to one searched field."

    @abstractmethod
    def observe_ranked(self, pools: Sequence[Pool]) -> list[Observation]:
        """It takes pools that are not ranked too."""

    def observe_pool(self, pool: Pool) -> Observation:
        return self.observe_ranked([pool])[0]

    def observe(self, trials: Sequence[Trial]) -> Iterator[Observation]:
        """Gives a query the terms that Lucene's parser loses from a token graph."""
        for trial, seen in zip(trials, super().observe(trials), strict=True):
            if trial.documents:
                parity = DeclaredParity(self.settings(trial.documents[0].lang).parity or "identical")
                restore_lost_branches(trial, seen, parity, self.search_tokens)
            yield seen

    def search_tokens(self, query: Query, field: str) -> Sequence[Token]:
        """Override where the query parser may lose a branch of the search analyzer's token graph."""
        return ()
