"""Where the documents come from: a file, or a live index or table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from conformance.corpus.columns import row_language
from conformance.corpus.documents import Position, is_prose, read_corpus, unread_files
from conformance.corpus.left_out import unread_notes
from conformance.model.corpus import CorpusDocument, CorpusOptions
from conformance.model.errors import ConformanceError
from conformance.plugin.registry import installed_backends
from conformance.run.session import Session

# A Lucene server's default limit on one search's hits.
LIVE_DOCUMENTS = 10_000
NO_TEXT = "no text (see --text-column)"
NO_LANGUAGE = "no language tag (see --lang-column and --lang)"
UNREAD = "a format that is not read (export them as text or JSON lines)"
_UNREAD_DATA = "a format of data (give such a file as CORPUS itself)"


class Source(NamedTuple):
    """`notes`, and the count of documents `left_out` for each reason, are complete once the documents are read."""

    documents: Iterable[CorpusDocument]
    is_whole: bool
    notes: list[str]
    left_out: Counter[str]


def file_source(path: Path, options: CorpusOptions, position: Position | None) -> Source:
    unread = unread_files(path)
    left_out = Counter(UNREAD if is_prose(name) else _UNREAD_DATA for name in unread)
    return Source(read_corpus(path, options, position), True, unread_notes(unread), left_out)


def live_source(kind: str, name: str, sessions: Sequence[Session], options: CorpusOptions, seed: int) -> Source:
    """A sample of an `index` or a `table`, over the connection of the first target that can have one."""
    session = next((session for session in sessions if session.backend.samples == kind), None)
    if session is None:
        backends = " or ".join(known for known, backend in installed_backends().items() if backend.samples == kind)
        raise ConformanceError(f"--{kind} needs a target with the backend {backends}, whose connection it uses")

    def rows() -> Iterator[tuple[bool, str, str]]:
        with session.reporting_faults():
            session.backend.require_libraries()
            yield from map(_checked_row, session.backend.sample(name, options, LIVE_DOCUMENTS, seed))

    drawn = rows()
    if (first := next(drawn, None)) is None:
        raise ConformanceError(f"the {kind} {name} has no documents")
    is_whole = first[0]
    notes = [f"The documents are {'all' if is_whole else 'a random sample'} of the {kind} {name}."]
    unusable: Counter[str] = Counter()
    return Source(_documents(chain([first], drawn), options, notes, unusable), is_whole, notes, unusable)


def _checked_row(row: object) -> tuple[bool, str, str]:
    """None is a database's way to say that a document has no text, or no language."""
    match row:
        case (int() as is_whole, str() | None as text, str() | None as lang):
            return bool(is_whole), text or "", lang or ""
    found = f"({', '.join(type(part).__name__ for part in row)})" if isinstance(row, tuple) else type(row).__name__
    raise ConformanceError(f"`sample` must yield (bool, str, str) for each document, not {found}")


def _documents(
    rows: Iterable[tuple[bool, str, str]], options: CorpusOptions, notes: list[str], unusable: Counter[str]
) -> Iterator[CorpusDocument]:
    """Live data cannot be mended for a measurement, so what is unusable is counted."""
    number = 0
    for number, (_, text, written) in enumerate(rows, 1):
        if not text.strip():
            unusable[NO_TEXT] += 1
            continue
        try:
            lang = options.lang or row_language(written)
        except ConformanceError:
            unusable[NO_LANGUAGE] += 1
        else:
            yield CorpusDocument(str(number), text.strip(), lang)
    counts = " and ".join(f"{count:,} {'has' if count == 1 else 'have'} {what}" for what, count in unusable.items())
    if unusable.total() == number:
        raise ConformanceError(f"of the {number:,} documents drawn, {counts}")
    if unusable:
        notes.append(f"Of the {number:,} documents drawn, {counts}. Such documents were left out.")
