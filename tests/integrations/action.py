"""Runs action.yml's steps as GitHub's runner does."""

import os
import re
from pathlib import Path
from tempfile import mkdtemp

import yaml

from tests.integrations.running import run
from tests.project import ROOT


def run_action(workspace, path, action_folder=ROOT, **inputs):
    """The last step that ran, and the step summary."""
    action = yaml.safe_load((action_folder / "action.yml").read_bytes())
    inputs = {name: declared["default"] for name, declared in action["inputs"].items()} | inputs
    temp = Path(mkdtemp(prefix="runner", dir=workspace.parent))
    summary, added_paths, script = temp / "summary", temp / "path", temp / "step.sh"
    summary.touch()
    added_paths.touch()
    for step in action["runs"]["steps"]:
        assert "${{" not in step["run"], "an input that is pasted into a script runs as code"
        script.write_text(step["run"])
        ran = run(
            *[step["shell"], "--noprofile", "--norc", "-eo", "pipefail", script],
            cwd=workspace,
            PATH=os.pathsep.join([*added_paths.read_text().splitlines(), path]),
            RUNNER_TEMP=temp,
            GITHUB_ACTION_PATH=action_folder,
            GITHUB_PATH=added_paths,
            GITHUB_STEP_SUMMARY=summary,
            **{
                name: inputs[re.fullmatch(r"\${{ inputs\.([\w-]+) }}", value)[1]] for name, value in step["env"].items()
            },
        )
        if ran.exit_code:
            break
    return ran, summary.read_text(encoding="utf-8")
