"""What a query's filters and score functions do with other values than the fixed ones."""

import json

from conformance.checks.abilities.fixed_values import fixed_values
from conformance.checks.abilities.probing import Subject, run_in_step
from tests.engines.opensearch.test_opensearch_inputs import running


def probed(keys, name):
    with running(keys) as session:
        backend = session.backend
        others = {name: backend.other_values("en")[name]}
        probe = fixed_values(
            Subject("en", ("title",)), others, backend.filter_values("en"), backend.nullable_fields("en")
        )
        return {finding.name: finding.value for finding in run_in_step({0: probe}, session.observe)[0]}


def on_opensearch(engine, tmp_path, clause=None, **function):
    fields = {"title": {"type": "text"}, "status": {"type": "keyword"}, "favs": {"type": "integer"}}
    (tmp_path / "index.json").write_text(json.dumps({"mappings": {"properties": fields}}))
    query = {"bool": {"must": {"match": {"title": "{query}"}}, **(clause or {})}}
    return {
        "backend": "opensearch",
        "url": engine("opensearch-3"),
        "definition": str(tmp_path / "index.json"),
        "document": {"title": "{text}", "status": "public", "favs": 2},
        "query": {"query": {"function_score": {"query": query, **function}}},
    }


def test_a_filter_is_counted_however_it_is_written(engine, tmp_path):
    boost = {"should": {"term": {"status": "featured"}}}
    for name, clause, counts in [
        ("status", {"filter": {"term": {"status": {"value": "public", "_name": "shown"}}}, **boost}, (0, None)),
        ("status", {"filter": {"terms": {"status": ["public", "private"]}}}, (1, None)),
        ("status", {"filter": {"query_string": {"query": "status:(public OR private)"}}}, (1, None)),
        ("status", {"must_not": {"terms": {"status": ["spam", "in review"]}}, **boost}, (None, 2)),
        ("favs", {"filter": {"range": {"favs": {"gt": 0, "lt": 4}}}}, (2, None)),
        ("favs", {"filter": {"terms": {"favs": [1, 2, 3]}}}, (2, None)),
    ]:
        values = probed(on_opensearch(engine, tmp_path, clause), name)
        assert (values["lets-in"], values["keeps-out"]) == counts, clause


def test_a_score_function_is_tried_at_zero_and_without_its_value(engine, tmp_path):
    for function, expected in [
        ({"field_value_factor": {"field": "favs", "modifier": "log2p", "missing": 0}}, (True, True)),
        ({"field_value_factor": {"field": "favs", "modifier": "log2p"}}, (True, False)),
        ({"field_value_factor": {"field": "favs", "modifier": "log1p", "missing": 1}}, (False, True)),
        ({"script_score": {"script": "Math.log(doc['favs'].value)"}}, (False, False)),
    ]:
        values = probed(on_opensearch(engine, tmp_path, **function), "favs")
        assert (values["scores-at-zero"], values["scores-without"]) == expected, function
