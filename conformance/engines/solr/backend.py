"""The backend: it gives each schema a scratch collection, and each document and query its fields."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import ClassVar, NamedTuple

from conformance.config.profiles import builtin_profiles
from conformance.config.targets import Target
from conformance.engines.lucene.backend import LuceneBackend
from conformance.engines.lucene.rules import promised_rules
from conformance.engines.lucene.token_graph import Token
from conformance.engines.solr.chains import ChainReader
from conformance.engines.solr.config_set import ConfigSet
from conformance.engines.solr.edismax import Edismax
from conformance.engines.solr.fix import SolrFixer
from conformance.engines.solr.init import discover, recognises
from conformance.engines.solr.remedies import REMEDIES
from conformance.engines.solr.schema import Schema, SchemaField
from conformance.engines.solr.scratch import Scratch, scratch_on
from conformance.engines.solr.server import SolrServer, reason_of
from conformance.engines.solr.settings import DEFAULT_URL, SolrSettings
from conformance.engines.solr.whole_schema import try_whole_schema
from conformance.engines.solr.workspace import SolrDocument, SolrSearch, SolrWorkspace
from conformance.model.definition_rules import DefinitionRule, ValueLimit, WholeDefinition
from conformance.model.errors import ConformanceError, some_of
from conformance.model.explanation import StagesByField
from conformance.model.trials import Answer, Document, Engine, Observation, Query, Refusal, Stored, Trial
from conformance.plugin.http import HttpError
from conformance.plugin.pooling import Pool, with_rankings_refused

_ASSUMED = "The query was assumed: the standard parser with `q.op=AND` and `sow=false`, on escaped text."
_NOT_COPIED = "Not copied to the scratch collection: solrconfig.xml with its update processors, and unsearched fields."


class _Searched(NamedTuple):
    """The fields whose terms are compared, with their boosts, and those that an assumed document fills."""

    boosts: dict[str, str]
    filled: list[str]
    edismax: Edismax | None


class SolrBackend(LuceneBackend[SolrSettings]):
    settings_type = SolrSettings
    remedies = REMEDIES
    profiles = builtin_profiles("solr")
    connection_keys: ClassVar = {"url": DEFAULT_URL}
    init_sources = "a Solr schema or collection URL"
    fixer = SolrFixer
    recognises = staticmethod(recognises)
    draft = staticmethod(discover)

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self._homes: dict[object, SolrWorkspace] = {}
        self._searched_by_lang: dict[str, _Searched] = {}
        self._scratches: list[Scratch] = []
        self._field_rules: dict[SchemaField, list[DefinitionRule]] = {}
        self._acceptance: dict[object, WholeDefinition] = {}

    def start(self) -> Engine:
        by_source = defaultdict(list)
        for lang, settings in self.configured.items():
            by_source[_source(settings)].append(lang)
        for languages in by_source.values():
            self._open(languages)
        servers = [home.scratch.server for home in self._homes.values()]
        fields = [field for home in self._homes.values() for field in home.config.fields.values()]
        types = some_of(list(dict.fromkeys(f"{field.type.get('name')} ({field.name})" for field in fields)))
        parsers = [settings.edismax for settings in self.configured.values()]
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

    def builds_query(self, locale: str) -> bool:
        return not self.settings(locale).params

    def left_behind(self) -> list[str]:
        return [scratch.name for scratch in self._scratches if scratch.may_exist]

    def schema(self, lang: str) -> Schema:
        return self._home(lang).config.schema

    def boosts(self, lang: str) -> dict[str, str]:
        """Returns the searched fields whose terms are compared, with their boosts."""
        return self._searched(lang).boosts

    def reached_fields(self, lang: str) -> list[str]:
        """Returns those of them that a document of this language fills."""
        return list(self._entry(Document("text", lang), 0).shown)

    def definition_rules(self, lang: str) -> Iterator[DefinitionRule]:
        config = self._home(lang).config
        for name in self._searched(lang).boosts:
            if (field := config.fields[name]) not in self._field_rules:
                index, query = ChainReader(config.schema).sides(field).values()
                self._field_rules[field] = promised_rules(index, query, has_positions=field.has_positions())
            yield from self._field_rules[field]
            yield from map(ValueLimit, filter(None, config.schema.limits_into(name)))
        if (source := _source(self.settings(lang))) not in self._acceptance:
            self._acceptance[source] = self._try_whole_schema(lang)
        yield self._acceptance[source]

    def observe(self, trials: Sequence[Trial]) -> Iterator[Observation]:
        return with_rankings_refused(trials, super().observe(trials), self._why_unranked)

    def _why_unranked(self, locale: str) -> str | None:
        edismax = self._searched(locale).edismax
        return "`sort` or `rq` in `params` gives the order" if edismax and not edismax.sorts_by_score else None

    def observe_ranked(self, pools: Sequence[Pool]) -> list[Observation]:
        documents: dict[tuple[int, int], Stored | Refusal] = {}
        answers: dict[tuple[int, int], Answer | Refusal] = {}
        for home in self._homes.values() if pools else ():
            entries = {
                (p, number): self._entry(document, p)
                for p, pool in enumerate(pools)
                for number, document in enumerate(pool.documents)
                if self._home(document.lang) is home
            }
            places, ids = list(entries), {place: id_ for id_, place in enumerate(entries)}
            requests = {
                (p, number): SolrSearch(
                    p,
                    query,
                    self._searched(query.locale).boosts,
                    [ids[p, n] for n in among if (p, n) in ids],
                    pool.limit,
                    self._searched(query.locale).edismax,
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
            if isinstance(text, Document):
                return self._home(text.lang).stages(self._entry(text, 0).shown, text.text, "index")
            return self._home(text.locale).stages(list(self._searched(text.locale).boosts), text.text, "query")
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
            edismax = self.settings(lang).edismax
            try:
                if edismax:
                    config.add(edismax.fields, of_any_type=True)
                config.add(_searched_in(schema, self.settings(lang)).boosts)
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
        return try_whole_schema(home.config.schema, lambda: self._new_scratch(home.scratch.server, self.settings(lang)))

    def _home(self, lang: str) -> SolrWorkspace:
        return self._homes[_source(self.settings(lang))]

    def _searched(self, lang: str) -> _Searched:
        if lang not in self._searched_by_lang:
            self._searched_by_lang[lang] = _searched_in(self._home(lang).config.schema, self.settings(lang))
        return self._searched_by_lang[lang]

    def _entry(self, document: Document, pool: int) -> SolrDocument:
        """`copyField` is followed here, since every pool has fields of its own."""
        settings, config = self.settings(document.lang), self._home(document.lang).config
        boosts, filled, _ = self._searched(document.lang)
        values: dict[str, list[str]] = defaultdict(list)
        for source, text in self._written(document):
            for name, most in [(source, None), *config.schema.copies(source)]:
                # An assumed document puts its text in a field once, though another searched field is copied to it.
                is_repeat = not settings.document and name != source and (name in values or name in filled)
                if name in config.fields and not is_repeat:
                    values[name].append(text[:most])
        if not (shown := [name for name in boosts if name in values]):
            raise ConformanceError(f"`document` reaches none of the searched fields: {', '.join(boosts)}")
        for part in document.beside:
            if self._home(part.lang) is self._home(document.lang):
                for name, texts in self._entry(part, pool).values.items():
                    values[name] = [" ".join([*values[name], *texts])]  # The field may hold only one value.
        return SolrDocument(pool, values, shown)

    def _written(self, document: Document) -> Iterator[tuple[str, str]]:
        settings = self.settings(document.lang)
        if not settings.document:
            for name in self._searched(document.lang).filled:
                # A field that every `copyField` cuts short gets no more than the most generous of them gives.
                yield name, document.text[: self._home(document.lang).config.schema.longest_copy(name)]
            return
        for name, value in settings.document.filled(
            text=document.text, lang=self.target.tag_for(document.lang)
        ).items():
            self._home(document.lang).config.schema.field(name)  # Solr would refuse an unknown one.
            yield from ((name, str(item)) for item in (value if isinstance(value, list) else [value]))


def _searched_in(schema: Schema, settings: SolrSettings) -> _Searched:
    if not (edismax := settings.edismax):
        return _Searched(settings.boosts, list(settings.boosts), None)
    # A code or a number in `qf` holds no prose. It stays in the query, where it bears on `mm`.
    texts = [name for name in edismax.fields if schema.field(name).is_text()]
    boosts = {name: boost for name, boost in edismax.boosts.items() if name in texts} or edismax.boosts
    return _Searched(boosts, list(dict.fromkeys([*boosts, *texts])), edismax)


def _source(settings: SolrSettings) -> object:
    server = settings.url, settings.username, settings.password, settings.ca_file, settings.configsets
    return *server, settings.scratch_prefix, settings.collection, settings.schema
