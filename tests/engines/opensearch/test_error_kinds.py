"""The backend tells its own errors apart by their type, whatever their wording."""

import json

import pytest

from conformance.engines.opensearch.errors import WrongKeyError
from conformance.engines.opensearch.layout import Layout

CASES = [{"document": "red fork", "match": ["fork"]}]
TITLE = {"title": {"type": "text"}}


def test_an_unsearched_field_with_a_placeholder_in_its_file_is_left_out(project, base):
    analysis = {
        "filter": {"listed": {"type": "stop", "stopwords_path": "${root}/stop.txt"}},
        "analyzer": {"listed": {"tokenizer": "standard", "filter": ["listed"]}},
    }
    title = {"type": "text", "fields": {"other": {"type": "text", "analyzer": "listed"}}}
    definition = {"settings": {"analysis": analysis}, "mappings": {"properties": {"title": title}}}
    project.write("index.json", json.dumps(definition))
    project.configure(CASES, "en", **base, definition="index.json", field="title")
    run = project.check("--cases", "cases.yaml")
    assert run.statuses(check="recall") == ["pass"], run.output
    assert any("title.other" in note for note in run.result["targets"][0]["notes"])


@pytest.mark.parametrize("key", ["field", "query"])
def test_an_error_points_to_the_line_of_its_key(project, base, monkeypatch, key):
    monkeypatch.setattr(Layout, "_unmapped", lambda _, path, key, verb: WrongKeyError(key, "Reworded."))
    project.write("index.json", json.dumps({"mappings": {"properties": TITLE}}))
    keys = {"field": "titel" if key == "field" else "title", "query": {"match": {"titel": "{query}"}}}
    project.configure(CASES, "en", **base, definition="index.json", **keys)
    lines = [line.strip() for line in (project.folder / "conformance.yaml").read_text().splitlines()]
    number = next(number for number, line in enumerate(lines, 1) if line.startswith(f"{key}:"))
    assert f"conformance.yaml:{number}: Reworded." in project.check().output
