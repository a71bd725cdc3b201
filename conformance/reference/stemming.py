"""Snowball, arranged for words that have lost their accents.

A query's term is the stem of its folded word, so typing accents or not cannot change it. Snowball expects the
accents, though, so those that its suffix rules depend on are put back first, by rule.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property

import regex
import Stemmer

from conformance.languages.affixes import SNOWBALL
from conformance.reference.letters import fold

# Inflected languages that Snowball lacks. A word's dictionary form finds it, since the index holds that too.
_LEMMATISED = frozenset({"bg", "is", "ka", "lv", "mk", "sk", "sl", "sq", "uk"})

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
    "it": [(r"(?<=...)ita$", "ità")],
    "ro": [(r"(?<=..)tati(i|le|lor)?$", r"tăți\1")],
    # Suffixes come off only where their vowels agree with the stem's. Front vowels throughout always do.
    "tr": [("a", "e"), ("o", "ö"), ("u", "ü"), (r"(?<=m[iü])s", "ş"), (r"(?<=[eiöü])g(?=[eiü])", "ğ")],
}

# A shorter stem unites too many words. Turkish has many roots of two letters.
_SHORTEST_STEM = 3
_SHORTEST_TURKISH_STEM = 2


class Stems:
    """The stemmer of one language. Without one, every word is its own stem."""

    def __init__(self, lang: str) -> None:
        name = SNOWBALL.get(lang)  # One that the installed Snowball lacks means no stemming.
        self._lang = lang
        self._snowball = Stemmer.Stemmer(name, 0) if name in Stemmer.algorithms() else None
        self._suffixes = [(regex.compile(bare), accented) for bare, accented in _ACCENTED_SUFFIXES.get(lang, [])]
        self._shortest = _SHORTEST_TURKISH_STEM if lang == "tr" else _SHORTEST_STEM

    def of_folded(self, folded: str) -> str:
        """The one stem that both sides share."""
        word = folded
        for bare, accented in self._suffixes:
            word = bare.sub(accented, word)
        stem = self._stem(word)
        if self._lang == "tr":
            # Take the word's own vowels back. A last consonant may have changed: kitabı, kitap.
            stem = "".join(own if own in "aeiou" else stemmed for own, stemmed in zip(folded, stem, strict=False))
        return stem if len(stem) >= self._shortest else folded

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
        elif self._lang in _LEMMATISED and (lemma := self._lemmas.get(word)):
            yield fold(lemma.lower(), self._lang)

    @cached_property
    def _lemmas(self) -> Mapping[str, str]:
        from simplemma.strategies.dictionaries import StreamDictionaryFactory

        return StreamDictionaryFactory().get_dictionary(self._lang)

    def _stem(self, word: str) -> str:
        return fold(self._snowball.stemWord(word) if self._snowball else word, self._lang)
