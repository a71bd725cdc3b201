"""The ways in which two spellings of one word differ, each with the fold that removes the difference.

This is on the path of every failed check, so it uses the standard library's Unicode tables, which load at no cost.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple
from unicodedata import category, decimal, decomposition, normalize

# Normalizing takes quadratic time on a long stack of marks, so no more of a word or term than this is looked at.
WINDOW = 200
APOSTROPHES = "'’‘ʼʻ`´′＇׳\"”“״"
_UNSEEN = re.compile("[\u034f\u115f\u1160\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")
_PLAIN_LETTERS = dict(zip("łøđðħŧəё", "loddhteе", strict=True)) | {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th"}
_LETTER_VARIANTS = dict(zip("أإآٱىیئېےةۀہھکؤँ", "اااايييييههههكوं", strict=True)) | {"\u093c": "", "\u09bc": ""}
_LETTER_VARIANTS |= dict(zip("ךםןףץ", "כמנפצ", strict=True)) | {"ৎ": "ত্"}
_HALF_NASAL = re.compile("[ङञणनम]्(?=[क-भ])")
_DIGRAPH = re.compile("(?<=[aou])e|(?<=a)a|(?<=d)j")
_nfc = partial(normalize, "NFC")


class CharacterMap(dict[int, str]):
    """A table for `str.translate` that works out each character when it first meets it."""

    def __init__(self, rule: Callable[[str], str]) -> None:
        self._rule = rule

    def __missing__(self, code: int) -> str:
        self[code] = mapped = self._rule(chr(code))
        return mapped

    def __call__(self, text: str) -> str:
        return text.translate(self)


class Fold:
    """`cause` is what a miss is called when the engine lacks this fold."""

    def __init__(self, cause: str, apply: Callable[[str], str]) -> None:
        self.cause, self.apply = cause, apply


def is_invisible(character: str) -> bool:
    return category(character) == "Cf" or bool(_UNSEEN.match(character))


def is_mark(character: str) -> bool:
    return category(character)[0] == "M"


def _usual_width(character: str) -> str:
    return normalize("NFKC", character) if decomposition(character).startswith(("<wide>", "<narrow>")) else character


def _unless_optional(character: str) -> str:
    """Vowel marks and points, the tatweel, and a stress accent that composes with nothing."""
    semitic = "\u0590" <= character <= "\u08ff" and is_mark(character)
    return "" if semitic or character in "\u0640\u0300\u0301" else character


def _bare_letter(character: str) -> str:
    if "\u0300" <= character <= "\u036f":
        return ""
    if character < "\u0400" or "\u1e00" <= character <= "\u1fff":
        character = normalize("NFD", character)[0]
    return _PLAIN_LETTERS.get(character, character)


_without_invisible = CharacterMap(lambda c: "" if is_invisible(c) else c)
_usual_widths = CharacterMap(_usual_width)
_one_apostrophe = CharacterMap(lambda c: "'" if c in APOSTROPHES else c)
_one_letter = CharacterMap(lambda c: _LETTER_VARIANTS.get(c, c))
without_marks = CharacterMap(lambda c: "".join(part for part in normalize("NFD", c) if not is_mark(part)))

COMPOSED = Fold("normal-form", _nfc)
VISIBLE = Fold("invisible-character", lambda text: _nfc(_without_invisible(text)))
CASE = Fold("case-not-folded", lambda text: text.lower().replace("ς", "σ"))
DOTTED_I = Fold("locale-casing", lambda text: text.replace("i\u0307", "i").replace("ı", "i"))
MARKS = Fold("marks-kept", CharacterMap(_unless_optional))
ACCENTS = Fold("accent-not-folded", CharacterMap(_bare_letter))
NO_APOSTROPHE = Fold("apostrophe", lambda text: text.replace("'", ""))
# From the difference that a reader sees least to the one that they see most. A fold may rely on those above it.
FOLDS = (
    COMPOSED,
    VISIBLE,
    Fold("width", lambda text: _nfc(_usual_widths(text))),
    Fold("apostrophe", lambda text: _one_apostrophe(text).replace("''", "'")),
    Fold("normal-form", partial(normalize, "NFKC")),
    CASE,
    DOTTED_I,
    Fold("digits-not-folded", CharacterMap(lambda c: str(decimal(c, c)))),
    MARKS,
    Fold("letter-variant", lambda text: _HALF_NASAL.sub("ं", _one_letter(text))),
    ACCENTS,
    Fold("script-conversion", CharacterMap(lambda c: chr(ord(c) + 0x60) if "ぁ" <= c <= "ゖ" else c)),
    NO_APOSTROPHE,
)


def folded(text: str, folds: Iterable[Fold]) -> str:
    for fold in folds:
        text = fold.apply(text)
    return text


class Spelling(NamedTuple):
    """A word under every fold, and the folds that changed it on the way."""

    skeleton: str
    folds: frozenset[Fold]


@lru_cache(maxsize=1 << 16)
def spelling(word: str) -> Spelling:
    active, word = [], word[:WINDOW]
    for fold in (CASE,) if word.isascii() and word.isalnum() else FOLDS:
        if (changed := fold.apply(word)) != word:
            active.append(fold)
            word = changed
    return Spelling(word, frozenset(active))


def skeleton(word: str) -> str:
    return spelling(word).skeleton


def skeletons(words: Sequence[str]) -> list[str]:
    """Of words that hold no line break. Those of a long text are folded in one pass, and kept out of the cache."""
    return folded("\n".join(words), FOLDS).split("\n") if len(words) > 100 else [skeleton(word) for word in words]


def lowercased(word: str, lang: str) -> str:
    """As the language does it."""
    is_turkic = lang.partition("-")[0] in {"tr", "az"}
    return (_nfc(word).replace("I", "ı").replace("İ", "i") if is_turkic else word).lower()


def shared_start(one: str, other: str) -> int:
    """How many characters the two begin with alike."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (first, second) in pairs if first != second), min(len(one), len(other)))


def without_digraphs(bare: str) -> str:
    """Makes `mueller` meet the skeleton of `Müller`. It also eats letters of other words, so it is a last resort."""
    return _DIGRAPH.sub("", bare)


def differences(one: str, other: str, meet: Callable[[str, str], bool]) -> list[Fold] | None:
    """The fewest folds under which the two spellings meet, or None if there are none."""
    one, other = one[:WINDOW], other[:WINDOW]
    active = spelling(one).folds | spelling(other).folds
    needed: list[Fold] = []
    pending = [fold for fold in FOLDS if fold in active]
    first, second = one, other
    while not meet(first, second):
        if not pending:
            return None
        needed.append(fold := pending.pop(0))
        first, second = fold.apply(first), fold.apply(second)
    for fold in needed[:-1]:
        others = [kept for kept in needed if kept is not fold]
        if meet(folded(one, others), folded(other, others)):
            needed = others
    return needed


def casing_explains(one: str, other: str, meet: Callable[[str, str], bool]) -> bool:
    """Whether the two meet once each I is lowercased in one way or the other, with ı and i still apart."""
    if not re.search("[Iİ\u0307]", one + other):
        return False
    folds = [fold for fold in FOLDS if fold is not DOTTED_I]
    one, other = (_nfc(text).replace("İ", "i").replace("i\u0307", "i") for text in (one, other))
    return any(meet(folded(one.replace("I", i), folds), folded(other.replace("I", i), folds)) for i in "ıi")
