"""Dynamic templates, changed as the fields that they made were, so that later fields are mended too."""

from collections.abc import Collection, Mapping

from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.definition import as_list
from conformance.engines.opensearch.mapping import Fields

_PARAMETERS = ("analyzer", "search_analyzer", "search_quote_analyzer", "normalizer", "ignore_above")
_OF_ONE_LANGUAGE = {"casing", "own-stop-words", "own-stemmer", "elision", "script-variants"}
_OF_ONE_LANGUAGE |= {"lighter-stemmer", "plural-stemmer", "fuller-stemmer"}
_OF_ANY_LANGUAGE = {"exact", "folded", "icu", "words"}


def mend_templates(
    mappings: Json, fields: Fields, made: Mapping[str, Json], fixes: Collection[str], by_language: bool
) -> list[str]:
    """`made` has the changed mapping of each field that the definition does not spell out. Gives notes for the user.

    With fields `by_language`, a template takes only what suits any language.
    """
    notes = []
    for name, rule in (item for entry in as_list(mappings.get("dynamic_templates")) for item in entry.items()):
        own = {path: mapping for path, mapping in made.items() if fields.template_of(path) == name}
        if not own:
            continue
        template, (first, *others), before = rule["mapping"], own.values(), fields.leaves[next(iter(own))]
        takes_parameters = all(first.get(key) == other.get(key) for other in others for key in _PARAMETERS)
        takes_parameters &= not by_language or _OF_ONE_LANGUAGE.isdisjoint(fixes)
        changed = {key: first[key] for key in _PARAMETERS if key in first and first[key] != before.get(key)}
        template |= changed if takes_parameters else {}
        added = {key: sub for key, sub in first.get("fields", {}).items() if key not in template.get("fields", {})}
        common = {
            key: sub
            for key, sub in added.items()
            if all(other.get("fields", {}).get(key) == sub for other in others)
            and (not by_language or key in _OF_ANY_LANGUAGE)
        }
        template |= {"fields": template.get("fields", {}) | common} if common else {}
        if common != added or (changed and not takes_parameters):
            notes.append(f"What suits one language is in {', '.join(own)}, and not in the dynamic template {name}.")
    return notes
