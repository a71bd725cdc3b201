"""The normalisation that both sides share, and the cut into words and unspaced runs."""

from collections.abc import Iterator
from typing import NamedTuple

import regex
import unicodedata2

from conformance.languages.scripts import SOUTHEAST_ASIAN
from conformance.languages.spelling import APOSTROPHES, ARMENIAN_TONE_MARKS, SOFT_BREAKS, WORD_SIGNS
from conformance.reference.markup import without_markup

# Stands for every invisible character that may or may not part two words: the word is read whole and in parts.
SOFT_BREAK = "\u200c"

# No language has longer words, and the limit bounds what a stemmer or a decompounder is given.
MAX_WORD_LENGTH = 255

# Normalisation sorts marks in quadratic time.
_ENDLESS_MARKS = regex.compile(r"([\p{M}\uff9e\uff9f]{1000})[\p{M}\uff9e\uff9f]+")
_INVISIBLE = regex.compile(rf"[[\p{{Default_Ignorable_Code_Point}}{ARMENIAN_TONE_MARKS}]--[{SOFT_BREAKS}]]+", regex.V1)
_SOFT_BREAKS = regex.compile(f"[{SOFT_BREAKS}]+")
_APOSTROPHE = regex.compile(f"[{APOSTROPHES}]")
# NFKC would glue these to their neighbour: Acme™ to AcmeTM, 1½ to 11⁄2.
_SPELT_OUT_SIGN = regex.compile(rf"[{WORD_SIGNS}№℡\p{{Decomposition_Type=Fraction}}]")
# NFKC would put a space before these marks and so part them from their letter.
_SPACING_MARK = regex.compile(r"[゛゜\ufe70-\ufe7f\ufc5e-\ufc63]")
_HEBREW_QUOTE = regex.compile(r"(?<=\p{Hebrew})(?:[“”]|'')(?=\p{Hebrew})")
# The Burmese zero looks like the letter wa, and is typed for it.
_ZERO_FOR_WA = regex.compile(r"(?<![၀-၉])၀(?=[\u102b-\u103e]|[က-အ]\u103a)")
_OTHER_DIGIT = regex.compile(r"[\p{Nd}--[0-9]]", regex.V1)

_CJK = r"[[\p{L}\p{Nl}]&&[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Hangul}\p{Bopomofo}\p{Yi}]]"
_SOUTHEAST_ASIAN = r"[\p{L}&&[" + "".join(rf"\p{{{script}}}" for script in SOUTHEAST_ASIAN) + "]]"
_HEBREW = r"[\p{L}&&\p{Hebrew}]"
_ARABIC = r"[\p{L}&&[\p{Arabic}\u0640]]"
_OTHER = rf"[[\p{{L}}\p{{N}}\p{{Co}}]--{_CJK}--{_SOUTHEAST_ASIAN}--{_HEBREW}--{_ARABIC}]"
_LETTER_WITH_SIGN = r"[A-Za-z](?:\+\+|#)(?![\p{LC}+#])"  # C++, C#
# An apostrophe, the Catalan middle dot, or the thousands separator of an amount after its currency: Rp15.000.
_INSIDE_A_WORD = r"(?:'|(?<=[lL])·(?=[lL])|(?<=\p{L}[0-9]{1,3}(?:[.,][0-9]{3}){0,5})[.,](?=[0-9]{3}(?![0-9])))"


def _run_of(letter: str) -> str:
    return rf"{letter}[{letter}\p{{M}}{SOFT_BREAK}]*"


_SEGMENT = regex.compile(
    rf"""
      (?P<number> [0-9]{{1,3}} (?: , [0-9]{{2}} ){{0,4}} (?: [.,'٬] [0-9]{{3}} ){{1,6}} (?! [0-9] ) )
    | (?P<acronym> (?: \p{{LC}} \. ){{1,9}} \p{{LC}} (?! {_OTHER} | \p{{M}} ) )
    | (?P<word> {_LETTER_WITH_SIGN} | {_run_of(_OTHER)} (?: {_INSIDE_A_WORD} {_run_of(_OTHER)} )* )
    | (?P<cjk> {_run_of(_CJK)} )
    | (?P<southeast_asian> {_run_of(_SOUTHEAST_ASIAN)} )
    | (?P<hebrew> {_run_of(_HEBREW)} (?: ['"׳״] {_run_of(_HEBREW)} )* )
    | (?P<arabic> {_run_of(_ARABIC)} )
    | (?P<emoji> [ \p{{Extended_Pictographic}} -- [\x00-\u25ff] ] )
    """.replace(" ", "").replace("\n", ""),
    regex.V1,
)


class Segment(NamedTuple):
    kind: str
    """The name of its group in the pattern above."""
    text: str
    gap: str
    """What stands between the previous segment and this one."""


def nfc(text: str) -> str:
    return str(unicodedata2.normalize("NFC", text))


def nfd(text: str) -> str:
    return str(unicodedata2.normalize("NFD", text))


def normalise(text: str) -> str:
    """Remove the differences that no reader counts as spelling. Case and accents stay."""
    if "<" in text or "&" in text:
        text = without_markup(_composed(text), SOFT_BREAK)
    if text.isascii():
        return text.replace("`", "'")
    text = _ZERO_FOR_WA.sub("ဝ", _composed(text))
    text = _SOFT_BREAKS.sub(SOFT_BREAK, text)
    text = _APOSTROPHE.sub("'", text)
    text = _SPELT_OUT_SIGN.sub(r" \g<0> ", text)
    text = _SPACING_MARK.sub(lambda mark: unicodedata2.normalize("NFKD", mark[0]).lstrip(), text)
    text = unicodedata2.normalize("NFKC", text)
    text = _HEBREW_QUOTE.sub('"', text)
    return _OTHER_DIGIT.sub(lambda digit: str(unicodedata2.decimal(digit[0], digit[0])), text)


def _composed(text: str) -> str:
    """This comes before any step that looks at letters, so that equivalent spellings cannot be told apart."""
    return nfc(_ENDLESS_MARKS.sub(r"\1", _INVISIBLE.sub("", text)))


def segments(text: str) -> Iterator[Segment]:
    """The words and unspaced runs of any text, normalised."""
    text = normalise(text)
    end = 0
    for found in _SEGMENT.finditer(text):
        yield Segment(str(found.lastgroup), found[0], text[end : found.start()])
        end = found.end()
