"""The fields that an application can write and its query reaches, and which of them are provably treated alike."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from conformance.config.targets import Target
from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.definition import as_list
from conformance.engines.opensearch.layout import Place, shown
from conformance.engines.opensearch.mapping import TEXT_TYPES, matches, unboosted
from conformance.engines.opensearch.queries import MANY_FIELD_CLAUSES, ONE_FIELD_CLAUSES, Clause, fields_in
from conformance.model.trials import Input
from conformance.plugin.fixed_values import ValueKind, other_value, values_to_filter
from conformance.plugin.language_fields import without_other_languages

_NUMBER_TYPES = ("long", "integer", "short", "byte", "double", "float", "half_float", "scaled_float", "unsigned_long")
_VALUE_KINDS: dict[str, ValueKind] = {
    "boolean": "boolean",
    **dict.fromkeys((*_NUMBER_TYPES, "rank_feature"), "number"),
    **dict.fromkeys(("date", "date_nanos"), "date"),
    **dict.fromkeys((*TEXT_TYPES, "keyword", "wildcard"), "string"),
}
# The lists whose members all play the same part, whatever their order.
_UNORDERED = {"should", "must", "filter", "queries"}


def input_paths(place: Place, target: Target) -> list[str]:
    """Returns the fields that are a language's inputs, the main one first."""
    main = place.holding_text
    if not (place.settings.document and place.layout.has_pipeline):
        main = [path for path in main if path in place.sources]
    return list(dict.fromkeys([*main, *without_other_languages(place.sources, place.tag, main, target)]))


def inputs_of(place: Place, target: Target) -> list[Input]:
    paths = input_paths(place, target)
    if place.layout.has_pipeline:  # It may treat any field in a way of its own.
        return [Input(shown(path)) for path in paths]
    uses = _Uses(place)
    return [Input(shown(path), uses.likeness(path)) for path in paths]


def other_values_of(place: Place) -> dict[str, str]:
    """Returns another valid value for each field that the target's `document` fixes."""
    fields, template = place.layout.fields, place.document.template
    others = {}
    for path, fixed in fields.values_in(template):
        mapping = fields.find(path)
        kind = _VALUE_KINDS.get(mapping["type"]) if mapping else None
        if path not in place.holding_text and (kind or not mapping) and (other := other_value(fixed, place.tag, kind)):
            others[path] = other
    return others


def filter_values_of(place: Place) -> dict[str, list[str]]:
    request = place.requests["all"].template
    return {path: values_to_filter(path, place.written[path], request) for path in other_values_of(place)}


class _Use(NamedTuple):
    """One clause's search of one field. `manner` is the clause's place in the request, its kind and its options."""

    path: str
    manner: str
    boost: float


class _Uses:
    """How a language's request treats each field: by the clauses that hold the searcher's words, and by the rest."""

    def __init__(self, place: Place) -> None:
        self._place = place
        self._fields = place.layout.fields
        self._uses: list[_Use] = []
        request = place.requests["all"].template
        self._boosts_decide_hits = '"min_score"' in json.dumps(request)
        self._rest = self._without_text_clauses(request, ())
        if place.settings.query:
            written = place.settings.query.filled(lang=place.tag, locale=place.tag)
            self._rest |= {part: written[part] for part in ("sort", "collapse") if part in written}
        self._template = list(self._fields.values_in(place.document.template))

    def likeness(self, source: str) -> str | None:
        """Describes all that happens to a text in this field, less the field's name and the size of its boosts."""
        fields = self._fields
        family = [path for path in fields.leaves if fields.base(path) == source]
        named_elsewhere = {fields.base(fields.concrete(path)) for path in fields_in(self._rest, fields, [source])}
        if source in named_elsewhere:
            return None

        def relative(path: str) -> str:
            return f"*{path.removeprefix(source)}" if fields.base(path) == source else path

        uses = [use for use in self._uses if fields.feeds(source, use.path)]
        # Boosts among one input's own clauses order its hits, so only their common factor is passed over.
        scale = 1 if self._boosts_decide_hits else max((use.boost for use in uses), default=1) or 1
        described = {
            "mappings": {relative(path): fields.leaves[path] for path in family},
            "nesting": fields.nesting(source),
            "uses": sorted((relative(use.path), use.manner, round(use.boost / scale, 6)) for use in uses),
            "values": [value for path, value in self._template if path == source and value != "{text}"],
            "highlights": [options for pattern, options in self._highlighted() if matches(pattern, source)],
            "highlighted": [relative(path) for path in family if any(matches(p, path) for p, _ in self._highlighted())],
        }
        return json.dumps(described, sort_keys=True)

    def _highlighted(self) -> Iterator[tuple[str, Any]]:
        for entry in as_list((self._place.highlight or {}).get("fields")):
            yield from entry.items() if isinstance(entry, dict) else ()

    def _without_text_clauses(self, node: Any, position: tuple[object, ...]) -> Any:
        """Returns a part of the request less the clauses that it records as uses."""
        if isinstance(node, list):
            is_unordered = bool(position) and position[-1] in _UNORDERED
            return [
                self._without_text_clauses(item, position if is_unordered and _is_leaf(item) else (*position, number))
                for number, item in enumerate(node)
            ]
        if not isinstance(node, dict):
            return node
        if not _is_leaf(node) or "{query}" not in json.dumps(node) or not {"must_not", "negative"}.isdisjoint(position):
            return {key: self._without_text_clauses(child, (*position, key)) for key, child in node.items()}
        ((kind, body),) = node.items()
        if kind in MANY_FIELD_CLAUSES:
            self._record(Clause(kind, None, body), position)
            return {"query": body.get("query")}  # Its syntax may name fields.
        if len(body) > 1:
            return node
        ((name, options),) = body.items()
        self._record(Clause(kind, name, options), position)
        return {}

    def _record(self, clause: Clause, position: tuple[object, ...]) -> None:
        fields, default_fields = self._fields, self._place.layout.default_fields
        options: Json = dict(clause.body) if isinstance(clause.body, dict) else {"query": clause.body}
        boost = _number(options.pop("boost", 1))
        options.pop("_name", None)
        # A clause with several fields may join them, so its list stays in `manner`, and only they are alike.
        listed = [str(name) for name in as_list(options.get("fields") or options.get("default_field"))]
        manner = json.dumps([position, clause.kind, options], sort_keys=True)
        for path in clause.paths(fields, default_fields):
            factor = 1.0
            for name in [] if clause.field else listed or default_fields:
                if "^" in name and matches(unboosted([name])[0], path):
                    factor *= _number(name.partition("^")[2])
            self._uses.append(_Use(fields.concrete(path), manner, boost * factor))


def _is_leaf(node: Any) -> bool:
    if not isinstance(node, dict) or len(node) != 1:
        return False
    ((kind, body),) = node.items()
    return kind in ONE_FIELD_CLAUSES | MANY_FIELD_CLAUSES and isinstance(body, dict)


def _number(written: Any) -> float:
    try:
        return float(written)
    except (TypeError, ValueError):  # The engine refuses it, and the cases show that.
        return 1.0
