"""Searches for the rare words of one language's documents, in each variant, and sees if the document comes back."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from conformance.corpus.sampling.passages import LanguageSample
from conformance.measure.occurrences import Occurrence
from conformance.measure.queries import WordVerdict, excerpt_around, finding_case
from conformance.measure.read_only.asking import ReadOnlySearcher
from conformance.measure.read_only.causes import failed_check
from conformance.measure.read_only.rare_words import Holders, is_stop_word, is_typed_whole, telling_words
from conformance.measure.tally import LOST, Tally
from conformance.model.cases import Case
from conformance.model.measurement import CorpusLanguage
from conformance.model.result import Check
from conformance.model.trials import Query
from conformance.plugin.deployed import OutOfSearchesError

# Every row gets this many words in turn, so that all have about as many if the searches run out.
_WORDS_IN_A_TURN = 5
# A search is dead in a language once this many of its words, and its commonest, have found none of its documents.
_MISSES_OF_A_DEAD_SEARCH = 20


class LanguageWords:
    """One language's rows, while they are filled. `lang` is the tag under which the target serves it."""

    def __init__(
        self,
        searcher: ReadOnlySearcher,
        language: CorpusLanguage,
        lang: str,
        kept: LanguageSample,
        tallies: list[Tally],
        counts: Counter[str],
    ) -> None:
        self.language = language
        self.tallies = tallies
        self.diagnosed: list[Check] = []
        self._searcher = searcher
        self._lang = lang
        self._counts = counts
        self._holders = Holders(kept.every.passages)
        self._has_every_document = kept.every.is_complete
        self._documents = {passage.document for reservoir in kept for passage in reservoir.passages}
        self._queues: dict[Tally, Iterator[Occurrence]] = {}
        self._used_up: set[Tally] = set()
        self._sought: set[str] = set()

    def take_turn(self, wanted: int) -> bool:
        """Asks a few more words of each row that needs them, and tells whether there were any."""
        if self.tallies and not self._queues:
            self._searcher.calibrate(self._lang, self._counts, self.language.documents)
            self._queues = {tally: self._rare_ones_first(tally, wanted) for tally in self.tallies}
        has_asked = False
        for tally, queue in self._queues.items():
            if self.is_dead and self._decided >= _MISSES_OF_A_DEAD_SEARCH:
                return False
            missing = wanted - tally.sampled - tally.count("undecided")
            if missing > 0 and tally not in self._used_up:
                turn = list(islice(queue, min(missing, _WORDS_IN_A_TURN)))
                for occurrence in turn:
                    tally.verdicts.append((occurrence, self._verdict(occurrence)))
                if not turn:
                    self._used_up.add(tally)
                has_asked |= bool(turn)
        return has_asked

    @property
    def is_dead(self) -> bool:
        return self._decided > 0 and self._searcher.returned.isdisjoint(self._documents)

    @property
    def _decided(self) -> int:
        return sum(tally.sampled for tally in self.tallies)

    def lacks(self, needed: int) -> bool:
        """Tells whether a row has fewer words than that, and more could have been asked."""
        return any(tally.sampled < needed and tally not in self._used_up for tally in self.tallies)

    def set_aside_unfound_documents(self) -> list[str]:
        """Gives the documents that no search has returned, though their words were missed.

        A few are taken not to be live, and their words are no loss. Where most are, the search is at fault.
        """
        decided = [found for tally in self.tallies for found in tally.verdicts if found[1] in {"found", *LOST}]
        returned = self._searcher.returned
        unfound = [word for word, verdict in decided if verdict in LOST and word.document not in returned]
        if len(unfound) > len(decided) / 2:
            return []
        set_aside = set(unfound)
        for tally in self.tallies:
            tally.verdicts = [(word, "unfound" if word in set_aside else verdict) for word, verdict in tally.verdicts]
        return sorted({word.document for word in unfound})

    def findings(self, losses: list[tuple[str, Occurrence]]) -> list[tuple[Case, str | None]]:
        """Gives each lost word's case. Its variant is the cause only if the word is found as it is written."""
        verdicts = {occurrence: verdict for tally in self.tallies for occurrence, verdict in tally.verdicts}
        found: list[tuple[Case, str | None]] = []
        for retyping, lost in losses:
            case, cause = finding_case(self._lang, retyping, lost, excerpt_around(lost)), None
            if verdicts[lost] == "lost":
                check = failed_check(self._searcher, case, document=lost.word)
                cause = check.cause
                self.diagnosed.append(check)
            found.append((case, cause))
        return found

    def _rare_ones_first(self, tally: Tally, wanted: int) -> Iterator[Occurrence]:
        """Yields the row's words that are worth a search. Common ones fill up a row that has too few rare ones."""
        common: list[Occurrence] = []
        runs: list[Occurrence] = []
        for occurrence in tally.occurrences:
            if is_stop_word(occurrence.word, self._lang) or is_stop_word(occurrence.typed, self._lang):
                tally.verdicts.append((occurrence, "stop-word"))
            elif self._searcher.is_always_listed(occurrence.document, self._lang):
                continue
            elif len(occurrence.typed) >= len(occurrence.word) and not is_typed_whole(occurrence.word):
                runs.append(occurrence)
            elif self._is_rare(occurrence):
                yield occurrence
            else:
                common.append(occurrence)
        yield from common[:wanted]
        # Without a segmenter, a language may have no other words.
        if not any(other.population.retyping.estimate or other.sampled for other in self.tallies):
            yield from runs[:wanted]

    def _is_rare(self, occurrence: Occurrence) -> bool:
        most = self._searcher.most_holders
        return self._holders.are_at_most(most, occurrence.word) and self._holders.are_at_most(most, occurrence.typed)

    def _verdict(self, occurrence: Occurrence) -> WordVerdict:
        searcher, document = self._searcher, occurrence.document
        typed, written = Query(occurrence.typed, self._lang), Query(occurrence.word, self._lang)
        if (of_variant := searcher.sighting(typed, document)) == "found":
            return "found"
        as_written = searcher.sighting(written, document)
        if of_variant == "missed":
            self._look_for(occurrence)
            return "lost-as-written" if as_written == "missed" else "lost"
        # A word that is rare in a sample of the corpus may be common in the whole.
        if self._is_rare(occurrence) and (self._has_every_document or as_written != "undecided"):
            return "undecided"
        # The document may be just below the end of the list. It then fares as the hits of the written word do.
        hits, of_written = set(searcher.listing(typed).ids), set(searcher.listing(written).ids)
        return "found" if as_written != "missed" and len(hits & of_written) > len(of_written) / 2 else "too-common"

    def _look_for(self, occurrence: Occurrence) -> None:
        """Tries other words of a document that no search has returned yet, to see whether it is live."""
        if occurrence.document in self._sought:
            return
        self._sought.add(occurrence.document)
        self._searcher.look_for(occurrence.document, telling_words(occurrence.passage, self._lang), self._lang)


def fill(languages: Sequence[LanguageWords], wanted: int, advance: Callable[[], None]) -> bool:
    """Fills the rows of all languages in turns. Tells whether that was done before the searches ran out."""
    waiting = list(languages)
    with suppress(OutOfSearchesError):
        while waiting := [language for language in waiting if language.take_turn(wanted)]:
            advance()
        return True
    return False
