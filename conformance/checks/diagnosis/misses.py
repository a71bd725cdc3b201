"""Why a query did not find a document: for each word that missed, what parts it from the document's word."""

from collections.abc import Callable, Iterator
from itertools import islice
from operator import eq

from conformance.checks.causes.catalogue import INSIDE_ORDER, RELATED_ORDER, UNMATCHED_ORDER, cause_of_cut, first_cause
from conformance.checks.causes.cause import Cause, Cut
from conformance.checks.causes.lost_text import NO_TERMS, TERM_DROPPED
from conformance.checks.causes.query import LOCALE_FILTER, SIDES_DIFFER, TERM_POSITIONS
from conformance.checks.causes.spelling import ACCENT_NOT_FOLDED, LOCALE_CASING, NORMAL_FORM
from conformance.checks.causes.synonyms import SPELLING_VARIANT
from conformance.checks.causes.word_boundaries import PUNCTUATION_ATTACHED, SPLIT_AT_MARK, WORD_SPACING
from conformance.checks.causes.word_forms import CLITIC_ATTACHED, PREFIX_PAST_STEM, RUN_NOT_SEGMENTED
from conformance.checks.diagnosis import morphology
from conformance.checks.diagnosis.characters import is_unspaced, script
from conformance.checks.diagnosis.failure import Failure
from conformance.checks.diagnosis.folds import CASE, DOTTED_I, Fold, casing_explains, differences, skeleton, spelling
from conformance.checks.diagnosis.sides import LONG_WORD_BYTES, MOST_WORDS

_MOST_CANDIDATES = 30
_MOST_HOLDERS = 5
Meet = Callable[[str, str], bool]


def why_missed(failure: Failure) -> Cause | None:
    return _Miss(failure).cause()


def _starts(word: str, other: str) -> bool:
    return other.startswith(word)


def _inside(word: str, other: str) -> bool:
    return word in other


class _Miss:
    def __init__(self, failure: Failure) -> None:
        self.failure, self.check, self.language = failure, failure.check, failure.language
        self.document, self.query = failure.document, failure.query
        self.shows_terms = self.document.terms is not None and self.query.terms is not None
        self.missing = set(failure.missing)
        self.legible = failure.is_legible

    def cause(self) -> Cause | None:
        if self.shows_terms and not (self.document.terms and self.query.terms):
            return self._empty_side()
        words = sorted(self.query.words, key=self.document.words.__contains__)[:MOST_WORDS]
        respelt = [word for word in words if word not in self.document.words]
        if self.shows_terms and not self.missing:
            return self._despite_equal_terms(respelt)
        if not self.shows_terms and not respelt:
            return LOCALE_FILTER if self.check.locale else None
        suspects = [word for word in words if self.legible and self._missing_terms(word)] or words
        # A word that the document spells alike is a suspect only where no other is.
        suspects = [word for word in suspects if word in respelt] or suspects
        causes = list(dict.fromkeys(filter(None, map(self._of_word, suspects))))
        if len(causes) > 1:
            # A short term may be traced to a word that did not miss, and the sides then seem to differ on it.
            causes = [cause for cause in causes if cause != SIDES_DIFFER and (self.legible or cause != CASE.cause)]
        # With no terms to say which word missed, two causes are a guess.
        return causes[0] if len(causes) == 1 or (causes and self.legible) else None

    def _missing_terms(self, word: str) -> list[str]:
        return [term for term in self.query.terms_of(word) if term in self.missing]

    def _empty_side(self) -> Cause:
        document, query = self.document, self.query
        is_long = any(len(word.encode()) >= LONG_WORD_BYTES for word in query.words)
        kept = document if document.terms else query
        for word in islice(filter(document.words.__contains__, query.words), MOST_WORDS):
            # A decompounder keeps the parts of a word that is then dropped for its length.
            if kept.terms and not kept.drops(word) and not (is_long and kept.words[word] not in kept.skeletons):
                return SIDES_DIFFER
        if self.check.check == "self" and not kept.terms:
            return NO_TERMS
        runs = [bare for bare in document.words.values() if is_unspaced(bare)]
        if query.terms and any(
            bare in run and bare != run for bare in islice(query.words.values(), MOST_WORDS) for run in runs
        ):
            return RUN_NOT_SEGMENTED
        if document.terms:
            knows_script = script(query.text) in {"", *map(script, document.terms)} or (
                is_unspaced(query.text) and any(map(is_unspaced, document.terms))
            )
            return TERM_DROPPED if knows_script else NO_TERMS
        is_long = is_long or any(len(word.encode()) >= LONG_WORD_BYTES for word in document.words)
        return TERM_DROPPED if is_long and (query.terms or script(query.text) == "LATIN") else NO_TERMS

    def _despite_equal_terms(self, respelt: list[str]) -> Cause | None:
        if self.check.locale:
            return LOCALE_FILTER
        if cut := next(filter(None, map(self.query.cut, respelt)), None):
            return cause_of_cut(cut)
        in_order = self.check.mode == "phrase" or len(self.query.terms or ()) > len(self.query.text.split())
        return TERM_POSITIONS if in_order else None

    def _of_word(self, word: str) -> Cause | None:
        bare = self.query.words[word]
        is_prefix = self.check.mode == "prefix" and word == self.query.sequence[-1]
        meet = _starts if is_prefix else eq
        if word in self.document.words:
            is_stored = self.legible and self.query.terms_of(word) and not self._missing_terms(word)
            return None if is_stored else self._of_same_word(word, word, meet)
        holders = [other for other, other_bare in self.document.words.items() if bare in other_bare]
        if same := next((other for other in holders if meet(bare, self.document.words[other])), None):
            return self._of_same_word(word, same, meet)
        for other in holders[:_MOST_HOLDERS]:
            if cause := self._of_word_inside(word, other, is_prefix):
                return cause
        if self.document.has_run_together(bare) or (is_unspaced(bare) and bare in self.document.run_together):
            return WORD_SPACING
        related = (self._of_relative(word, other, meet) for other in self._candidates(bare))
        return next(filter(None, related), None) or self._of_unmatched_word(bare)

    def _of_same_word(self, word: str, other: str, meet: Meet) -> Cause | None:
        """The two are one word under every fold."""
        folds = differences(word, other, meet) or []
        if self.legible:
            if self.document.has_punctuation_on(other) or self.query.has_punctuation_on(word):
                return PUNCTUATION_ATTACHED
            if self.document.drops(other):
                return SIDES_DIFFER if word == other and not self.query.drops(word) else TERM_DROPPED
            if cause := self._seen_in_terms(word, other, folds, meet):
                return cause
        visible = [fold for fold in folds if fold is not CASE]
        causes = list(dict.fromkeys(self._named(fold, word, other, meet) for fold in visible))
        if causes:
            return causes[0] if self.legible or len(causes) == 1 else None
        if folds and self.language.has_dotless_i and "I" in word + other:
            return LOCALE_CASING
        if folds and not (self.legible and all(c.isascii() for c in word + other if c.isupper())):
            return CASE.cause
        if meet is _starts and skeleton(word) != skeleton(other):
            return self._of_unfinished_word(word, other)
        return SIDES_DIFFER if self.shows_terms else None

    def _of_unfinished_word(self, word: str, other: str) -> Cause | None:
        if is_unspaced(skeleton(other)):
            return RUN_NOT_SEGMENTED
        return PREFIX_PAST_STEM if self.legible and skeleton(other) not in self.document.skeletons else None

    def _seen_in_terms(self, word: str, other: str, folds: list[Fold], meet: Meet) -> Cause | None:
        """The difference of spelling that the terms still show."""
        document, query = self.document, self.query
        if word == other:
            return None
        between = self._between_terms(word, other, meet) or []
        for fold in [fold for fold in between if fold in folds or fold is DOTTED_I] or folds:
            if query.keeps(word, fold) or document.keeps(other, fold) or (fold is DOTTED_I and fold in between):
                return self._named(fold, word, other, meet)
        for cause in map(cause_of_cut, (document.cut(other), query.cut(word))):
            if cause in {SPLIT_AT_MARK, LOCALE_CASING} or any(fold.cause is cause for fold in folds):
                return cause
        if not between or set(folds) - {CASE}:
            return None
        # If both words hold what parts their terms, only one side removed it.
        on_both = meet is not _starts and between[0] in spelling(word).folds & spelling(other).folds
        return SIDES_DIFFER if on_both else self._named(between[0], word, other, meet)

    def _between_terms(self, word: str, other: str, meet: Meet) -> list[Fold] | None:
        """The folds that part a missing term from a stored term of the same skeleton."""
        meet = _starts if meet is _starts else eq
        for term in self._missing_terms(word)[:_MOST_CANDIDATES]:
            for stored in self.document.terms_of(other):
                if meet(skeleton(term), skeleton(stored)):
                    return differences(term, stored, meet)
        return None

    def _named(self, fold: Fold, word: str, other: str, meet: Meet) -> Cause:
        """ı against i is a matter of casing only if a capital stood in its place."""
        if fold is DOTTED_I and "I\u0307" in word + other:
            return NORMAL_FORM
        if fold is DOTTED_I:
            return fold.cause if casing_explains(word, other, meet) else ACCENT_NOT_FOLDED
        if fold is CASE and "İ" in word + other:
            terms = "".join([*self.query.terms_of(word), *self.document.terms_of(other)]).replace("İ", "")
            return DOTTED_I.cause if terms == terms.lower() else fold.cause
        return fold.cause

    def _of_word_inside(self, word: str, other: str, is_prefix: bool) -> Cause | None:
        """The query's word stands inside a longer one."""
        if self.legible and (cause := self._of_spelling_inside(word, other, is_prefix)):
            return cause
        words = self._words(word, other, is_prefix)
        return first_cause(lambda cause: cause.inside and cause.inside(words), INSIDE_ORDER)

    def _words(self, word: str, other: str, is_prefix: bool) -> morphology.WordsCompared:
        bare, other_bare = self.query.words[word], self.document.words[other]
        return morphology.WordsCompared(word, other, bare, other_bare, self.language, is_prefix, self.query)

    def _of_spelling_inside(self, word: str, other: str, is_prefix: bool) -> Cause | None:
        """The cause, if the engine does take the longer word apart, or never kept it whole."""
        document, bare = self.document, self.query.words[word]
        folds = differences(word, other, _inside) or []
        if is_unspaced(document.words[other]):
            terms = [skeleton(term) for term in document.terms_of(other)]
            is_buried = bare not in terms and any(bare in term for term in terms)
            if not terms or is_buried or self._cut_at_mark(word, other):
                return None
            unfolded = next((fold.cause for fold in folds if fold is not CASE), None)
            return self._seen_in_terms(word, other, folds, _inside) or unfolded
        if document.drops(other):
            return TERM_DROPPED
        was_taken_out = bare in document.skeletons or self._between_terms(word, other, _starts if is_prefix else eq)
        if was_taken_out or self._cut_at_mark(word, other):
            return self._seen_in_terms(word, other, folds, _inside)
        return None

    def _cut_at_mark(self, word: str, other: str) -> bool:
        return Cut.MARK in {self.document.cut(other), self.query.cut(word)}

    def _candidates(self, bare: str) -> Iterator[str]:
        """The document's words that share enough letters to be a relative."""
        words = self.document.words
        if len(words) <= _MOST_CANDIDATES:
            return iter(words)
        middle = bare[max(len(bare) // 2 - 2, 0) :][:3]
        start = bare[: 1 if is_unspaced(bare) else 3]
        return islice((word for word, other in words.items() if start in other or middle in other), _MOST_CANDIDATES)

    def _of_relative(self, word: str, other: str, meet: Meet) -> Cause | None:
        words = self._words(word, other, meet is _starts)
        if morphology.is_spelt_out(words):
            return SPELLING_VARIANT if (word + other).isascii() else ACCENT_NOT_FOLDED
        named = first_cause(lambda cause: cause.related and cause.related(words), RELATED_ORDER)
        if named is CLITIC_ATTACHED and self.legible and self._cut_at_mark(word, other):
            return SPLIT_AT_MARK
        return named

    def _of_unmatched_word(self, bare: str) -> Cause | None:
        return first_cause(lambda cause: cause.unmatched and cause.unmatched(self.failure, bare), UNMATCHED_ORDER)
