"""Make harmful and harmless changes to sound setups, and count those that the gate tells apart after a baseline.

Each change is made in two languages, which take turns. `--shift N` pairs the changes with other languages.
"""

import argparse
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.baselined_gate import Outcome, gate_outcome, record_baseline
from benchmarks.harm import opensearch, postgres, sqlite
from benchmarks.harm.searches import Search, searches
from benchmarks.harm.setup import Family, Setup
from benchmarks.reported_faults import running_server, scratch_database

FAMILIES = [*opensearch.FAMILIES, *postgres.FAMILIES, *sqlite.FAMILIES]
LANGUAGES_PER_CHANGE = 2
LEAST_CAUGHT = 0.95


class Trial(NamedTuple):
    """`proof` is a search that the sound setup answers well and the changed one does not."""

    change: str
    lang: str
    proof: Search | None
    outcome: Outcome


class Bench:
    """One family of setups on its engine. Each language's sound setup is searched and baselined once."""

    def __init__(self, family: Family, address: str, folder: Path) -> None:
        self._family, self._address, self._folder = family, address, folder
        self._sound_hits: dict[str, list[bool]] = {}

    def harmful(self, change: str, lang: str) -> Trial | None:
        """None where no plain search shows a harm, as when a language without elision loses the filter."""
        sound = self._family.sound(lang)
        changed = self._family.harmful[change](sound)
        proof = None if changed == sound else self._proof(lang, changed)
        return proof and Trial(change, lang, proof, self._gate(lang, changed))

    def harmless(self, change: str, lang: str) -> Trial:
        changed = self._family.harmless[change](self._family.sound(lang))
        if proof := self._proof(lang, changed):
            raise RuntimeError(f"`{change}` does harm in {lang}: {proof}")
        return Trial(change, lang, None, self._gate(lang, changed))

    def _proof(self, lang: str, changed: Setup) -> Search | None:
        asked = searches(lang)
        if lang not in self._sound_hits:
            self._sound_hits[lang] = self._family.sound(lang).hits(self._address, asked)
        answers = zip(asked, self._sound_hits[lang], changed.hits(self._address, asked), strict=True)
        return next((search for search, before, after in answers if before == search.should_hit != after), None)

    def _gate(self, lang: str, changed: Setup) -> Outcome:
        folder = self._folder / lang
        if not folder.exists():
            folder.mkdir()
            record_baseline(folder, self._family.sound(lang).target(self._address))
        return gate_outcome(folder, changed.target(self._address))


@contextmanager
def bench_for(family: Family, address: str = "") -> Iterator[Bench]:
    with ExitStack() as stack:
        if family in postgres.FAMILIES:
            address = stack.enter_context(scratch_database(address))
            postgres.add_extensions(address)
        yield Bench(family, address, Path(stack.enter_context(tempfile.TemporaryDirectory())))


def shifted(languages: Sequence[str], by: int) -> list[str]:
    start = by % len(languages)
    return [*languages[start:], *languages[:start]]


def in_turn(
    changes: Iterable[str], languages: Sequence[str], make: Callable[[str, str], Trial | None], most: int
) -> Iterator[Trial]:
    for number, change in enumerate(changes):
        yield from islice(filter(None, (make(change, lang) for lang in shifted(languages, number * most))), most)


def main(shift: int) -> int:
    harmful: list[Trial] = []
    harmless: list[Trial] = []
    for family in FAMILIES:
        with ExitStack() as stack:
            address = stack.enter_context(running_server(family.server)) if family.server else ""
            bench = stack.enter_context(bench_for(family, address))
            served = shifted(family.languages, shift)
            for trial in in_turn(family.harmful, served, bench.harmful, LANGUAGES_PER_CHANGE):
                harmful.append(trial)
                if trial.outcome.verdict != "caught":
                    what = f"{family.name}, {trial.lang}, {trial.change}"
                    print(f"{what}: {trial.outcome.verdict}, though {trial.proof}", flush=True)
            for trial in in_turn(family.harmless, served, bench.harmless, 1):
                harmless.append(trial)
                if trial.outcome.exit_code:
                    what = f"{family.name}, {trial.lang}, {trial.change}"
                    print(f"{what}: a false alarm {' '.join(trial.outcome.cases[:3])}", flush=True)
    caught = sum(bool(trial.outcome.worse) for trial in harmful)
    green = sum(trial.outcome.exit_code == 0 for trial in harmless)
    languages = len({trial.lang for trial in harmful})
    print(f"Harmful changes caught: {caught} of {len(harmful)} ({caught / len(harmful):.1%}), in {languages} languages")
    for verdict, count in Counter(trial.outcome.verdict for trial in harmful).most_common():
        print(f"  {verdict}: {count}")
    print(f"Harmless changes green: {green} of {len(harmless)}")
    return caught < LEAST_CAUGHT * len(harmful) or green < len(harmless)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shift", type=int, default=0)
    sys.exit(main(parser.parse_args().shift))
