"""A query word that missed beside a word of the document, and the folds and cuts that their terms show."""

from collections.abc import Callable
from functools import cached_property
from operator import eq
from typing import NamedTuple

from conformance.checks.causes.catalogue import CLAIMS_FOLD_ORDER, first_cause
from conformance.checks.causes.cause import Cause
from conformance.checks.diagnosis import morphology
from conformance.checks.diagnosis.characters import is_unspaced
from conformance.checks.diagnosis.cuts import why_cut
from conformance.checks.diagnosis.failure import Failure
from conformance.checks.diagnosis.folds import CASE, DOTTED_I, Fold, casing_explains, differences, skeleton, spelling
from conformance.checks.diagnosis.sides import Side
from conformance.languages import Language

_MOST_TERMS_COMPARED = 30


def _starts(word: str, other: str) -> bool:
    return other.startswith(word)


def _inside(word: str, other: str) -> bool:
    return word in other


class Trace(NamedTuple):
    """What the terms show of two spellings: the cause of a fold or cut, or a fold that only one side applies."""

    cause: Cause | None = None
    is_folded_on_one_side: bool = False


class WordsCompared:
    """A word of the query and another of the document, each with its skeleton.

    With `is_inside`, the query's word stands inside the other, and need not be the whole of it or its start.
    """

    def __init__(self, failure: Failure, word: str, other: str, *, is_prefix: bool, is_inside: bool = False) -> None:
        # The causes' lambdas read these before mypy has inferred them, so each has its type.
        self.failure: Failure = failure
        self.language: Language = failure.language
        self.query: Side = failure.query
        self.document: Side = failure.document
        self.is_legible: bool = failure.is_legible
        self.word: str = word
        self.other: str = other
        self.bare: str = self.query.words[word]
        self.other_bare: str = self.document.words[other]
        self.is_prefix, self._is_inside = is_prefix, is_inside
        self._match: Callable[[str, str], bool] = _starts if is_prefix else eq
        self._meet = _inside if is_inside else self._match

    @cached_property
    def folds(self) -> list[Fold]:
        """Returns the fewest folds under which the two words meet."""
        return differences(self.word, self.other, self._meet) or []

    @property
    def visible_folds(self) -> list[Fold]:
        return [fold for fold in self.folds if fold is not CASE]

    @property
    def is_spelt_alike(self) -> bool:
        """Tells whether the words differ in letter case at most, and their terms show no fold or cut."""
        return self.trace == Trace() and not self.visible_folds

    @property
    def is_unfinished(self) -> bool:
        """Tells whether the query's word is only the start of the other."""
        return self.is_prefix and skeleton(self.word) != skeleton(self.other)

    @cached_property
    def is_spelt_out(self) -> bool:
        return morphology.is_spelt_out(self)

    @cached_property
    def is_dropped(self) -> bool:
        """Tells whether the document's word surely gave no term."""
        return self.is_legible and self.document.drops(self.other)

    @cached_property
    def cuts(self) -> list[Cause]:
        """Returns why the document's word was broken up, and why the query's was."""
        return list(filter(None, (why_cut(self.document, self.other), why_cut(self.query, self.word))))

    def is_set_off_by(self, cutter: Callable[[str], str]) -> bool:
        """Tells whether the characters that `cutter` turns into spaces part the word from the rest of the other."""
        return self.bare in map(skeleton, cutter(self.other).split())

    def meet_by_casing(self) -> bool:
        """Tells whether the two meet once each I is lowercased in one way or the other."""
        return casing_explains(self.word, self.other, self._meet)

    def cause_of(self, fold: Fold) -> Cause:
        """Returns the cause of a fold that parts the two words: its own, unless another claims it."""
        claimant = first_cause(lambda cause: cause.claims_fold and cause.claims_fold(self, fold), CLAIMS_FOLD_ORDER)
        return claimant or fold.cause

    @cached_property
    def trace(self) -> Trace:
        if not self.is_legible:
            return Trace()
        return self._trace_inside() if self._is_inside else self._trace_in_terms()

    def _trace_in_terms(self) -> Trace:
        word, other, folds = self.word, self.other, self.folds
        if word == other:
            return Trace()
        between = self._between_terms(_starts if self._meet is _starts else eq)
        for fold in [fold for fold in between if fold in folds or fold is DOTTED_I] or folds:
            is_kept = self.query.keeps(word, fold) or self.document.keeps(other, fold)
            if is_kept or (fold is DOTTED_I and fold in between):
                return Trace(self.cause_of(fold))
        for cause in self.cuts:
            if (cause.cut and cause.cut.is_enough) or any(fold.cause is cause for fold in folds):
                return Trace(cause)
        if not between or self.visible_folds:
            return Trace()
        # If both words hold what parts their terms, only one side removed it.
        if self._meet is not _starts and between[0] in spelling(word).folds & spelling(other).folds:
            return Trace(is_folded_on_one_side=True)
        return Trace(self.cause_of(between[0]))

    def _trace_inside(self) -> Trace:
        """Spelling matters only if the engine does take the longer word apart, or never kept it whole."""
        has_cut_that_no_fold_mends = any(not cause.folds for cause in self.cuts)
        if is_unspaced(self.other_bare):
            terms = [skeleton(term) for term in self.document.terms_of(self.other)]
            is_buried = self.bare not in terms and any(self.bare in term for term in terms)
            if not terms or is_buried or has_cut_that_no_fold_mends:
                return Trace()
            trace = self._trace_in_terms()
            return Trace(self.visible_folds[0].cause) if trace == Trace() and self.visible_folds else trace
        if self.is_dropped:
            return Trace()
        was_taken_out = self.bare in self.document.skeletons or self._between_terms(self._match)
        return self._trace_in_terms() if was_taken_out or has_cut_that_no_fold_mends else Trace()

    def _between_terms(self, meet: Callable[[str, str], bool]) -> list[Fold]:
        """Returns the folds that part a missing term from a stored term of the same skeleton."""
        for term in self.failure.missing_terms_of(self.word)[:_MOST_TERMS_COMPARED]:
            for stored in self.document.terms_of(self.other):
                if meet(skeleton(term), skeleton(stored)):
                    return differences(term, stored, meet) or []
        return []
