"""What the backends of the Lucene servers share."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence

from conformance.config.targets import Target
from conformance.engines.lucene.expansion import Expansion
from conformance.engines.lucene.token_graph import Token, drop_added_synonyms, restore_lost_branches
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

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self._designed: dict[str, DeclaredParity] = {}

    @abstractmethod
    def expansions(self, lang: str) -> Mapping[str, Expansion]:
        """Returns the searched fields whose chains show that one side adds terms on purpose."""

    def designed_parity(self, lang: str) -> DeclaredParity:
        if lang not in self._designed:
            expansions = self.expansions(lang)
            parity = {name: expansion.parity for name, expansion in expansions.items()}
            reason = "; ".join(dict.fromkeys(expansion.reason for expansion in expansions.values()))
            self._designed[lang] = DeclaredParity(parity, reason) if parity else self.default_parity(lang)
        return self._designed[lang]

    @abstractmethod
    def observe_ranked(self, pools: Sequence[Pool]) -> list[Observation]:
        """It takes pools that are not ranked too."""

    def observe_pool(self, pool: Pool) -> Observation:
        return self.observe_ranked([pool])[0]

    def observe(self, trials: Sequence[Trial]) -> Iterator[Observation]:
        """Gives a query the terms that Lucene's parser loses from a token graph, less designed synonyms."""
        for trial, seen in zip(trials, super().observe(trials), strict=True):
            if trial.documents:
                lang = trial.documents[0].lang
                parity = self.parity_in_effect(lang)
                restore_lost_branches(trial, seen, parity, self.search_tokens)
                if self.target.since_edition_3 and self.settings(lang).parity is None:
                    drop_added_synonyms(trial, seen, parity, self.search_tokens)
            yield seen

    def search_tokens(self, query: Query, field: str) -> Sequence[Token]:
        """Override where the query parser may lose a branch of the search analyzer's token graph."""
        return ()
