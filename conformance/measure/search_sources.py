"""Where a log is asked: on a scratch index of a corpus, or on the live index or table."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from conformance.backend.whole_corpus import LiveDocument
from conformance.measure.search_verdicts import SearchedDocuments
from conformance.measure.sources import LIVE_DOCUMENTS
from conformance.model.corpus import CorpusDocument, CorpusOptions, read_corpus, unread_files
from conformance.model.corpus_columns import row_language
from conformance.model.errors import ConformanceError
from conformance.model.languages import served_as
from conformance.model.trials import Refusal
from conformance.run.corpus_index import LiveSearcher, Searcher, indexed
from conformance.run.left_out import unread_notes
from conformance.run.session import Progress, Session


class Searchable(NamedTuple):
    """`served` and `unserved` count the documents that were read, which are all of them unless `is_sample`."""

    searcher: Searcher[Any]
    documents: SearchedDocuments
    known_ids: Callable[[Collection[str]], set[str]]
    served: Counter[str]
    unserved: Counter[str]
    is_sample: bool
    notes: list[str]
    refused: Callable[[], list[Refusal]] = list


Opener = Callable[[Session, Progress | None], AbstractContextManager[Searchable]]


def corpus_opener(path: Path, options: CorpusOptions) -> Opener:
    """The corpus is read again for each pass, unless it is a pipe, which can be read only once."""
    piped = None if path.is_file() or path.is_dir() else list(read_corpus(path, options))
    next(iter(piped or read_corpus(path, options)))  # A corpus that cannot be read is no target's fault.
    notes = unread_notes(unread_files(path))

    @contextmanager
    def opened(session: Session, progress: Progress | None) -> Iterator[Searchable]:
        def read(step: str) -> Iterable[CorpusDocument]:
            return piped or read_corpus(path, options, progress and partial(progress, f"{session.target.name}, {step}"))

        with indexed(session, read("indexing"), progress) as index:
            documents = SearchedDocuments(
                index.languages,
                lambda: _served(session, read("looking for missed documents")),
                lambda ids: _served(session, (one for one in read("reading clicked documents") if one.id in ids)),
            )
            known = partial(_among, index.ids)
            yield Searchable(
                index, documents, known, index.languages, index.unserved, False, notes, lambda: index.refused
            )

    return opened


def live_opener(kind: str, name: str, options: CorpusOptions, seed: int) -> Opener:
    @contextmanager
    def opened(session: Session, progress: Progress | None) -> Iterator[Searchable]:
        with session.reporting_faults():
            live = session.backend.live_index(name, options) if session.backend.samples == kind else None
        if live is None:
            raise ConformanceError(
                f"the {session.target.backend} backend cannot search a live {kind}; give a CORPUS, or another --target",
                session.target.location,
            )

        def with_ids(ids: Collection[str]) -> list[CorpusDocument]:
            with session.reporting_faults():
                return [*_served(session, _tagged(live.documents(sorted(ids)), options))]

        try:
            with session.reporting_faults():
                drawn = list(live.sample(LIVE_DOCUMENTS, seed))
            if not (tagged := list(_tagged(drawn, options))):
                raise ConformanceError(
                    f"the {kind} {name} has no document with a text and a language; see --text-column and --lang"
                )
            sample = list(_served(session, tagged))
            served = Counter(document.lang for document in sample)
            unserved = Counter(one.lang for one in tagged if not served_as(one.lang, session.target.languages))
            notes = [f"The searches ran on the live {kind} {name}, which was only read."]
            if unusable := len(drawn) - len(tagged):
                notes.append(f"Of the {len(drawn):,} documents drawn, {unusable:,} have no text or no language tag.")
            yield Searchable(
                LiveSearcher(session, live, progress),
                SearchedDocuments(served, lambda: sample, with_ids),
                lambda ids: {document.id for document in with_ids(ids)},
                served,
                unserved,
                len(drawn) >= LIVE_DOCUMENTS,
                notes,
            )
        finally:
            with session.reporting_faults():
                live.close()

    return opened


def _among(every: Iterable[str], wanted: Collection[str]) -> set[str]:
    return set(wanted).intersection(every)


def _tagged(documents: Iterable[LiveDocument], options: CorpusOptions) -> Iterator[CorpusDocument]:
    for name, text, written in documents:
        try:
            lang = options.lang or row_language(written)
        except ConformanceError:
            continue
        if text.strip():
            yield CorpusDocument(name, text, lang)


def _served(session: Session, documents: Iterable[CorpusDocument]) -> Iterator[CorpusDocument]:
    tag_of = cache(partial(served_as, listed=session.target.languages))
    for document in documents:
        if tag := tag_of(document.lang):
            yield document if tag == document.lang else CorpusDocument(document.id, document.text, tag)
