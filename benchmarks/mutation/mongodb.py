"""A collection of German and French articles on MongoDB, whose index is read from a dump."""

import json
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pymongo import MongoClient
from pymongo.collection import Collection
from pymongo.errors import OperationFailure

from benchmarks.mutation.searches import Record, Reply, Search
from benchmarks.mutation.setup import RefusedError, Setup

Json = dict[str, Any]
_FIELDS = ("body", "title", "summary", "author.name", "tags")
_LANGUAGES = {"de": "german", "fr": "french"}
_SCORE = {"$meta": "textScore"}


class MongoDb(Setup):
    name, server = "mongodb", "mongodb"

    def __init__(self) -> None:
        self.fields = dict.fromkeys(_LANGUAGES, _FIELDS)
        self.tree = {
            "index": {
                "weights": {"title": 10, "tags": 6, "summary": 4, "author.name": 2, "body": 1},
                "default_language": "german",
                "language_override": "textLanguage",
            },
            "conditions": {"status": "published", "deleted": False},
            "options": {"$caseSensitive": False, "$diacriticSensitive": False},
            "languages": {lang: {"textLanguage": name, "$language": name} for lang, name in _LANGUAGES.items()},
            "words": {"quoted": False},
        }

    def fixed_depth(self, part: str | int) -> int:
        return 2 if part == "languages" else 1

    def write_targets(self, tree: Any, address: str, folder: Path) -> dict[str, Any]:
        metadata = {"indexes": [_index(tree)], "collectionName": "articles"}
        (folder / "articles.metadata.json").write_text(json.dumps(metadata), encoding="utf-8")
        languages = {
            lang: {
                "document": _document(tree, Record(lang, dict.fromkeys(_FIELDS, "{text}"))),
                "query": _filter(tree, lang, "{query}"),
            }
            for lang in _LANGUAGES
        }
        keys = {"dsn": address, "indexes": "articles.metadata.json", "quote_words": tree["words"].get("quoted", False)}
        return {"articles": {"backend": "mongodb", **keys, "languages": languages}}

    def replies(self, tree: Any, address: str, records: Sequence[Record], searches: Sequence[Search]) -> list[Reply]:
        client: MongoClient[Json]
        with MongoClient(address) as client:
            articles: Collection[Json] = client.get_default_database()[f"benchmark_{secrets.token_hex(6)}"]
            try:
                articles.database.command("createIndexes", articles.name, indexes=[_index(tree)])
                articles.insert_many({"_id": n, **_document(tree, record, n)} for n, record in enumerate(records))
            except OperationFailure:
                raise RefusedError from None
            else:
                return [_reply(articles, tree, search) for search in searches]
            finally:
                articles.drop()


def _reply(articles: Collection[Json], tree: Any, search: Search) -> Reply:
    text = search.query
    if tree["words"].get("quoted"):
        text = " ".join(f'"{word}"' for word in text.replace('"', " ").split())
    try:
        found = articles.find(_filter(tree, search.lang, text), ["_id"]).sort([("score", _SCORE), ("_id", 1)])
        return Reply([article["_id"] for article in found])
    except OperationFailure:
        return Reply(None)


def _index(tree: Any) -> Json:
    return {"key": {"_fts": "text", "_ftsx": 1}, "name": "search", **tree["index"]}


def _document(tree: Any, record: Record, number: int = 0) -> Json:
    """Half of the hidden articles are drafts, and the others are deleted."""
    is_deleted = record.hidden and number % 20 < 10
    article: Json = {"status": "draft" if record.hidden and not is_deleted else "published", "deleted": is_deleted}
    article |= {"body": record.texts["body"], "title": record.texts["title"], "summary": record.texts["summary"]}
    article |= {"author": {"name": record.texts["author.name"]}, "tags": [record.texts["tags"]]}
    if language := tree["languages"][record.lang].get("textLanguage"):
        article["textLanguage"] = language
    return article


def _filter(tree: Any, lang: str, text: str) -> Json:
    language = {key: value for key, value in tree["languages"][lang].items() if key == "$language"}
    return {**tree["conditions"], "$text": {"$search": text, **language, **tree["options"]}}
