"""Why a query found a text that it should not have, or ranked it too high."""

from collections.abc import Iterable
from itertools import islice

from conformance.checks.causes.catalogue import cause_of_cut
from conformance.checks.causes.cause import Cause, Cut
from conformance.checks.causes.lost_text import NO_TERMS, TERM_DROPPED
from conformance.checks.causes.query import LOOSE_MATCH, TERM_POSITIONS
from conformance.checks.causes.spelling import LOCALE_CASING, OVER_FOLDED
from conformance.checks.causes.word_boundaries import OVER_SPLIT
from conformance.checks.causes.word_forms import OVER_STEMMING
from conformance.checks.diagnosis.characters import is_unspaced
from conformance.checks.diagnosis.failure import Failure
from conformance.checks.diagnosis.folds import lowercased, shared_start, skeleton, without_digraphs, without_marks
from conformance.checks.diagnosis.sides import MOST_WORDS, Side
from conformance.model.result import Check

_MOST_COMPARED = 500


def why_found(failure: Failure) -> Cause | None:
    check, found, query = failure.check, failure.document, failure.query
    if query.terms is not None and not query.terms:
        return NO_TERMS
    strangers = [word for word in islice(query.words, MOST_WORDS) if not _has(found, word, check.lang)]
    if not strangers:
        return TERM_POSITIONS if check.mode == "phrase" else None
    if failure.missing:
        # A rival may be returned for one of its words, so only a whole document proves a loose query.
        is_cut_up = len(query.terms or ()) > len(query.words)
        if check.check == "precision":
            return LOOSE_MATCH
        return OVER_SPLIT if is_cut_up else None
    return next(filter(None, (_of_word(word, query, found, check) for word in strangers)), None)


def _has(text: Side, word: str, lang: str) -> bool:
    bare, lowered = skeleton(word), lowercased(word, lang)
    return any(lowercased(other, lang) == lowered for other, other_bare in text.words.items() if other_bare == bare)


def _of_word(word: str, query: Side, found: Side, check: Check) -> Cause | None:
    bare, legible = query.words[word], query.is_legible and found.is_legible
    if legible and (query.drops(word) or _lost_its_digits(word, query)):
        return TERM_DROPPED
    keeps_length = any("ー" in term for term in found.terms or ())
    loose = _loosest(bare, keeps_length)
    others = {other: _loosest(its, keeps_length) for other, its in islice(found.words.items(), _MOST_COMPARED)}
    alike = [other for other in others if loose and loose in others[other]]
    if cut := query.cut(word) or next(filter(None, map(found.cut, alike)), None):
        return OVER_SPLIT if cut is Cut.APOSTROPHE else cause_of_cut(cut)
    for other in alike:
        if others[other] == loose:
            return LOCALE_CASING if word.lower() == other.lower() else OVER_FOLDED
    may_be_inside = check.mode == "prefix" or is_unspaced(bare)
    is_spelt_so = any(lowercased(word, check.lang) in lowercased(other, check.lang) for other in alike)
    if alike and may_be_inside and not is_spelt_so:
        return OVER_FOLDED
    if query.terms is None and not alike and check.check == "precision" and _is_typo(loose, others.values()):
        return LOOSE_MATCH
    if not legible:
        return OVER_SPLIT if alike and is_unspaced(bare) else None
    return _of_shared_terms(word, query, found, alike, check)


def _loosest(bare: str, keeps_length: bool) -> str:
    """Without what a careless fold also removes: every mark, and the sign of a long Japanese vowel."""
    loose = without_digraphs(without_marks(bare))
    return loose if keeps_length else loose.replace("ー", "")


def _is_typo(word: str, others: Iterable[str]) -> bool:
    """Whether one changed letter turns the word into another, or into its start."""
    return len(word) > 3 and any(
        len(other) >= len(word) and sum(a != b for a, b in zip(word, other, strict=False)) == 1 for other in others
    )


def _lost_its_digits(word: str, query: Side) -> bool:
    return any(map(str.isdigit, word)) and not any(map(str.isdigit, "".join(query.terms or ())))


def _of_shared_terms(word: str, query: Side, found: Side, alike: list[str], check: Check) -> Cause | None:
    """The terms of the query's word are all stored, though no stored word is spelt like it."""
    bare = query.words[word]
    terms = {skeleton(term) for term in query.terms_of(word)}
    if is_unspaced(bare):
        return OVER_SPLIT if alike or len(terms) > 1 or bare not in terms else None
    if len(terms) > 1:
        return OVER_SPLIT
    if any(bare.startswith(term) and bare != term for term in terms) and not alike:
        return OVER_STEMMING
    for other, other_bare in islice(found.words.items(), _MOST_COMPARED):
        shared = shared_start(bare, other_bare)
        is_stem = any(shared >= len(term) - 1 and shared > 1 for term in terms)
        # A decompounder keeps the word, or its other parts, beside a part. A stemmer keeps the stem alone.
        if is_stem and len(found.terms_of(other)) == 1:
            return OVER_STEMMING if check.mode != "prefix" or bare not in terms else None
    return OVER_SPLIT if alike or any(term in found.run_together for term in terms) else None
