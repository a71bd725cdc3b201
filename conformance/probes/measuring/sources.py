"""Where the documents come from: a file, or a live index or table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from conformance.model.corpus import CorpusDocument, CorpusOptions
from conformance.model.corpus_columns import row_language
from conformance.model.errors import ConformanceError
from conformance.runner import Session

# OpenSearch's default limit on one search's hits.
LIVE_DOCUMENTS = 10_000
_BACKENDS = {"index": ("opensearch", "elasticsearch"), "table": ("postgres",)}


class Source(NamedTuple):
    """`notes` are complete once the documents have been read."""

    documents: Iterable[CorpusDocument]
    is_whole: bool
    notes: list[str]


def live_source(kind: str, name: str, sessions: Sequence[Session], options: CorpusOptions, seed: int) -> Source:
    """A sample of an `index` or a `table`, over the connection of the first target that can have one."""
    session = next((session for session in sessions if session.target.backend in _BACKENDS[kind]), None)
    if session is None:
        backends = " or ".join(_BACKENDS[kind])
        raise ConformanceError(f"--{kind} needs a target with the backend {backends}, whose connection it uses")
    settings: Any = next(iter(session.backend.configured.values()))
    if kind == "index":
        from conformance.backends.opensearch.sampling import sample_rows
    else:
        from conformance.backends.postgres.sampling import sample_rows  # type: ignore[assignment]

    def rows() -> Iterator[tuple[bool, str, str]]:
        with session.reporting_faults():
            yield from sample_rows(settings, name, options, LIVE_DOCUMENTS, seed)

    drawn = rows()
    if (first := next(drawn, None)) is None:
        raise ConformanceError(f"the {kind} {name} has no documents")
    is_whole = first[0]
    notes = [f"The documents are {'all' if is_whole else 'a random sample'} of the {kind} {name}."]
    return Source(_documents(chain([first], drawn), options, notes), is_whole, notes)


def _documents(
    rows: Iterable[tuple[bool, str, str]], options: CorpusOptions, notes: list[str]
) -> Iterator[CorpusDocument]:
    """Live data cannot be mended for a measurement, so what is unusable is counted."""
    unusable: Counter[str] = Counter()
    number = 0
    for number, (_, text, written) in enumerate(rows, 1):
        if not text.strip():
            unusable["no text (see --text-column)"] += 1
            continue
        try:
            lang = options.lang or row_language(written)
        except ConformanceError:
            unusable["no language tag (see --lang-column and --lang)"] += 1
        else:
            yield CorpusDocument(str(number), text.strip(), lang)
    counts = " and ".join(f"{count:,} {'has' if count == 1 else 'have'} {what}" for what, count in unusable.items())
    if unusable.total() == number:
        raise ConformanceError(f"of the {number:,} documents drawn, {counts}")
    if unusable:
        notes.append(f"Of the {number:,} documents drawn, {counts}. Such documents were left out.")
