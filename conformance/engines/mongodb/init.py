"""Targets from a live database's text indexes, or from the files that list them."""

import re
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from conformance import ConformanceError, Draft, DraftTarget, Finding, Keys, RepositoryFile, Variable, path_from
from conformance.engines.mongodb.definition import TextIndex, collection_of, read_text_index
from conformance.engines.mongodb.languages import CODE_OF_NAME, known_name
from conformance.engines.mongodb.layout import Layout
from conformance.engines.mongodb.settings import Json, MongoDbSettings
from conformance.languages import ALL

_VARIABLE = "MONGODB_URI"
_SCHEMES = ("mongodb://", "mongodb+srv://")
_METADATA = (".metadata.json", ".metadata.json.gz")
_DOCUMENTS_READ = 10_000
_NAMES_THE_DRIVER = (b"mongo", b"Mongo", b"createIndex", b"ensureIndex", b"create_index")
_INDEX_IN_CODE = re.compile(
    rb"""(?i:index(?:es|model)?)\W*\(\s*[^()]{0,400}?(?:[:,>]\s*["']text["']|\bTEXT\b)|@TextIndexed|Indexes\.text\("""
    rb"""|IndexKeys\.Text\(|["']fields["']\s*:\s*\[\s*["']\$\w"""
)
_QUERY_IN_CODE = (b"search_text(", b"TextCriteria", b"Filters.text(", b"Filter.Text(")
_ATLAS = Finding(
    "an Atlas Search query", "The `mongodb` backend tests `$text` only. Use `retriever` or the `http` backend."
)
_INDEX = Finding(
    "a MongoDB text index that is made in code",
    "Give `init` the connection string of a database that has it, or the collection's metadata file from mongodump.",
)
_QUERY = Finding(
    "a MongoDB `$text` query",
    "Copy its filter to the target's `query`, or test the real one with `retriever` or the `http` backend.",
)


def recognises(source: str, head: bytes) -> bool:
    if not head:
        return source.startswith(_SCHEMES)
    return source.endswith(_METADATA) or bool(re.search(rb"""_fts["']?\s*:\s*["']text""", head.replace(b"\0", b"")))


def finding_in(file: RepositoryFile) -> Finding | None:
    if file.path.name.endswith(_METADATA[1]) or (file.path.suffix == ".json" and file.holds(b"_fts")):
        with suppress(ConformanceError):
            read_text_index(file.path)
            return Finding("a MongoDB text index")
    if not file.is_code:
        return None
    if file.holds(b"$search") and not file.holds(b"$text") and file.holds(b"aggregate"):
        return _ATLAS if re.search(rb"""\$search["']?\s*(:|=>)\s*[{\[]""", file.content) else None
    if file.holds(*_NAMES_THE_DRIVER) and _INDEX_IN_CODE.search(file.content):
        return _INDEX
    is_a_query = file.holds(b"$text") and re.search(rb"""\$text["']?\s*(:|=>|,).{0,40}\$search""", file.content, re.S)
    return _QUERY if is_a_query or (file.holds(b"mongo", b"Mongo") and file.holds(*_QUERY_IN_CODE)) else None


def discover(sources: Sequence[str], folder: Path) -> Draft:
    draft = Draft()
    for source in sources:
        if source.startswith(_SCHEMES):
            _add_live_targets(draft, source)
        else:
            dsn = Variable(f"${{{_VARIABLE}:-mongodb://localhost/conformance}}")
            keys = {"dsn": dsn, "indexes": path_from(folder, source)}
            _add_target(draft, collection_of(Path(source)), keys, read_text_index(Path(source)), [])
    return draft


def _add_live_targets(draft: Draft, dsn: str) -> None:
    from conformance.engines.mongodb.server import Server

    with closing(Server(dsn)) as server:
        if not server.names_database:
            raise ConformanceError("the address names no database; add it, as in mongodb://localhost/shop")
        database, found = server.database, len(draft.targets)
        with server.trying_to(f"list the collections of `{database.name}` (`listCollections`)"):
            names = database.list_collection_names(filter={"type": "collection"})
        for name in sorted(names):
            if not name.startswith((Server.prefix, "system.")) and (index := server.text_index(name)):
                languages: list[Json] = [
                    {"$limit": _DOCUMENTS_READ},
                    {"$group": {"_id": f"${index.language_override}"}},
                ]
                with server.trying_to(f"read {database.name}.{name} (`find`)"):
                    written = [group["_id"] for group in database[name].aggregate(languages)]
                _add_target(draft, name, {"dsn": draft.dsn(dsn, _VARIABLE), "collection": name}, index, written)
    if len(draft.targets) == found:
        raise ConformanceError(
            f"the database `{database.name}` has no text index; for Atlas Search, use `retriever` or the `http` backend"
        )


def _add_target(draft: Draft, name: str, source: Json, index: TextIndex, written: Sequence[Any]) -> None:
    """`written` are the values that documents have in their language field, with None for those without it."""
    target = DraftTarget(name, Keys({"backend": "mongodb", **source}))
    main = Layout(MongoDbSettings(dsn=_SCHEMES[0]), ALL, index).document.template
    required = {field: value for field, value in (index.partial_filter or {}).items() if not field.startswith("$")}
    document = {field: _passing(value) for field, value in required.items()} | main
    document |= {field: "any" for field in index.prefix_keys if field not in document}
    if document != main:
        target.keys.values["document"] = document
        target.guessed["document"] = "the index needs values beside the text; confirm those in `document`."
    for value in sorted(written or [None], key=str):
        if code := CODE_OF_NAME.get(known_name(value or index.default_language) or ""):
            keys = {"document": document | {index.language_override: value}} if value else {}
            target.languages.setdefault(code, Keys(keys))
    conditions = {field: document[field] for field in index.prefix_keys} | (index.partial_filter or {})
    target.keys.to_confirm["query"] = conditions | {"$text": {"$search": "{query}"}}
    target.keys.comments["query"] = "Your application's own filter, with its `$language` if it sends one."
    known = ", ".join(target.languages)
    advice = f"its index points to {known}; confirm that, and add" if known else "narrow `languages` to"
    draft.warnings.append(f"{name}: {advice} the languages that your documents are written in.")
    target.languages = target.languages or {ALL: Keys()}
    draft.targets.append(target)


def _passing(condition: Any) -> Any:
    """Gives a value that a condition of a partial filter lets in."""
    match condition:
        case {"$eq": value} | {"$gte": value} | {"$lte": value} | {"$in": [value, *_]}:
            return value
        case {"$gt": int() | float() as number}:
            return number + 1
        case {"$lt": int() | float() as number}:
            return number - 1
        case {"$exists": _} | {"$type": _}:
            return "any"
    return condition
