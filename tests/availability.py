import os

import pytest


def unavailable(reason):
    """A test that cannot run here is skipped, except in CI, where a skip would hide a broken set-up."""
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
