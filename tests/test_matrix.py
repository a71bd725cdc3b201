"""Each engine's profiles on the real engine: against the published matrix, their baselines, and each other."""

import os
from collections import Counter

import pytest

from conformance.backend.registry import BUILT_IN
from conformance.model.baseline import read_baseline
from conformance.model.profiles import profile_folder
from conformance.run.baseline import identity
from scripts.matrix.figures import figures, inputs_digest, read_matrix
from scripts.matrix.pages import pages
from scripts.matrix.running import ENGINES, run, setups

STALE = "reports/ is stale: run `make matrix`"
# The JavaScript profiles carry no dictionary, and Meilisearch's settings can neither fold letters nor split words.
MOST_MUST_LOSS = {"postgres": 0.08, "lunr": 0.08, "minisearch": 0.08, "meilisearch": 0.2}
MOST_MUST_LOSS |= dict.fromkeys(["opensearch", "elasticsearch", "solr", "sqlite", "tantivy"], 0.03)
# The slowest engines run again on some languages only. The digest of the inputs covers the rest.
SAMPLED = {"meilisearch": ["en", "az"], "elasticsearch": ["de", "he", "th"], "command": ["tr", "he", "ja"]}


def published(target, kind):
    return [
        sum(part) for part in zip(*(getattr(r, kind) for r in read_matrix().rows if r.target == target), strict=True)
    ]


def test_the_matrix_covers_every_backend_and_todays_cases_and_profiles():
    assert ENGINES.keys() == BUILT_IN.keys()
    wanted = [(name, inputs_digest(backend)) for backend in ENGINES for name in setups(backend)]
    assert [(setup.target, setup.inputs) for setup in read_matrix().setups] == wanted, STALE


def test_the_pages_show_the_figures():
    for path, text in pages(read_matrix()).items():
        assert path.read_text(encoding="utf-8") == text, STALE


@pytest.mark.parametrize("backend", MOST_MUST_LOSS)
def test_recommended_meets_its_goal_and_beats_stock(backend):
    ours, stock = f"{backend}-recommended", f"{backend}-stock"
    lost, decided = published(ours, "must_recall")
    assert lost <= MOST_MUST_LOSS[backend] * decided
    assert lost < published(stock, "must_recall")[0]


@pytest.mark.parametrize("backend", ENGINES)
def test_the_engine_gives_the_published_figures(backend, engine, library):
    languages = [] if os.environ.get("CONFORMANCE_EXHAUSTIVE") else SAMPLED.get(backend, [])
    result = run([backend], engine, library, languages)
    rows = [r for r in read_matrix().rows if r.target in setups(backend) and (not languages or r.lang in languages)]
    assert figures(result).rows == rows, STALE
    if f"{backend}-stock" in setups(backend) and not languages:  # A sample has too few failures for a share.
        causes = Counter(c.cause for c in result.checks if c.target == f"{backend}-stock" and c.status == "fail")
        assert causes.total() > 100
        assert causes["unknown"] < 0.1 * causes.total()
    if backend not in MOST_MUST_LOSS:
        return
    failed = [check for check in result.checks if check.gated and check.status == "fail"]
    ours, stock = ([c for c in failed if c.target == f"{backend}-{name}"] for name in ("recommended", "stock"))
    parts = read_baseline(profile_folder(backend, "recommended") / "baseline.yaml").targets.values()
    known = {entry: accepted.note for part in parts for entry, accepted in part.known.items()}
    assert all(known.values()), "each known failure says why"
    listed = {entry for entry in known if not languages or entry.case.split("/")[1] in languages}
    assert set(map(identity, ours)) == listed
    ours_by_kind, stock_by_kind = (Counter(check.check for check in checks) for checks in (ours, stock))
    for kinds in (
        ["precision", "ranking"],
        *([["precision"], ["ranking"]] if backend in {"opensearch", "postgres"} else []),
    ):
        assert sum(ours_by_kind[kind] for kind in kinds) <= sum(stock_by_kind[kind] for kind in kinds)


@pytest.mark.parametrize(
    "keys", [("opensearch", "url", "opensearch-2"), ("postgres", "dsn", "postgres-15")], ids=lambda keys: keys[2]
)
def test_recommended_works_on_the_older_server(project, engine, keys):
    backend, key, server = keys
    languages = "all" if backend == "postgres" else ["ar", "de", "ko", "th", "tr"]
    target = {"backend": backend, key: engine(server), "profile": "recommended", "languages": languages}
    baseline = profile_folder(backend, "recommended") / "baseline.yaml"
    project.write("conformance.yaml", {"baseline": str(baseline), "targets": {f"{backend}-recommended": target}})
    outcome = project.check()
    assert outcome.exit_code == 0, outcome.output
