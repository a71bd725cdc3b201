"""Fields that the application's query searches or its `copy_to` fills, and that its definition does not have."""

import json
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from conformance.engines.opensearch.dynamic_copies import refuses_copy
from conformance.engines.opensearch.layout import Place
from conformance.engines.opensearch.mapping import ancestors
from conformance.engines.opensearch.queries import text_clauses
from conformance.model.errors import ConformanceError, some_of
from conformance.plugin.waivers import how_to_waive, is_waived

_METADATA_FIELDS = ("_id", "_index", "_routing")
_TYPES_WITH_ANY_KEYS = {"flattened", "flat_object", "rank_features"}


def require_mapped_fields(places: Sequence[Place], *, as_written: bool = False) -> None:
    """No case reaches a searched field that is misspelt or was renamed, and the other fields would pass for it.

    `as_written` passes over names that `{locale}` makes, since under `all` most languages have no field of their own.
    """
    names = (
        name
        for place in places
        for name in _unmapped(place)
        if not is_waived(name, place.settings.waive) and (not as_written or _is_spelt_out(name, place))
    )
    if unmapped := list(dict.fromkeys(names)):
        raise ConformanceError(
            f"`query` searches fields that the definition does not map, so they are not tested: {some_of(unmapped)}. "
            f"Correct the names, write to them in `document` if they are dynamic, or {how_to_waive(unmapped[:3])}"
        )


def require_mapped_copies(places: Sequence[Place]) -> None:
    """Stops at a `copy_to` that the index would refuse, or that nearly names a searched field. The scratch index
    leaves such a copy out, and the text may still be found by another way.
    """
    for place in places:
        fields = place.layout.fields
        copies = [(source, target) for source in place.sources for target in fields.copies(source)]
        for source, target in copies:
            if fields.find(target) or is_waived(target, place.settings.waive):
                continue
            meant = get_close_matches(target, [fields.base(path) for path in place.searched if path != source], 1, 0.85)
            if (meant and meant[0] not in fields.copies(source)) or refuses_copy(fields, target):
                advice = f"Did you mean `{meant[0]}`? Correct it" if meant else "Correct the name"
                raise ConformanceError(
                    f"`{source}` is copied to `{target}`, which the definition does not map. "
                    f"{advice}, or {how_to_waive([target])}",
                    place.layout.definition.location,
                )


def _is_spelt_out(name: str, place: Place) -> bool:
    return bool(place.settings.query and name in json.dumps(place.settings.query.template, ensure_ascii=False))


def _unmapped(place: Place) -> Iterator[str]:
    layout, request = place.layout, place.requests["all"].template
    known = {*_METADATA_FIELDS, *request.get("runtime_mappings", ()), *request.get("derived", ())}
    for clause in text_clauses(request):
        for name in clause.patterns(layout.default_fields):
            types_above = {str(layout.fields.leaves.get(above, {}).get("type")) for above in ancestors(name)}
            # `body.*` beside `body` asks for whichever sub-fields there are.
            is_mapped = layout.fields.matching(name) or layout.fields.matching(name.removesuffix(".*"))
            if not (is_mapped or name in known or types_above & _TYPES_WITH_ANY_KEYS):
                yield name
