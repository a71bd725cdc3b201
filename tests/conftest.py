import gc
import os
import sys
from collections import Counter
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from scripts.engines import LIBRARIES, SERVERS
from scripts.engines.server import MissingToolError
from tests.availability import unavailable
from tests.browser import chromium
from tests.project import Project

# Workers inherit it, so the whole run is one owner of the servers that it starts.
RUN = os.environ.setdefault("CONFORMANCE_TEST_RUN", str(os.getpid()))
MARK_OF_FIXTURE = {"engine": "server", "linters": "server", "library": "runtime", "browser": "browser"}
SLOW = Path(__file__).with_name("slow.txt").read_text().splitlines()[1:]


@pytest.hookimpl(tryfirst=True)  # Before `-m` selects.
def pytest_collection_modifyitems(items):
    for item in items:
        for fixture in MARK_OF_FIXTURE.keys() & getattr(item, "fixturenames", ()):
            item.add_marker(MARK_OF_FIXTURE[fixture])
        if any(fnmatchcase(item.nodeid, pattern) for pattern in SLOW):
            item.add_marker("slow")


def pytest_collection_finish():
    """The collected tests live to the end, so the garbage collector need not walk them again and again."""
    gc.freeze()


def pytest_terminal_summary(terminalreporter):
    """A line for each reason, where `-rs` would give hundreds."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.most_common():
        terminalreporter.line(f"{count} skipped: {reason.removeprefix('Skipped: ')}", yellow=True)


def pytest_unconfigure():
    if str(os.getpid()) == RUN:
        for server in SERVERS.values():
            server.stop(owner=RUN)


@pytest.fixture(scope="session")
def engine():
    """`engine("opensearch-3")` gives that server's address, and starts it if it is not running."""

    def address(name):
        try:
            return SERVERS[name].start(owner=RUN)
        except MissingToolError as error:
            return unavailable(str(error))

    return address


@pytest.fixture(scope="session")
def library():
    """`library("javascript")` gives the folder that holds those packages, and installs them if they are missing."""

    def folder(name):
        try:
            return LIBRARIES[name].install()
        except MissingToolError as error:
            return unavailable(str(error))

    return folder


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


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
