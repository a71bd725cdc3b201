"""Where the documents come from: a file, or a live index or table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple

from conformance.corpus.documents import Position, is_prose, read_corpus, unread_files
from conformance.corpus.left_out import unread_notes
from conformance.corpus.unusable import Unusable, usable_documents
from conformance.model.corpus import CorpusDocument, CorpusOptions
from conformance.model.errors import ConformanceError
from conformance.plugin.deployed import DeployedSearch
from conformance.plugin.index import LiveDocument
from conformance.plugin.registry import installed_backends
from conformance.run.session import Session

# A Lucene server's default limit on one search's hits.
LIVE_DOCUMENTS = 10_000
ONE_SOURCE = "give one of CORPUS, --index, --table and --site"
# Documents are read from a corpus, drawn from a live index or table, or listed by the target itself.
Origin = Literal["corpus", "live", "listed"]


class Source(NamedTuple):
    """`notes`, and the count of documents `left_out` for each reason, are complete once the documents are read."""

    documents: Iterable[CorpusDocument]
    is_whole: bool
    notes: list[str]
    left_out: Counter[Unusable]
    options: CorpusOptions = CorpusOptions()


def sessions_for(origin: Origin, sessions: Sequence[Session], *, are_named: bool) -> list[Session]:
    """Leaves out the targets that cannot be measured on such documents. Raises if one was asked for, or all go."""

    def fits(session: Session) -> bool:
        if not session.deployed:
            return origin != "listed"
        return origin == ("listed" if session.deployed.lists_documents else "corpus")

    unfit = [session for session in sessions if not fits(session)]
    if unfit and (are_named or len(unfit) == len(sessions)):
        if origin == "listed":
            raise ConformanceError(ONE_SOURCE)
        advice = "give an export of its documents as CORPUS or, for a site, no documents at all"
        raise ConformanceError(f"the target {unfit[0].target.name} is read-only; {advice}", unfit[0].target.location)
    return [session for session in sessions if fits(session)]


def file_source(path: Path, options: CorpusOptions, position: Position | None) -> Source:
    unread = unread_files(path)
    left_out = Counter(Unusable.UNREAD_PROSE if is_prose(name) else Unusable.UNREAD_DATA for name in unread)
    return Source(read_corpus(path, options, position), True, unread_notes(unread), left_out, options)


def live_source(kind: str, name: str, sessions: Sequence[Session], options: CorpusOptions, seed: int) -> Source:
    """A sample of an `index` or a `table`, over the connection of the first target that can have one."""
    session = next((session for session in sessions if session.backend.samples == kind), None)
    if session is None:
        backends = " or ".join(known for known, backend in installed_backends().items() if backend.samples == kind)
        raise ConformanceError(f"--{kind} needs a target with the backend {backends}, whose connection it uses")

    def rows() -> Iterator[tuple[bool, LiveDocument]]:
        with session.reporting_faults():
            session.backend.require_libraries()
            if options.inputs and (live := session.backend.live_index(name, options)):
                with closing(live):
                    documents = list(live.sample(LIVE_DOCUMENTS, seed))
                yield from ((len(documents) < LIVE_DOCUMENTS, document) for document in documents)
            else:
                yield from map(_checked_row, session.backend.sample(name, options, LIVE_DOCUMENTS, seed))

    drawn = rows()
    if (first := next(drawn, None)) is None:
        raise ConformanceError(f"the {kind} {name} has no documents")
    is_whole = first[0]
    notes = [f"The documents are {'all' if is_whole else 'a random sample'} of the {kind} {name}."]
    unusable: Counter[Unusable] = Counter()
    return Source(_documents(chain([first], drawn), options, notes, unusable), is_whole, notes, unusable, options)


def listed_source(session: Session, deployed: DeployedSearch, lang: str | None) -> Source:
    """The pages that a running target lists itself. `lang` replaces their languages."""
    with session.reporting_faults():
        pages = list(deployed.documents() or ())
    unusable: Counter[Unusable] = Counter()
    if not (usable := list(usable_documents(pages, CorpusOptions(lang=lang), unusable))):
        why = "none names its language; give it with --lang" if unusable[Unusable.NO_LANGUAGE] else "none has any text"
        raise ConformanceError(f"of the {len(pages):,} pages, {why}")
    unusable += Counter({Unusable.OWN_SEARCH: deployed.searched_elsewhere})
    untagged = unusable[Unusable.NO_LANGUAGE]
    notes = [f"Left out, since they name no language (see --lang): {untagged:,} pages."] if untagged else []
    return Source(usable, deployed.lists_all, notes, unusable)


def _checked_row(row: object) -> tuple[bool, LiveDocument]:
    """None is a database's way to say that a document has no text, or no language."""
    match row:
        case (int() as is_whole, str() | None as text, str() | None as lang):
            return bool(is_whole), LiveDocument("", text or "", lang or "")
    found = f"({', '.join(type(part).__name__ for part in row)})" if isinstance(row, tuple) else type(row).__name__
    raise ConformanceError(f"`sample` must yield (bool, str, str) for each document, not {found}")


def _documents(
    rows: Iterable[tuple[bool, LiveDocument]], options: CorpusOptions, notes: list[str], unusable: Counter[Unusable]
) -> Iterator[CorpusDocument]:
    """Yields the usable documents, and then adds a note on the others."""
    numbered = (document._replace(id=str(number)) for number, (_, document) in enumerate(rows, 1))
    usable = 0
    for document in usable_documents(numbered, options, unusable):
        usable += 1
        yield document
    drawn = usable + unusable.total()
    counts = " and ".join(f"{n:,} {'has' if n == 1 else 'have'} {why.value}" for why, n in unusable.items())
    if not usable:
        raise ConformanceError(f"of the {drawn:,} documents drawn, {counts}")
    if unusable:
        notes.append(f"Of the {drawn:,} documents drawn, {counts}. Such documents were left out.")
