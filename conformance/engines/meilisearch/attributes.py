"""The attributes of one language's documents: which are inputs, which have fixed values, and the record of a text."""

import json
import re
from collections.abc import Hashable, Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any

from conformance.config.settings import Body, with_placeholders_filled
from conformance.config.targets import Target
from conformance.engines.meilisearch.definition import IndexSettings
from conformance.engines.meilisearch.server import Json
from conformance.engines.meilisearch.settings import MeilisearchSettings
from conformance.languages import language_in, primary_language
from conformance.languages.tags import ALL
from conformance.model.errors import ConformanceError, suggestion
from conformance.model.trials import Document, Input, Refusal
from conformance.plugin.fixed_values import other_value, typed_like, values_to_filter
from conformance.plugin.inputs import unknown_field
from conformance.plugin.language_fields import without_other_languages

_TEXT = "{text}"


class Attributes:
    """An attribute inside an object is named by its path, as Meilisearch names it."""

    def __init__(self, settings: MeilisearchSettings, tag: str, definition: IndexSettings, target: Target) -> None:
        self._tag = tag
        self._target = target
        self._definition = definition
        self._document = settings.document or Body({_attribute(settings, definition): _TEXT})
        self._query = settings.query.filled(locale=tag) if settings.query else {}
        values = dict(_flattened(self._document.filled(lang=tag, locale=tag)))
        self._texts = {name: value for name, value in values.items() if _TEXT in json.dumps(value)}
        self._fixed = {name: value for name, value in values.items() if name not in self._texts}

    def record(self, document: Document) -> Json:
        if not document.fields:
            return self._document.filled(text=document.text, lang=self._tag, locale=self._tag)
        record = dict(self._fixed)
        for name, text in document.fields:
            if name in self._fixed:
                record[name] = typed_like(self._fixed[name], text)
            else:
                record[name] = with_placeholders_filled(self._texts.get(name, _TEXT), text=text)
        return record

    def refusal(self, document: Document) -> Refusal | None:
        unlisted = [name for name, _ in document.fields if name not in self._known]
        if not unlisted:
            return None
        return unknown_field(document, [*self._known, *(name for name in unlisted if is_covered(name, self._known))])

    @cached_property
    def inputs(self) -> list[Input]:
        searchable, searched = self._definition.searchable or ["*"], self._query.get("attributesToSearchOn") or ["*"]
        reached = [name for name in self._candidates() if is_covered(name, searchable) and is_covered(name, searched)]
        names = without_other_languages(reached, self._tag, list(self._texts), self._target)
        return [Input(name, self._likeness(name)) for name in names if self._takes_text(name)]

    def other_values(self) -> dict[str, str]:
        others = {name: other_value(value, self._tag) for name, value in self._fixed.items()}
        return {name: other for name, other in others.items() if other is not None}

    def filter_values(self) -> dict[str, list[str]]:
        return {name: values_to_filter(name, value, self._query.get("filter")) for name, value in self._fixed.items()}

    @cached_property
    def _known(self) -> list[str]:
        copied = self._definition.copied
        listed = [*copied.get("filterableAttributes", ()), *copied.get("sortableAttributes", ())]
        named = [*self._candidates(), *self._fixed, *listed, *self._definition.displayed]
        return list(dict.fromkeys(name for name in named if isinstance(name, str) and "*" not in name))

    @cached_property
    def _localized(self) -> list[list[str]]:
        """The patterns of each rule of `localizedAttributes`."""
        return [rule.get("attributePatterns", []) for rule in self._definition.copied.get("localizedAttributes", ())]

    def _candidates(self) -> list[str]:
        searched = [name for name in self._query.get("attributesToSearchOn") or () if "*" not in name]
        return list(dict.fromkeys([*self._texts, *self._definition.searchable, *searched]))

    def _takes_text(self, name: str) -> bool:
        """An attribute takes no text if it has a fixed value, or is both named and localized for another language."""
        if name in self._texts:
            return True
        if any(is_covered(written, [name]) for written in (*self._texts, *self._fixed)):
            return False
        named = any(is_covered(name, patterns) for patterns in self._localized) and language_in(name)
        return not named or self._tag in {ALL, "und"} or primary_language(named) == primary_language(self._tag)

    def _likeness(self, name: str) -> Hashable | None:
        """Attributes share their tokenizer and word lists. Only these settings and parameters tell them apart."""
        copied, query = self._definition.copied, self._query
        by_value = json.dumps([query.get("filter"), query.get("sort"), copied.get("rankingRules")], ensure_ascii=False)
        if self._texts.get(name, _TEXT) != _TEXT or "rankingScoreThreshold" in query or _is_named(name, by_value):
            return None
        exact = copied.get("typoTolerance", {}).get("disableOnAttributes") or ()
        lists = [exact, query.get("attributesToSearchOn") or (), *self._localized]
        return tuple((name in patterns, is_covered(name, patterns)) for patterns in lists)


def is_covered(name: str, patterns: Iterable[str]) -> bool:
    """Tells whether one of a setting's entries names an attribute, or an object around it."""
    return any(
        f"{name}.".startswith(f"{pattern}.") or ("*" in pattern and fnmatchcase(name, pattern)) for pattern in patterns
    )


def _is_named(name: str, expressions: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", expressions))


def _attribute(settings: MeilisearchSettings, definition: IndexSettings) -> str:
    searchable = definition.searchable
    name = settings.field or next(iter(searchable), "text")
    if searchable and not is_covered(name, searchable):
        raise ConformanceError(f"`field`: `{name}` is not in `searchableAttributes`; {suggestion(name, searchable)}")
    return name


def _flattened(values: Json, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        if isinstance(value, dict) and not key.startswith("_"):  # The engine reads `_geo` as a whole.
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
