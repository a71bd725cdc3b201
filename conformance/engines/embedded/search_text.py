"""Text for a full-text index that loses no language. It needs only the standard library.

`document(text)` and `query(text)` each give the text of two fields, as terms with spaces between them:

- `folded` decides what is found. It ignores case, accents and spelling variants. For a document it also holds the
  parts of compounds, words without their prefixes and endings, and single Chinese, Japanese, Korean and Thai letters.
- `exact` decides the order. It keeps the accents, so `kır` comes before `kir`.

Index both with a tokenizer that only splits at spaces. Search for `exact: (every term) OR folded: (every term)`.
A query's folded terms are the same in every language, so a searcher's locale never hides a document.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from pathlib import Path

APOSTROPHE = "’"  # Not ASCII, so that no engine's tokenizer splits at it.
GAP = "·"  # A term that no query has, which keeps a phrase from running on into the added terms.

_HEBREW, _ARABIC = "\u05d0-\u05ea", "\u0620-\u06d3"
_UNSPACED = (
    "\u0e01-\u0e4e\u0e81-\u0ecd\u1000-\u103f\u1780-\u17d3"  # Thai, Lao, Myanmar, Khmer
    "\u1100-\u11ff\uac00-\ud7ff\u3005-\u3007\u3041-\u31ff"  # Hangul, kana, Bopomofo
    "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"  # Han
)
_PIECE = re.compile(f"([{_UNSPACED}]+)|([^ {_UNSPACED}]+)")
_LONGEST_WORD = 100


def _rewriting(*rules: tuple[str, str]) -> Callable[[str], str]:
    compiled = [(re.compile(pattern), replacement) for pattern, replacement in rules]

    def rewrite(text: str) -> str:
        for pattern, replacement in compiled:
            text = pattern.sub(replacement, text)
        return text

    return rewrite


# Steps for both fields.

unify_apostrophes = _rewriting(
    (f"(?<=[{_HEBREW}])''(?=[{_HEBREW}])", APOSTROPHE),
    ("['`´‘ʻʼ′＇׳״]", APOSTROPHE),
    (f'(?<=[{_HEBREW}\u05b0-\u05c7])["“”](?=[{_HEBREW}])', APOSTROPHE),  # As typed in Hebrew acronyms.
)


def normal_form(text: str) -> str:
    """One spelling for decomposed letters, ligatures, presentation forms, and full-width and half-width forms."""
    return unicodedata.normalize("NFKC", re.sub("[™℠]", " ", text))


def drop_invisible(text: str) -> str:
    text = re.sub(f"(?<![{_UNSPACED}])\u200b", " ", text)  # A zero-width space still parts words that have spaces.
    text = re.sub("[\u034f\ufe00-\ufe0f\U000e0100-\U000e01ef]", "", text)
    return "".join(character for character in text if unicodedata.category(character) != "Cf")


drop_optional_marks = _rewriting(
    ("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]", ""),  # Hebrew points and cantillation
    ("[\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06ed]", ""),  # Arabic vowel marks and tatweel
    ("(?<=[\u0400-\u04ff])[\u0300\u0301]", ""),  # Cyrillic stress
    ("\u0e4d([\u0e48-\u0e4b])", "\\1\u0e4d"),  # Thai am, typed in either order
    ("\u0e40\u0e40", "\u0e41"),  # Thai ae, typed as two e
    ("(?<=[lL])·(?=[lL])", ""),  # Catalan l·l
)


def lower_case(text: str, dotless_i: bool) -> str:
    text = text.replace("I", "ı") if dotless_i else text
    return text.lower().replace("i\u0307", "i").replace("ς", "σ")


def ascii_digits(text: str) -> str:
    return re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), text)


def pieces(text: str) -> Iterator[list[str] | str]:
    """Each word, and each run of a script without spaces as the list of its letters with their marks."""
    kept = "".join(c if c == APOSTROPHE or unicodedata.category(c)[0] in "LMN" else " " for c in text)
    for run, word in _PIECE.findall(kept):
        if run:
            starts = [at for at, c in enumerate(run) if at == 0 or unicodedata.category(c)[0] != "M"]
            yield [run[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
        elif word := word.strip(APOSTROPHE):
            yield word


def pairs(letters: list[str]) -> list[str]:
    return [letters[at] + letters[at + 1] for at in range(len(letters) - 1)] or letters


# Steps for the folded field.

_LETTERS = str.maketrans(
    dict(zip("ıłøđðħŧəёѐѝґךםןףץ", "iloddhteееигכמנפצ", strict=True))
    | dict(zip("أإآٱؤئىیےةۀہۂۃکڪ", "ااااوييييهههههكك", strict=True))
    | {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "\u093c": "", "\u09bc": "", "\u0901": "\u0902"}
    | {chr(katakana): chr(katakana - 0x60) for katakana in range(0x30A1, 0x30F7)}
)
ELIDED_WORDS = "(?:[cdjlmnst]|[a-z]{0,5}qu|[a-z]{0,2}[aeou]ll|un|quest|sant)"  # French, Italian and Catalan
_ELIDED = re.compile(f"{ELIDED_WORDS}{APOSTROPHE}(?=[aeiouyh].)")
_ARTICLE = re.compile(f"^(?:[اٱ]ل|ה)(?=[{_ARABIC}{_HEBREW}]{{3}})")


def fold(word: str) -> str:
    """Latin and Greek lose their accents. Elsewhere a mark makes another letter, as in й and が, and stays."""
    bare = (unicodedata.normalize("NFD", c) if c < "\u0400" or "\u1e00" <= c < "\u2000" else c for c in word)
    return re.sub("[\u0300-\u036f]", "", "".join(bare)).translate(_LETTERS)


def main_part(word: str) -> str:
    """l’hôtel is about hôtel, and Ankara’da about Ankara. In O’Connor and in other scripts the sign joins."""
    if elided := _ELIDED.match(word):
        word = word[elided.end() :]
    before = word.partition(APOSTROPHE)[0]
    return before if before.isascii() and (len(before) > 1 or word[2:] == "s") else word.replace(APOSTROPHE, "")


def folded_term(word: str) -> str:
    return main_part(fold(_ARTICLE.sub("", word)))


# Terms that only documents get. They are guesses without a dictionary, so `exact` ranks the word itself first.

CLITICS = [
    *(a + b + c for a in ("", "ו") for b in ("", "ש", "כש", "מש") for c in ("", *"הבכלמ", "מה")),
    *(a + b + c for a in ("", "و", "ف") for b in ("", "ب", "ك", "ل") for c in ("", "ال")),
]
# `ies>y` is an ending and what takes its place.
_ENDINGS = {
    "ar": "ات ات>ه ون ين ان ها هم نا كم ه ي ا ته>ه تها>ه تي>ه",
    "da": "e en et er ene erne ne n t r s",
    "de": "e en er ern es em n s nen innen in",
    "en": "s es ies>y ied>y ing ing>e ed d",
    "es": "s es ces>z",
    "fa": "ها هاي ان ات ي",
    "fi": "n t a ssa sta lla lta lle ksi na",
    "fr": "s x e es aux>al",
    "he": "ימ ות ות>ה ת>ה י",
    "it": "i>o i>e e>a chi>co che>ca ghi>go ghe>ga",
    "nb": "e en et er ene ne a n t r s",
    "nl": "e en n s je jes tje ven>f zen>s",
    "pt": "s es oes>ao aes>ao ais>al eis>el ns>m",
    "ru": "а у е ы и ом ов ам ах ами ы>а и>а у>а е>а ой>а и>я ю>я и>ь ей>ь",
    "sv": "en et ar er na arna erna or>a orna>a n t s",
    "tr": "lar ler i u a e si su yi yu ya ye in un nin nun da de ta te nda nde dan den tan ten ndan nden gi>k bi>p",
}
_SAME_RULES = {"az": "tr", "ca": "es"}
LANGUAGES = (*_ENDINGS, *_SAME_RULES)
_LINKS = [("", ""), ("", "e"), ("", "a"), ("", "en"), *((link, "") for link in ("s", "es", "n", "en", "e", "er"))]


def hosts(word: str) -> list[str]:
    """What may be left of a Hebrew or Arabic word without its conjunction, preposition and article."""
    word = re.sub("^([وف]?ل)ل", "\\1ال", word) if len(word) > 3 else word
    return [word[len(p) :] for p in CLITICS if word.startswith(p) and len(word) - len(p) >= 2]


def umlaut_spellings(word: str) -> list[str]:
    """Müller is also typed Mueller, and Mueller may stand for Müller."""
    return [fold(word.translate({0xE4: "ae", 0xF6: "oe", 0xFC: "ue"})), fold(re.sub("(?<![aeq])([aou])e", r"\1", word))]


class Language:
    """The rules of a BCP 47 language; `Language()` has those of the scripts alone.

    Compounds are split if compound-parts-LANG.txt lies beside this file: a word a line, with `=` before a word that
    is no compound itself. `stem` maps a word to its stem, and adds a third field, `stemmed`.
    """

    def __init__(self, lang: str = "und", stem: Callable[[str], str] | None = None) -> None:
        self._lang = lang.partition("-")[0]
        self._rules = _SAME_RULES.get(self._lang, self._lang)
        self._stem = stem
        self._endings = [ending.partition(">")[::2] for ending in _ENDINGS.get(self._rules, "").split()]
        self._division = lru_cache(maxsize=50_000)(self._divide)

    def query(self, text: str) -> dict[str, str]:
        return self._fields(self._pieces(text))

    def document(self, text: str) -> dict[str, str]:
        found = self._pieces(text)
        fields = self._fields(found)
        added = [term for piece in found if (terms := self._added_terms(piece)) for term in (GAP, *terms)]
        return fields | {"folded": " ".join([fields["folded"], *added])}

    def _pieces(self, text: str) -> list[list[str] | str]:
        text = normal_form(unify_apostrophes(drop_invisible(text)))
        return list(pieces(ascii_digits(lower_case(drop_optional_marks(text), dotless_i=self._rules == "tr"))))

    def _fields(self, found: Iterable[list[str] | str]) -> dict[str, str]:
        exact = [term for piece in found for term in ([piece] if isinstance(piece, str) else pairs(piece))]
        fields = {"exact": " ".join(exact), "folded": " ".join(filter(None, map(folded_term, exact)))}
        return fields | ({"stemmed": " ".join(map(self._stem, exact))} if self._stem else {})

    def _added_terms(self, piece: list[str] | str) -> list[str]:
        if isinstance(piece, list):
            return [fold(letter) for letter in piece] if len(piece) > 1 else []
        if len(piece) > _LONGEST_WORD:
            return []
        own, folded = folded_term(piece), fold(piece)
        words = [own, *hosts(folded.replace(APOSTROPHE, ""))]
        if APOSTROPHE in piece:
            words += [part for part in folded.split(APOSTROPHE) if len(part) > 3]
        if self._rules == "de":
            words += map(main_part, umlaut_spellings(piece))
        for _ in range(3 if self._rules == "tr" else 1):  # Turkish stacks its endings.
            words += [base for word in dict.fromkeys(words) for base in self._without_ending(word)]
        words += [part for word in dict.fromkeys(words) for part in self._compound_parts(word)]
        return [word for word in dict.fromkeys(words) if word and word != own]

    def _without_ending(self, word: str) -> list[str]:
        stems = ((word.removesuffix(ending), instead) for ending, instead in self._endings if word.endswith(ending))
        return [stem + instead for stem, instead in stems if len(stem) >= 3]

    @cached_property
    def _may_split(self) -> dict[str, bool]:
        """Each listed part, and whether it may be a compound itself."""
        path = Path(__file__).with_name(f"compound-parts-{self._lang}.txt")
        lines = path.read_text(encoding="utf-8-sig").lower().split() if path.exists() else []
        return {fold(line.lstrip("=")): not line.startswith("=") for line in lines}

    def _compound_parts(self, word: str) -> list[str]:
        is_whole = not self._may_split or not all(self._may_split.get(w, True) for w in (word, *self._heads(word)))
        parts = () if is_whole else self._division(word)
        inner = dict.fromkeys(p for part in parts if len(part) < len(word) for p in self._compound_parts(part))
        # Neighbouring parts make a word too, listed or not: Netzgerät in Hochspannungsnetzgerät.
        places = [(word.find(part), part) for part in (*parts, *inner) if part in word]
        return [*parts, *inner, *(side for at, part in places for side in (word[at:], word[: at + len(part)]))]

    def _heads(self, piece: str) -> list[str]:
        """The listed words that a last part may be a form of."""
        if piece in self._may_split:
            return [piece]
        return [base for base in self._without_ending(piece) if base in self._may_split]

    def _modifiers(self, piece: str) -> list[str]:
        """The listed words that an earlier part may be a form of."""
        forms = [piece.removesuffix(link) + lost for link, lost in _LINKS if piece.endswith(link)]
        if self._rules == "nl":  # Spelling follows the syllable: schapen from schaap, and kippen from kip.
            forms += re.sub(r"([aeou])(.)en$", r"\1\1\2", piece), re.sub(r"(.)\1en$", r"\1", piece)
        return [form for form in dict.fromkeys(forms) if form in self._may_split]

    def _divide(self, word: str) -> tuple[str, ...]:
        """The parts of every way to cover the whole word with the fewest listed words, of two or more."""
        best: dict[int, tuple[int, list[str]]] = {0: (0, [])}
        for start in range(len(word)):
            for end in range(start + 3, len(word) + bool(start)) if start in best else ():
                piece = word[start:end]
                listed = self._heads(piece) if end == len(word) else self._modifiers(piece)
                parts = [*listed, piece] if listed else []
                count, known = best[start][0] + 1, best.get(end)
                if parts and (known is None or count <= known[0]):
                    tied = known[1] if known and count == known[0] else []
                    best[end] = (count, list(dict.fromkeys([*tied, *best[start][1], *parts])))
        return tuple(best[len(word)][1]) if len(word) in best else ()
