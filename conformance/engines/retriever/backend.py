"""The application's own indexing and search, called as they are."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from conformance.config.settings import Settings
from conformance.config.user_code import Code, CodeRaisedError, expect_calls
from conformance.engines.retriever.calls import Build
from conformance.engines.retriever.hits import Matches, NotIndexed, Question, Retriever
from conformance.engines.retriever.libraries import finding_in
from conformance.engines.retriever.remedies import IN_ANY_LANGUAGE, REMEDIES
from conformance.model.errors import ConformanceError
from conformance.model.top_k import FullTopK
from conformance.model.trials import (
    Answer,
    Document,
    Engine,
    Input,
    Observation,
    Query,
    Refusal,
    Stored,
    TermsByField,
    Trial,
)
from conformance.plugin.inputs import unknown_field
from conformance.plugin.protocol import Backend

FIELD = "text"
_OTHER_INDEX = Refusal("unsupported", "the query's locale has another `build` than the document's language")


class RetrieverSettings(Settings, frozen=True, kw_only=True):
    build: Annotated[Code, Meta(description="Indexes a list of texts, and returns `search(query)`.")]
    fields: Annotated[
        tuple[str, ...], Meta(description="Makes `build` take dicts with these keys, the main one first.")
    ] = ()
    index_analyzer: Annotated[Code | None, Meta(description="`str -> iterable of str`, for `parity`.")] = None
    query_analyzer: Annotated[Code | None, Meta(description="`str -> iterable of str`, for `parity`.")] = None
    batch: Annotated[bool, Meta(description="`false` gives each case an index of its own.")] = True

    def __post_init__(self) -> None:
        if (self.index_analyzer is None) != (self.query_analyzer is None):
            raise ValueError("give both `index_analyzer` and `query_analyzer`, or neither")
        if len(set(self.fields)) < len(self.fields):
            raise ValueError("`fields` names a field twice")


class RetrieverBackend(Backend[RetrieverSettings]):
    finding_in = staticmethod(finding_in)
    settings_type = RetrieverSettings
    remedies = REMEDIES
    tells_languages_apart = False

    def start(self) -> Engine:
        self._retrievers: dict[Build, Retriever] = {}
        if any(keys.build.is_javascript for keys in self.configured.values()):
            vars(self)["remedies"] = IN_ANY_LANGUAGE  # The others name Python's functions.
        notes = [self._retriever(self._build(lang)).habits.note(keys.build) for lang, keys in self.configured.items()]
        return Engine(
            version="the application's own",
            query_terms_from="derived" if any(keys.query_analyzer for keys in self.configured.values()) else "none",
            bm25=False,
            notes=list(dict.fromkeys(notes)),
        )

    def builds_query(self, locale: str) -> bool:
        return False

    def splits_query(self, locale: str) -> bool:
        return not self._retriever(self._build(locale)).habits.graded

    def inputs(self, lang: str) -> list[Input]:
        return [Input(name) for name in self.settings(lang).fields]

    def observe(self, trials: Sequence[Trial]) -> Iterator[Observation]:
        parts = [self._parts(trial) for trial in trials]
        expect_calls(self._analyzer_calls(trial for trial in trials if not trial.scores_only))
        asked: dict[Build, list[Question]] = {}
        for trial, own in zip(trials, parts, strict=True):
            for build, (_, questions) in () if trial.ranked else own.items():
                asked.setdefault(build, []).extend(questions)
        batched = {build: self._retriever(build).hits(questions) for build, questions in asked.items()}
        for trial, own in zip(trials, parts, strict=True):
            found = {
                build: self._ranked(build, questions, trial.limit) if trial.ranked else batched[build]
                for build, (_, questions) in own.items()
            }
            hits = {build: iter([found[build][q] for q in questions]) for build, (_, questions) in own.items()}
            full = {build: self._top_k(build, found[build].values()) for build in own if trial.ranked and trial.limit}
            answers: list[Answer | Refusal] = []
            for query in trial.queries:
                build = self._build(query.locale)
                answer = self._answer(trial, query, next(hits[build]), own[build][0]) if build in own else _OTHER_INDEX
                if isinstance(answer, Answer) and full.get(build) == len(answer.scores) < len(own[build][0]):
                    answer = FullTopK(answer.terms, answer.scores)
                answers.append(answer)
            refusal = next((answer for answer in answers if isinstance(answer, NotIndexed)), None)
            yield Observation([refusal or self._stored(document, trial) for document in trial.documents], answers)

    def _analyzer_calls(self, trials: Iterable[Trial]) -> Iterator[tuple[Code | None, str]]:
        for trial in trials:
            yield from ((self.settings(query.locale).query_analyzer, query.text) for query in trial.queries)
            for document in trial.documents:
                analyzer = self.settings(document.lang).index_analyzer
                yield from ((analyzer, text) for text in self._texts(document).values())

    def _build(self, lang: str) -> Build:
        return Build(self.settings(lang).build, self.settings(lang).fields)

    def _texts(self, document: Document) -> dict[str, str]:
        """Gives a document's text by field. A plain text goes to the first."""
        return dict(document.fields) or {next(iter(self.settings(document.lang).fields), FIELD): document.text}

    def _entry(self, document: Document) -> tuple[str, ...]:
        texts = self._texts(document)
        return tuple(texts.get(name, "") for name in self.settings(document.lang).fields or [FIELD])

    def _stored(self, document: Document, trial: Trial) -> Stored | Refusal:
        keys = self.settings(document.lang)
        terms = unknown_field(document, keys.fields) or _terms(keys.index_analyzer, self._texts(document), trial)
        return terms if isinstance(terms, Refusal) else Stored(terms)

    def _answer(self, trial: Trial, query: Query, hits: Matches, positions: list[int]) -> Answer | Refusal:
        keys = self.settings(query.locale)
        if isinstance(hits, Refusal):
            return hits
        texts = dict.fromkeys(keys.fields or [FIELD], query.text)
        if isinstance(terms := _terms(keys.query_analyzer, texts, trial), Refusal):
            return terms
        if hits and not trial.ranked and self._retriever(self._build(query.locale)).habits.graded:
            # The unrelated control document is bound to beat the fillers now and then.
            hits = dict([max(hits.items(), key=lambda hit: hit[1])])
        return Answer(terms, {positions[number]: score for number, score in hits.items()})

    def _top_k(self, build: Build, found: Iterable[Matches]) -> int:
        """Its habits show only a short top k. A longer one shows as the longest list."""
        return max([self._retriever(build).habits.top_k, *(len(hits) for hits in found if isinstance(hits, dict))])

    def _retriever(self, build: Build) -> Retriever:
        if build not in self._retrievers:
            batch = all(keys.batch for keys in self.configured.values() if keys.build == build.code)
            self._retrievers[build] = Retriever(build, batch)
        return self._retrievers[build]

    def _parts(self, trial: Trial) -> dict[Build, tuple[list[int], list[Question]]]:
        """For each `build` that is searched, the positions of its documents and a question for each of its queries."""
        parts = {}
        for build in dict.fromkeys(self._build(query.locale) for query in trial.queries):
            positions = [at for at, document in enumerate(trial.documents) if self._build(document.lang) == build]
            texts = tuple(self._entry(trial.documents[at]) for at in positions)
            queries = (query.text for query in trial.queries if self._build(query.locale) == build)
            if positions:
                parts[build] = positions, [Question(query, texts) for query in queries]
        return parts

    def _ranked(self, build: Build, questions: list[Question], limit: int | None) -> dict[Question, Matches]:
        retriever = self._retriever(build)
        if limit is None:
            return retriever.in_one_index(questions)
        try:
            best = retriever.on_corpus(questions[0].documents, [question.query for question in questions], limit)
        except CodeRaisedError as error:
            raise ConformanceError(f"the documents cannot be indexed: {error}", build.code.location) from None
        return {question: best[question.query] for question in questions}


def _terms(analyzer: Code | None, texts: dict[str, str], trial: Trial) -> TermsByField | Refusal | None:
    if not analyzer or trial.scores_only:
        return None
    try:
        terms = {text: analyzer.terms(text) for text in dict.fromkeys(texts.values())}
    except CodeRaisedError as error:
        return error.refusal()
    return {name: terms[text] for name, text in texts.items()}
