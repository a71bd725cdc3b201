"""Each engine's profiles on the real engine: against the published matrix, their baselines, and each other."""

from collections import Counter

import pytest
from msgspec.structs import replace

from conformance.model.baseline import Known
from conformance.plugin.registry import installed_backends, profile_folders
from conformance.run.baseline_file import read_baseline
from scripts.matrix import real_text
from scripts.matrix.baselines import accepting, baseline_file, differing_baselines, read_notes, write_notes
from scripts.matrix.figures import Failure, figures, read_matrix, stale_engines, updated
from scripts.matrix.inputs import input_files
from scripts.matrix.pages import pages
from scripts.matrix.running import ENGINES, run, setups
from scripts.matrix.tables import share
from tests.availability import EXHAUSTIVE
from tests.project import ROOT

STALE = "reports/ is stale: run `make matrix`"
# The JavaScript profiles carry no dictionary, and Meilisearch's settings can neither fold letters nor split words.
MOST_MUST_LOSS = {"postgres": 0.08, "lunr": 0.08, "minisearch": 0.08, "meilisearch": 0.2}
# The shared steps split no compounds, and MySQL has no stemmer.
MOST_MUST_LOSS |= {"mysql": 0.09, "mongodb": 0.06}
MOST_MUST_LOSS |= dict.fromkeys(["opensearch", "elasticsearch", "solr", "sqlite", "tantivy"], 0.03)
# Each engine runs again on some languages only. The digest of the inputs covers the rest.
SAMPLED = dict.fromkeys(ENGINES, ("az", "el"))
SAMPLED |= {"meilisearch": ("zh-Hans",), "elasticsearch": ("th",), "sqlite": ("az", "el", "ko")}
SAMPLED |= dict.fromkeys(["opensearch", "solr"], ("az", "ko"))


def published(target, kind):
    return [
        sum(part) for part in zip(*(getattr(r, kind) for r in read_matrix().rows if r.target == target), strict=True)
    ]


def test_the_matrix_covers_every_backend_and_todays_cases_and_profiles():
    assert ENGINES.keys() == installed_backends().keys() - {"retriever", "http", "site"}  # They have no setups.
    assert stale_engines(read_matrix()) == [], STALE


def test_the_digest_covers_what_generates_a_profile_and_nothing_else():
    solr, lunr, reference = (
        {path.relative_to(ROOT).as_posix() for path in input_files(name)} for name in ("solr", "lunr", "reference")
    )
    rules = {path.relative_to(ROOT).as_posix() for path in (ROOT / "conformance/languages").glob("*.py")}
    assert rules | {"conformance/engines/solr/profile.py", "conformance/engines/lucene/profile.py"} <= solr
    assert any("/javascript/templates/" in name for name in lunr)
    assert "conformance/reference/__init__.py" in reference
    assert not [name for name in solr if name.startswith(("conformance/reporters", "conformance/engines/postgres"))]


@pytest.mark.parametrize("backend", ["sqlite", "tantivy"])
def test_the_digest_follows_a_generator_through_the_public_modules(backend):
    files = {path.relative_to(ROOT).as_posix().removeprefix("conformance/") for path in input_files(backend)}
    assert {"embedded/profile.py", "embedded/templates/search_text.py.jinja", "languages/records/turkic.py"} <= files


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
    for path, text in pages(read_matrix(), real_text.read()).items():
        assert path.read_text(encoding="utf-8") == text, STALE


def test_few_queries_are_counted_and_many_are_a_share():
    assert [share(counts) for counts in ([], [(3, 29)], [(1, 10), (2, 20)])] == ["-", "3/29", "10%"]


def test_a_rerun_on_real_text_replaces_its_engines_figures_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(real_text, "FILE", tmp_path / "real-text.json")
    old, other, new = (
        real_text.Measured(backend, "stock", "", {"tr": mrr})
        for backend, mrr in [("sqlite", 0.1), ("postgres", 0.2), ("sqlite", 0.3)]
    )
    for setup in (old, other, new):
        real_text.save([setup])
    assert real_text.read() == [other, new]


def test_a_rewritten_baseline_keeps_its_notes_and_lends_them_by_cause(tmp_path):
    kept, alike, unlike = (
        Failure("x", f"accents/tr/{name}", "recall", "no", cause=cause)
        for name, cause in [("kept", "one"), ("alike", "one"), ("unlike", "another")]
    )
    mended, not_run = (Known(f"accents/{lang}/old", "recall", "q") for lang in ("tr", "de"))
    old = {kept.known: "Why: so.", mended: "Gone.", not_run: "Stays."}
    write_notes(path := tmp_path / "baseline.yaml", "x", accepting(old, [kept, alike, unlike], ["tr"]))
    assert read_notes(path) == {kept.known: "Why: so.", alike.known: "Why: so.", unlike.known: None, not_run: "Stays."}
    assert [part.holds for part in read_baseline(path, []).values()] == ["must"]


@pytest.mark.parametrize("backend", MOST_MUST_LOSS)
def test_the_baseline_lists_the_published_failures_and_says_why(backend):
    assert not differing_baselines(read_matrix(), [backend]), "run `make matrix ARGS=--baselines`"
    assert all(read_notes(baseline_file(backend)).values())


@pytest.mark.parametrize("backend", MOST_MUST_LOSS)
def test_recommended_meets_its_goal_and_beats_stock(backend):
    ours, stock = f"{backend}-recommended", f"{backend}-stock"
    lost, decided = published(ours, "must_recall")
    assert lost <= MOST_MUST_LOSS[backend] * decided
    assert lost < published(stock, "must_recall")[0]


@pytest.mark.parametrize("backend", MOST_MUST_LOSS)
def test_recommended_fails_no_more_gated_precision_and_ranking_checks_than_stock(backend):
    failed = {setup.target: Counter(setup.gated_failures) for setup in read_matrix().setups}
    ours, stock = failed[f"{backend}-recommended"], failed[f"{backend}-stock"]
    assert stock.total(), STALE
    assert ours["precision"] + ours["ranking"] <= stock["precision"] + stock["ranking"]
    for kind in ("precision", "ranking") if backend in {"opensearch", "postgres"} else ():
        assert ours[kind] <= stock[kind]


@pytest.mark.parametrize("backend", ENGINES)
def test_the_engine_gives_the_published_figures(backend, engine, library):
    languages = ENGINES[backend].languages if EXHAUSTIVE else SAMPLED[backend]
    result = run([backend], engine, library, languages)
    rows = [r for r in read_matrix().rows if r.target in setups(backend) and (not languages or r.lang in languages)]
    found = figures(result)
    assert found.rows == rows != [], STALE
    failures = [one for one in read_matrix().failures if one.target in setups(backend)]
    listed = {one.known for one in failures if not languages or one.case.split("/")[1] in languages}
    assert {one.known for one in found.failures} == listed, STALE
    if f"{backend}-stock" in setups(backend) and EXHAUSTIVE:  # A sample has too few failures for a share.
        causes = Counter(c.cause for c in result.checks if c.target == f"{backend}-stock" and c.status == "fail")
        assert causes.total() > 100
        assert causes["unknown"] < 0.1 * causes.total()


@pytest.mark.parametrize(
    "keys", [("opensearch", "url", "opensearch-2"), ("postgres", "dsn", "postgres-15")], ids=lambda keys: keys[2]
)
def test_recommended_works_on_the_older_server(project, engine, keys):
    backend, key, server = keys
    languages = "all" if EXHAUSTIVE else ["el", "ko", "th", "tr"]
    target = {"backend": backend, key: engine(server), "profile": "recommended", "languages": languages}
    baseline = profile_folders(backend)["recommended"] / "baseline.yaml"
    project.write("conformance.yaml", {"baseline": str(baseline), "targets": {f"{backend}-recommended": target}})
    # The baseline's entries in other languages would be stale.
    outcome = project.check(*([] if EXHAUSTIVE else [f"--select=*/{lang}/*" for lang in languages]))
    assert outcome.exit_code == 0, outcome.output
