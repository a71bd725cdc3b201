"""Look-ups in simplemma's dictionary files as they are, since unpacking one takes seconds and much memory.

A file is a sorted list of records. Each has the number of bytes that its form shares with the one before, the rest of
the form, and its lemma as an edit of the form. So the forms with one prefix lie together, and a regular expression can
step over them without decoding any. The file is cut into blocks in that way, and only where a look-up lands.
"""

import lzma
import re
import threading
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from conformance.model.errors import ConformanceError

_MAGIC = b"SMFC1"
_SAME_LEMMA, _WHOLE_LEMMA = 0xFE, 0xFF
_ONE_BYTE = 0x80  # A number from here on takes more.
_BLOCK_BYTES = 128
_CACHED_BLOCKS = 1_024
_COUNTED_BYTES = b"(?:%s)" % b"|".join(
    b"\\x%02x%s" % (size, b"." * size if size < 9 else b".{%d}" % size) for size in range(_ONE_BYTE)
)


@cache
def _records_sharing(least: int) -> re.Pattern[bytes]:
    """A run of records that share at least so many bytes. It is bounded, since the matcher remembers each."""
    return re.compile(b"(?s)(?:[\\x%02x-\\x7f]%s(?:\\xfe|.%s)){0,500}" % (least, _COUNTED_BYTES, _COUNTED_BYTES))


class _Block(NamedTuple):
    start: int
    end: int
    shared: int
    """How many bytes all its forms have in common."""


class PackedDictionary:
    def __init__(self, lang: str) -> None:
        file = files("simplemma") / "strategies" / "dictionaries" / "data" / f"{lang}.plzma"
        self._data = lzma.decompress(file.read_bytes()) if file.is_file() else b""
        if not self._data.startswith(_MAGIC + b"\0"):
            raise ConformanceError(f"cannot read simplemma's {lang} dictionary; run: pip install 'simplemma==2.0.*'")
        start = self._number(len(_MAGIC) + 1)[1]
        self._blocks = [_Block(start, len(self._data), 0)]
        self._first_forms = [self._record(start, b"")[0]]
        self._lock = threading.Lock()
        self._decoded = lru_cache(_CACHED_BLOCKS)(self._decode)

    def lemma(self, form: str) -> str | None:
        """The lemma of a form, case included."""
        key = form.encode(errors="surrogatepass")
        with self._lock:
            if key < self._first_forms[0]:
                return None
            number = self._block_of(key)
            lemma = self._decoded(self._blocks[number], self._first_forms[number]).get(key)
            while lemma == b"":  # That of the last form in the block before.
                number = self._block_of(self._first_forms[number], before=True)
                lemma = next(reversed(self._decoded(self._blocks[number], self._first_forms[number]).values()))
        return lemma.decode() if lemma else None

    def items(self) -> Iterator[tuple[bytes, bytes]]:
        """Every form with its lemma, in order."""
        return self._records(self._blocks[0].start, len(self._data), b"")

    def _block_of(self, key: bytes, before: bool = False) -> int:
        while True:
            number = bisect_right(self._first_forms, key) - 1 - before
            start, end, shared = self._blocks[number]
            if end - start <= _BLOCK_BYTES or shared == _ONE_BYTE - 1:
                return number
            self._cut(number)

    def _cut(self, number: int) -> None:
        """Part a block where the byte after its common prefix changes, but leave small parts together."""
        start, end, shared = self._blocks[number]
        form, step = self._first_forms[number], _records_sharing(shared + 1).match
        blocks: list[_Block] = []
        forms = []
        while start < end:
            form, at = self._record(start, form)
            while at < end and self._number(at)[0] > shared:
                # The pattern stops at a record with a long number in it.
                at = max(step(self._data, at, end).end(), self._record(at, b"")[1])  # type: ignore[union-attr]
            if blocks and at - blocks[-1].start <= _BLOCK_BYTES:
                blocks[-1] = _Block(blocks[-1].start, at, shared)
            else:
                blocks.append(_Block(start, at, shared + 1))
                forms.append(form)
            start = at
        self._blocks[number : number + 1], self._first_forms[number : number + 1] = blocks, forms

    def _decode(self, block: _Block, first_form: bytes) -> dict[bytes, bytes]:
        return dict(self._records(block.start, block.end, first_form))

    def _records(self, at: int, end: int, form: bytes) -> Iterator[tuple[bytes, bytes]]:
        data, lemma = self._data, b""
        while at < end:
            shared, size = data[at], data[at + 1]
            at += 2
            if shared | size >= _ONE_BYTE:
                shared, at = self._number(at - 2)
                size, at = self._number(at)
            form = form[:shared] + data[at : at + size]
            at += size + 1
            if (cut := data[at - 1]) != _SAME_LEMMA:
                size, at = (data[at], at + 1) if data[at] < _ONE_BYTE else self._number(at)
                lemma = (b"" if cut == _WHOLE_LEMMA else form[: len(form) - cut]) + data[at : at + size]
                at += size
            yield form, lemma

    def _record(self, at: int, before: bytes) -> tuple[bytes, int]:
        """A record's form, and where the next record starts."""
        shared, at = self._number(at)
        size, at = self._number(at)
        form, at = before[:shared] + self._data[at : at + size], at + size + 1
        return form, at if self._data[at - 1] == _SAME_LEMMA else sum(self._number(at))

    def _number(self, at: int) -> tuple[int, int]:
        """A number written in groups of seven bits, and the place after it."""
        if (byte := self._data[at]) < _ONE_BYTE:
            return byte, at + 1
        rest, after = self._number(at + 1)
        return byte - _ONE_BYTE + rest * _ONE_BYTE, after
