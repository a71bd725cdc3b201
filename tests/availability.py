import os

import pytest

# Comparisons that take minutes in full are sampled without it.
EXHAUSTIVE = bool(os.environ.get("CONFORMANCE_EXHAUSTIVE"))


def unavailable(reason):
    """A test that cannot run here is skipped, except in CI, where a skip would hide a broken set-up."""
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
