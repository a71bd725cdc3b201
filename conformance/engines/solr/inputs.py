"""The fields that an application can write and its query reaches, and which of them are provably treated alike."""

import json
import re
from collections import Counter
from collections.abc import Sequence

from conformance.config.targets import Target
from conformance.engines.solr.layout import Layout
from conformance.engines.solr.schema import Schema
from conformance.model.trials import Input
from conformance.plugin.fixed_values import ValueKind, other_value
from conformance.plugin.language_fields import without_other_languages

_VALUE_KINDS: dict[str, ValueKind] = {
    "BoolField": "boolean",
    r"(Int|Long|Float|Double)(Point)?Field": "number",
    r"Date(Point)?Field": "date",
    r"(Str|Text)Field": "string",
}


def inputs_of(layout: Layout, target: Target) -> list[Input]:
    """Returns a language's inputs, the main one first."""
    schema = layout.schema
    searched = sorted(layout.searched, key=lambda name: name not in layout.boosts)
    sources = sources_of(schema, searched, list(layout.template))
    main = [name for name in layout.holding_text if name in sources]
    feeders = Counter(target for source in {*sources, *layout.template} for target, _ in schema.copies(source))
    shared = {name for name, count in feeders.items() if count > 1 or name in sources}
    names = dict.fromkeys([*main, *without_other_languages(sources, layout.tag, main, target)])
    return [Input(name, _likeness(layout, name, shared)) for name in names]


def sources_of(schema: Schema, searched: Sequence[str], written: Sequence[str] = ()) -> list[str]:
    """Returns the fields that reach these. One that `copyField` fills counts only if it is `written` too."""
    sources = []
    for name in searched:
        feeding = sorted(schema.fields_copied_to(name, written), key=lambda source: source not in searched)
        sources += [name, *feeding] if name in written or not feeding else feeding
    return list(dict.fromkeys(sources))


def other_values_of(layout: Layout) -> dict[str, str]:
    """Returns another valid value for each field that the target's `document` fixes."""
    others = {}
    for name, value in layout.fixed.items():
        java_class = layout.schema.field(name).type.get("class", "")
        kind = next((kind for pattern, kind in _VALUE_KINDS.items() if re.search(f"{pattern}$", java_class)), None)
        if kind and (other := other_value(value, layout.tag, kind)):
            others[name] = other
    return others


def _likeness(layout: Layout, source: str, shared: set[str]) -> str | None:
    """Describes all that happens to a text in this field, less the size of its boosts.

    A field that others are copied to as well is known by its name, and any other by what it does.
    """
    edismax = layout.edismax
    highlighted = layout.highlighted
    reached = [(source, None), *layout.schema.copies(source)]
    reached = [(name, most) for name, most in reached if name in layout.fields or name in highlighted]
    if edismax and any(edismax.treats_apart(name) for name, _ in reached):
        return None
    uses = {name: edismax.uses(name) if edismax else [("field", float(layout.boosts[name]))] for name, _ in reached}
    # Boosts among one input's own fields order its hits, so only their common factor is passed over.
    scale = max((boost for listed in uses.values() for _, boost in listed), default=1) or 1
    described = [
        [
            name if name in shared and name != source else name == source,
            {key: value for key, value in layout.schema.field(name).declaration.items() if key != "name"},
            most,
            [(manner, round(boost / scale, 6)) for manner, boost in uses[name]],
            name in highlighted,
        ]
        for name, most in reached
    ]
    form = layout.template.get(source, "{text}")
    return json.dumps([form, sorted(json.dumps(entry, sort_keys=True) for entry in described)])
