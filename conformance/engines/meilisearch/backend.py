"""The backend: it gives each language its scratch index, and each trial's documents an index to themselves."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, NamedTuple

from conformance.config.profiles import builtin_profiles
from conformance.config.targets import Target
from conformance.engines.meilisearch.attributes import Attributes
from conformance.engines.meilisearch.definition import IndexSettings, load_definition
from conformance.engines.meilisearch.fix import MeilisearchFixer
from conformance.engines.meilisearch.highlights import highlight_parameters, marked_in
from conformance.engines.meilisearch.init import adopt_request, discover, finding_in, recognises
from conformance.engines.meilisearch.queries import (
    PAGING,
    UNSENT_PARAMETERS,
    engine_locale,
    follows_locale,
    searches_for,
)
from conformance.engines.meilisearch.remedies import REMEDIES
from conformance.engines.meilisearch.scratch import MeilisearchScratch, remove_leftovers
from conformance.engines.meilisearch.server import MeilisearchServer, TaskFailedError, reason_of
from conformance.engines.meilisearch.settings import DEFAULT_URL, MeilisearchSettings
from conformance.engines.meilisearch.workspace import Contents, Hits, Outcome, Search, as_search, observe_each
from conformance.languages.tags import ALL
from conformance.model.caveats import Caveat
from conformance.model.definition_rules import DefinitionRule
from conformance.model.errors import ConformanceError
from conformance.model.trials import Answer, Document, Engine, Input, Marked, Observation, Query, Refusal, Stored, Trial
from conformance.plugin.http import HttpError
from conformance.plugin.scratch import ScratchBackend


class _Home(NamedTuple):
    scratch: MeilisearchScratch
    definition: IndexSettings
    version: str


class _Group(NamedTuple):
    """Documents of one trial that share an index, and what each of the trial's queries asks of it."""

    scratch: MeilisearchScratch
    positions: list[int]
    contents: Contents
    searches: list[list[Search]]


class MeilisearchBackend(ScratchBackend[MeilisearchSettings]):
    settings_type = MeilisearchSettings
    tells_languages_apart = False
    remedies = REMEDIES
    fixer = MeilisearchFixer
    profiles = builtin_profiles("meilisearch")
    connection_keys: ClassVar = {"url": DEFAULT_URL}
    init_sources = "a Meilisearch index's settings or URL"
    recognises = staticmethod(recognises)
    draft = staticmethod(discover)
    finding_in = staticmethod(finding_in)
    adopt_request = staticmethod(adopt_request)

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self._homes: dict[object, _Home] = {}
        self._attributes_by_language: dict[str, Attributes] = {}

    def start(self) -> Engine:
        by_source = defaultdict(list)
        for lang, settings in self.configured.items():
            if settings.query and self.target.since_edition_3:
                PAGING.require_best_hit(settings.query.template, self.location_of(lang, "query"))
            by_source[_source(settings)].append(lang)
        versions = [self._open(languages) for languages in by_source.values()]
        definitions = [home.definition for home in self._homes.values()]
        return Engine(
            version=", ".join(dict.fromkeys(versions)),
            query_terms_from="none",
            bm25=False,
            details={
                "typo_tolerance": _on_or_off([definition.typo_tolerance for definition in definitions]),
                "prefix_search": _on_or_off([definition.prefix_search for definition in definitions]),
            },
            notes=list(dict.fromkeys(self._notes(definitions))),
        )

    def left_behind(self) -> list[str]:
        return [home.scratch.name for home in self._homes.values() if home.scratch.may_exist]

    def live_sources(self) -> Iterable[str]:
        return (settings.index for settings in self.configured.values() if settings.index)

    def caveat(self, lang: str) -> Caveat | None:
        return Caveat.on_query(is_guess=self.builds_query(lang))

    def builds_query(self, locale: str) -> bool:
        return self.settings(locale).query is None

    def observe(self, trials: Sequence[Trial]) -> Iterator[Observation]:
        plans = [list(self._groups(trial)) for trial in trials]
        wanted: dict[MeilisearchScratch, dict[Contents, set[Search]]] = defaultdict(lambda: defaultdict(set))
        for group in (group for groups in plans for group in groups):
            wanted[group.scratch][group.contents].update(*group.searches)
        seen = {index: observe_each(index, asked) for index, asked in wanted.items()}
        for trial, groups in zip(trials, plans, strict=True):
            observation = _observation(trial, [(group, seen[group.scratch][group.contents]) for group in groups])
            for position, document in enumerate(trial.documents):
                if refusal := self._attributes(document.lang).refusal(document):
                    observation.documents[position] = refusal
            yield observation

    def inputs(self, lang: str) -> list[Input]:
        return self._attributes(lang).inputs

    def definition(self, lang: str) -> IndexSettings:
        return self._home(lang).definition

    def version(self, lang: str) -> str:
        return self._home(lang).version

    def locale_of(self, lang: str) -> str | None:
        """Returns the server's name for a language, if it has one."""
        name = engine_locale(lang)
        return name if lang != ALL and self._home(lang).scratch.takes_locale(name) else None

    def other_values(self, lang: str) -> dict[str, str]:
        return self._attributes(lang).other_values()

    def filter_values(self, lang: str) -> dict[str, list[str]]:
        return self._attributes(lang).filter_values()

    def definition_rules(self, lang: str) -> Iterable[DefinitionRule]:
        if not self.target.since_edition_3:
            return ()
        definition, query = self._home(lang).definition, self.settings(lang).query
        query_sorts = bool(query and query.template.get("sort"))
        return *definition.rules(), definition.relevance_before_sorting(query_sorts=query_sorts)

    def highlights(self, searches: Sequence[tuple[Document, Query]]) -> Iterator[Marked | Refusal | None]:
        indexed = None
        for document, query in searches:
            (index, definition, _), body = self._home(document.lang), self.settings(query.locale).query
            asked = self._searches(query, index, limit=1)
            if not (asked and body and (parameters := highlight_parameters(body, self.target.tag_for(query.locale)))):
                yield None
                continue
            if refusal := self._attributes(document.lang).refusal(document):
                yield refusal
                continue
            try:
                if document != indexed:
                    indexed = None
                    index.hold([self._attributes(document.lang).record(document)])
                    indexed = document
            except TaskFailedError as error:
                yield Refusal("rejected", error.message)
                continue
            yield marked_in(index, json.loads(asked[0]) | parameters, definition.displayed)

    def _open(self, languages: list[str]) -> str:
        sharing = [self.settings(lang) for lang in languages]
        first = sharing[0]
        server = MeilisearchServer(first)
        self.cleanup.callback(server.close)
        version = server.version()
        definition = load_definition(first, server)
        records = (self._new_attributes(lang, definition).record(Document("", lang)) for lang in languages)
        attributes = [name for record in records for name in record]
        if ALL in languages and not definition.searchable and _names_by_language(self.settings(ALL)):
            raise ConformanceError("`document` names an attribute by its language, so list the `languages`")
        for own in (settings.query.template for settings in sharing if settings.query):
            attributes += [name for name in own.get("attributesToSearchOn") or () if "*" not in name]
        remove_leftovers(server, first.scratch_prefix)
        index = MeilisearchScratch(server, first.scratch_prefix)
        self._homes[_source(first)] = _Home(index, definition, version)
        self.cleanup.callback(index.remove)
        # With every attribute searchable, a query for 0 would find a document by its key.
        searchable = {"searchableAttributes": definition.searchable or list(dict.fromkeys(attributes))}
        try:
            index.create(definition.copied | searchable)
            path = f"/indexes/{index.name}/settings"
            if definition.only_judged:
                for body in (definition.only_judged, dict.fromkeys(definition.only_judged)):
                    server.wait(server.enqueue("PATCH", path, body))
            if filterable := definition.copied.get("filterableAttributes"):
                server.wait(server.enqueue("PATCH", path, {"filterableAttributes": [index.key, *filterable]}))
        except (HttpError, TaskFailedError) as error:
            if isinstance(error, HttpError) and error.status != 400:
                raise
            reason = reason_of(error.body) if isinstance(error, HttpError) else error.message
            raise ConformanceError(
                f"Meilisearch {version} refuses the settings: {reason}", definition.location
            ) from None
        return version

    def _home(self, lang: str) -> _Home:
        return self._homes[_source(self.settings(lang))]

    def _attributes(self, lang: str) -> Attributes:
        if lang not in self._attributes_by_language:
            self._attributes_by_language[lang] = self._new_attributes(lang, self._home(lang).definition)
        return self._attributes_by_language[lang]

    def _new_attributes(self, lang: str, definition: IndexSettings) -> Attributes:
        return Attributes(self.settings(lang), self.target.tag_for(lang), definition, self.target)

    def _record(self, document: Document) -> str:
        return json.dumps(self._attributes(document.lang).record(document), ensure_ascii=False)

    def _groups(self, trial: Trial) -> Iterator[_Group]:
        """A case's document never meets its control document, which would count in language detection."""
        is_apart = not trial.ranked and len(trial.documents) <= 2
        members: dict[tuple[MeilisearchScratch, int], list[int]] = defaultdict(list)
        for position, document in enumerate(trial.documents):
            members[self._home(document.lang).scratch, position if is_apart else 0].append(position)
        for (index, _), positions in members.items():
            contents = tuple(self._record(trial.documents[position]) for position in positions)
            limit = min(trial.limit or len(positions), len(positions))
            yield _Group(index, positions, contents, [self._searches(q, index, limit) for q in trial.queries])

    def _searches(self, query: Query, index: MeilisearchScratch, limit: int) -> list[Search]:
        home, own = self._home(query.locale), self.settings(query.locale).query
        if home.scratch is not index:
            return []
        locale = self.target.tag_for(query.locale)
        searches = searches_for(query, own, locale, home.definition, index.takes_locale)
        return [as_search(parameters, limit) for parameters in searches]

    def _notes(self, definitions: list[IndexSettings]) -> Iterator[str]:
        yield "Meilisearch shows no terms, so `parity` is unsupported. The other checks use its real hits."
        for settings in self.configured.values():
            if settings.query is None:
                yield "The query was assumed: `matchingStrategy: all`. Give `query` to test the application's own."
            elif unused := sorted(settings.query.template.keys() & UNSENT_PARAMETERS):
                yield f"Left out of the query, so that every hit shows: {', '.join(unused)}."
            if settings.query and follows_locale(settings.query):
                yield "`locales` gets the bare language, such as zh for zh-Hans, and none that the server lacks."
        if any(definition.typo_tolerance or definition.prefix_search for definition in definitions):
            yield "Typo tolerance or prefix search was on, so a near spelling can pass as a hit."
        if dropped := sorted({name for definition in definitions for name in definition.dropped}):
            yield f"Not copied to the scratch index: {', '.join(dropped)}."


def _source(settings: MeilisearchSettings) -> object:
    file = settings.settings and settings.settings.resolve()
    return settings.url, settings.api_key, settings.ca_file, settings.scratch_prefix, settings.index, file


def _names_by_language(settings: MeilisearchSettings) -> bool:
    names = settings.document.template if settings.document else {}
    return any("{lang}" in name or "{locale}" in name for name in names)


def _observation(trial: Trial, outcomes: list[tuple[_Group, Outcome]]) -> Observation:
    documents: list[Stored | Refusal] = [Stored(None)] * len(trial.documents)
    scores: list[Hits] = [{} for _ in trial.queries]
    for group, outcome in outcomes:
        if isinstance(outcome, Refusal):
            for position in group.positions:
                documents[position] = outcome
            continue
        for best, searches in zip(scores, group.searches, strict=True):
            for number, score in (hit for search in searches for hit in outcome[search].items()):
                best[group.positions[number]] = max(score, best.get(group.positions[number], score))
    return Observation(documents, [Answer(None, _by_rank(best)) for best in scores])


def _by_rank(scores: Hits) -> Hits:
    """1, 1/2, 1/3 and so on, since the last ranking rule may move a score by too little to count as a lead."""
    ranks = {score: rank for rank, score in enumerate(sorted(set(scores.values()), reverse=True), start=1)}
    return {position: 1 / ranks[score] for position, score in scores.items()}


def _on_or_off(switches: list[bool]) -> str:
    return "on" if all(switches) else "on in some languages" if any(switches) else "off"
