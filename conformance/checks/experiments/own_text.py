"""Why a word does not find itself. Both sides are made plainer, a step at a time, until it does."""

import re
from collections.abc import Iterator

from conformance.checks.abilities.probing import Asking
from conformance.checks.causes import lost_text, query, spelling, whole_query, word_boundaries
from conformance.checks.causes.cause import Cause
from conformance.checks.diagnosis.characters import nfc
from conformance.checks.diagnosis.folds import FOLDS, folded
from conformance.checks.experiments.counterparts import is_function_word, letters_of
from conformance.checks.experiments.lab import Lab, Variant, each
from conformance.checks.experiments.pair import (
    Pair,
    with_letters_exchanged,
    without_combining_marks,
    without_operators,
)
from conformance.model.plain_words import PLAIN_WORD, SECOND_WORD, word_of_length

# A hyphen or a full stop between letters is seldom an operator, so it takes an experiment to call it one.
_INNER_PUNCTUATION = re.compile(r"(?<=\w)[-.,_'’](?=\w)")
_OF_ONE_TEXT = (
    lost_text.TERM_DROPPED,
    lost_text.SYMBOL_DROPPED,
    query.SIDES_DIFFER,
    query.LOCALE_ANALYZER,
    word_boundaries.NGRAM_LIMIT,
    word_boundaries.SPLIT_AT_MARK,
)
_NO_OPERATOR = "»"
_USUAL_LENGTH = 6
_LONGEST_ENDING = 4


def why_not_itself(lab: Lab, pair: Pair) -> Asking[Cause | None]:
    word = pair.query.text
    steps = list(_plainer(pair))
    stems = [pair.asking(word[:-cut]) for cut in range(1, _LONGEST_ENDING + 1) if len(word) - cut > 2]
    at = yield from lab.first_hit([variant for variant, _ in steps])
    if at is None:
        is_unsearched = pair.document.fields and lab.misses(steps[-1][0].pair)
        return whole_query.FIELD_NOT_SEARCHED if is_unsearched else None
    cause = steps[at][1]
    if cause is whole_query.QUERY_SYNTAX:
        quoted = pair.both(without_operators(word) + _NO_OPERATOR)
        yield from lab.ask([Variant("a sign that is no operator", quoted)])
        return query.SIDES_DIFFER if lab.outcome(quoted) == "miss" else cause
    if at == 0 and (sign := _INNER_PUNCTUATION.search(word)) and (yield from _excludes(lab, pair, sign[0])):
        return whole_query.QUERY_SYNTAX
    # Only the document's other words can show that the engine makes n-grams.
    in_document, in_word = lab.cause_in_terms(lab.pair), lab.cause_in_terms(pair)
    if in_document is word_boundaries.NGRAM_LIMIT:
        return in_document
    if lab.stores_nothing(pair) and cause in {lost_text.TERM_DROPPED, lost_text.NO_TERMS}:
        return cause
    if in_terms := next((read for read in (in_word, in_document) if read in _OF_ONE_TEXT), None):
        return in_terms
    if cause is lost_text.TERM_DROPPED and not is_function_word(word, pair.document.lang):
        yield from lab.ask(each("the query without its ending", stems))
        if any(map(lab.hits, stems)):
            return query.SIDES_DIFFER
    return cause


def _excludes(lab: Lab, pair: Pair, sign: str) -> Asking[bool]:
    """Tells whether this sign, between two words, keeps out the documents that have the second."""
    joined = pair.asking(PLAIN_WORD + sign + SECOND_WORD)
    without, with_it = joined.holding(PLAIN_WORD), joined.holding(f"{PLAIN_WORD} {SECOND_WORD}")
    yield from lab.ask([Variant("made-up words, the second absent", without), Variant("and present", with_it)])
    return lab.hits(without) and lab.misses(with_it)


def _plainer(pair: Pair) -> Iterator[tuple[Variant, Cause]]:
    """Gives each step, which includes those before it, with the cause if it is the first to hit."""
    word = pair.query.text
    if not letters_of(word):
        yield Variant("a made-up word", pair.both(PLAIN_WORD)), lost_text.SYMBOL_DROPPED
        return
    has_operator = without_operators(inner := _INNER_PUNCTUATION.sub("", word)) != inner
    for change, apply, cause in (
        ("without signs", without_operators, whole_query.QUERY_SYNTAX if has_operator else query.SIDES_DIFFER),
        (spelling.NORMAL_FORM.removal, nfc, spelling.NORMAL_FORM),
        (spelling.CASE_NOT_FOLDED.removal, str.lower, spelling.CASE_NOT_FOLDED),
        ("without combining marks", without_combining_marks, word_boundaries.SPLIT_AT_MARK),
        ("in its plainest spelling", lambda text: folded(text, FOLDS), query.SIDES_DIFFER),
    ):
        if (plainer := pair.changed(apply)) != pair:
            yield Variant(change, pair := plainer), cause
    pair = with_letters_exchanged(pair)
    yield Variant("with its letters exchanged", pair), lost_text.TERM_DROPPED
    letters = pair.query.text
    if any(map(str.isalpha, letters)):
        usual = (letters * _USUAL_LENGTH)[:_USUAL_LENGTH]
        yield Variant("of a usual length", pair.both(usual)), lost_text.TERM_DROPPED
    last = lost_text.TERM_DROPPED if letters.isascii() else lost_text.NO_TERMS
    yield Variant("a made-up word", pair.both(word_of_length(_USUAL_LENGTH))), last
