"""The causes that are two spellings of one word. The standard library's Unicode tables serve: they load at no cost."""

import re
from collections.abc import Callable
from functools import partial
from unicodedata import category, decimal, decomposition, normalize

from conformance.checks.causes.cause import Cause
from conformance.languages import spelling as rules

APOSTROPHES = "'" + rules.APOSTROPHES + rules.GERESH + rules.GERSHAYIM + rules.DOUBLE_QUOTES
_INVISIBLE, _CLASS_NASAL = re.compile(f"[{rules.INVISIBLE}]"), re.compile(rules.CLASS_NASAL)
_OPTIONAL_MARK = re.compile(f"[{rules.OPTIONAL_MARKS}{rules.STRESS_MARKS}]")
_PLAIN_LETTERS = rules.LATIN_LETTERS | rules.PHONETIC_LETTERS | rules.CYRILLIC_LETTERS
del _PLAIN_LETTERS["ı"]  # The fold of `locale-casing` has it, and is at times left out to keep ı and i apart.
_LETTER_VARIANTS = str.maketrans(
    rules.ARABIC_LETTERS | rules.HEBREW_FINALS | rules.INDIC_LETTERS | dict.fromkeys(rules.NUKTAS, "")
)
_KATAKANA = {hiragana: katakana for katakana, hiragana in reversed(rules.KANA.items())}
nfc = partial(normalize, "NFC")


class CharacterMap(dict[int, str]):
    """A table for `str.translate` that works out each character when it first meets it."""

    def __init__(self, rule: Callable[[str], str]) -> None:
        self._rule = rule

    def __missing__(self, code: int) -> str:
        self[code] = mapped = self._rule(chr(code))
        return mapped

    def __call__(self, text: str) -> str:
        return text.translate(self)


def is_invisible(character: str) -> bool:
    return category(character) == "Cf" or bool(_INVISIBLE.match(character))


def is_mark(character: str) -> bool:
    return category(character)[0] == "M"


def _bare_letter(character: str) -> str:
    if "\u0300" <= character <= "\u036f":
        return ""
    if character < "\u0400" or "\u1e00" <= character <= "\u1fff":
        character = normalize("NFD", character)[0]
    return _PLAIN_LETTERS.get(character, character)


_without_invisible = CharacterMap(lambda c: "" if is_invisible(c) else c)
_usual_widths = CharacterMap(lambda c: normalize("NFKC", c) if decomposition(c).startswith(("<wide", "<narrow")) else c)
_one_apostrophe = CharacterMap(lambda c: "'" if c in APOSTROPHES else c)

SPELLING = {
    "normal-form": Cause(
        "The same text is encoded in different ways.",
        "Normalize to NFKC before tokenizing, on both sides.",
        "`é` is one code point or two; `ﬁ` is a ligature; Arabic has presentation forms.",
        folds={10: nfc, 50: partial(normalize, "NFKC")},
    ),
    "invisible-character": Cause(
        "A soft hyphen, joiner or other invisible character splits the word or stays in its term.",
        "Remove default-ignorable code points before tokenizing, on both sides.",
        folds={20: lambda text: nfc(_without_invisible(text))},
    ),
    "width": Cause(
        "Full-width and half-width characters do not match their usual forms.",
        "Normalize to NFKC before tokenizing, on both sides.",
        "`ＤＶＤ` does not find `DVD`.",
        folds={30: lambda text: nfc(_usual_widths(text))},
    ),
    "apostrophe": Cause(
        "An apostrophe, geresh or gershayim has another shape, or is left out.",
        "Map all apostrophes to one before tokenizing, and also index the word without it.",
        "`O’Connor` does not find `O'Connor`.",
        folds={40: lambda text: _one_apostrophe(text).replace("''", "'"), 130: lambda text: text.replace("'", "")},
    ),
    "case-not-folded": Cause(
        "Upper and lower case give different terms.",
        "Apply Unicode case folding on both sides, before stop words and stemming.",
        "`сочи` does not find `Сочи`.",
        folds={60: lambda text: text.lower().replace("ς", "σ")},
    ),
    "locale-casing": Cause(
        "I and İ are lowercased by the wrong language's rule: Turkish and Azerbaijani pair I with ı, and İ with i.",
        "For these languages, turn I into ı and İ into i before lowercasing, on both sides.",
        "`ISPARTA` becomes `isparta`, or English `BILL` becomes `bıll`.",
        folds={70: lambda text: text.replace("i\u0307", "i").replace("ı", "i")},
    ),
    "digits-not-folded": Cause(
        "Digits of different scripts give different terms.",
        "Map every decimal digit to 0-9 on both sides.",
        "`٢٠٢٤` does not find `2024`, even after NFKC.",
        folds={80: CharacterMap(lambda c: str(decimal(c, c)))},
    ),
    "marks-kept": Cause(
        "Optional marks (Arabic vowels, Hebrew points, the tatweel, stress accents) stay in the term.",
        "Remove those marks on both sides. Keep the marks of kana, Thai and Indic scripts, which spell the word.",
        folds={90: CharacterMap(lambda c: "" if _OPTIONAL_MARK.match(c) else c)},
    ),
    "letter-variant": Cause(
        "Interchangeable letters, such as أ and ا or ی and ي, give different terms.",
        "Map the script's letter variants to one form on both sides.",
        folds={100: lambda text: _CLASS_NASAL.sub("ं", text.translate(_LETTER_VARIANTS))},
    ),
    "accent-not-folded": Cause(
        "A word typed without accents, or with ss or ue in their place, does not match.",
        "Search a second, accent-folded field beside the exact one.",
        "`Malaga` does not find `Málaga`.",
        folds={110: CharacterMap(_bare_letter)},
    ),
    "script-conversion": Cause(
        "The query and the document use different scripts: simplified or traditional Han, either kana, or Latin.",
        "Convert both sides to one script, for instance with an ICU transform.",
        folds={120: CharacterMap(lambda c: _KATAKANA.get(c, c))},
    ),
    "over-folded": Cause(
        "Two different words are folded into one term.",
        "Search an exact field too, with a higher weight. Never strip kana, Thai or Indic marks.",
        "`kır` finds `kir`.",
    ),
}
