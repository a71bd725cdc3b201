import json
from pathlib import Path

import pytest

from conformance.config.case_files import load_cases
from conformance.contract import BackendContract
from tests.availability import EXHAUSTIVE
from tests.engines.plain_searches import on_opensearch


@pytest.mark.parametrize("server", ["opensearch-3", "opensearch-2", "elasticsearch"])
class TestContract(BackendContract):
    has_inputs = True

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
        with on_opensearch(admin, f"{prefix}plain") as search:
            yield search

    def test_verdicts_equal_a_plain_search(self, keys, tmp_path, plain_search, monkeypatch):
        if EXHAUSTIVE:
            monkeypatch.setattr(type(self), "sample_size", len(load_cases(["builtin"], Path())))
        super().test_verdicts_equal_a_plain_search(keys, tmp_path, plain_search)
