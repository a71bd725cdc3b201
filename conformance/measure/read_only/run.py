"""The rows of one read-only target, and what its run leaves open."""

from collections.abc import Iterator, Mapping

from msgspec import UNSET

from conformance.corpus.sampling.passages import LanguageSample
from conformance.measure.coverage import words_needed
from conformance.measure.read_only.asking import MORE_SEARCHES, ReadOnlySearcher
from conformance.measure.read_only.words import LanguageWords, fill
from conformance.measure.rows import RowMaker, asked_as
from conformance.measure.tally import LOST, Tally
from conformance.model.errors import ConformanceError, some_of
from conformance.model.measurement import CorpusLanguage, CorpusLoss, DeadSearch
from conformance.process.progress import Progress


class ReadOnlyRows:
    """`notices` belong beside the verdict."""

    def __init__(self, searcher: ReadOnlySearcher, maker: RowMaker, notes: list[str]) -> None:
        self.notices: list[str] = []
        self._searcher = searcher
        self._session = searcher.session
        self._maker = maker
        self._notes = notes
        self._are_pages = searcher.deployed.lists_documents

    def measure(
        self, languages: list[CorpusLanguage], samples: Mapping[str, LanguageSample], progress: Progress | None
    ) -> list[CorpusLoss]:
        session, searcher, pace = self._session, self._searcher, self._searcher.deployed.pace
        wanted, measured = self._maker.method.words_for(session), []
        for language in sorted(languages, key=lambda language: -language.documents):
            language.deployed = "pages" if self._are_pages else "documents"
            kept = samples[language.lang]
            tallies, counts = self._maker.tallies(session, language.lang, kept, self._notes)
            measured.append(LanguageWords(searcher, language, asked_as(session, language.lang), kept, tallies, counts))
        report = progress or (lambda *_: None)
        is_whole = fill(measured, wanted, lambda: report(f"{session.target.name}, searching", pace.sent, pace.most))
        if not (is_whole or any(tally.sampled for words in measured for tally in words.tallies)):
            raise ConformanceError(f"nothing was measured in {pace.most:,} searches; {MORE_SEARCHES}")
        searcher.require_known_hits()
        if not is_whole:
            self._note_that_searches_ran_out(measured)
        rows = [row for words in measured for row in self._rows(words)]
        self._notes += searcher.notes()
        return rows

    def _rows(self, words: LanguageWords) -> list[CorpusLoss]:
        language, deployed = words.language, self._searcher.deployed
        failures = self._searcher.failures(asked_as(self._session, language.lang))
        if words.is_dead:
            with self._session.reporting_faults():
                remedy = deployed.remedy(language.lang, None)
            language.dead = DeadSearch(error=failures[0][1] if failures else None, remedy=remedy)
            words.tallies = [max(words.tallies, key=lambda tally: tally.sampled)]
        else:
            self._set_aside_unfound_documents(words)
            if failures:
                text, reason = failures[0]
                self._notes.append(
                    f"Searches in {language.lang} that failed, and so found nothing: {len(failures):,}, such as "
                    f'"{text[:60]}" ({reason}).'
                )
        # One reason is enough, and the others mostly repeat it.
        self._maker.coverage.others += [
            doubt for tally in words.tallies for doubt in self._doubts(language.lang, tally)
        ][:1]
        rows = self._maker.rows(language, words.tallies, words)
        if words.tallies and not rows:
            self._maker.coverage.unmeasured[f"in {language.lang}, of which no word could be asked"] = language.documents
        with self._session.reporting_faults():
            for row in rows:
                own = language.dead.remedy if language.dead else row.lost and deployed.remedy(row.lang, row.retyping)
                row.remedy = own or UNSET
        return rows

    def _set_aside_unfound_documents(self, words: LanguageWords) -> None:
        if unfound := words.set_aside_unfound_documents():
            self.notices.append(
                f"On {self._session.target.name}, no word finds {len(unfound):,} of the {words.language.deployed} in "
                f"{words.language.lang} that were tried ({some_of(unfound, 3)}). They were taken not to be in the "
                "index, and count as no loss."
            )

    def _doubts(self, lang: str, tally: Tally) -> Iterator[str]:
        """Yields the reason, if the words of a row that are neither found nor lost could take it over the limit."""
        name, limit = f"{tally.population.retyping.name} in {lang}", self._maker.method.max_loss
        unfound, crowded = tally.count("unfound"), tally.count("undecided")
        if not tally.sampled and (unfound or tally.count("undecided", "too-common")):
            self._notes.append(f"Nothing was measured for {name}: none of its words was surely found or lost.")
        if limit is None:
            return
        if tally.sampled < words_needed(limit):  # Enough rare words speak for the common ones.
            crowded += tally.count("too-common")
        asked = tally.sampled + unfound + crowded
        if not (unfound or crowded) or (tally.count(*LOST) + unfound + crowded) / asked <= limit:
            return
        if crowded > unfound:
            remedy = "let the search list more hits, or read more of its pages"
            yield f"{crowded:,} of {asked:,} words of {name} gave a full list of other hits; {remedy}"
        else:
            remedy = "give --exclude" if self._are_pages else "take them out of the corpus"
            yield (
                f"{unfound:,} of {asked:,} words of {name} are in documents that no search returns; "
                f"index those or, if they are not meant to be found, {remedy}"
            )

    def _note_that_searches_ran_out(self, measured: list[LanguageWords]) -> None:
        most, method = self._searcher.deployed.pace.most, self._maker.method
        self._notes.append(f"The run stopped at {most:,} searches. For narrower intervals, {MORE_SEARCHES}.")
        if unasked := [words.language.lang for words in measured if not any(t.verdicts for t in words.tallies)]:
            self.notices.append(f"The searches ran out before {some_of(unasked)} had a turn; {MORE_SEARCHES}.")
        if method.max_loss is not None and any(words.lacks(words_needed(method.max_loss)) for words in measured):
            self._maker.coverage.others.append(f"{most:,} searches are too few to see such a loss; {MORE_SEARCHES}")
