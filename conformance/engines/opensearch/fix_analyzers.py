"""A definition's analyzers. New ones are added beside the user's, which other fields may share and so never change."""

import re
from collections.abc import Collection, Sequence
from copy import deepcopy
from typing import Any

from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.composition import merged
from conformance.engines.opensearch.definition import Definition
from conformance.engines.opensearch.filters import FilterGroup, record_written
from conformance.engines.opensearch.fix_built_in import language_filters
from conformance.engines.opensearch.fix_scripts import for_scripts
from conformance.engines.opensearch.profile import WORDS_TOKENIZER
from conformance.engines.opensearch.trimming import names_of, reached_analysis
from conformance.plugin.fixer import free_name

STEMMING = r"stemmer|snowball|kstem|hunspell|\w+_stem"
_SYNONYMS = {"synonym", "synonym_graph"}
# An index side with one of these differs from its query side on purpose.
_EXPANDING = re.compile("gram|decompounder|shingle|pattern_capture|multiplexer|word_delimiter|path_hierarchy|synonym")
_HAS_NO_STOP_LIST = re.compile("standard|simple|whitespace|keyword|pattern|fingerprint|custom|snowball|cjk|.*[_\\d].*")


class AnalysisSettings:
    def __init__(self, components: dict[str, dict[str, Json]], scripts: frozenset[str]) -> None:
        self.scripts = scripts
        self._own = components
        self.components = deepcopy(components)

    def needed_by(self, names: Collection[str]) -> Json:
        """All of the user's components, and those of the added ones that these analyzers reach."""
        roots = [(kind, n) for kind in ("analyzer", "normalizer") for n in self.components.get(kind, {}) if n in names]
        reached = reached_analysis(Definition({"analysis": self.components}), reversed(roots))
        return merged(self._own, reached)

    def sides(self, field: Json) -> dict[str, str]:
        """The analyzers in effect on a field, by their parameters."""
        analyzers = self.components.get("analyzer", {})
        indexing = field.get("analyzer") or ("default" if "default" in analyzers else "standard")
        searching = field.get("search_analyzer") or ("default_search" if "default_search" in analyzers else indexing)
        quoted = {key: field[key] for key in field.keys() & {"search_quote_analyzer"}}
        return {"analyzer": indexing, "search_analyzer": searching, **quoted}

    def parameters(self, sides: dict[str, str]) -> dict[str, str]:
        """The same as a mapping's parameters, less a search analyzer that goes without saying."""
        is_implied = self.sides({"analyzer": sides["analyzer"]})["search_analyzer"] == sides["search_analyzer"]
        return {key: name for key, name in sides.items() if key != "search_analyzer" or not is_implied}

    def chain(self, name: str) -> Json | None:
        """An analyzer as a custom one. None for a plugin's, and any other that cannot be taken apart."""
        own = self._analyzer(name)
        if "tokenizer" in own and own.get("type", "custom") == "custom":
            return own | {key: list(names_of(own.get(key))) for key in ("char_filter", "filter")}
        if spelt_out := language_filters(own):
            named = [self.added("filter", *item) for item in spelt_out.items()]
            return {"type": "custom", "char_filter": [], "tokenizer": "standard", "filter": named}
        if own in ({"type": "simple"}, {"type": "keyword"}):
            tokenizer = "lowercase" if own["type"] == "simple" else "keyword"
            return {"type": "custom", "char_filter": [], "tokenizer": tokenizer, "filter": []}
        if own.get("type") not in {"standard", "whitespace"} or "max_token_length" in own:
            return None
        filters = ["lowercase", *self._stop_filters(name)] if own["type"] == "standard" else []
        return {"type": "custom", "char_filter": [], "tokenizer": own["type"], "filter": filters}

    def stems(self, name: str) -> bool:
        """One that cannot be taken apart is a language's or a plugin's."""
        chain = self.chain(name)
        if chain is None:
            return self._analyzer(name)["type"] not in {"standard", "pattern", "stop", "fingerprint"}
        return any(re.fullmatch(STEMMING, kind) for kind in self._kinds(chain))

    def can_make_bigrams(self, name: str) -> bool:
        chain = self.chain(name)
        return chain is not None and self._kind("tokenizer", chain["tokenizer"]) in {"standard", "icu_tokenizer"}

    def mended(self, name: str, added: Sequence[FilterGroup], *, is_search: bool) -> str:
        """A copy of an analyzer with these steps in it."""
        chain = self.chain(name)
        if chain is None or not added:
            return name
        added = [for_scripts(step, self.scripts) for step in added]
        markup = self._of_kind("char_filter", chain["char_filter"], {"html_strip"})
        ours = [self.added("char_filter", *item) for step in added for item in step.char_filters.items()]
        chain["char_filter"] = list(dict.fromkeys([*markup, *ours, *chain["char_filter"]]))
        for step in added:
            filters = self._filters(step, is_search)
            # Stop words and synonyms are written for the place that they have, so the new casing takes the old one's.
            outdone = {"casing": {"lowercase"}, "cjk-bigrams": {"cjk_bigram"}}.get(step.name, set())
            old = self._of_kind("filter", chain["filter"], outdone)
            # Pairs are made of the tokenizer's letters, before a stemmer marks or repeats them.
            stems = self._of_kind("filter", chain["filter"], {"keyword_repeat", "stemmer"})
            last = chain["filter"].index(stems[0]) if stems and step.name == "cjk-bigrams" else len(chain["filter"])
            at = chain["filter"].index(old[0]) if old else 0 if step.name == "casing" else last
            if step.name == "casing" and "lowercase" in filters and old:  # It may be a language's own.
                filters, old, at = filters[1:], [], at + 1
            head, tail = chain["filter"][:at], chain["filter"][at:]
            chain["filter"] = [
                *head,
                *(f for f in filters if f not in head),
                *(f for f in tail if f not in {*old, *filters}),
            ]
        return self.added(
            "analyzer", f"{name.removesuffix('_edited')}_fixed" + "_search" * _expands(added, is_search), chain
        )

    def like_the_index_side(self, indexing: str, searching: str) -> str:
        """The index analyzer for queries too, with the synonyms and stop words that the query side has."""
        ours, theirs = self.chain(indexing), self.chain(searching)
        if ours and any(_EXPANDING.search(kind) for kind in self._kinds(ours)):
            return searching
        lists = self._of_kind("filter", theirs["filter"], {*_SYNONYMS, "stop"}) if theirs else []
        if not (lists := [name for name in lists if not ours or name not in ours["filter"]]):
            return indexing
        if ours is None:
            return searching
        lower = self._of_kind("filter", ours["filter"], {"lowercase"})
        at = ours["filter"].index(lower[0]) + 1 if lower else 0
        ours["filter"][at:at] = lists
        return self.added("analyzer", f"{indexing}_search", ours)

    def new(self, name: str, chain: Sequence[FilterGroup], beside: str, tokenizer: str | None) -> dict[str, str]:
        """Both sides of a new field. It drops the markup and the stop words that the analyzer `beside` drops."""
        own, chain = self.chain(beside) or {}, [for_scripts(step, self.scripts) for step in chain]
        markup = self._of_kind("char_filter", list(names_of(own.get("char_filter"))), {"html_strip"})
        ours = [self.added("char_filter", *item) for step in chain for item in step.char_filters.items()]
        sides = {}
        for parameter, is_search in (("analyzer", False), ("search_analyzer", True)):
            filters = []
            for step in chain:
                filters += self._filters(step, is_search) + (
                    self._stop_filters(beside) if step.name == "casing" else []
                )
            analyzer = {
                "type": "custom",
                "char_filter": [*markup, *ours],
                "tokenizer": tokenizer or self.added("tokenizer", "words", WORDS_TOKENIZER),
                "filter": filters,
            }
            sides[parameter] = self.added("analyzer", name + "_search" * _expands(chain, is_search), analyzer)
        return sides

    def _filters(self, step: FilterGroup, is_search: bool) -> list[str]:
        filters = step.search_filters if is_search and step.search_filters is not None else step.filters
        record_written(filters)
        return [self.added("filter", *item) for item in filters.items()]

    def added(self, kind: str, name: str, component: Json | None) -> str:
        """The name under which a component is in the definition. One of the user's keeps its name."""
        if component is None:
            return name
        known = self.components.setdefault(kind, {})
        name = free_name(name, {other for other in known if known[other] != component})
        known[name] = component
        return name

    def component(self, group: str, name: str) -> Json:
        return {"type": name} | self.components.get(group, {}).get(name, {})

    def _stop_filters(self, name: str) -> list[str]:
        own = self._analyzer(name)
        if "tokenizer" in own:
            return self._of_kind("filter", list(names_of(own.get("filter"))), {"stop"})
        listed: dict[str, Any] = {key: own[key] for key in own.keys() & {"stopwords", "stopwords_path"}}
        if not listed and not _HAS_NO_STOP_LIST.fullmatch(kind := own.get("type", "custom")):
            listed = {"stopwords": "_english_" if kind == "stop" else f"_{kind}_"}
        return [self.added("filter", f"{name}_stop_words", {"type": "stop", **listed})] if listed else []

    def _analyzer(self, name: str) -> Json:
        return self.components.get("analyzer", {}).get(name) or {"type": "standard" if name == "default" else name}

    def _kind(self, group: str, name: str) -> str:
        return str(self.component(group, name)["type"])

    def _of_kind(self, group: str, names: Sequence[str], kinds: Collection[str]) -> list[str]:
        return [name for name in names if self._kind(group, name) in kinds]

    def _kinds(self, chain: Json) -> list[str]:
        return [self._kind("tokenizer", chain["tokenizer"]), *(self._kind("filter", name) for name in chain["filter"])]


def _expands(chain: Sequence[FilterGroup], is_search: bool) -> bool:
    return is_search and any(step.search_filters is not None for step in chain)
