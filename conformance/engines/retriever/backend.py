"""The application's own indexing and search, called as they are."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from conformance.config.settings import Settings
from conformance.config.user_code import Code, CodeRaisedError
from conformance.engines.retriever.hits import Matches, NotIndexed, Question, Retriever
from conformance.engines.retriever.remedies import REMEDIES
from conformance.model.errors import ConformanceError
from conformance.model.top_k import FullTopK
from conformance.model.trials import Answer, Engine, Observation, Query, Refusal, Stored, TermsByField, Trial
from conformance.plugin.protocol import Backend

FIELD = "text"
_OTHER_INDEX = Refusal("unsupported", "the query's locale has another `build` than the document's language")


class RetrieverSettings(Settings, frozen=True, kw_only=True):
    build: Annotated[Code, Meta(description="Indexes a list of texts, and returns `search(query)`.")]
    index_analyzer: Annotated[Code | None, Meta(description="`str -> iterable of str`, for `parity`.")] = None
    query_analyzer: Annotated[Code | None, Meta(description="`str -> iterable of str`, for `parity`.")] = None
    batch: Annotated[bool, Meta(description="`false` gives each case an index of its own.")] = True

    def __post_init__(self) -> None:
        if (self.index_analyzer is None) != (self.query_analyzer is None):
            raise ValueError("give both `index_analyzer` and `query_analyzer`, or neither")


class RetrieverBackend(Backend[RetrieverSettings]):
    settings_type = RetrieverSettings
    remedies = REMEDIES
    tells_languages_apart = False

    def start(self) -> Engine:
        self._retrievers: dict[Code, Retriever] = {}
        notes = [self._retriever(keys.build).habits.note(keys.build) for keys in self.configured.values()]
        return Engine(
            version="the application's own",
            query_terms_from="derived" if any(keys.query_analyzer for keys in self.configured.values()) else "none",
            bm25=False,
            notes=list(dict.fromkeys(notes)),
        )

    def builds_query(self, locale: str) -> bool:
        return False

    def splits_query(self, locale: str) -> bool:
        return not self._retriever(self.settings(locale).build).habits.graded

    def observe(self, trials: Sequence[Trial]) -> Iterator[Observation]:
        parts = [self._parts(trial) for trial in trials]
        asked: dict[Code, list[Question]] = {}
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
                build = self.settings(query.locale).build
                answer = self._answer(trial, query, next(hits[build]), own[build][0]) if build in own else _OTHER_INDEX
                if isinstance(answer, Answer) and full.get(build) == len(answer.scores) < len(own[build][0]):
                    answer = FullTopK(answer.terms, answer.scores)
                answers.append(answer)
            refusal = next((answer for answer in answers if isinstance(answer, NotIndexed)), None)
            stored = (refusal or _terms(self.settings(d.lang).index_analyzer, d.text, trial) for d in trial.documents)
            yield Observation([terms if isinstance(terms, Refusal) else Stored(terms) for terms in stored], answers)

    def _answer(self, trial: Trial, query: Query, hits: Matches, positions: list[int]) -> Answer | Refusal:
        keys = self.settings(query.locale)
        if isinstance(hits, Refusal):
            return hits
        if isinstance(terms := _terms(keys.query_analyzer, query.text, trial), Refusal):
            return terms
        if hits and not trial.ranked and self._retriever(keys.build).habits.graded:
            # The unrelated control document is bound to beat the fillers now and then.
            hits = dict([max(hits.items(), key=lambda hit: hit[1])])
        return Answer(terms, {positions[number]: score for number, score in hits.items()})

    def _top_k(self, build: Code, found: Iterable[Matches]) -> int:
        """Its habits show only a short top k. A longer one shows as the longest list."""
        return max([self._retriever(build).habits.top_k, *(len(hits) for hits in found if isinstance(hits, dict))])

    def _retriever(self, build: Code) -> Retriever:
        if build not in self._retrievers:
            batch = all(keys.batch for keys in self.configured.values() if keys.build == build)
            self._retrievers[build] = Retriever(build, batch)
        return self._retrievers[build]

    def _parts(self, trial: Trial) -> dict[Code, tuple[list[int], list[Question]]]:
        """For each `build` that is searched, the positions of its documents and a question for each of its queries."""
        parts = {}
        for build in dict.fromkeys(self.settings(query.locale).build for query in trial.queries):
            positions = [at for at, one in enumerate(trial.documents) if self.settings(one.lang).build == build]
            texts = tuple(trial.documents[at].text for at in positions)
            queries = (query.text for query in trial.queries if self.settings(query.locale).build == build)
            if positions:
                parts[build] = positions, [Question(query, texts) for query in queries]
        return parts

    def _ranked(self, build: Code, questions: list[Question], limit: int | None) -> dict[Question, Matches]:
        retriever = self._retriever(build)
        if limit is None:
            return retriever.in_one_index(questions)
        try:
            best = retriever.on_corpus(questions[0].documents, [question.query for question in questions], limit)
        except CodeRaisedError as error:
            raise ConformanceError(f"the documents cannot be indexed: {error}", build.location) from None
        return {question: best[question.query] for question in questions}


def _terms(analyzer: Code | None, text: str, trial: Trial) -> TermsByField | Refusal | None:
    try:
        return {FIELD: analyzer.terms(text)} if analyzer and not trial.scores_only else None
    except CodeRaisedError as error:
        return error.refusal()
