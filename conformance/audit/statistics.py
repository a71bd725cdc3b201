"""Which of BM25's statistics a target's languages share, from scores alone.

Each language has a few made-up documents and a word of its own. A statistic is per language only if that word's
scores stay equal when other languages' text is added.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from conformance.audit.scores import MARKERS, NotMeasurableError, made_up, observed, ranked, same, scores_of
from conformance.model.audit import Scope, Statistics
from conformance.model.trials import Document, Observation, Stored, Trial
from conformance.run.session import Session

# The two hits must be under half of the documents, or some engines clamp their word's IDF.
_DOCUMENTS = 6
_LONG = 30


class StatisticsGroups(NamedTuple):
    """`alone` are the languages that no other's documents affect. `unknown` says why a language was not probed."""

    statistics: Statistics
    alone: list[str]
    sharing: list[list[str]]
    unknown: dict[str, str]


def probe_layout(session: Session, languages: Sequence[str]) -> StatisticsGroups:
    return _Probes(session, languages).run()


class _Probes:
    def __init__(self, session: Session, languages: Sequence[str]) -> None:
        self._session = session
        self._numbers = {lang: number for number, lang in enumerate(languages)}
        self._unknown: dict[str, str] = {}
        self._scores_alone: dict[str, list[float]] = {}

    def run(self) -> StatisticsGroups:
        self._score_each_alone()
        languages = list(self._scores_alone)
        together = self._scores(languages, self._observe(self._trial(languages))) if languages[1:] else {}
        affected = [lang for lang, scores in together.items() if not same(scores, self._scores_alone[lang])]
        sharing = self._groups(affected, together)
        shared = [self._what_is_shared(group[0]) for group in sharing]
        is_complete = len(together) == len(self._numbers)
        statistics = Statistics(
            document_count=_scope([count for count, _ in shared], is_complete),
            average_length=_scope([length for _, length in shared], is_complete),
            document_length=self._document_length(list(together), is_complete),
        )
        return StatisticsGroups(statistics, [lang for lang in together if lang not in affected], sharing, self._unknown)

    def _score_each_alone(self) -> None:
        """Scores that ignore a language's own documents would stay equal under every probe, and prove nothing."""
        trials = {
            (lang, more): self._trial([lang], self._fillers([lang], _LONG) if more else ())
            for lang in self._numbers
            for more in (False, True)
        }
        seen = observed(self._session, trials)
        for lang in self._numbers:
            before, after = (self._scores([lang], seen[lang, more]).get(lang) for more in (False, True))
            if before and after and same(before, after):
                self._unknown[lang] = "the scores do not depend on the other documents, as BM25's do"
            elif before and after:
                self._scores_alone[lang] = before

    def _groups(self, affected: list[str], together: dict[str, list[float]]) -> list[list[str]]:
        """More documents in one language change the scores of those that share with it."""
        groups = []
        while affected:
            first, *rest = affected
            grown = self._scores(list(together), self._observe(self._trial(together, self._fillers([first], _LONG))))
            groups.append([first, *(lang for lang in rest if lang in grown and not same(grown[lang], together[lang]))])
            affected = [lang for lang in rest if lang not in groups[-1]]
        return groups

    def _what_is_shared(self, lang: str) -> tuple[bool, bool]:
        """The document count, and the average length.

        Documents of the same length leave a shared average as it is. The IDF cancels in the ratio of two hits.
        """
        others = [other for other in self._scores_alone if other != lang]
        trials = {words: self._trial([lang], self._fillers(others, words)) for words in (self._length(lang), _LONG)}
        more, longer = (scores_of(seen.queries[0], (0, 1)) for seen in observed(self._session, trials).values())
        before = self._scores_alone[lang]
        return not same(more, before), not same([longer[0] / longer[1]], [before[0] / before[1]])

    def _document_length(self, languages: list[str], is_complete: bool) -> Scope:
        """Of two equal hits, one also has text in every other language."""
        if not (languages and self._session.backend.joins_languages):
            return "unsupported"
        documents = []
        for lang in languages:
            hit = made_up(lang, self._marker(lang), 1, 2)
            beside = tuple(self._fillers((other for other in languages if other != lang), 3))
            documents += [hit, replace(hit, beside=beside), *self._fillers([lang] * (_DOCUMENTS - 2), 3)]
        seen = self._observe(ranked(documents, [(self._marker(lang), lang) for lang in languages]))
        pairs = []
        for number, answer in enumerate(seen.queries):
            with suppress(NotMeasurableError):
                pairs.append(scores_of(answer, (number * _DOCUMENTS, number * _DOCUMENTS + 1)))
        is_complete &= len(pairs) == len(languages)
        return _scope([not same([plain], [joined]) for plain, joined in pairs], is_complete)

    def _trial(self, languages: Iterable[str], more: Iterable[Document] = ()) -> Trial:
        """A language's two hits differ in length, and its documents have a whole number as their average."""
        documents = []
        for lang in languages:
            length, marker = self._length(lang), self._marker(lang)
            documents += [made_up(lang, marker, 1, length), made_up(lang, marker, 1, length - 2)]
            documents += self._fillers([lang] * (_DOCUMENTS - 2), length)
        return ranked([*documents, *more], [(self._marker(lang), lang) for lang in languages])

    def _scores(self, languages: list[str], seen: Observation) -> dict[str, list[float]]:
        found = {}
        refusal = next((outcome for outcome in seen.documents if not isinstance(outcome, Stored)), None)
        for number, (lang, answer) in enumerate(zip(languages, seen.queries, strict=True)):
            try:
                found[lang] = scores_of(refusal or answer, (number * _DOCUMENTS, number * _DOCUMENTS + 1))
            except NotMeasurableError as error:
                self._unknown[lang] = str(error)
        return found

    def _observe(self, trial: Trial) -> Observation:
        return observed(self._session, {0: trial})[0]

    def _fillers(self, languages: Iterable[str], words: int) -> list[Document]:
        return [made_up(lang, "", 0, words) for lang in languages]

    def _marker(self, lang: str) -> str:
        return MARKERS[self._numbers[lang] % len(MARKERS)]

    def _length(self, lang: str) -> int:
        """Lengths differ, so that a shared average shows. They are short, since Lucene rounds those over 40."""
        return 3 + self._numbers[lang] ** 2 % 7


def _scope(shared: list[bool], is_complete: bool) -> Scope:
    return "shared" if any(shared) else "per-language" if is_complete else "unsupported"
