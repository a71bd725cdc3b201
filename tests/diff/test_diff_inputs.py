import json

import pytest

ROWS = [{"title": "Honey", "text": "Bees are running"}, {"title": "Bees", "text": "Wax and honey"}]
SELECTED = ["--select", "ability/*", "--select", "inflection/*"]


def configure(project, before, after, cases="builtin@3"):
    for name, keys in (("before.yaml", before), ("conformance.yaml", after)):
        project.write(name, {"cases": [cases], "targets": {"t": {"backend": "sqlite", "languages": ["en"], **keys}}})


def compare(project, before, after, *options, cases="builtin@3", rows=ROWS):
    configure(project, before, after, cases)
    project.write("corpus.jsonl", "\n".join(map(json.dumps, rows)))
    run = project.run_with_result("diff", "before.yaml", *options)
    assert run.exit_code != 2, run.output
    return run, run.result["diff"][0]


def stemming(*stemmed):
    analyzers = {name: "english" if name in stemmed else "standard" for name in ("title", "body", "notes")}
    properties = {name: {"type": "text", "analyzer": analyzer} for name, analyzer in analyzers.items()}
    return json.dumps({"mappings": {"properties": properties}})


def test_a_dropped_field_loses_its_searches_and_its_text_does_not_move(project):
    before, after = {"columns": ["title", "body", "tags"]}, {"columns": ["title", "tags"]}
    run, diff = compare(project, before, after, "corpus.jsonl", "--lang", "en", "--max-loss", "5%", *SELECTED)
    assert (run.exit_code, diff["reindex"]) == (1, False)
    assert ("wax", 1, 0) in {(query["query"], query["before"], query["after"]) for query in diff["queries"]}
    assert [lost["finding"] for lost in diff["abilities_lost"]] == [
        "it is no longer among the inputs that the query reaches, or that `inputs` lists (in body)"
    ]
    assert "`text` went to no input" in run.output


def test_a_column_that_is_mapped_to_a_dropped_input_does_not_become_a_plain_text(project):
    before, after = {"columns": ["title", "body", "tags"]}, {"columns": ["title", "tags"]}
    options = ["corpus.jsonl", "--lang", "en", "--column", "story=body", "--select", "accents/*"]
    run, diff = compare(project, before, after, *options, rows=[{"story": "Wax and honey"}])
    assert diff["lost"]["searches"] == 1
    assert "found their document and no longer do (in body)" in " ".join(run.output.split())


def test_the_abilities_of_different_languages_are_nothing_in_common(project):
    configure(project, {}, {"languages": ["de"]})
    run = project.run("diff", "before.yaml", "--select", "ability/*")
    assert (run.exit_code, "no case or search in common" in " ".join(run.output.split())) == (2, True), run.output


def test_a_lost_boost_is_a_broken_case_and_a_new_input_a_gain(project):
    before = {"columns": ["title", "body"], "weights": {"title": 5}}
    _, diff = compare(project, before, {"columns": ["title", "body", "tags"]}, *SELECTED)
    assert "ability/en/weight" in diff["cases"]["broken"]
    assert "a text is found (in tags)" in [gained["finding"] for gained in diff["abilities_gained"]]


@pytest.mark.parametrize("after", [["name", "body"], ["body", "title"]])
def test_a_renamed_or_reordered_main_input_breaks_nothing(project, after):
    _, diff = compare(project, {"columns": ["title", "body"]}, {"columns": after}, *SELECTED)
    assert (diff["cases"]["broken"], diff["lost"]) == ([], {"cases": 0})


@pytest.mark.parametrize("edition", ["builtin@2", "builtin@3"])
def test_a_change_in_other_inputs_needs_a_reindex(project, engine, edition):
    project.write("old.json", stemming("title", "body", "notes"))
    project.write("new.json", stemming("title"))
    query = {"multi_match": {"query": "{query}", "fields": ["title", "body", "notes"], "operator": "and"}}
    keys = {"backend": "opensearch", "url": engine("opensearch-3"), "document": {"title": "{text}"}, "query": query}
    sides = (keys | {"definition": name} for name in ("old.json", "new.json"))
    _, diff = compare(project, *sides, "--select", "inflection/*", cases=edition)
    assert diff["reindex"] is True
    findings = [broken["finding"] for broken in diff["cases"]["findings"]]
    assert (bool(findings), all(said.endswith("(in body, notes)") for said in findings)) == (
        edition == "builtin@3",
        True,
    )


def test_a_synonym_that_another_input_loses_is_a_broken_case(project, engine):
    for name, rules in (("old.json", ["sofa, couch", "tv, telly"]), ("new.json", ["tv, telly"])):
        analysis = {
            "filter": {"same": {"type": "synonym", "synonyms": rules}},
            "analyzer": {"prose": {"tokenizer": "standard", "filter": ["lowercase", "same"]}},
        }
        fields = {"title": {"type": "text"}, "body": {"type": "text", "analyzer": "prose"}}
        project.write(name, json.dumps({"settings": {"analysis": analysis}, "mappings": {"properties": fields}}))
    query = {"multi_match": {"query": "{query}", "fields": ["title", "body"], "operator": "and"}}
    keys = {"backend": "opensearch", "url": engine("opensearch-3"), "document": {"title": "{text}"}, "query": query}
    _, diff = compare(project, *(keys | {"definition": name} for name in ("old.json", "new.json")), "--select", "def*")
    findings = [broken["finding"] for broken in diff["cases"]["findings"]]
    assert findings
    assert all("sofa" in said.lower() and said.endswith("(in body)") for said in findings), findings
