"""Which fields a language's documents are written to and searched in. It touches no server."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from conformance.engines.solr.schema import Schema
from conformance.engines.solr.settings import SolrSettings
from conformance.model.errors import ConformanceError
from conformance.model.trials import Document, Refusal
from conformance.plugin.inputs import unknown_field

Values = dict[str, list[str]]


class Layout:
    """One language on its schema. `tag` stands for `{lang}`.

    `holding_text` are the fields of `document` that have `{text}`, and `fixed` the others, with their values.
    `boosts` are the fields whose terms are compared, and `filled` those that an assumed document fills.
    `searched` are all the fields in which words find a document, with the string fields of `qf`.
    """

    def __init__(self, schema: Schema, settings: SolrSettings, tag: str, *, since_edition_3: bool) -> None:
        self.schema, self.settings, self.tag = schema, settings, tag
        self.template: Mapping[str, Any] = settings.document.filled(lang=tag) if settings.document else {}
        self.holding_text = [name for name, value in self.template.items() if "{text}" in str(value)]
        self.fixed = {name: value for name, value in self.template.items() if name not in self.holding_text}
        self.edismax = settings.edismax
        self.boosts = settings.boosts
        self.filled = self.searched = list(self.boosts)
        self.highlighting = self.edismax.highlighting if self.edismax and since_edition_3 else None
        if self.edismax:
            # A code or a number in `qf` holds no prose. It stays in the query, where it bears on `mm`.
            texts = [name for name in self.edismax.fields if schema.field(name).is_text()]
            self.searched = [name for name in self.boosts if schema.field(name).finds_words()]
            self.boosts = {name: boost for name, boost in self.boosts.items() if name in texts} or self.boosts
            self.filled = list(dict.fromkeys([*self.boosts, *texts]))
            if since_edition_3:
                self.edismax.send([boost for boost in self.edismax.boosting if boost.can_be_sent(schema, self.fixed)])

    @cached_property
    def fields(self) -> list[str]:
        """All the fields that the query reads."""
        return list(dict.fromkeys([*(self.edismax.fields if self.edismax else ()), *self.boosts]))

    @cached_property
    def highlighted(self) -> list[str]:
        if not self.highlighting:
            return []
        sources = [source for name in self.searched for source in self.schema.fields_copied_to(name, [])]
        return self.highlighting.fields(self.schema, [*self.template, *self.fields, *sources])

    def unknown_field(self, document: Document) -> Refusal | None:
        taken = [name for name, _ in document.fields if self.schema.declaration(name) is not None]
        if len(taken) == len(document.fields):
            return None
        return unknown_field(document, list(dict.fromkeys([*self.schema.fields, *taken])))

    def values(self, document: Document) -> Values:
        """Returns what each field gets. `copyField` is followed here, since every pool has fields of its own."""
        if document.fields:
            return self._copied(self._written(dict(document.fields)))
        return (
            self._copied(self._written({}, document.text)) if self.settings.document else self._assumed(document.text)
        )

    def texts_alone(self, document: Document) -> Values:
        """Returns what each searched field gets of a whole document's texts, without the fixed words."""
        values = self._copied(document.fields)
        return {name: values[name] for name in self.searched if name in values}

    def require_reached(self, values: Values) -> list[str]:
        """Returns the compared fields that a plain text's document fills."""
        if not (reached := [name for name in self.boosts if name in values]):
            raise ConformanceError(f"`document` reaches none of the searched fields: {', '.join(self.boosts)}")
        return reached

    def _assumed(self, text: str) -> Values:
        values: Values = {}
        for source in self.filled:
            # A field that every `copyField` cuts short gets no more than the most generous of them gives.
            written = text[: self.schema.longest_copy(source)]
            values.setdefault(source, []).append(written)
            for name, most in self.schema.copies(source):
                # A field gets the text once, though another searched field is copied to it.
                if name == source or not (name in values or name in self.filled):
                    values.setdefault(name, []).append(written[:most])
        return values

    def _written(self, texts: Mapping[str, str], plain_text: str | None = None) -> Iterator[tuple[str, str]]:
        """Yields the target's document with these texts. Any other `{text}` gets the plain text, or is left out."""
        for name, value in self.template.items():
            self.schema.field(name)  # Solr would refuse an unknown one.
            if name in texts and name in self.fixed:
                continue
            text = texts.get(name, plain_text)
            for item in map(str, value if isinstance(value, list) else [value]):
                if text is not None or item != "{text}":
                    yield name, item.replace("{text}", text or "")
        yield from ((name, text) for name, text in texts.items() if name not in self.holding_text)

    def _copied(self, written: Iterable[tuple[str, str]]) -> Values:
        values: Values = defaultdict(list)
        for source, text in written:
            for name, most in [(source, None), *self.schema.copies(source)]:
                values[name].append(text[:most])
        return dict(values)
