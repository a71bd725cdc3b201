import secrets

import httpx
import pytest

from scripts.engines import SERVERS


@pytest.fixture
def server():
    """A core is made much faster than a collection. Parametrize this to run in cloud mode too."""
    return "solr-standalone"


@pytest.fixture
def prefix():
    """Other runs share the servers, so everything that a test makes has a name of its own."""
    return f"test{secrets.token_hex(5)}-"


@pytest.fixture
def admin(engine, server):
    with httpx.Client(base_url=engine(server), trust_env=False, timeout=120) as client:
        yield client


@pytest.fixture
def base(engine, server, prefix):
    keys = {"backend": "solr", "url": engine(server), "scratch_prefix": f"{prefix}scratch-", "field": "title"}
    return keys if server == "solr" else keys | {"configsets": str(SERVERS[server].configsets)}


@pytest.fixture
def defined(base, tmp_path):
    """`defined(text)` writes schema.xml and gives the keys of a target on it."""

    def keys(text, **more):
        (tmp_path / "schema.xml").write_text(text, encoding="utf-8")
        return {**base, "schema": str(tmp_path / "schema.xml"), **more}

    return keys
