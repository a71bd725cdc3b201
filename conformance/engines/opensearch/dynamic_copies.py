"""Fields that `copy_to` fills and the definition does not map. The engine makes them, so a search finds them."""

from collections.abc import Sequence

from conformance.engines.opensearch.mapping import Fields, ancestors, matches


def unmapped_copies(fields: Fields, searched: Sequence[str], *, follows_patterns: bool) -> list[str]:
    """Returns the unmapped targets of `copy_to` that a search names, itself or by a sub-field."""

    def is_searched(target: str) -> bool:
        is_named = any(target in (name, *ancestors(name)) for name in searched)
        return is_named or (follows_patterns and any(matches(pattern, target) for pattern in searched))

    targets = dict.fromkeys(target for path in fields.leaves for target in fields.copies(path))
    return [target for target in targets if is_searched(target) and not fields.find(target)]


def map_copy(fields: Fields, target: str) -> bool:
    """Maps a target as the first text that is copied to it would. False if dynamic mapping does not take it."""
    return fields.add_dynamic(target, templates_only=_needs_a_template(fields, target))


def refuses_copy(fields: Fields, target: str) -> bool:
    """Tells whether the index refuses a document whose text is copied to this unmapped target."""
    return fields.dynamic(target) == "strict" or (_needs_a_template(fields, target) and not fields.template_of(target))


def _needs_a_template(fields: Fields, path: str) -> bool:
    objects = [fields.objects.get(above, {}) for above in ("", *ancestors(path))]
    settings = [parameters["dynamic"] for parameters in objects if "dynamic" in parameters]
    return settings[-1:] == ["strict_allow_templates"]
