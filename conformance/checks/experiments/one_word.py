"""Why one word misses: the document is cut down to its counterpart, and their differences go one at a time."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from conformance.checks.abilities.probing import Asking
from conformance.checks.causes import lost_text, query, synonyms, word_boundaries, word_forms
from conformance.checks.causes.cause import Cause
from conformance.checks.causes.engine import UNKNOWN
from conformance.checks.causes.spelling import cut_at_marks
from conformance.checks.diagnosis.failure import Failure
from conformance.checks.diagnosis.folds import CASE, FOLDS, Fold
from conformance.checks.diagnosis.sides import words_of
from conformance.checks.diagnosis.word_pairs import WordsCompared
from conformance.checks.experiments.counterparts import Counterpart, counterpart_of, letters_of, with_letters_of
from conformance.checks.experiments.lab import Lab, Variant, each
from conformance.checks.experiments.own_text import why_not_itself
from conformance.checks.experiments.pair import Pair, without_punctuation
from conformance.model.plain_words import PLAIN_WORD, word_of_length

# A text in any script has about this many bytes for each term, or more.
_BYTES_PER_WORD = 3


class _Difference(NamedTuple):
    """A kind of difference between two words: a fold, the punctuation, or else their letters."""

    removal: str
    fold: Fold | None = None

    def removed_from(self, pair: Pair) -> Pair:
        if self.fold:
            return pair.changed(self.fold.apply)
        if self is _PUNCTUATION:
            return pair.changed(without_punctuation)
        if list(map(letters_of, words_of(pair.document.text))) == list(map(letters_of, words_of(pair.query.text))):
            return pair
        return pair.holding(with_letters_of(pair.query.text, pair.document.text))


_PUNCTUATION = _Difference("without punctuation")
_LETTERS = _Difference("with the query's letters")
_SPELLINGS = [_Difference(fold.cause.removal, fold) for fold in FOLDS]
# Where each of two removals gives a hit, the earlier is named. A capital only ever hinders another step.
_BY_BLAME = sorted([*_SPELLINGS, _PUNCTUATION, _LETTERS], key=lambda difference: difference.fold is CASE)


def why_word_misses(lab: Lab, pair: Pair, whole_query: str = "") -> Asking[Cause | None]:
    word = pair.query.text.strip()
    if not (place := counterpart_of(word, pair.document)):
        own_text = pair.holding(word)
        yield from lab.ask([Variant("the query as the document", own_text)])
        if lab.misses(own_text):
            return (yield from why_not_itself(lab, own_text))
        if lab.check.cause == word_forms.STEM_MISMATCH.name:  # The terms show a rule that joins the two words.
            return word_forms.STEM_MISMATCH
        return lab.cause_in_terms(lab.pair) or lab.cause_in_texts(pair) or synonyms.DIFFERENT_WORDS
    shrunk, own_text = pair.holding(place.text, place.field), pair.holding(word, place.field)
    singly = {kind: removed for kind in _BY_BLAME if (removed := kind.removed_from(shrunk)) != shrunk}
    in_turn = dict(_removed_in_turn(shrunk))
    yield from lab.ask(
        [
            Variant("only the words that matter", shrunk),
            *(Variant(kind.removal, removed) for kind, removed in singly.items()),
            *(Variant(f"and also {kind.removal}", removed) for kind, removed in in_turn.items()),
            Variant("the query as the document", own_text),
        ]
    )
    if lab.hits(shrunk):
        return (yield from _of_other_words(lab, pair, place))
    if lab.misses(own_text):
        return (yield from why_not_itself(lab, own_text))
    if _LETTERS in singly and lab.hits(singly[_LETTERS]) and lab.stores_every_term(shrunk):
        return word_forms.LITERAL_WORD
    decisive = next((kind for tried in (singly, in_turn) for kind in tried if lab.hits(tried[kind])), None)
    if decisive is _LETTERS:
        return (yield from _of_other_letters(lab, shrunk, whole_query))
    if decisive and decisive.fold:
        return (yield from _of_spelling(lab, shrunk, decisive.fold))
    return decisive and word_boundaries.PUNCTUATION_ATTACHED


def _removed_in_turn(pair: Pair) -> Iterator[tuple[_Difference, Pair]]:
    """For a pair with several faults, of which each alone is enough for a miss."""
    for kind in (_PUNCTUATION, *_SPELLINGS, _LETTERS):
        if (removed := kind.removed_from(pair)) != pair:
            yield kind, (pair := removed)


def _of_other_words(lab: Lab, pair: Pair, place: Counterpart) -> Asking[Cause | None]:
    """The word is found where it is the whole document."""
    if lab.hits(pair):
        return None
    text = dict(pair.document.fields).get(place.field or "", pair.document.text)
    before, after = text[: place.at].strip(), text[place.at + len(place.text) :].strip()
    counts = [ceil(len(part.encode(errors="replace")) / _BYTES_PER_WORD) for part in (before, after)]

    def among(words_before: int, words_after: int) -> Pair:
        words = [*[PLAIN_WORD] * words_before, place.text, *[PLAIN_WORD] * words_after]
        return pair.holding(" ".join(words), place.field)

    among_others, in_long_text = among(bool(before), bool(after)), among(*counts)
    yield from lab.ask(
        [Variant("a made-up word for the rest", among_others), Variant("in a made-up text as long", in_long_text)]
    )
    if lab.misses(among_others):
        return word_boundaries.WHOLE_VALUE
    if lab.misses(in_long_text):
        return lost_text.DOCUMENT_CUT
    is_refuted = any(fold.cause.name == lab.check.cause for fold in FOLDS)  # By itself it is found in this spelling.
    return UNKNOWN if is_refuted else None


def _of_spelling(lab: Lab, pair: Pair, fold: Fold) -> Asking[Cause]:
    typed, written = (max(words_of(text) or [text], key=len) for text in (pair.query.text, pair.document.text))
    failure = Failure(lab.as_check(pair))
    cause = WordsCompared(failure, typed, written, is_prefix=failure.is_prefix).cause_of(fold)
    # Terms tell a character that is kept from one at which the word is cut, and whose rule has lowercased an I.
    if (in_terms := lab.cause_in_terms(pair)) and (in_terms.folds or in_terms.cut) and in_terms is not CASE.cause:
        cause = in_terms
    # A sign in the whole text may be an operator, and a field of whole values has no word by itself.
    as_written = [pair.asking(text, "all") for text in (written, pair.document.text)]
    pieces = cut_at_marks(written).split()
    by_piece = [pair.asking(pieces[-1], "all")] if len(pieces) > 1 and not cause.cut else []
    yield from lab.ask([*each("the document as the query", as_written), *each("its letters after a mark", by_piece)])
    if any(map(lab.hits, by_piece)):
        return word_boundaries.SPLIT_AT_MARK
    return query.SIDES_DIFFER if all(map(lab.misses, as_written)) else cause


def _of_other_letters(lab: Lab, pair: Pair, whole_query: str) -> Asking[Cause | None]:
    """Only the language can tell an ending from a clitic or the other part of a compound."""
    whole = letters_of(pair.document.text)
    parts = [word for word in whole_query.split() if letters_of(word) in whole]
    if len(parts) > 1 and lab.cause_in_texts(pair.asking(" ".join(parts))) is word_boundaries.WORD_SPACING:
        return word_boundaries.WORD_SPACING
    in_terms = lab.cause_in_terms(pair)
    cause = in_terms if in_terms and not in_terms.folds else lab.cause_in_texts(pair)
    typed = letters_of(pair.query.text)
    if cause in {None, word_boundaries.PART_OF_WORD, word_forms.PREFIX_PAST_STEM} and whole.startswith(typed):
        made_up = pair.holding(word_of_length(len(whole))).asking(word_of_length(len(typed)))
        yield from lab.ask([Variant("the start of a made-up word", made_up)])
        return word_forms.PREFIX_PAST_STEM if lab.hits(made_up) else word_boundaries.PART_OF_WORD
    return cause or synonyms.DIFFERENT_WORDS
