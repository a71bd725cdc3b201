"""The application's `prepare_document` and `prepare_query`, in front of every backend."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from conformance.backends.base import Backend
from conformance.model.trials import Document, Observation, Query, Refusal, Trial
from conformance.model.user_code import Code, CodeRaisedError

T = TypeVar("T", Document, Query)


class Prepared:
    """A trial as the engine gets it, less any query on which the application's code raised."""

    def __init__(self, trial: Trial, backend: Backend[Any]) -> None:
        documents = [prepared_text(d, backend.settings(d.lang).prepare_document) for d in trial.documents]
        self._queries = [prepared_text(q, backend.settings(q.locale).prepare_query) for q in trial.queries]
        self._refusal = next((outcome for outcome in documents if isinstance(outcome, Refusal)), None)
        self._documents = len(documents)
        self.trial: Trial | None = None
        if self._refusal is None:
            self.trial = Trial(
                tuple(document for document in documents if isinstance(document, Document)),
                tuple(query for query in self._queries if isinstance(query, Query)),
                trial.ranked,
                trial.limit,
            )

    def observation(self, seen: Mapping[Trial, Observation]) -> Observation:
        """The engine's observation, with an outcome again for each text of the trial as it was given."""
        if self.trial is None:
            assert self._refusal is not None
            return Observation([self._refusal] * self._documents, [self._refusal] * len(self._queries))
        answers = iter(seen[self.trial].queries)
        queries = [query if isinstance(query, Refusal) else next(answers) for query in self._queries]
        return Observation(seen[self.trial].documents, queries)


def prepared_text(item: T, code: Code | None) -> T | Refusal:
    try:
        return replace(item, text=code.text(item.text)) if code else item
    except CodeRaisedError as error:
        return Refusal("error", str(error))
