import json
import os
from pathlib import Path

import pytest

from conformance.contract import BackendContract
from conformance.model.cases import load_cases

EXHAUSTIVE = bool(os.environ.get("CONFORMANCE_EXHAUSTIVE"))


@pytest.mark.parametrize("server", ["opensearch-3", "opensearch-2", "elasticsearch"])
class TestContract(BackendContract):
    @pytest.fixture
    def keys(self, base):
        return {**base, "analyzer": "standard"}

    @pytest.fixture
    def lopsided_keys(self, base, tmp_path):
        analysis = {
            "filter": {"dotless": {"type": "lowercase", "language": "turkish"}},
            "analyzer": {"dotless": {"tokenizer": "standard", "filter": ["dotless"]}},
        }
        title = {"type": "text", "analyzer": "standard", "search_analyzer": "dotless"}
        definition = {"settings": {"analysis": analysis}, "mappings": {"properties": {"title": title}}}
        (tmp_path / "index.json").write_text(json.dumps(definition))
        return {**base, "definition": "index.json"}

    @pytest.fixture
    def plain_search(self, admin, prefix):
        """The index holds one document at a time, since each takes the place of the last."""
        index = f"/{prefix}plain"
        mappings = {"properties": {"t": {"type": "text", "analyzer": "standard"}}}
        admin.put(index, json={"settings": {"number_of_replicas": 0}, "mappings": mappings}).raise_for_status()

        def search(document, query, lang):
            admin.put(f"{index}/_doc/1?refresh=true", json={"t": document}).raise_for_status()
            body = {"query": {"match": {"t": {"query": query, "operator": "and"}}}}
            return admin.post(f"{index}/_search", json=body).json()["hits"]["total"]["value"] == 1

        return search

    def test_verdicts_equal_a_plain_search(self, keys, tmp_path, plain_search, monkeypatch):
        if EXHAUSTIVE:
            monkeypatch.setattr(type(self), "sample_size", len(load_cases(["builtin"], Path())))
        super().test_verdicts_equal_a_plain_search(keys, tmp_path, plain_search)
