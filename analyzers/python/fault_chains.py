"""The `unbroken` analyzer, a chain of named steps, and its variants with one fault each.

It has one field for every script, with German as the language of Latin words. No step repeats another's work, so taking
one away plants exactly one fault. Each profile says what its fault is.
"""

from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from typing import Literal, NamedTuple

import regex
import unicodedata2

from conformance.languages.affixes import ARABIC_PREFIXES, HEBREW_PREFIXES
from conformance.model.errors import import_extra
from conformance.reference import compounds
from conformance.reference.text import nfc, nfd

Step = Callable[[str], Iterable[str]]
Side = Literal["index", "query"]


def unchanged(text: str) -> list[str]:
    return [text]


def replacing(pattern: str, replacement: str | Callable[[str], str]) -> Step:
    """A step that replaces each match with a fixed text, or with what a function makes of it."""
    compiled = regex.compile(pattern, regex.V1)
    return lambda text: [compiled.sub(lambda m: replacement(m[0]) if callable(replacement) else replacement, text)]


def finding(pattern: str) -> Step:
    """A step that keeps the matches, each as a token."""
    return regex.compile(pattern, regex.V1).findall


class Sides(NamedTuple):
    index_step: Step
    query_step: Step


class Chain:
    def __init__(self, steps: Mapping[str, Step | Sides]) -> None:
        self._steps = {name: step if isinstance(step, Sides) else Sides(step, step) for name, step in steps.items()}

    def index(self, text: str) -> list[str]:
        return _through((sides.index_step for sides in self._steps.values()), text)

    def query(self, text: str) -> list[str]:
        return _through((sides.query_step for sides in self._steps.values()), text)

    def swapping(self, name: str, step: Step, only: Side | None = None) -> "Chain":
        """The same chain with another step under this name, on both sides or on one."""
        old = self._steps[name]
        new = Sides(old.index_step if only == "query" else step, old.query_step if only == "index" else step)
        return Chain({**self._steps, name: new})

    def without(self, name: str, only: Side | None = None) -> "Chain":
        return self.swapping(name, unchanged, only)


def _through(steps: Iterable[Step], text: str) -> list[str]:
    tokens = [text]
    for step in steps:
        tokens = [made for token in tokens for made in step(token) if made]
    return tokens


UNSPACED = r"[\p{L}&&[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Hangul}\p{Bopomofo}\p{Thai}]]"
_RUN = rf"(?:{UNSPACED}\p{{M}}*)+"
_CHARACTERS = finding(rf"{UNSPACED}\p{{M}}*")
_WIDE_OR_NARROW = r"[\p{Decomposition_Type=Wide}\p{Decomposition_Type=Narrow}]"
_LATIN_WORD = regex.compile(r"\p{Latin}+")
_GERMAN = import_extra("Stemmer", "reference").Stemmer("german", 0)


def words_of(letters: str) -> Step:
    """A tokenizer whose words are made of these characters. Each run of an unspaced script is one token."""
    return finding(rf"{_RUN}|[[{letters}]--{UNSPACED}]+")


def translating(table: dict[str, str]) -> Step:
    return replacing(f"[{''.join(table)}]", table.__getitem__)


def without_marks(letter: str) -> str:
    return nfc(regex.sub(r"\p{M}", "", nfd(letter)))


def unigrams(word: str) -> list[str]:
    return list(_CHARACTERS(word)) or [word]


def bigrams(word: str) -> list[str]:
    return [first + second for first, second in pairwise(_CHARACTERS(word))] or [word]


def stem(word: str) -> list[str]:
    return [_GERMAN.stemWord(word) if _LATIN_WORD.fullmatch(word) else word]


def _plain_form(character: str) -> str:
    return str(unicodedata2.normalize("NFKC", character))


def _without(prefixes: tuple[str, ...]) -> Step:
    return lambda word: [word, *(word[len(p) :] for p in prefixes if word.startswith(p) and len(word) - len(p) > 1)]


def with_parts(word: str) -> list[str]:
    return [word, *(compounds.parts(word, "de") if _LATIN_WORD.fullmatch(word) else ())]


unbroken = Chain(
    {
        "invisible": replacing(r"\p{Default_Ignorable_Code_Point}", ""),
        "width": replacing(_WIDE_OR_NARROW, _plain_form),
        "ligatures": replacing(rf"[\P{{dt=None}}--\p{{dt=Canonical}}--{_WIDE_OR_NARROW}]", _plain_form),
        "compose": lambda text: [nfc(text)],
        "words": words_of(r"\p{L}\p{N}\p{M}"),
        # Without a language, the four Turkish letters can only be made one.
        "turkish-i": replacing("[Iİı]|i\u0307", "i"),
        "lowercase": lambda word: [word.lower()],
        "digits": replacing(r"\p{Nd}", lambda digit: str(unicodedata2.decimal(digit, digit))),
        "compounds": Sides(with_parts, unchanged),
        "accents": replacing(r"[\p{Latin}\p{Greek}]\p{M}*", without_marks),
        "letters": translating({"ł": "l", "đ": "d", "ø": "o", "œ": "oe", "æ": "ae", "ß": "ss", "ς": "σ", "ё": "е"}),
        "arabic-marks": replacing(r"[\p{M}&&\p{scx=Arabic}]", ""),
        "tatweel": replacing("\u0640", ""),
        "arabic-letters": translating({"أ": "ا", "إ": "ا", "آ": "ا", "ى": "ي", "ی": "ي", "ة": "ه", "ک": "ك"}),
        "arabic-clitics": Sides(_without(ARABIC_PREFIXES), unchanged),
        "hebrew-points": replacing(r"[\p{M}&&\p{Hebrew}]", ""),
        "hebrew-clitics": Sides(_without(HEBREW_PREFIXES), unchanged),
        "runs": Sides(lambda word: dict.fromkeys([*bigrams(word), *unigrams(word)]), bigrams),
        "stem": stem,
        # Terms of every length are kept.
        "length": unchanged,
    }
)


def _endings(word: str) -> list[str]:
    return [word[cut:] for cut in range(1, len(word) - 3) if word.isascii()]


query_not_lowercased = unbroken.without("lowercase", only="query")
query_not_folded = unbroken.without("accents", only="query")
query_not_stemmed = unbroken.without("stem", only="query")
query_not_segmented = unbroken.without("runs", only="query")
query_split_at_spaces = unbroken.swapping("words", str.split, only="query")
index_not_composed = unbroken.without("compose", only="index")
index_stemmed_twice = unbroken.swapping("stem", lambda word: stem(*stem(word)), only="index")
turkish_casing_in_index = unbroken.swapping("turkish-i", replacing("I", "ı"), only="index")

neutral_lowercase = unbroken.without("turkish-i")
ascii_lowercase = unbroken.swapping("lowercase", replacing("[A-Z]", str.lower))

not_composed = unbroken.without("compose")
ligatures_kept = unbroken.without("ligatures")
width_kept = unbroken.without("width")
digits_kept = unbroken.without("digits")
invisible_kept = unbroken.without("invisible")
tatweel_kept = unbroken.without("tatweel")
arabic_marks_kept = unbroken.without("arabic-marks")
hebrew_points_kept = unbroken.without("hebrew-points")

accents_kept = unbroken.without("accents")
stroked_letters_kept = unbroken.without("letters")
hamza_kept = unbroken.without("arabic-letters")
all_marks_stripped = unbroken.swapping("accents", lambda word: [without_marks(word)])

split_at_marks = unbroken.swapping("words", words_of(r"\p{L}\p{N}"))
apostrophe_joins = unbroken.swapping("words", words_of(r"\p{L}\p{N}\p{M}'’"))
digits_dropped = unbroken.swapping("words", words_of(r"\p{L}\p{M}"))
latin_only = unbroken.swapping("words", finding(r"[\p{Latin}0-9][\p{Latin}0-9\p{M}]*"))

compounds_whole = unbroken.without("compounds")
every_ending_a_part = unbroken.swapping("compounds", lambda word: [*with_parts(word), *_endings(word)], only="index")
runs_whole = unbroken.without("runs")
single_characters = unbroken.swapping("runs", unigrams)
pairs_only = unbroken.swapping("runs", bigrams)
arabic_clitics_kept = unbroken.without("arabic-clitics")
hebrew_clitics_kept = unbroken.without("hebrew-clitics")

long_terms_dropped = unbroken.swapping("length", lambda term: [term] if len(term.encode()) < 40 else [])
short_terms_dropped = unbroken.swapping("length", finding(rf"^(?:{UNSPACED}.*|.{{3,}})"))
# Snowball also reads ae, oe and ue as umlauts. That stays, or these two would have a second fault.
_umlauts = replacing("(?<=[ao]|(?<!q)u)e", "")
_cut_to_five = replacing(r"(?<=\p{Latin}{5}).+", "")
not_stemmed = unbroken.swapping("stem", _umlauts)
stemmed_by_cutting = unbroken.swapping("stem", lambda word: _cut_to_five(*_umlauts(word)))
