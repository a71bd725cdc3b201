"""Scratch collections with the application's text index: one for each definition that the languages have."""

import json
import math
import struct
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from bson.raw_bson import RawBSONDocument
from pymongo.collection import Collection
from pymongo.errors import BulkWriteError, OperationFailure

from conformance import (
    Batches,
    Index,
    LanguageRefusal,
    Query,
    Record,
    Refusal,
    ServerFaultError,
    TermsByField,
    grouped,
    uninterrupted,
)
from conformance.engines.mongodb.layout import Layout
from conformance.engines.mongodb.searches import NOT_UTF8, UNSENDABLE, TextSearch
from conformance.engines.mongodb.server import INDEX_NAME, Server, as_bson
from conformance.engines.mongodb.settings import Json

# All the fields of a text index share one set of terms.
FIELD = "$text"
_INFINITY = struct.pack("<d", math.inf)
_LARGEST_DOCUMENT = 16_000_000
# The server's codes for a document's language, and for a list in a key field, a bad value or too many terms.
_WRONG_LANGUAGE = {17261, 17262}
_WRONG_DOCUMENT = {2, 171, 201, 10334, 16732, 16733}


class ScratchCollections(TextSearch[int], Index):
    queries_per_statement = 100

    def __init__(self, server: Server, layout: Callable[[str], Layout]) -> None:
        super().__init__(server, layout)
        self._collections: dict[str, Collection[Json]] = {}

    def collection(self, locale: str) -> Collection[Json]:
        index = self.layout(locale).index
        if repr(index) not in self._collections:
            self._collections[repr(index)] = self.server.new_collection(index)
        return self._collections[repr(index)]

    def add(self, records: Mapping[int, Record]) -> dict[int, Refusal]:
        refused: dict[int, Refusal] = {}
        by_language: dict[str, list[Json]] = defaultdict(list)
        for number, record in records.items():
            document = self.layout(record.lang).stored(record)
            if UNSENDABLE.search(written := json.dumps(document, ensure_ascii=False)):
                refused[number] = NOT_UTF8
            elif len(written.encode()) > _LARGEST_DOCUMENT:
                refused[number] = Refusal("rejected", "the document is larger than MongoDB's limit of 16 MB")
            else:
                by_language[record.lang].append(as_bson(document) | {"_id": number})
        for lang, documents in by_language.items():
            refused |= self._insert(self.collection(lang), documents)
        return refused

    def _insert(self, collection: Collection[Json], documents: list[Json]) -> dict[int, Refusal]:
        with self.server.trying_to(f"write to {collection.full_name} (`insert`)"):
            try:
                uninterrupted(partial(collection.insert_many, documents, ordered=False))
            except BulkWriteError as error:
                if not (faults := error.details["writeErrors"]):
                    raise
                return {documents[fault["index"]]["_id"]: _refusal(fault) for fault in faults}
        return {}

    def stored_terms(self, records: Mapping[int, Record]) -> list[TermsByField]:
        terms: dict[int, list[str]] = defaultdict(list)
        for collection in self._collections.values():
            with self.server.trying_to(f"read {collection.full_name} (`find`, `listIndexes`)"):
                specification = next(index for index in collection.list_indexes() if index["name"] == INDEX_NAME)
                try:
                    keys = list(keys_by_document(collection, specification))
                except OperationFailure:  # The server is too old for it, or does not allow it.
                    keys = list(keys_by_term(collection))
            for number, term in keys:
                terms[number].append(term)
        return [{FIELD: sorted(terms[number])} for number in records]

    def query_terms(self, queries: Sequence[Query]) -> list[TermsByField | None]:
        refused = self.refusals(queries)
        terms: dict[Query, list[str] | Refusal] = {}
        for asked in grouped((query for query in queries if query not in refused), lambda query: query.locale):
            terms.update(zip(asked, Batches(self.queries_per_statement).run(self.parsed_terms, asked), strict=True))
        return [{FIELD: found} if isinstance(found := terms.get(query), list) else None for query in queries]

    def close(self) -> None:
        for collection in self._collections.values():
            self.server.drop(collection.name)


def keys_by_document(collection: Collection[Json], specification: Mapping[str, Any]) -> Iterator[tuple[int, str]]:
    """Scans the index for its documents, and has the index's own code give each one's keys, all in one request."""
    keys = {"$_internalIndexKey": {"doc": "$$ROOT", "spec": specification}}
    for document in collection.aggregate([{"$project": {"keys": keys}}], hint=INDEX_NAME):
        yield from ((document["_id"], key["term"]) for key in document["keys"])


def keys_by_term(collection: Collection[Json]) -> Iterator[tuple[int, str]]:
    """Walks the index itself. A scan gives a document only once, so each term needs a scan of its own.

    Keys stay bytes, since a shortened term may be no UTF-8. A term's last key has the highest weight.
    """
    as_bytes: Any = collection.codec_options.with_options(document_class=RawBSONDocument)
    scan = partial(collection.with_options(as_bytes).find, hint=INDEX_NAME)
    following = scan(return_key=True, limit=1)
    while first := next(following, None):
        start, name, rest = bytes(first.raw).rpartition(b"\x01_ftsx\0")
        last = RawBSONDocument(start + name + _INFINITY + rest[len(_INFINITY) :], as_bytes)
        yield from ((document["_id"], first["_fts"]) for document in scan(projection=["_id"], min=first, max=last))
        following = scan(return_key=True, limit=1, min=last)


def _refusal(fault: Json) -> Refusal:
    if fault["code"] in _WRONG_LANGUAGE:
        return LanguageRefusal("rejected", fault["errmsg"])
    if fault["code"] in _WRONG_DOCUMENT:
        return Refusal("rejected", fault["errmsg"])
    raise ServerFaultError(f"MongoDB could not write a document: {fault['errmsg']}")
