"""Why a query finds a document that it should not."""

import re
from itertools import filterfalse

from conformance.checks.abilities.probing import Asking
from conformance.checks.causes import lost_text, query, spelling, whole_query, word_boundaries, word_forms
from conformance.checks.causes.cause import Cause
from conformance.checks.diagnosis.characters import is_unspaced
from conformance.checks.diagnosis.folds import shared_start
from conformance.checks.experiments.counterparts import counterpart_of, letters_of
from conformance.checks.experiments.lab import Lab, Variant, each
from conformance.checks.experiments.pair import Pair, changed, is_sign, with_letters_exchanged, without_signs
from conformance.model.plain_words import PLAIN_WORD, SECOND_WORD, word_of_length

_MOST_DOCUMENT_WORDS = 12
_SHORTEST_STEM = 2
_OPERATOR = re.compile(r"[|~*?%:\\/()\[\]{}]|(?<!\w)[-!]\w")


def why_found(lab: Lab) -> Asking[Cause | None]:
    pair = lab.pair
    as_text = pair._replace(document=changed(pair.document, lost_text.without_markup))
    alone = [pair.asking_for(at) for at in range(len(pair.first_words))]
    plain = pair.asking(without_signs(pair.query.text))
    yield from lab.ask(
        [
            Variant("as it is", pair),
            Variant("without markup", as_text),
            Variant("the query without signs", plain),
            *each("one word", alone),
        ]
    )
    if lab.misses(as_text):
        return lost_text.MARKUP
    if (yield from _has_wildcard(lab, pair)) or (not plain.query.text and pair.query.text.isascii()):
        return whole_query.QUERY_SYNTAX
    if lab.misses(plain):
        return (yield from _of_signs(lab, pair))
    written = {word.lower() for word in without_signs(pair.document.text).split()}
    strangers = [one for one in alone if not written.issuperset(without_signs(one.query.text).lower().split())]
    if unneeded := next((one for one in (*strangers, *alone) if lab.misses(one)), None):
        return (yield from _of_unneeded_word(lab, unneeded))
    if strangers:
        return (yield from _why_word_finds(lab, strangers[0]))
    return _of_words_that_are_there(lab, pair)


def _has_wildcard(lab: Lab, pair: Pair) -> Asking[bool]:
    """Tells whether a sign of the query stands for a letter. One that only splits a word also hits in any order."""
    word = word_of_length(8)
    start, end, made_up = word[:3], word[4:], pair.holding(word)
    if not (signs := [sign for sign in "%_*?." if sign in pair.query.text]):
        return False
    typo = made_up.asking(f"{start}k{end}")
    signed = [made_up.asking(start + sign + end) for sign in signs]
    swapped = [made_up.asking(end + sign + start) for sign in signs]
    yield from lab.ask(
        [
            *each("the sign in place of a letter", signed),
            Variant("another letter there", typo),
            *each("the parts in the other order", swapped),
        ]
    )
    stands_in = (lab.hits(one) and not lab.hits(other) for one, other in zip(signed, swapped, strict=True))
    return any(stands_in) and not lab.hits(typo)


def _of_signs(lab: Lab, pair: Pair) -> Asking[Cause]:
    """With a space for each sign, the query misses. So a sign is an operator, is deleted, or asks for either part."""
    if _OPERATOR.search(pair.query.text):
        return whole_query.QUERY_SYNTAX
    joined = pair.asking("".join(filterfalse(is_sign, pair.query.text)))
    yield from lab.ask([Variant("the signs deleted", joined)])
    return lost_text.SYMBOL_DROPPED if lab.hits(joined) else query.LOOSE_MATCH


def _of_unneeded_word(lab: Lab, alone: Pair) -> Asking[Cause | None]:
    """The whole query finds a document that this word does not."""
    word, pair = alone.query.text, lab.pair
    own_text = alone.holding(word)
    replaced = pair.asking(" ".join(PLAIN_WORD if typed == word else typed for typed in pair.words))
    yield from lab.ask(
        [Variant("that word as the document", own_text), Variant("a made-up word in its place", replaced)]
    )
    if lab.misses(own_text):
        return lost_text.TERM_DROPPED if letters_of(word) else lost_text.SYMBOL_DROPPED
    if lab.hits(replaced):
        return query.LOOSE_MATCH
    # It is needed, and found only where it stands.
    if cause := (yield from _why_word_finds(lab, alone)):
        return cause
    written = pair.document.text.split()
    others = [other for other in written if letters_of(word) not in letters_of(other)]
    if others == written:
        return None
    without = pair.holding(" ".join(others))
    yield from lab.ask([Variant("without the words that it is inside", without)])
    return word_boundaries.SUBSTRING_MATCH if lab.misses(without) else None


def _of_words_that_are_there(lab: Lab, pair: Pair) -> Cause | None:
    """The document has every word, so what is ignored is a sign, or how the words stand."""
    typed = pair.query.text.strip()
    if len(pair.words) > 1 and typed[0] in '"“„«' and pair.query.mode != "phrase":
        return whole_query.QUOTES_IGNORED
    if cause := lab.cause_in_terms(pair) or lab.cause_in_texts(pair):
        return cause
    return lost_text.SYMBOL_DROPPED if without_signs(typed) != " ".join(pair.words) else None


def _why_word_finds(lab: Lab, pair: Pair) -> Asking[Cause | None]:
    """The document lacks the query's one word."""
    word = pair.query.text
    place = counterpart_of(word, pair.document)
    texts = [*([place.text] if place else []), *pair.document.text.split()[:_MOST_DOCUMENT_WORDS]]
    shrunk = [pair.holding(text, place and place.field) for text in dict.fromkeys(texts)]
    unrelated = pair.holding(f"{PLAIN_WORD} {SECOND_WORD}")
    yield from lab.ask([Variant("only the words that matter", shrunk[0]), Variant("an unrelated text", unrelated)])
    if lab.hits(unrelated):
        return lost_text.NO_TERMS
    if not lab.hits(shrunk[0]):
        yield from lab.ask(each("one word of the document", shrunk))
    if not (found := next(filter(lab.hits, shrunk), None)):
        return None
    in_terms = lab.cause_in_terms(found)
    if in_terms and in_terms is not query.LOOSE_MATCH:
        return in_terms
    cause = yield from _of_likeness(lab, found)
    return cause if cause is word_boundaries.SUBSTRING_MATCH else in_terms or cause


def _of_likeness(lab: Lab, pair: Pair) -> Asking[Cause | None]:
    """Asks whether any two words that are this much alike find each other, or only these."""
    made_up = with_letters_exchanged(pair)
    pieces = spelling.cut_at_marks(pair.query.text).split()
    in_pieces = [pair.holding(" ".join(pieces))] if len(pieces) > 1 else []
    yield from lab.ask([Variant("with the letters exchanged", made_up), *each("the query cut at marks", in_pieces)])
    if any(map(lab.hits, in_pieces)):
        return word_boundaries.SPLIT_AT_MARK
    typed, written = letters_of(pair.query.text), letters_of(pair.document.text)
    in_texts = lab.cause_in_texts(pair)
    if not lab.hits(made_up):
        is_stem = shared_start(typed, written) >= _SHORTEST_STEM
        return in_texts or (word_forms.OVER_STEMMING if is_stem else query.LOOSE_MATCH)
    if typed == written:
        return in_texts
    if typed in written:
        return word_boundaries.SUBSTRING_MATCH
    if is_unspaced(typed):
        return word_boundaries.OVER_SPLIT
    return query.LOOSE_MATCH if word_forms.is_typo(typed, written[: len(typed) + 1]) else word_boundaries.QUERY_NGRAMS
