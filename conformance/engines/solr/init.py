"""A target from a Solr schema file, or from a live collection or core."""

import re
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from conformance.engines.lucene.expansion import keeps_value_whole, makes_ngrams
from conformance.engines.lucene.guessed_fields import FIELD_IS_A_GUESS, inputs_in_words, searched_together
from conformance.engines.solr.chains import ChainReader
from conformance.engines.solr.edismax import Edismax
from conformance.engines.solr.handlers import Handler, edismax_handler
from conformance.engines.solr.inputs import sources_of
from conformance.engines.solr.schema import STAND_IN, Schema, SchemaField
from conformance.engines.solr.server import SolrServer, reason_of
from conformance.engines.solr.settings import DEFAULT_URL
from conformance.languages import language_in
from conformance.languages.names import languages_in
from conformance.languages.tags import ALL
from conformance.model.errors import ConformanceError, some_of
from conformance.plugin.draft import Draft, DraftTarget, Keys, Variable, path_from, url_keys
from conformance.plugin.findings import Finding, RepositoryFile
from conformance.plugin.names import unusual_name

_COLLECTION_URL = re.compile(r"(https?://.*?/solr)/(?:#/)?([^/?#]+)(?:[/?].*)?", re.IGNORECASE)


def recognises(source: str, head: bytes) -> bool:
    if not head:
        return bool(re.match(r"https?://[^?#]*[^/]/solr(/[^_]|/?$)", source, re.IGNORECASE))
    start = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")
    return start.startswith(b"<") and (b"<schema" in start or "schema" in Path(source).name)


def finding_in(file: RepositoryFile) -> Finding | None:
    """Much else is called a schema, but nothing else has Solr's text fields."""
    is_named = file.path.suffix.lower() == ".xml" or file.path.name == "managed-schema"
    is_a_schema = is_named and file.holds(b"<schema") and file.holds(b"solr.TextField", b"solr.SortableTextField")
    return Finding("a Solr schema", group=str(file.path)) if is_a_schema else None


def discover(sources: Sequence[str], folder: Path) -> Draft:
    draft = Draft()
    for source in sources:
        is_live = re.match(r"https?://", source, re.IGNORECASE)
        target, schema, handler = _live(draft, source) if is_live else _file(Path(source), folder)
        if handler:
            _describe_handler(draft, target, schema, *handler)
        else:
            _describe(draft, target, schema)
        draft.targets.append(target)
    return draft


def _file(path: Path, folder: Path) -> tuple[DraftTarget, Schema, Handler | None]:
    schema = Schema.from_file(path)
    keys = Keys(
        {"backend": "solr", "url": Variable(DEFAULT_URL), "schema": path_from(folder, path)},
        comments={"url": "A server with your version and modules. Only a scratch collection is written."},
    )
    _ask_for_config_sets(keys, "/var/solr/data")
    return DraftTarget(schema.root.get("name") or "solr", keys), schema, edismax_handler(schema)


def _live(draft: Draft, url: str) -> tuple[DraftTarget, Schema, Handler | None]:
    if not (parts := _COLLECTION_URL.fullmatch(url.strip())):
        raise ConformanceError("the URL must end in a collection's name, as in http://localhost:8983/solr/products")
    root, collection = parts[1], unquote(parts[2])
    with closing(SolrServer(root, reason=reason_of)) as server:
        server.identify()
        schema = Schema.from_collection(server, collection)
        handler = edismax_handler(schema)
    keys = Keys(
        {"backend": "solr", **url_keys(draft, root, "SOLR"), "collection": collection},
        comments={"collection": "Only its schema and resource files are read. The cases go to a scratch collection."},
    )
    if not server.is_cloud:
        _ask_for_config_sets(keys, server.home)
        draft.warnings.append(f"{collection}: the server is standalone, so confirm `configsets`.")
    return DraftTarget(collection, keys), schema, handler


def _ask_for_config_sets(keys: Keys, home: str) -> None:
    keys.to_confirm["configsets"] = f"{home.rstrip('/')}/configsets"
    keys.comments["configsets"] = "A standalone server needs this: its folder of config sets, as this machine sees it."


def _describe_handler(draft: Draft, target: DraftTarget, schema: Schema, name: str, params: dict[str, str]) -> None:
    target.keys.values["params"] = params
    target.keys.comments["params"] = f"From {name} in solrconfig.xml. Add those that your application sends."
    draft.warnings.append(f"{target.name}: `params` is a copy of {name}'s, so a change there will not be seen.")
    searched = list(Edismax(params, ()).boosts)
    fields = _text_fields(schema, searched)
    strings = [name for name in searched if schema.field(name).is_string() and schema.field(name).finds_words()]
    inputs = inputs_in_words(sources_of(schema, [*(field.name for field in fields), *strings]))
    draft.warnings[-1] += f" {inputs}"
    target.keys.comments["params"] += f"\n{inputs}"
    target.languages = {tag: Keys() for tag in sorted(_by_language(fields))}
    draft.ask_to_confirm_languages(target)


def _describe(draft: Draft, target: DraftTarget, schema: Schema) -> None:
    declared = sorted(_text_fields(schema, list(schema.fields)), key=lambda field: unusual_name(field.name))
    dynamic = _text_fields(schema, [pattern.replace("*", STAND_IN) for pattern in schema.dynamic_fields])
    if not (fields := declared + dynamic):
        raise ConformanceError("the schema has no indexed text field", schema.location)
    # Solr's sample schema has a dynamic field for every language, which says nothing where fields are declared too.
    by_language = _by_language(declared) or _by_language(dynamic)
    if by_language.keys() <= {"en"}:
        by_language = {"en" if fields[0] in by_language.get("en", ()) else ALL: fields}
        advice = FIELD_IS_A_GUESS
    else:
        advice = f"names and filters point to {', '.join(sorted(by_language))}; confirm each `field`."
        neutral = [field for field in declared if not _by_language([field])]
        by_language = {tag: [*found, *neutral] for tag, found in by_language.items()}
    target.guessed["field"] = f"{advice} The comment above it names the inputs, and the main one."
    target.languages = {tag: _keys(schema, found) for tag, found in sorted(by_language.items())}


def _text_fields(schema: Schema, names: list[str]) -> list[SchemaField]:
    fields = map(schema.field, names)
    return [f for f in fields if f.analyzer("index") is not None and f.property("indexed", "true").lower() == "true"]


def _by_language(fields: list[SchemaField]) -> dict[str, list[SchemaField]]:
    found: dict[str, list[SchemaField]] = {}
    for field in fields:
        # German normalization also serves to fold the umlauts of any language.
        named = {language_in(word) for word in _factories(field.analyzer("index")) if "ormalization" not in word}
        own = sorted(tag for tag in named if tag)
        for tag in languages_in(field.name) or languages_in(field.type.get("name", "")) or (own if not own[1:] else []):
            found.setdefault(tag, []).append(field)
    return found


def _searched_with(schema: Schema, fields: list[SchemaField]) -> list[str]:
    """Returns the likeliest of these fields, and the other declared fields of words that are likely searched too."""
    first, *others = fields
    chains = {field.name: ChainReader(schema, with_lists=False).sides(field)["index"] for field in others}
    likely = [
        name
        for name, chain in chains.items()
        if name in schema.fields and not (keeps_value_whole(chain) or makes_ngrams(chain))
    ]
    return searched_together([first.name, *likely], lambda name, other: other in dict(schema.copies(name)))


def _keys(schema: Schema, fields: list[SchemaField]) -> Keys:
    first, searched = fields[0], _searched_with(schema, fields)
    inputs = sources_of(schema, searched)
    comments = [inputs_in_words(inputs, searched)]
    if (pattern := first.declaration.get("name")) != first.name:
        comments.append(f"The dynamic field `{pattern}` matches this name; put your own field's in its place.")
    if others := [field.name for field in fields if field.name not in searched and field.name not in inputs]:
        comments.append(f"Other text fields, which you may list too: {some_of(others)}.")
    return Keys({"field": searched if searched[1:] else first.name}, comments={"field": "\n".join(comments)})


def _factories(analyzer: Element | None) -> list[str]:
    """The names of an analyzer's steps, and the languages that they are given."""
    steps = [] if analyzer is None else analyzer.iter()
    return [
        value.rpartition(".")[2]
        for step in steps
        for key, value in step.items()
        if key in {"class", "name", "language"}
    ]
