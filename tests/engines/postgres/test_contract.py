import pytest

from conformance.contract import BackendContract
from tests.engines.plain_searches import on_postgres


class TestPostgres(BackendContract):
    has_inputs = True
    sample_size = 60

    @pytest.fixture(params=["postgres-18", "postgres-15"])
    def keys(self, engine, request):
        return {"backend": "postgres", "dsn": engine(request.param), "config": "simple"}

    @pytest.fixture
    def lopsided_keys(self, keys):
        return {**keys, "query_sql": "plainto_tsquery('simple', translate($1, 'I', 'ı'))"}

    @pytest.fixture
    def keys_with_inputs(self, keys):
        return {**keys, "columns": ["title", "Body text"]}

    @pytest.fixture
    def plain_search(self, keys):
        with on_postgres(keys["dsn"]) as search:
            yield search
