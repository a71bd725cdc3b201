"""What `fix` changes on MongoDB: the language of both sides, the field that overrides it, and the weights."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace

from conformance import (
    Changes,
    Fix,
    OriginalTarget,
    PatchPart,
    PreparationFixer,
    Proposal,
    WordLists,
    factors_in,
    free_name,
)
from conformance.engines.mongodb.definition import WILDCARD, TextIndex, collection_of
from conformance.engines.mongodb.languages import NO_LANGUAGE, known_name, name_for
from conformance.engines.mongodb.layout import Layout
from conformance.engines.mongodb.settings import Json, text_clause
from conformance.languages import ALL

if TYPE_CHECKING:
    from conformance.engines.mongodb.backend import MongoDbBackend

_OWN_LANGUAGE, _WITHOUT_LANGUAGE, _OVERRIDE = "own-language", "language-none", "language-override"
_SENSITIVE = {"any-case": "$caseSensitive", "any-accents": "$diacriticSensitive"}
_INDEX_KEYS = ("default_language", "language_override", "weights")
_HEAVIEST = 99_999


class MongoDbFixer(PreparationFixer):
    def __init__(self, original: OriginalTarget, words: WordLists, compounding: Collection[str]) -> None:
        backend = cast("MongoDbBackend", original.backend)
        self._layouts = {tag: backend.layout(tag) for tag in original.every_language}
        self.reads_syntax = any(one.settings.query and not one.settings.quote_words for one in self._layouts.values())
        super().__init__(original, words, compounding)

    def own_fixes(self) -> list[Fix]:
        layouts = self._layouts.items()

        def sensitive_to(option: str) -> list[str]:
            return [tag for tag, layout in layouts if text_clause(layout.filter).get(option)]

        def not_in(language: str | None) -> list[str]:
            return [tag for tag, one in layouts if tag != ALL and _languages(one) != {language or name_for(tag)}]

        return [
            Fix(
                _OVERRIDE,
                [tag for tag, layout in layouts if not known_name(layout.document_language)],
                summary="stop reading the document's language from a field that has other values",
                causes=["document-rejected"],
                is_edit=True,
            ),
            Fix(
                _OWN_LANGUAGE,
                not_in(None),
                summary="read documents and queries in their own language, or in none if MongoDB lacks it",
                causes=[
                    *("sides-differ", "stemming", "over-stemming", "stem-mismatch", "locale-casing", "term-dropped"),
                    *("no-terms", "stop-word-required", "spelling-variant", "accent-not-folded", "letter-variant"),
                    *("document-rejected", "query-rejected"),
                ],
                is_edit=True,
            ),
            Fix(
                _WITHOUT_LANGUAGE,
                [tag for tag in not_in(NO_LANGUAGE) if name_for(tag) != NO_LANGUAGE],
                replaces=[_OWN_LANGUAGE],
                summary="keep stop words, and stop stemming",
                causes=["term-dropped", "no-terms", "over-stemming"],
                is_edit=True,
                is_trade_off=True,
            ),
            *(
                Fix(name, sensitive_to(option), summary=f"drop `{option}`", causes=[cause], is_edit=True)
                for (name, option), cause in zip(
                    _SENSITIVE.items(), ["case-not-folded", "accent-not-folded"], strict=True
                )
            ),
        ]

    def weighs_fields(self) -> bool:
        return True

    def keeps_the_index(self, fix: str) -> bool:
        return fix in _SENSITIVE

    def document_cautions(self) -> list[str]:
        return ["Store the prepared text in fields of its own, and move the text index to those."]

    def apply(self, proposal: Proposal, changes: Changes, folder: Path | None) -> None:
        super().apply(proposal, changes, folder)
        idle = {tag: self.original.keys(tag, folder) for tag in self.original.idle}
        keys = proposal.keys | idle
        for tags in self._by_index():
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
        for tag in idle:
            own = {name: keys[tag].get(name) for name in ("document", "query", "query_language")}
            proposal.idle_keys.setdefault(tag, {}).update(own)

    def _by_index(self) -> list[list[str]]:
        """Groups the languages that share a collection."""
        groups: dict[str, list[str]] = {}
        for tag, layout in self._layouts.items():
            groups.setdefault(repr((layout.settings.collection, layout.index)), []).append(tag)
        return list(groups.values())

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
            sent = text_clause(layout.filter).get("$language", index.default_language)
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
        arguments = ",\n  ".join(json.dumps(part, ensure_ascii=False) for part in (new.written_key(), new.options()))
        if new.partial_filter:
            arguments = f"...EJSON.deserialize([{arguments}])"
        script = f"{start}.dropIndex({json.dumps(old.name)});\n{start}.createIndex(\n  {arguments}\n);\n"
        if settings.indexes:
            note += f" Then write {settings.indexes.name} again."
        file = free_name("text_index", {name.removesuffix(".js") for name in proposal.files}) + ".js"
        proposal.files[file] = proposal.abridged[file] = script
        proposal.patch.append(PatchPart("run", file, script, note=note))
        proposal.notes.append(f"Run {file} in mongosh. {note}")


def _languages(layout: Layout) -> set[str | None]:
    return {known_name(layout.document_language), known_name(layout.query_language)}
