"""The application's `prepare_document` and `prepare_query`, in front of every backend."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from conformance.config.user_code import Code, expect_calls
from conformance.model.trials import Document, Observation, Query, Refusal, Trial
from conformance.plugin.protocol import Backend

_ONE_INPUT = Refusal("unsupported", "the target takes plain texts, and no document with named fields")


class Prepared:
    """A trial as the engine gets it, less any query on which the application's code raised."""

    def __init__(self, trial: Trial, backend: Backend[Any]) -> None:
        documents = [_prepared_document(document, backend) for document in trial.documents]
        self._queries = [backend.prepared(query) for query in trial.queries]
        self._refusal = next((outcome for outcome in documents if isinstance(outcome, Refusal)), None)
        self._documents = len(documents)
        self.trial: Trial | None = None
        if self._refusal is None:
            self.trial = replace(
                trial,
                documents=tuple(document for document in documents if isinstance(document, Document)),
                queries=tuple(query for query in self._queries if isinstance(query, Query)),
            )

    def observation(self, seen: Mapping[Trial, Observation]) -> Observation:
        """The engine's observation, with an outcome again for each text of the trial as it was given."""
        if self.trial is None:
            assert self._refusal is not None
            return Observation([self._refusal] * self._documents, [self._refusal] * len(self._queries))
        answers = iter(seen[self.trial].queries)
        queries = [query if isinstance(query, Refusal) else next(answers) for query in self._queries]
        return Observation(seen[self.trial].documents, queries)


def texts_of(trials: Iterable[Trial]) -> Iterator[Document | Query]:
    for trial in trials:
        yield from trial.documents
        yield from trial.queries


def expect_to_prepare(texts: Iterable[Document | Query], backend: Backend[Any]) -> None:
    """Saves code in another process a round trip for each of these texts."""
    codes = (code for keys in backend.configured.values() for code in (keys.prepare_document, keys.prepare_query))
    if any(code and code.is_javascript for code in codes):
        expect_calls(_calls(texts, backend))


def _calls(texts: Iterable[Document | Query], backend: Backend[Any]) -> Iterator[tuple[Code | None, str]]:
    for text in texts:
        if isinstance(text, Query):
            yield backend.settings(text.locale).prepare_query, text.text
        else:
            yield from _calls(text.beside, backend)
            for part in [value for _, value in text.fields] or [text.text]:
                yield backend.settings(text.lang).prepare_document, part


def _prepared_document(document: Document, backend: Backend[Any]) -> Document | Refusal:
    if document.fields and not backend.inputs(document.lang):
        return _ONE_INPUT
    beside = []
    for part in document.beside:
        if isinstance(ready := _prepared_document(part, backend), Refusal):
            return ready
        beside.append(ready)
    whole = replace(document, beside=tuple(beside)) if beside else document
    return backend.prepared(whole)
