"""The real servers and libraries that the tests and benchmarks run on."""

from scripts.engines.elasticsearch import Elasticsearch
from scripts.engines.libraries import Jars, Library, NodePackages
from scripts.engines.meilisearch import Meilisearch
from scripts.engines.mongodb import MongoDb
from scripts.engines.mysql import MariaDb, MySql
from scripts.engines.opensearch import OpenSearch
from scripts.engines.postgres import Postgres
from scripts.engines.secured import SecuredCluster, SecuredElasticsearch, SecuredOpenSearch
from scripts.engines.server import PROJECT, Server
from scripts.engines.solr import Solr

SOLR_PLUGINS = Solr("solr-plugins", "standalone", "icu", "smartcn", "stempel")
_ALL: list[Server] = [
    OpenSearch("opensearch-3", "opensearch=3.5.0", "openjdk=21"),
    OpenSearch("opensearch-2", "opensearch=2.19.1", "openjdk=21"),
    SecuredOpenSearch("opensearch-secured", "2.19.1", "opensearch=2.19.1"),
    Elasticsearch("elasticsearch", "openjdk=11"),
    SecuredElasticsearch("elasticsearch-8", "8.19.4"),
    SecuredElasticsearch("elasticsearch-9", "9.1.4"),
    Postgres("postgres-18", "postgresql=18"),
    Postgres("postgres-15", "postgresql=15"),
    MySql("mysql", "mysql-server=8.4"),
    MariaDb("mariadb", "mariadb-server-core", "mariadb-client-core", "libaio1", "liburing2"),
    MongoDb("mongodb", "mongodb=8.3"),
    Meilisearch("meilisearch", "meilisearch=1.5.1"),
    Solr("solr", "cloud"),
    Solr("solr-standalone", "standalone"),
    SOLR_PLUGINS,
]
SERVERS = {server.name: server for server in _ALL}
SECURED = {server.name: server for server in _ALL if isinstance(server, SecuredCluster)}
# Only tests under CONFORMANCE_EXHAUSTIVE need these, so `install` and `start` take them only by name.
EXHAUSTIVE_ONLY = {"elasticsearch-8"}
_LIBRARIES: list[Library] = [
    NodePackages(
        "javascript",
        "fuse.js@6.6.2",
        "lunr@2.3.9",
        "lunr-languages@1.24.0",
        "minisearch@7.2.0",
        "multilingual-stemmer@2.1.1",
    ),
    NodePackages(
        "node-examples",
        "@orama/orama@3.1.18",
        "better-sqlite3@12.11.1",
        "flexsearch@0.8.212",
        "fuse.js@7.5.0",
        "jiti@2.7.0",
        "tsx@4.23.18",
        native="better-sqlite3",
    ),
    NodePackages("vitepress", "vitepress@1.6.4", "multilingual-stemmer@2.1.1"),
    Jars("lucene", PROJECT / "examples/lucene/pom.xml"),
]
LIBRARIES = {library.name: library for library in _LIBRARIES}
