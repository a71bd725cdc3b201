"""Draws from the sampled passages the words that each retyping changes, and says how far a figure can be trusted."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from conformance.compare.statistics import wilson
from conformance.corpus.sampling.passages import LanguageSample, Passage, PassageReservoir
from conformance.languages.words import written_words
from conformance.measure.retypings import BEYOND_ASCII, Retyping

# A variant stops reading once its words come from this many passages for each word asked. A dictionary is slow.
_SPREAD, _SPREAD_OF_AN_ESTIMATE = 4, 1


class Occurrence(NamedTuple):
    """`input` is empty for a plain text. `document` is the id of the passage's document."""

    passage: str
    word: str
    typed: str
    is_another_word: bool = False
    input: str = ""
    document: str = ""


class Population:
    """Every place, in the passages read for it, where one variant changes a word."""

    def __init__(self, retyping: Retyping, is_complete: bool, part_of_text: float) -> None:
        self.retyping = retyping
        self.is_complete = is_complete
        self.size = 0
        self._part_of_text = part_of_text
        self._typed: dict[str, Sequence[str]] = {}
        self._places: list[tuple[Passage, int]] = []
        self._by_cluster: Counter[int] = Counter()
        self._squares = self._words = self._touched = 0

    @property
    def share(self) -> float:
        return self._part_of_text * self._touched / self._words

    @property
    def effective_size(self) -> float:
        """Kish's effective size, were all the words of a passage to fare alike."""
        return self.size**2 / self._squares if self.size else 0

    def add(self, passage: Passage, words: list[str], new_words: set[str]) -> None:
        self._typed.update((word, typed) for word in new_words if (typed := self.retyping.retype(word)))
        touched = [*filter(None, map(self._typed.get, words))]
        self._words += len(words)
        self._touched += len(touched)
        if count := sum(map(len, touched)):
            self._places.append((passage, count))
            self._squares += count * (count + 2 * self._by_cluster[passage.cluster])
            self._by_cluster[passage.cluster] += count
            self.size += count

    def sample(self, most: int, random: Random) -> Iterator[Occurrence]:
        """Occurrences in random order, none twice, so a word comes as often as it occurs."""
        starts = [0, *accumulate(count for _, count in self._places)]
        for number in random.sample(range(self.size), min(self.size, most)):
            place = bisect_right(starts, number) - 1
            text, _, source, document = self._places[place][0]
            variants = [(word, typed) for word in written_words(text) for typed in self._typed.get(word, ())]
            word, typed = variants[number - starts[place]]
            yield Occurrence(text, word, typed, self.retyping.is_another_word, source, document)

    def interval(self, lost: int, sampled: int, tried: int) -> tuple[float, float]:
        """Both stages add variance: which passages were read, and which of their words were asked."""
        of_words = 0 if tried == self.size else 1 / sampled
        of_passages = 0 if self.is_complete else 1 / self.effective_size
        if not (of_words or of_passages):
            return lost / sampled, lost / sampled
        return wilson(lost / sampled, min(sampled, 1 / (of_words + of_passages)))


def survey(
    language: LanguageSample, retypings: Sequence[Retyping], wanted: int, random: Random
) -> tuple[list[Population], Counter[str]]:
    """The variants that change any word, and how often each word was met."""
    every, beyond_ascii = language
    is_richer = beyond_ascii.chance > 2 * every.chance
    rare = [retyping for retyping in retypings if is_richer and retyping.name in BEYOND_ASCII]
    populations, counts = _read(every, 1, [retyping for retyping in retypings if retyping not in rare], wanted, random)
    if rare:
        populations += _read(beyond_ascii, beyond_ascii.characters / every.characters, rare, wanted, random)[0]
    return sorted(populations, key=lambda population: retypings.index(population.retyping)), counts


def _read(
    reservoir: PassageReservoir, part_of_text: float, retypings: Sequence[Retyping], wanted: int, random: Random
) -> tuple[list[Population], Counter[str]]:
    """Reads passages in random order, for each variant until it has enough: a rare one reads them all."""
    reading = populations = [Population(retyping, reservoir.is_complete, part_of_text) for retyping in retypings]
    counts: Counter[str] = Counter()
    for passage in random.sample(reservoir.passages, len(reservoir.passages)):
        for population in reading:
            spread = _SPREAD_OF_AN_ESTIMATE if population.retyping.estimate else _SPREAD
            if population.effective_size >= spread * wanted:
                population.is_complete = False
                reading = [other for other in reading if other is not population]
        words = written_words(passage.text)
        new_words = {word for word in words if word not in counts}
        counts.update(words)
        for population in reading:
            population.add(passage, words, new_words)
    return [population for population in populations if population.size], counts
