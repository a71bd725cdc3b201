"""What a field's name says of its purpose."""

import re

from conformance.languages.names import words_in_name

_SIDE_PURPOSES = re.compile(
    "raw|exact|keywords?|verbatim|untouched|original|sort(able)?|facet|suggest(ions?)?|(auto)?complet(e|ion)|typeahead"
    "|prefix|edge|(edge)?n?grams?|(bi|tri)grams?|shingles?|reversed?|phonetic|spell(ing|check)?"
)
_LIKELY_NAMES = ("title", "headline", "heading", "subject", "name", "content", "text", "body", "description", "default")


def unusual_name(path: str) -> tuple[int, bool]:
    """A sort key that puts the fields first which are likeliest to be searched."""
    words = words_in_name(path)
    rank = next((rank for rank, name in enumerate(_LIKELY_NAMES) if name in words), len(_LIKELY_NAMES))
    return rank, "default" not in words


def is_likely_name(name: str) -> bool:
    return unusual_name(name)[0] < len(_LIKELY_NAMES)


def has_side_purpose(name: str) -> bool:
    """Such as `title.raw` or `name_sort`, which serve beside the field that is searched."""
    return any(map(_SIDE_PURPOSES.fullmatch, words_in_name(name)))
