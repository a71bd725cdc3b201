"""Users' documents and filters, checked and brought into the one form that both stores take."""

import json
from collections.abc import Iterable, Mapping, Set
from hashlib import sha256
from typing import Any, NamedTuple

from conformance.multilingual.fusion import Id, InputError
from conformance.multilingual.languages import Languages

MAX_ID_BYTES = 512
MAX_TEXT_LENGTH = 1_000_000
_LONGEST_SPELT_FACET = 200
_SEVERAL = (list, tuple, Set)


class StoredDocument(NamedTuple):
    """A document: its texts by served language, and a facet for each key and value that a filter can ask for."""

    id: Id
    texts: dict[str, str]
    facets: list[str]


class Filter(NamedTuple):
    """The languages to search, and groups of facets: a document needs one of each group."""

    languages: tuple[str, ...]
    groups: list[list[str]]


def read_documents(documents: Iterable[Mapping[str, Any]], languages: Languages) -> list[StoredDocument]:
    """The whole batch, or an error that names the first unusable document. Of two with one id, the later counts."""
    if isinstance(documents, Mapping | str):
        raise InputError("give a list of documents, even for one: add([document])")
    entries: dict[str, StoredDocument] = {}
    for number, document in enumerate(documents, 1):
        if not isinstance(document, Mapping):
            raise InputError(f"document {number} is not a mapping of `_id`, `text` and `lang`")
        try:
            entry = _entry(document, languages)
        except InputError as error:
            named = f" (`_id` {document['_id']!r:.60})" if "_id" in document else ""
            raise InputError(f"document {number}{named}: {error.message}. Nothing was added.") from None
        entries[str(entry.id)] = entry
    return list(entries.values())


def read_filter(where: Mapping[str, Any] | None, languages: Languages) -> Filter:
    if where is not None and not isinstance(where, Mapping):
        raise InputError('`where` must be a mapping, such as {"shop": "nl", "year": [2025, 2026]}')
    searched, groups = languages.tags, []
    for key, wanted in (where or {}).items():
        values = _values(wanted)
        if key == "text":
            raise InputError("`where` cannot filter by `text`")
        if key == "lang":
            chosen = {tag for value in values for tag in languages.selected_by(value)}
            searched = tuple(tag for tag in searched if tag in chosen)
        else:
            groups.append([_facet(key, key_of(value) if key == "_id" else value) for value in values])
    return Filter(searched, groups)


def key_of(given: object) -> str:
    """What a store knows a document by, so 7 and "7" are one id."""
    if isinstance(given, str) and 0 < len(given.encode(errors="ignore")) <= MAX_ID_BYTES:
        if given.encode(errors="ignore").decode() == given:
            return given
    elif isinstance(given, int) and not isinstance(given, bool) and abs(given) < 2**63:
        return str(given)
    raise InputError(f"`_id` must be a 64-bit whole number, or 1 to {MAX_ID_BYTES} bytes of UTF-8 text")


def _entry(document: Mapping[str, Any], languages: Languages) -> StoredDocument:
    facets = [_facet("_id", key_of(document.get("_id")))]
    for key, held in document.items():
        if key not in ("_id", "text", "lang") and not isinstance(held, Mapping):
            facets += [_facet(key, v) for v in _values(held) if v is not None and not isinstance(v, Mapping)]
    return StoredDocument(
        document["_id"], _texts(document.get("text"), document.get("lang"), languages), sorted(set(facets))
    )


def _texts(text: object, lang: object, languages: Languages) -> dict[str, str]:
    texts: dict[str, str] = {}
    for tag, written in text.items() if isinstance(text, Mapping) else [(lang, text)]:
        if not isinstance(written, str):
            raise InputError("`text` must be text, or a mapping from language to text")
        if len(written) > MAX_TEXT_LENGTH:
            raise InputError(f"`text` is over the limit of {MAX_TEXT_LENGTH:,} characters")
        served = languages.of_document(written) if tag in (None, "") else languages.require(tag)
        texts[served] = f"{texts[served]}\n{written}" if served in texts else written
    return texts


def _values(given: object) -> list[Any]:
    return list(given) if isinstance(given, _SEVERAL) else [given]


def _facet(key: object, value: object) -> str:
    if not isinstance(key, str):
        raise InputError(f"the key {key!r:.60} is not text")
    if not isinstance(value, str | int | float):
        raise InputError(
            f"`{key}` must be text, a number, true or false, or a list of those, not {type(value).__name__}"
        )
    facet = json.dumps([key, int(value) if isinstance(value, float) and value.is_integer() else value])
    return facet if len(facet) <= _LONGEST_SPELT_FACET else sha256(facet.encode()).hexdigest()
