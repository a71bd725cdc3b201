"""What `fix` changes on MongoDB: the language of both sides, the field that overrides it, and the weights."""

import json
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from msgspec.structs import replace

from conformance import (
    Case,
    Changes,
    Fix,
    OriginalTarget,
    PreparationFixer,
    Proposal,
    WordLists,
    factors_in,
    free_name,
    grouped,
)
from conformance.engines.mongodb.definition import WILDCARD, TextIndex, collection_of
from conformance.engines.mongodb.languages import NO_LANGUAGE, known_name, name_for
from conformance.engines.mongodb.layout import Layout
from conformance.engines.mongodb.remedies import TREATED_BY
from conformance.engines.mongodb.settings import Json, text_clause
from conformance.languages import ALL

if TYPE_CHECKING:
    from conformance.engines.mongodb.backend import MongoDbBackend

_OWN_LANGUAGE, _WITHOUT_LANGUAGE, _OVERRIDE = "own-language", "language-none", "language-override"
_ANY_WORD, _ANY_CASE, _ANY_MARKS = "any-word", "any-case", "any-accents"
_SENSITIVE = {_ANY_CASE: "$caseSensitive", _ANY_MARKS: "$diacriticSensitive"}
_PART_OF_A_LANGUAGE = {"light-stems", "casing", "query-stop-words"}
_INDEX_KEYS = ("default_language", "language_override", "weights")
_HEAVIEST = 99_999


class MongoDbFixer(PreparationFixer):
    # A backslash escapes nothing here, and quotes change what a word finds.
    unsuited_steps = ("escaped-syntax", "literal-wildcards", "quoted-words")

    def __init__(self, original: OriginalTarget, words: WordLists, compounding: Collection[str]) -> None:
        backend = cast("MongoDbBackend", original.backend)
        self._layouts = {tag: backend.layout(tag) for tag in original.every_language}
        self.reads_syntax = any(one.settings.query and not one.settings.quote_words for one in self._layouts.values())
        super().__init__(original, words, compounding)

    def own_fixes(self) -> list[Fix]:
        def where(holds: Callable[[Layout], object]) -> list[str]:
            return [tag for tag, layout in self._layouts.items() if holds(layout)]

        def edit(name: str, summary: str, holds: Callable[[Layout], object], **more: Any) -> Fix:
            return Fix(name, where(holds), summary=summary, causes=TREATED_BY[name], is_edit=True, **more)

        return [
            edit(
                _OVERRIDE,
                "stop reading the document's language from a field that has other values",
                lambda layout: not known_name(layout.document_language),
            ),
            edit(
                _OWN_LANGUAGE,
                "read documents and queries in their own language, or in none if MongoDB lacks it",
                lambda layout: layout.tag != ALL and _languages(layout) != {name_for(layout.tag)},
            ),
            edit(
                _WITHOUT_LANGUAGE,
                "keep stop words, and stop stemming",
                lambda layout: NO_LANGUAGE not in {name_for(layout.tag), *_languages(layout)},
                replaces=[_OWN_LANGUAGE],
                is_trade_off=True,
            ),
            edit(_ANY_CASE, "drop `$caseSensitive`", lambda layout: layout.options.get(_SENSITIVE[_ANY_CASE])),
            edit(_ANY_MARKS, "drop `$diacriticSensitive`", lambda layout: layout.options.get(_SENSITIVE[_ANY_MARKS])),
            Fix(_ANY_WORD, where(lambda layout: layout.settings.quote_words)),
        ]

    def fixes_for(self, case: Case) -> list[Fix]:
        """No step is offered that only imitates what the engine does once it is told the language."""
        fixes = super().fixes_for(case)
        if name_for(case.lang) == NO_LANGUAGE or not any(fix.name == _OWN_LANGUAGE for fix in fixes):
            return fixes
        return [fix for fix in fixes if fix.name not in _PART_OF_A_LANGUAGE]

    def weighs_fields(self) -> bool:
        return True

    def keeps_the_index(self, fix: str) -> bool:
        return fix in {*_SENSITIVE, _ANY_WORD}

    def document_cautions(self) -> list[str]:
        return ["Store the prepared text in fields of its own, and move the text index to those."]

    def apply(self, proposal: Proposal, changes: Changes, folder: Path | None) -> None:
        super().apply(proposal, changes, folder)
        idle = {tag: self.original.keys(tag, folder) for tag in self.original.idle}
        keys = proposal.keys | idle
        layouts = self._layouts
        for tags in grouped(layouts, lambda tag: (layouts[tag].settings.collection, repr(layouts[tag].index))):
            old = self._layouts[tags[0]].index
            new = self._with_languages(old, {tag: keys[tag] for tag in tags}, changes)
            for field, factor in factors_in(changes.fixes_in(tags)).items():
                if weight := new.weights.get(field, new.weights.get(WILDCARD)):
                    new = replace(new, weights=new.weights | {field: min(weight * factor, _HEAVIEST)})
            if new != old:
                self._change_index(proposal, tags, keys, new)
        for name, option in _SENSITIVE.items():
            for tag in changes.languages_with(name):
                text_clause(keys[tag].get("query", {})).pop(option, None)
        for tag in changes.languages_with(_ANY_WORD):
            keys[tag]["quote_words"] = False
        for tag in idle:
            own = {name: keys[tag].get(name) for name in ("document", "query", "query_language")}
            proposal.idle_keys.setdefault(tag, {}).update(own)

    def _with_languages(self, index: TextIndex, keys: dict[str, Json], changes: Changes) -> TextIndex:
        """Edits the documents and queries of one index's languages, and gives the index that they then need."""
        wanted = {tag: name_for(tag) for tag in changes.languages_with(_OWN_LANGUAGE) if tag in keys}
        wanted |= {tag: NO_LANGUAGE for tag in changes.languages_with(_WITHOUT_LANGUAGE) if tag in keys}
        layouts, field = {tag: self._layouts[tag] for tag in keys}, index.language_override
        written = {tag: layout.fixed[field] for tag, layout in layouts.items() if field in layout.fixed}
        in_documents = {tag: known_name(value) for tag, value in written.items()}
        # The application may have another use for what it writes there today, so that stays.
        if _OVERRIDE in changes.fixes_in(keys) or any(in_documents.get(t, wanted[t]) != wanted[t] for t in wanted):
            taken = {name for layout in layouts.values() for name in layout.known_fields()}
            index = replace(index, language_override=free_name("text_language", taken))
        for_all = {wanted.get(tag) for tag in keys}
        if len(for_all) == 1 and (language := for_all.pop()) and (index.language_override != field or not written):
            index, in_documents = replace(index, default_language=language), {}
        else:
            in_documents |= wanted
        for tag, layout in layouts.items():
            is_written = tag in written and index.language_override == field
            if not is_written and (language := in_documents.get(tag)) not in {None, known_name(index.default_language)}:
                keys[tag].setdefault("document", dict(layout.document.template))[index.language_override] = language
            sent = layout.options.get("$language", index.default_language)
            if tag in wanted and known_name(sent) != wanted[tag]:
                if layout.settings.query:
                    text_clause(keys[tag]["query"])["$language"] = wanted[tag]
                else:
                    keys[tag]["query_language"] = wanted[tag]
        return index

    def _change_index(self, proposal: Proposal, tags: list[str], keys: dict[str, Json], new: TextIndex) -> None:
        """A trial gets the new options as keys. Where the index is the collection's own, the patch rebuilds that."""
        settings, old = self._layouts[tags[0]].settings, self._layouts[tags[0]].index
        changed = {name: getattr(new, name) for name in _INDEX_KEYS if getattr(new, name) != getattr(old, name)}
        collection = settings.collection or (settings.indexes and collection_of(settings.indexes))
        for tag in tags:
            of_the_source = {name: None for name in changed if collection and name not in keys[tag]}
            keys[tag] |= changed
            if tag in proposal.keys:
                proposal.patch_keys.setdefault(tag, {}).update(of_the_source)
            else:
                proposal.idle_keys.setdefault(tag, {}).update(changed | of_the_source)
        note = "Searches with `$text` fail until the new index is built."
        if not collection:
            proposal.notes.append(f"Drop the text index, and create it again with the new options. {note}")
            return
        start = f"db.getCollection({json.dumps(collection)})"
        # A collection's own collation would make the server refuse the new index, after the old one is gone.
        options = new.options() | {"collation": {"locale": "simple"}}
        arguments = ",\n  ".join(json.dumps(part, ensure_ascii=False) for part in (new.written_key(), options))
        if new.partial_filter:
            arguments = f"...EJSON.deserialize([{arguments}])"
        script = f"{start}.dropIndex({json.dumps(old.name)});\n{start}.createIndex(\n  {arguments}\n);\n"
        if settings.indexes:
            note += f" The collection's name is a guess from {settings.indexes.name}. Write that file again afterwards."
        self.add_script(proposal, "text_index.js", script, f"It is for mongosh. {note}")


def _languages(layout: Layout) -> set[str | None]:
    return {known_name(layout.document_language), known_name(layout.query_language)}
