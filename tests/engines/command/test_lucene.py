import os
import subprocess

import pytest

from conformance.contract import BackendContract, case, run, statuses
from conformance.model.errors import ConformanceError
from tests.engines.ranked_search import require_ranked_search
from tests.project import ROOT

EXAMPLE = ROOT / "examples/lucene"


@pytest.fixture(scope="module")
def java(library, tmp_path_factory):
    """Compiled once, since running from source compiles at every start."""
    jars, classes = library("lucene") / "*", tmp_path_factory.mktemp("classes")
    sources = [EXAMPLE / "LuceneAdapter.java", ROOT / "benchmarks/plain/PlainSearch.java"]
    subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-cp", jars, "-d", classes, *sources], check=True)
    return ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", f"{classes}{os.pathsep}{jars}"]


def lucene(java, *analyzers):
    return {"backend": "command", "command": [*java, "LuceneAdapter", *analyzers]}


class TestContract(BackendContract):
    sample_size = 12

    @pytest.fixture
    def keys(self, java):
        return lucene(java, "standard")

    @pytest.fixture
    def lopsided_keys(self, java):
        return lucene(java, "org.apache.lucene.analysis.core.WhitespaceAnalyzer", "standard")

    @pytest.fixture
    def plain_search(self, java, plain_program):
        return plain_program(*java, "PlainSearch")


def test_ranked_search(java, tmp_path):
    require_ranked_search(lucene(java, "standard"), tmp_path)


def test_an_overlong_term_costs_only_its_own_document(java):
    keys = lucene(java, "org.apache.lucene.analysis.core.KeywordAnalyzer")
    checks = run(keys, [case("x" * 40_000, match=["x"]), case("y", "short", match=["y"])])
    assert [check.cause for check in checks if check.check == "recall"] == ["document-rejected", None]


def test_an_unknown_analyzer_is_named(java):
    with pytest.raises(ConformanceError, match="cannot make the analyzer nordic"):
        run(lucene(java, "nordic"), [case("a")])


def test_the_examples_icu_chain_folds_what_the_standard_one_loses(project, library, java, monkeypatch):
    assert statuses(run(lucene(java, "standard"), [case("café", match=["cafe"])]), "recall") == ["fail"]
    monkeypatch.setenv("LUCENE_JARS", str(library("lucene")))
    project.configure([{"document": "café", "match": ["cafe"]}], lang="fr")
    ran = project.check("--config", EXAMPLE / "conformance.yaml", "--target", "lucene-icu", "--cases", "cases.yaml")
    assert (ran.exit_code, ran.result["targets"][0]["engine_version"]) == (0, "Lucene 9.12.3")
