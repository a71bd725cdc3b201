"""A failure's simplest text. Hypothesis would try one candidate at a time, and a server needs batches."""

from collections.abc import Iterator

from conformance.fuzz.code_points import spellings
from conformance.fuzz.properties import Probe, Prober, Violation

_CANDIDATES_PER_BATCH = 200
_MOST_BATCHES = 60
# What a character is replaced with, if the failure allows it: the first is the best.
_FAMILIAR = "abé"


def shrunk(prober: Prober, failure: Violation) -> Violation:
    """Takes the simplest candidate that fails in the same way, until none does."""
    tried = {failure.text}
    for _ in range(_MOST_BATCHES):
        bound = complexity(failure.text)
        simpler = sorted((t for t in set(_candidates(failure.text)) - tried if complexity(t) < bound), key=complexity)
        if not simpler:
            break
        # Where only the length matters, the plain text fails too, and has far fewer candidates of its own.
        batch = dict.fromkeys([*simpler[:_CANDIDATES_PER_BATCH], *{_plain(failure.text)}.intersection(simpler)])
        tried.update(batch)
        respell = failure.query not in {None, failure.document}
        found = prober.failures([Probe(text, failure.lang, respell) for text in batch])
        alike = [other for failures in found for other in without_echoes(failures) if _is_alike(other, failure)]
        failure = min([failure, *alike], key=lambda other: complexity(other.text))
    return failure


def without_echoes(failures: list[Violation]) -> list[Violation]:
    """Of one probe: where a spelling fails alone, it is no news that the others miss it."""
    return [failure for failure in failures if failure.fault != "equivalence"] or failures


def complexity(text: str) -> tuple[int, int, str]:
    return len(text), sum((_FAMILIAR + character).index(character) for character in text), text


def _is_alike(candidate: Violation, failure: Violation) -> bool:
    """Parity reads only the start of a long text, so sides that differ near its end first show as a miss."""
    is_long_miss = failure.fault == "self" and failure.query is not None
    return candidate.kind == failure.kind or (is_long_miss and candidate.fault == "parity")


def _plain(text: str) -> str:
    return "".join(character if character.isspace() else _FAMILIAR[0] for character in text)


def _candidates(text: str) -> Iterator[str]:
    words = text.split()
    yield from (*words, *spellings(text), _plain(text))
    # Many words are cut down to one before that is taken apart, which keeps the batches few.
    for size in (1, 2, 3) if len(words) < 4 or len(text) < 40 else ():
        yield from (text[start : start + size] for start in range(len(text)))
    yield from (" ".join(words[:place] + words[place + 1 :]) for place in range(len(words)))
    size = len(text)
    while size := size // 2:
        yield from (text[:start] + text[start + size :] for start in range(0, len(text), size))
    for familiar in _FAMILIAR:
        yield from (text.replace(character, familiar) for character in set(text))
        yield from (text[:place] + familiar + text[place + 1 :] for place in range(len(text)))
