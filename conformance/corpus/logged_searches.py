"""How a search log is asked of an index, and what each search gets."""

import re
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from conformance.corpus.index import K, Searcher
from conformance.corpus.log.reading import LoggedSearch
from conformance.corpus.metrics import recall, reciprocal_rank
from conformance.languages.tags import served_as
from conformance.model.errors import ConformanceError
from conformance.model.trials import Query, Refusal
from conformance.plugin.index import Hits
from conformance.run.session import Session

LogMode = Literal["all", "any"]
# Real logs have typos and searches for what is not there, but far more than this share is about the documents.
LEAST_ANSWERED = 0.2
_QUESTION_WORDS = 6
# Scripts without spaces: a question is told by its length, or its last character.
_QUESTION = re.compile(r"[?？؟]\s*$|[\u3040-\u30ff\u3400-\u9fff]{12}|[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]{25}")


class Outcome(NamedTuple):
    """One logged search. `scores` are the best hits by id, best first, and `lang` is the locale that found the best.

    `locales` are all that it was asked in. `capped` where there may be more than `hits`.
    """

    search: LoggedSearch
    lang: str
    locales: tuple[str, ...]
    hits: int
    capped: bool
    scores: dict[str, float]
    refusal: Refusal | None

    def reciprocal_rank(self) -> float:
        """At 10, of the first clicked document. Only for a search with clicks."""
        return reciprocal_rank(self.scores, self.search.clicked)

    def recall(self) -> float:
        """At 10. A document weighs as often as it was clicked."""
        clicked = self.search.clicked
        alike = [[name for name in clicked if clicked[name] == count] for count in set(clicked.values())]
        return fmean([recall(self.scores, names) for names in alike], [len(n) * clicked[n[0]] for n in alike])


def log_mode(searches: Sequence[LoggedSearch], is_judged: bool = False) -> LogMode:
    """No document has every word of a question, so judged queries and a log of questions need only one.

    It depends on the log alone, so that two targets are asked alike. An application's own query ignores it.
    """
    questions = sum(len(s.query.split()) >= _QUESTION_WORDS or bool(_QUESTION.search(s.query)) for s in searches)
    return "any" if is_judged or questions > len(searches) / 2 else "all"


def proves_nothing(answered: float, example: str) -> str:
    """Says why a log is refused when only this share of its traffic is about the documents."""
    return (
        f'only {answered:.1%} of the searches are answered by any document, and "{example[:80]}" is not, so the log '
        "proves nothing; check that it is this corpus's, and see --query-column, --text-column and --match"
    )


def mode_note(session: Session, mode: LogMode, languages: Iterable[str]) -> str:
    """Says for the report how the searches were asked."""
    if not (built := list(filter(session.backend.builds_query, languages))):
        return "Each search was sent whole, through the target's own query."
    if mode == "any":
        return "The searches were asked as questions: the backend's query was changed to need only one of their words."
    if not session.deployed and any(map(session.any_word_hits, built)):
        return "The searches were asked as keywords, but the query that the backend builds needs only one of them."
    return "The searches were asked as keywords: the query that the backend builds needs every word."


def ask_log(
    index: Searcher[K], searches: Sequence[LoggedSearch], mode: LogMode, languages: Iterable[str]
) -> list[Outcome | None]:
    """An outcome for each search, in order; None for one in a language that the target does not serve.

    A search without a language is asked in each of `languages`, and gets each document's best score.
    """
    session = index.session
    usual = _distinct_locales(session, languages)
    locales_of = {
        lang: _distinct_locales(session, [lang]) if lang else usual for lang in {search.lang for search in searches}
    }
    modes: dict[str, LogMode] = {
        locale: mode if session.backend.builds_query(locale) else "all"
        for tags in locales_of.values()
        for locale in tags
    }
    asked = [[Query(search.query, locale, modes[locale]) for locale in locales_of[search.lang]] for search in searches]
    judged = {query for search, queries in zip(searches, asked, strict=True) if search.clicked for query in queries}
    answers = index.search((query for queries in asked for query in queries), judged)
    for query, answer in answers.items():
        if isinstance(answer, Refusal) and answer.kind == "unsupported":
            message = f"`{query.text[:60]}` cannot be asked in {query.locale}: {answer.reason}"
            raise ConformanceError(session.target.redact(message), session.target.location)
    return [
        _outcome(index, search, {query.locale: answers[query] for query in queries}) if queries else None
        for search, queries in zip(searches, asked, strict=True)
    ]


def _distinct_locales(session: Session, languages: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(tag for lang in languages if (tag := served_as(lang, session.target.languages))))


def _outcome(index: Searcher[K], search: LoggedSearch, answers: dict[str, Hits[K] | Refusal]) -> Outcome:
    found: dict[str, Hits[K]] = {locale: hits for locale, hits in answers.items() if isinstance(hits, Hits)}
    ranked = sorted(
        ((score, document, locale) for locale, hits in found.items() for document, score in hits.scores.items()),
        key=lambda hit: -hit[0],
    )
    scores: dict[str, float] = {}
    for score, document, _ in ranked:
        scores.setdefault(index.id_of(document), score)
    # Locales may find the same documents, so their counts cannot be added.
    count = max([len({document for _, document, _ in ranked}), *(hits.count for hits in found.values())])
    refusal = None if found else next(answer for answer in answers.values() if isinstance(answer, Refusal))
    lang = ranked[0][2] if ranked else next(iter(answers))
    return Outcome(search, lang, tuple(answers), count, any(hits.capped for hits in found.values()), scores, refusal)
