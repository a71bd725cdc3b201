"""Which terms of two sides are the same, and which characters set the others apart."""

from collections.abc import Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from typing import Literal, NamedTuple

import regex
import unicodedata2

MOST_TERMS = 24
LONGEST_TERM = 120
_MOST_CANDIDATES = 200
_MOST_NAMED = 4
_GRAPHEME = regex.compile(r"\X")
_NOT_A_BASE = regex.compile(r"[\p{M}\p{Cf}\u0640]")


class Term(NamedTuple):
    """`pieces` spell the term, and every second one differs from the nearest term of the other side."""

    state: Literal["shared", "differs", "other"]
    pieces: tuple[str, ...]


class TermComparison(NamedTuple):
    """`only_stored` and `only_asked` are the code points by which near terms differ."""

    stored: list[Term]
    asked: list[Term]
    only_stored: str
    only_asked: str


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def compare(stored: Sequence[str], asked: Sequence[str], *, symmetric: bool, prefix: bool = False) -> TermComparison:
    """Unless the sides should be equal (`symmetric`), a stored term that nobody asked for is no difference."""
    shared = set(stored) & set(asked)
    if prefix:
        for start in asked[:MOST_TERMS]:
            if completions := [term for term in stored if start and term.startswith(start)]:
                shared.update(completions, [start])
    spare = [term for term in stored if term not in shared]
    candidates = {_skeleton(term): term for term in spare[:_MOST_CANDIDATES]}
    pieces: dict[str, tuple[str, ...]] = {}
    only_stored = only_asked = ""
    for term in [term for term in asked if term not in shared][:MOST_TERMS]:
        if (near := _nearest(term, candidates)) is not None:
            near_pieces, pieces[term] = _marked(near, term)
            pieces.setdefault(near, near_pieces)
            ours, theirs = "".join(near_pieces[1::2]), "".join(pieces[term][1::2])
            only_stored += _worth_naming(ours, theirs)
            only_asked += _worth_naming(theirs, ours)

    def side(terms: Sequence[str], must_match: bool) -> list[Term]:
        # The cap drops the terms that say least.
        kept = sorted(terms, key=lambda term: (term not in pieces, (term in shared) == must_match))[:MOST_TERMS]
        return [
            Term(
                "shared" if term in shared else "differs" if must_match or term in pieces else "other",
                pieces.get(term, (clipped(term, LONGEST_TERM),)),
            )
            for term in sorted(kept)
        ]

    named = (_distinct(only)[:_MOST_NAMED] for only in (only_stored, only_asked))
    return TermComparison(side(stored, symmetric), side(asked, True), *named)


def _nearest(term: str, candidates: dict[str, str]) -> str | None:
    skeleton = _skeleton(term)
    if skeleton in candidates:
        return candidates[skeleton]
    near = [other for other in candidates if skeleton and skeleton in other]
    near = near or get_close_matches(skeleton, candidates, n=1, cutoff=0.5)
    return candidates[near[0]] if near else None


@lru_cache(maxsize=4096)
def _skeleton(term: str) -> str:
    """Without case, width and marks, so that two spellings which share no code point still pair up."""
    return _NOT_A_BASE.sub("", unicodedata2.normalize("NFKD", term[:LONGEST_TERM]).casefold())


@lru_cache(maxsize=4096)
def _marked(first: str, second: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Whole graphemes are marked, since a combining mark alone has no width to highlight."""
    left, right = (_GRAPHEME.findall(clipped(term, LONGEST_TERM)) for term in (first, second))
    left_pieces, right_pieces = [""], [""]
    for tag, left_start, left_end, right_start, right_end in SequenceMatcher(None, left, right).get_opcodes():
        for pieces, part in ((left_pieces, left[left_start:left_end]), (right_pieces, right[right_start:right_end])):
            if tag == "equal":
                pieces[-1] += "".join(part)
            elif part:
                pieces += ["".join(part), ""]
    return tuple(left_pieces), tuple(right_pieces)


def _worth_naming(ours: str, theirs: str) -> str:
    """The rest of a longer word needs no names, and they would bury the one letter that matters."""
    only = _distinct("".join(character for character in ours if character not in theirs))
    is_rest_of_word = not theirs and len(ours) > 2 and ours.isalpha()
    return "" if is_rest_of_word else only


def _distinct(characters: str) -> str:
    return "".join(dict.fromkeys(characters))
