"""The `recommended` profiles on the real engines, against their baselines and against `stock`."""

import os

import pytest

from conformance.model.baseline import read_baseline
from conformance.model.profiles import profile_folder
from scripts.engines.meilisearch import MASTER_KEY

MOST_LOSS = 0.03
# These have no phrase search, and their one small file has no dictionary to split compounds with.
JAVASCRIPT = ["lunr", "minisearch"]
# Meilisearch's settings can neither fold letters nor split words.
MOST_LOSS_IN = {"meilisearch": 0.2} | dict.fromkeys(JAVASCRIPT, 0.08)
SERVERS = {"opensearch": "opensearch-3", "meilisearch": "meilisearch", "solr": "solr"}
# It indexes most documents one at a time, so the usual run takes the cases that its profile changes most.
SAMPLED = {} if os.environ.get("CONFORMANCE_EXHAUSTIVE") else {"meilisearch": ["--select", "unicode-forms/en/*"]}


def run(project, backend, profile, languages="all", **keys):
    name = "opensearch" if backend == "elasticsearch" else backend
    target = {"backend": backend, "profile": profile, "languages": languages, **keys}
    config = {"targets": {f"{name}-{profile}": target}}
    config |= {"baseline": str(baseline_of(backend))} if profile == "recommended" else {}
    project.write("conformance.yaml", config)
    return project.check(*SAMPLED.get(backend, []))


def baseline_of(backend):
    return profile_folder(backend, "recommended") / "baseline.yaml"


def failures(outcome, *kinds):
    modes = ["all", "prefix", *([] if outcome.result["targets"][0]["backend"] in JAVASCRIPT else ["phrase"])]
    checks = [check for kind in kinds for check in outcome.checks(check=kind, level="must")]
    statuses = [check["status"] for check in checks if check.get("mode", "all") in modes]
    assert set(statuses) <= {"pass", "fail", "known"}
    return len(statuses) - statuses.count("pass")


@pytest.mark.parametrize("backend", ["sqlite", "tantivy", *SERVERS, *JAVASCRIPT])
def test_recommended_fails_only_what_its_baseline_explains_and_beats_stock(project, engine, library, backend):
    if backend in JAVASCRIPT:
        (project.folder / "node_modules").symlink_to(library("javascript") / "node_modules")
    keys = {"api_key": MASTER_KEY} if backend == "meilisearch" else {}
    keys |= {"url": engine(SERVERS[backend])} if backend in SERVERS else {}
    recommended = run(project, backend, "recommended", **keys)
    assert recommended.exit_code == 0, recommended.output
    assert all(read_baseline(baseline_of(backend)).values())
    most_loss = MOST_LOSS_IN.get(backend, MOST_LOSS)
    assert failures(recommended, "recall") <= most_loss * len(recommended.checks(check="recall", level="must"))
    stock = run(project, backend, "stock", **keys)
    assert failures(recommended, "precision", "ranking") <= failures(stock, "precision", "ranking")
    assert failures(recommended, "recall") < failures(stock, "recall")


@pytest.mark.parametrize(("backend", "server"), [("opensearch", "opensearch-2"), ("elasticsearch", "elasticsearch")])
def test_the_same_definition_works_on_the_other_servers(project, engine, backend, server):
    outcome = run(project, backend, "recommended", ["ar", "de", "ko", "th", "tr"], url=engine(server))
    assert outcome.exit_code == 0, outcome.output
