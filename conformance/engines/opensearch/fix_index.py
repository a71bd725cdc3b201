"""One index of the user's while it is being changed: its mapping, its analyzers and the searches on it."""

import json
import re
from collections.abc import Callable, Collection, Iterable
from copy import deepcopy
from typing import Any, cast

from conformance.config.environment import escaped
from conformance.engines.lucene.expansion import Expansion, designed_expansion
from conformance.engines.lucene.field_fixes import (
    FieldFixes,
    changes_of_field,
    with_a_field_of_their_own,
)
from conformance.engines.lucene.field_lists import edited_fields
from conformance.engines.lucene.fixer import boosted
from conformance.engines.lucene.kinds import Effect
from conformance.engines.lucene.stock_filters import STOCK_FOLDS
from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.definition import OF_ONE_INDEX, flattened, nested
from conformance.engines.opensearch.fix_analyzers import AnalysisSettings, edited_in_place
from conformance.engines.opensearch.fix_files import word_files_of
from conformance.engines.opensearch.fix_offers import allows_typos
from conformance.engines.opensearch.fix_options import edited_options
from conformance.engines.opensearch.fix_query import extended
from conformance.engines.opensearch.fix_query_edits import edited_query
from conformance.engines.opensearch.fix_templates import mend_templates
from conformance.engines.opensearch.layout import PLAIN_FIELD, Layout, Place, shown
from conformance.engines.opensearch.mapping import TEXT_TYPES, Fields, ancestors, matches, unboosted
from conformance.engines.opensearch.queries import assumed_query, names_in
from conformance.engines.opensearch.request_forms import is_whole_request
from conformance.model.errors import some_of
from conformance.plugin.fixer import Changes, declare_expansion, free_name
from conformance.plugin.original_target import OriginalTarget
from conformance.reference.compound_lists import Compounds


class FixedIndex:
    def __init__(self, layout: Layout, places: dict[str, Place], scripts: frozenset[str]) -> None:
        self._layout = layout
        self._fields = layout.fields
        self._places = places
        self._analysis = AnalysisSettings(layout.definition.analysis)
        self._scripts = scripts
        self._mappings = deepcopy(layout.definition.mappings)
        self._fixes: dict[str, FieldFixes] = {}
        self._companions: dict[str, dict[str, float]] = {}
        self._expanding: list[str] = []
        self._designed: dict[str, Expansion] = {}
        self._templates: list[str] = []
        self.needs_reindex = False
        self._with_own_field = with_a_field_of_their_own({tag: place.reached for tag, place in places.items()})
        self._is_live = any(place.settings.index for place in places.values())
        # Where the target names only analyzers, the fields that stand for them need names that a user would give.
        plain = [path for path in self._fields.leaves if shown(path) != path]
        self._names = {
            path: free_name(
                PLAIN_FIELD if len(plain) == 1 else f"{PLAIN_FIELD}_{path.partition('_by_')[2]}", self._fields.leaves
            )
            for path in plain
        }
        # The target's keys can put analyzers on a field, and the written mapping takes them over.
        for path in dict.fromkeys(path for place in places.values() for path in place.searched):
            if self._is_text(path) and (path in self._names or any(p.settings.analyzer for p in self._searching(path))):
                self._mapping(path).update(self._fields.leaves[path])
            if self._is_text(path) and (named := self._search_analyzer(path)):
                own = self._mapping(path)
                own |= {"analyzer": self._analysis.in_effect(own)["analyzer"], "search_analyzer": named}
            if path in self._fields.leaves and not layout.definition.mappings:
                self._mapping(path)

    def mend(
        self, path: str, changes: Changes, words_of: Callable[[str], Compounds], compounding: Collection[str]
    ) -> None:
        tags = [tag for tag, place in self._places.items() if path in place.reached]
        changes = changes_of_field(changes, tags, self._with_own_field)
        if self._fields.leaves.get(path, {}).get("type") == "keyword":
            self._mend_keyword(path, changes.fixes_in(tags))
        if not self._is_text(path):
            return
        if options := edited_options(self._fields.leaves[path], changes.fixes_in(tags)):
            self._mapping(path).update(options)
            self.needs_reindex = True
        named = self._search_analyzer(path)
        field = self._fields.leaves[path] | ({"search_analyzer": named} if named else {})
        is_fuzzy = any(allows_typos(self._places[tag]) for tag in tags)
        today = self._analysis.sides(field)
        if today["query"].does(Effect.NGRAMS) and self._has_word_field_beside(path, tags):
            # A few shared letters are a hit there, so folding would add little but false ones.
            changes = Changes(change for change in changes if change.fix not in STOCK_FOLDS)
        self._fixes[path] = fixes = FieldFixes(today, tags, changes, self._scripts, is_fuzzy=is_fuzzy)
        sides = fixes.sides()
        self.needs_reindex |= sides["index"] != today["index"]
        if (analyzers := self._analysis.written(sides)) != self._analysis.in_effect(field):
            mapping = self._mapping(path)
            mapping |= {key: name for key, name in analyzers.items() if key in mapping}
            mapping |= self._analysis.parameters(analyzers)
            index, query = sides["index"].copy(analyzers["analyzer"]), sides["query"].copy(analyzers["search_analyzer"])
            if designed := designed_expansion(index, query):
                self._designed[self._name(path)] = designed
        self._expanding += [self._name(path)] * fixes.bigrams_in_place
        base = self._fields.base(path)
        # A field and its own sub-fields hold the same text, so the first of them gets the new ones for all.
        for other in self._companions:
            if self._fields.base(other) == base and all(other in self._places[tag].reached for tag in tags):
                return
        self._companions[path] = {}
        for name, sides, weight in fixes.sub_fields(words_of, compounding):
            siblings = self._mapping(base).setdefault("fields", {})
            name = free_name(name, siblings)
            self.needs_reindex = True
            siblings[name] = {"type": "text", **self._analysis.parameters(self._analysis.written(sides))}
            self._companions[path][f"{self._name(base)}.{name}"] = weight
            if sides["index"] != sides["query"]:
                self._expanding.append(f"{self._name(base)}.{name}")

    @property
    def has_new_terms(self) -> bool:
        """Tells whether a fix adds terms to one side, which only `parity` can excuse."""
        return bool(self._expanding)

    def _has_word_field_beside(self, path: str, tags: Collection[str]) -> bool:
        """Tells whether these languages' text is also searched in a field whose queries are whole words."""
        reached = {other for tag in tags for other in self._places[tag].reached if self._is_text(other)}
        beside = (other for other in reached if self._fields.base(other) == self._fields.base(path))
        return any(
            not self._analysis.sides(self._fields.leaves[other])["query"].does(Effect.NGRAMS) for other in beside
        )

    def _mend_keyword(self, path: str, fixes: Collection[str]) -> None:
        if changed := self._analysis.edited_keyword(self._fields.leaves[path], fixes):
            self._mapping(path).update(changed)
            self.needs_reindex = True
        if "keyword-words" in fixes and not self._analysis.normalizer_hides_text(self._fields.leaves[path]):
            siblings = self._mapping(base := self._fields.base(path)).setdefault("fields", {})
            siblings[name := free_name("words", siblings)] = {"type": "text", "analyzer": "standard"}
            self._companions[path] = {f"{base}.{name}": 1}
            self.needs_reindex = True

    def mend_templates(self, changes: Changes) -> None:
        """What holds for one language stays out of a template that other languages' fields may come from."""
        reached = {self._fields.base(path) for place in self._places.values() for path in place.reached}
        own = Fields(self._layout.definition.mappings).leaves
        made = {path: self._mapping(path) for path in sorted(reached - own.keys() - self._names.keys()) if changes}
        by_language = any(re.search(r"\{(lang|locale)\}", str(p.settings.document)) for p in self._places.values())
        self._templates = mend_templates(
            self._mappings, self._fields, made, changes.fixes_in(self._places), by_language
        )

    def search(self, tag: str, keys: dict[str, Any], fixes: Collection[str], original: OriginalTarget) -> Json:
        """Point a language's keys at the changed fields, and give its query."""
        place, everywhere = self._places[tag], "every-language" in fixes
        foreign = [
            p for other in self._places.values() for p in other.reached if everywhere and p not in place.searched
        ]

        def companions(written: str) -> dict[str, float]:
            pattern = re.sub(r"\{(lang|locale)\}", place.tag, original.expanded(written)).strip()
            own = [self._fields.concrete(path) for path in self._fields.matching(pattern)]
            added = dict.fromkeys(map(self._name, foreign), 1.0) if set(own) & set(place.reached) else {}
            for path in (*own, *(foreign if added else ())):
                added |= self._companions.get(path, {})
            return {path: weight for path, weight in added.items() if weight != 1 or not matches(pattern, path)}

        def renamed(analyzer: str) -> str:
            fixes = next((self._fixes[path] for path in place.reached if path in self._fixes), None)
            if not fixes:
                return analyzer
            return escaped(self._analysis.name_of(fixes.mended(self._analysis.chain(original.expanded(analyzer)))))

        keys.pop("analyzer", None)
        if (named := keys.pop("search_analyzer", None)) and not all(map(self._search_analyzer, place.searched)):
            keys["search_analyzer"] = renamed(named)
        gains_fields = place.settings.query and not place.settings.field and any(self._companions.values())
        if not place.settings.document and (foreign or gains_fields):
            keys["document"] = {self._name(name): _escaped(value) for name, value in place.document.template.items()}
        if place.settings.query and place.has_function:  # It is the application's code, which stays as it is.
            query: Json = place.settings.query.template
        elif place.settings.query:
            own = edited_query(keys["query"], fixes, self._is_text)
            keys["query"] = extended(own, companions, renamed, _escaped(self._layout.default_fields))
            query = keys["query"] if is_whole_request(keys["query"]) else {"query": keys["query"]}
        else:
            weights: dict[str, float] = {}
            for name in (listed := edited_fields(place.settings.field or place.searched, fixes)):
                boost = float(name.partition("^")[2] or 1)
                for path in self._fields.matching(unboosted([name])[0]):
                    weights |= {self._name(path): boost} if self._fields.has_terms(path) else {}
                    weights |= {added: boost * weight for added, weight in companions(escaped(path)).items()}
            fields = [boosted(*item) for item in (sorted(weights.items()) if foreign else weights.items())]
            is_reweighted = listed != list(place.settings.field or place.searched)
            if is_reweighted or list(weights) != place.searched:
                keys["field"] = _escaped(fields)
            query = assumed_query(Fields(self._mappings), fields, "all", keys.get("search_analyzer"))
        if isinstance(keys.get("parity"), dict):
            keys["parity"] = {
                next((self._name(p) for p in place.searched if shown(p) == name), name): parity
                for name, parity in keys["parity"].items()
            }
        searched = json.dumps(query)
        expanding = [name for name in self._expanding if name in searched or "*" in searched or name in place.reached]
        user_fields = [self._name(path) for path in place.searched]
        for name, (parity, reason) in self._designed.items():
            if name in user_fields:
                declare_expansion(keys, user_fields, [name], reason, parity)
        declare_expansion(keys, user_fields, expanding)
        # A request line may name an alias or a pipeline.
        for key, method, body in (
            ("query", "GET", place.settings.query),
            ("document", "POST", place.settings.document),
        ):
            if body and body.address:
                keys[key] = f"{method} {escaped(body.address)}\n{json.dumps(keys[key], indent=2, ensure_ascii=False)}\n"
        return query

    def body(self, in_queries: set[str]) -> Json:
        """`in_queries` are the names that the searches mention, analyzers' among them."""
        definition = self._layout.definition
        settings = {key: value for key, value in definition.settings.items() if key != "analysis"}
        if self._is_live:
            settings = nested({key: value for key, value in flattened(settings) if not OF_ONE_INDEX.fullmatch(key)})
        analysis = self._analysis.needed_by(in_queries | names_in(self._mappings))
        analysis, mappings = edited_in_place(definition.analysis, analysis, self._mappings, in_queries)
        settings |= {"analysis": analysis} if analysis else {}
        aliases = {"aliases": definition.aliases} if definition.aliases and not self._is_live else {}
        return {**aliases, "mappings": mappings, "settings": settings}

    def notes(self, file: str) -> list[str]:
        notes = []
        if files := ", ".join(word_files_of(self._layout.definition)):
            notes.append(f"Each node needs {files} in its config folder, as it does today.")
        notes.append(f"{file} is the body of PUT /NEW_INDEX; for a template, put it under `template`.")
        if self.needs_reindex:
            query = "your query" if all(p.has_function for p in self._places.values()) else "the written query"
            notes.append(f"Fill the new index with POST /_reindex, search it with {query}, and switch to it.")
        elif self._mappings != self._layout.definition.mappings:
            notes.append(
                "For a live index, close it, PUT the analyzers to its _settings, open it and PUT its _mapping."
            )
        added = [name for companions in self._companions.values() for name in companions]
        if added and any(place.has_function for place in self._places.values()):
            notes.append(f"Your `query` function does not search {some_of(added)}, so the figures are without them.")
        elif added:
            notes.append(
                f"A hit that is found only in {some_of(added)} is highlighted only where that is among its field's "
                "`matched_fields`, which older servers ignore."
            )
        notes += self._templates
        if not any(place.settings.query for place in self._places.values()):
            searched = {self._fields.base(path) for place in self._places.values() for path in place.reached}
            covered = {path for path in self._fields.leaves if {path, *self._fields.copies(path)} & searched}
            if others := [path for path in self._fields.text_fields() if self._fields.base(path) not in covered]:
                notes.append(
                    f"The written query does not search {some_of(others)}. If your application does, add its clauses "
                    "to your own query, or give that as the target's `query` and run `fix` again."
                )
        if untouched := self._searched_but_not_filled():
            notes.append(
                f"Your query also searches {some_of(untouched)}, where the target's `document` puts no text. Nothing "
                "is mended there, and the mended fields outweigh it more than before: put {text} there too and run "
                "`fix` again."
            )
        if aliases := ", ".join(self._layout.definition.aliases):
            does = "leaves out" if self._is_live else "keeps"
            notes.append(f"{file} {does} the aliases {aliases}: move them to the new index only once it is filled.")
        return notes

    def _searched_but_not_filled(self) -> list[str]:
        places = self._places.values()
        filled = {self._fields.base(path) for place in places for path in place.reached}
        searched = {self._fields.base(path) for place in places for path in place.searched if self._is_text(path)}
        return sorted(searched - filled)

    def _searching(self, path: str) -> list[Place]:
        return [place for place in self._places.values() if path in place.searched]

    def _search_analyzer(self, path: str) -> str | None:
        """The one that every language's query names for this field."""
        named = {place.settings.search_analyzer for place in self._searching(path)}
        return named.pop() if len(named) == 1 else None

    def _is_text(self, path: str) -> bool:
        return self._fields.leaves.get(path, {}).get("type") in TEXT_TYPES

    def _name(self, path: str) -> str:
        return self._names.get(path, path)

    def _mapping(self, path: str) -> Json:
        """A field's own entry in the written mappings. One that dynamic mapping would add is spelt out."""
        if parent := self._fields.parents.get(path):
            return cast(Json, self._mapping(parent)["fields"][path[len(parent) + 1 :]])
        node, done = self._mappings, ""
        for above in [*ancestors(self._name(path)), self._name(path)]:
            properties = node.setdefault("properties", {})
            name, rest = above[len(done) :], self._name(path)[len(done) :]
            if name not in properties and any(f"{rest}.".startswith(f"{key}.") for key in properties):
                continue  # The mapping spells this level with dots.
            node, done = properties.setdefault(name, self._spelt_out(path if name == rest else above)), f"{above}."
        return node

    def _spelt_out(self, path: str) -> Json:
        own = deepcopy(self._fields.leaves.get(path) or self._fields.objects.get(path, {}))
        children: Iterable[str] = (child for child, parent in self._fields.parents.items() if parent == path)
        sub_fields = {child[len(path) + 1 :]: self._spelt_out(child) for child in children}
        return own | ({"fields": sub_fields} if sub_fields else {})


def _escaped(node: Any) -> Any:
    """The keys of a configuration are not expanded, and its values are."""
    if isinstance(node, dict):
        return {key: _escaped(value) for key, value in node.items()}
    if isinstance(node, list | tuple):
        return [_escaped(item) for item in node]
    return escaped(node) if isinstance(node, str) else node
