"""Lazy access to simplemma's dictionaries, which map each inflected form to its lemma."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from zlib import crc32

from conformance.reference.disk_cache import cached

_KEY = 3
_LONG_WORD = 7
_FILTER_SLOTS_PER_FORM = 8


class Lexicon:
    """One language's dictionary. It stays packed, in about a quarter of the memory that a dict would take."""

    def __init__(self, lang: str) -> None:
        from simplemma.strategies.dictionaries import StreamDictionaryFactory

        self._packed = StreamDictionaryFactory().get_dictionary(lang)
        # A look-up in packed data is slow and most are misses, which a filter of hashes answers at once.
        self._filter = seen = bytearray(_FILTER_SLOTS_PER_FORM * len(self._packed))
        self._by_start: dict[str, bytearray] = defaultdict(bytearray)
        self._by_end: dict[str, bytearray] = defaultdict(bytearray)
        slots, previous = len(seen), " "
        for form in self._packed:
            seen[crc32(form.encode()) % slots] = 1
            # Forms come sorted, so this skips most inflected ones.
            if len(form) >= _LONG_WORD and not (form.startswith(previous) and len(form) - len(previous) <= _KEY):
                previous, word = form, form.lower()
                line = f"{word} ".encode()
                self._by_start[word[:_KEY]] += line
                self._by_end[word[-_KEY:]] += line

    def lemma(self, form: str) -> str | None:
        """The lemma of a form, case included."""
        # simplemma encodes its keys, which a lone surrogate would not survive.
        if form.isprintable() and self._filter[crc32(form.encode()) % len(self._filter)]:
            return self._packed.get(form)
        return None

    def partners(self, piece: str, *, last: bool) -> list[str]:
        """The rest of each long word that ends (`last`) or starts with a lower-case piece of three or more letters."""
        if last:
            words = self._by_end.get(piece[-_KEY:], b"").decode().split()
            return [word.removesuffix(piece) for word in words if word.endswith(piece)]
        words = self._by_start.get(piece[:_KEY], b"").decode().split()
        return [word.removeprefix(piece) for word in words if word.startswith(piece)]


@cache
def load(lang: str) -> Lexicon:
    return cached(f"lexicon-{lang}", ("lexicon.py",), lambda: Lexicon(lang))


def unpacked(lang: str) -> Mapping[str, str]:
    """The whole dictionary, for one pass over it. It is large and not cached: drop it afterwards."""
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    return DefaultDictionaryFactory().get_dictionary(lang)
