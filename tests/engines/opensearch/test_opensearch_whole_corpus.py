import json
import secrets

import httpx
import pytest

from conformance.config.targets import Target
from conformance.corpus.index import Searcher, indexed
from conformance.engines.opensearch.cluster import Cluster
from conformance.model.corpus import CorpusDocument, CorpusOptions
from conformance.model.errors import ConformanceError
from conformance.model.trials import Query
from conformance.plugin.http import HttpError
from conformance.run.session import Session

TEA = Query("tee", "de")
CORPUS = [CorpusDocument("a", "Teekanne", "de"), CorpusDocument("b", "Eis", "de")]


@pytest.fixture(scope="module")
def live(engine):
    url, name = engine("opensearch-3"), f"searched-{secrets.token_hex(6)}"
    fields = {"body": {"type": "text"}, "year": {"type": "integer"}, "typed": {"type": "completion"}}
    definition = {"settings": {"number_of_replicas": 0, "max_result_window": 20}, "mappings": {"properties": fields}}
    lines = (line for n in range(40) for line in ({"index": {"_id": n}}, {"body": "Tee", "year": n}))
    with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
        client.put(name, json=definition).raise_for_status()
        try:
            body = "".join(f"{json.dumps(line)}\n" for line in lines)
            client.post(f"{name}/_bulk?refresh", content=body, headers={"Content-Type": "application/x-ndjson"})
            yield {"backend": "opensearch", "url": url, "index": name, "languages": ["de"]}
        finally:
            client.delete(name)


def searched_live(keys):
    with Session(Target.of("t", keys)).running() as session:
        index = session.backend.live_index(keys["index"], CorpusOptions(lang="de"))
        return Searcher(session, index).search([TEA], [TEA])[TEA]


def test_a_small_result_window_does_not_empty_a_live_search(live):
    hits = searched_live(live | {"field": "body"})
    assert (hits.count, len(hits.scores)) == (40, 20)


def test_a_live_search_is_ranked_by_the_applications_sort(live):
    hits = searched_live(live | {"query": {"query": {"match": {"body": "{query}"}}, "sort": [{"year": "desc"}]}})
    assert sorted(hits.scores, key=hits.scores.get, reverse=True)[:3] == ["39", "38", "37"]


def test_a_suggester_searches_a_corpus_and_refuses_a_live_index(live):
    keys = live | {"field": "typed"}
    with Session(Target.of("t", keys)).running() as session, indexed(session, CORPUS) as index:
        assert list(index.search([TEA])[TEA].scores) == [0]
    with pytest.raises(ConformanceError, match="completion suggester"):
        searched_live(keys)


def test_the_size_is_unknown_where_a_service_does_not_merge(live, monkeypatch):
    request = Cluster.request

    def without_merging(cluster, method, path, *rest, **options):
        if path.endswith("_forcemerge"):
            raise HttpError("not available in serverless mode", status=410, body={})
        return request(cluster, method, path, *rest, **options)

    with Session(Target.of("t", live | {"field": "body"})).running() as session, indexed(session, CORPUS) as index:
        assert index.cost().index_size > 0
        monkeypatch.setattr(Cluster, "request", without_merging)
        assert index.cost().index_size is None
