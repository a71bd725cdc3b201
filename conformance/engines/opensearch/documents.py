"""The body that the application would write for a document, and the searched fields that its texts reach."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from conformance.config.settings import with_placeholders_filled
from conformance.engines.opensearch.cluster import Cluster, Json
from conformance.engines.opensearch.layout import Place
from conformance.engines.opensearch.mapping import Fields
from conformance.engines.opensearch.pipelines import Pipeline, ingested
from conformance.model.plain_words import PLAIN_WORD, SECOND_WORD
from conformance.model.trials import Document, Refusal
from conformance.plugin.fixed_values import typed_like


class Written(NamedTuple):
    """A document as the ingest pipelines leave it, and the searched fields that its texts reach.

    Where fixed words reach those fields too, `texts_alone` is the document without them.
    """

    source: Json
    reached: list[str]
    texts_alone: Json | None


def source_of(document: Document, place: Place) -> Json:
    """Returns the application's body for a document in its own language."""
    if not document.fields:
        return place.document.filled(text=document.text)
    source = _with_texts(place, place.texts_by_path(document))
    return _without(source, document.nulls) if document.nulls else source


def _without(node: Any, paths: Collection[str], prefix: str = "") -> Any:
    if isinstance(node, list):
        return [_without(item, paths, prefix) for item in node]
    if not isinstance(node, dict):
        return node
    return {key: _without(own, paths, f"{prefix}{key}.") for key, own in node.items() if prefix + key not in paths}


def as_written(
    cluster: Cluster,
    pipelines: Sequence[Pipeline],
    documents: Sequence[tuple[Document, Place]],
    places: Mapping[str, Place],
) -> list[Written | Refusal]:
    """Passes documents through the pipelines. Each has its texts in those other languages that `places` names."""
    sent = [_with_other_languages(source_of(document, place), document, places) for document, place in documents]
    sources = ingested(cluster, pipelines, sent)
    if not pipelines:
        return [_unprocessed(*entry, source, places) for entry, source in zip(documents, sent, strict=True)]
    # What a pipeline makes of the texts is what changes when they do.
    contrasts = [_with_other_words(document, place) for document, place in documents if document.fields]
    processed_contrasts = iter(ingested(cluster, pipelines, contrasts))
    outcomes: list[Written | Refusal] = []
    for (document, place), before, after in zip(documents, sent, sources, strict=True):
        contrast = next(processed_contrasts) if document.fields else None
        if isinstance(after, Refusal):
            outcomes.append(after)
        elif contrast is None:
            outcomes.append(Written(after, _reached_by_plain_text(place, before, after), None))
        else:
            outcomes.append(_processed(document, place, after, before if isinstance(contrast, Refusal) else contrast))
    return outcomes


def _unprocessed(document: Document, place: Place, source: Json, places: Mapping[str, Place]) -> Written:
    if document.fields:
        texts = place.texts_by_path(document)
        reached = place.layout.reached(place.searched, list(texts))
        alone = _without_fixed_words(_with_texts(place, texts, keeps_form=place.adds_words), place, reached, texts)
    elif place.text_alone:
        reached, alone = place.reached, place.text_alone.filled(text=document.text)
    else:
        return Written(source, place.reached, None)
    alone = _with_other_languages(alone, document, places)
    return Written(source, reached, None if alone == source else alone)


def _processed(document: Document, place: Place, source: Json, contrast: Json) -> Written:
    values, other_values = (_values_by_path(place.layout.fields, body) for body in (source, contrast))
    named = place.texts_by_path(document)
    from_texts = [path for path in values if path in named or values[path] != other_values.get(path)]
    # A pipeline that loses a text must not hide the field that the text was meant for.
    reached = place.layout.reached(place.searched, [*from_texts, *named])
    alone = _without_fixed_words(source, place, reached, from_texts)
    return Written(source, reached, None if alone == source else alone)


def _reached_by_plain_text(place: Place, sent: Json, source: Json) -> list[str]:
    fields = place.layout.fields
    before, after, template = (dict(fields.values_in(body)) for body in (sent, source, place.document.template))
    written = [path for path in after if path not in before or "{text}" in str(template.get(path))]
    return place.layout.reached(place.searched, written) or place.searched


def _values_by_path(fields: Fields, source: Json) -> dict[str, list[Any]]:
    values: dict[str, list[Any]] = {}
    for path, value in fields.values_in(source):
        values.setdefault(path, []).append(value)
    return values


def _with_other_words(document: Document, place: Place) -> Json:
    texts = place.texts_by_path(document)
    for path, text in texts.items():
        if isinstance(place.written.get(path, ""), str):
            texts[path] = SECOND_WORD if PLAIN_WORD in text.lower() else PLAIN_WORD
    return _with_texts(place, texts)


def _with_texts(place: Place, texts: Mapping[str, str], *, keeps_form: bool = True) -> Json:
    """Returns the target's document with each text at its path. Without `keeps_form`, no other word is at that path.

    Any other `{text}` becomes an empty string, which a pipeline can read and an `exists` filter counts.
    """
    fields = place.layout.fields
    marked, waiting = place.holding_text, dict(texts)

    def filled(node: Any, path: str) -> Any:
        if isinstance(node, list):
            items = [filled(item, path) for item in node or ([""] if path in waiting else [])]
            return [item for item in items if item is not None] if path in texts else items
        if isinstance(node, dict) and path not in fields.leaves:
            return {key: filled(child, f"{path}.{key}" if path else key) for key, child in node.items()}
        if "{text}" in str(node):
            waiting.pop(path, None)
            is_bare = path in texts and not keeps_form and isinstance(node, str)
            return texts[path] if is_bare else with_placeholders_filled(node, text=texts.get(path, ""))
        if path not in texts or (path in marked and keeps_form):
            return node
        if path in marked or path not in waiting:
            return None
        text = waiting.pop(path)
        return node | {"input": text} if isinstance(node, dict) and "input" in node else typed_like(node, text)

    source: Json = filled(place.document.template, "")
    for path, text in waiting.items():
        _insert(source, path, text)
    return source


def _insert(holder: Json, path: str, text: str) -> None:
    """Puts a text into the objects that are there, so that it shares a `nested` object with its fixed values."""
    for key, child in holder.items():
        objects = [item for item in (child if isinstance(child, list) else [child]) if isinstance(item, dict)]
        if objects and path.startswith(f"{key}."):
            _insert(objects[0], path.removeprefix(f"{key}."), text)
            return
    name, _, rest = path.partition(".")
    if rest:
        holder[name] = {}
        _insert(holder[name], rest, text)
    else:
        holder[name] = text


def _without_fixed_words(source: Json, place: Place, reached: list[str], from_texts: Collection[str]) -> Json:
    def cleared(node: Any, path: str) -> Any:
        if isinstance(node, list):
            return [cleared(item, path) for item in node]
        if isinstance(node, dict) and path not in place.layout.fields.leaves:
            return {key: cleared(child, f"{path}.{key}" if path else key) for key, child in node.items()}
        return None if path not in from_texts and place.layout.reached(reached, [path]) else node

    alone: Json = cleared(source, "")
    return alone


def _with_other_languages(source: Json, document: Document, places: Mapping[str, Place]) -> Json:
    for part in document.beside:
        if place := places.get(part.lang):
            texts = [text for _, text in part.fields] or [part.text]
            source = _joined(source, source_of(part, place), texts)
    return source


def _joined(ours: Any, theirs: Any, texts: Sequence[str]) -> Any:
    """Returns two bodies as one. Where both have a value, theirs is added if it holds one of their `texts`."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        shared = {key: _joined(ours[key], theirs[key], texts) for key in ours.keys() & theirs.keys()}
        return theirs | ours | shared
    if isinstance(ours, list) and isinstance(theirs, list):
        return ours + theirs
    if isinstance(theirs, str) and any(text in theirs for text in texts):
        return f"{ours} {theirs}"
    return ours
