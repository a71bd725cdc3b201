"""How two different words are related, judged from their skeletons by each language's affixes, with no dictionary."""

import re
from functools import lru_cache
from itertools import product
from typing import NamedTuple
from unicodedata import name, normalize

from conformance.checks.causes.folds import FOLDS, NO_APOSTROPHE, folded, shared_start, skeleton, without_digraphs
from conformance.checks.causes.sides import Side
from conformance.checks.causes.spelling import CharacterMap
from conformance.languages import Language, language_for, scripts, spelling, word_forms

_KINDS = {"H": scripts.CJK["Han"], "K": scripts.CJK["Hiragana"] + scripts.CJK["Katakana"], "U": scripts.UNSPACED}
_LONGEST_HAN_WORD = 12
_ANY_ENDING = ".{0,3}"
_AZERBAIJANI_SPELT_OUT = str.maketrans(dict(language_for("az").spelt_out or {}))
_ETHIOPIC_HOMOPHONES = str.maketrans(spelling.AMHARIC_LETTERS)


class WordsCompared(NamedTuple):
    """A word of the query and another of the document, each with its skeleton."""

    word: str
    other: str
    bare: str
    other_bare: str
    language: Language
    is_prefix: bool
    query: Side


def script(word: str) -> str:
    """The first word of the Unicode name of the first letter, such as LATIN or CJK."""
    return next((name(character, "").partition(" ")[0] for character in word if character.isalpha()), "")


# H for Han, K for kana, U for another script that is written without spaces, and - for the rest.
_kinds = CharacterMap(
    lambda c: next((kind for kind, letters in _KINDS.items() if re.fullmatch(f"[{letters}]", c)), "-")
)


def is_unspaced(bare: str) -> bool:
    return not bare.isascii() and bool(_kinds(bare).strip("-"))


def _is_han(text: str) -> bool:
    return set(_kinds(text)) == {"H"}


def _without_okurigana(text: str) -> str:
    kinds = _kinds(text)
    return "".join(character for at, character in enumerate(text) if not at or kinds[at - 1 : at + 1] != "HK")


@lru_cache(maxsize=1 << 12)
def _stems(bare: str) -> frozenset[str]:
    """The word, and each word that is left if its first and last letters are clitics."""
    writing = script(bare)
    before, after = word_forms.CLITICS_BEFORE.get(writing), word_forms.CLITICS_AFTER.get(writing)
    shortest = 1 if writing == "HANGUL" else 2
    stems = {bare}
    if before:
        stems |= {bare[cut:] for cut in range(1, 6) if re.fullmatch(before, bare[:cut])}
        # The article's lam merges with a stem's own, and Hebrew doubles a vav after a prefix.
        stems |= {stem[1:] for stem in stems if stem.startswith(("لل", "וו"))}
    if after:
        cut_off = {stem[:-cut] for stem in stems for cut in range(1, 6) if re.fullmatch(after, stem[-cut:])}
        stems |= cut_off | {stem[:-1] + "ه" for stem in cut_off if stem.endswith("ت")}
    return frozenset(stem for stem in stems if len(stem) >= shortest or stem == bare)


def _apostrophe_parts(word: str) -> list[str]:
    return folded(word, (fold for fold in FOLDS if fold is not NO_APOSTROPHE)).split("'")


def shares_stem(one: str, other: str) -> bool:
    """Whether the two are one word with different articles, prepositions, particles or suffixes after an apostrophe."""
    if not (one.isalnum() and other.isalnum()) and script(one) != "HEBREW":
        parts, other_parts = _apostrophe_parts(one), _apostrophe_parts(other)
        shared = set(parts) & set(other_parts)
        if len(parts) + len(other_parts) > 2 and any(len(part) > 1 for part in shared):
            return True
    return not _stems(skeleton(one)).isdisjoint(_stems(skeleton(other)))


def starts_after_clitic(words: WordsCompared) -> bool:
    """Whether the document's word begins with the query's prefix once its clitics are gone."""
    return words.is_prefix and any(stem.startswith(words.bare) for stem in _stems(words.other_bare))


def is_spelt_out(words: WordsCompared) -> bool:
    """Whether stand-ins such as ue for ü part the two. Azerbaijani ə is typed as a, as well as e."""
    start, whole = without_digraphs(words.bare), without_digraphs(words.other_bare)
    one, other = (skeleton(w.lower().translate(_AZERBAIJANI_SPELT_OUT)) for w in (words.word, words.other))
    return one == other or (whole.startswith(start) if words.is_prefix else whole == start)


def is_inflection(words: WordsCompared) -> bool:
    """Whether the two skeletons are one stem with two endings."""
    one, other, language = words.bare, words.other_bare, words.language
    writing = script(one)
    ending = word_forms.ENDING_PATTERNS.get(writing) or language.ending_pattern or _ANY_ENDING
    if is_unspaced(one) or any(map(str.isdigit, one + other)):
        return False
    for first, second in product(_stems(one), _stems(other)):
        shared = shared_start(first, second)
        shortest = max(min(3, len(first), len(second)), 2)
        for cut in range(shared, max(shared - 3, shortest - 1), -1):
            if all(not rest or re.fullmatch(ending, rest) for rest in (first[cut:], second[cut:])):
                return True
    return False


def is_changed_stem(one: str, other: str, language: Language) -> bool:
    """A looser likeness than `is_inflection`: a long ending, a vowel that changes or drops, or an inflecting prefix."""
    shorter, longer = sorted((one, other), key=len)
    if len(shorter) < 3 or is_unspaced(one) or any(map(str.isdigit, one + other)):
        return False
    if language.irregular_plurals:
        return any(re.sub(plural, singular, longer) == shorter for plural, singular in language.irregular_plurals)
    if shared_start(one, other) >= max(4, len(shorter) - 3):
        return True
    if language.inflects_at_start and len(shorter) > 3 and (shorter[1:] in longer or shorter[:-2] in longer[2:]):
        return True
    consonants = [re.sub(word_forms.STEM_VOWELS, "", word) for word in (one, other)]
    return len(consonants[0]) > 1 and consonants[0] == consonants[1] and one[0] == other[0] and one != other


def has_variant_letters(one: str, other: str) -> bool:
    """Whether Ethiopic letters of one sound, or an Indic vowel that is typed in two parts, set the two apart."""
    if one.isascii():
        return False
    first, second = (word.translate(_ETHIOPIC_HOMOPHONES) for word in (one, other))
    for parts, vowel in spelling.VOWELS_IN_TWO_PARTS.items():
        first, second = first.replace(parts, vowel), second.replace(parts, vowel)
    return one != other and first == second


def is_conjugation(word: str, run: str) -> bool:
    """Whether a Japanese or Korean verb in its dictionary form stands in the run with another ending."""
    stem, ending = word[:-1], word[-1]
    if ending in "ウクグスツヌブムルイ" and _is_han(stem):
        return stem in run and _kinds(run.partition(stem)[2][:1]) == "K"
    return ending == "다" and bool(stem) and normalize("NFD", run).startswith(normalize("NFD", stem)[:-1])


def is_part(words: WordsCompared) -> bool:
    """Whether the document's word reads as a compound that holds the query's, perhaps without its ending."""
    if not words.language.forms_compounds or not (part := words.bare).isalpha():
        return False
    forms = {part, *(part[:-cut] for cut in (1, 2) if len(part) - cut > 2 and part[-cut:] in {"e", "a", "en", "n"})}
    forms.add(re.compile(r"([aeou])\1(?=.$)").sub(r"\1", part))
    for form in forms:
        before, found, after = words.other_bare.partition(form)
        if found and (before not in word_forms.NOT_COMPOUND_PARTS and len(before) > 1 if before else len(after) > 1):
            return True
    return False


def is_respelling(word: str, other: str) -> bool:
    """Whether the two skeletons differ only in letters that the orthography lets a writer leave out."""
    writing = script(word)
    if writing == "THAI":
        return word.replace("เเ", "แ") in other.replace("เเ", "แ")
    if writing == "KATAKANA":
        return word.endswith("ー") and len(word) > 3 and word[:-1] in other
    if writing == "CJK":
        short = _without_okurigana(word)
        return len(short) > 1 and short[0] in other and short in _without_okurigana(other)
    if writing == "HEBREW":
        vowels = re.compile("(?<=.)[אוי](?=.)")
        return any(len(stem) != len(word) and vowels.sub("", stem) == vowels.sub("", word) for stem in _stems(other))
    if writing == "ARABIC":
        return word.rstrip("ء") == other.rstrip("ء") or word.replace("يو", "وو") == other.replace("يو", "وو")
    return False


def is_other_han_form(word: str, run: str, language: Language) -> bool:
    """Whether the run holds the word with each differing character in its other form: simplified, or old.

    The national character sets tell the forms apart, though not which belong together.
    """
    if not (2 <= len(word) <= _LONGEST_HAN_WORD and _is_han(word)):
        return False
    for start in range(len(run) - len(word) + 1):
        unlike = [(a, b) for a, b in zip(word, run[start : start + len(word)], strict=True) if a != b]
        anchored = len(unlike) < len(word) or language.code != "ja"
        if anchored and all(_is_han(b) and _is_everyday(a, language) != _is_everyday(b, language) for a, b in unlike):
            return True
    return False


def _is_everyday(character: str, language: Language) -> bool:
    """In GB 2312, which holds no traditional forms, or in the first level of JIS X 0208, which holds few old ones."""
    if language.code == "ja":
        return b"\xb0" <= character.encode("euc_jp", "ignore") < b"\xd0"
    return bool(character.encode("gb2312", "ignore"))
