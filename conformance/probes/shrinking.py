"""A failure's simplest text. Hypothesis would try one candidate at a time, and a server needs batches."""

from collections.abc import Iterator

from conformance.probes.code_points import spellings
from conformance.probes.properties import Failure, Probe, Prober

_CANDIDATES_PER_BATCH = 250
_MOST_BATCHES = 60
_PLAINEST = "ab"
_FAMILIAR_ACCENT = "é"


def shrunk(prober: Prober, failure: Failure) -> Failure:
    """Takes the simplest candidate that fails in the same way, until none does."""
    tried = {failure.text}
    for _ in range(_MOST_BATCHES):
        simpler = (
            text for text in set(_candidates(failure.text)) - tried if complexity(text) < complexity(failure.text)
        )
        batch = sorted(simpler, key=complexity)[:_CANDIDATES_PER_BATCH]
        if not batch:
            break
        tried.update(batch)
        found = prober.failures([Probe(text, failure.lang, respell=failure.query is not None) for text in batch])
        alike = [other for failures in found for other in without_echoes(failures) if other.kind == failure.kind]
        failure = min([failure, *alike], key=lambda other: complexity(other.text))
    return failure


def without_echoes(failures: list[Failure]) -> list[Failure]:
    """Of one probe: where a spelling fails alone, it is no news that the others miss it."""
    return [failure for failure in failures if failure.fault != "equivalence"] or failures


def complexity(text: str) -> tuple[int, int, str]:
    return len(text), sum(character not in _PLAINEST for character in text), text


def _candidates(text: str) -> Iterator[str]:
    words = text.split()
    yield from words
    yield from spellings(text)
    yield from (text.replace(character, _FAMILIAR_ACCENT) for character in set(text))
    # Many words are cut down to one before that is taken apart, which keeps the batches small.
    for size in (1, 2, 3) if len(words) < 4 or len(text) < 40 else ():
        yield from (text[start : start + size] for start in range(len(text)))
    yield from (" ".join(words[:place] + words[place + 1 :]) for place in range(len(words)))
    size = len(text)
    while size := size // 2:
        yield from (text[:start] + text[start + size :] for start in range(0, len(text), size))
    for plain in _PLAINEST:
        yield "".join(character if character.isspace() else plain for character in text)
        yield from (text.replace(character, plain) for character in set(text))
        yield from (text[:place] + plain + text[place + 1 :] for place in range(len(text)))
