"""Fixes for OpenSearch and Elasticsearch: the user's whole definition with the changes, and its query."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from conformance.config.environment import unescaped
from conformance.config.profiles import WordLists
from conformance.config.targets import Target
from conformance.engines.lucene.chain import Chain
from conformance.engines.lucene.field_fixes import (
    LANGUAGE_PLUGINS,
)
from conformance.engines.lucene.pair_fixer import PairFixer, SearchedField
from conformance.engines.lucene.term_distance import Terms
from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.fix_files import abridged, reviewable_json, word_files_of
from conformance.engines.opensearch.fix_index import FixedIndex
from conformance.engines.opensearch.fix_offers import edits_for, searched_fields
from conformance.engines.opensearch.fix_patch import add_patch
from conformance.engines.opensearch.fix_terms import terms_of
from conformance.engines.opensearch.inputs import input_paths
from conformance.engines.opensearch.layout import Place
from conformance.engines.opensearch.profile import readable_json
from conformance.engines.opensearch.queries import names_in
from conformance.engines.opensearch.trimming import ANALYZER_PARAMETERS
from conformance.engines.opensearch.workspace import Workspace
from conformance.languages.tags import ALL, served
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError
from conformance.plugin.fixer import Changes, Proposal, free_name
from conformance.plugin.http import HttpError
from conformance.plugin.original_target import OriginalTarget

if TYPE_CHECKING:
    from conformance.engines.opensearch.backend import OpenSearchBackend


class OpenSearchFixer(PairFixer):
    def __init__(self, original: OriginalTarget, words: WordLists, compounding: Collection[str]) -> None:
        super().__init__(original, words, compounding)
        backend = cast("OpenSearchBackend", original.backend)
        # Under `all`, bodies that name their language have fields only for the languages of the cases.
        self._places = {
            tag: _in_each_input(backend.place(tag), original.target)
            for tag in original.languages
            if tag != ALL or not backend.names_its_language(tag)
        }
        if any(place.suggests for place in self._places.values()):  # It cannot read the text fields that fixes add.
            raise ConformanceError(
                "`fix` has no fixes for a completion suggester; `check` names a remedy for each cause"
            )
        if any(place.has_function for place in self._places.values()):
            self.limits = [
                "Your `query` function is left as it is. For the fixes that change a query or add a field, give one of "
                "its requests as `query`, and run `fix` again."
            ]
        home = backend.workspace(next(iter(self._places)))
        has_icu = _has_part(home, "tokenizer", "icu_tokenizer")
        wanted = {lang: LANGUAGE_PLUGINS[lang] for lang in served(original.languages, LANGUAGE_PLUGINS)}
        with_plugins = [lang for lang, name in wanted.items() if _has_part(home, "analyzer", name)]
        self._searched = searched_fields(self._places)
        edits = edits_for(self._places)
        with_keywords = edits.get("normalizer", edits.get("folding-normalizer", ()))
        self.rounds = self.rounds_for(edits, has_icu=has_icu, with_plugins=with_plugins, with_keywords=with_keywords)

    def searched_fields(self) -> Sequence[SearchedField]:
        return self._searched

    def unsearched_fields(self, case: Case) -> Collection[str]:
        return sorted(self._places[self.original.tag_of(case.lang)].unsearched)

    def analysed(self, case: Case, texts: Sequence[tuple[Chain, str]]) -> Sequence[Terms | None]:
        home = cast("OpenSearchBackend", self.original.backend).workspace(case.lang)
        return [terms_of(home, chain, text) for chain, text in texts]

    def apply(self, proposal: Proposal, changes: Changes, folder: Path | None) -> None:
        queries: dict[str, Json] = {}
        proposal.needs_reindex = bool(changes.languages_with("same-preparation"))
        for layout in dict.fromkeys(place.layout for place in self._places.values()):
            places = {tag: place for tag, place in self._places.items() if place.layout is layout}
            index = FixedIndex(layout, places, self.scripts)
            for path in dict.fromkeys(path for place in places.values() for path in place.reached):
                index.mend(path, changes, self.compound_words, self.compounding)
            file = free_name("index", [Path(name).stem for name in proposal.files]) + ".json"
            for tag in places if changes else ():
                _use_definition(proposal.keys[tag], file)
            index.mend_templates(changes)
            for tag in places:
                keys = proposal.keys[tag] if changes else deepcopy(proposal.keys[tag])
                # A document's language asks for `every-language`, and the other locales' queries have to change.
                fixes = changes.fixes_in({tag}) | (changes.fixes_in(places) & {"every-language"})
                queries[tag] = index.search(tag, keys, fixes, self.original)
                self.keep_designed_parity(tag, keys)
            built = {tag: queries.pop(tag) for tag, place in places.items() if place.has_function}
            body = index.body(names_in(proposal.keys) | names_in(built))
            proposal.files[file], proposal.abridged[file] = reviewable_json(body), readable_json(abridged(body))
            proposal.files |= word_files_of(layout.definition)
            proposal.notes += index.notes(file)
            proposal.needs_reindex |= index.needs_reindex
            if changes:
                add_patch(proposal, self.original, places, body, list(self._places.values()))
            if changes and self.original.target.since_edition_3 and not index.has_new_terms:
                # The patched definition itself shows how a field's sides differ by design.
                for tag in (tag for tag, place in places.items() if place.settings.parity is None):
                    proposal.patch_keys[tag] |= {"parity": None, "reason": None}
        self.add_compound_lists(proposal, changes, "The filter {lang}_joints")
        if changes and ALL in proposal.keys and ALL not in self._places:
            _use_definition(proposal.keys[ALL], "index.json")
        is_one = all(query == next(iter(queries.values())) for query in queries.values())
        for tag, query in queries.items():
            file = "query.json" if is_one else f"query-{tag}.json"
            proposal.files[file] = proposal.abridged[file] = unescaped(readable_json(query))


def _in_each_input(place: Place, target: Target) -> Place:
    """Widens the fields to mend to those of every input, so that they keep their order in ranking.

    Before `builtin@3` no case runs there, so it takes only the fields that are analysed as a tested one is.
    """
    leaves = place.layout.fields.leaves

    def analysis_of(path: str) -> list[object]:
        return [leaves.get(path, {}).get(key) for key in ("type", "normalizer", *ANALYZER_PARAMETERS)]

    tested = list(map(analysis_of, place.reached))
    others = place.layout.reached(place.searched, input_paths(place, target))
    wanted = [path for path in others if target.since_edition_3 or analysis_of(path) in tested]
    return replace(place, reached=list(dict.fromkeys([*place.reached, *wanted])))


def _has_part(workspace: Workspace, kind: str, name: str) -> bool:
    """Asks the scratch index for a plugin's part, since listing the plugins needs a right over the whole cluster."""
    try:
        workspace.index.request("POST", "_analyze", {kind: name, "text": "a"})
    except HttpError as error:
        if error.status in {400, 403}:
            return False
        raise
    return True


def _use_definition(keys: dict[str, Any], file: str) -> None:
    keys.pop("index", None)
    keys["definition"] = file
