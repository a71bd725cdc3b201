import sys
from pathlib import Path

import pytest

from tests.integrations.action import run_action
from tests.integrations.running import path_with, run, succeed

GIT = ["git", "-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "protocol.file.allow=always"]
CASE = {"document": "Straße", "match": ["Strasse"]}
FOLDS, KEEPS = "def fold(text): return text.replace('ß', 'ss')", "def fold(text): return text"


@pytest.fixture
def repository(project, monkeypatch):
    project.folder /= "repository"
    project.folder.mkdir()
    monkeypatch.chdir(project.folder)
    succeed(*GIT, "init", "-b", "main")
    return project


def commit(cwd=None):
    succeed(*GIT, "add", ".", cwd=cwd)
    succeed(*GIT, "commit", "--allow-empty", "-m", "Change", cwd=cwd)


def state(folder):
    return {path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in folder.rglob("*")}


def broken(project, *arguments):
    ran = project.run_with_result("diff", "git:main", *arguments)
    assert ran.exit_code == 0, ran.output
    return ran.result["diff"][0]["cases"]["broken"]


def test_the_old_code_runs_on_today_s_cases_and_nothing_is_touched(repository):
    target = {"backend": "sqlite", "languages": ["de"], "prepare_document": "../src/app:fold"}
    repository.write("search/conformance.yaml", {"cases": ["cases.yaml"], "targets": {"t": target}})
    repository.write(".gitattributes", "src export-ignore\n")
    repository.write(".gitignore", "installed\n")
    repository.write("src/installed/letters.py", "SHARP = 'ß'")
    repository.write(
        "src/app.py", "from installed.letters import SHARP\ndef fold(text): return text.replace(SHARP, 'ss')"
    )
    commit()
    repository.write("src/app/__init__.py", KEEPS)
    (repository.folder / "src/app.py").unlink()
    repository.write("search/cases.yaml", {"trap": "mine", "lang": "de", "cases": [{"id": "new", **CASE}]})
    before = state(repository.folder)
    ran = repository.run("diff", "git:main", "--config", "search/conformance.yaml", "--max-loss", "0")
    assert (ran.exit_code, "mine/de/new" in ran.output, "reindex needed" in ran.output) == (1, True, True), ran.output
    assert state(repository.folder) == before


@pytest.mark.parametrize("install", ["path", "finder"])
def test_an_editable_install_gives_the_old_code_too(repository, tmp_path, install):
    repository.configure([CASE], "de", prepare_document="shop.text:fold")
    repository.write("lib/shop/__init__.py", "")
    repository.write("lib/shop/text.py", FOLDS)
    commit()
    repository.write("lib/shop/text.py", KEEPS)
    lib = repository.folder / "lib"
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\nfrom importlib.machinery import PathFinder\n"
        "class Finder:\n"
        "    def find_spec(name, path, target=None):\n"
        f"        return PathFinder.find_spec(name, [{str(lib)!r}]) if name == 'shop' else None\n"
        "sys.meta_path.append(Finder)\n"
    )
    ran = run(
        sys.executable, "-m", "conformance", "diff", "git:main", PYTHONPATH=lib if install == "path" else tmp_path
    )
    assert "1 case broke" in ran.output


def test_a_submodule_is_as_it_was_pinned_and_a_neighbour_is_reached(repository, tmp_path):
    library = tmp_path / "library"
    succeed(*GIT, "init", library)
    (library / "rules.py").write_text(FOLDS)
    (library / "queries.py").write_text(KEEPS)
    commit(library)
    succeed(*GIT, "submodule", "add", library, "vendor")
    repository.configure([CASE], "de", prepare_document="vendor/rules:fold", prepare_query="../library/queries:fold")
    commit()
    repository.write("vendor/rules.py", KEEPS)
    assert broken(repository) == ["mine/de/c0"]


def test_each_obstacle_is_named(repository, tmp_path):
    def error(revision, *arguments):
        ran = repository.run("diff", f"git:{revision}", *arguments)
        assert ran.exit_code == 2, ran.output
        return ran.output

    commit()
    repository.configure([CASE], "de", prepare_query="missing:fold")
    assert "conformance.yaml did not exist at main" in error("main")
    assert "no revision `mian`; check its spelling" in error("mian")
    assert "no revision `--all`" in error("--all")
    assert "no revision `shop@2.0`" in error("shop@2.0")
    assert "needs a revision" in error("")
    commit()
    assert "in git:main: conformance.yaml:" in error("main")
    succeed(*GIT, "branch", "next")
    succeed(*GIT, "clone", "--depth", 1, "--no-single-branch", repository.folder.as_uri(), tmp_path / "shallow")
    assert "this is a shallow clone" in error("HEAD~1", "--config", tmp_path / "shallow/conformance.yaml")
    assert "did you mean git:origin/next?" in error("next", "--config", tmp_path / "shallow/conformance.yaml")
    (tmp_path / "conformance.yaml").write_text("targets: {t: {backend: sqlite, languages: [de]}}")
    assert "needs a Git repository" in error("main", "--config", tmp_path / "conformance.yaml")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("revision", "arguments", "exit_code", "verdict"),
    [("main", "", 0, "CHANGED"), ("main", "--max-loss 1%", 1, "FAILED"), ("gone", "", 0, "NOT COMPARED")],
)
def test_the_action_puts_the_diff_first_in_the_summary(repository, revision, arguments, exit_code, verdict):
    cases = [{"document": "Bäcker", "match": ["Backer"], "level": "should"}]
    repository.configure(cases, "de")
    commit()
    repository.configure(cases, "de", tokenize="ascii")
    inputs = {"diff": f"git:{revision}", "diff-args": arguments}
    ran, summary = run_action(repository.folder, path_with(Path(sys.executable).parent), **inputs)
    assert (ran.exit_code, summary.splitlines()[0]) == (exit_code, f"## Analyzer conformance: {verdict}"), ran.output
    assert "\n\n## Analyzer conformance: PASSED" in summary
