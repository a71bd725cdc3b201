"""Lazy access to simplemma's dictionaries, which map each inflected form to its lemma."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import Any
from zlib import crc32

from msgspec import Struct

from conformance.reference.disk_cache import cached

_KEY = 3
_LONG_WORD = 7
_FILTER_SLOTS_PER_FORM = 8


class _Tables(Struct):
    """A lexicon as plain data. `packed` has the attributes of simplemma's packed dictionary, which is slow to index."""

    packed: dict[str, bool | int | bytes | list[bytes | tuple[int, bytes, bytes]]]
    filter: bytearray
    by_start: dict[str, bytearray]
    by_end: dict[str, bytearray]

    def __post_init__(self) -> None:
        if not self.filter or self.packed.keys() != {*_packed_type().__slots__}:
            raise ValueError("not the tables of a lexicon")


def _packed_type() -> Any:
    from simplemma.strategies.dictionaries.stream_dictionary_factory import StreamMap

    return StreamMap


def _tables(lang: str) -> _Tables:
    packed = _packed_type()(lang)
    # A look-up in packed data is slow and most are misses, which a filter of hashes answers at once.
    seen = bytearray(_FILTER_SLOTS_PER_FORM * len(packed))
    by_start: dict[str, bytearray] = defaultdict(bytearray)
    by_end: dict[str, bytearray] = defaultdict(bytearray)
    slots, previous = len(seen), " "
    for form in packed:
        seen[crc32(form.encode()) % slots] = 1
        # Forms come sorted, so this skips most inflected ones.
        if len(form) >= _LONG_WORD and not (form.startswith(previous) and len(form) - len(previous) <= _KEY):
            previous, word = form, form.lower()
            line = f"{word} ".encode()
            by_start[word[:_KEY]] += line
            by_end[word[-_KEY:]] += line
    return _Tables({name: getattr(packed, name) for name in packed.__slots__}, seen, by_start, by_end)


class Lexicon:
    """One language's dictionary. It stays packed, in about a quarter of the memory that a dict would take."""

    def __init__(self, lang: str) -> None:
        tables = cached(f"lexicon-{lang}", ("lexicon.py",), _Tables, lambda: _tables(lang))
        self._filter, self._by_start, self._by_end = tables.filter, tables.by_start, tables.by_end
        self._packed: Mapping[str, str] = object.__new__(_packed_type())
        for name, value in tables.packed.items():
            setattr(self._packed, name, value)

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
    return Lexicon(lang)


def unpacked(lang: str) -> Mapping[str, str]:
    """The whole dictionary, for one pass over it. It is large and not cached: drop it afterwards."""
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    return DefaultDictionaryFactory().get_dictionary(lang)
