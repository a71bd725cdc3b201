"""Print how `conformance.multilingual.Index` ranks beside other ways to search many languages, and its query time.

Run it as `python -m benchmarks.multilingual_ranking`. The data is under $CONFORMANCE_SHARED.
"""

import argparse
import os
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

from benchmarks.plain_fields import PlainSearch, both_layouts
from benchmarks.retrieval_sets import OTHERS, XQUAD, Collection, Question, load
from conformance.corpus.metrics import DEPTH, recall, reciprocal_rank
from conformance.multilingual import Hit, Index, fuse
from conformance.multilingual.store import Request

# Deeper than the metrics look, so that they see the whole of a tie at their edge.
LIMIT = 2 * DEPTH
Clock = Callable[[], float]
Rankings = dict[str, list[Hit]]


class Quality(NamedTuple):
    mrr: float
    recall: float

    def __str__(self) -> str:
        return f"{self.mrr:.3f}/{self.recall:.3f}"


def ours(index: Index, question: Question) -> Rankings:
    wrong = next(lang for lang in index.languages if lang != question.lang)
    return {
        "right language alone": index.search(question.text, limit=LIMIT, where={"lang": question.lang}),
        "Index, no locale": index.search(question.text, limit=LIMIT),
        "Index, right locale": index.search(question.text, question.lang, LIMIT),
        "Index, wrong locale": index.search(question.text, wrong, LIMIT),
    }


def every_strategy(index: Index, plain: PlainSearch, question: Question) -> Rankings:
    """All but `one field` join the same per-language lists, so they differ in the joining alone."""
    queries = index.explain(question.text, limit=0).queries
    found = index.store.search(Request(queries, "any", [], LIMIT))
    lists = {lang: one.hits for lang, one in found.items()}
    detected = _detector(index.languages).detect_language_of(question.text)
    return {
        "one field": plain(question.text, LIMIT),
        "raw scores": [hit for hits in lists.values() for hit in hits],
        "plain fusion": fuse(lists),
        "detect and filter": lists.get(detected.iso_code_639_1.name.lower(), []) if detected else [],
        **ours(index, question),
    }


def evaluate(questions: Iterable[Question], rank: Callable[[Question], Rankings]) -> dict[str, dict[str, Quality]]:
    """By strategy and language, with the mean over the languages as `mean`."""
    seen: dict[str, dict[str, list[Quality]]] = defaultdict(lambda: defaultdict(list))
    for question in questions:
        for strategy, hits in rank(question).items():
            scores, relevant = {hit.id: hit.score for hit in hits}, [question.answer]
            seen[strategy][question.lang].append(Quality(reciprocal_rank(scores, relevant), recall(scores, relevant)))
    table = {strategy: {lang: _mean(own) for lang, own in row.items()} for strategy, row in seen.items()}
    return {strategy: {"mean": _mean(row.values()), **row} for strategy, row in table.items()}


def print_languages(index: Index, questions: list[Question]) -> None:
    table = evaluate(questions, partial(ours, index))
    print(f"\nMRR@10/recall@10 on {len(questions):,} questions, {len(index.languages)} languages in one index")
    _print_table({strategy: {lang: str(cell) for lang, cell in row.items()} for strategy, row in table.items()})


def print_comparison(label: str, index: Index, plain: PlainSearch, data: Collection, per_language: int) -> None:
    columns = {}
    for kind, queries in {"full": data, "short": data.short(), "names": data.names()}.items():
        questions = queries.sample(per_language).questions
        table = evaluate(questions, partial(every_strategy, index, plain))
        columns[f"{kind} ({len(questions):,})"] = {strategy: str(row["mean"]) for strategy, row in table.items()}
    print(f"\nMRR@10/recall@10, {label}: {len(data.documents):,} documents")
    _print_table(columns)


def print_query_time(index: Index, plain: PlainSearch, questions: list[Question], clock: Clock) -> None:
    """Each question is new to both, and they take turns, so that a busy spell slows them alike."""
    shuffled = random.Random(1).sample(questions, len(questions))
    warm_up = len(shuffled) // 3
    taken = [(_seconds(clock, index.search, q.text), _seconds(clock, plain, q.text, DEPTH)) for q in shuffled][warm_up:]
    own, baseline = (1000 * mean(seconds) for seconds in zip(*taken, strict=True))
    print(
        f"\nMean query time on {index.count():,} documents: {own:.2f} ms, {own / baseline:.1f} times that of one field"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--url", help="an OpenSearch server for scratch indexes; without it, SQLite in memory")
    parser.add_argument("--questions", type=int, help="how many a language, for the tables by language (default: all)")
    parser.add_argument("--compared", type=int, default=100, help="how many a language, for the comparison; 0 skips it")
    given = parser.parse_args()
    if not (shared := os.environ.get("CONFORMANCE_SHARED")):
        print("Skipped: CONFORMANCE_SHARED does not name the folder of retrieval sets.")
        return
    xquad, others = load(Path(shared), XQUAD), load(Path(shared), OTHERS)
    with both_layouts(xquad.documents, given.url) as (index, plain):
        print_query_time(
            index, plain, xquad.sample(100).questions, time.perf_counter if given.url else time.process_time
        )
        print_languages(index, xquad.sample(given.questions).questions)
        if given.compared:
            print_comparison("balanced", index, plain, xquad, given.compared)
    if given.compared:
        skewed = xquad.skewed()
        with both_layouts(skewed.documents, given.url) as (index, plain):
            print_comparison("skewed", index, plain, skewed, given.compared)
    with both_layouts(others.documents, given.url) as (index, _):
        print_languages(index, others.sample(given.questions).questions)


@cache
def _detector(languages: tuple[str, ...]) -> Any:
    from lingua import IsoCode639_1, LanguageDetectorBuilder

    return LanguageDetectorBuilder.from_iso_codes_639_1(*map(IsoCode639_1.from_str, languages)).build()


def _mean(qualities: Iterable[Quality]) -> Quality:
    return Quality(*map(mean, zip(*qualities, strict=True)))


def _seconds(clock: Clock, action: Callable[..., object], *arguments: object) -> float:
    start = clock()
    action(*arguments)
    return clock() - start


def _print_table(columns: dict[str, dict[str, str]]) -> None:
    print(" " * 22 + "".join(f"{name:22}" for name in columns))
    for row in next(iter(columns.values())):
        print(f"{row:22}" + "".join(f"{column[row]:22}" for column in columns.values()), flush=True)


if __name__ == "__main__":
    main()
