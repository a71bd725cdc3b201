import os
import shutil

import pytest

from tests.availability import unavailable


@pytest.fixture
def chromium_is_there():
    """The backend starts its own browser."""
    if not shutil.which(os.environ.get("CONFORMANCE_CHROMIUM") or "chromium"):
        unavailable("no Chromium: run scripts/install-browser as root, or set CONFORMANCE_CHROMIUM to its path")
