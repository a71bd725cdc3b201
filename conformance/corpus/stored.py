"""Keeps a corpus in a scratch file, so that several processes get the same documents and a pipe will do."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import json

from conformance.corpus.sampling.documents import DocumentReservoir
from conformance.corpus.sampling.vocabulary import Vocabulary
from conformance.corpus.served import ServedDocuments
from conformance.model.corpus import CorpusDocument
from conformance.model.trials import Document

_DOCUMENTS_SAMPLED = 200
_LONGEST_SAMPLED = 20_000
_decode = json.Decoder(CorpusDocument).decode


class StoredCorpus:
    """Writes the served documents to `path`, and takes their `vocabulary` and a `sample` on the way."""

    def __init__(self, documents: Iterable[CorpusDocument], served: ServedDocuments, path: Path) -> None:
        self.path = path
        self.languages, self.unserved = served.served, served.unserved
        self.vocabulary = Vocabulary()
        self.offsets: dict[str, int] = {}
        reservoir, size = DocumentReservoir(_DOCUMENTS_SAMPLED, _LONGEST_SAMPLED), 0
        with path.open("wb") as file:
            for document in served.among(documents):
                self.offsets.setdefault(document.id, size)
                size += file.write(json.encode(document) + b"\n")
                self.vocabulary.add(document)
                reservoir.offer(document)
        self.sample = [Document(document.text, document.lang) for document in reservoir.documents]

    def with_id(self, document_id: str) -> CorpusDocument:
        with self.path.open("rb") as file:
            file.seek(self.offsets[document_id])
            return _decode(file.readline())

    def text_of(self, document_id: str) -> str:
        return self.with_id(document_id).text


def read_stored(path: Path) -> Iterator[CorpusDocument]:
    with path.open("rb") as file:
        yield from map(_decode, file)
