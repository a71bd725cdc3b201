"""Where a log is asked: on a scratch index of a corpus, or on the live index or table."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from conformance.corpus.clicks import ClickedDocuments
from conformance.corpus.documents import is_prose, read_corpus, unread_files
from conformance.corpus.index import Searcher, indexed
from conformance.corpus.left_out import unread_notes
from conformance.corpus.placement import Placement
from conformance.corpus.records import text_column
from conformance.corpus.served import ServedDocuments
from conformance.corpus.unusable import Unusable, usable_documents
from conformance.measure.read_only.asking import ReadOnlySearcher
from conformance.measure.read_only.log import ReadOnlyLog, UnpreparedSearcher
from conformance.measure.search_verdicts import SearchedDocuments
from conformance.measure.sources import LIVE_DOCUMENTS, ONE_SOURCE, listed_source
from conformance.model.corpus import CorpusDocument, CorpusOptions
from conformance.model.errors import ConformanceError
from conformance.model.trials import Refusal
from conformance.plugin.deployed import DeployedSearch
from conformance.plugin.hit_ids import KnownIds
from conformance.plugin.index import LiveDocument
from conformance.process.progress import Progress
from conformance.run.session import Session


class Searchable(NamedTuple):
    """`served` and `unserved` count the documents that were read, which are all of them unless `is_sample`.

    `unread` counts, by the reason, the documents whose words are not known. A deployed search has `read_only`.
    """

    searcher: Searcher[Any]
    documents: SearchedDocuments
    known_ids: Callable[[Collection[str]], set[str]]
    served: Counter[str]
    unserved: Counter[str]
    unread: Counter[Unusable]
    is_sample: bool
    notes: list[str]
    placement: Placement
    refused: Callable[[], list[Refusal]] = list
    read_only: ReadOnlyLog | None = None


Opener = Callable[[Session, ClickedDocuments, Progress | None], AbstractContextManager[Searchable]]


def corpus_opener(path: Path, options: CorpusOptions) -> Opener:
    """The corpus is read again for each pass, unless it is a pipe, which can be read only once."""
    piped = None if path.is_file() or path.is_dir() else list(read_corpus(path, options))
    next(iter(piped or read_corpus(path, options)))  # A corpus that cannot be read is no target's fault.
    left_out = unread_files(path)
    notes, unread = unread_notes(left_out), Counter(Unusable.UNREAD_PROSE for name in left_out if is_prose(name))

    @contextmanager
    def opened(session: Session, clicks: ClickedDocuments, progress: Progress | None) -> Iterator[Searchable]:
        placement = Placement(session, options)

        def read(step: str) -> Iterable[CorpusDocument]:
            position = progress and partial(progress, f"{session.target.name}, {step}")
            return placement.placed(piped or read_corpus(path, options, position))

        def with_ids(ids: Collection[str]) -> Iterator[CorpusDocument]:
            return _served(session, (document for document in read("reading clicked documents") if document.id in ids))

        if session.deployed:
            documents = clicks.noting(piped or read_corpus(path, options))
            yield _deployed(session, session.deployed, documents, placement, progress)._replace(
                unread=unread, notes=notes
            )
            return
        with indexed(session, clicks.noting(read("indexing")), progress) as index:
            searched = SearchedDocuments(
                index.languages,
                lambda: _served(session, read("looking for missed documents")),
                with_ids,
            )
            known = partial(_among, index.ids)
            yield Searchable(
                index,
                searched,
                known,
                index.languages,
                index.unserved,
                unread,
                False,
                notes,
                placement,
                lambda: index.refused,
            )

    return opened


def listed_opener(lang: str | None) -> Opener:
    """For a target that lists its own documents."""

    @contextmanager
    def opened(session: Session, clicks: ClickedDocuments, progress: Progress | None) -> Iterator[Searchable]:
        if not session.deployed:
            raise ConformanceError(ONE_SOURCE)
        source = listed_source(session, session.deployed, lang)
        placement = Placement(session, source.options)
        searchable = _deployed(session, session.deployed, clicks.noting(source.documents), placement, progress)
        yield searchable._replace(unread=source.left_out, notes=source.notes)

    return opened


def _deployed(
    session: Session,
    deployed: DeployedSearch,
    documents: Iterable[CorpusDocument],
    placement: Placement,
    progress: Progress | None,
) -> Searchable:
    ids = KnownIds(reads_links=not deployed.lists_documents)
    languages = ServedDocuments.for_languages(session.target.languages)
    served = list(languages.retagged(ids.noting(documents)))
    log = ReadOnlyLog(ReadOnlySearcher(session, deployed, ids), served)
    return Searchable(
        searcher=UnpreparedSearcher(session, log, progress),
        documents=SearchedDocuments(
            languages.served, lambda: served, lambda wanted: [found for found in served if found.id in wanted]
        ),
        known_ids=partial(_among, [document.id for document in served]),
        served=languages.served,
        unserved=languages.unserved,
        unread=Counter(),
        is_sample=False,
        notes=[],
        placement=placement,
        read_only=log,
    )


def live_opener(kind: str, name: str, options: CorpusOptions, seed: int) -> Opener:
    @contextmanager
    def opened(session: Session, clicks: ClickedDocuments, progress: Progress | None) -> Iterator[Searchable]:
        with session.reporting_faults():
            live = session.backend.live_index(name, options) if session.backend.samples == kind else None
        if live is None:
            raise ConformanceError(
                f"the {session.target.backend} backend cannot search a live {kind}; give a CORPUS, or another --target",
                session.target.location,
            )

        placement = Placement(session, options)

        def placed(documents: Iterable[CorpusDocument]) -> Iterator[CorpusDocument]:
            if kind == "table" and not options.inputs:
                return (_in_its_column(session, document, options) for document in placement.placed(documents))
            return placement.placed(documents)

        def with_ids(ids: Collection[str]) -> list[CorpusDocument]:
            with session.reporting_faults():
                return [*_served(session, placed(usable_documents(live.documents(sorted(ids)), options, Counter())))]

        try:
            with session.reporting_faults():
                drawn = list(live.sample(LIVE_DOCUMENTS, seed))
            unusable: Counter[Unusable] = Counter()
            if not (usable := list(usable_documents(drawn, options, unusable))):
                raise ConformanceError(
                    f"the {kind} {name} has no document with a text and a language; see --text-column and --lang"
                )
            languages = ServedDocuments.for_languages(session.target.languages)
            sample = list(languages.retagged(placed(usable)))
            notes = [f"The searches ran on the live {kind} {name}, which was only read."]
            notes += live.notes()
            if count := unusable.total():
                notes.append(f"Of the {len(drawn):,} documents drawn, {count:,} have no text or no language tag.")
            # Some empty documents are usual, and have no word to lose. When most are, the text is somewhere else.
            if unusable[Unusable.NO_TEXT] <= len(drawn) / 2:
                del unusable[Unusable.NO_TEXT]
            with session.reporting_faults():
                found = list(map(_as_read, live.documents(sorted(clicks.ids)))) if clicks.ids else []
            clicked = _served(session, usable_documents(clicks.noting(found), options, Counter()))
            searcher = Searcher(session, live, progress)
            yield Searchable(
                searcher,
                SearchedDocuments(languages.served, lambda: sample, with_ids, searcher),
                partial(_among, {document.id for document in clicked}),
                languages.served,
                languages.unserved,
                unusable,
                len(drawn) >= LIVE_DOCUMENTS,
                notes,
                placement,
            )
        finally:
            with session.reporting_faults():
                live.close()

    return opened


def _as_read(document: LiveDocument) -> CorpusDocument:
    text = "\n".join(text for _, text in document.columns) or document.text
    return CorpusDocument(document.id, text, document.lang, document.columns)


def _in_its_column(session: Session, document: CorpusDocument, options: CorpusOptions) -> CorpusDocument:
    """Whatever the edition, a table is searched with its text in the input of that name, so it is re-checked there."""
    if not (tag := session.target.served_as(document.lang)):
        return document
    names = [found.name for found in session.backend.inputs(tag)]
    name = text_column(names, options) if len(names) > 1 else None
    return replace(document, fields=((name, document.text),)) if name else document


def _among(every: Iterable[str], wanted: Collection[str]) -> set[str]:
    return set(wanted).intersection(every)


def _served(session: Session, documents: Iterable[CorpusDocument]) -> Iterator[CorpusDocument]:
    return ServedDocuments.for_languages(session.target.languages).retagged(documents)
