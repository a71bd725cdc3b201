"""The words that were drawn for one variant, what became of each, and the row of figures that they make."""

from collections import Counter
from collections.abc import Iterator

from conformance.measure.occurrences import Occurrence, Population
from conformance.measure.queries import WordVerdict
from conformance.model.measurement import CorpusLanguage, CorpusLoss

LOST: tuple[WordVerdict, ...] = ("lost", "lost-as-written")
_LOST_WORDS_LISTED = 5


class Tally:
    def __init__(self, population: Population, occurrences: Iterator[Occurrence]) -> None:
        self.population = population
        self.occurrences = occurrences
        self.verdicts: list[tuple[Occurrence, WordVerdict]] = []

    def count(self, *wanted: WordVerdict) -> int:
        return sum(verdict in wanted for _, verdict in self.verdicts)

    @property
    def sampled(self) -> int:
        return self.count("found", *LOST)

    def commonest_losses(self) -> list[tuple[Occurrence, int]]:
        lost = [occurrence for occurrence, verdict in self.verdicts if verdict in LOST]
        example = {(occurrence.typed, occurrence.input): occurrence for occurrence in lost}
        counts = Counter((occurrence.typed, occurrence.input) for occurrence in lost)
        return [(example[typed], count) for typed, count in counts.most_common(_LOST_WORDS_LISTED)]

    def row(self, language: CorpusLanguage, max_loss: float | None) -> CorpusLoss:
        """An undecided word may be lost or found, so it widens the interval."""
        population, sampled, undecided = self.population, self.sampled, self.count("undecided")
        lost = self.count(*LOST)
        # The words that were left out say nothing, so an interval is never exact beside them.
        tried = len(self.verdicts) - self.count("too-common", "unfound")
        return CorpusLoss(
            target=language.target,
            lang=language.lang,
            retyping=population.retyping.name,
            loss=lost / sampled,
            low=population.interval(lost, sampled + undecided, tried)[0],
            high=population.interval(lost + undecided, sampled + undecided, tried)[1],
            sampled=sampled,
            lost=lost,
            lost_as_written=self.count("lost-as-written"),
            stop_words=self.count("stop-word"),
            undecided=undecided,
            share=population.share,
            estimate=population.retyping.estimate,
            max_loss=max_loss,
        )
