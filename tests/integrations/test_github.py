import re
import sys
from pathlib import Path

import pytest
import yaml

from scripts.engines.server import MissingToolError, install_from_conda
from tests.availability import unavailable
from tests.integrations.action import run_action
from tests.integrations.running import annotations, path_with, run, succeed
from tests.project import ROOT

INSTALLED = path_with(Path(sys.executable).parent)


@pytest.fixture(scope="module")
def linters():
    """A PATH with actionlint, and the shellcheck that it calls."""
    try:
        return path_with(install_from_conda("actionlint", ["actionlint=1.7", "shellcheck"]) / "bin")
    except MissingToolError as error:
        return unavailable(str(error))


def test_failures_are_annotated_at_the_users_case_or_else_at_the_target(project):
    project.write(
        "search; $(x)/conformance.yaml",
        """
        cases: [builtin@1, mine.yaml]
        targets:
          notes: {backend: sqlite, languages: [tr]}
        """,
    )
    project.write(
        "search; $(x)/mine.yaml",
        """
        trap: mine
        lang: tr
        cases:
          - {id: fine, document: kedi}
          - {id: city, document: "ISPARTA ::error::x", match: [ısparta]}
        """,
    )
    ran, summary = run_action(project.folder, INSTALLED, config="search; $(x)/conformance.yaml")
    assert ran.exit_code == 1
    own, *built_in = annotations(ran.output)
    assert (own["file"], own["line"]) == ("search; $(x)/mine.yaml", "5")
    assert '"ısparta" does not find "ISPARTA ::error::x"' in own["message"]
    assert {(item["file"], item["line"]) for item in built_in if "file" in item} == {
        ("search; $(x)/conformance.yaml", "3")
    }
    assert len(built_in) < 9
    assert summary.startswith("## Analyzer conformance: FAILED")


def test_a_passing_run_has_a_summary_and_no_annotation(project):
    project.configure([{"document": "kedi"}])
    ran, summary = run_action(project.folder, INSTALLED, args="--select *\n--json out.json")
    assert (ran.exit_code, annotations(ran.output)) == (0, [])
    assert summary.startswith("## Analyzer conformance: PASSED")
    assert (project.folder / "out.json").exists()


def test_a_run_that_cannot_be_made_fails_the_step(project):
    ran, summary = run_action(project.folder, INSTALLED)
    assert (ran.exit_code, len(annotations(ran.output))) == (2, 1)
    assert "INCOMPLETE" in summary


def test_the_projects_workflows_pass_actionlint(linters):
    succeed("actionlint", *(ROOT / ".github/workflows").glob("*.yml"), cwd=ROOT, PATH=linters)


def test_the_documented_workflow_fits_the_action(project, linters):
    succeed("git", "init", "--quiet")
    action = project.write("action/action.yml", (ROOT / "action.yml").read_bytes())
    page = (ROOT / "docs/ci.md").read_text(encoding="utf-8")
    workflow = re.search(r'title="(\.github/.*?)"\n(.*?)```', page, re.DOTALL)
    local = re.sub(r"OWNER/analyzer-conformance@\S+", "./action", workflow[2])
    project.write(workflow[1], local)
    succeed("actionlint", PATH=linters)
    project.write(workflow[1], local.replace("args:", "arguments:"))
    assert 'input "arguments" is not defined' in run("actionlint", PATH=linters).output

    # actionlint reads an action's inputs, and not its scripts.
    for step in yaml.safe_load(action.read_bytes())["runs"]["steps"]:
        succeed("shellcheck", "--shell", "bash", project.write("step.sh", step["run"]), PATH=linters)
