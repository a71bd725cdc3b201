"""The rows of one read-only target, and what its run leaves open."""

from collections.abc import Iterator, Mapping

from msgspec import UNSET

from conformance.corpus.sampling.passages import LanguageSample
from conformance.measure.coverage import words_needed
from conformance.measure.read_only.asking import MORE_SEARCHES, ReadOnlySearcher
from conformance.measure.read_only.words import LanguageWords, fill
from conformance.measure.rows import RowMaker, asked_as
from conformance.measure.tally import Tally
from conformance.model.errors import ConformanceError, some_of
from conformance.model.measurement import CorpusLanguage, CorpusLoss, DeadSearch
from conformance.process.progress import Progress


class ReadOnlyRows:
    """With `are_pages`, the search has listed the documents itself. `notices` belong beside the verdict."""

    def __init__(self, searcher: ReadOnlySearcher, maker: RowMaker, notes: list[str], *, are_pages: bool) -> None:
        self.notices: list[str] = []
        self._searcher = searcher
        self._session = searcher.session
        self._maker = maker
        self._notes = notes
        self._are_pages = are_pages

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
        searcher.require_known_hits(may_be_dead=self._are_pages)
        if not is_whole:
            self._note_that_searches_ran_out(measured)
        rows = [row for words in measured for row in self._rows(words, is_whole)]
        self._notes += searcher.notes()
        return rows

    def _rows(self, words: LanguageWords, is_whole: bool) -> list[CorpusLoss]:
        language, deployed = words.language, self._searcher.deployed
        failures = self._searcher.failures(asked_as(self._session, language.lang))
        if words.is_dead:
            with self._session.reporting_faults():
                remedy = deployed.remedy(language.lang, None)
            language.dead = DeadSearch(error=failures[0][1] if failures else None, remedy=remedy)
            words.tallies = words.tallies[:1]
        else:
            self._leave_out_unfound_documents(words)
            if failures:
                text, reason = failures[0]
                self._notes.append(
                    f"Searches in {language.lang} that failed, and so found nothing: {len(failures):,}, such as "
                    f'"{text[:60]}" ({reason}).'
                )
        for tally in words.tallies:
            self._maker.coverage.others += self._doubts(language.lang, tally, is_whole)
        rows = self._maker.rows(language, words.tallies, words)
        with self._session.reporting_faults():
            for row in rows:
                own = language.dead.remedy if language.dead else row.lost and deployed.remedy(row.lang, row.retyping)
                row.remedy = own or UNSET
        return rows

    def _leave_out_unfound_documents(self, words: LanguageWords) -> None:
        unfound, share = words.leave_out_unfound_documents()
        if not unfound:
            return
        kind, lang = words.language.deployed, words.language.lang
        remedy = "give --exclude" if self._are_pages else "take them out of the corpus"
        said = (
            f"no word finds {len(unfound):,} of the {kind} in {lang} that were tried ({some_of(unfound, 3)}), which "
            f"hold {share:.0%} of the words asked"
        )
        self.notices.append(
            f"On {self._session.target.name}, {said}. They were taken not to be in the index, and count as no loss."
        )
        if share > (self._maker.method.max_loss or 0):
            self._maker.coverage.others.append(f"{said}; index them or, if they are not meant to be found, {remedy}")

    def _doubts(self, lang: str, tally: Tally, is_whole: bool) -> Iterator[str]:
        """Yields the reason, if the row's loss could be over the limit unseen. It notes a row that has no figure."""
        name, undecided = f"{tally.population.retyping.name} in {lang}", tally.count("undecided")
        remedy = "let the search list more hits, or read more of its pages"
        if not tally.sampled and tally.count("undecided", "left-out") and is_whole:
            self._notes.append(f"Nothing was measured for {name}: too many documents hold each of its words.")
            yield f"too many documents hold each word of {name}; {remedy}"
        elif undecided and (limit := self._maker.method.max_loss) is not None:
            asked = tally.sampled + undecided
            if tally.count("lost", "lost-as-written", "undecided") / asked > limit:
                yield f"{undecided:,} of {asked:,} words of {name} gave a full list of other hits; {remedy}"

    def _note_that_searches_ran_out(self, measured: list[LanguageWords]) -> None:
        most, method = self._searcher.deployed.pace.most, self._maker.method
        self._notes.append(f"The run stopped at {most:,} searches. For narrower intervals, {MORE_SEARCHES}.")
        if unasked := [words.language.lang for words in measured if not any(t.verdicts for t in words.tallies)]:
            self.notices.append(f"The searches ran out before {some_of(unasked)} had a turn; {MORE_SEARCHES}.")
        if method.max_loss is not None and any(words.lacks(words_needed(method.max_loss)) for words in measured):
            self._maker.coverage.others.append(f"{most:,} searches are too few to see such a loss; {MORE_SEARCHES}")
