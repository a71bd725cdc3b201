import os
import re
import shutil

import pytest
import yaml

from tests.integrations.action import run_action
from tests.project import ROOT


@pytest.mark.parametrize("name", ["a.csv", "de.dic", "de.aff", "a.rules", "de.stop", "A.java", "a.go", "a.rb", "words"])
def test_the_hooks_run_for_any_word_list_or_code(name):
    for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes()):
        runs = [re.search(hook.get("files", ""), n) and not re.search(hook["exclude"], n) for n in (name, "README.md")]
        assert runs == [True, False]


def test_the_action_passes_over_a_python_that_is_too_old(project, monkeypatch):
    project.write("bin/python3", "#!/bin/sh\nexit 1\n").chmod(0o755)
    (project.folder / "bin/bash").symlink_to(shutil.which("bash"))
    monkeypatch.setenv("RUNNER_TOOL_CACHE", os.fspath(project.folder / "tools"))
    ran, _ = run_action(project.folder, str(project.folder / "bin"))
    assert (ran.exit_code, "needs Python 3.11 or later" in ran.output) == (2, True)
    newer = '#!/bin/sh\n[ "$1" = -c ] && exit 0\necho "newer $1 $2"\nexit 7\n'
    project.write("tools/Python/3.12.1/x64/bin/python3", newer).chmod(0o755)
    assert run_action(project.folder, str(project.folder / "bin"))[0] == (7, "newer -m venv\n")
