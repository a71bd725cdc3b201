"""The user's own collection, which is only read: a sample of its documents, and searches of its own text index."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any
from uuid import UUID

from bson import Binary, ObjectId
from bson.errors import InvalidId
from msgspec.structs import replace
from pymongo.collection import Collection

from conformance import (
    ConformanceError,
    CorpusOptions,
    LiveDocument,
    LiveIndex,
    table_columns,
)
from conformance.engines.mongodb.languages import CODE_OF_NAME
from conformance.engines.mongodb.layout import Layout, leaves
from conformance.engines.mongodb.searches import TextSearch
from conformance.engines.mongodb.server import Server, as_bson
from conformance.engines.mongodb.settings import Json
from conformance.languages import ALL

# Of a larger collection the server draws the sample, and it takes no seed.
MOST_IDS_READ = 1_000_000
_IDS_PER_REQUEST = 1_000
_UUID_SUBTYPE = 4


class LiveCollection(TextSearch[str], LiveIndex):
    queries_per_statement = 10

    def __init__(
        self,
        server: Server,
        layout: Callable[[str], Layout],
        languages: Sequence[str],
        name: str,
        options: CorpusOptions,
    ) -> None:
        super().__init__(server, layout)
        self._collection = server.database[name]
        self._layouts = list(map(layout, languages))
        self._options = options
        self._reading = f"read {self._collection.full_name} (`find`)"

    def collection(self, locale: str) -> Collection[Json]:
        return self._collection

    def id_field(self) -> str:
        return self._options.id_column or "_id"

    def id_from(self, value: Any) -> str:
        return str(value.as_uuid() if isinstance(value, Binary) and value.subtype == _UUID_SUBTYPE else value)

    def is_faster_with_fewer(self) -> bool:
        return True

    def notes(self) -> Iterator[str]:
        """Raises if there is no index to search, which would otherwise read as every query being refused."""
        live = replace(self.server.live_text_index(self._collection.name), name="")
        if any(replace(layout.index, name="") != live for layout in self._layouts):
            yield "The collection's text index is not the target's, so a lost search may get a wrong cause."
        if any(layout.settings.prepare_document for layout in self._layouts):
            yield "The data is searched as it is. If its text has not passed through `prepare_document`, use a corpus."
        if self._findable:
            yield f"Documents were drawn from those that the query lets in: {json.dumps(self._findable)}."

    def documents(self, ids: Sequence[str]) -> list[LiveDocument]:
        return self._described(self._fetched(self.id_field(), [value for name in ids for value in _readings(name)]))

    def sample(self, size: int, seed: int) -> list[LiveDocument]:
        with self.server.trying_to(self._reading):
            if self._collection.estimated_document_count() > MOST_IDS_READ:
                drawing = [{"$match": as_bson(self._findable)}, {"$project": {"_id": 1}}, {"$sample": {"size": size}}]
                ids = [found["_id"] for found in self._collection.aggregate(drawing, allowDiskUse=True)]
            else:
                ids = [found["_id"] for found in self._collection.find(as_bson(self._findable), ["_id"]).sort("_id")]
        if not ids:
            passing = f" that pass the query's conditions, {json.dumps(self._findable)}" if self._findable else ""
            raise ConformanceError(f"{self._collection.full_name} has no documents{passing}")
        drawn = self._fetched("_id", Random(seed).sample(ids, min(size, len(ids))))
        header = list(dict.fromkeys(name for fields in drawn for name in fields))
        if not (self._options.text_column or self._options.inputs):
            main = self._layouts[0].texts[0]
            self._options = self._options._replace(text_column=main if main in header else None)
        table_columns(header, self._options)  # It raises if the text or the language has no field.
        return self._described(drawn)

    @cached_property
    def _findable(self) -> Json:
        """Gives the conditions beside `$text` that every language's query has, such as a status."""
        first, *others = map(_conditions, self._layouts)
        shared = {name: value for name, value in first.items() if all(other.get(name) == value for other in others)}
        return {name: value for name, value in shared.items() if '"$text"' not in json.dumps({name: value})}

    def _fetched(self, field: str, values: Sequence[Any]) -> list[dict[str, str]]:
        waiting, fetched = iter(values), []
        with self.server.trying_to(self._reading):
            while some := list(islice(waiting, _IDS_PER_REQUEST)):
                fetched += [self._texts(found) for found in self._collection.find({field: {"$in": some}}).sort("_id")]
        return fetched

    def _texts(self, document: Json) -> dict[str, str]:
        """Gives each field's texts, a line each. The index takes no other values, and nor does a sample."""
        texts: dict[str, list[str]] = defaultdict(list)
        values = {"_id": document["_id"]}
        for name, value in leaves(document):
            texts[name] += [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]
            values.setdefault(name, value)
        own_id = {name: self.id_from(value) for name, value in values.items() if name == self.id_field()}
        return {name: "\n".join(lines).strip() for name, lines in texts.items()} | own_id

    def _described(self, documents: list[dict[str, str]]) -> list[LiveDocument]:
        _, texts, languages = self._options.names()
        described = []
        for fields in documents:
            text, lang = (_first_of(fields, names) for names in (texts, languages))
            columns = tuple(fields.items()) if self._options.inputs else ()
            name = fields.get(self.id_field(), "")
            described.append(LiveDocument(name, text, CODE_OF_NAME.get(lang.lower(), lang), columns))
        return described


def _conditions(layout: Layout) -> Json:
    """`all` is no document's language, so a condition on the language is left out for it."""
    if layout.tag != ALL:
        return layout.filter
    in_english = Layout(layout.settings, "en", layout.index).filter
    return {name: value for name, value in layout.filter.items() if in_english[name] == value}


def _first_of(fields: dict[str, str], names: Sequence[str]) -> str:
    by_name = {name.casefold(): text for name, text in fields.items()}
    return next(filter(None, (by_name.get(name.casefold()) for name in names)), "")


def _readings(name: str) -> Iterator[Any]:
    """Yields each value that an id may stand for."""
    yield name
    if name.removeprefix("-").isdecimal() and len(name) < len(str(2**63)):
        yield int(name)
    with suppress(InvalidId):
        yield ObjectId(name)
    with suppress(ValueError):
        yield Binary.from_uuid(UUID(name))
