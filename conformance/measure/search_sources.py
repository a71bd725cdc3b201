"""Where a log is asked: on a scratch index of a corpus, or on the live index or table."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from conformance.corpus.clicks import ClickedDocuments
from conformance.corpus.columns import row_language
from conformance.corpus.documents import is_prose, read_corpus, unread_files
from conformance.corpus.index import Searcher, indexed
from conformance.corpus.left_out import unread_notes
from conformance.languages.tags import served_as
from conformance.measure.search_verdicts import SearchedDocuments
from conformance.measure.sources import LIVE_DOCUMENTS, NO_LANGUAGE, NO_TEXT, UNREAD
from conformance.model.corpus import CorpusDocument, CorpusOptions
from conformance.model.errors import ConformanceError
from conformance.model.trials import Refusal
from conformance.plugin.index import LiveDocument
from conformance.run.session import Progress, Session


class Searchable(NamedTuple):
    """`served` and `unserved` count the documents that were read, which are all of them unless `is_sample`.

    `unread` counts, by the reason, the documents whose words are not known.
    """

    searcher: Searcher[Any]
    documents: SearchedDocuments
    known_ids: Callable[[Collection[str]], set[str]]
    served: Counter[str]
    unserved: Counter[str]
    unread: Counter[str]
    is_sample: bool
    notes: list[str]
    refused: Callable[[], list[Refusal]] = list


Opener = Callable[[Session, ClickedDocuments, Progress | None], AbstractContextManager[Searchable]]


def corpus_opener(path: Path, options: CorpusOptions) -> Opener:
    """The corpus is read again for each pass, unless it is a pipe, which can be read only once."""
    piped = None if path.is_file() or path.is_dir() else list(read_corpus(path, options))
    next(iter(piped or read_corpus(path, options)))  # A corpus that cannot be read is no target's fault.
    left_out = unread_files(path)
    notes, unread = unread_notes(left_out), Counter(UNREAD for name in left_out if is_prose(name))

    @contextmanager
    def opened(session: Session, clicks: ClickedDocuments, progress: Progress | None) -> Iterator[Searchable]:
        def read(step: str) -> Iterable[CorpusDocument]:
            return piped or read_corpus(path, options, progress and partial(progress, f"{session.target.name}, {step}"))

        with indexed(session, clicks.noting(read("indexing")), progress) as index:
            documents = SearchedDocuments(
                index.languages,
                lambda: _served(session, read("looking for missed documents")),
                lambda ids: _served(session, (one for one in read("reading clicked documents") if one.id in ids)),
            )
            known = partial(_among, index.ids)
            yield Searchable(
                index, documents, known, index.languages, index.unserved, unread, False, notes, lambda: index.refused
            )

    return opened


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
            notes += live.notes()
            if unusable := len(drawn) - len(tagged):
                notes.append(f"Of the {len(drawn):,} documents drawn, {unusable:,} have no text or no language tag.")
            empty = sum(not document.text.strip() for document in drawn)
            # Some empty documents are usual, and have no word to lose. When most are, the text is somewhere else.
            unread = Counter({NO_LANGUAGE: unusable - empty, NO_TEXT: empty if empty > len(drawn) / 2 else 0})
            with session.reporting_faults():
                found = (
                    [CorpusDocument(*document) for document in live.documents(sorted(clicks.ids))] if clicks.ids else []
                )
            clicked = {document.id for document in _served(session, _tagged(clicks.noting(found), options))}
            searcher = Searcher(session, live, progress)
            yield Searchable(
                searcher,
                SearchedDocuments(served, lambda: sample, with_ids, searcher),
                partial(_among, clicked),
                served,
                unserved,
                +unread,
                len(drawn) >= LIVE_DOCUMENTS,
                notes,
            )
        finally:
            with session.reporting_faults():
                live.close()

    return opened


def _among(every: Iterable[str], wanted: Collection[str]) -> set[str]:
    return set(wanted).intersection(every)


def _tagged(documents: Iterable[LiveDocument | CorpusDocument], options: CorpusOptions) -> Iterator[CorpusDocument]:
    for document in documents:
        try:
            lang = options.lang or row_language(document.lang)
        except ConformanceError:
            continue
        if document.text.strip():
            yield CorpusDocument(document.id, document.text, lang)


def _served(session: Session, documents: Iterable[CorpusDocument]) -> Iterator[CorpusDocument]:
    tag_of = cache(partial(served_as, listed=session.target.languages))
    for document in documents:
        if tag := tag_of(document.lang):
            yield document if tag == document.lang else CorpusDocument(document.id, document.text, tag)
