"""The words that carry the sweep's code points, and packing them so that none can hide.

Parity compares sets of terms, so in a text of several words one word can supply the term that another has lost.
A packed text therefore never convicts, and it clears its code points only if:

- every check passes;
- each code point is in a term, on both sides of every field, so that none has been dropped;
- each term stands at exactly one place in the text, so that only one word has a claim to it;
- all this holds a second time, with other neighbours and other contexts, which catches a code point that turns into
  one of its neighbours.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle, product, zip_longest
from typing import NamedTuple

import unicodedata2

from conformance.checks.plan import MAX_WORDS
from conformance.fuzz.properties import Probe, Prober
from conformance.model.result import Check

# No mark composes with q, so the code point after it stays what it is. The others stand in if q itself is broken.
_LETTERS_BEFORE = "qjvx"
_SYLLABLES = ["".join(letters) for letters in product("bdfgklmnprtz", "aiou")]


class Context(NamedTuple):
    """The letters around a code point."""

    before: str
    after: str

    def around(self, character: str) -> str:
        return self.before + character + self.after


def sound_contexts(prober: Prober, lang: str) -> list[Context]:
    """Contexts that are not at fault themselves, unless all are. No two begin or end alike."""
    choices = [
        [Context(start + last, end + final) for start, end, final in zip(_SYLLABLES, _SYLLABLES[::-1], cycle("kp"))]
        for last in _LETTERS_BEFORE
    ]
    for contexts in choices:
        whole, parted = (prober.failures([Probe(c.around(middle), lang) for c in contexts]) for middle in ("", " "))
        if sound := [context for context, *found in zip(contexts, whole, parted, strict=True) if not any(found)]:
            return sound
    return choices[0]


def cleared(prober: Prober, lang: str, characters: str, contexts: Sequence[Context]) -> set[str]:
    """The characters that packed texts prove sound."""
    size = min(MAX_WORDS, len(contexts) // 2)
    if size < 2:
        return set()
    packs = [characters[start : start + size] for start in range(0, len(characters), size)]
    rows = _clean_packs(prober, lang, packs, contexts[::2])
    squares = (rows[start : start + size] for start in range(0, len(rows), size))
    columns = ["".join(column) for square in squares for column in zip_longest(*square, fillvalue="")]
    return set("".join(_clean_packs(prober, lang, columns, contexts[1::2])))


def _clean_packs(prober: Prober, lang: str, packs: list[str], contexts: Sequence[Context]) -> list[str]:
    next_contexts = cycle(contexts)
    texts = [" ".join(next(next_contexts).around(character) for character in pack) for pack in packs]
    checks = prober.checks([Probe(text, lang) for text in texts])
    return [pack for pack, text, own in zip(packs, texts, checks, strict=True) if _is_proven(pack, text, own)]


def _is_proven(pack: str, text: str, checks: list[Check]) -> bool:
    if any(check.status != "pass" for check in checks):
        return False
    # Some terms span two words, with or without the space.
    letters = text.replace(" ", "")
    sides = [terms for check in checks if check.check != "parity" for terms in _sides(check)]
    return all(set(pack) <= set("".join(terms)) for terms in sides) and all(
        letters.count(term.replace(" ", "")) == 1 for term in set().union(*sides)
    )


def _sides(check: Check) -> Iterator[list[str]]:
    """The terms of each side of each field, composed. What the engine does not show counts as empty."""
    stored, asked = check.index_terms or {}, check.query_terms or {}
    for field in stored | asked or [""]:
        for side in (stored, asked):
            yield [unicodedata2.normalize("NFC", term) for term in side.get(field, [])]
