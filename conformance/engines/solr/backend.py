"""The backend: it gives each schema a scratch collection, and each document and query its fields."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import ClassVar

from conformance.config.profiles import builtin_profiles
from conformance.config.targets import Target
from conformance.engines.lucene.backend import LuceneBackend
from conformance.engines.lucene.expansion import Expansion, designed_expansion
from conformance.engines.lucene.token_graph import Token
from conformance.engines.solr.chains import ChainReader
from conformance.engines.solr.config_set import HIGHLIGHTED, ConfigSet
from conformance.engines.solr.edismax import PAGING
from conformance.engines.solr.fix import SolrFixer
from conformance.engines.solr.init import discover, finding_in, recognises
from conformance.engines.solr.init_request import adopt_request
from conformance.engines.solr.inputs import inputs_of, other_values_of
from conformance.engines.solr.layout import Layout
from conformance.engines.solr.promises import FieldRules
from conformance.engines.solr.remedies import REMEDIES
from conformance.engines.solr.schema import Schema
from conformance.engines.solr.scratch import Scratch, scratch_on
from conformance.engines.solr.server import SolrServer, reason_of
from conformance.engines.solr.settings import DEFAULT_URL, SolrSettings
from conformance.engines.solr.whole_schema import try_whole_schema
from conformance.engines.solr.workspace import SolrDocument, SolrSearch, SolrWorkspace
from conformance.model.caveats import Caveat
from conformance.model.definition_rules import DefinitionRule, ValueLimit, WholeDefinition
from conformance.model.errors import ConformanceError, some_of
from conformance.model.explanation import StagesByField
from conformance.model.trials import Answer, Document, Engine, Input, Marked, Observation, Query, Refusal, Stored, Trial
from conformance.plugin.http import HttpError
from conformance.plugin.pooling import Pool, with_rankings_refused

_ASSUMED = "The query was assumed: the standard parser with `q.op=AND` and `sow=false`, on escaped text."
_NOT_COPIED = "Not copied to the scratch collection: solrconfig.xml with its update processors, and unsearched fields."


class SolrBackend(LuceneBackend[SolrSettings]):
    settings_type = SolrSettings
    remedies = REMEDIES
    profiles = builtin_profiles("solr")
    connection_keys: ClassVar = {"url": DEFAULT_URL}
    init_sources = "a Solr schema or collection URL"
    fixer = SolrFixer
    recognises = staticmethod(recognises)
    draft = staticmethod(discover)
    finding_in = staticmethod(finding_in)
    adopt_request = staticmethod(adopt_request)

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self._homes: dict[object, SolrWorkspace] = {}
        self._layouts: dict[str, Layout] = {}
        self._inputs: dict[str, list[Input]] = {}
        self._scratches: list[Scratch] = []
        self._field_rules = cache(FieldRules)
        self._acceptance: dict[object, WholeDefinition] = {}

    def start(self) -> Engine:
        by_source = defaultdict(list)
        for lang, settings in self.configured.items():
            if settings.params and self.target.since_edition_3:
                PAGING.require_best_hit(settings.params.template, self.location_of(lang, "params"), settings.waive)
            by_source[_source(settings)].append(lang)
        for languages in by_source.values():
            self._open(languages)
        servers = [home.scratch.server for home in self._homes.values()]
        fields = [field for home in self._homes.values() for field in home.config.fields.values()]
        types = some_of(list(dict.fromkeys(f"{field.type.get('name')} ({field.name})" for field in fields)))
        parsers = [self._layout(lang).edismax for lang in self.configured]
        notes = [_NOT_COPIED] if all(parsers) else [_ASSUMED, _NOT_COPIED]
        if left_out := dict.fromkeys(key for parser in parsers if parser for key in parser.left_out):
            notes.append(f"Left out of `params`: {', '.join(left_out)}.")
        return Engine(
            version=", ".join(dict.fromkeys(server.version for server in servers)),
            query_terms_from="observed",
            details={"mode": ", ".join(dict.fromkeys("cloud" if s.is_cloud else "standalone" for s in servers))},
            notes=[*notes, f"Field types in effect: {types}."],
        )

    def live_sources(self) -> Iterable[str]:
        return (settings.collection for settings in self.configured.values() if settings.collection)

    def caveat(self, lang: str) -> Caveat | None:
        return Caveat.on_query(is_guess=self.builds_query(lang))

    def builds_query(self, locale: str) -> bool:
        return not self.settings(locale).params

    def left_behind(self) -> list[str]:
        return [scratch.name for scratch in self._scratches if scratch.may_exist]

    def schema(self, lang: str) -> Schema:
        return self._home(lang).config.schema

    def further_scratch(self, lang: str) -> Scratch:
        """Returns a scratch collection that is not created yet, and that is removed when the backend closes."""
        return self._new_scratch(self._home(lang).scratch.server, self.settings(lang))

    def boosts(self, lang: str) -> dict[str, str]:
        """Returns the searched fields whose terms are compared, with their boosts."""
        return self._layout(lang).boosts

    def reached_fields(self, lang: str) -> list[str]:
        """Returns those of them that a document of this language fills."""
        return list(self._entry(Document("text", lang), 0).shown)

    def inputs(self, lang: str) -> Sequence[Input]:
        if lang not in self._inputs:
            self._inputs[lang] = inputs_of(self._layout(lang), self.target)
        return self._inputs[lang]

    def other_values(self, lang: str) -> Mapping[str, str]:
        return other_values_of(self._layout(lang))

    def expansions(self, lang: str) -> Mapping[str, Expansion]:
        schema = self.schema(lang)
        reader = ChainReader(schema, with_lists=False)
        found = {name: designed_expansion(*reader.sides(schema.field(name)).values()) for name in self.boosts(lang)}
        return {name: expansion for name, expansion in found.items() if expansion}

    def highlights(self, searches: Sequence[tuple[Document, Query]]) -> list[Marked | Refusal | None]:
        return [self._highlight(document, query) for document, query in searches]

    def _highlight(self, document: Document, query: Query) -> Marked | Refusal | None:
        home, layout = self._home(query.locale), self._layout(query.locale)
        if not layout.highlighting or self._home(document.lang) is not home:
            return None
        if layout.highlighting.obstacle:
            return Refusal("unsupported", layout.highlighting.obstacle)
        if refusal := self._unknown_field(document):
            return refusal
        (stored,) = home.hold([SolrDocument(HIGHLIGHTED, self._layout(document.lang).values(document), ())])
        if isinstance(stored, Refusal):
            return stored
        search = SolrSearch(HIGHLIGHTED, query, layout.boosts, [0], None, layout.edismax)
        names = [name for name in layout.highlighted if home.config.has_field(name, HIGHLIGHTED)]
        return home.highlight(search, layout.highlighting, names)

    def definition_rules(self, lang: str) -> Iterator[DefinitionRule]:
        config = self._home(lang).config
        for name in self._layout(lang).boosts:
            yield from self._field_rules(config.schema).promised(config.fields[name])
            yield from map(ValueLimit, filter(None, config.schema.limits_into(name)))
        yield self._whole_schema(lang)

    def input_rules(self, lang: str, name: str | None) -> Iterable[DefinitionRule]:
        layout = self._layout(lang)
        written = [name] if name else layout.holding_text or layout.filled
        rules = self._field_rules(layout.schema).of_input(layout, written, self._whole_schema(lang))
        # Without a `document`, a plain text is put straight into the searched fields, and cut as `copyField` cuts it.
        cuts = [] if name or layout.holding_text else map(layout.schema.longest_copy, written)
        return *rules, *map(ValueLimit, filter(None, cuts))

    def _whole_schema(self, lang: str) -> WholeDefinition:
        if (source := _source(self.settings(lang))) not in self._acceptance:
            self._acceptance[source] = self._try_whole_schema(lang)
        return self._acceptance[source]

    def observe(self, trials: Sequence[Trial]) -> Iterator[Observation]:
        return with_rankings_refused(trials, super().observe(trials), self._why_unranked)

    def _why_unranked(self, locale: str) -> str | None:
        edismax = self._layout(locale).edismax
        return "`sort` or `rq` in `params` gives the order" if edismax and not edismax.sorts_by_score else None

    def observe_ranked(self, pools: Sequence[Pool]) -> list[Observation]:
        documents: dict[tuple[int, int], Stored | Refusal] = {}
        answers: dict[tuple[int, int], Answer | Refusal] = {}
        for p, pool in enumerate(pools):
            refusals = enumerate(map(self._unknown_field, pool.documents))
            documents |= {(p, number): refusal for number, refusal in refusals if refusal}
        for home in self._homes.values() if pools else ():
            entries = {
                (p, number): self._entry(document, p)
                for p, pool in enumerate(pools)
                for number, document in enumerate(pool.documents)
                if self._home(document.lang) is home and (p, number) not in documents
            }
            places, ids = list(entries), {place: id_ for id_, place in enumerate(entries)}
            requests = {
                (p, number): self._search(
                    p, query, {ids[p, n]: entries[p, n] for n in among if (p, n) in ids}, pool.limit
                )
                for p, pool in enumerate(pools)
                for number, (query, among) in enumerate(pool.searches)
                if self._home(query.locale) is home
            }
            documents |= zip(entries, home.hold(list(entries.values())), strict=True)
            for place, answer in zip(requests, home.search(list(requests.values())), strict=True):
                if isinstance(answer, Answer):
                    answer.scores = {places[id_][1]: score for id_, score in answer.scores.items()}
                answers[place] = answer
        return [
            Observation(
                [documents[p, number] for number in range(len(pool.documents))],
                [answers[p, number] for number in range(len(pool.searches))],
            )
            for p, pool in enumerate(pools)
        ]

    def stages(self, text: Document | Query) -> StagesByField:
        with suppress(HttpError):  # The observed terms are shown all the same.
            if isinstance(text, Document) and text.fields:
                values = self._layout(text.lang).texts_alone(text)
                home = self._home(text.lang)
                return {name: home.stages([name], "\n".join(texts), "index")[name] for name, texts in values.items()}
            if isinstance(text, Document):
                return self._home(text.lang).stages(self._entry(text, 0).shown, text.text, "index")
            return self._home(text.locale).stages(list(self._layout(text.locale).boosts), text.text, "query")
        return {}

    def search_tokens(self, query: Query, field: str) -> list[Token]:
        with suppress(HttpError):
            return self._home(query.locale).search_tokens(field, query.text)
        return []

    def _open(self, languages: list[str]) -> None:
        first = self.settings(languages[0])
        server = SolrServer(
            first.url, username=first.username, password=first.password, ca_file=first.ca_file, reason=reason_of
        )
        self.cleanup.callback(server.close)
        schema = Schema.from_file(first.schema) if first.schema else None
        server.identify()
        schema = schema or Schema.from_collection(server, str(first.collection))
        config = ConfigSet(schema)
        for lang in languages:
            try:
                self._layouts[lang] = layout = self._new_layout(schema, lang)
                config.add(layout.fields, of_any_type=True)
                config.add(layout.boosts)
                config.read_by_functions.update(layout.edismax.boosting_fields if layout.edismax else ())
                if layout.highlighting:
                    config.add_as_declared([*layout.fields, *layout.highlighted, *layout.highlighting.queried(schema)])
            except ConformanceError as error:
                keys = self.target.keys(lang, SolrSettings)
                location = error.location or keys["field" if "field" in keys else "params"].location
                raise ConformanceError(error.message, location) from None
        scratch = self._new_scratch(server, first)
        scratch.remove_leftovers()
        self._homes[_source(first)] = SolrWorkspace(scratch, config)
        scratch.create(config.files(server.lucene_version), schema.location)

    def _new_scratch(self, server: SolrServer, settings: SolrSettings) -> Scratch:
        self._scratches.append(scratch := scratch_on(server, settings.scratch_prefix, settings.configsets))
        self.cleanup.callback(scratch.remove)
        return scratch

    def _try_whole_schema(self, lang: str) -> WholeDefinition:
        if self.settings(lang).collection:  # This server has loaded it.
            return WholeDefinition()
        home = self._home(lang)
        return try_whole_schema(home.config.schema, lambda: self.further_scratch(lang))

    def _home(self, lang: str) -> SolrWorkspace:
        return self._homes[_source(self.settings(lang))]

    def _layout(self, lang: str) -> Layout:
        if lang not in self._layouts:
            self._layouts[lang] = self._new_layout(self.schema(lang), lang)
        return self._layouts[lang]

    def _new_layout(self, schema: Schema, lang: str) -> Layout:
        tag = self.target.tag_for(lang)
        return Layout(schema, self.settings(lang), tag, since_edition_3=self.target.since_edition_3)

    def _unknown_field(self, document: Document) -> Refusal | None:
        parts = (part for part in (document, *document.beside) if part.fields)
        return next(filter(None, (self._layout(part.lang).unknown_field(part) for part in parts)), None)

    def _entry(self, document: Document, pool: int) -> SolrDocument:
        layout = self._layout(document.lang)
        values = layout.values(document)
        alone = layout.texts_alone(document) if document.fields else {}
        shown = list(alone) if document.fields else layout.require_reached(values)
        has_fixed_words = any(values[name] != texts for name, texts in alone.items())
        for part in document.beside:
            if self._home(part.lang) is self._home(document.lang):
                for name, texts in self._entry(part, pool).values.items():
                    values[name] = [" ".join([*values.get(name, ()), *texts])]  # The field may hold only one value.
        return SolrDocument(pool, values, shown, alone if has_fixed_words else None)

    def _search(self, pool: int, query: Query, among: Mapping[int, SolrDocument], limit: int | None) -> SolrSearch:
        """A string field's query terms cost a request each, so they are read only where a text has reached it."""
        layout = self._layout(query.locale)
        strings = [name for name in layout.searched if name not in layout.boosts]
        reached = {name: "1" for name in strings if any(name in entry.shown for entry in among.values())}
        return SolrSearch(pool, query, layout.boosts | reached, list(among), limit, layout.edismax)


def _source(settings: SolrSettings) -> object:
    server = settings.url, settings.username, settings.password, settings.ca_file, settings.configsets
    return *server, settings.scratch_prefix, settings.collection, settings.schema
