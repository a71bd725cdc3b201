"""MySQL's and MariaDB's FULLTEXT search, or any condition on the text, in scratch copies of the table."""

import os
from collections.abc import Hashable, Iterator, Sequence
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import ClassVar

from conformance import (
    PLAIN_WORD,
    Caveat,
    ConformanceError,
    CorpusOptions,
    DefinitionRule,
    Draft,
    Engine,
    IndexBackend,
    IndexUse,
    Input,
    Query,
    Record,
    Refusal,
    ScratchBackend,
    StopWords,
    Target,
    Trait,
    builtin_profiles,
)
from conformance.engines.mysql.connection import Database
from conformance.engines.mysql.filters import another_value, further_values
from conformance.engines.mysql.fix import MySqlFixer
from conformance.engines.mysql.index import MySqlIndex
from conformance.engines.mysql.init import discover, finding_in, recognises
from conformance.engines.mysql.live import LiveTable
from conformance.engines.mysql.notes import notes_on, server_settings
from conformance.engines.mysql.remedies import remedies_for
from conformance.engines.mysql.scratch import Scratch
from conformance.engines.mysql.settings import MySqlSettings
from conformance.engines.mysql.setups import Setup
from conformance.engines.mysql.sources import live_table, table_in_dump, with_its_stop_words
from conformance.engines.mysql.sql_text import of_internal_name
from conformance.engines.mysql.tables import Table
from conformance.engines.mysql.terms import Spellings


class MySqlBackend(ScratchBackend[MySqlSettings], IndexBackend[MySqlSettings]):
    libraries: ClassVar = {"pymysql": "analyzer-conformance[mysql]"}
    settings_type = MySqlSettings
    trials_per_pool = 5_000
    tells_languages_apart = False
    statistics_remedy = "Give each language a FULLTEXT index of its own."
    profiles = builtin_profiles("mysql")
    connection_keys: ClassVar = {"dsn": "${MYSQL_URL}"}
    fixer = MySqlFixer
    init_sources = "a mysql:// address, or a MySQL or MariaDB schema dump"
    recognises = staticmethod(recognises)
    finding_in = staticmethod(finding_in)
    samples = "table"

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self._scratches: dict[tuple[str, str | None], Scratch] = {}
        self._collations: dict[Hashable, str] = {}
        self.setup = cache(self._setup)
        self.table_key = cache(self._table_key)
        self._source = cache(self._read_source)
        self._database = cache(lambda dsn: self.cleanup.enter_context(closing(Database(dsn))))
        self._spellings = cache(Spellings)

    @classmethod
    def draft(cls, sources: Sequence[str], folder: Path) -> Draft:
        if not all(map(os.path.isfile, sources)):
            cls.require_libraries()
        return discover(sources, folder)

    def start(self) -> Engine:
        setups = {lang: self.setup(lang) for lang in self.configured}
        unlike = {(self.table_key(lang), s.match.sql, s.settings.rank_sql): lang for lang, s in setups.items()}
        for lang in unlike.values():
            self._try_out(lang)
        if any(setup.needs_statistics for setup in setups.values()):
            self.trials_per_pool = 1
        self.scores_use_statistics = any(setup.matches for setup in setups.values())
        database = self.scratch(next(iter(setups))).database
        self.remedies = remedies_for(list(setups.values()), self._collations.values(), is_mariadb=database.is_mariadb)
        collations = ", ".join(dict.fromkeys(self._collations.values()))
        notes = (note for lang in unlike.values() for note in notes_on(setups[lang], self.collation(lang)))
        return Engine(
            version=database.version,
            query_terms_from="derived" if any(map(self.shows_terms, setups)) else "none",
            bm25=False,
            details={"collation": collations, **server_settings(database, setups.values())},
            notes=list(dict.fromkeys(notes)),
        )

    def _setup(self, lang: str) -> Setup:
        settings = self.settings(lang)
        source = None
        if settings.table and settings.schema:
            source = self._source(settings.table, settings.schema, None, False)
        elif settings.table:
            source = self._source(settings.table, None, self._database(settings.dsn), settings.read_terms)
        return Setup(settings, source, partial(self.location_of, lang))

    def _read_source(self, name: str, dump: Path | None, database: Database | None, reads_terms: bool) -> Table:
        if dump:
            return table_in_dump(dump, name)
        assert database is not None
        return with_its_stop_words(live_table(database, name), database, name, reads_terms=reads_terms)

    def _table_key(self, lang: str) -> Hashable:
        """Languages of equal keys have their rows in one table."""
        setup = self.setup(lang)
        table = setup.table
        return self.scratch(lang), setup.definition(), table.stop_words, table.stop_word_table

    def scratch(self, lang: str) -> Scratch:
        dsn, name = place = self.settings(lang).dsn, self.settings(lang).scratch_database
        if place not in self._scratches:
            self._scratches[place] = scratch = Scratch(self._database(dsn), name)
            self.cleanup.callback(scratch.drop_all)
            scratch.drop_leftovers()
        return self._scratches[place]

    def left_behind(self) -> list[str]:
        return [f"{scratch.name}.{table}" for scratch in self._scratches.values() for table in scratch.names]

    def _try_out(self, lang: str) -> None:
        """A fault in the SQL must stop the run. Later, the same error would pass for one about a query's text."""
        main, matches = self.fields(lang)[0], self.setup(lang).match.matches
        with closing(self.new_index("matching")) as index:
            self._collations[self.table_key(lang)] = index.copy(lang).collation(
                matches[0].columns[0] if matches else main
            )
            if (refusal := index.add({0: Record({main: PLAIN_WORD}, lang)}).get(0)) and refusal.kind == "rejected":
                raise ConformanceError(f"MySQL refuses a row: {refusal.reason}", self.location_of(lang, "document"))
            index.finish()
            index.copy(lang).settle(always=True)  # It needs a right of its own.
            [hits] = index.search([Query(PLAIN_WORD, lang)], 1)
        if isinstance(hits, Refusal):
            raise ConformanceError(
                f"MySQL refuses the search for a plain word: {hits.reason}",
                self.location_of(lang, "match_sql", "rank_sql", "table"),
            )
        if not hits.count and (unfilled := self.setup(lang).unfilled):
            raise ConformanceError(
                f"a plain word in `{main}` is not found; if `match_sql` filters by {', '.join(unfilled)}, "
                "give a value that passes under `document`",
                self.location_of(lang, "match_sql"),
            )

    def shows_terms(self, lang: str) -> bool:
        return self.settings(lang).read_terms and not self.setup(lang).why_no_terms()

    def collation(self, lang: str) -> str:
        if self.table_key(lang) not in self._collations:
            self._try_out(lang)
        return self._collations[self.table_key(lang)]

    def spellings(self, lang: str) -> Spellings:
        return self._spellings(self.scratch(lang).database, self.collation(lang))

    def caveat(self, lang: str) -> Caveat | None:
        settings = self.settings(lang)
        if self.setup(lang).source and (settings.collation or settings.parser or settings.storage_engine):
            return Caveat("the target's keys change its table", "a target with only `table` or `schema`")
        return None if "match_sql" in settings.guessed else Caveat.on_query(is_guess=not settings.match_sql)

    def live_sources(self) -> Iterator[str]:
        for settings in self.configured.values():
            yield from filter(None, [None if settings.schema else settings.table, settings.stop_word_table])

    def builds_query(self, locale: str) -> bool:
        return not self.settings(locale).match_sql

    def splits_query(self, locale: str) -> bool:
        return bool(self.setup(locale).match.matches) or self.settings(locale).word_by_word

    def traits(self, lang: str) -> Trait:
        return Trait.STORES_UNSTEMMED | (Trait.NGRAMS if "ngram" in self.setup(lang).parsers else Trait.NONE)

    def definition_rules(self, lang: str) -> list[DefinitionRule]:
        """Only a list of the user's own gets cases."""
        setup = self.setup(lang)
        if listed := setup.table.stop_word_table:
            rows = self.scratch(lang).database.read(f"SELECT value FROM {of_internal_name(listed)}")
            return [StopWords(frozenset(word for (word,) in rows if word))]
        return [StopWords(frozenset(setup.table.stop_words))] if isinstance(setup.table.stop_words, tuple) else []

    def input_rules(self, lang: str, name: str | None) -> list[DefinitionRule]:
        return self.definition_rules(lang)  # The stop words are the whole table's.

    def fields(self, lang: str) -> tuple[str, ...]:
        return (self.setup(lang).inputs[0].name,)

    def inputs(self, lang: str) -> list[Input]:
        return self.setup(lang).inputs

    def known_fields(self, lang: str) -> list[str]:
        setup = self.setup(lang)
        return [column.name for column in (setup.source or setup.table).columns.values() if not column.generated]

    def nullable_fields(self, lang: str) -> list[str]:
        setup = self.setup(lang)
        return [one.name for one in setup.inputs if setup.table.columns[one.name.lower()].is_nullable]

    def other_values(self, lang: str) -> dict[str, str]:
        others = {column.name: another_value(column, own, lang) for column, own in self.setup(lang).filters(lang)}
        return {name: other for name, other in others.items() if other is not None}

    def filter_values(self, lang: str) -> dict[str, list[str]]:
        setup = self.setup(lang)
        return {column.name: further_values(column, own, setup.match.sql) for column, own in setup.filters(lang)}

    def new_index(self, use: IndexUse) -> MySqlIndex:
        return MySqlIndex(self, use)

    def live_index(self, name: str, options: CorpusOptions) -> LiveTable:
        return LiveTable(self, name, options)
