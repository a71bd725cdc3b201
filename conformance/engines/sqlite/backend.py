"""SQLite's FTS5, through the standard library, as applications use it."""

import sqlite3
from typing import TypeVar

from msgspec.structs import replace

from conformance import (
    Caveat,
    CodeRaisedError,
    DeclaredParity,
    Document,
    Engine,
    IndexBackend,
    IndexUse,
    Input,
    Query,
    Refusal,
    Trait,
    builtin_profiles,
)
from conformance.engines.sqlite.fix import SqliteFixer
from conformance.engines.sqlite.index import SqliteIndex
from conformance.engines.sqlite.init import discover, finding_in, recognises
from conformance.engines.sqlite.layout import Layout
from conformance.engines.sqlite.remedies import REMEDIES
from conformance.engines.sqlite.settings import SqliteSettings
from conformance.engines.sqlite.tokenizer import Tokenizer

Text = TypeVar("Text", Document, Query)


class SqliteBackend(IndexBackend[SqliteSettings]):
    runs_side_by_side = True
    settings_type = SqliteSettings
    remedies = REMEDIES
    statistics_remedy = "Give each language an FTS5 table of its own; columns do not part the statistics."
    profiles = builtin_profiles("sqlite")
    fixer = SqliteFixer
    init_sources = "an SQLite file, or an SQL or source file with CREATE VIRTUAL TABLE"
    recognises = staticmethod(recognises)
    finding_in = staticmethod(finding_in)
    draft = staticmethod(discover)
    tells_languages_apart = False
    joins_languages = True
    trials_per_pool = 500

    def start(self) -> Engine:
        self.layout = Layout(self)
        for lang in self.configured:
            self.layout.place(lang)
        tokenizers = dict.fromkeys(place.table.definition.tokenize for place in self.layout.places.values())
        notes = []
        if any(map(self.builds_query, self.configured)):
            notes.append("The query was assumed: it is split at spaces, and each word is quoted and required.")
        notes += dict.fromkeys(
            f"The table ranks by {place.source.rank}, which cannot be run here. Plain bm25() was assumed."
            for lang, place in self.layout.places.items()
            if place.source.rank_weights() is None and self.settings(lang).weights is None
        )
        return Engine(
            version=sqlite3.sqlite_version,
            query_terms_from="derived",
            details={"tokenize": "; ".join(tokenizers)},
            notes=notes,
        )

    def caveat(self, lang: str) -> Caveat | None:
        if self.builds_query(lang):
            return Caveat.on_query(is_guess=True)
        if self.settings(lang).table:
            return None
        return Caveat("the table is a copy, so a change in the application is not seen", "`schema`")

    def builds_query(self, locale: str) -> bool:
        return self.settings(locale).match == "words"

    def prepared(self, text: Text) -> Text | Refusal:
        """An application that finds no word to look for often returns no expression at all."""
        if isinstance(text, Document) or self.builds_query(text.locale):
            return super().prepared(text)
        code = self.settings(text.locale).prepare_query
        try:
            return replace(text, text=code.text(text.text, none_is_empty=True)) if code else text
        except CodeRaisedError as error:
            return error.refusal()

    def traits(self, lang: str) -> Trait:
        return Tokenizer.parse(self.layout.place(lang).table.definition.tokenize).traits()

    def default_parity(self, lang: str) -> DeclaredParity:
        if Trait.NGRAMS in self.traits(lang):
            return DeclaredParity("index-expands", "the trigram tokenizer also indexes trigrams that span two words")
        return DeclaredParity()

    def fields(self, lang: str) -> tuple[str, ...]:
        return self.layout.place(lang).columns

    def known_fields(self, lang: str) -> list[str]:
        return list(self.layout.place(lang).source.columns)

    def inputs(self, lang: str) -> list[Input]:
        place = self.layout.place(lang)
        # A table has one tokenizer. A weight of zero or less is no mere boost: it loses or reverses the order.
        return [Input(name, place.table if place.weights.get(name, 1) > 0 else None) for name in place.inputs]

    def new_index(self, use: IndexUse) -> SqliteIndex:
        return SqliteIndex(self.layout, self.query_texts, is_large=use == "corpus")
