"""Persian, Urdu and the other languages in Arabic script, for which Arabic's clitic rules would be wrong."""

import regex

from conformance.languages.spelling import ARABIC_LETTERS, PERSIAN_KEYBOARD
from conformance.reference.text import nfc

_MARKS = regex.compile(r"[\p{M}\u0640]")
_KEYBOARD = str.maketrans(PERSIAN_KEYBOARD)
_VARIANTS = str.maketrans({old: new.translate(_KEYBOARD) for old, new in ARABIC_LETTERS.items()})
# Written joined, after a zero-width non-joiner or after a space, as the writer likes.
_AFFIXED = regex.compile("(ن?می)(.{3,})|(.{2,}?)(های|هایی|ها|ترین)|(.{3,})(تر)")


def exact(word: str) -> str:
    return nfc(_MARKS.sub("", word)).translate(_KEYBOARD)


def fold(word: str) -> str:
    return exact(word).translate(_VARIANTS)


def split_affix(folded: str) -> list[str]:
    """The word and its affix, as they would stand if a space parted them."""
    found = _AFFIXED.fullmatch(folded)
    return [part for part in found.groups() if part] if found else []
