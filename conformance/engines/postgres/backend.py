"""PostgreSQL's full-text search, or a condition on the text, through the target's own SQL."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from msgspec.structs import replace

from conformance import (
    Answer,
    Caveat,
    ConformanceError,
    CorpusOptions,
    DefinitionRule,
    Document,
    Engine,
    Index,
    IndexBackend,
    IndexUse,
    Input,
    LiveIndex,
    Marked,
    Query,
    Record,
    Refusal,
    Stage,
    StagesByField,
    Target,
    Trait,
    Trial,
    builtin_profiles,
    how_to_waive,
)
from conformance.engines.postgres.dictionaries import Dictionaries
from conformance.engines.postgres.expressions import UNSENDABLE, Analysed, Expressions
from conformance.engines.postgres.fix import PostgresFixer
from conformance.engines.postgres.headlines import marked_in
from conformance.engines.postgres.index import TextIndex, VectorIndex
from conformance.engines.postgres.init_sources import discover, finding_in, recognises
from conformance.engines.postgres.remedies import MATCH_REMEDIES, REMEDIES
from conformance.engines.postgres.settings import FIELD, PostgresSettings
from conformance.engines.postgres.stages import debug_stages


class PostgresBackend(IndexBackend[PostgresSettings]):
    libraries: ClassVar = {"psycopg": "analyzer-conformance[postgres]"}
    # A row is matched and ranked by itself.
    trials_per_pool = 100_000
    scores_use_statistics = False
    settings_type = PostgresSettings
    remedies = REMEDIES
    tells_languages_apart = False
    profiles = builtin_profiles("postgres")
    connection_keys: ClassVar = {"dsn": "${DATABASE_URL}"}
    fixer = PostgresFixer
    init_sources = "a PostgreSQL DSN, schema dump or .sql migration"
    recognises = staticmethod(recognises)
    draft = staticmethod(discover)
    finding_in = staticmethod(finding_in)
    samples = "table"

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self._dictionaries: dict[tuple[str, tuple[Path, ...]], Dictionaries] = {}
        self.expressions = Expressions(self)
        self.matches_text = self.expressions.matches_text
        if self.matches_text:
            self.remedies = MATCH_REMEDIES

    def start(self) -> Engine:
        self.expressions.open()
        databases = self.expressions.databases.values()
        versions, details = zip(*(database.facts() for database in databases), strict=True)
        notes = [note for database in databases for note in database.notes]
        assumed = [self.settings(lang).config or "" for lang in self.configured if self.builds_query(lang)]
        if assumed:
            notes.insert(0, f"The query was assumed: plainto_tsquery with {_listed(assumed)}.")
        return Engine(
            version=_listed(versions),
            query_terms_from="none" if self.matches_text else "observed",
            bm25=False,
            details={key: _listed(facts[key] for facts in details) for key in details[0]},
            notes=notes,
        )

    def close(self) -> None:
        self.expressions.close()

    def live_sources(self) -> Iterator[str]:
        for dsn, database in self.expressions.databases.items():
            written = " ".join(self.expressions.run_on(dsn))
            yield from database.made_by_the_user({*re.findall(r"\w+", f"{written} {written.lower()}")})

    def caveat(self, lang: str) -> Caveat | None:
        if {"query_sql", "match_sql"}.intersection(self.settings(lang).guessed):
            return None  # It is no copy, and the run says that it is a guess.
        return Caveat.on_query(is_guess=self.builds_query(lang))

    def builds_query(self, locale: str) -> bool:
        return not (self.matches_text or self.settings(locale).query_sql)

    def splits_query(self, locale: str) -> bool:
        return not self.matches_text

    def definition_rules(self, lang: str) -> Iterable[DefinitionRule]:
        return () if self.matches_text else self._readable_dictionaries(lang).promises(self.settings(lang))

    def input_rules(self, lang: str, name: str | None) -> Iterable[DefinitionRule]:
        if self.matches_text:
            return ()
        return self._readable_dictionaries(lang, name).rules_and_lists(self.settings(lang), name)

    def _readable_dictionaries(self, lang: str, column: str | None = None) -> Dictionaries:
        settings, dictionaries = self.settings(lang), self._dictionaries_of(lang)
        if unread := settings.unwaived(dictionaries.unread_files(settings, column)):
            raise ConformanceError(
                f"cannot read {_listed(unread)} from the server, so the rules there cannot be tested; put a copy "
                f"beside the configuration, or {how_to_waive(unread)}"
            )
        return dictionaries

    def traits(self, lang: str) -> Trait:
        if self.matches_text or self._dictionaries_of(lang).stores_unstemmed(self.settings(lang)):
            return Trait.STORES_UNSTEMMED
        return Trait.NONE

    def stages(self, text: Document | Query) -> StagesByField:
        if self.matches_text:
            return {}
        lang = text.lang if isinstance(text, Document) else text.locale
        settings = self.settings(lang)
        if UNSENDABLE.search(text.text):
            return {}
        rows = partial(self.expressions.rows, lang)
        if isinstance(text, Query):
            # The prefix query that a `config` stands for analyses its words as the plain one does.
            _, expression = settings.query_expression("all" if settings.config else text.mode)
            return {FIELD: debug_stages(expression, text.text, lang, rows)}
        if not text.fields:
            return {FIELD: debug_stages(settings.index_expression(), text.text, lang, rows)}
        # The columns end in one vector, so its stages are theirs in turn.
        stages = []
        for column, value in text.fields:
            if column in settings.columns:
                found = debug_stages(settings.index_expression(column), value, lang, rows)
                stages += [_in_column(stage, column) for stage in found] if len(text.fields) > 1 else found
        return {FIELD: stages}

    def fields(self, lang: str) -> tuple[str, ...]:
        return self.settings(lang).columns[:1] or (FIELD,)

    def inputs(self, lang: str) -> list[Input]:
        """Any SQL may treat a column in its own way, so none is like another."""
        return [Input(column) for column in self.settings(lang).columns]

    def nullable_fields(self, lang: str) -> tuple[str, ...]:
        """With `config` alone, the SQL that joins the columns is ours, and says nothing about the application's."""
        settings = self.settings(lang)
        return settings.columns if settings.index_sql or settings.match_sql else ()

    def highlights(self, searches: Sequence[tuple[Document, Query]]) -> Iterator[Marked | Refusal | None]:
        trials = [Trial((document,), (query,)) for document, query in searches]
        asked = [trial for trial in trials if self.settings(trial.queries[0].locale).headline_sql]
        answers = {trial: seen.queries[0] for trial, seen in zip(asked, self.observe(asked), strict=True)}
        tsqueries = self.expressions.queries(trial.queries[0] for trial in asked)
        for trial, (document, query) in zip(trials, searches, strict=True):
            answer, record, tsquery = answers.get(trial), self.record(document), tsqueries.get(query)
            if (
                isinstance(answer, Answer)
                and answer.scores
                and isinstance(record, Record)
                and isinstance(tsquery, Analysed)
            ):
                headline = self.expressions.headline(record, query, tsquery.printed)
                sql = self.settings(query.locale).headline_sql or ""
                yield headline if isinstance(headline, Refusal) else marked_in(headline, sql)
            else:
                yield None

    def new_index(self, use: IndexUse) -> Index:
        kind = TextIndex if self.matches_text else VectorIndex
        return kind(self.expressions, use)

    def live_index(self, name: str, options: CorpusOptions) -> LiveIndex:
        from conformance.engines.postgres.live_table import PostgresTable

        return PostgresTable(self.expressions, name, options)

    def _dictionaries_of(self, lang: str) -> Dictionaries:
        dsn, setup = source = self.settings(lang).dsn, self.settings(lang).setup
        if source not in self._dictionaries:
            folders = [*(path.parent for path in setup), self.target.location.path.parent]
            self._dictionaries[source] = Dictionaries(self.expressions.databases[dsn], setup, folders)
        return self._dictionaries[source]


def _in_column(stage: Stage, column: str) -> Stage:
    return replace(stage, name=f"{column}: {stage.name}", kind=stage.kind or stage.name)


def _listed(values: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(values))
