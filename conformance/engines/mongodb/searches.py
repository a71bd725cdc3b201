"""Many `$text` queries in one request, each in a pipeline of its own: for their hits, or for their terms."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from hashlib import md5
from typing import Any, TypeVar

from pymongo.collection import Collection

from conformance import Hits, LanguageRefusal, Query, Refusal, RejectedError, SqlSearch
from conformance.engines.mongodb.layout import Layout
from conformance.engines.mongodb.server import Server, as_bson
from conformance.engines.mongodb.settings import Json, members, text_clause

K = TypeVar("K")
UNSENDABLE = re.compile("[\ud800-\udfff]")
NOT_UTF8 = Refusal("rejected", "the text has a lone surrogate, which BSON cannot hold")
_SEARCH_MILLISECONDS = 60_000
_LONGEST_TERM, _KEPT_OF_A_LONGER_TERM = 256, 224
_NO_PREFIX_SEARCH = Refusal("unsupported", "`$text` has no prefix search")


class TextSearch(SqlSearch[K]):
    def __init__(self, server: Server, layout: Callable[[str], Layout]) -> None:
        self.server = server
        self.layout = layout

    @abstractmethod
    def collection(self, locale: str) -> Collection[Json]: ...

    def id_field(self) -> str:
        return "_id"

    def id_from(self, value: Any) -> Any:
        return value

    def refusals(self, queries: Sequence[Query]) -> dict[Query, Refusal]:
        guessed = (query for query in queries if not self.layout(query.locale).settings.query)
        refused = {query: _NO_PREFIX_SEARCH for query in guessed if query.mode == "prefix"}
        return refused | {query: NOT_UTF8 for query in queries if UNSENDABLE.search(query.text)}

    def search(self, queries: Sequence[Query], limit: int) -> list[Hits[K] | Refusal]:
        return [
            LanguageRefusal("rejected", answer.reason)
            if isinstance(answer, Refusal) and answer.reason.startswith("unsupported language")
            else answer
            for answer in super().search(queries, limit)
        ]

    def select(self, queries: Sequence[Query], limit: int) -> Iterator[list[tuple[int, int, Any, float]]]:
        collection = self.collection(queries[0].locale)
        ranking = [
            {"$project": {"id": f"${self.id_field()}", "score": {"$meta": "textScore"}}},
            {"$facet": {"all": [{"$count": "hits"}], "best": [{"$sort": {"score": -1, "_id": 1}}, {"$limit": limit}]}},
        ]
        pipelines = [
            [{"$match": self._filter(query)}, *ranking, {"$set": {"place": place}}]
            for place, query in enumerate(queries, start=1)
        ]
        with self.server.trying_to(f"search {collection.full_name} (`find`)"):
            answers = list(collection.aggregate(_united(collection, pipelines), maxTimeMS=_SEARCH_MILLISECONDS))
        yield [
            (answer["place"], answer["all"][0]["hits"], self.id_from(hit.get("id")), hit.get("score", 0.0))
            for answer in answers
            for hit in answer["best"]
        ]

    def parsed_terms(self, queries: Sequence[Query]) -> list[list[str]]:
        """Gives the terms that each query of one locale looks up in the index, from the plan of its search."""
        collection, filters = self.collection(queries[0].locale), list(map(self._filter, queries))
        for clause in map(text_clause, filters):
            # These sift the hits afterwards. With them, the plan shows that step's words, and not the index's terms.
            clause.update({"$caseSensitive": False, "$diacriticSensitive": False})
        pipeline = _united(collection, [[{"$match": condition}] for condition in filters])
        search = {"aggregate": collection.name, "pipeline": pipeline, "cursor": {}}
        with self.server.trying_to(f"explain a search of {collection.full_name} (`find`)"):
            explained = collection.database.command("explain", search, verbosity="queryPlanner")
        plans = (plan for key, plan in members(explained) if key == "winningPlan")
        parsed = [dict(members(plan)).get("parsedTextQuery") for plan in plans]
        if len(parsed) != len(queries) or None in parsed:  # The server cuts an explanation that is too long.
            raise RejectedError("the plan shows no terms")
        return [list(map(_as_key, query["terms"])) for query in filter(None, parsed)]

    def _filter(self, query: Query) -> Any:
        return as_bson(self.layout(query.locale).asked(query))


def _united(collection: Collection[Json], pipelines: Sequence[list[Any]]) -> list[Json]:
    first, *others = pipelines
    return [*first, *({"$unionWith": {"coll": collection.name, "pipeline": other}} for other in others)]


def _as_key(term: str) -> str:
    """A long term is stored, and looked up, as its start and its digest."""
    encoded = term.encode()
    if len(encoded) <= _LONGEST_TERM:
        return term
    return encoded[:_KEPT_OF_A_LONGER_TERM].decode(errors="replace") + md5(encoded, usedforsecurity=False).hexdigest()
