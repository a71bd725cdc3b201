"""Pairs each query word that missed with the document's words, and asks the causes what parts them."""

from collections.abc import Iterator
from itertools import islice

from conformance.checks.causes import catalogue
from conformance.checks.causes.catalogue import first_cause
from conformance.checks.causes.cause import Cause
from conformance.checks.diagnosis.characters import is_unspaced
from conformance.checks.diagnosis.cuts import why_cut
from conformance.checks.diagnosis.failure import Failure
from conformance.checks.diagnosis.sides import Side
from conformance.checks.diagnosis.word_pairs import WordsCompared

_MOST_RELATIVES = 30
_MOST_HOLDERS = 5


def why_missed(failure: Failure) -> Cause | None:
    if failure.has_every_term:
        return next(filter(None, (why_cut(failure.query, word) for word in failure.respelt)), None)
    if not failure.shows_terms and not failure.respelt:
        return None
    causes = list(dict.fromkeys(filter(None, (_of_word(failure, word) for word in _suspects(failure)))))
    if len(causes) > 1:
        causes = catalogue.without_doubtful(causes, is_legible=failure.is_legible)
    return _first_if_sure(causes, failure)


def _first_if_sure(causes: list[Cause], failure: Failure) -> Cause | None:
    """Returns the first cause. With no terms to say which one is at work, two causes are a guess."""
    return causes[0] if len(causes) == 1 or (causes and failure.is_legible) else None


def _suspects(failure: Failure) -> list[str]:
    """Returns the query's words that may have missed."""
    words = failure.candidates
    suspects = [word for word in words if failure.is_legible and failure.missing_terms_of(word)] or words
    # A word that the document spells alike is a suspect only where no other is.
    return [word for word in suspects if word in failure.respelt] or suspects


def _of_word(failure: Failure, word: str) -> Cause | None:
    document, query = failure.document, failure.query
    bare, is_prefix = query.words[word], failure.is_prefix and word == query.sequence[-1]
    if word in document.words:
        is_stored = failure.is_legible and query.terms_of(word) and not failure.missing_terms_of(word)
        return None if is_stored else _of_same_word(WordsCompared(failure, word, word, is_prefix=is_prefix))
    holders = [other for other, other_bare in document.words.items() if bare in other_bare]
    for other in holders:
        if document.words[other] == bare or (is_prefix and document.words[other].startswith(bare)):
            return _of_same_word(WordsCompared(failure, word, other, is_prefix=is_prefix))
    for other in holders[:_MOST_HOLDERS]:
        if named := _of_word_inside(WordsCompared(failure, word, other, is_prefix=is_prefix, is_inside=True)):
            return named
    for other in _possible_relatives(document, bare):
        if named := _of_relative(WordsCompared(failure, word, other, is_prefix=is_prefix)):
            return named
    return first_cause(lambda cause: cause.unmatched and cause.unmatched(failure, bare), catalogue.UNMATCHED_ORDER)


def _of_same_word(words: WordsCompared) -> Cause | None:
    if named := first_cause(lambda cause: cause.same and cause.same(words), catalogue.SAME_ORDER):
        return named
    by_spelling = list(dict.fromkeys(map(words.cause_of, words.visible_folds)))
    return words.trace.cause or _first_if_sure(by_spelling, words.failure)


def _of_word_inside(words: WordsCompared) -> Cause | None:
    return words.trace.cause or first_cause(lambda cause: cause.inside and cause.inside(words), catalogue.INSIDE_ORDER)


def _of_relative(words: WordsCompared) -> Cause | None:
    return first_cause(lambda cause: cause.related and cause.related(words), catalogue.RELATED_ORDER)


def _possible_relatives(document: Side, bare: str) -> Iterator[str]:
    """Returns the document's words that share enough letters to be a relative."""
    words = document.words
    if len(words) <= _MOST_RELATIVES:
        return iter(words)
    middle = bare[max(len(bare) // 2 - 2, 0) :][:3]
    start = bare[: 1 if is_unspaced(bare) else 3]
    return islice((word for word, other in words.items() if start in other or middle in other), _MOST_RELATIVES)
