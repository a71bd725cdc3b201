"""Causes on whole runs: planted faults are named, few failures are `unknown`, and reports rank them."""

import subprocess
import sys
from collections import Counter

import pytest

from conformance.config.case_files import load_cases
from conformance.contract import run
from conformance.model.result import Result
from conformance.reporters.text import ranked_causes
from tests.availability import EXHAUSTIVE
from tests.planted_faults import PLANTED_FAULTS, WITNESSES
from tests.project import ROOT


@pytest.fixture(scope="module")
def cases():
    """No planted fault depends on the length of a document."""
    return [case for case in load_cases(["builtin"], ROOT) if len(case.document) < 1_000]


def failures(keys, cases):
    return [check for check in run(keys, cases) if check.status == "fail"]


def identity(check):
    return check.case, check.check, check.query, check.rival


def test_the_top_cause_of_what_a_planted_fault_breaks_names_it(cases):
    """On some cases and the witnesses. What the unbroken chain fails too is not the planted fault's doing."""
    step = 4 if EXHAUSTIVE else 12
    sample = [case for number, case in enumerate(cases) if number % step == 0 or case.id in WITNESSES.values()]
    anyway = set(map(identity, failures({"backend": "python", "profile": "unbroken"}, sample)))
    misnamed = {}
    for profile, fault in PLANTED_FAULTS.items():
        broken = [c for c in failures({"backend": "python", "profile": profile}, sample) if identity(c) not in anyway]
        if (top := ranked_causes(Result(targets=[], checks=broken))[0].cause) != fault:
            misnamed[profile] = top
    assert len(misnamed) <= 0.1 * len(PLANTED_FAULTS), misnamed


def test_few_reported_failures_are_unknown(shared):
    causes = Counter(c.cause for c in failures({"backend": "sqlite"}, load_cases(["inputs/reported.yaml"], shared)))
    assert causes["unknown"] < 0.1 * causes.total()


def test_each_labelled_set_gets_the_cause_that_it_is_about(shared, tmp_path):
    subprocess.run([sys.executable, shared / "labelled_cases.py", shared / "data", tmp_path], check=True)
    for name, cause in {
        "de-parts": "compound-not-split",
        "he-clitics": "clitic-attached",
        "ar-clitics": "clitic-attached",
        "ar-marks": "split-at-mark",
        "zh-words": "run-not-segmented",
        "ja-words": "run-not-segmented",
    }.items():
        causes = Counter(c.cause for c in failures({"backend": "sqlite"}, load_cases([f"{name}.yaml"], tmp_path)[::10]))
        assert causes[cause] > 0.95 * causes.total(), name


CASES = [
    {"document": "Türklinke", "match": ["Klinke", "Tür"]},
    {"document": "Zu\u00adcker", "match": ["Zucker"]},
]


def test_the_report_ranks_causes_by_the_recall_that_they_cost(project):
    project.configure(CASES, "de")
    checked = project.check()
    assert [(item["target"], item["cause"]) for item in checked.result["causes"]] == [
        ("t", "invisible-character"),
        ("t", "compound-not-split"),
    ]
    ranking = checked.output.partition("Causes, the worst first")[2]
    assert 0 < ranking.index("compound-not-split (2 missed)") < ranking.index("invisible-character (1 missed)")
    assert 'remedy for "Klinke": FTS5 has no decompounder' in ranking


def test_a_green_gate_gives_no_advice_unless_asked(project):
    project.configure(CASES, "de")
    project.check("--update-baseline")
    assert "remedy" not in project.check().output
    assert "remedy" in project.check("--verbose").output


def test_a_backend_without_a_remedy_of_its_own_gets_the_general_one(project):
    project.configure([{"document": "note book", "match": ["notebook"]}], "en")
    assert project.check().result["causes"][0]["remedy"].startswith("Index neighbouring words joined")


def test_a_remedy_is_about_the_new_failure_and_the_report_says_how_to_prove_a_fix(project):
    known = {"id": "known", "document": "Türklinke", "match": ["Klinke"]}
    project.configure([known], "de")
    project.check("--update-baseline")
    project.configure([known, {"id": "new", "document": "ein roter Fahrradhelm", "match": ["Helm"]}], "de")
    checked = project.check()
    (advice,) = checked.result["causes"]
    assert (advice["about"]["query"], advice["general_remedy"][:18]) == ("Helm", "Add a decompounder")
    command = f"fix --target t --select {advice['about']['case']} --only compound-not-split --out fixed"
    assert command in checked.output
    project.run(*command.split())
    assert project.check("--config", "fixed/conformance.yaml", "--select", advice["about"]["case"]).exit_code == 0


def test_no_fix_command_is_given_for_a_cause_that_has_no_fixes(project):
    project.configure([{"document": "sofa", "match": ["couch"]}], "en")
    checked = project.check()
    assert [(advice["cause"], advice["fixes"]) for advice in checked.result["causes"]] == [("different-words", [])]
    assert "prove a fix" not in checked.output
