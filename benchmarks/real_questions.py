"""Real questions under $CONFORMANCE_SHARED on OpenSearch: the engine's own analyzer beside `recommended` and `fix`.

MRR@10 is of whole questions, any word matching. Keywords are a question's two rarest words, both required; they are
often absent from its paragraph, so read the differences. The profile was tuned on the even questions, so the odd ones
are the default.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

import yaml

from benchmarks.retrieval_sets import OTHERS, XQUAD, Collection, load
from conformance.compare.statistics import paired_metric
from conformance.config.targets import Target
from conformance.corpus.index import Cost, indexed
from conformance.corpus.metrics import reciprocal_rank
from conformance.model.corpus import CorpusDocument
from conformance.model.trials import Query
from conformance.plugin.index import Hits
from conformance.reference import analyzer
from conformance.run.session import Session
from scripts.engines import SERVERS

SETS = {name.rpartition("-")[2]: name for name in (*XQUAD, *OTHERS)}
JUDGED = ("tr", "el", "ru", "de", "ar", "he", "zh", "ja")
MOST_LOSS, LEAST_MEAN_GAIN = 0.01, 0.01
STOCK = Path(__file__).parents[1] / "analyzers/opensearch/stock/profile.yaml"


class Figures(NamedTuple):
    reciprocal_ranks: list[float]
    keyword_recall: float
    wrong_hits: float
    cost: Cost


def keywords(collection: Collection) -> list[str]:
    words = analyzer(collection.languages[0]).query_terms
    counts = Counter(word for document in collection.documents for word in set(words(document["text"], "exact")))
    known = ([w for w in dict.fromkeys(words(q.text, "exact")) if counts[w]] for q in collection.questions)
    return [" ".join(sorted(own, key=counts.__getitem__)[:2]) for own in known]


def measure(keys: dict[str, Any], folder: Path, collection: Collection, short: Sequence[str]) -> Figures:
    lang = collection.languages[0]
    documents = [CorpusDocument(id=d["_id"], text=d["text"], lang=lang) for d in collection.documents]
    whole = [Query(question.text, lang, "any") for question in collection.questions]
    rare = [Query(text, lang) for text in short]
    with Session(Target.of("measured", keys, folder)).running() as session, indexed(session, documents) as index:
        found = {query: hits for query, hits in index.search(whole + rare).items() if isinstance(hits, Hits)}
        answers = [index.ids.index(question.answer) for question in collection.questions]
        cost = index.cost()
    ranks = [reciprocal_rank(found[q].scores, {a}) if q in found else 0 for q, a in zip(whole, answers, strict=True)]
    hits = [
        (a in found[q].scores, found[q].count) if q in found else (0, 0) for q, a in zip(rare, answers, strict=True)
    ]
    return Figures(ranks, mean(right for right, _ in hits), mean(count - right for right, count in hits), cost)


def setup(name: str, lang: str, url: str, folder: Path) -> tuple[dict[str, Any], Path]:
    """A target's keys, and the folder that its paths start from. `fix` starts from the engine's own analyzer."""
    keys: dict[str, Any] = {"backend": "opensearch", "url": url, "languages": [lang]}
    if name == "recommended":
        return keys | {"profile": name}, folder
    own = yaml.safe_load(STOCK.read_text("utf-8"))["languages"].get(lang.partition("-")[0], {"analyzer": "standard"})
    (folder / "index.json").write_text(json.dumps({"mappings": {"properties": {"text": {"type": "text", **own}}}}))
    keys |= {"definition": "index.json", "field": "text"}
    if name == "own":
        return keys, folder
    (folder / "conformance.yaml").write_text(json.dumps({"cases": ["builtin"], "targets": {"own": keys}}))
    command = [sys.executable, "-m", "conformance", "fix", "--out", "fixed"]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    if not (written := folder / "fixed/conformance.yaml").exists():
        return keys, folder
    return yaml.safe_load(written.read_text("utf-8"))["targets"]["own"] | {"url": url}, written.parent


def _ratio(new: float | None, old: float | None) -> str:
    return f"{new / old:4.1f}x" if new and old else "    ?"


def _gain(before: Sequence[float], after: Sequence[float]) -> str:
    gain = paired_metric([(old, new, 1) for old, new in zip(before, after, strict=True)])
    return f"{gain.after:.3f} {gain.after - gain.before:+.3f} ({gain.low:+.3f} to {gain.high:+.3f})"


def compare(options: argparse.Namespace, shared: Path, url: str) -> bool:
    """Print the figures. True if a goal is missed."""
    ranks: dict[str, list[list[float]]] = {name: [] for name in ("own", *options.setups)}
    print(f"{'':15}MRR@10, and its gain (95%)       keywords found, wrong hits; size, query time")
    for language in options.languages:
        collection = load(shared, (SETS[language],))
        collection = collection._replace(questions=collection.questions[options.half == "odd" :: 2]).sample(
            options.sample
        )
        short, figures = keywords(collection), {}
        for name, all_ranks in ranks.items():
            with tempfile.TemporaryDirectory() as scratch:
                new = figures[name] = measure(
                    *setup(name, collection.languages[0], url, Path(scratch)), collection, short
                )
            own = figures["own"]
            all_ranks.append(new.reciprocal_ranks)
            costs = (
                f"{_ratio(new.cost.index_size, own.cost.index_size)} {_ratio(new.cost.query_time, own.cost.query_time)}"
            )
            gain = _gain(own.reciprocal_ranks, new.reciprocal_ranks)
            print(f"{language} {name:11} {gain} {new.keyword_recall:6.1%} {new.wrong_hits:5.2f} {costs}", flush=True)
    missed = False
    for name in options.setups:
        gains = [mean(new) - mean(old) for old, new in zip(ranks["own"], ranks[name], strict=True)]
        print(f"{name}: mean gain {mean(gains):+.3f} (at least {LEAST_MEAN_GAIN:+})", end=", ")
        print(f"least {min(gains):+.3f} (at least {-MOST_LOSS})")
        missed |= mean(gains) < LEAST_MEAN_GAIN or min(gains) < -MOST_LOSS
    return missed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=JUDGED, help=f"of {', '.join(SETS)}")
    parser.add_argument("--setups", nargs="+", choices=["recommended", "fix"], default=["recommended", "fix"])
    parser.add_argument("--half", choices=["even", "odd"], default="odd")
    parser.add_argument("--sample", type=int, default=400, help="the most questions a language")
    parser.add_argument("--url", help="the default is the test server opensearch-3")
    options = parser.parse_args()
    if not (shared := os.environ.get("CONFORMANCE_SHARED")):
        print("Skipped: CONFORMANCE_SHARED does not name the folder of labelled data.")
        return
    server, owner = SERVERS["opensearch-3"], str(os.getpid())
    try:
        sys.exit(compare(options, Path(shared), options.url or server.start(owner=owner)))
    finally:
        server.stop(owner=owner)  # Only if this run started it.


if __name__ == "__main__":
    main()
