"""Each engine's profiles on the real engine: against the published matrix, their baselines, and each other."""

import os
from collections import Counter

import pytest
from msgspec.structs import replace

from conformance.backend.registry import installed_backends, profile_folders
from conformance.model.baseline import read_baseline
from conformance.run.baseline import identity
from scripts.matrix.figures import figures, read_matrix, stale_engines, updated
from scripts.matrix.inputs import input_files
from scripts.matrix.pages import pages
from scripts.matrix.running import ENGINES, run, setups
from tests.project import ROOT

STALE = "reports/ is stale: run `make matrix`"
# The JavaScript profiles carry no dictionary, and Meilisearch's settings can neither fold letters nor split words.
MOST_MUST_LOSS = {"postgres": 0.08, "lunr": 0.08, "minisearch": 0.08, "meilisearch": 0.2}
MOST_MUST_LOSS |= dict.fromkeys(["opensearch", "elasticsearch", "solr", "sqlite", "tantivy"], 0.03)
# Engines outside this process run again on some languages only. The digest of the inputs covers the rest.
SAMPLED = dict.fromkeys(["opensearch", "solr", "postgres", "minisearch"], ("ar", "ko", "tr"))
SAMPLED |= {"meilisearch": ("az", "he"), "elasticsearch": ("he", "th"), "command": ("he", "ja", "tr")}
SAMPLED["lunr"] = ("ar", "ko", "tr")


def published(target, kind):
    return [
        sum(part) for part in zip(*(getattr(r, kind) for r in read_matrix().rows if r.target == target), strict=True)
    ]


def test_the_matrix_covers_every_backend_and_todays_cases_and_profiles():
    assert ENGINES.keys() == installed_backends().keys() - {"retriever"}  # It has no setup of its own.
    assert stale_engines(read_matrix()) == [], STALE


def test_the_digest_covers_what_generates_a_profile_and_nothing_else():
    solr, lunr, reference = (
        {path.relative_to(ROOT).as_posix() for path in input_files(name)} for name in ("solr", "lunr", "reference")
    )
    rules = {path.relative_to(ROOT).as_posix() for path in (ROOT / "conformance/languages").glob("*.py")}
    assert rules | {"conformance/engines/solr/profile.py", "conformance/engines/opensearch/profile.py"} <= solr
    assert any("/javascript/templates/" in name for name in lunr)
    assert "conformance/reference/__init__.py" in reference
    assert not [name for name in solr if name.startswith(("conformance/reporters", "conformance/engines/postgres"))]


def test_a_rerun_replaces_its_engines_figures_alone():
    old = read_matrix()
    setup = replace(next(setup for setup in old.setups if setup.target == "solr-stock"), inputs="other")
    row = replace(next(row for row in old.rows if row.target == "solr-stock"), ranking=(7, 7))
    new = updated(old, replace(old, setups=[setup], rows=[row]))
    assert [one for one in new.rows if one.target.startswith("solr")] == [row]
    assert [one for one in new.rows if one != row] == [one for one in old.rows if not one.target.startswith("solr")]
    assert "solr" in stale_engines(new)
    assert updated(new, old) == old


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
    parts = read_baseline(profile_folders(backend)["recommended"] / "baseline.yaml").targets.values()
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
    languages = "all" if os.environ.get("CONFORMANCE_EXHAUSTIVE") else ["ar", "de", "ko", "th", "tr"]
    target = {"backend": backend, key: engine(server), "profile": "recommended", "languages": languages}
    baseline = profile_folders(backend)["recommended"] / "baseline.yaml"
    project.write("conformance.yaml", {"baseline": str(baseline), "targets": {f"{backend}-recommended": target}})
    outcome = project.check()
    assert outcome.exit_code == 0, outcome.output
