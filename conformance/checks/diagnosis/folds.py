"""Spellings under the folds of the spelling causes, and the folds that two spellings need in order to meet."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from conformance.checks.causes.cause import Cause
from conformance.checks.causes.spelling import FAMILY, fold_case, fold_dotted_i, without_apostrophes
from conformance.checks.diagnosis.characters import CharacterMap, is_mark, nfc
from conformance.languages import language_for

# Normalizing takes quadratic time on a long stack of marks, so no more of a word or term than this is looked at.
WINDOW = 200
_DIGRAPH = re.compile("(?<=[aou])e|(?<=a)a|(?<=d)j")


class Fold:
    """`cause` is what a miss is called when the engine lacks this fold."""

    def __init__(self, cause: Cause, apply: Callable[[str], str]) -> None:
        self.cause = cause
        self.apply: Callable[[str], str] = apply


without_marks = CharacterMap(lambda c: "".join(part for part in normalize("NFD", c) if not is_mark(part)))

_BY_RANK = {rank: Fold(cause, fold) for cause in FAMILY.causes for rank, fold in cause.folds.items()}
FOLDS = tuple(_BY_RANK[rank] for rank in sorted(_BY_RANK))
CASE, DOTTED_I, NO_APOSTROPHE = (
    next(fold for fold in FOLDS if fold.apply is function)
    for function in (fold_case, fold_dotted_i, without_apostrophes)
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
    language = language_for(lang)
    return language.lower(nfc(word)) if language.has_dotless_i else word.lower()


def shared_start(one: str, other: str) -> int:
    """How many characters the two begin with alike."""
    aligned = enumerate(zip(one, other, strict=False))
    return next((at for at, (first, second) in aligned if first != second), min(len(one), len(other)))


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
    one, other = (nfc(text).replace("İ", "i").replace("i\u0307", "i") for text in (one, other))
    return any(meet(folded(one.replace("I", i), folds), folded(other.replace("I", i), folds)) for i in "ıi")
