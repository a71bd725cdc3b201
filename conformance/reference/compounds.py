"""A dictionary decompounder that leaves names and derived words whole."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from math import inf
from typing import NamedTuple

import regex

from conformance.languages.lookup import dictionary_for, language_for
from conformance.languages.tables import COMPOUND_RULES
from conformance.reference import lexicon

_SHORTEST_PART = 3
_LONGEST_PART = 32
_LONGEST_NAME_STEM = 7
_VOWELS = frozenset("aeiouyäöüåæøéèëï")
_DOUBLE_CONSONANT = regex.compile(r"([flmnprst])\1(?=\w\w)")
_UMLAUT = str.maketrans("aou", "äöü")

# A plain headword costs 1 as a part, anything less likely costs more, and the cheapest division wins.
_LINKED, _CLIPPED, _INFLECTED, _DOUBTFUL, _UNLIKELY = 0.1, 0.2, 0.25, 0.6, 1.0
# A short word is judged by a sample of the dictionary words that start or end with it.
_SHORT_PART, _SAMPLE, _PRODUCTIVE_SHARE, _RARE = 5, 30, 0.33, 1.3


def parts(word: str, lang: str) -> Iterable[str]:
    """The dictionary words that a compound is made of, smaller compounds included, in lower case."""
    if not language_for(lang).compounds or not word.isalpha():
        return ()
    return _splitter(lang).parts(word)


class Vocabulary:
    """A whole dictionary unpacked, to make word lists from. It is fast but large: drop it afterwards."""

    def __init__(self, lang: str) -> None:
        self._dictionary = _lexicon(lang).unpacked()
        self._splitter = _Splitter(lang, self._dictionary.get)

    def good_parts(self) -> set[str]:
        """The headwords that make good parts, in lower case, for an engine's own decompounder."""
        return {lemma.lower() for lemma in set(self._dictionary.values()) if self._splitter.is_good_part(lemma)}

    def is_compound(self, word: str) -> bool:
        return bool(self._splitter.parts(word))


@cache
def _splitter(lang: str) -> "_Splitter":
    return _Splitter(lang, _lexicon(lang).lemma)


def _lexicon(lang: str) -> lexicon.Lexicon:
    return lexicon.load(dictionary_for(lang) or lang)


def _highest_cost(letters: int) -> float:
    """Odd words turn up inside others by chance, so the shorter the word, the cleaner its division has to be."""
    return max(2 + letters / 10, letters / 3.4)


class _Split(NamedTuple):
    """What a stretch of letters may be as a part."""

    cost: float
    words: tuple[str, ...]
    link: int = 0
    """How many of its last letters only join it to the next part."""


class _Splitter:
    def __init__(self, lang: str, lemma: Callable[[str], str | None]) -> None:
        language = language_for(lang)
        self._rules = COMPOUND_RULES[language.code]
        # German capitalises every noun, so its names have to be told by their inflection.
        self._german = language.capitalises_nouns
        self._lemma = lemma
        self._partners = _lexicon(lang).partners
        self._headwords = lru_cache(maxsize=1 << 15)(self._look_up)
        self._compound_share = lru_cache(maxsize=1 << 15)(self._measure_share)
        self._takes_s = lru_cache(maxsize=1 << 13)(self._links_with_s)
        self._inflects = lru_cache(maxsize=1 << 15)(self._has_common_form)
        self._reading = lru_cache(maxsize=1 << 15)(self._read)
        self.parts = lru_cache(maxsize=1 << 13)(self._parts)

    def is_good_part(self, lemma: str) -> bool:
        word = lemma.lower()
        rules = self._rules
        if len(word) < _SHORTEST_PART or not word.isalpha() or _VOWELS.isdisjoint(word):
            return False
        if word in rules.prefixes or word in rules.particles or word in rules.suffixes:
            return False
        if not lemma.islower() and not (self._german and lemma.istitle() and not self._is_german_name(lemma)):
            return False
        # Engines look for these words as mere substrings, so a short one has to be common in compounds.
        return len(word) >= _SHORT_PART or any(
            len(self._partners(word, last=last)) >= _SAMPLE / 3 and self._rarity(word, last) < _LINKED
            for last in (True, False)
        )

    def _parts(self, written: str) -> tuple[str, ...]:
        word = written.lower()
        if self._is_name(word, capitalised=written[0].isupper()):
            return ()
        lemmas = [lemma.lower() for lemma in self._headwords(word)]
        # An ending can spell a word by chance, so it is the lemma that gets split.
        headword = lemmas[0] if lemmas and word not in lemmas else word
        found = self._parts_of(headword)
        if not found and len(word) <= _LONGEST_PART:
            found = self._parts_with_shared_consonant(headword) or self._head_of_unknown(word)
        return tuple(dict.fromkeys(found))

    def _parts_with_shared_consonant(self, word: str) -> list[str]:
        """Swedish and older German spelling write three equal consonants as two: natt + tåg = nattåg."""
        if not self._rules.drops_third_consonant:
            return []
        for double in _DOUBLE_CONSONANT.finditer(word):
            first, last = word[: double.end()], word[double.end() - 1 :]
            readings = self._reading(first, False), self._reading(last, True)
            if all(reading and reading.cost < 1.4 for reading in readings) and len(first) > _SHORTEST_PART:
                return self._parts_of(first + last)
        return []

    def _head_of_unknown(self, word: str) -> list[str]:
        """A long last part is no accident, even after a brand or a rare word that the dictionary lacks."""
        for start in range(_SHORT_PART, len(word) - _SHORT_PART):
            head = word[start:]
            reading = self._reading(head, True)
            if reading and reading.cost < 1.5 and self._compound_share(head, True) > 0.5:
                return [*reading.words, *self._parts_of(head)]
        return []

    def _parts_of(self, word: str) -> list[str]:
        edges = sorted({0, len(word), *self._cuts(word)})
        found: list[str] = []
        for index, start in enumerate(edges):
            for end in edges[index + 1 : index + _LONGEST_PART]:
                if end - start < min(len(word), 2 * _LONGEST_PART):
                    reading = self._reading(word[start:end], end == len(word))
                    found += reading.words if reading else ()
        return found

    def _cuts(self, word: str) -> list[int]:
        """Where the cheapest division cuts the word, and then each of its parts in turn."""
        cuts = []
        start = 0
        for piece, reading in self._division(word):
            stem = piece[: len(piece) - reading.link]
            cuts.append(start)
            if not self._is_name(stem, capitalised=False):
                cuts += (start + cut for cut in self._cuts(stem))
            start += len(piece)
        return cuts

    def _division(self, word: str) -> list[tuple[str, _Split]]:
        """The cheapest way to cover the word with two or more parts, or nothing if none is convincing."""
        size = len(word)
        lemmas = self._headwords(word)
        best = {0: (0.0, 0, _Split(0, ()))}
        for start in range(size - 1):
            if start not in best:
                continue
            for end in range(start + 2, min(size, start + _LONGEST_PART) + 1):
                reading = None if end - start == size else self._reading(word[start:end], end == size)
                if reading is None or (lemmas and self._cuts_an_affix(word, start, end)):
                    continue
                cost = best[start][0] + reading.cost
                if end == size and lemmas:
                    cost += self._disagreement(lemmas, word[start:])
                if end not in best or cost < best[end][0]:
                    best[end] = (cost, start, reading)
        if size == 0 or size not in best or best[size][0] > _highest_cost(size):
            return []
        pieces = []
        while size:
            _, start, reading = best[size]
            pieces.append((word[start:size], reading))
            size = start
        return pieces[::-1]

    def _disagreement(self, lemmas: list[str], head: str) -> float:
        """A compound inflects as its last part does, and in German is a noun if that is one."""
        agrees = any(
            lemma.lower().endswith(part.lower()) and lemma.islower() == part.islower()
            for lemma in lemmas
            for part in self._headwords(head)
        )
        # A noun made from an adjective, such as Junge, is filed under the adjective.
        agrees = agrees or (lemmas[0].istitle() and lemmas[0].endswith(head) and bool(self._lemma(head.capitalize())))
        weak = head in self._rules.weak_suffixes
        if weak and any(lemma.islower() for lemma in lemmas):
            return inf
        return _DOUBTFUL * weak + _UNLIKELY * (not agrees)

    def _cuts_an_affix(self, word: str, start: int, end: int) -> bool:
        """Whether a dictionary word is better read as derived: Ver|stand and not Vers|tand."""
        if start:
            return end == len(word) and any(word[start - more :] in self._rules.suffixes for more in (1, 2))
        if word[:end] in self._rules.particles:
            return True
        affixes = self._rules.prefixes | self._rules.particles
        return any(word[:cut] in affixes and self._headwords(word[cut:]) for cut in (end - 1, end + 1))

    def _read(self, piece: str, last: bool) -> _Split | None:
        rules = self._rules
        too_short = len(piece) < _SHORTEST_PART and piece not in rules.short_words
        if too_short or _VOWELS.isdisjoint(piece) or piece in rules.suffixes or (not last and piece in rules.prefixes):
            return None
        readings = sorted(self._as_head(piece) if last else self._as_modifier(piece))
        if not readings:
            return None
        cost, _, link = readings[0]
        words = tuple(word for reading in readings if reading.cost < cost + _CLIPPED for word in reading.words)
        cost += min(self._rarity(form, last) for form in ((piece, *words) if last else (piece,)))
        return _Split(cost + _INFLECTED / len(piece), words, link)

    def _rarity(self, piece: str, last: bool) -> float:
        """The extra cost of a short word that is mostly found by chance, as Elen (elk) is in spielen."""
        if not _SHORTEST_PART <= len(piece) <= _SHORT_PART:
            return 0
        share = self._compound_share(piece, last)
        # Each further letter makes an accident less likely.
        return _RARE * max(0, 1 - share / _PRODUCTIVE_SHARE) ** 2 / (len(piece) - _SHORTEST_PART + 1)

    def _measure_share(self, piece: str, last: bool) -> float:
        """Of the dictionary words that end or start with the piece, the share whose rest is a word too."""
        others = [other for other in self._partners(piece, last=last) if len(other) > _SHORTEST_PART]
        sample = others[:: len(others) // _SAMPLE + 1]
        words = sum(
            bool(self._headwords(other) or self._headwords(other[:-1] if other[-1] == "s" and last else ""))
            for other in sample
        )
        # With little evidence, lean towards a share that is slightly doubtful.
        return (words + 0.25) / (len(sample) + 1)

    def _as_head(self, piece: str) -> Iterable[_Split]:
        for lemma in self._headwords(piece):
            word = lemma.lower()
            doubt = self._doubt(lemma)
            if doubt >= _UNLIKELY or word in self._rules.suffixes:
                continue
            if self._german and lemma.islower():
                doubt += _LINKED if len(piece) > 4 else _INFLECTED
            if word != piece:
                doubt += _INFLECTED if len(piece) > 4 else _UNLIKELY
            # The stemmer may not take an irregular form to its lemma's stem, so keep both.
            yield _Split(1 + doubt, (word, piece))

    def _as_modifier(self, piece: str) -> Iterable[_Split]:
        rules = self._rules
        if piece in rules.bound_forms:
            yield _Split(1, (piece,))
        for joined, alone in rules.links:
            if not piece.endswith(joined):
                continue
            stem = piece.removesuffix(joined)
            form = stem + alone
            if len(stem) < _SHORTEST_PART and form not in rules.short_words:
                continue
            if stem in rules.prefixes or form in rules.suffixes:
                continue
            for lemma in self._headwords(form):
                cost = 1 + _LINKED * bool(joined) + _CLIPPED * bool(alone)
                if joined in ("", "s") and not alone and self._takes_s(stem):
                    cost = 1 if joined else 1 + _INFLECTED
                doubt = self._doubt(lemma)
                if lemma.lower() != form:
                    # Of the inflected forms, only a noun's go before another part.
                    if joined or alone or (self._german and lemma.islower()):
                        continue
                    doubt += _INFLECTED if len(form) > 4 else _DOUBTFUL
                if doubt < _DOUBTFUL or (not alone and len(form) > 4) or (doubt < _UNLIKELY and form == piece):
                    yield _Split(cost + doubt, (lemma.lower(), form), len(joined))

    def _links_with_s(self, word: str) -> bool:
        """Whether a word links with s, which tells Rettungs|taucher from Winter|sturm."""
        if len(word) < _SHORT_PART:
            return False
        others = self._partners(word, last=False)
        return word.endswith(self._rules.needs_link) or sum(other[:1] == "s" for other in others) > len(others) / 2

    def _look_up(self, form: str) -> list[str]:
        """The lemmas of a lower-case form, as the dictionary spells them."""
        if len(form) > 2 * _LONGEST_PART:
            return []
        lemmas = []
        for spelling in (form.capitalize(), form):
            lemma = self._lemma(spelling)
            if lemma and lemma != spelling and self._is_hidden_headword(spelling, lemma):
                lemmas.append(spelling)
            if lemma:
                lemmas.append(lemma)
        return lemmas

    def _is_hidden_headword(self, form: str, lemma: str) -> bool:
        """The dictionary gives a form one lemma, so a noun can hide behind another word that has the same form."""
        bare_stem = not self._german and len(form) > _SHORTEST_PART and lemma in (form + "a", form + "e")
        return bare_stem or self._lemma(form + "s") == form or self._inflects(form)

    def _has_common_form(self, noun: str) -> bool:
        """Whether the dictionary has a form of this headword that no name would have."""
        stems = {noun}
        if self._german and (vowel := max(map(noun.rfind, "aou"))) > 0:
            vowel -= noun[vowel - 1 : vowel + 1] == "au"
            stems.add(noun[:vowel] + noun[vowel].translate(_UMLAUT) + noun[vowel + 1 :])
        return any(self._lemma(stem + ending) == noun for stem in stems for ending in self._rules.inflections)

    def _doubt(self, lemma: str) -> float:
        """How much a headword looks like a name or an abbreviation."""
        if lemma.islower():
            return 0
        if not self._german or not lemma.istitle():
            return _UNLIKELY
        if self._inflects(lemma):
            return 0
        if self._is_german_country(lemma):
            return _UNLIKELY
        return _INFLECTED if len(lemma) > 3 else _DOUBTFUL

    def _is_name(self, word: str, capitalised: bool) -> bool:
        if len(word) > _LONGEST_PART or self._lemma(word):
            return False
        entry = self._lemma(word.capitalize())
        if entry is None:
            return (capitalised or self._german) and self._ends_as_name(word)
        return self._is_german_name(entry) if self._german else not entry.islower()

    def _ends_as_name(self, word: str) -> bool:
        word = word.removesuffix("s")
        return any(
            word.endswith(end) and len(word) - len(end) <= _LONGEST_NAME_STEM for end in self._rules.name_endings
        )

    def _is_german_name(self, noun: str) -> bool:
        """A name has no plural, and ends as names do or gives a word for the people who live there."""
        return self._looks_like_german_name(noun) and not self._inflects(noun)

    def _looks_like_german_name(self, noun: str) -> bool:
        if noun.removesuffix("s").endswith(self._rules.name_endings) or self._is_german_country(noun):
            return True
        inhabitant = noun.removesuffix("e") + "er"
        if len(noun) <= _SHORT_PART or self._lemma(inhabitant) != inhabitant or self._lemma(noun + "s") != noun:
            return False
        # Maschinenbauer is no inhabitant: Bauer is a word of its own.
        return not any(self._lemma(inhabitant[start:].capitalize()) for start in range(3, len(inhabitant) - 4))

    def _is_german_country(self, noun: str) -> bool:
        """Whether a noun without a plural has an adjective as countries do: Belgien, belgisch; Korea, koreanisch."""
        word = noun.lower()
        if word.endswith("a"):
            return any(self._lemma(adjective) for adjective in (word + "nisch", word[:-1] + "äisch"))
        return word.endswith("ien") and bool(self._lemma(word[:-2] + "sch"))
