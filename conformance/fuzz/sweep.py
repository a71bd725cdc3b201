"""Every assigned code point, inside a word, through both sides."""

from collections.abc import Callable, Iterator, Mapping
from itertools import cycle, groupby
from typing import NamedTuple

from conformance.fuzz.batches import cleared, sound_contexts
from conformance.fuzz.code_points import age, script, spellings
from conformance.fuzz.properties import Probe, Prober, Violation, gravity

_CHARACTERS_PER_BATCH = 2_000


class Broken(NamedTuple):
    """Consecutive code points of one script and age that break one rule, with the failure of the first."""

    first: str
    last: str
    script: str
    age: str
    example: Violation


def sweep(prober: Prober, lang: str, characters: str, advance: Callable[[int], None]) -> dict[str, Violation]:
    """The gravest failure of each character that has one. A failure is always seen in a word of its own."""
    contexts = sound_contexts(prober, lang)
    broken: dict[str, Violation] = {}
    by_other_spelling: list[str] = []
    for start in range(0, len(characters), _CHARACTERS_PER_BATCH):
        batch = characters[start : start + _CHARACTERS_PER_BATCH]
        suspects = sorted(set(batch) - cleared(prober, lang, batch, contexts))
        probes = [Probe(context.around(character), lang) for character, context in zip(suspects, cycle(contexts))]
        for character, probe, failures in zip(suspects, probes, prober.failures(probes), strict=True):
            if as_written := [f for f in failures if f.text == probe.text and f.query is None]:
                broken[character] = as_written[0]
            elif failures:
                broken[character] = min(failures, key=gravity)
                by_other_spelling.append(character)
        advance(len(batch))
    # A fault on e is not also one on é, though a spelling of é holds an e.
    at_fault = broken.keys() - by_other_spelling
    for character in by_other_spelling:
        if not at_fault.isdisjoint("".join(spellings(character))):
            del broken[character]
    return broken


def ranges(broken: Mapping[str, Violation]) -> Iterator[Broken]:
    characters = "".join(sorted(broken))

    def kinship(place: int) -> tuple[int, str, str, str]:
        character = characters[place]
        return (
            ord(character) - place,
            broken[character].fault,
            script(character),
            age(character),
        )

    for (_, _, its_script, its_age), group in groupby(range(len(characters)), kinship):
        places = list(group)
        first, last = characters[places[0]], characters[places[-1]]
        yield Broken(first, last, its_script, its_age, broken[first])
