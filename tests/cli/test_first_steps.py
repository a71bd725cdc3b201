"""The demo, unfinished targets, and printed commands."""

import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.reporters.test_summary import height

STUBS = {
    "variable": {"backend": "sqlite", "tokenize": "${NOT_SET_ANYWHERE}", "languages": ["tr"]},
    "keys": {"backend": "python", "languages": ["tr"]},
}
GOOD = {"backend": "sqlite", "languages": ["tr"]}


def configure(project, **targets):
    project.write("cases.yaml", {"trap": "mine", "lang": "tr", "cases": [{"id": "a", "document": "elma"}]})
    project.write("conformance.yaml", {"cases": ["cases.yaml"], "targets": targets})


@pytest.mark.parametrize("stub", STUBS.values(), ids=STUBS)
def test_an_unfinished_target_is_named_and_the_others_run(project, stub):
    configure(project, draft=stub, notes=GOOD)
    run = project.check()
    assert (run.exit_code, run.statuses(target="notes", check="self")) == (2, ["pass"])
    assert re.search(r"^error: conformance.yaml:\d+: .* \(target draft\)$", run.output, re.MULTILINE)
    assert [target["name"] for target in run.result["targets"] if target["error"]] == ["draft"]
    assert project.check("--update-baseline").exit_code == 2
    assert not (project.folder / "conformance.baseline.yaml").exists()
    assert project.check("--target", "notes").exit_code == 0


def test_where_no_target_can_run_each_is_named(project):
    configure(project, **STUBS)
    run = project.run("check")
    assert (run.exit_code, re.findall(r"\(target (\w+)\)", run.output)) == (2, list(STUBS))


def test_a_first_check_of_two_languages_fits_50_lines(project):
    project.configure(languages=["tr", "de"])
    run = project.run("check")
    assert (run.exit_code, height(run.output) <= 50, run.output.count("remedy: ") >= 3) == (1, True, True)


def test_the_demo_runs_a_few_languages_says_so_and_ends_on_its_summary(project):
    run = project.run_with_result("demo", "--target", "sqlite")
    languages = {check["lang"].partition("-")[0] for check in run.checks()}
    assert (run.exit_code, languages) == (0, {"tr", "de", "fr", "zh", "ja", "ko", "ar", "he"})
    end = "\n".join(run.output.splitlines()[-5:])
    assert (height(run.output) <= 50, "false hits: " in end, "--lang all" in end) == (True, True, True)


def test_the_demo_reaches_any_language(project):
    for arguments, languages in (("--lang el,RU", {"el", "ru"}), ("--select tokens/el/*", {"el"})):
        run = project.run_with_result("demo", "--target", "sqlite", *arguments.split())
        assert (run.exit_code, {check["lang"] for check in run.checks()}) == (0, languages)
    refused = project.run("demo", "--lang", "tr,xx")
    assert (refused.exit_code, "--lang xx: there are no built-in cases" in refused.output) == (2, True)


@pytest.mark.parametrize(
    "start",
    [
        [Path(sysconfig.get_path("scripts"), "conformance"), "demo", "--target", "sqlite"],
        [sys.executable, "-m", "conformance", "check"],
    ],
    ids=["demo", "check"],
)
def test_a_replay_works_as_printed_where_the_command_is_not_on_path(project, start):
    project.configure()
    options = {"env": os.environ | {"PATH": os.defpath}, "capture_output": True, "encoding": "utf-8"}
    first = subprocess.run([*start, "--select", "turkish-i/tr/capital-dotless"], **options)
    again = subprocess.run(re.search("replay: (.*)", first.stdout)[1], shell=True, **options)
    assert (again.returncode, again.stdout) == (first.returncode, first.stdout)
