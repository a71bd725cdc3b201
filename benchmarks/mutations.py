"""Mutate real definitions and queries, one change at a time. Is the gate red where a plain search shows a harm?

python -m benchmarks.mutations [--seed N] [--most N] [SETUP ...]
"""

import argparse
import os
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Literal

import yaml

from benchmarks.mutation.applications import Application
from benchmarks.mutation.databases import Postgres, Sqlite
from benchmarks.mutation.edits import Edit, edits
from benchmarks.mutation.mongodb import MongoDb
from benchmarks.mutation.mysql import MariaDb, MySqlNgrams, MySqlWords
from benchmarks.mutation.searches import collection, harm
from benchmarks.mutation.setup import RefusedError, Setup
from benchmarks.mutation.solr import Solr
from benchmarks.reported_faults import running_server, scratch_database
from conformance.config.configuration import Config
from conformance.model.abilities import ALL_ABILITIES
from conformance.model.errors import ConformanceError
from conformance.run.gate import Gate
from conformance.run.selection import Selection

LEAST_CAUGHT, MOST_FALSE_ALARMS = 0.97, 0.03
# `refused`: the engine makes no index, or answers no search. `other`: results change, but none of the harms shows.
Effect = Literal["harmful", "no change", "refused", "other"]


def gate(setup: Setup, tree: Any, address: str, folder: Path, *, update_baseline: bool = False) -> str | None:
    """Gives a reason why the gate is not green, if it is not."""
    path = folder / "conformance.yaml"
    path.write_text(yaml.safe_dump({"targets": setup.write_targets(tree, address, folder)}), encoding="utf-8")
    # The abilities alone take a fraction of the time, and a whole run is red if they are.
    for globs in [()] if update_baseline else [[ALL_ABILITIES], ()]:
        try:
            result = Gate(Config(path), Selection(globs=globs)).run(update_baseline=update_baseline)
        except ConformanceError as error:
            return f"exit 2: {error.message}"
        if result.problems:
            return f"exit 2: {result.problems[0]}"
        if red := [check for check in result.checks if check.blocks]:
            first = min(red, key=lambda check: check.status != "fail")
            return f"{first.status} {first.case} {first.query or first.detail}"
    return None


def trials(setup: Setup, shared: Path, address: str, seed: int, most: int) -> Iterator[tuple[Effect, bool]]:
    """Gives the effect of each mutation, and whether the gate is red. It is not run on an `other`."""
    records, searches = collection(shared, setup.fields, setup.signs)
    before = setup.replies(setup.tree, address, records, searches)
    if setup.replies(setup.tree, address, records, searches) != before:
        raise RuntimeError(f"{setup.name} answers differently each time, so no mutation could leave its results alone")

    def effect_of(edit: Edit) -> tuple[Effect, str]:
        try:
            after = setup.replies(edit.applied_to(setup.tree), address, records, searches)
        except RefusedError:
            return "refused", ""
        if all(reply.hits is None for reply in after):
            return "refused", ""
        if proof := harm(records, setup.asked(searches), before, after):
            return "harmful", proof
        return "no change" if after == before else "other", ""

    possible = [edit for edit in edits(setup.tree) if len(edit.path) > setup.fixed_depth(edit.path[0])]
    with tempfile.TemporaryDirectory() as folder:
        if reason := gate(setup, setup.tree, address, Path(folder), update_baseline=True):
            raise RuntimeError(f"{setup.name} is not green after its baseline: {reason}")
        for edit in random.Random(seed).sample(possible, min(most, len(possible))):
            effect, proof = effect_of(edit)
            if effect in {"refused", "other"}:
                yield effect, False
                continue
            reason = gate(setup, edit.applied_to(setup.tree), address, Path(folder))
            if effect == "harmful" and not reason:
                print(f"  missed: {edit}, though {proof}", flush=True)
            elif effect == "no change" and reason:
                print(f"  false alarm: {edit}: {reason[:200]}", flush=True)
            yield effect, bool(reason)


def summary(counts: Counter[tuple[Effect, bool]]) -> str:
    def red(effect: Effect) -> str:
        return f"{counts[effect, True]} of {counts[effect, True] + counts[effect, False]}"

    rest = f"{counts['refused', False]} refused by the engine, {counts['other', False]} change results without harm"
    return f"red on {red('harmful')} harmful, and on {red('no change')} that change no result; {rest}"


def main(names: list[str], seed: int, most: int) -> int:
    if not (shared := os.environ.get("CONFORMANCE_SHARED")):
        print("Skipped: CONFORMANCE_SHARED does not name the folder of test data.")
        return 0
    folders = sorted(path for path in (Path(shared) / "inputs/applications").iterdir() if path.is_dir())
    total: Counter[tuple[Effect, bool]] = Counter()
    for setup in (
        *map(Application, folders),
        Postgres(),
        Sqlite(),
        Solr(),
        MongoDb(),
        MySqlWords(),
        MySqlNgrams(),
        MariaDb(),
    ):
        if not names or setup.name in names:
            with ExitStack() as stack:
                address = stack.enter_context(running_server(setup.server)) if setup.server else ""
                if isinstance(setup, Postgres):
                    address = stack.enter_context(scratch_database(address))
                counts = Counter(trials(setup, Path(shared), address, seed, most))
            print(f"{setup.name}: {summary(counts)}", flush=True)
            total += counts
    print(f"In all: {summary(total)}")
    harmful, harmless = (total[effect, True] + total[effect, False] for effect in ("harmful", "no change"))
    return total["harmful", True] < LEAST_CAUGHT * harmful or total["no change", True] > MOST_FALSE_ALARMS * harmless


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setups", nargs="*")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--most", type=int, default=60, help="mutations of each setup")
    arguments = parser.parse_args()
    sys.exit(main(arguments.setups, arguments.seed, arguments.most))
