"""A field type's text with other chains. The steps that stay keep their spelling, their place and their comments."""

from dataclasses import replace
from xml.etree.ElementTree import Element

from conformance.engines.lucene.chain import Chain, Sides, Step
from conformance.engines.solr.chain_writer import ChainWriter, solr_steps
from conformance.engines.solr.chains import TAGS
from conformance.engines.solr.schema import SchemaField
from conformance.engines.solr.xml_text import (
    Span,
    after_comment,
    line_start,
    printed,
    span_at,
    spliced,
    with_attributes,
)


class TypeText:
    """`text` is the type as it is written, and `new_line` the line break and indent before it."""

    def __init__(self, field: SchemaField, text: str, new_line: str, indent: str, writer: ChainWriter) -> None:
        self._field = field
        self._indent = indent
        self._writer = writer
        whole = span_at(text, 0)
        if not whole or [span.tag for span in whole.walk()] != [element.tag for element in field.type.iter()]:
            # Some of its parts come from an entity or an include, which other types may share.
            text = printed(field.type, new_line, indent)
            whole = span_at(text, 0)
        assert whole is not None
        self._text = text
        self._spans = dict(zip(field.type.iter(), whole.walk(), strict=True))

    def with_sides(self, old: Sides, new: Sides) -> str:
        analyzers = {side: element for side in new if (element := self._field.analyzer(side)) is not None}
        if analyzers["index"] is analyzers["query"] and new["index"] != new["query"]:
            span = self._spans[analyzers["index"]]
            texts = (
                with_attributes(self._analyzer(analyzers[side], old[side], new[side]), {"type": side}) for side in new
            )
            return spliced(self._text, [(span.start, span.end, line_start(self._text, span.start).join(texts))])
        changed = {element: self._analyzer(element, old[side], new[side]) for side, element in analyzers.items()}
        return spliced(self._text, [(self._spans[e].start, self._spans[e].end, text) for e, text in changed.items()])

    def _analyzer(self, element: Element, old: Chain, new: Chain) -> str:
        span = self._spans[element]
        if new == old:
            return self._written(span)
        if old.is_built_in or new.is_built_in:
            made = self._writer.analyzer(new, element.get("type"))
            return printed(made, line_start(self._text, span.start), self._indent)
        start_tag, end_tag = self._text[span.start : span.content_start], self._text[span.content_end : span.end]
        return start_tag + self._steps(element, old, new) + end_tag

    def _steps(self, analyzer: Element, old: Chain, new: Chain) -> str:
        """Returns an analyzer's content. A comment moves with its step, and stays if the step goes."""
        unused = list(old)
        placed: list[tuple[Step, object]] = []
        for step in solr_steps(new):
            users = step.original or step
            placed.append((step, unused.pop(unused.index(users)).source if users in unused else None))
        sources, removed = ([step.source for step in steps] for steps in (old, unused))

        span = self._spans[analyzer]
        around: dict[object, tuple[str, str]] = {}
        done, left_over = span.content_start, ""
        for element in analyzer:
            child = self._spans[element]
            before, done = self._text[done : child.start], after_comment(self._text, child.end)
            after = self._text[child.end : done]
            if element in removed:
                left_over += (before + after.lstrip()).rstrip()
            elif element not in sources:  # It is no step, and Solr ignores it.
                left_over += before + self._written(child) + after
            else:
                around[element], left_over = (left_over + before, after), ""

        new_line = line_start(self._text, span.children[0].start)
        parts = []
        for step, source in placed:
            before, after = around.get(source, (new_line, ""))
            parts += [before, self._step(step, source), after]
        return "".join([*parts, left_over, self._text[done : span.content_end]])

    def _step(self, step: Step, source: object) -> str:
        """`source` is the element in this analyzer that the step stands for. It may come from the other one too."""
        source = source if source is not None else (step.original or step).source
        if not isinstance(source, Element) or source not in self._spans:
            return printed(Element(TAGS[step.role], self._writer.attributes(step)), "", "")
        if not step.original:
            return self._written(self._spans[source])
        before, after = self._writer.attributes(replace(step.original, source=None)), self._writer.attributes(step)
        changes: dict[str, str | None] = dict.fromkeys(before.keys() - after.keys())
        changes |= {name: value for name, value in after.items() if before.get(name) != value}
        if changes.keys() & {"name", "class"}:  # The user's element may name its factory in the other way.
            changes = {"name": None, "class": None, **changes}
        return with_attributes(self._written(self._spans[source]), changes)

    def _written(self, span: Span) -> str:
        return self._text[span.start : span.end]
