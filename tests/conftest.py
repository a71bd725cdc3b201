import os
import sys
from pathlib import Path

import pytest

from tests.project import Project


@pytest.fixture(scope="session")
def shared():
    """The folder of public test data, which is not part of the repository."""
    folder = os.environ.get("CONFORMANCE_SHARED")
    if not folder or not Path(folder).is_dir():
        pytest.skip("set CONFORMANCE_SHARED to the folder of public test data")
    return Path(folder)


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty folder in which a user runs the command."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))
    return Project(tmp_path)
