"""A probe asks the engine a few questions in turn. All probes run in step, so that each round is one batch."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from conformance.model.abilities import Value
from conformance.model.errors import ConformanceError
from conformance.model.trials import Answer, Document, Mode, Observation, Query, Refusal, Stored, Trial

T = TypeVar("T")
K = TypeVar("K")
Asking = Generator[Sequence[Trial], Sequence[Observation], T]
Observe = Callable[[Iterable[Trial]], Mapping[Trial, Observation]]


class Finding(NamedTuple):
    name: str
    value: Value
    other: str | None = None
    input: str | None = None


Probe = Asking[list[Finding]]


class Subject(NamedTuple):
    """Where a probe writes its texts: in these fields, or with none where the target's keys put a plain text."""

    lang: str
    fields: tuple[str, ...] = ()

    def document(self, text: str) -> Document:
        return Document.of(dict.fromkeys(self.fields, text), self.lang) if self.fields else Document(text, self.lang)

    def finds(self, searches: Sequence[tuple[str, str]], mode: Mode = "all") -> Asking[list[bool]]:
        """Tells of each pair of a text and a query whether the query finds the text."""
        return (
            yield from are_found([(self.document(text), Query(query, self.lang, mode)) for text, query in searches])
        )


def are_found(searches: Sequence[tuple[Document, Query]]) -> Asking[list[bool]]:
    """Each document is alone in its trial, so that no other can crowd it out of a short list of hits."""
    queries: dict[Document, dict[Query, None]] = {}
    for document, query in searches:
        queries.setdefault(document, {})[query] = None
    trials = [Trial((document,), tuple(asked)) for document, asked in queries.items()]
    seen = yield trials
    found = {
        (trial.documents[0], query): is_found(observation.documents[0], answer)
        for trial, observation in zip(trials, seen, strict=True)
        for query, answer in zip(trial.queries, observation.queries, strict=True)
    }
    return [found[search] for search in searches]


def is_found(stored: Stored | Refusal, answer: Answer | Refusal) -> bool:
    if isinstance(stored, Refusal) and stored.kind == "error":
        raise ConformanceError(f"the engine gave no answer to a document of plain words: {stored.reason}")
    return bool(scores_of(answer))


def scores(documents: Sequence[Document], queries: Sequence[Query]) -> Asking[list[dict[int, float] | None]]:
    """Gives each query's scores in one index of these documents. None where the hits do not come by score."""
    (seen,) = yield [Trial(tuple(documents), tuple(queries), ranked=True)]
    return [None if isinstance(a, Refusal) and a.kind == "unsupported" else scores_of(a) for a in seen.queries]


def scores_of(answer: Answer | Refusal) -> dict[int, float]:
    """Raises on an error, which must read neither as a lost ability nor as a miss that a baseline may record."""
    if isinstance(answer, Answer):
        return answer.scores
    if answer.kind == "error":
        raise ConformanceError(f"a search for plain words gave no answer: {answer.reason}")
    return {}


def run_in_step(probes: Mapping[K, Asking[T]], observe: Observe) -> dict[K, T]:
    """Runs the probes to their ends, and gives what each returned."""
    returned: dict[K, T] = {}
    replies: dict[K, Sequence[Observation] | None] = dict.fromkeys(probes)
    while replies:
        asked: dict[K, Sequence[Trial]] = {}
        for key, reply in replies.items():
            try:
                asked[key] = next(probes[key]) if reply is None else probes[key].send(reply)
            except StopIteration as end:
                returned[key] = end.value
        seen = observe(trial for trials in asked.values() for trial in trials)
        replies = {key: [seen[trial] for trial in trials] for key, trials in asked.items()}
    return {key: returned[key] for key in probes}
