"""The three observations: the server's tsvector, its tsquery, and `@@` between the two."""

import heapq
import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeVar

from conformance.config.targets import Target
from conformance.engines.postgres.match_advice import MATCH_REMEDIES
from conformance.engines.postgres.remedies import REMEDIES
from conformance.engines.postgres.settings import PostgresSettings
from conformance.engines.postgres.sql_lexer import Row, like_escaped, with_parameters
from conformance.engines.postgres.stages import debug_stages
from conformance.engines.postgres.tsquery import wanted_operands
from conformance.languages.tags import ALL
from conformance.model.definition_rules import DefinitionRule
from conformance.model.errors import ConformanceError, import_extra
from conformance.model.explanation import StagesByField
from conformance.model.files import packaged
from conformance.model.trials import (
    Answer,
    Document,
    Engine,
    Mode,
    Observation,
    Query,
    Refusal,
    Stored,
    TermsByField,
    Trial,
)
from conformance.plugin.protocol import Backend, lazy
from conformance.plugin.waivers import how_to_waive, is_waived, waiver_notes

if TYPE_CHECKING:  # `init` and `profile` load this module where psycopg may not be installed.
    from conformance.engines.postgres.database import Database
    from conformance.engines.postgres.dictionaries import Dictionaries

_DSN = re.compile(r"^postgres(ql)?(\+\w+)?://|(^|\s)(host|hostaddr|dbname|service|user)\s*=", re.IGNORECASE)
T = TypeVar("T")
FIELD = "text"
_UNSENDABLE = re.compile("[\0\ud800-\udfff]")
_NOT_TEXT = Refusal("rejected", "PostgreSQL's text cannot hold a NUL or half of a surrogate pair")
_MISS = (False, None)
_MODES: tuple[Mode, ...] = ("all", "phrase", "prefix")


class _SqlStep(NamedTuple):
    """How one of the user's expressions is run on a batch. OFFSET 0 has the server work it out once a row."""

    parameter_types: tuple[str, ...]
    result_types: tuple[str, ...]
    selected: str
    condition: str = "true"

    def sql(self, expression: str, selected: str | None = None) -> str:
        names = [f"conformance_{number}" for number, _ in enumerate(self.parameter_types, start=1)]
        arrays = ", ".join(f"${number}::text[]::{kind}[]" for number, kind in enumerate(self.parameter_types, start=1))
        return (
            f"SELECT {selected or self.selected} FROM ("
            f"SELECT conformance_row, {self.condition} AS wanted, "
            f"CASE WHEN {self.condition} THEN {with_parameters(expression, names)} END AS result "
            f"FROM unnest({arrays}) WITH ORDINALITY conformance_input ({', '.join(names)}, conformance_row) OFFSET 0"
            ") results ORDER BY conformance_row"
        )


_INDEX = _SqlStep(("text", "text"), ("tsvector",), "result::text, tsvector_to_array(result)")
_QUERY = _SqlStep(("text", "text"), ("tsquery",), "result::text")
_NUMBERS = ("real", "double precision", "numeric", "integer", "bigint", "smallint")
_MATCH = _SqlStep(
    ("tsvector", "tsquery", "text", "text"), _NUMBERS, "wanted, result::float8", "conformance_1 @@ conformance_2"
)
_TEXT_MATCH = _SqlStep(("text",) * 4, ("boolean",), "result")
_TEXT_RANK = _SqlStep(("text",) * 4, _NUMBERS, "result::float8")
_TEXT = _SqlStep(("text",), ("text",), "true")


class _Call(NamedTuple):
    """Texts with equal calls share a statement."""

    dsn: str
    setup: tuple[Path, ...]
    expression: str


class _Analysed(NamedTuple):
    """A tsvector or a tsquery as the server prints it, and its terms. NULL prints as nothing."""

    printed: str
    terms: list[str]


class PostgresBackend(Backend[PostgresSettings]):
    settings_type = PostgresSettings
    remedies = REMEDIES
    tells_languages_apart = False
    profiles = packaged("analyzers") / "postgres"
    connection_keys: ClassVar = {"dsn": "${DATABASE_URL}"}
    fixer = lazy("conformance.engines.postgres.fix:PostgresFixer")
    init_sources = "a PostgreSQL DSN"
    draft = lazy("conformance.engines.postgres.init:discover")
    samples = "table"
    sample = lazy("conformance.engines.postgres.sampling:sample_rows")
    scratch_index = lazy("conformance.engines.postgres.whole_corpus:scratch_index")
    live_index = lazy("conformance.engines.postgres.whole_corpus:live_index")

    @staticmethod
    def recognises(source: str, head: bytes) -> bool:
        return not head and bool(_DSN.search(source)) and bool(import_extra("psycopg", "postgres"))

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        import_extra("psycopg", "postgres")
        self._databases: dict[str, Database] = {}
        self._dictionaries: dict[tuple[str, tuple[Path, ...]], Dictionaries] = {}
        self._calls: dict[tuple[_SqlStep, _Call], tuple[str, str]] = {}
        self.matches_text = any(settings.match_sql for settings in self.configured.values())
        if self.matches_text:
            self.remedies = MATCH_REMEDIES  # type: ignore[misc]
        for lang in self.configured:
            settings = self.settings(lang)
            if self.matches_text and not settings.match_sql:
                raise self._bad_key(lang, "match_sql", f"{lang} has none; give a tsvector search a target of its own")
            lone = self.target.keys(lang).keys() & {"index_sql", "query_sql"}
            if len(lone) == 1 and not (settings.index_sql or settings.query_sql):
                raise self._bad_key(lang, lone.pop(), f"it would be ignored in {lang}; put it beside that `config`")
            for step, (key, expression) in _steps(settings):
                try:
                    step.sql(expression)
                except ValueError as error:
                    raise self._bad_key(lang, key, str(error)) from None
                self._calls.setdefault((step, self._call(lang, expression)), (lang, key))

    def start(self) -> Engine:
        from conformance.engines.postgres.database import Database

        for dsn in dict.fromkeys(call.dsn for _, call in self._calls):
            self._databases[dsn] = database = Database(dsn)
            database.begin(list(dict.fromkeys(call.setup for _, call in self._calls if call.dsn == dsn)))
        for (step, call), (lang, key) in self._calls.items():
            self._try_out(step, call, lang, key)
        versions, details = zip(*(database.facts() for database in self._databases.values()), strict=True)
        notes = [note for database in self._databases.values() for note in database.notes]
        assumed = [self.settings(lang).config or "" for lang in self.configured if self.builds_query(lang)]
        if assumed:
            notes.insert(0, f"The query was assumed: plainto_tsquery with {_listed(assumed)}.")
        notes += dict.fromkeys(note for settings in self.configured.values() for note in waiver_notes(settings.waive))
        return Engine(
            version=_listed(versions),
            query_terms_from="none" if self.matches_text else "observed",
            bm25=False,
            details={key: _listed(facts[key] for facts in details) for key in details[0]},
            notes=notes,
        )

    def close(self) -> None:
        while self._databases:
            self._databases.popitem()[1].close()

    def live_sources(self) -> Iterator[str]:
        for dsn, database in self._databases.items():
            written = " ".join(call.expression for _, call in self._calls if call.dsn == dsn)
            yield from database.made_by_the_user({*re.findall(r"\w+", f"{written} {written.lower()}")})

    def builds_query(self, locale: str) -> bool:
        return not (self.matches_text or self.settings(locale).query_sql)

    def splits_query(self, locale: str) -> bool:
        return not self.matches_text

    def definition_rules(self, lang: str) -> Iterable[DefinitionRule]:
        if self.matches_text:
            return ()
        settings, dictionaries = self.settings(lang), self._dictionaries_of(lang)
        if unread := [file for file in dictionaries.unread_files(settings) if not is_waived(file, settings.waive)]:
            raise ConformanceError(
                f"cannot read {_listed(unread)} from the server, so the rules there cannot be tested; put a copy "
                f"beside the configuration, or {how_to_waive(unread)}"
            )
        return dictionaries.promises(settings)

    def stages(self, text: Document | Query) -> StagesByField:
        if self.matches_text:
            return {}
        lang = text.lang if isinstance(text, Document) else text.locale
        settings = self.settings(lang)
        if isinstance(text, Document):
            _, expression = settings.index_expression()
        else:
            # The prefix query that a `config` stands for analyses its words as the plain one does.
            _, expression = settings.query_expression("all" if settings.config else text.mode)
        rows = partial(self._databases[settings.dsn].rows, setup=settings.setup)
        return {} if _UNSENDABLE.search(text.text) else {FIELD: debug_stages(expression, text.text, lang, rows)}

    def observe(self, trials: Sequence[Trial]) -> list[Observation]:
        if self.matches_text:
            return self._observe_texts(trials)
        vectors = self.vectors(dict.fromkeys(document for trial in trials for document in trial.documents))
        queries = self.queries(dict.fromkeys(query for trial in trials for query in trial.queries))
        pairs = {
            (query, vector.printed): (vector.printed, asked.printed, query.text, query.locale)
            for trial in trials
            for query in trial.queries
            if isinstance(asked := queries[query], _Analysed)
            for document in trial.documents
            if isinstance(vector := vectors[document], _Analysed)
        }
        matches = self._run(_MATCH, pairs, lambda pair: self._rank_call(pair[0].locale))

        def answer(query: Query, trial: Trial) -> Answer | Refusal:
            if isinstance(asked := queries[query], Refusal):
                return asked
            own = (vectors[document] for document in trial.documents)
            rows = (matches[query, vector.printed] if isinstance(vector, _Analysed) else _MISS for vector in own)
            return _answer(trial, {FIELD: asked.terms}, rows)

        stored = {d: v if isinstance(v, Refusal) else Stored({FIELD: v.terms}) for d, v in vectors.items()}
        return [Observation([stored[d] for d in t.documents], [answer(q, t) for q in t.queries]) for t in trials]

    def _observe_texts(self, trials: Sequence[Trial]) -> list[Observation]:
        """`match_sql` shows no terms, only whether it holds for a text and a query."""
        pairs = {
            (query, document.text): (document.text, query.text, like_escaped(query.text), query.locale)
            for trial in trials
            for query in trial.queries
            for document in trial.documents
            if not _UNSENDABLE.search(document.text)
        }
        locales = {query.locale: self.settings(query.locale) for query, _ in pairs}
        conditions = {locale: self._call(locale, settings.match_sql or "") for locale, settings in locales.items()}
        ranks = {locale: self._call(locale, settings.text_rank()) for locale, settings in locales.items()}
        held = self._run(_TEXT_MATCH, pairs, lambda pair: conditions[pair[0].locale])
        hits = {pair: values for pair, values in pairs.items() if held[pair] == (True,)}
        scores = self._run(_TEXT_RANK, hits, lambda pair: ranks[pair[0].locale])
        rows: dict[tuple[Query, str], Row | Refusal] = {p: row for p, row in held.items() if isinstance(row, Refusal)}
        rows |= {pair: row if isinstance(row, Refusal) else (True, *row) for pair, row in scores.items()}
        return [
            Observation(
                [_NOT_TEXT if _UNSENDABLE.search(document.text) else Stored(None) for document in t.documents],
                [_answer(t, None, (rows.get((query, d.text), _MISS) for d in t.documents)) for query in t.queries],
            )
            for t in trials
        ]

    def unstorable(self, texts: Mapping[T, str], lang: str) -> dict[T, Refusal]:
        """Those that a language's database cannot hold."""
        rows = self._run(_TEXT, {key: (text,) for key, text in texts.items()}, lambda _: self._call(lang, "$1"))
        return {key: row for key, row in rows.items() if isinstance(row, Refusal)}

    def vectors(self, documents: Iterable[Document]) -> dict[Document, _Analysed | Refusal]:
        def call(document: Document) -> _Call:
            return self._call(document.lang, self.settings(document.lang).index_expression()[1])

        rows = self._run(_INDEX, {document: (document.text, document.lang) for document in documents}, call)
        return {
            d: row if isinstance(row, Refusal) else _Analysed(row[0] or "", row[1] or []) for d, row in rows.items()
        }

    def queries(self, queries: Iterable[Query]) -> dict[Query, _Analysed | Refusal]:
        def call(query: Query) -> _Call:
            return self._call(query.locale, self.settings(query.locale).query_expression(query.mode)[1])

        def analysed(query: Query, printed: str) -> _Analysed:
            operands = list(wanted_operands(printed))
            if query.mode == "any" and self.builds_query(query.locale):
                printed = " | ".join(operand.printed for operand in operands)
            return _Analysed(printed, [operand.lexeme for operand in operands])

        rows = self._run(_QUERY, {query: (query.text, query.locale) for query in queries}, call)
        return {
            query: row if isinstance(row, Refusal) else analysed(query, row[0] or "") for query, row in rows.items()
        }

    def rows(self, lang: str, sql: str, parameters: Sequence[object] = ()) -> list[Row]:
        """One statement on a language's database, after its `setup`."""
        settings = self.settings(lang)
        return self._databases[settings.dsn].rows(sql, parameters, settings.setup)

    def _run(self, step: _SqlStep, inputs: Mapping[T, Row], call_for: Callable[[T], _Call]) -> dict[T, Row | Refusal]:
        outcomes: dict[T, Row | Refusal] = {}
        batches: dict[_Call, list[T]] = {}
        for item, values in inputs.items():
            if any(map(_UNSENDABLE.search, values)):
                outcomes[item] = _NOT_TEXT
            else:
                batches.setdefault(call_for(item), []).append(item)
        for call, items in batches.items():
            values_of_each = [inputs[item] for item in items]
            rows = self._databases[call.dsn].row_for_each(step.sql(call.expression), values_of_each, call.setup)
            outcomes.update(zip(items, rows, strict=True))
        return outcomes

    def _dictionaries_of(self, lang: str) -> "Dictionaries":
        from conformance.engines.postgres.dictionaries import Dictionaries

        dsn, setup = source = self.settings(lang).dsn, self.settings(lang).setup
        if source not in self._dictionaries:
            folders = [*(path.parent for path in setup), self.target.location.path.parent]
            self._dictionaries[source] = Dictionaries(self._databases[dsn], setup, folders)
        return self._dictionaries[source]

    def _call(self, lang: str, expression: str) -> _Call:
        settings = self.settings(lang)
        return _Call(settings.dsn, settings.setup, expression)

    def _rank_call(self, locale: str) -> _Call:
        return self._call(locale, self.settings(locale).rank_sql)

    def _try_out(self, step: _SqlStep, call: _Call, lang: str, key: str) -> None:
        """A fault of the expression itself is found here, on a plain word, and so is never charged to a case."""
        sql = step.sql(call.expression, selected="pg_typeof(result)::text")
        values = [["korvat"] for _ in step.parameter_types[1:]] + [["en" if lang == ALL else lang]]
        try:
            [(kind,)] = self._databases[call.dsn].rows(sql, values, call.setup)
        except ConformanceError as error:
            raise self._bad_key(lang, key, error.message) from None
        if kind not in step.result_types:
            wanted = "number" if step.result_types == _NUMBERS else step.result_types[0]
            raise self._bad_key(lang, key, f"it gives {kind} and must give a {wanted}")

    def _bad_key(self, lang: str, key: str, reason: str) -> ConformanceError:
        entry = self.target.keys(lang).get(key)
        return ConformanceError(f"`{key}`: {reason}", entry and entry.location)


def _steps(settings: PostgresSettings) -> list[tuple[_SqlStep, tuple[str, str]]]:
    """Each step that these keys take, with its key and its SQL."""
    if settings.match_sql:
        return [(_TEXT_MATCH, ("match_sql", settings.match_sql)), (_TEXT_RANK, ("rank_sql", settings.text_rank()))]
    queries = [(_QUERY, settings.query_expression(mode)) for mode in _MODES]
    return [(_INDEX, settings.index_expression()), *queries, (_MATCH, ("rank_sql", settings.rank_sql))]


def _answer(trial: Trial, terms: TermsByField | None, rows: Iterable[Row | Refusal]) -> Answer | Refusal:
    """`rows` has the hit and the score of each of the trial's documents."""
    scores = {}
    for position, row in enumerate(rows):
        if isinstance(row, Refusal):
            return row
        hit, score = row
        if hit and trial.ranked and (score is None or not math.isfinite(score)):
            return Refusal("error", f"`rank_sql` gave {'NULL' if score is None else score} for a hit")
        if hit:
            scores[position] = score or 0.0
    best = heapq.nlargest(trial.limit, scores, key=scores.__getitem__) if trial.limit else scores
    return Answer(terms, {position: scores[position] for position in best})


def _listed(values: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(values))
