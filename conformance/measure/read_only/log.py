"""A search log on a deployed search: a document is missed if a whole list of hits lacks it, and it is live."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import islice

from conformance.checks.causes.word_boundaries import PUNCTUATION_ATTACHED
from conformance.corpus.index import Searcher
from conformance.corpus.log.reading import LoggedSearch
from conformance.corpus.logged_searches import LogMode, Outcome
from conformance.languages.tags import served_as
from conformance.languages.words import plain_words, written_words
from conformance.measure.examiner import Candidate, Examiner
from conformance.measure.missed_documents import Missed
from conformance.measure.read_only.asking import MORE_SEARCHES, ReadOnlySearcher
from conformance.measure.read_only.causes import failed_check
from conformance.measure.read_only.rare_words import is_stop_word, telling_words
from conformance.model.cases import Case
from conformance.model.corpus import CorpusDocument
from conformance.model.errors import ConformanceError
from conformance.model.plain_words import NONSENSE_WORDS
from conformance.model.result import Check
from conformance.model.trials import Query, Refusal
from conformance.model.verdict_causes import UNKNOWN
from conformance.plugin.deployed import OutOfSearchesError
from conformance.plugin.index import Hits, Searchable
from conformance.process.progress import Progress

# The rest of the searches are kept for looking into the misses.
_SHARE_FOR_THE_LOG = 0.6
_PROBES_OF_THE_OPERATOR = 3
_TEXTS_READ_FOR_WORDS = 1_000


class UnpreparedSearcher(Searcher[str]):
    """Leaves `prepare_query` to the read-only searcher, which knows its answers by the text that was typed."""

    def _prepared(self, query: Query) -> Query:
        return query


class ReadOnlyLog(Searchable[str]):
    """Gives the hits of the searches that `commonest_that_fit` has asked."""

    def __init__(self, searcher: ReadOnlySearcher, documents: Sequence[CorpusDocument]) -> None:
        self.searcher = searcher
        self._texts: dict[str, list[str]] = defaultdict(list)
        for document in documents:
            self._texts[document.lang].append(document.text)

    def commonest_that_fit(self, log: Sequence[LoggedSearch], progress: Progress | None) -> list[LoggedSearch]:
        """Asks the searches, the commonest first, while the limit allows. Gives those that it got to."""
        searcher, pace = self.searcher, self.searcher.deployed.pace
        target, asked = searcher.session.target, set()
        with suppress(OutOfSearchesError):
            for lang, texts in self._texts.items():
                words = Counter(word for text in texts[:_TEXTS_READ_FOR_WORDS] for word in written_words(text))
                searcher.calibrate(lang, words, len(texts))
            for number in sorted(range(len(log)), key=lambda number: -log[number].count):
                if pace.sent >= _SHARE_FOR_THE_LOG * pace.most:
                    break
                search = log[number]
                for lang in [search.lang] if search.lang else self._texts:
                    if locale := served_as(lang, target.languages):
                        searcher.listing(Query(search.query, locale))
                asked.add(number)
                if progress:
                    progress(f"{target.name}, searching", len(asked), len(log))
        if not asked:
            raise ConformanceError(f"nothing was measured in {pace.most:,} searches; {MORE_SEARCHES}")
        searcher.require_known_hits()
        return [search for number, search in enumerate(log) if number in asked]

    def search(self, queries: Sequence[Query], limit: int) -> Iterable[Hits[str] | Refusal]:
        for query in queries:
            ranked = dict.fromkeys(self.searcher.listing(query).ids)
            scores = {name: 1 / rank for rank, name in enumerate(ranked, 1)}
            yield self.searcher.refusal(query) or Hits(len(scores), scores, self.searcher.is_cut(query))


class ReadOnlyExaminer(Examiner):
    def __init__(self, searcher: ReadOnlySearcher, mode: LogMode) -> None:
        super().__init__(searcher.session, mode)
        self._searcher = searcher

    def matches(self, candidates: Sequence[Candidate]) -> list[bool]:
        return [self._may_match(candidate) for candidate in candidates]

    def is_searched(self, missed: Missed) -> bool:
        """Looks for the document by the words as it writes them, and then by others."""
        searcher, document = self._searcher, missed.document
        with suppress(OutOfSearchesError):
            texts = [" ".join(sorted(missed.pieces)), *telling_words(document.text, document.lang)]
            searcher.look_for(document.id, texts, document.lang)
        if document.id not in searcher.returned:
            self.undecided.add(missed.query)
        return document.id in searcher.returned

    def words_that_suffice(self, searches: Mapping[int, tuple[Outcome, list[str]]]) -> dict[int, list[str]]:
        languages = {outcome.lang for outcome, _ in searches.values()}
        needs_one = {lang: self._needs_one_word(lang, searches.values()) for lang in sorted(languages)}
        return {
            number: [word for word in words if not is_stop_word(word, outcome.lang)]
            for number, (outcome, words) in searches.items()
            if needs_one[outcome.lang]
        }

    def checks(self, cases: Sequence[Case], progress: Progress | None) -> list[Check]:
        checks = [failed_check(self._searcher, case, case.document) for case in cases]
        for case, check in zip(cases, checks, strict=True):
            if check.cause == UNKNOWN and self._is_found_with_its_punctuation(case):
                check.cause = PUNCTUATION_ATTACHED.name
        return checks

    def _is_found_with_its_punctuation(self, case: Case) -> bool:
        """Tells whether a word that stands beside a sign finds more when it is typed with that sign."""
        typed, words = Query(case.match[0], case.locale), plain_words(case.match[0])
        with_signs = (piece for piece in case.document.split() if piece != typed.text and plain_words(piece) == words)
        with suppress(OutOfSearchesError):
            for piece in islice(with_signs, 1):
                hits = self._searcher.listing(Query(piece, case.locale)).ids
                return not set(hits) <= set(self._searcher.listing(typed).ids)
        return False

    def _may_match(self, candidate: Candidate) -> bool:
        outcome = candidate.outcome
        sightings = {"undecided"}
        with suppress(OutOfSearchesError):
            queries = [Query(outcome.search.query, locale) for locale in outcome.locales]
            sightings = {self._searcher.sighting(query, candidate.name) for query in queries}
        if "undecided" in sightings and "found" not in sightings and outcome.search.clicked:
            self.undecided.add(outcome.search.query)
        return sightings != {"missed"}

    def _needs_one_word(self, lang: str, searches: Iterable[tuple[Outcome, list[str]]]) -> bool:
        """Tells whether a search still has hits with a nonsense word in front of it."""
        texts = islice((found.search.query for found, _ in searches if found.lang == lang), _PROBES_OF_THE_OPERATOR)
        with suppress(OutOfSearchesError):
            return all(self._searcher.listing(Query(f"{NONSENSE_WORDS[0]} {text}", lang)).ids for text in texts)
        return False
