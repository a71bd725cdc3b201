"""Stems and lemmas: Snowball or a light stemmer, arranged for words that have lost their accents.

A query's term is the stem of its folded word, so typing accents or not cannot change it. Snowball expects the
accents, though, so those that its suffix rules depend on are put back first, by rule.
"""

from collections.abc import Iterator

import regex
import Stemmer

from conformance.languages.affixes import SNOWBALL
from conformance.languages.light_stems import LIGHT_STEMS
from conformance.reference import lexicon
from conformance.reference.letters import fold

# The dictionary of each language whose lemmas are indexed. Stems alone miss the forms that change inside: mice, mouse.
_LEMMATISED = (
    "bg ca cs da de el en es et fa fi fr ga gl hi hu hy id is it ka lt lv mk ms nb nl pl pt ro ru sk sl sq sv tl tr uk"
)
_DICTIONARIES = {lang: lang for lang in _LEMMATISED.split()} | dict.fromkeys(("bs", "hr", "sr"), "hbs")
_SNOWBALL = {lang: name for lang, name in SNOWBALL.items() if lang not in LIGHT_STEMS} | {"ms": SNOWBALL["id"]}

_ACCENTED_SUFFIXES = {
    "fr": [(r"e(es?)$", r"é\1"), (r"(?<=...)ite(s?)$", r"ité\1"), (r"iere(s?)$", r"ière\1")],
    "pt": [
        (r"c(ao|oes)$", "ção"),
        (r"(ao|oes)$", "ão"),
        (r"encia(s?)$", r"ência\1"),
        (r"avel$", "ável"),
        (r"ivel$", "ível"),
    ],
    "es": [(r"(?<=[cs])ion$", "ión"), (r"logia(s?)$", r"logía\1")],
    "cs": [
        (r"(?<=...)y(ch|mi?)$", r"ý\1"),
        (r"(?<=...)e(ho|mu)$", r"é\1"),
        (r"(?<=...)i(ch|ho|m[iu]?)$", r"í\1"),
        (r"(?<=...)a(ch|m)$", r"á\1"),
        (r"(?<=...)um$", "ům"),
    ],
    "hu": [(r"(?<=...)nal$", "nál"), (r"(?<=...)nel$", "nél"), (r"(?<=...[brt])ol$", "ól"), (r"(?<=....)ert$", "ért")],
    "pl": [(r"(?<=...[aeiy])c$", "ć"), (r"(?<=...[ai])l([aoy]?|[ae]m)$", r"ł\1"), (r"(?<=...)ow$", "ów")],
    "it": [(r"(?<=...)ita$", "ità")],
    "ro": [(r"(?<=..)tati(i|le|lor)?$", r"tăți\1")],
    # Suffixes come off only where their vowels agree with the stem's. Front vowels throughout always do.
    "tr": [("a", "e"), ("o", "ö"), ("u", "ü"), (r"(?<=m[iü])s", "ş"), (r"(?<=[eiöü])g(?=[eiü])", "ğ")],
}

# Where Snowball would leave too little of a word, only its case ending comes off.
_CASE_ENDINGS = {"hu": ("ba be ban ben bol ra re rol tol nal nel nak nek hoz hez",)}

# A shorter stem unites too many words, but some languages have many roots of two letters.
_SHORTEST_STEM = 3
_SHORTEST_STEMS = dict.fromkeys(("az", "bn", "gu", "mr", "pa", "te", "tr"), 2)


class Stems:
    """The stemmer and the dictionary of one language. Without a stemmer, every word is its own stem."""

    def __init__(self, lang: str) -> None:
        name = _SNOWBALL.get(lang)  # One that the installed Snowball lacks means no stemming.
        self._lang = lang
        self._snowball = Stemmer.Stemmer(name, 0) if name in Stemmer.algorithms() else None
        self._suffixes = [(regex.compile(bare), accented) for bare, accented in _ACCENTED_SUFFIXES.get(lang, [])]
        self._shortest = _SHORTEST_STEMS.get(lang, _SHORTEST_STEM)
        self._steps = [
            sorted((ending.partition(">")[::2] for ending in step.split()), key=lambda pair: -len(pair[0]))
            for step in (LIGHT_STEMS | _CASE_ENDINGS).get(lang, ())
        ]

    def of_folded(self, folded: str) -> str:
        """The one stem that both sides share."""
        if not self._snowball:
            return self._without_endings(folded)
        word = folded
        for bare, accented in self._suffixes:
            word = bare.sub(accented, word)
        stem = self._stem(word)
        if self._lang == "tr":
            # Take the word's own vowels back. A last consonant may have changed: kitabı, kitap.
            stem = "".join(own if own in "aeiou" else stemmed for own, stemmed in zip(folded, stem, strict=False))
        return stem if len(stem) >= self._shortest else self._without_endings(folded)

    def for_index(self, word: str) -> Iterator[str]:
        """Every term that a lower-case word is stored under. The unstemmed one serves prefix queries."""
        folded = fold(word, self._lang)
        stem = self.of_folded(folded)
        yield from (stem, folded)
        if folded != word and len(accented := self._stem(word)) >= self._shortest:
            yield accented
        if self._lang in ("tr", "es"):
            # A form's stem may be the bare word, whose own stem is shorter: ankarada, ankara, ankar.
            yield self.of_folded(stem)

    def of_lemmas(self, word: str, capitalised: bool) -> Iterator[str]:
        """The stems that a query for the word's dictionary form has."""
        if self._lang not in _DICTIONARIES or not word[:1].isalpha():
            return
        look_up = lexicon.load(_DICTIONARIES[self._lang]).lemma
        lemmas = [look_up(word)]
        if capitalised or not lemmas[0]:
            lemmas.append(look_up(word.capitalize()))
        yield from (
            self.of_folded(fold(lemma.lower(), self._lang)) for lemma in lemmas if lemma and lemma.isprintable()
        )

    def _without_endings(self, word: str) -> str:
        for step in self._steps:
            for ending, replacement in step:
                if word.endswith(ending) and len(word) - len(ending) + len(replacement) >= self._shortest:
                    word = word.removesuffix(ending) + replacement
                    break
        return word

    def _stem(self, word: str) -> str:
        return fold(self._snowball.stemWord(word) if self._snowball else word, self._lang)
