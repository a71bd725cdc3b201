"""The backend: it gives each language its place, and each trial its pool."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import ClassVar

from conformance.config.profiles import builtin_profiles
from conformance.config.targets import Target
from conformance.engines.lucene.backend import LuceneBackend
from conformance.engines.lucene.expansion import Expansion
from conformance.engines.lucene.token_graph import Token
from conformance.engines.opensearch.acceptance import Acceptance, acceptance
from conformance.engines.opensearch.cluster import Cluster
from conformance.engines.opensearch.definition import Definition, load_definition
from conformance.engines.opensearch.errors import WrongKeyError
from conformance.engines.opensearch.fix import OpenSearchFixer
from conformance.engines.opensearch.highlights import Highlighter, HighlightSearch, asks_for_highlights
from conformance.engines.opensearch.init import discover, recognises
from conformance.engines.opensearch.init_findings import finding_in
from conformance.engines.opensearch.init_request import adopt_request
from conformance.engines.opensearch.inputs import filter_values_of, inputs_of, other_values_of
from conformance.engines.opensearch.layout import Layout, Place
from conformance.engines.opensearch.missing import MissingPartsError
from conformance.engines.opensearch.notes import notes_on
from conformance.engines.opensearch.pipelines import pipelines_of
from conformance.engines.opensearch.promises import FieldRules
from conformance.engines.opensearch.queries import depends_on_other_documents, traits_of
from conformance.engines.opensearch.rehearsal import needs_rehearsal, rehearse, require_best_hit, require_no_blocks
from conformance.engines.opensearch.remedies import REMEDIES
from conformance.engines.opensearch.request_lines import write_line
from conformance.engines.opensearch.scratch import ClusterIndex, remove_leftovers
from conformance.engines.opensearch.search_filters import (
    Filters,
    filtered_aliases,
    require_sound_processors,
    search_filters,
)
from conformance.engines.opensearch.settings import DEFAULT_URL, OpenSearchSettings
from conformance.engines.opensearch.sides import designed_expansions
from conformance.engines.opensearch.stages import analysis_stages, search_tokens
from conformance.engines.opensearch.unmapped_fields import require_mapped_copies, require_mapped_fields
from conformance.engines.opensearch.whole_corpus import OpenSearchIndex, OpenSearchLive
from conformance.engines.opensearch.workspace import Seen, Workspace
from conformance.languages.tags import ALL
from conformance.model.caveats import Caveat
from conformance.model.corpus import CorpusOptions
from conformance.model.definition_rules import DefinitionRule, WholeDefinition
from conformance.model.errors import ConformanceError
from conformance.model.explanation import StagesByField
from conformance.model.plain_words import PLAIN_WORD
from conformance.model.remedy import Trait
from conformance.model.trials import Answer, Document, Engine, Input, Marked, Observation, Query, Refusal, Trial
from conformance.plugin.pooling import Pool, with_rankings_refused
from conformance.plugin.waivers import how_to_waive


class OpenSearchBackend(LuceneBackend[OpenSearchSettings]):
    """After `start`, `place(lang)` gives a language's fields and bodies, and `workspace(lang)` its scratch index."""

    runs_side_by_side = True
    settings_type = OpenSearchSettings
    remedies = REMEDIES
    profiles = builtin_profiles("opensearch")
    connection_keys: ClassVar = {"url": DEFAULT_URL}
    fixer = OpenSearchFixer
    init_sources = "an OpenSearch or Elasticsearch index's definition or URL"
    recognises = staticmethod(recognises)
    draft = staticmethod(discover)
    finding_in = staticmethod(finding_in)
    adopt_request = staticmethod(adopt_request)
    samples = "index"

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self._clusters: dict[object, Cluster] = {}
        self._products: dict[tuple[str, str], None] = {}
        self._by_source: dict[object, list[Workspace]] = {}
        self._homes: dict[str, Workspace] = {}
        self._places: dict[str, Place] = {}
        self._inputs: dict[str, list[Input]] = {}
        self._field_rules = cache(FieldRules)
        self._highlighters: dict[Workspace, Highlighter] = {}
        self._notes: list[str] = []
        self._filters: dict[str, Filters] = {}
        self._acceptances: dict[object, Acceptance] = {}
        self._mapped: set[str] = set()
        self._rehearsed: set[Workspace] = set()
        self._other_indexes: list[ClusterIndex] = []

    def start(self) -> Engine:
        homes = {lang: self._home(lang) for lang in self.configured}
        # With `all`, what `{lang}` stands for is not known until a case comes.
        places = [self.place(lang) for lang in homes if lang != ALL or not self.names_its_language(lang)]
        lacks: list[MissingPartsError] = []
        for home in dict.fromkeys(homes.values()):
            own = [place for place in places if place.layout is home.layout]
            try:
                home.serve(own)
            except MissingPartsError as error:
                lacks.append(error)
            else:
                require_mapped_fields(own)
                if self.target.since_edition_3:
                    require_mapped_copies(own)
                self._add_notes(notes_on(home, own, self.target))
        if lacks:
            raise MissingPartsError.of((part for error in lacks for part in error.missing), lacks[0].location)
        for home in dict.fromkeys(homes.values()):
            self._rehearse(home, [lang for lang in homes if homes[lang] is home and lang in self._places])
        for lang in homes.keys() & self._places.keys():
            self._require_a_way_past_the_alias(lang)
        return Engine(
            version=", ".join(dict.fromkeys(version for _, version in self._products)),
            query_terms_from="observed",
            details={"product": ", ".join(dict.fromkeys(product for product, _ in self._products))}
            | ({"suggester": "completion"} if any(place.suggests for place in places) else {}),
            notes=self._notes,  # The same list, since a language that `all` brings later may add to it.
        )

    def left_behind(self) -> list[str]:
        indexes = [*(home.index for home in self._homes.values()), *self._other_indexes]
        return [index.name for index in indexes if index.may_exist]

    def definition_rules(self, lang: str) -> Iterator[DefinitionRule]:
        yield from self._field_rules(self.workspace(lang)).of_plain_text(self.place(lang))
        yield from filter(None, [self._whole_definition(lang)])

    def input_rules(self, lang: str, name: str | None) -> Iterable[DefinitionRule]:
        return self._field_rules(self.workspace(lang)).of_input(self.place(lang), name, self._whole_definition(lang))

    def _whole_definition(self, lang: str) -> WholeDefinition | None:
        definition = self._home(lang).layout.definition
        return self._acceptance(lang).answer if definition.analysis or definition.mappings else None

    def new_index(self, lang: str) -> ClusterIndex:
        """One more on a language's cluster, yet to be created. `close` removes it."""
        index = ClusterIndex(self._home(lang).cluster, self.settings(lang).scratch_prefix)
        self._other_indexes.append(index)
        self.cleanup.callback(index.remove)
        return index

    def scratch_index(self) -> OpenSearchIndex | None:
        """A suggester counts no hits, so it is observed as in a case."""
        return None if any(place.suggests for place in self._places.values()) else OpenSearchIndex(self)

    def live_index(self, name: str, options: CorpusOptions) -> OpenSearchLive:
        return OpenSearchLive(self, name, options)

    def live_sources(self) -> Iterable[str]:
        return (settings.index for settings in self.configured.values() if settings.index)

    def caveat(self, lang: str) -> Caveat | None:
        if (query := self.settings(lang).query) and query.code:
            return None
        return Caveat.on_query(is_guess=not query, real_test="your own function as `query`, or the `http` backend")

    def builds_query(self, locale: str) -> bool:
        return self.settings(locale).query is None

    def observe(self, trials: Sequence[Trial]) -> Iterator[Observation]:
        observations = super().observe([self._apart_if_needed(trial) for trial in trials])
        return with_rankings_refused(trials, observations, self._why_unranked)

    def observe_ranked(self, pools: Sequence[Pool]) -> list[Observation]:
        work = [(pool, Seen({}, {})) for pool in pools]
        languages = {d.lang for pool in pools for d in pool.documents}
        languages |= {search.query.locale for pool in pools for search in pool.searches}
        for home in dict.fromkeys(map(self._home, sorted(languages))):
            home.observe(work, self.place)
            self._rehearse(home, [lang for lang in sorted(languages) if self._home(lang) is home][:1])
        for lang in sorted(languages - self._mapped):
            require_mapped_fields([self.place(lang)], as_written=True)
            self._mapped.add(lang)
        return [seen.observation() for _, seen in work]

    def stages(self, text: Document | Query) -> StagesByField:
        lang = text.lang if isinstance(text, Document) else text.locale
        return analysis_stages(self.workspace(lang), self.place(lang), text)

    def inputs(self, lang: str) -> Sequence[Input]:
        if lang not in self._inputs:
            self._inputs[lang] = inputs_of(self.place(lang), self.target)
        return self._inputs[lang]

    def other_values(self, lang: str) -> Mapping[str, str]:
        return other_values_of(self.place(lang))

    def filter_values(self, lang: str) -> Mapping[str, Sequence[str]]:
        return filter_values_of(self.place(lang))

    def nullable_fields(self, lang: str) -> Sequence[str]:
        return list(self.other_values(lang))

    def highlights(self, searches: Sequence[tuple[Document, Query]]) -> list[Marked | Refusal | None]:
        outcomes: list[Marked | Refusal | None] = [None] * len(searches)
        by_home: dict[Workspace, dict[int, HighlightSearch]] = {}
        for number, (document, query) in enumerate(searches):
            home, query_place = self._home(query.locale), self.place(query.locale)
            if not asks_for_highlights(query_place) or self._home(document.lang) is not home:
                continue
            if isinstance(place := home.layout.place_for(document, self.place(document.lang)), Refusal):
                outcomes[number] = place
                continue
            by_home.setdefault(home, {})[number] = HighlightSearch(document, place, query, query_place)
            if home not in self._highlighters:
                self._highlighters[home] = Highlighter(home, partial(self.new_index, query.locale))
        for home, asked in by_home.items():
            for number, outcome in zip(asked, self._highlighters[home].highlights(list(asked.values())), strict=True):
                outcomes[number] = outcome
        return outcomes

    def expansions(self, lang: str) -> Mapping[str, Expansion]:
        return designed_expansions(self.workspace(lang), self.place(lang))

    def traits(self, lang: str) -> Trait:
        return traits_of(self.place(lang).requests["all"].template)

    def search_tokens(self, query: Query, field: str) -> list[Token]:
        return search_tokens(self.workspace(query.locale), self.place(query.locale), query, field)

    def place(self, lang: str) -> Place:
        if lang not in self._places:
            home, settings, tag = self._home(lang), self.settings(lang), self.target.tag_for(lang)
            self._filters[lang] = filters = search_filters(home.cluster, home.layout.definition, settings, tag)
            self._add_notes(filters.notes)
            try:
                place = home.layout.place(settings, tag, filters.clauses)
            except ConformanceError as error:
                blamed = [error.key] if isinstance(error, WrongKeyError) else []
                location = self.location_of(lang, *blamed, "field", "query", "document")
                raise ConformanceError(error.message, location) from None
            if self.target.since_edition_3:
                require_best_hit(place, self.location_of(lang, "query"))
                place = home.layout.widened(place)
            self._places[lang] = place
        return self._places[lang]

    def workspace(self, lang: str) -> Workspace:
        """Its `index` is ready for this language, and its `layout.definition` is the whole definition."""
        home = self._home(lang)
        home.serve([self.place(lang)])
        return home

    def _add_notes(self, notes: Iterable[str]) -> None:
        self._notes[:] = dict.fromkeys([*self._notes, *notes])

    def _home(self, lang: str) -> Workspace:
        """Languages that share a definition share an index, unless they put different analyzers on one field."""
        if lang not in self._homes:
            settings = self.settings(lang)
            cluster = self.cluster(settings)
            files = tuple(path.resolve() for path in settings.definition)
            ingest = tuple(settings.pipelines.items()), tuple(settings.waive), write_line(settings.document).pipeline
            source = (cluster, settings.scratch_prefix, settings.index, files, ingest)
            if source not in self._by_source:
                remove_leftovers(cluster, settings.scratch_prefix)
            homes = self._by_source.setdefault(source, [])
            home = next((home for home in homes if home.layout.admit(settings, self.target.tag_for(lang))), None)
            if home is None:
                definition = homes[0].layout.definition if homes else load_definition(settings, cluster)
                homes.append(home := self._new_home(cluster, settings, definition))
                home.layout.admit(settings, self.target.tag_for(lang))
            self._homes[lang] = home
        return self._homes[lang]

    def _new_home(self, cluster: Cluster, settings: OpenSearchSettings, definition: Definition) -> Workspace:
        require_no_blocks(definition, settings)
        pipelines = pipelines_of(cluster, definition, settings)
        layout = Layout(definition, pipelines, since_edition_3=self.target.since_edition_3)
        home = Workspace(cluster, settings.scratch_prefix, layout, pipelines)
        self.cleanup.callback(lambda: home.index.remove())
        return home

    def _acceptance(self, lang: str) -> Acceptance:
        definition, waivers = self._home(lang).layout.definition, self.settings(lang).waive
        if (key := (id(definition), *waivers)) not in self._acceptances:
            self._acceptances[key] = acceptance(definition, waivers, self.new_index(lang))
        return self._acceptances[key]

    def _rehearse(self, home: Workspace, languages: list[str]) -> None:
        """Once an index: for its listed languages, or else for the first that `all` brings."""
        if home in self._rehearsed or not languages:
            return
        self._rehearsed.add(home)
        for lang in languages:
            if pipeline := self._filters[lang].unjudged:
                require_sound_processors(home.index, pipeline, self.settings(lang).waive)
        places = [place for place in map(self.place, languages) if needs_rehearsal(place, home.pipelines)]
        accepted = self._acceptance(languages[0]).body if places else None
        if places and not (accepted and rehearse(self.new_index(languages[0]), accepted, places, home.pipelines)):
            self._add_notes(["The whole write and search were not tried, since no scratch index takes all fields."])

    def _require_a_way_past_the_alias(self, lang: str) -> None:
        """An assumed document has only its text, which few filters let through."""
        settings = self.settings(lang)
        aliases = filtered_aliases(self._home(lang).layout.definition, settings, self.target.tag_for(lang))
        if not aliases or settings.document:
            return
        (seen,) = self.observe([Trial((Document(PLAIN_WORD, lang),), (Query(PLAIN_WORD, lang),))])
        if isinstance(answer := seen.queries[0], Answer) and not answer.scores:
            raise ConformanceError(
                f"a document with only its text is not found through the filter of the alias {' or '.join(aliases)}; "
                f"give a `document` as the application writes it, or {how_to_waive(aliases[:1])}"
            )

    def cluster(self, settings: OpenSearchSettings) -> Cluster:
        key = (
            settings.url,
            settings.username,
            settings.password,
            settings.api_key,
            settings.aws_region,
            settings.ca_file,
        )
        if key not in self._clusters:
            self._clusters[key] = cluster = Cluster.of(settings)
            self.cleanup.callback(cluster.close)
            self._products[cluster.product()] = None
        return self._clusters[key]

    def names_its_language(self, lang: str) -> bool:
        settings = self.settings(lang)
        return any(
            body and body.mentions(n) for body in (settings.document, settings.query) for n in ("lang", "locale")
        )

    def _why_unranked(self, locale: str) -> str | None:
        return self.place(locale).why_unranked or self._filters[locale].why_unranked

    def _apart_if_needed(self, trial: Trial) -> Trial:
        """A fuzzy query, for one, keeps only the 50 nearest terms of the index, which may be other trials' terms."""
        for query in trial.queries:
            own = self.settings(query.locale).query
            if not own or trial.ranked:
                continue
            request = own.built_for(query.text) if own.code else own.template
            if not isinstance(request, Refusal) and depends_on_other_documents(request, query.text):
                return Trial(trial.documents, trial.queries, ranked=True)
        return trial
