import uuid
from contextlib import ExitStack

import httpx
import pytest

from conformance.multilingual import Index


@pytest.fixture
def server(engine):
    with httpx.Client(base_url=engine("opensearch-3"), timeout=60, trust_env=False) as client:
        yield client


@pytest.fixture
def on_server(server):
    """The place of a new OpenSearch index, as keyword arguments."""
    name = f"multilingual-test-{uuid.uuid4().hex}"
    yield {"url": str(server.base_url), "name": name}
    server.delete(f"/{name}")


@pytest.fixture(params=["sqlite", pytest.param("opensearch", marks=pytest.mark.server)])
def place(request, tmp_path):
    return {"path": tmp_path / "index.db"} if request.param == "sqlite" else request.getfixturevalue("on_server")


@pytest.fixture
def opened(place):
    """`opened(en=["red fox"], de=[])` is an index on each store in turn, with the ids en0, en1 and so on."""
    with ExitStack() as stack:

        def open_index(**texts):
            index = stack.enter_context(Index(texts, **place))
            index.add(
                {"_id": f"{lang}{number}", "text": text, "lang": lang}
                for lang in texts
                for number, text in enumerate(texts[lang])
            )
            return index

        yield open_index
