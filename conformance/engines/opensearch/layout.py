"""Which index and which fields each language's text is written to and searched in. It touches no engine."""

import json
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Any

from conformance.config.settings import Body
from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.composition import merged
from conformance.engines.opensearch.definition import Definition, as_list, nested
from conformance.engines.opensearch.dynamic_copies import map_copy, unmapped_copies
from conformance.engines.opensearch.errors import SearchKey, WrongKeyError
from conformance.engines.opensearch.inference import fuses_keyword_searches, keyword_request, without_models
from conformance.engines.opensearch.mapping import TEXT_TYPES, Fields, ancestors, unboosted
from conformance.engines.opensearch.pipelines import Pipeline
from conformance.engines.opensearch.queries import (
    SYNTAX_CLAUSES,
    UNSENT_PARTS,
    assumed_query,
    completed,
    deciding_parts,
    fields_in,
    names_in,
    sort_before_score,
    text_clauses,
)
from conformance.engines.opensearch.request_forms import SUGGESTER, as_request
from conformance.engines.opensearch.settings import OpenSearchSettings
from conformance.engines.opensearch.trimming import names_of, trimmed_properties, trimmed_settings
from conformance.model.errors import ConformanceError, some_of, suggestion
from conformance.model.trials import Document, Mode, Query, Refusal
from conformance.plugin.inputs import unknown_field
from conformance.plugin.waivers import is_waived

PLAIN_FIELD = "text"
# With no field named, each analyzer gets a field of its own, so that forty languages need not make forty indexes.
_ANALYZERS_FIELD = "conformance_text_by_"
_MODES: tuple[Mode, ...] = ("all", "any", "phrase", "prefix")


@dataclass(eq=False)
class Place:
    """One language in its layout. `document` and `requests` still hold `{text}` and `{query}`.

    Where the document puts words of its own beside the text, `text_alone` is the document without them.
    `unsearched` are the other text and keyword fields that the text reaches.
    `model_clauses` are the kinds of clause that were left out of the requests, since they ask a model.
    """

    layout: "Layout"
    tag: str
    settings: OpenSearchSettings
    document: Body
    requests: dict[Mode, Body]
    searched: list[str]
    reached: list[str]
    kept: set[str]
    analyzers: set[str]
    text_alone: Body | None
    unsearched: set[str]
    model_clauses: list[str]
    filters: Sequence[Json] = ()

    @property
    def has_function(self) -> bool:
        """Whether the application's code builds each request. `requests` then only show what it is like."""
        return _has_function(self.settings)

    def written_for(self, query: Query) -> Json | Refusal:
        """Returns the application's whole request, with its paging, sorting and highlights. Empty if it is assumed."""
        if not (own := self.settings.query):
            return {}
        return own.built_for(query.text) if own.code else own.filled(query=query.text, lang=self.tag, locale=self.tag)

    def request_for(self, query: Query) -> Json | Refusal:
        """Returns the parts of the request that decide the hits."""
        if not self.has_function:
            return self.requests[query.mode].filled(query=query.text)
        if isinstance(written := self.written_for(query), Refusal):
            return written
        searching = {part: own for part, own in written.items() if part != "suggest"}
        if searching.keys() <= UNSENT_PARTS:  # The engine answers a request without a query with every document.
            searching["query"] = {"match_all": {}}
        try:
            request = deciding_parts(searching, None)
        except ValueError as error:
            return Refusal("error", str(error))
        whole = completed(request, self.filters, self.layout.definition.mappings)
        return without_models(whole, self.layout.fields)[0]

    @cached_property
    def suggests(self) -> bool:
        """Whether a completion suggester searches. Its field shows no terms."""
        return any(clause.kind == SUGGESTER for clause in text_clauses(self.requests["all"].template))

    @cached_property
    def adds_words(self) -> bool:
        return _adds_words(self.requests["all"].template)

    @cached_property
    def highlight(self) -> Json | None:
        """The `highlight` of the application's request, unless the target waives it."""
        if not self.settings.query or self.suggests or is_waived("highlight", self.settings.waive):
            return None
        written = as_request(self.settings.query.filled(lang=self.tag, locale=self.tag)).body.get("highlight")
        return written if isinstance(written, dict) else None

    @cached_property
    def written(self) -> dict[str, Any]:
        """Each field of `document`, with its value."""
        return dict(self.layout.fields.values_in(self.document.template))

    @cached_property
    def holding_text(self) -> list[str]:
        return self.layout.holding_text(self.document.template)

    @cached_property
    def sources(self) -> list[str]:
        """The fields that reach a searched one. A field that `copy_to` fills counts only if it is written too."""
        fields = self.layout.fields
        written = self.written if self.settings.document else {}
        sources = []
        for base in dict.fromkeys(map(fields.base, self.searched)):
            feeding = [path for path in fields.leaves if base in fields.copies(path) and path != base]
            sources += [base, *feeding] if base in written or not feeding else feeding
        return list(dict.fromkeys(sources))

    def texts_by_path(self, document: Document) -> dict[str, str]:
        return {self.path_of(name): text for name, text in document.fields}

    def path_of(self, name: str) -> str:
        """Undoes `shown`: results and cases call an analyzer's own field `text`."""
        if name != PLAIN_FIELD:
            return name
        return next((path for path in self.searched if shown(path) == name), name)

    @cached_property
    def why_unranked(self) -> str | None:
        """Why the scores that are observed are not the order that a searcher sees."""
        if self.suggests:
            return "a completion suggester orders by weight, not by how well the text matches"
        if not self._sorts_by_score():
            return "the query's `sort` does not put the best score first"
        request = as_request(self.settings.query.filled(lang=self.tag, locale=self.tag) if self.settings.query else {})
        if request.is_reordered or fuses_keyword_searches(request.body, self.layout.fields):
            return "the order comes from a fusion of several keyword searches, or a retriever's `sort` or `rescore`"
        return None

    def _sorts_by_score(self) -> bool:
        """A key that the text does not fill is the same in each document of a case, so it leaves them to the next."""
        keys = sort_before_score(self.settings.query.template if self.settings.query else {})
        if keys is None or {"_doc", "_id"} & set(keys):
            return False
        return not self.layout.reached(map(self.layout.fields.concrete, keys), self.holding_text)


class Layout:
    """One index of the user's: a definition, with the analyzers that the target's keys put on its fields."""

    def __init__(
        self, definition: Definition, pipelines: Sequence[Pipeline] = (), *, since_edition_3: bool = False
    ) -> None:
        self.definition = definition
        self.made_by_copies: list[str] = []
        self._since_edition_3 = since_edition_3
        self.fields = Fields(definition.mappings)
        self.default_fields = list(names_of(definition.settings.get("query", {}).get("default_field", "*")))
        self.has_pipeline = bool(pipelines)
        self._pipelines_fields = {name for pipeline in pipelines for name in pipeline.fields}
        self._widened: dict[tuple[Place, frozenset[str]], Place] = {}
        self._has_default = "default" in definition.analysis.get("analyzer", {})
        self._analyzers: dict[str, str | None] = {}

    def admit(self, settings: OpenSearchSettings, tag: str) -> bool:
        """Take a language in, unless it wants another analyzer on a field than one that is here already."""
        wanted = dict.fromkeys(self._analyzed_by(settings, tag), settings.analyzer)
        if any(self._analyzers.get(path, analyzer) != analyzer for path, analyzer in wanted.items()):
            return False
        self._analyzers |= wanted
        for path, value in self.fields.values_in(settings.document and settings.document.filled(lang=tag, locale=tag)):
            self.fields.add_dynamic(path, value)
        self._map_searched_copies(settings, tag)
        has_no_mapping = not (self.definition.mappings.get("properties") or self.fields.templates)
        for path in wanted:
            is_plain = path.startswith(_ANALYZERS_FIELD)
            if is_plain or (has_no_mapping and (settings.analyzer or settings.search_analyzer or self._has_default)):
                self.fields.leaves.setdefault(path, {"type": "text"})
            if settings.analyzer and self.fields.add_dynamic(path, templates_only=True):
                self.fields.leaves[self.fields.concrete(path)]["analyzer"] = settings.analyzer
        return True

    def place(self, settings: OpenSearchSettings, tag: str, filters: Sequence[Json] = ()) -> Place:
        """`tag` stands for `{lang}` and `{locale}`. The cluster adds `filters` to each search."""
        fields = self.fields
        document = settings.document.filled(lang=tag, locale=tag) if settings.document else {}
        for path, _ in fields.values_in(document):
            if not fields.find(path) and fields.dynamic(path) == "strict" and not self.has_pipeline:
                raise self._unmapped(path, "document", "writes")
        named = self._expanded([name.strip() for name in settings.field] or self._only_field(settings))
        model_clauses: list[str] = []
        if settings.query:
            request = deciding_parts(settings.query.filled(lang=tag, locale=tag), settings.search_analyzer)
            request, model_clauses = keyword_request(request, fields)
            requests = dict.fromkeys(_MODES, request)
            searched = self._searched_by(request, unboosted(named))
        else:
            named = named or self._filled_by(document)
            assumed = {mode: assumed_query(fields, named, mode, settings.search_analyzer) for mode in _MODES}
            requests = {mode: as_request(own).body for mode, own in assumed.items()}
            searched = [fields.concrete(path) for path in unboosted(named)]
        if not document:
            chosen = [fields.concrete(path) for path in unboosted(named)] or _of_language(searched, tag)
            document = reduce(merged, (nested({path: "{text}"}) for path in self._sources(chosen)))
        reached = self.reached(searched, self.holding_text(document))
        if not reached and not self.has_pipeline:
            raise ConformanceError(
                f"in {tag}, the text is written to no field that is searched ({', '.join(searched)}); "
                "check `field`, `document` and `query`"
            )
        if settings.query or filters:
            whole = {mode: completed(own, filters, self.definition.mappings) for mode, own in requests.items()}
            requests = {mode: keyword_request(own, fields)[0] for mode, own in whole.items()}
        mentioned = names_in(requests["all"]) if settings.query or filters else set(unboosted(named))
        written = [path for path, _ in fields.values_in(document)]
        read = fields_in(requests["all"], fields, written) if settings.query or filters else sorted(mentioned)
        kept = self.needed_for([*searched, *read], written)
        analyzers = mentioned | {settings.search_analyzer or "default"}
        if _has_function(settings):  # For another text, it may name any field and any analyzer.
            kept |= self._all_filled_by(written)
            analyzers |= self.definition.analysis.get("analyzer", {}).keys()
        bodies = {mode: Body(request) for mode, request in requests.items()}
        is_comparable = not (self.has_pipeline or _adds_words(requests["all"]))
        alone = self._text_alone(document, reached) if is_comparable else document
        text_alone = None if alone == document else Body(alone)
        unsearched = self._analysing(self.holding_text(document)) - set(reached)
        return Place(
            self, tag, settings, Body(document), bodies, searched, reached, kept, analyzers, text_alone,
            unsearched, model_clauses, filters,
        )  # fmt: skip

    def place_for(self, document: Document, place: Place) -> Place | Refusal:
        """Returns the place with the fields that a whole document needs, unless the definition lacks one of them."""
        if not document.fields:
            return place
        paths = place.texts_by_path(document)
        known = {*place.written, *self._pipelines_fields}
        if not all(path in known or self._is_writable(path) for path in paths):
            names = [*known, *filter(self._is_writable, [*self.fields.leaves, *paths])]
            return unknown_field(document, list(dict.fromkeys(map(shown, names)))) or place
        return self.widened(place, paths.keys() - set(place.sources))

    def widened(self, place: Place, more: Collection[str] = ()) -> Place:
        """Returns the place with all the fields that its inputs, and `more` fields of a document, are indexed in."""
        if (key := (place, frozenset(more))) not in self._widened:
            written = [*place.sources, *more]
            kept = place.kept | self.needed_for(place.searched, written)
            if place.has_function:
                kept |= self._all_filled_by(written)
            unsearched = place.unsearched | (self._analysing(written) - kept)
            is_the_same = (kept, unsearched) == (place.kept, place.unsearched)
            self._widened[key] = place if is_the_same else replace(place, kept=kept, unsearched=unsearched)
        return self._widened[key]

    def _is_writable(self, path: str) -> bool:
        """A name that only the default dynamic mapping would take is more likely misspelt than meant."""
        fields = self.fields
        if not (path and all(path.split("."))) or path in fields.objects:
            return False
        return fields.add_dynamic(path, templates_only=True) and fields.base(fields.concrete(path)) == path

    def _analysing(self, written: Sequence[str]) -> set[str]:
        """Returns the text and keyword fields that these fields of a document reach, searched or not."""
        kinds = {*TEXT_TYPES, "keyword"}
        analysed = [path for path, mapping in self.fields.leaves.items() if mapping.get("type") in kinds]
        return self.needed_for(self.reached(analysed, written), list(written))

    def _all_filled_by(self, written: Sequence[str]) -> set[str]:
        return self.needed_for(self.reached(self.fields.leaves, written), list(written))

    def reached(self, searched: Iterable[str], written: Sequence[str]) -> list[str]:
        return [name for name in searched if any(self.fields.feeds(path, name) for path in written)]

    def properties(self, places: Iterable[Place], prefix: str = "", unsearched: Iterable[str] = ()) -> Json:
        kept = {*unsearched, *(path for place in places for path in place.kept)}
        return trimmed_properties(self.fields, kept, {path for place in places for path in place.searched}, prefix)

    def trimmed(self, places: Sequence[Place], unsearched: Collection[str] = ()) -> Definition:
        """What a scratch index for these languages is made from."""
        parameters = [self.fields.leaves[path] for place in places for path in (*place.kept, *unsearched)]
        settings = trimmed_settings(self.definition, parameters, {name for p in places for name in p.analyzers})
        properties = self.properties(places, unsearched=unsearched)
        return Definition(settings, {"properties": properties}, location=self.definition.location)

    def _map_searched_copies(self, settings: OpenSearchSettings, tag: str) -> None:
        searched = [*unboosted(settings.field), *self._query_patterns(settings, tag)]
        # Earlier editions keep their verdicts, in which a pattern covers the mapped fields alone.
        for target in unmapped_copies(self.fields, searched, follows_patterns=self._since_edition_3):
            if not is_waived(target, settings.waive) and map_copy(self.fields, target):
                self.made_by_copies.append(target)

    def _query_patterns(self, settings: OpenSearchSettings, tag: str) -> list[str]:
        if not settings.query:
            return []
        clauses = text_clauses(as_request(settings.query.filled(lang=tag, locale=tag)).body)
        return [pattern for clause in clauses for pattern in clause.patterns(self.default_fields)]

    def _analyzed_by(self, settings: OpenSearchSettings, tag: str) -> list[str]:
        if settings.field:
            return [path for name in unboosted(settings.field) for path in self.fields.matching(name) or [name]]
        if settings.query:
            patterns = self._query_patterns(settings, tag)
            return [path for name in patterns for path in self.fields.matching(name) or [name] if "*" not in path]
        if settings.document:
            return self.holding_text(settings.document.filled(lang=tag, locale=tag))
        return self._only_field(settings)

    def _only_field(self, settings: OpenSearchSettings) -> list[str]:
        if settings.query or settings.document:
            return []
        own = [path for path in self.fields.text_fields() if not path.startswith(_ANALYZERS_FIELD)]
        if settings.analyzer or (not own and (settings.search_analyzer or self._has_default)):
            return [_ANALYZERS_FIELD + re.sub(r"\W", "_", settings.analyzer or "default")]
        own = own or list(filter(self.fields.is_completion, self.fields.leaves))
        if len(own) == 1:
            return own
        advice = f"its text fields are: {some_of(own)}" if own else "it maps no text field, so name an `analyzer`"
        raise ConformanceError(f"the target needs the key `field`, to say what is searched in the definition; {advice}")

    def _expanded(self, names: list[str]) -> list[str]:
        """The fields that these names and patterns stand for, each with its boost."""
        expanded = []
        for name in names:
            pattern, caret, boost = (part.strip() for part in name.partition("^"))
            if "*" not in pattern:
                self.fields.add_dynamic(pattern, templates_only=True)
            if not (found := self.fields.matching(pattern)):
                raise self._unmapped(pattern, "field", "names")
            can_search = self.fields.is_completion if self.fields.is_completion(pattern) else self.fields.has_terms
            if not (searchable := [path + caret + boost for path in found if can_search(path)]):
                copies = "".join(f"; it is copied to `{target}`" for target in self.fields.copies(pattern)[:1])
                raise ConformanceError(f"`{pattern}` is not an indexed text or keyword field{copies}")
            expanded += searchable
        return expanded

    def _searched_by(self, request: Json, named: list[str]) -> list[str]:
        clauses = list(text_clauses(request["query"]))
        patterns = [pattern for clause in clauses for pattern in clause.patterns(self.default_fields)]
        for pattern in patterns:
            if "*" not in pattern:
                self.fields.add_dynamic(pattern, templates_only=True)
        found = [path for c in clauses for path in c.paths(self.fields, self.default_fields)] if patterns else named
        if clauses and clauses[0].kind == SUGGESTER:
            if other := next((path for path in patterns if not self.fields.is_completion(path)), None):
                raise WrongKeyError(
                    "query", f"`query` asks a suggester for `{other}`, which is not a `completion` field"
                )
            return list(dict.fromkeys(map(self.fields.concrete, patterns)))
        if searched := [self.fields.concrete(path) for path in found if self.fields.has_terms(path)]:
            return list(dict.fromkeys(searched))
        if patterns and found:
            raise WrongKeyError(
                "query", f"`query` searches `{found[0]}`, which is not an indexed text or keyword field"
            )
        if patterns:
            raise self._unmapped(patterns[0], "query", "searches")
        raise ConformanceError("cannot tell which fields `query` searches; name them in `field`")

    def holding_text(self, document: Json) -> list[str]:
        return [path for path, value in self.fields.values_in(document) if "{text}" in str(value)]

    def _text_alone(self, node: Any, reached: list[str], path: str = "") -> Any:
        """The document, with the text and nothing else in the fields that it reaches."""
        if isinstance(node, list):
            return [self._text_alone(item, reached, path) for item in node]
        if isinstance(node, dict):
            return {key: self._text_alone(own, reached, f"{path}.{key}" if path else key) for key, own in node.items()}
        if not self.reached(reached, [path]):
            return node
        return "{text}" if "{text}" in str(node) else None

    def _filled_by(self, document: Json) -> list[str]:
        holding = self.holding_text(document)
        if filled := list(filter(self.fields.has_terms, holding)) or list(filter(self.fields.is_completion, holding)):
            return list(dict.fromkeys(filled))
        raise WrongKeyError(
            "document", "`document` writes the text to no indexed field; name the searched one in `field`"
        )

    def _sources(self, searched: list[str]) -> list[str]:
        """Each field's own source, but for one that `copy_to` fills from another: it would get the text twice."""
        bases = list(dict.fromkeys(map(self.fields.base, searched)))
        copied = {target for base in bases for target in self.fields.copies(base)}
        return [base for base in bases if base not in copied] or bases[:1]

    def needed_for(self, read: list[str], written: list[str]) -> set[str]:
        """Returns the fields that an index needs so that those `read` get what is `written`."""
        fields = self.fields
        read = [path for path in (*read, *map(fields.concrete, read)) if not fields.is_model_only(path)]
        contexts = [context for path in read for context in as_list(fields.leaves.get(path, {}).get("contexts"))]
        read += [str(context["path"]) for context in contexts if isinstance(context, dict) and "path" in context]
        sources = list(fields.leaves) if self.has_pipeline else written  # A pipeline may write to any field.
        bases = set(map(fields.base, read))
        feeding = [path for path in sources if bases.intersection(fields.copies(path))]
        return {path for name in (*read, *feeding) for path in (*ancestors(name), name) if path in fields.leaves}

    def _unmapped(self, path: str, key: SearchKey, verb: str) -> WrongKeyError:
        own = self.fields.text_fields()
        advice = suggestion(path, own) if own else "it maps no text field"
        advice = f"its text fields are: {some_of(own)}" if advice.startswith("choose") else advice
        return WrongKeyError(key, f"`{key}` {verb} `{path}`, which the definition does not map; {advice}")


def shown(path: str) -> str:
    """A field's name in results."""
    return PLAIN_FIELD if path.startswith(_ANALYZERS_FIELD) else path


def _has_function(settings: OpenSearchSettings) -> bool:
    return bool(settings.query and settings.query.code)


def _adds_words(request: Json) -> bool:
    """Whether the query too has letters of its own beside the text, as where both sides write `{lang}_` before it."""
    clauses = (clause for clause in text_clauses(request["query"]) if clause.kind not in SYNTAX_CLAUSES)
    return any(re.search(r'\w[^"]*{query}|{query}[^"]*\w', json.dumps(clause.body)) for clause in clauses)


def _of_language(searched: list[str], tag: str) -> list[str]:
    """Of `title_tr`, `title_de` and `body`, a Turkish text is written to the first and the last."""
    own = re.compile(rf"(?<![a-z]){re.escape(tag.partition('-')[0])}(?![a-z])")
    families = [re.compile("[a-z]{2,3}".join(map(re.escape, own.split(name)))) for name in searched if own.search(name)]
    return [name for name in searched if own.search(name) or not any(family.match(name) for family in families)]
