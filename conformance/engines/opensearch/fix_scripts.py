"""A step with only what the target's own scripts need, so that German gets no Thai or Greek filter."""

import re
from collections.abc import Iterable

import unicodedata2

from conformance.engines.opensearch.filters import Component, Components, FilterGroup

# A script by the first word of its letters' names in Unicode, and what a filter's name calls it.
_NAMED = {
    "ARABIC": "arabic|persian|hamza",
    "CYRILLIC": "cyrillic",
    "GREEK": "greek|sigma",
    "HANGUL": "hangul",
    "HEBREW": "hebrew",
    "KHMER": "khmer",
    "THAI": "thai",
}
_WRITTEN_TOGETHER = {"CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"}
_ESCAPE = re.compile(r"\\u[0-9A-F]{4}")


def scripts_of(texts: Iterable[str]) -> frozenset[str]:
    """Any text may hold Latin letters."""
    found = _scripts({letter for text in texts for letter in unicodedata2.normalize("NFKC", text)})
    return frozenset({"LATIN", *found, *(_WRITTEN_TOGETHER if found & _WRITTEN_TOGETHER else ())})


def for_scripts(step: FilterGroup, scripts: frozenset[str]) -> FilterGroup:
    foreign = [pattern for script, pattern in _NAMED.items() if script not in scripts]

    def narrowed(component: Component | None) -> Component | None:
        if not component or "mappings" not in component:
            return component
        rules = [r for r in component["mappings"] if _scripts(_ESCAPE.sub("", r.partition("=>")[2])) <= scripts]
        return component | {"mappings": rules}

    def own(components: Components) -> Components:
        kept = {name: narrowed(c) for name, c in components.items() if not any(re.search(p, name) for p in foreign)}
        return {name: component for name, component in kept.items() if not component or component.get("mappings") != []}

    searching = None if step.search_filters is None else own(step.search_filters)
    return step._replace(char_filters=own(step.char_filters), filters=own(step.filters), search_filters=searching)


def _scripts(text: Iterable[str]) -> set[str]:
    return {unicodedata2.name(letter, "").partition(" ")[0] for letter in text if letter.isalpha()}
