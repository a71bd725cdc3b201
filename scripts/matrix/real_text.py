"""reports/real-text.json: `stock` and `recommended` on fixed samples of the benchmarks' questions and labelled sets."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import mean

from msgspec import Struct

from benchmarks import labelled_sets, real_questions
from benchmarks.retrieval_sets import load
from conformance.model.files import read_versioned_json, write_json
from scripts.engines.server import PROJECT
from scripts.matrix.inputs import inputs_digest
from scripts.matrix.running import ENGINES

FILE = PROJECT / "reports/real-text.json"
VERSION = 1
BACKENDS = ("opensearch", "postgres", "sqlite")
PROFILES = ("stock", "recommended")
QUESTIONS, CASES = 200, 50
LANGUAGES = real_questions.JUDGED
WANTED = (
    *("de-parts", "he-clitics", "he-points", "ar-clitics", "ar-marks", "zh-words", "ja-words"),
    *("nouns", "reversed-nouns", "verbs"),
)
UNWANTED = (*labelled_sets.MOST_FALSE_HITS, "neighbours")
# A profile's own query wants every word, which no whole question survives. This is its mode for any word.
_ANY_WORD = {("postgres", "recommended"): {"query_sql": "search_query($1, $2, 'rank')", "rank_sql": "ts_rank($1, $2)"}}
_POOLED = {*labelled_sets.LEAST_MEAN_HITS, *labelled_sets.MOST_MEAN_FALSE_HITS}


class Measured(Struct):
    """`mrr` is MRR@10 by language, and `sets` has each labelled set's hits and queries."""

    backend: str
    profile: str
    inputs: str
    mrr: dict[str, float] = {}
    sets: dict[str, tuple[int, int]] = {}


class _File(Struct):
    version: int
    setups: list[Measured]


def measure(backend: str, address_of: Callable[[str], str], shared: Path) -> list[Measured]:
    engine, inputs = ENGINES[backend], inputs_digest(backend)
    keys = {"backend": backend} | ({engine.address_key: address_of(engine.server)} if engine.server else {})
    setups = [Measured(backend, profile, inputs) for profile in PROFILES]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for language in LANGUAGES:
            collection = load(shared, (real_questions.SETS[language],))
            # The profiles were tuned on the even questions.
            collection = collection._replace(questions=collection.questions[1::2]).sample(QUESTIONS)
            # The benchmark also wants keywords. A query that is asked twice runs once, so these cost next to nothing.
            keywords = [collection.questions[0].text] * len(collection.questions)
            for setup in setups:
                target = keys | {"profile": setup.profile, "languages": collection.languages[:1]}
                target |= _ANY_WORD.get((backend, setup.profile), {})
                ranks = real_questions.measure(target, folder, collection, keywords).reciprocal_ranks
                if setup.profile == "recommended" and not any(ranks):
                    raise RuntimeError(f"{backend}-{setup.profile} answers no question in {language}")
                setup.mrr[language] = round(mean(ranks), 4)
        labelled_sets.write_sets(shared, folder)
        for name in (*WANTED, *UNWANTED):
            parts = [f"{lang}-{name}" for lang in labelled_sets.INFLECTED] if name in _POOLED else [name]
            for setup in setups:
                target = keys | {"profile": setup.profile}
                each = [labelled_sets.measure(part, folder, CASES, target) for part in parts]
                setup.sets[name] = sum(one.hits for one in each), sum(one.queries for one in each)
    return setups


def read() -> list[Measured]:
    return read_versioned_json(FILE, _File, "version", VERSION).setups if FILE.exists() else []


def save(new: list[Measured]) -> None:
    """The other engines keep their figures."""
    kept = [setup for setup in read() if setup.backend not in {one.backend for one in new}]
    write_json(FILE, _File(VERSION, sorted([*kept, *new], key=lambda setup: BACKENDS.index(setup.backend))))


def stale() -> list[str]:
    inputs = {setup.backend: setup.inputs for setup in read()}
    return [backend for backend in BACKENDS if inputs.get(backend) != inputs_digest(backend)]
