import json
import secrets

import httpx
import pytest


@pytest.fixture
def server():
    """The real server of a test. Parametrize it to run on others."""
    return "opensearch-3"


@pytest.fixture
def prefix():
    """Other runs share the servers, so everything that a test makes has a name of its own."""
    return f"test{secrets.token_hex(5)}-"


@pytest.fixture
def admin(engine, server, prefix):
    """A plain client, which removes what the test made."""
    with httpx.Client(base_url=engine(server), trust_env=False, timeout=60) as client:
        yield client
        for row in client.get(f"/_cat/indices/{prefix}*?format=json&h=index&expand_wildcards=all").json():
            client.delete(f"/{row['index']}")


@pytest.fixture
def made(admin):
    """`made(path, body)` puts something on the cluster, such as a template or a pipeline, until the test ends."""
    paths = []

    def put(path, body):
        admin.put(path, json=body).raise_for_status()
        paths.append(path)

    yield put
    for path in reversed(paths):
        admin.delete(path)


@pytest.fixture
def base(engine, server, prefix):
    """The keys that every target here needs."""
    return {"backend": server.partition("-")[0], "url": engine(server), "scratch_prefix": f"{prefix}scratch-"}


@pytest.fixture
def defined(base, tmp_path):
    """`defined(properties, settings, **keys)` writes index.json and gives the keys of a target on it."""

    def keys(properties, settings=None, *, mappings=None, aliases=None, **more):
        definition = {"settings": settings or {}, "mappings": {"properties": properties, **(mappings or {})}}
        (tmp_path / "index.json").write_text(json.dumps(definition | ({"aliases": aliases} if aliases else {})))
        return {**base, "definition": str(tmp_path / "index.json"), **more}

    return keys


@pytest.fixture
def scratch_names(admin, base):
    """`scratch_names()` lists the scratch indexes of this test's targets."""
    path = f"/_cat/indices/{base['scratch_prefix']}*?format=json&h=index&expand_wildcards=all"
    return lambda: sorted(row["index"] for row in admin.get(path).json())
