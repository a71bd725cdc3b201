"""Asks whether a logged search matches one document, which its best hits alone do not show."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from conformance.corpus.logged_searches import LogMode, Outcome
from conformance.measure.missed_documents import Missed
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError
from conformance.model.result import Check
from conformance.model.trials import Answer, Document, Query, Refusal, Trial
from conformance.process.progress import Progress
from conformance.run.session import Session


class Candidate(NamedTuple):
    """A search, and the id and text of a document that it may match."""

    outcome: Outcome
    name: str
    document: Document


class Examiner(ABC):
    """`undecided` has the searches of which it could not tell whether they miss a document."""

    def __init__(self, session: Session, mode: LogMode) -> None:
        self.session = session
        self.mode = mode
        self.undecided: set[str] = set()

    @abstractmethod
    def matches(self, candidates: Sequence[Candidate]) -> list[bool]:
        """Tells of each whether it may match. False only where it surely does not."""

    @abstractmethod
    def words_that_suffice(self, searches: Mapping[int, tuple[Outcome, list[str]]]) -> dict[int, list[str]]:
        """Of each search for which one word is enough, gives the words that are no stop words."""

    @abstractmethod
    def checks(self, cases: Sequence[Case], progress: Progress | None) -> list[Check]:
        """Gives each lost search's check, with its cause if it fails."""

    def is_searched(self, missed: Missed) -> bool:
        """Tells whether the document is among those that the searches ran on."""
        return True

    def of_word(self, outcome: Outcome, word: str) -> Outcome:
        """Gives a search for one of the words, as if it had no best hits."""
        return outcome._replace(search=replace(outcome.search, query=word), scores={})


class ScratchExaminer(Examiner):
    """Asks each search on an index of the document alone."""

    def matches(self, candidates: Sequence[Candidate]) -> list[bool]:
        trials = [self._alone(candidate.outcome, candidate.document) for candidate in candidates]
        matched = self._matching(trials)
        return [trial in matched for trial in trials]

    def words_that_suffice(self, searches: Mapping[int, tuple[Outcome, list[str]]]) -> dict[int, list[str]]:
        def finds(outcome: Outcome, word: str) -> Trial:
            return self._alone(outcome, Document(word, outcome.lang))

        # Two words, since the longest may be a stop word.
        probes = {
            number: [finds(outcome, word) for word in sorted(words, key=len)[-2:]]
            for number, (outcome, words) in searches.items()
            if self.session.backend.splits_query(outcome.lang)
        }
        matched = self._matching(trial for trials in probes.values() for trial in trials)
        alone = {
            number: {word: finds(self.of_word(outcome, word), word) for word in words}
            for number, (outcome, words) in searches.items()
            if matched.intersection(probes.get(number, ()))
        }
        kept = self._matching(trial for trials in alone.values() for trial in trials.values())
        return {number: [word for word in trials if trials[word] in kept] for number, trials in alone.items()}

    def checks(self, cases: Sequence[Case], progress: Progress | None) -> list[Check]:
        return self.session.check(cases, progress, mirrored=False, whole=True)

    def _alone(self, outcome: Outcome, document: Document) -> Trial:
        builds_query = self.session.backend.builds_query
        queries = (Query(outcome.search.query, at, self.mode if builds_query(at) else "all") for at in outcome.locales)
        return Trial((document,), tuple(queries))

    def _matching(self, trials: Iterable[Trial]) -> set[Trial]:
        found, target = set(), self.session.target
        for trial, seen in self.session.observe(trials).items():
            for answer in seen.queries:
                if isinstance(answer, Refusal) and answer.kind == "error":
                    raise ConformanceError(target.redact(answer.reason), target.location)
                if isinstance(answer, Answer) and answer.scores:
                    found.add(trial)
        return found
