"""What the backends of the Lucene servers share."""

from collections.abc import Iterator, Sequence

from conformance.engines.lucene.token_graph import Token, restore_lost_branches
from conformance.model.trials import DeclaredParity, Observation, Query, Trial
from conformance.plugin.protocol import S
from conformance.plugin.scratch import PoolingScratchBackend


class LuceneBackend(PoolingScratchBackend[S]):
    """Gives a query the terms that Lucene's parser loses from a token graph."""

    def observe(self, trials: Sequence[Trial]) -> Iterator[Observation]:
        for trial, seen in zip(trials, super().observe(trials), strict=True):
            if trial.documents:
                parity = DeclaredParity(self.settings(trial.documents[0].lang).parity or "identical")
                restore_lost_branches(trial, seen, parity, self.search_tokens)
            yield seen

    def search_tokens(self, query: Query, field: str) -> Sequence[Token]:
        """Override where the query parser may lose a branch of the search analyzer's token graph."""
        return ()
