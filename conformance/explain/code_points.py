"""The characters in which a query's words differ from the document's, by their Unicode names."""

from collections.abc import Iterator
from difflib import SequenceMatcher, get_close_matches
from itertools import islice

import unicodedata2

from conformance.checks.diagnosis.characters import is_mark
from conformance.checks.diagnosis.folds import WINDOW, skeleton
from conformance.checks.diagnosis.sides import absent, closest_field, words_of
from conformance.model.explanation import Difference
from conformance.model.result import Check

_MOST_WORDS = 3
_MOST_NAMES = 8
_MOST_COMPARED = 2_000


def named_differences(check: Check) -> list[Difference]:
    """For the texts as typed, and then for the query terms that the index lacks."""
    found = []
    for stored, asked in _counterparts(words_of(check.document or ""), words_of(check.query or "")):
        found += [
            Difference("document", stored, _names(stored, asked)),
            Difference("query", asked, _names(asked, stored)),
        ]
    prefix = check.mode == "prefix"
    if check.index_terms and check.query_terms:
        field = closest_field(check.index_terms, check.query_terms, prefix=prefix) or ""
        terms = check.index_terms.get(field, [])
        for stored, asked in _counterparts(terms, absent(check.query_terms.get(field, []), terms, prefix=prefix)):
            both = [
                Difference("index term", stored, _names(stored, asked)),
                Difference("query term", asked, _names(asked, stored)),
            ]
            is_respelt = skeleton(stored) == skeleton(asked) or all(item.names for item in both)
            if is_respelt and not all(any(item.names == typed.names for typed in found) for item in both):
                found += both
    return [item for item in found if item.names]


def _counterparts(stored: list[str], asked: list[str]) -> Iterator[tuple[str, str]]:
    """Each of the first few asked words that no stored word equals, with the stored spelling that is most like it."""
    known = dict.fromkeys(word[:WINDOW] for word in stored)
    asked = [word[:WINDOW] for word in asked]
    for word in islice((word for word in dict.fromkeys(asked) if word not in known), _MOST_WORDS):
        bare = skeleton(word)
        holders = sorted((other for other in known if bare in skeleton(other)), key=lambda other: len(skeleton(other)))
        close = get_close_matches(word, list(islice(known, _MOST_COMPARED)), n=1, cutoff=0.5)
        if counterpart := _substring_like(bare, holders[0]) if holders else next(iter(close), None):
            yield counterpart, word


def _substring_like(bare: str, holder: str) -> str:
    """The stretch of a longer word that spells the shorter one."""
    if skeleton(holder) == bare:
        return holder
    ends = [at for at in range(1, len(holder) + 1) if at == len(holder) or not is_mark(holder[at])]
    end = next((at for at in ends if bare in skeleton(holder[:at])), len(holder))
    return holder[next((at for at in range(end, -1, -1) if bare in skeleton(holder[at:end])), 0) : end]


def _names(text: str, other: str) -> dict[str, str]:
    blocks = SequenceMatcher(None, text, other, autojunk=False).get_opcodes()
    own = dict.fromkeys(c for change, start, end, _, _ in blocks if change != "equal" for c in text[start:end])
    # Plain capitals need no name, and would crowd out the letter that does.
    if not (text + other).isascii():
        own = {c: None for c in own if not (c.isascii() and c not in "Ii" and c.swapcase() in other and c.isalpha())}
    elif text.isalnum() and other.isalnum():
        return {}
    return {c: unicodedata2.name(c, "no name") for c in islice(own, _MOST_NAMES)}
