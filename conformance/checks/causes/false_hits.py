"""Why a query found a text that it should not have, or ranked it too high."""

from collections.abc import Iterable
from itertools import islice

from conformance.checks.causes import morphology
from conformance.checks.causes.folds import lowercased, shared_start, skeleton, without_digraphs, without_marks
from conformance.checks.causes.sides import MOST_WORDS, Side, absent, closest_field, side
from conformance.model.result import Check
from conformance.model.trials import TermsByField

_MOST_COMPARED = 500


def why_found(check: Check, text: str, stored: TermsByField | None) -> str | None:
    """`text` is the document of a precision check or the rival of a ranking check, and `stored` its terms."""
    prefix = check.mode == "prefix"
    field = closest_field(stored, check.query_terms, prefix=prefix)
    found, query = side(text, stored, field), side(check.query or "", check.query_terms, field)
    if query.terms is not None and not query.terms:
        return "no-terms"
    strangers = [word for word in islice(query.words, MOST_WORDS) if not _has(found, word, check.lang)]
    if not strangers:
        return "term-positions" if check.mode == "phrase" else None
    if absent(query.terms or (), found.terms or (), prefix=prefix):
        # A rival may be returned for one of its words, so only a whole document proves a loose query.
        is_cut_up = len(query.terms or ()) > len(query.words)
        return "loose-match" if check.check == "precision" else "over-split" if is_cut_up else None
    return next(filter(None, (_of_word(word, query, found, check) for word in strangers)), None)


def _has(text: Side, word: str, lang: str) -> bool:
    bare, lowered = skeleton(word), lowercased(word, lang)
    return any(lowercased(other, lang) == lowered for other, other_bare in text.words.items() if other_bare == bare)


def _of_word(word: str, query: Side, found: Side, check: Check) -> str | None:
    bare, legible = query.words[word], query.is_legible and found.is_legible
    if legible and (query.drops(word) or _lost_its_digits(word, query)):
        return "term-dropped"
    keeps_length = any("ー" in term for term in found.terms or ())
    loose = _loosest(bare, keeps_length)
    others = {other: _loosest(its, keeps_length) for other, its in islice(found.words.items(), _MOST_COMPARED)}
    alike = [other for other in others if loose and loose in others[other]]
    if cut := query.cut(word) or next(filter(None, map(found.cut, alike)), None):
        return "over-split" if cut == "apostrophe" else cut
    for other in alike:
        if others[other] == loose:
            return "locale-casing" if word.lower() == other.lower() else "over-folded"
    may_be_inside = check.mode == "prefix" or morphology.is_unspaced(bare)
    is_spelt_so = any(lowercased(word, check.lang) in lowercased(other, check.lang) for other in alike)
    if alike and may_be_inside and not is_spelt_so:
        return "over-folded"
    if query.terms is None and not alike and check.check == "precision" and _is_typo(loose, others.values()):
        return "loose-match"
    if not legible:
        return "over-split" if alike and morphology.is_unspaced(bare) else None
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


def _of_shared_terms(word: str, query: Side, found: Side, alike: list[str], check: Check) -> str | None:
    """The terms of the query's word are all stored, though no stored word is spelt like it."""
    bare = query.words[word]
    terms = {skeleton(term) for term in query.terms_of(word)}
    if morphology.is_unspaced(bare):
        return "over-split" if alike or len(terms) > 1 or bare not in terms else None
    if len(terms) > 1:
        return "over-split"
    if any(bare.startswith(term) and bare != term for term in terms) and not alike:
        return "over-stemming"
    for other, other_bare in islice(found.words.items(), _MOST_COMPARED):
        shared = shared_start(bare, other_bare)
        is_stem = any(shared >= len(term) - 1 and shared > 1 for term in terms)
        # A decompounder keeps the word, or its other parts, beside a part. A stemmer keeps the stem alone.
        if is_stem and len(found.terms_of(other)) == 1:
            return "over-stemming" if check.mode != "prefix" or bare not in terms else None
    return "over-split" if alike or any(term in found.run_together for term in terms) else None
