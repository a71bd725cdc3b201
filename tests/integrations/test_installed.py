"""The tool as others get it: built into a wheel, and installed away from this clone. Installs are slow, so few."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.integrations.action import run_action
from tests.integrations.running import FAILS, path_with, run, succeed
from tests.project import ROOT

GIT = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
PRE_COMMIT = [sys.executable, "-m", "pre_commit"]
SHIPPED = ["conformance", "cases", "analyzers", "pyproject.toml", "README.md", "LICENSE", "action.yml"]


@pytest.fixture(autouse=True, scope="module")
def quick_installs():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PIP_COMPILE", "false")
        patch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "true")
        yield


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """A git repository of the working tree, so that uncommitted changes are tested too."""
    folder = tmp_path_factory.mktemp("published")
    for name in [*SHIPPED, ".pre-commit-hooks.yaml", ".gitignore", ".gitattributes"]:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    for command in (["init"], ["add", "."], ["commit", "-m", "Publish"], ["tag", "release"]):
        succeed(*GIT, *command, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def installed(published, tmp_path_factory):
    """The `bin` folder of an environment into which pip built the wheel from a git URL, with no extra."""
    folder = tmp_path_factory.mktemp("environment")
    succeed(sys.executable, "-m", "venv", "--without-pip", folder)
    succeed(sys.executable, "-m", "pip", "--python", folder, "install", f"git+{published.as_uri()}")
    return folder / "bin"


@pytest.fixture
def repository(project, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path_factory.mktemp("pre-commit")))
    succeed(*GIT, "init")
    return project


def test_a_team_adopts_the_gate_and_cannot_get_worse(repository, published, installed, monkeypatch):
    monkeypatch.setenv("PATH", path_with(installed))
    config = repository.folder / "conformance.yaml"

    def edit(old, new):
        config.write_text(config.read_text().replace(old, new))

    def commit():
        succeed(*GIT, "add", ".")
        return run(*GIT, "commit", "-m", "Change the search")

    succeed("conformance", "init")
    edit("[all]", "[tr, vi]")
    assert run("conformance", "check").exit_code == 1
    succeed("conformance", "check", "--update-baseline")
    succeed("conformance", "check")
    hook = {"repo": published.as_uri(), "rev": "release", "hooks": [{"id": "conformance-system"}]}
    repository.write(".pre-commit-config.yaml", {"repos": [hook]})
    succeed(*PRE_COMMIT, "install")
    assert commit().exit_code == 0

    edit("tokenize: unicode61", "tokenize: ascii")
    blocked = commit()
    assert (blocked.exit_code, "FAIL recall" in blocked.output) == (1, True)

    edit("tokenize: ascii", "tokenize: unicode61 remove_diacritics 2")
    mended = commit()
    assert (mended.exit_code, "shrink the baseline" in mended.output) == (1, True)
    succeed("conformance", "check", "--update-baseline")
    assert commit().exit_code == 0
    assert succeed(*GIT, "status", "--porcelain", "--ignored") == ""


@pytest.mark.parametrize("hook", ["conformance", "conformance-system"])
def test_each_hook_fails_on_a_fault_and_writes_nothing(repository, published, installed, hook):
    repository.configure([FAILS])
    succeed(*GIT, "add", ".")
    path = path_with(installed) if hook == "conformance-system" else os.environ["PATH"]
    ran = run(*PRE_COMMIT, "try-repo", published, hook, PATH=path)
    assert (ran.exit_code, '"ısparta" does not find "ISPARTA"' in ran.output) == (1, True), ran.output
    assert sorted(file.name for file in repository.folder.iterdir()) == [".git", "cases.yaml", "conformance.yaml"]


def test_the_demo_runs_with_no_extra_and_names_what_is_missing(project, installed):
    output = succeed(installed / "conformance", "demo")
    assert "• sqlite (sqlite" in output
    assert "analyzer-conformance[reference]" in output
    assert "analyzer-conformance[tantivy]" in output
    assert "turkish-i" in Path("conformance-report.html").read_text(encoding="utf-8")


def test_the_action_installs_the_wheel_with_extras_and_its_demo_runs(project, published, tmp_path_factory):
    python = tmp_path_factory.mktemp("python")
    (python / "python3").symlink_to(Path(sys.executable).resolve())
    project.configure([FAILS], backend="reference")
    path = f"{python}{os.pathsep}{os.defpath}"
    ran, summary = run_action(project.folder, path, published, extras="reference,tantivy")
    assert (ran.exit_code, "PASSED" in summary) == (0, True), ran.output

    (command,) = project.folder.parent.glob("runner*/analyzer-conformance/bin/conformance")
    output = succeed(command, "demo", "--select", "*/de/*")
    assert all(f"• {name} ({name}" in output for name in ("sqlite", "tantivy", "reference"))
