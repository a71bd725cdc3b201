"""Abilities: what a target's search does with plain words. No case can demand them, and a baseline keeps them."""

import re
from typing import Literal, NamedTuple

from msgspec import Struct

TRAP = "ability"
# Stands for all of them where their ids are not known yet.
ALL_ABILITIES = f"{TRAP}/*"
SEARCHED = "searched"
# False where the target lacks the ability, and None where the probe does not apply to it.
Value = bool | int | float | None
# Which change of a value is no loss. A `lead` may shrink by half. A `weight` counts only beside the others.
Better = Literal["higher", "lower", "same", "lead", "weight"]


class AbilityKey(NamedTuple):
    """`input` is None for the whole target, or its only input. `other` is a second input, a field or a count."""

    lang: str
    name: str
    input: str | None = None
    other: str | None = None

    @property
    def case_id(self) -> str:
        return f"{TRAP}/{self.lang}/{self.name}"


class Ability(Struct, frozen=True, omit_defaults=True):
    """What one probe showed, as a result lists it."""

    lang: str
    name: str
    value: Value
    input: str | None = None
    other: str | None = None

    @property
    def key(self) -> AbilityKey:
        return AbilityKey(self.lang, self.name, self.input, self.other)


class Meaning(NamedTuple):
    """`sentence` may hold `{value}` and `{other}`. A lead is shown as the percentage by which a score is higher."""

    sentence: str
    better: Better = "same"


MEANINGS = {
    SEARCHED: Meaning("a text is found"),
    "any-case": Meaning("a word is found in any letter case"),
    "any-accents": Meaning("a word is found with or without its accent"),
    "accents-after-hyphen": Meaning("a part of a hyphenated word is found with or without its accent"),
    "token": Meaning("{other} finds itself"),
    "sign-counts": Meaning("a name that ends in {other} does not find the name without it"),
    "one-word": Meaning("a text is found by one of its words"),
    "signs": Meaning("a word is found between {value} of 42 kinds of sign", "higher"),
    "code-spellings": Meaning(
        "a code is found in {value} of 36 pairs of spellings, such as QX-4817 and QX4817", "higher"
    ),
    "codes-apart": Meaning("{value} of 3 pairs of different codes stay apart", "higher"),
    "shortest-word": Meaning("a word of {value} letters is found", "lower"),
    "longest-word": Meaning("a word of {value} letters is found", "higher"),
    "longest-text": Meaning("a text is found by the last of {value} words", "higher"),
    "prefix": Meaning("a word is found by its first {value} letters", "lower"),
    "longest-prefix": Meaning("typing on keeps the hit up to {value} letters", "higher"),
    "prefix-after-word": Meaning("a text is found by a word and the start of the next"),
    "completions": Meaning("a prefix finds {value} different words", "higher"),
    "infix": Meaning("a word is found by {value} letters from its middle, and no fewer"),
    "one-typo": Meaning("a typo is forgiven in words of {value} letters, and none shorter"),
    "two-typos": Meaning("two typos are forgiven in words of {value} letters, and none shorter"),
    "most-typos": Meaning("a long word may have {value} typos, and no more"),
    "first-typo": Meaning("a typo is forgiven from letter {value} on, and no earlier"),
    "swapped-letters": Meaning("two swapped letters count as one typo"),
    "any-order": Meaning("a query's words may come in any order"),
    "far-apart": Meaning("a query's words may stand {value} words apart", "higher"),
    "words-needed": Meaning("a hit needs {value} of a query's {other} words"),
    "phrase": Meaning("a phrase search keeps to the words' order"),
    "quotes": Meaning("typed quotes make a phrase"),
    "minus": Meaning("a typed minus excludes a word"),
    "star": Meaning("a typed * completes a word"),
    "no-unrelated-hits": Meaning("a query that fits no document finds none"),
    "takes-query": Meaning("a query with {other} is answered"),
    "takes-text": Meaning("a document with {other} is stored, and found"),
    "ties": Meaning("equal texts get equal scores, without which no lead can be told from chance"),
    "short-first": Meaning("a short text outranks a long one, by {value}", "lead"),
    "repeats-first": Meaning("a text that repeats the word outranks one that has it once, by {value}", "lead"),
    "start-first": Meaning("a text that starts with the word outranks one that ends with it, by {value}", "lead"),
    "whole-text-first": Meaning("a text that equals the query outranks one with a word more, by {value}", "lead"),
    "capitals-first": Meaning("a capitalised text that starts with a lowercase query comes first, by {value}", "lead"),
    "phrase-first": Meaning("the phrase outranks its words apart, by {value}", "lead"),
    "near-first": Meaning("words that stand near outrank words far apart, by {value}", "lead"),
    "all-words-first": Meaning("a text with every word outranks one with some, by {value}", "lead"),
    "exact-form-first": Meaning("the exact form outranks an inflected one, by {value}", "lead"),
    "whole-word-first": Meaning("the whole word outranks a longer one that starts with it, by {value}", "lead"),
    "right-spelling-first": Meaning("the typed word outranks one that is a typo away, by {value}", "lead"),
    "prefix-first": Meaning("a word that starts with the query outranks one that has it inside, by {value}", "lead"),
    "highlight": Meaning("the highlight under `{other}` marks the matched word"),
    "highlight-offsets": Meaning("the highlight marks the right letters after text that analysis changes"),
    "highlight-depth": Meaning("the highlight marks a word that comes after {value} others", "higher"),
    "highlight-ending": Meaning("the highlight marks a word that is found in another form"),
    "highlight-prefix": Meaning("the highlight marks a word that is found by its start"),
    "highlight-words": Meaning("{value} of the language's sample searches hit with a highlight", "higher"),
    "weight": Meaning("a word scores {value} times as high as in the weakest input", "weight"),
    "phrase-weight": Meaning("a phrase scores {value} times as high as in the weakest input", "weight"),
    "adds-up": Meaning("a word that also stands in another input scores more, by {value}", "lead"),
    "shares-words": Meaning("a query's words may be split between this input and `{other}`"),
    "shares-real-words": Meaning(
        "{value} of the language's sample words may be split from a word in `{other}`", "higher"
    ),
    "optional": Meaning("a document in which this input is NULL is still found by its other inputs"),
    "left-out": Meaning("the words of `{other}`, which is not searched, count for nothing"),
    "filters-by": Meaning("a document with another `{other}` is left out"),
    "lets-in": Meaning("the filter on `{other}` lets in {value} values besides that of `document`"),
    "keeps-out": Meaning("the filter on `{other}` keeps out {value} values", "higher"),
    "ranks-by": Meaning("another `{other}` changes a document's score, by {value}", "lead"),
    "scores-at-zero": Meaning("a document whose `{other}` is 0 still gets a score for its text"),
    "scores-without": Meaning("a document without `{other}` is found, and gets a score for its text"),
    "across-locales": Meaning("a searcher with another locale finds the document"),
    "one-locale": Meaning("a searcher with another locale does not get the document"),
}


def is_ability_id(case_id: str) -> bool:
    return case_id.startswith(f"{TRAP}/")


def holds(value: Value) -> bool:
    return value is not None and value is not False


def shown_value(name: str, value: Value) -> str:
    if MEANINGS[name].better == "lead" and isinstance(value, int | float):
        return f"{value:.0%}" if abs(value) >= 0.1 else f"{value * 100:.2g}%"
    return f"{value:,}"


def in_words(key: AbilityKey, value: Value) -> str:
    """Says what an ability that holds means."""
    sentence = MEANINGS[key.name].sentence
    if value == 1:
        sentence = re.sub(r"(?<=\{value\} )(letter|word|typo|value)s", r"\1", sentence)
    return sentence.format(value=shown_value(key.name, value), other=key.other)
