"""Word lists as regular expressions, which can ask what no list filter can: whether a word is made of listed words."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import groupby

from conformance.languages import language_for
from conformance.reference.compound_lists import Compounds

# Put into a token for the next filter to read, and taken out again: arbeit¬s¦amt¬¦.
PART_END, JOINT = "¬", "¦"
_SHORTEST_PART = 3
_SHORTEST_CLIPPED = 4
_LONGEST_JUDGED = 12  # Of the words that `Compounds.whole` speaks for.
# These bound the backtracking.
_MOST_PARTS, _LONGEST_COMPOUND = 6, 70
# A long last part is no accident, even after a word that the list lacks.
_SHORTEST_UNKNOWN, _LONG_PART = 4, 5


def any_word(words: Iterable[str]) -> str:
    """A trie, so matching takes a step a letter however long the list is. It tries the longest word first."""
    rests = sorted(set(words))
    branches = [
        re.escape(letter) + any_word(word[1:] for word in group)
        for letter, group in groupby(filter(None, rests), lambda word: word[0])
    ]
    if not branches:
        return "" if rests else "(?!)"
    optional = "" if rests[0] else "?"
    if all(len(branch) == 1 for branch in branches):
        return (branches[0] if len(branches) == 1 else f"[{''.join(branches)}]") + optional
    return branches[0] if len(branches) == 1 and not optional else f"(?:{'|'.join(branches)}){optional}"


def joints(lang: str, words: Compounds) -> tuple[str, str]:
    """A pattern and its replacement, which mark each part in turn, but only where the rest is made of parts too."""
    rules = language_for(lang).compounds
    links = rules.links if rules else (("", ""),)
    ending = any_word({"", "s", *(rules.inflections if rules else ())})
    simple = _simple_words(words, links)
    listed = any_word({*simple, *_first_part_forms(lang, simple, sorted(words.parts))})
    link = "|".join(sorted({joined for joined, _ in links}, key=lambda joined: (len(joined), joined)))
    # The empty group 1 follows an unknown first part. A listed word may then leave no more than group 2 holds.
    part = rf"(?:{listed}(?!\1.+\2$)|^.{{{_SHORTEST_UNKNOWN},}}?()(?=.{{{_LONG_PART}}}(.*)))"
    # A repeated group keeps its last match. So that the list stands here once, 3 and 4 keep what follows the first part
    # and its link, and the empty group 5 says that they are set.
    step = rf"{part}(?:\5|(?!\5)(?=(.*)))(?:{link})(?:\5|(?!\5)(?=(.*))())"
    whole = rf"(?!.{{{_LONGEST_COMPOUND}}})(?=(?:{step}){{1,{_MOST_PARTS}}}{ending}$)"
    return rf"\G{whole}(.+?)(?=\3$)(.*?)(?=\4$)", f"$6{PART_END}$7{JOINT}"


def marked_parts() -> str:
    """Captures each part of a marked word that has several, and each run of two or three."""
    part, linked = f"[^{PART_END}{JOINT}]+", f"[^{JOINT}]+{JOINT}"
    runs = "".join(f"(?=({linked * more}{part}){PART_END}|)" for more in range(3))
    return f"(?:^(?={linked}{part}{PART_END})|(?<={JOINT})){runs}."


def _simple_words(words: Compounds, links: Sequence[tuple[str, str]]) -> set[str]:
    """The listed words that are no compounds themselves."""
    listed = {word for word in words.parts if len(word) >= _SHORTEST_PART}
    judged = range(_SHORTEST_PART + 1, _LONGEST_JUDGED + 1) if words.whole else ()
    return set(words.whole) | {
        word
        for word in listed
        if len(word) not in judged
        and not any(
            word[cut:] in listed and word[:cut].removesuffix(joined) + alone in listed
            for cut in range(_SHORTEST_PART, len(word))
            for joined, alone in links
        )
    }


def _first_part_forms(lang: str, simple: set[str], listed: Sequence[str]) -> Iterable[str]:
    """Schul for Schule; and Arbeits, so that Arbeitsamt holds Amt and not Samt. The stemmer undoes these."""
    if not (rules := language_for(lang).compounds):
        return

    known = set(listed)

    def compounds_after(start: str) -> int:
        longer = listed[bisect_left(listed, start) : bisect_left(listed, start + "\uffff")]
        return sum(word[len(start) :] in known for word in longer)

    yield from rules.bound_forms
    dropped = {alone for _, alone in rules.links if alone}
    for word in simple:
        clipped = (word.removesuffix(ending) for ending in dropped)
        yield from (form for form in clipped if len(form) >= _SHORTEST_CLIPPED and form not in rules.suffixes)
        if word.endswith(rules.needs_link) or compounds_after(word + "s") > compounds_after(word):
            yield word + "s"
        elif word + "er" not in known and compounds_after(word + "er") > 1:
            yield word + "er"
