"""Lazy access to simplemma's dictionaries, which map each inflected form to its lemma."""

from collections import defaultdict
from functools import cache, cached_property

from msgspec import Struct

from conformance.reference.disk_cache import cached
from conformance.reference.packed_dictionary import PackedDictionary

_KEY = 3
_LONG_WORD = 7


class _LongWords(Struct):
    """Lower-case words by their first and by their last letters, each between two spaces."""

    by_start: dict[str, str]
    by_end: dict[str, str]


def _long_words(dictionary: PackedDictionary) -> _LongWords:
    by_start: dict[str, list[str]] = defaultdict(list)
    by_end: dict[str, list[str]] = defaultdict(list)
    previous, longest_inflected = b" ", 0
    for encoded, _ in dictionary.items():
        # Forms come sorted, so this skips most inflected ones.
        inflects = encoded.startswith(previous)
        if inflects and len(encoded) <= longest_inflected:
            continue
        form = encoded.decode()
        if len(form) >= _LONG_WORD and not (inflects and len(form) <= longest_inflected):
            previous, longest_inflected, word = encoded, len(form) + _KEY, form.lower()
            by_start[word[:_KEY]].append(word)
            by_end[word[-_KEY:]].append(word)
    return _LongWords(*({key: f" {'  '.join(words)} " for key, words in table.items()} for table in (by_start, by_end)))


class Lexicon(PackedDictionary):
    """One language's dictionary. It stays packed, in a few megabytes."""

    def __init__(self, lang: str) -> None:
        super().__init__(lang)
        self._lang = lang

    def partners(self, piece: str, *, last: bool) -> list[str]:
        """The rest of each long word that ends (`last`) or starts with a lower-case piece of three or more letters."""
        if last:
            before = self._long_words.by_end.get(piece[-_KEY:], "").split(f"{piece} ")[:-1]
            return [text[text.rfind(" ") + 1 :] for text in before]
        after = self._long_words.by_start.get(piece[:_KEY], "").split(f" {piece}")[1:]
        return [text[: text.find(" ")] for text in after]

    def unpacked(self) -> dict[str, str]:
        """The whole dictionary, for one pass over it. It is large and not cached: drop it afterwards."""
        return {form.decode(): lemma.decode() for form, lemma in self.items()}

    @cached_property
    def _long_words(self) -> _LongWords:
        return cached(f"long-words-{self._lang}", ("lexicon.py",), _LongWords, lambda: _long_words(self))


@cache
def load(lang: str) -> Lexicon:
    return Lexicon(lang)
