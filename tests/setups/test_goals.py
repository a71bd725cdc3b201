"""The `recommended` profiles on the real engines, against their baselines and against `stock`."""

import pytest

from conformance.model.baseline import read_baseline
from conformance.model.profiles import profile_folder

MOST_LOSS = 0.03


def run(project, backend, profile, languages="all", **keys):
    name = "opensearch" if backend == "elasticsearch" else backend
    target = {"backend": backend, "profile": profile, "languages": languages, **keys}
    config = {"baseline": str(baseline_of(backend)), "targets": {f"{name}-{profile}": target}}
    project.write("conformance.yaml", config)
    return project.check()


def baseline_of(backend):
    return profile_folder(backend, "recommended") / "baseline.yaml"


def failures(outcome, *kinds):
    statuses = [status for kind in kinds for status in outcome.statuses(check=kind, level="must")]
    assert set(statuses) <= {"pass", "fail", "known"}
    return len(statuses) - statuses.count("pass")


@pytest.mark.parametrize("backend", ["sqlite", "tantivy", "opensearch"])
def test_recommended_fails_only_what_its_baseline_explains_and_beats_stock(project, engine, backend):
    keys = {"url": engine("opensearch-3")} if backend == "opensearch" else {}
    recommended = run(project, backend, "recommended", **keys)
    assert recommended.exit_code == 0, recommended.output
    assert all(read_baseline(baseline_of(backend)).values())
    assert failures(recommended, "recall") <= MOST_LOSS * len(recommended.checks(check="recall", level="must"))
    stock = run(project, backend, "stock", **keys)
    assert failures(recommended, "precision", "ranking") <= failures(stock, "precision", "ranking")
    assert failures(recommended, "recall") < failures(stock, "recall")


@pytest.mark.parametrize(("backend", "server"), [("opensearch", "opensearch-2"), ("elasticsearch", "elasticsearch")])
def test_the_same_definition_works_on_the_other_servers(project, engine, backend, server):
    outcome = run(project, backend, "recommended", ["ar", "de", "ko", "th", "tr"], url=engine(server))
    assert outcome.exit_code == 0, outcome.output
