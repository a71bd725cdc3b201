"""Records whose dictionary words the word-list loaders hand out, since files that hold them need a licence notice."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from conformance.languages import language_for

_recordings: ContextVar[tuple[set[str], ...]] = ContextVar("dictionary_recordings", default=())


@contextmanager
def recording_dictionary_use() -> Iterator[set[str]]:
    """Yields a set that gains the usual code of each language whose words are loaded inside the block."""
    languages: set[str] = set()
    token = _recordings.set((*_recordings.get(), languages))
    try:
        yield languages
    finally:
        _recordings.reset(token)


def record_use(tag: str) -> None:
    """Notes that a loader hands out this language's words. Call it outside any cache, so that every use counts."""
    for languages in _recordings.get():
        languages.add(language_for(tag).code)
