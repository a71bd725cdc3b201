"""Tantivy, through its Python binding and its own query parser."""

from importlib.metadata import version
from typing import ClassVar

from conformance import Caveat, ConformanceError, Engine, Index, IndexBackend, IndexUse, Input, builtin_profiles
from conformance.engines.tantivy.fix import TantivyFixer
from conformance.engines.tantivy.remedies import REMEDIES
from conformance.engines.tantivy.settings import TantivySettings


class TantivyBackend(IndexBackend[TantivySettings]):
    libraries: ClassVar = {"tantivy": "analyzer-conformance[tantivy]"}
    runs_side_by_side = True
    settings_type = TantivySettings
    remedies = REMEDIES
    statistics_remedy = "Give each language an index of its own; Tantivy's fields do not part the statistics."
    profiles = builtin_profiles("tantivy")
    fixer = TantivyFixer
    tells_languages_apart = False
    joins_languages = True
    trials_per_pool = 80  # Reading a document's terms walks the whole term dictionary.

    def start(self) -> Engine:
        import tantivy

        from conformance.engines.tantivy.schema import Schema

        if not hasattr(tantivy.Searcher, "terms_with_prefix"):
            raise ConformanceError(
                f"tantivy {version('tantivy')} cannot show its stored terms; run: pip install 'tantivy>=0.26'"
            )
        analyses = dict.fromkeys(
            analysis
            for settings in self.configured.values()
            for analysis in [*map(settings.analysis_of, settings.input_names)] or [settings.analysis]
        )
        self._schema = Schema(self.settings)
        for lang in self.configured:
            self.fields(lang)
        return Engine(
            version=version("tantivy"),
            query_terms_from="observed",
            details={"analyzer": "; ".join(getattr(analysis, "name", str(analysis)) for analysis in analyses)},
            notes=["The query was assumed: it is split at spaces, and each word is quoted and required."],
        )

    def caveat(self, lang: str) -> Caveat | None:
        return Caveat.on_query(is_guess=True)

    def fields(self, lang: str) -> tuple[str, ...]:
        other_inputs = self.settings(lang).input_names[1:]
        return tuple(name for name in self._schema.fields_of(lang) if name not in other_inputs)

    def inputs(self, lang: str) -> list[Input]:
        settings = self.settings(lang)
        # A boost of zero loses the order.
        return [
            Input(name, settings.analysis_of(name) if settings.boost_of(name) else None)
            for name in settings.input_names
        ]

    def new_index(self, use: IndexUse) -> Index:
        from conformance.engines.tantivy.index import TantivyIndex

        return TantivyIndex(self._schema, self.query_texts)
