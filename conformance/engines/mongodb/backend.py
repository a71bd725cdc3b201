"""MongoDB's `$text` search, with the application's own index, document and filter."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from conformance import (
    Caveat,
    ConformanceError,
    CorpusOptions,
    DeclaredParity,
    Engine,
    Index,
    IndexBackend,
    IndexUse,
    Input,
    LiveIndex,
    ScratchBackend,
    Target,
    Trait,
    builtin_profiles,
)
from conformance.engines.mongodb.definition import TextIndex, read_text_index
from conformance.engines.mongodb.fix import MongoDbFixer
from conformance.engines.mongodb.init import discover, finding_in, recognises
from conformance.engines.mongodb.languages import NO_LANGUAGE, known_name
from conformance.engines.mongodb.layout import Layout
from conformance.engines.mongodb.remedies import remedies_for
from conformance.engines.mongodb.settings import MongoDbSettings

if TYPE_CHECKING:
    from conformance.engines.mongodb.server import Server


class MongoDbBackend(ScratchBackend[MongoDbSettings], IndexBackend[MongoDbSettings]):
    libraries: ClassVar = {"pymongo": "analyzer-conformance[mongodb]"}
    # A document is matched and scored by itself.
    trials_per_pool = 2_000
    scores_use_statistics = False
    runs_side_by_side = True
    settings_type = MongoDbSettings
    remedies = remedies_for(quotes_words=False)
    profiles = builtin_profiles("mongodb")
    connection_keys: ClassVar = {"dsn": "${MONGODB_URI}"}
    fixer = MongoDbFixer
    init_sources = "a MongoDB connection string, or a collection's metadata file from mongodump"
    recognises = staticmethod(recognises)
    draft = staticmethod(discover)
    finding_in = staticmethod(finding_in)
    samples = "table"

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        if len({(keys.dsn, keys.scratch_database) for keys in self.configured.values()}) > 1:
            raise ConformanceError("all languages must have one `dsn` and `scratch_database`", target.location)
        self.remedies = remedies_for(quotes_words=any(keys.quote_words for keys in self.configured.values()))
        self._layouts: dict[str, Layout] = {}
        self._sources: dict[object, TextIndex] = {}

    @cached_property
    def server(self) -> "Server":
        from conformance.engines.mongodb.server import Server

        keys = next(iter(self.configured.values()))
        server = Server(keys.dsn, keys.scratch_database)
        self.cleanup.callback(server.close)
        return server

    def start(self) -> Engine:
        version = self.server.version()
        layouts = [self.layout(lang) for lang in self.configured]
        self.server.drop_leftovers()
        notes = []
        if not all(layout.settings.query for layout in layouts):
            notes.append("The query was assumed: `$text`, with typed quotes and minus signs taken as text.")
        return Engine(version=version, query_terms_from="observed", bm25=False, notes=notes)

    def left_behind(self) -> Iterable[str]:
        return self.server.names

    def layout(self, lang: str) -> Layout:
        if lang not in self._layouts:
            settings = self.settings(lang)
            self._layouts[lang] = Layout(settings, self.target.tag_for(lang), self.source(lang).with_keys(settings))
        return self._layouts[lang]

    def source(self, lang: str) -> TextIndex:
        """Gives the index as its file or its collection has it, before the target's own keys."""
        settings = self.settings(lang)
        if settings.indexes and settings.indexes not in self._sources:
            self._sources[settings.indexes] = read_text_index(settings.indexes)
        if settings.collection and settings.collection not in self._sources:
            self._sources[settings.collection] = self.server.live_text_index(settings.collection)
        return self._sources.get(settings.indexes or settings.collection, TextIndex())

    def live_sources(self) -> Iterable[str]:
        return sorted({f"the collection {keys.collection}" for keys in self.configured.values() if keys.collection})

    def caveat(self, lang: str) -> Caveat | None:
        source = self.source(lang)
        if source.weights and source != self.layout(lang).index:
            return Caveat("the target's keys change its index", "a target with only `indexes` or `collection`")
        return Caveat.on_query(is_guess=self.builds_query(lang))

    def builds_query(self, locale: str) -> bool:
        return not self.settings(locale).query

    def fields(self, lang: str) -> tuple[str, ...]:
        return tuple(self.layout(lang).texts)

    def known_fields(self, lang: str) -> list[str]:
        return self.layout(lang).known_fields()

    def inputs(self, lang: str) -> list[Input]:
        return self.layout(lang).inputs()

    def other_values(self, lang: str) -> dict[str, str]:
        return self.layout(lang).other_values()

    def filter_values(self, lang: str) -> dict[str, list[str]]:
        return self.layout(lang).filter_values()

    def default_parity(self, lang: str) -> DeclaredParity:
        if self.layout(lang).indexes_fixed_texts():
            return DeclaredParity("index-expands", "the index also holds the document's fixed values")
        return DeclaredParity()

    def traits(self, lang: str) -> Trait:
        layout = self.layout(lang)
        traits = Trait.STORES_UNSTEMMED if known_name(layout.document_language) == NO_LANGUAGE else Trait.STEMS
        return traits | Trait.KEEPS_ACCENTS if layout.options.get("$diacriticSensitive") else traits

    def new_index(self, use: IndexUse) -> Index:
        from conformance.engines.mongodb.index import ScratchCollections

        return ScratchCollections(self.server, self.layout)

    def live_index(self, name: str, options: CorpusOptions) -> LiveIndex:
        from conformance.engines.mongodb.live import LiveCollection

        return LiveCollection(self.server, self.layout, list(self.configured), name, options)
