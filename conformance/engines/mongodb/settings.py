"""The keys of a `mongodb` target."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Self

from msgspec import Meta, field

from conformance import Body, Location, Settings

Json = dict[str, Any]
_OWN_SEARCH = "test it with the `retriever` or the `http` backend"
_ATLAS_STAGES = {"$search", "$searchMeta", "$vectorSearch", "$rankFusion"}
_JAVASCRIPT = {"$where", "$function", "$accumulator"}


def members(node: Any) -> Iterator[tuple[str, Any]]:
    """Yields each key and its value, at any depth."""
    if isinstance(node, dict):
        yield from node.items()
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from members(child)


def text_clause(query: Json) -> Json:
    """Gives what stands under `$text` in a filter. It is the filter's own object, and no copy."""
    return next((value for key, value in members(query) if key == "$text" and isinstance(value, dict)), {})


class Filter(Body):
    """The first argument of the application's `find`, in which the searcher's text can only be a `$search` string."""

    @classmethod
    def from_yaml(cls, value: object, location: Location) -> Self:
        if any(key in _ATLAS_STAGES and isinstance(stage, dict) for key, stage in members(value)):
            raise ValueError(f"Atlas Search has analyzers of its own, which a text index cannot show; {_OWN_SEARCH}")
        if isinstance(value, list) or (isinstance(value, dict) and "$match" in value):
            raise ValueError("expected a filter, and no pipeline; give what stands under your first `$match`")
        query = super().from_yaml(value, location)
        if code := next((key for key, _ in members(query.template) if key in _JAVASCRIPT), None):
            raise ValueError(f"`{code}` runs code on the server; leave it out, or {_OWN_SEARCH}")
        in_search = str(text_clause(query.template).get("$search")).count("{query}")
        if not in_search or in_search < json.dumps(query.template).count("{query}"):
            raise ValueError(
                'the searcher\'s text must stand in {$text: {$search: "{query}"}}, and nowhere else; '
                f"if yours is another kind of search, such as `$regex`, {_OWN_SEARCH}"
            )
        return query


class MongoDbSettings(Settings, frozen=True, kw_only=True):
    alternatives = (({"indexes"}, {"collection"}), ({"query"}, {"query_language"}))

    dsn: Annotated[str, Meta(description="A mongodb:// or mongodb+srv:// connection string.")]
    scratch_database: Annotated[
        str | None, Meta(description="The database for scratch collections. Default: that of `dsn`.")
    ] = None
    indexes: Annotated[Path | None, Meta(description="mongodump's NAME.metadata.json, or getIndexes() as JSON.")] = None
    collection: Annotated[str | None, Meta(description="A live collection, whose text index is copied.")] = None
    weights: Annotated[dict[str, int], Meta(description="Each field of the text index, with its weight.")] = field(
        default_factory=dict
    )
    default_language: Annotated[str | None, Meta(description="The text index's language.")] = None
    language_override: Annotated[str | None, Meta(description="The field that has a document's own language.")] = None
    prefix_keys: Annotated[tuple[str, ...], Meta(description="A compound index's fields before the text.")] = ()
    partial_filter: Annotated[Body | None, Meta(description="The index's `partialFilterExpression`.")] = None
    document: Annotated[Body | None, Meta(description="The application's document, with {text} and {lang}.")] = None
    query: Annotated[Filter | None, Meta(description="The application's filter, with {query} and {locale}.")] = None
    query_language: Annotated[str | None, Meta(description="The `$language` of a target without `query`.")] = None
    quote_words: Annotated[bool, Meta(description="Puts each typed word in quotes, so that all are required.")] = False

    def __post_init__(self) -> None:
        if not self.dsn.startswith(("mongodb://", "mongodb+srv://")):
            raise ValueError("`dsn` must start with mongodb:// or mongodb+srv://")
        if self.indexes and self.collection:
            raise ValueError("give either `indexes` or `collection`")
        if self.query and self.query_language:
            raise ValueError("write `$language` in `query`, and leave `query_language` out")
        if self.document and not self.document.mentions("text"):
            raise ValueError('`document` must hold "{text}" where the text goes')
