import json
import secrets

import pytest

from scripts.engines.meilisearch import MASTER_KEY
from tests.engines.plain_searches import MeilisearchClient


@pytest.fixture
def prefix():
    """Other runs share the server, so everything that a test makes has a name of its own."""
    return f"test{secrets.token_hex(5)}-"


@pytest.fixture
def admin(engine, prefix):
    with MeilisearchClient(engine("meilisearch")) as client:
        yield client
        for name in client.indexes(prefix):
            client.delete(f"/indexes/{name}")


@pytest.fixture
def base(engine, prefix):
    url = engine("meilisearch")
    return {"backend": "meilisearch", "url": url, "api_key": MASTER_KEY, "scratch_prefix": f"{prefix}scratch-"}


@pytest.fixture
def defined(base, tmp_path):
    """`defined(settings)` writes settings.json and gives the keys of a target on it."""

    def keys(settings, **more):
        (tmp_path / "settings.json").write_text(json.dumps(settings))
        return {**base, "settings": str(tmp_path / "settings.json"), **more}

    return keys
