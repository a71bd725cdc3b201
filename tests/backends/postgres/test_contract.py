import psycopg
import pytest

from conformance.contract import BackendContract


class TestPostgres(BackendContract):
    sample_size = 60

    @pytest.fixture(params=["postgres-18", "postgres-15"])
    def keys(self, engine, request):
        return {"backend": "postgres", "dsn": engine(request.param), "config": "simple"}

    @pytest.fixture
    def lopsided_keys(self, keys):
        return {**keys, "query_sql": "plainto_tsquery('simple', translate($1, 'I', 'ı'))"}

    @pytest.fixture
    def plain_search(self, keys):
        with psycopg.connect(keys["dsn"]) as connection:
            connection.execute("CREATE TEMP TABLE t (v tsvector); CREATE INDEX ON t USING gin (v)")
            connection.execute("SET enable_seqscan = off")

            def search(document, query, lang):
                connection.execute("DELETE FROM t")
                connection.execute("INSERT INTO t VALUES (to_tsvector('simple', %s))", [document])
                return bool(
                    connection.execute("SELECT FROM t WHERE v @@ plainto_tsquery('simple', %s)", [query]).rowcount
                )

            yield search
