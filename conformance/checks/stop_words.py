"""An engine's stop words, found by trying, for where the query's terms do not give them away."""

from collections.abc import Mapping
from typing import NamedTuple

from conformance.model.trials import Answer, Document, Observation, Query, Stored, Trial

_LONGEST = 30


class QueryWord(NamedTuple):
    """One token of a query, split at white space."""

    text: str
    lang: str
    locale: str


def stop_word_trials(word: QueryWord) -> list[Trial]:
    """The word as a query for itself, and the same for a look-alike that is on no list.

    The word three times over has its letters, its start and its ending. So a fold, a stemmer or a tokenizer that
    loses the word loses the look-alike too, and a stop list does not.
    """
    if len(word.text) > _LONGEST:
        return []
    places = [at for at, character in enumerate(word.text) if character.isalnum()]
    texts = [word.text]
    if places:
        start, end = places[0], places[-1] + 1
        texts.append(word.text[:start] + word.text[start:end] * 3 + word.text[end:])
    return [Trial((Document(text, word.lang),), (Query(text, word.locale),)) for text in texts]


def is_stop_word(word: QueryWord, seen: Mapping[Trial, Observation]) -> bool:
    """Punctuation counts as one, where the engine drops it."""
    observations = [seen[trial] for trial in stop_word_trials(word)]
    if not observations:
        return False
    alone, *look_alikes = observations
    stored, answer = alone.documents[0], alone.queries[0]
    if not isinstance(stored, Stored) or not isinstance(answer, Answer) or answer.scores:
        return False
    if all(side and any(side.values()) for side in (stored.terms, answer.terms)):  # The sides differ on it.
        return False
    return all(isinstance(like := other.queries[0], Answer) and like.scores for other in look_alikes)
