"""Print a target's hit rate on the labelled sets under $CONFORMANCE_SHARED. The goals are those of `reference`."""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from fnmatch import fnmatch
from itertools import product
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

import conformance
from conformance.model.result import Check

LEAST_HITS = {
    "de-parts": 0.92,
    "he-clitics": 0.85,
    "he-points": 0.90,
    "ar-clitics": 0.95,
    "ar-marks": 0.99,
    "zh-words": 0.99,
    "ja-words": 0.97,
    # These two need the `verbs` extra.
    "ko-verbs": 0.85,
    "ko-reversed-verbs": 0.50,
}
MOST_FALSE_HITS = {"de-names": 0.40, "he-whole-words": 0.30, "zh-reversed": 0.02, "de-substrings": 0.05}
# Each of these is a set for every inflected language, and its goal is for their mean.
INFLECTED = ("cs", "de", "es", "fi", "fr", "pl", "ru")
# In a `reversed` set, the inflected form is the query.
LEAST_MEAN_HITS = {"nouns": 0.95, "verbs": 0.88, "reversed-nouns": 0.92, "reversed-verbs": 0.70}
MOST_MEAN_FALSE_HITS = {"neighbours": 0.03, "reversed-neighbours": 0.03}
REFERENCE = {"backend": "reference"}


class Figure(NamedTuple):
    hits: int
    queries: int

    @property
    def rate(self) -> float:
        return self.hits / self.queries


def run_target(cases: Path | str, folder: Path, target: Mapping[str, Any] = REFERENCE) -> list[Check]:
    """Every check of these cases on a target, by way of a configuration written into the folder."""
    config = folder / "conformance.yaml"
    targets = {"measured": {"languages": "all", **target}}
    config.write_text(json.dumps({"cases": [str(cases)], "targets": targets}), encoding="utf-8")
    return conformance.check(config).checks


def write_sets(shared: Path, folder: Path) -> None:
    for script in ("labelled_cases.py", "morphology_cases.py"):
        subprocess.run([sys.executable, shared / script, shared / "data", folder], check=True, capture_output=True)
    _write_set(folder, "ko-verbs", _korean_verbs(shared))
    for lang, name in [*product(INFLECTED, ("nouns", "verbs", "neighbours")), ("ko", "verbs")]:
        labelled = _read_set(folder, f"{lang}-{name}")
        labelled["cases"] = list(map(_reversed, labelled["cases"]))
        _write_set(folder, f"{lang}-reversed-{name}", labelled)


def _korean_verbs(shared: Path) -> dict[str, Any]:
    """The dictionary form of a verb or an adjective is its first morpheme and 다."""
    pairs = set()
    for line in (shared / "data/segmentation/ko_words.tsv").read_text(encoding="utf-8").splitlines()[1:]:
        for word, morphemes, tags in zip(*map(str.split, line.split("\t")[2:]), strict=True):
            lemma = morphemes.partition("+")[0] + "다"
            if tags.startswith(("pvg", "paa")) and word != lemma:
                pairs.add((word, lemma))
    cases = [{"id": f"n{n}", "document": word, "match": [lemma]} for n, (word, lemma) in enumerate(sorted(pairs))]
    return {"trap": "ko-verbs", "lang": "ko", "cases": cases}


def _reversed(case: dict[str, Any]) -> dict[str, Any]:
    key = "match" if "match" in case else "no_match"
    (query,) = case[key]
    return case | {"document": query, key: [case["document"]]}


def _read_set(folder: Path, name: str) -> Any:
    return json.loads((folder / f"{name}.yaml").read_text(encoding="utf-8"))


def _write_set(folder: Path, name: str, labelled: Any) -> Path:
    path = folder / f"{name}.yaml"
    path.write_text(json.dumps(labelled, ensure_ascii=False), encoding="utf-8")
    return path


def measure(name: str, folder: Path, most_cases: int | None = None, target: Mapping[str, Any] = REFERENCE) -> Figure:
    """The hits on one set that `write_sets` wrote. With `most_cases`, on an evenly spaced sample of it.

    A target that lists no languages is set up for the set's alone.
    """
    labelled = _read_set(folder, name)
    if most_cases:
        labelled["cases"] = labelled["cases"][:: math.ceil(len(labelled["cases"]) / most_cases)]
    sample = _write_set(folder, "sample", labelled)
    kind, hit = ("recall", "pass") if _wants_hits(name) else ("precision", "fail")
    checks = run_target(sample, folder, {"languages": [labelled["lang"]], **target})
    statuses: list[str] = [check.status for check in checks if check.check == kind]
    if undecided := set(statuses) - {"pass", "fail"}:
        raise RuntimeError(f"{name} has checks with status {', '.join(undecided)}")
    return Figure(statuses.count(hit), len(statuses))


def _wants_hits(name: str) -> bool:
    return name in LEAST_HITS or name.rpartition("-")[2] in LEAST_MEAN_HITS


def _print_goal(name: str, rate: float, detail: str, goal: float) -> None:
    wording = "hits, at least" if _wants_hits(name) else "false hits, at most"
    print(f"{name:19} {rate:6.1%} {detail} ({wording} {goal:.0%})", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=["*"], help="names or globs, such as 'de-*' or nouns")
    parser.add_argument("--target", type=json.loads, default=REFERENCE, help="a target's keys, as JSON")
    parser.add_argument("--sample", type=int, help="the most cases to take from a set")
    options = parser.parse_args()
    shared = os.environ.get("CONFORMANCE_SHARED")
    if not shared:
        print("Skipped: CONFORMANCE_SHARED does not name the folder of labelled data.")
        return
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_sets(Path(shared), folder)
        for name, goal in (LEAST_HITS | MOST_FALSE_HITS | LEAST_MEAN_HITS | MOST_MEAN_FALSE_HITS).items():
            if not any(fnmatch(name, glob) for glob in options.sets):
                continue
            if name in LEAST_HITS | MOST_FALSE_HITS:
                figure = measure(name, folder, options.sample, options.target)
                _print_goal(name, figure.rate, f"of {figure.queries:5,} queries", goal)
            else:
                rates = {
                    lang: measure(f"{lang}-{name}", folder, options.sample, options.target).rate for lang in INFLECTED
                }
                each = ", ".join(f"{lang} {rate:.1%}" for lang, rate in rates.items())
                _print_goal(name, mean(rates.values()), f"mean of {each}", goal)


if __name__ == "__main__":
    main()
