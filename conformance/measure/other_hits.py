"""Searches that have hits and no clicks: the hits may be other documents than those that hold their words."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from conformance.corpus.index import Searcher
from conformance.corpus.logged_searches import Outcome
from conformance.corpus.metrics import DEPTH
from conformance.languages import primary_language
from conformance.measure.examiner import Candidate, Examiner
from conformance.measure.missed_documents import Missed, MissedDocuments
from conformance.measure.word_finder import words_of
from conformance.model.corpus import CorpusDocument
from conformance.model.trials import Query
from conformance.plugin.index import Hits


class MissedBehindHits(NamedTuple):
    """By the search's number. One that is `partly` found misses a word's other forms, which may be unwanted.

    The `stray` ones need only one word for a hit, and most of their words are in no document.
    """

    lost: dict[int, Missed]
    partly: dict[int, Missed]
    stray: set[int]


def missed_behind_hits(
    examiner: Examiner,
    outcomes: Mapping[int, Outcome],
    documents: Iterable[CorpusDocument],
    languages: Collection[str],
    live: Searcher[str] | None,
) -> MissedBehindHits:
    mode = examiner.mode
    asked, parts = _parts(examiner, outcomes)
    forms = MissedDocuments(dict(enumerate(asked)), languages, False).forms(documents)
    unmatched = [
        (n, form) for n, known_forms in forms.items() for form in known_forms if form.document.id not in asked[n].scores
    ]
    outside_best_hits = unmatched
    for is_whole in (False, True):  # An excerpt is cheap, but the rest of its document may match.
        matches = examiner.matches(
            [Candidate(asked[n], form.document.id, form.to_index(is_whole=is_whole)) for n, form in unmatched]
        )
        unmatched = [candidate for candidate, is_match in zip(unmatched, matches, strict=True) if not is_match]
    unfound = {(n, form.document.id) for n, form in unmatched if examiner.is_searched(form)}
    if live:
        matching_alone = [(n, form) for n, form in outside_best_hits if (n, form.document.id) not in unfound]
        unfound |= _missed_live(live, asked, matching_alone)
    behind = MissedBehindHits({}, {}, set())
    for number, outcome in outcomes.items():
        shown = [*outcome.scores][:DEPTH]
        if len(parts[number]) > 1 and sum(part in forms for part in parts[number]) < len(parts[number]) / 2:
            behind.stray.add(number)
        for part in parts[number]:
            known_forms = forms.get(part, [])
            missed = [
                form for form in known_forms if (part, form.document.id) in unfound and form.document.id not in shown
            ]
            if not missed:
                continue
            others = [form for form in known_forms if form not in missed]
            first = min(missed, key=lambda form: form.estimate)
            is_sure, is_unfound = not first.estimate, not others
            # A question has many words, and its answer may not depend on this one.
            if (is_sure and is_unfound) if mode == "any" else (is_sure or is_unfound):
                behind.lost.setdefault(number, first)
            elif is_sure or not any(form.estimate for form in others):
                behind.partly.setdefault(number, first)
    return behind._replace(partly={n: form for n, form in behind.partly.items() if n not in behind.lost})


def _missed_live(
    live: Searcher[str], asked: Sequence[Outcome], forms: Iterable[tuple[int, Missed]]
) -> set[tuple[int, str]]:
    """Gives the documents that match in a scratch index, and that the live one, which was built otherwise, misses.

    It shows only where all the hits are known. A document that its own words do not find either is filtered out.
    """
    spelt_out = {
        (number, form.document.id): Query(form.excerpt, form.document.lang)
        for number, form in forms
        if asked[number].hits <= len(asked[number].scores) and not asked[number].capped
    }
    answers = live.search(spelt_out.values())
    return {
        (number, name)
        for (number, name), query in spelt_out.items()
        if isinstance(hits := answers[query], Hits) and name in hits.scores
    }


def _parts(examiner: Examiner, outcomes: Mapping[int, Outcome]) -> tuple[list[Outcome], dict[int, list[int]]]:
    """What is judged, and the places in it of each search's parts.

    Where one word is enough for a hit, each word is judged alone, but for stop words. Otherwise the whole search is.
    """
    of_several_words: dict[int, tuple[Outcome, list[str]]] = {}
    for number, outcome in outcomes.items():
        its_words = words_of(outcome.search.query, primary_language(outcome.lang), is_question=examiner.mode == "any")
        if len(typed := [*dict.fromkeys(word.typed for word in its_words)]) > 1:
            of_several_words[number] = outcome, typed
    words = examiner.words_that_suffice(of_several_words)
    asked: list[Outcome] = []
    places: dict[tuple[str, str, tuple[str, ...]], int] = {}
    parts: dict[int, list[int]] = {number: [] for number in outcomes}
    for number, outcome in outcomes.items():
        if number not in words:
            parts[number].append(len(asked))
            asked.append(outcome)
        for word in words.get(number, ()):
            if (key := (word, outcome.lang, outcome.locales)) not in places:
                places[key] = len(asked)
                asked.append(examiner.of_word(outcome, word))
            parts[number].append(places[key])
    return asked, parts
