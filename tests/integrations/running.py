"""Other programs, run as a user or a CI runner runs them."""

import os
import re
import subprocess
import sys
from typing import NamedTuple
from urllib.parse import unquote

# In SQLite's default tokenizer the first passes, and the second fails since I lowercases to i.
PASSES = {"document": "kedi", "match": ["Kedi"]}
FAILS = {"document": "ISPARTA", "match": ["ısparta"]}


class Ran(NamedTuple):
    exit_code: int
    output: str


def run(*command, cwd=None, **variables):
    """The variables of this test run, and of a git hook that may have started it, are left out."""
    inherited = {name: value for name, value in os.environ.items() if not re.match("PYTEST_|GIT_|PYTHONPATH", name)}
    environment = inherited | {name: str(value) for name, value in variables.items()}
    ran = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    return Ran(ran.returncode, ran.stdout)


def succeed(*command, **options):
    ran = run(*command, **options)
    assert ran.exit_code == 0, ran.output
    return ran.output


def run_pytest(*arguments):
    return run(sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "-p", "no:hypothesispytest", *arguments)


def path_with(*folders):
    return os.pathsep.join([*map(str, folders), os.environ["PATH"]])


def annotations(log):
    """The workflow commands in a log, as GitHub's runner reads them."""
    found = []
    for level, listed, message in re.findall(r"^\s*::(\S+) ?(.*?)::(.*)$", log, re.MULTILINE):
        properties = dict(item.split("=", 1) for item in listed.split(",") if item)
        found.append(
            {name: unquote(value) for name, value in {**properties, "level": level, "message": message}.items()}
        )
    return found
