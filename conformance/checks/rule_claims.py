"""What one rule of a word list may make true. The baseline records which claims held, and those must go on holding."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, permutations, product
from typing import NamedTuple

from conformance.checks.abilities.probing import Asking, Subject, is_found
from conformance.checks.diagnosis.folds import skeleton
from conformance.languages import language_for
from conformance.model.definition_rules import Side
from conformance.model.plain_words import PLAIN_WORD, SECOND_WORD
from conformance.model.rule_lists import ListKind, rule_parts
from conformance.model.trials import Answer, Observation, Query, Stored, TermsByField, Trial

_MOST_PAIRS = 16
_STOCK_WORDS_TRIED = 8
TermsTest = Callable[[Sequence[str]], bool]


class Claim(NamedTuple):
    """That `query` finds `document`, or else misses it. With a `test`, it is about the terms of each field instead."""

    name: str
    query: str
    document: str
    finds: bool = True
    test: TermsTest | None = None


class ClaimOutcome(NamedTuple):
    """A search `holds` in 1 of 1 or 0 of 1. A test of terms holds on some of the sides of the input's fields."""

    claim: Claim
    holds: int
    out_of: int
    index_terms: TermsByField | None
    query_terms: TermsByField | None


def claims_of(kind: ListKind, side: Side, rule: str, lang: str) -> list[Claim]:
    """Gives a rule's claims, the one that it is there for first. None where its effect cannot be put to the engine."""
    words, replacements = rule_parts(rule)
    word, replacement = words[0], "".join(replacements[:1])
    match kind:
        case "synonym":
            pairs = _synonym_pairs(words, replacements, side)
            return [Claim(f"search {number}", *pair) for number, pair in enumerate(pairs, 1)]
        case "stem":
            return [_of_terms("given its stem", word, _has(replacement)), Claim("found by its stem", replacement, word)]
        case "mapping":
            written, mapped = _inside_a_word(word), _inside_a_word(replacement)
            pieces = set(re.findall(r"\w+", written.lower()))
            return [
                # By anything: whether it matters by what is for the searches to show.
                _of_terms("replaced", written, lambda terms: bool(terms) and not pieces.issubset(terms)),
                Claim("found by its replacement", mapped, written),
                Claim("finds its replacement", written, mapped),
                Claim("found alone", word, f"{PLAIN_WORD} {word} {SECOND_WORD}"),
            ]
        case "elision":
            bare, elided = f"o{PLAIN_WORD}", f"{word}'o{PLAIN_WORD}"
            return [Claim("cut off a text", bare, elided), Claim("cut off a query", elided, bare)]
        case "stop-word":
            return [
                _of_terms("dropped", word, _is_empty),
                Claim("not required", f"{word} {PLAIN_WORD}", PLAIN_WORD),
                Claim("not found alone", word, f"{PLAIN_WORD} {word} {SECOND_WORD}", finds=False),
            ]
        case "stock-stop-list":
            known = (common for common in language_for(lang).known_stop_words if len(common) > 1)
            shortest = sorted(known, key=lambda common: (len(common), common))[:_STOCK_WORDS_TRIED]
            return [_of_terms(f"dropped ({common})", common, _is_empty) for common in shortest]
        case "protected-word":
            return [
                _of_terms("kept as it is", word, _has(word)),
                _of_terms("one term", word, lambda terms: len(set(terms)) == 1),
                _of_terms("kept at its length", word, lambda terms: any(len(term) >= len(word) for term in terms)),
            ]
        case "keep-word":
            return [_of_terms("kept", word, bool), _of_terms("dropped as unlisted", SECOND_WORD, _is_empty)]
        case "compound-part":
            compound = _inside_a_word(word)
            return [Claim("found in a compound", word, compound), Claim("found by a compound", compound, word)]
        case "common-word":
            pair = f"{PLAIN_WORD} {word}"
            return [_of_terms("joined", pair, lambda terms: any(f"{PLAIN_WORD}_" in term for term in terms))]
        case "character-type":
            return [*_splitting("letters", "bqf", word, "xjw"), *_splitting("digits", "408", word, "172")]
    return []


def outcomes_of(claims: Sequence[Claim], subject: Subject) -> Asking[list[ClaimOutcome]]:
    trials = [Trial((subject.document(claim.document),), (Query(claim.query, subject.lang),)) for claim in claims]
    return list(map(_outcome, claims, (yield trials)))


def _outcome(claim: Claim, seen: Observation) -> ClaimOutcome:
    (stored,), (answer,) = seen.documents, seen.queries
    finds = is_found(stored, answer)
    indexed = stored.terms if isinstance(stored, Stored) else None
    asked = answer.terms if isinstance(answer, Answer) else None
    if claim.test is None:
        return ClaimOutcome(claim, int(finds == claim.finds), 1, indexed, asked)
    sides = [terms.get(field, []) for terms in (indexed, asked) if terms is not None for field in indexed or ()]
    return ClaimOutcome(claim, sum(map(claim.test, sides)), len(sides), indexed, asked)


def _synonym_pairs(words: list[str], replacements: list[str], side: Side) -> list[tuple[str, str]]:
    """Gives each query with a document that it should find. Of a long rule, every word is in some pair."""
    if not replacements:
        if len(words) * (len(words) - 1) <= _MOST_PAIRS:
            return list(permutations(words, 2))
        return [pair for first, second in pairwise(words) for pair in ((first, second), (second, first))]
    if len(words) * len(replacements) <= _MOST_PAIRS:
        pairs = list(product(words, replacements))
    else:
        pairs = list(dict.fromkeys([*product(words, replacements[:2]), *product(words[:2], replacements)]))
    forwards = [(word, other) for word, other in pairs if word != other]
    backwards = [(other, word) for word, other in forwards]
    return {"query": forwards, "index": backwards, "both": list(dict.fromkeys(forwards + backwards))}[side]


def _splitting(between: str, start: str, character: str, end: str) -> Iterator[Claim]:
    text = f"{start}{character}{end}"
    yield _of_terms(f"unsplit between {between}", text, lambda terms: start not in terms)
    yield _of_terms(f"split between {between}", text, lambda terms: start in terms)


def _of_terms(name: str, text: str, test: TermsTest) -> Claim:
    return Claim(name, text, text, test=test)


def _has(word: str) -> TermsTest:
    """A later step may still fold the word's case or accents."""
    return lambda terms: skeleton(word) in map(skeleton, terms)


def _is_empty(terms: Sequence[str]) -> bool:
    return not terms


def _inside_a_word(text: str) -> str:
    return f"bqf{text}xjw"
