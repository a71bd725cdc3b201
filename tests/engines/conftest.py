import json
import subprocess
from contextlib import ExitStack

import pytest


@pytest.fixture
def packages(library, tmp_path):
    """The user's folder with its node_modules."""
    (tmp_path / "node_modules").symlink_to(library("javascript") / "node_modules")
    return tmp_path


@pytest.fixture
def plain_program(tmp_path):
    """Makes a contract's `plain_search` of one of the programs in benchmarks/plain."""
    with ExitStack() as running:

        def start(*command):
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = running.enter_context(subprocess.Popen(command, cwd=tmp_path, text=True, **pipes))

            def search(document, query, lang):
                print(json.dumps([document, query]), file=process.stdin, flush=True)
                return json.loads(process.stdout.readline())

            return search

        yield start
