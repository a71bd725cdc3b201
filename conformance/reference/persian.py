"""Persian, Urdu and the other languages in Arabic script, for which Arabic's clitic rules would be wrong."""

import regex

from conformance.reference.text import nfc

LANGUAGES = frozenset({"fa", "ur", "ps", "ckb", "ku", "sd", "ug", "ks", "pa", "az", "bal", "lah", "skr", "mzn", "glk"})

_MARKS = regex.compile(r"[\p{M}\u0640]")
# Arabic keyboards have other code points for the same two letters.
_KEYBOARD = str.maketrans("يىك", "ییک")
_VARIANTS = str.maketrans("آأإٱؤئےۓېةۀہۂۃھە", "ااااوییییههههههه")
# Written joined, after a zero-width non-joiner or after a space, as the writer likes.
_AFFIXED = regex.compile("(ن?می)(.{3,})|(.{2,}?)(های|هایی|ها|ترین)|(.{3,})(تر)")


def exact(word: str) -> str:
    return nfc(_MARKS.sub("", word)).translate(_KEYBOARD)


def fold(word: str) -> str:
    return exact(word).translate(_VARIANTS)


def affix_pieces(folded: str) -> list[str]:
    """The word and its affix, as they would stand if a space parted them."""
    found = _AFFIXED.fullmatch(folded)
    return [piece for piece in found.groups() if piece] if found else []
