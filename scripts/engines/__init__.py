"""The real servers that the tests and benchmarks run on."""

from scripts.engines.elasticsearch import Elasticsearch
from scripts.engines.opensearch import OpenSearch
from scripts.engines.postgres import Postgres
from scripts.engines.server import Server

_ALL: list[Server] = [
    OpenSearch("opensearch-3", "opensearch=3.5.0", "openjdk=21"),
    OpenSearch("opensearch-2", "opensearch=2.19.1", "openjdk=21"),
    Elasticsearch("elasticsearch", "openjdk=11"),
    Postgres("postgres-18", "postgresql=18"),
    Postgres("postgres-15", "postgresql=15"),
]
SERVERS = {server.name: server for server in _ALL}
