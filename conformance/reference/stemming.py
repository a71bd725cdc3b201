"""Stems: Snowball or a light stemmer, arranged for words that have lost their accents.

A word's stem is that of its folded form, so typing accents or not cannot change it. Snowball expects the
accents, though, so those that its suffix rules depend on are put back first, by rule.
"""

from collections.abc import Iterator

import regex
import Stemmer

from conformance.languages import language_for
from conformance.reference.letters import fold


class Stems:
    """The stemmer of one language. Without one, every word is its own stem."""

    def __init__(self, lang: str) -> None:
        self._language = language = language_for(lang)
        # An algorithm that the installed Snowball lacks means no stemming.
        name = None if language.light_stems else language.snowball
        self._lang = lang
        self._snowball = Stemmer.Stemmer(name, 0) if name in Stemmer.algorithms() else None
        self._suffixes = [(regex.compile(bare), accented) for bare, accented in language.accented_suffixes]
        self._shortest = language.shortest_stem
        self._steps = [
            sorted((ending.partition(">")[::2] for ending in step.split()), key=lambda pair: -len(pair[0]))
            for step in language.light_stems or language.case_endings
        ]

    def of_folded(self, folded: str) -> str:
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
        if self._language.stems_twice:
            yield self.of_folded(stem)

    def _without_endings(self, word: str) -> str:
        for step in self._steps:
            for ending, replacement in step:
                if word.endswith(ending) and len(word) - len(ending) + len(replacement) >= self._shortest:
                    word = word.removesuffix(ending) + replacement
                    break
        return word

    def _stem(self, word: str) -> str:
        return fold(self._snowball.stemWord(word) if self._snowball else word, self._lang)
