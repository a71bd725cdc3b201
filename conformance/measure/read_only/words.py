"""Searches for the rare words of one language's documents, in each variant, and sees if the document comes back."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from conformance.checks.diagnosis.naming import diagnose
from conformance.corpus.sampling.passages import LanguageSample
from conformance.measure.occurrences import Occurrence
from conformance.measure.queries import WordVerdict, excerpt_around, finding_case
from conformance.measure.read_only.asking import ReadOnlySearcher, Sighting
from conformance.measure.read_only.causes import failed_check
from conformance.measure.read_only.rare_words import Holders, is_stop_word, telling_words
from conformance.measure.tally import Tally
from conformance.model.cases import Case
from conformance.model.measurement import CorpusLanguage
from conformance.model.result import Check
from conformance.model.trials import Query
from conformance.plugin.deployed import OutOfSearchesError

# Every row gets this many words in turn, so that all have about as many if the searches run out.
_WORDS_IN_A_TURN = 5
# A search is dead in a language once this many of its words, and its commonest, have found none of its documents.
_MISSES_OF_A_DEAD_SEARCH = 20
# By what became of the word as it is written.
_OF_A_MISSED_VARIANT: dict[Sighting, WordVerdict] = {
    "found": "lost",
    "missed": "lost-as-written",
    "undecided": "left-out",
}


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
            if self.is_dead and self.tallies[0].sampled >= _MISSES_OF_A_DEAD_SEARCH:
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
        has_missed = any(tally.sampled for tally in self.tallies[:1])
        return has_missed and self._searcher.returned.isdisjoint(self._documents)

    def lacks(self, needed: int) -> bool:
        """Tells whether a row has fewer words than that, and more could have been asked."""
        return any(tally.sampled < needed and tally not in self._used_up for tally in self.tallies)

    def leave_out_unfound_documents(self) -> tuple[list[str], float]:
        """Gives the documents that no search has returned, and their share of the words that were asked.

        A few are taken not to be live, and their words are no loss. Where most are, the search is at fault.
        """
        asked = [
            occurrence.document
            for tally in self.tallies
            for occurrence, verdict in tally.verdicts
            if verdict not in {"stop-word", "left-out"}
        ]
        unfound = [document for document in asked if document not in self._searcher.returned]
        if len(unfound) > len(asked) / 2 or not unfound:
            return [], 0
        for tally in self.tallies:
            tally.verdicts = [
                (occurrence, verdict if occurrence.document in self._searcher.returned else "left-out")
                for occurrence, verdict in tally.verdicts
            ]
        return sorted(set(unfound)), len(unfound) / len(asked)

    def findings(self, losses: list[tuple[str, Occurrence]]) -> list[tuple[Case, str | None]]:
        """Gives each lost word's case. Its variant is the cause only if the word is found as it is written."""
        verdicts = {occurrence: verdict for tally in self.tallies for occurrence, verdict in tally.verdicts}
        found: list[tuple[Case, str | None]] = []
        for retyping, lost in losses:
            case, cause = finding_case(self._lang, retyping, lost, excerpt_around(lost)), None
            if verdicts[lost] == "lost":
                check = failed_check(self._searcher, case, document=lost.word)
                check.cause = cause = check.cause or diagnose(check).name
                self.diagnosed.append(check)
            found.append((case, cause))
        return found

    def _rare_ones_first(self, tally: Tally, wanted: int) -> Iterator[Occurrence]:
        """Yields the row's words that are worth a search. Common ones fill up a row that has too few rare ones."""
        common: list[Occurrence] = []
        for occurrence in tally.occurrences:
            if is_stop_word(occurrence.word, self._lang) or is_stop_word(occurrence.typed, self._lang):
                tally.verdicts.append((occurrence, "stop-word"))
            elif self._searcher.is_always_listed(occurrence.document, self._lang):
                continue
            elif self._is_rare(occurrence):
                yield occurrence
            else:
                common.append(occurrence)
        yield from common[:wanted]

    def _is_rare(self, occurrence: Occurrence) -> bool:
        most = self._searcher.most_holders
        return self._holders.are_at_most(most, occurrence.word) and self._holders.are_at_most(most, occurrence.typed)

    def _verdict(self, occurrence: Occurrence) -> WordVerdict:
        searcher, document = self._searcher, occurrence.document
        typed, written = Query(occurrence.typed, self._lang), Query(occurrence.word, self._lang)
        if (of_variant := searcher.sighting(typed, document)) == "found":
            return "found"
        as_written = searcher.sighting(written, document)
        if as_written == "missed":
            self._look_for(occurrence)
        if of_variant == "missed":
            return _OF_A_MISSED_VARIANT[as_written]
        # A word that barely makes the list as it is written is too common to tell anything.
        hits = searcher.listing(written).ids
        has_room = not searcher.is_cut(written) or document in hits[: len(hits) // 2]
        return "undecided" if has_room and self._is_rare(occurrence) else "left-out"

    def _look_for(self, occurrence: Occurrence) -> None:
        """Tries other words of a document that no search has returned yet, to see whether it is live."""
        if occurrence.document in self._sought:
            return
        self._sought.add(occurrence.document)
        for word in telling_words(occurrence.passage, self._lang):
            if occurrence.document not in self._searcher.returned:
                self._searcher.listing(Query(word, self._lang))


def fill(languages: Sequence[LanguageWords], wanted: int, advance: Callable[[], None]) -> bool:
    """Fills the rows of all languages in turns. Tells whether that was done before the searches ran out."""
    waiting = list(languages)
    with suppress(OutOfSearchesError):
        while waiting := [language for language in waiting if language.take_turn(wanted)]:
            advance()
        return True
    return False
