import json
import subprocess

import pytest
import yaml

PROPERTIES = {
    "title": {"type": "text", "fields": {"whole": {"type": "text", "analyzer": "whitespace"}}},
    "status": {"type": "keyword"},
}
# A clause for each word. Words of two letters are dropped, and those with a plus go to another field.
APPLICATION = """
    def build_query(text):
        if text == "boom":
            raise ValueError("no")
        words = [word for word in text.split() if len(word) > 2]
        clauses = [{"match": {"title.whole" if "+" in word else "title": word}} for word in words]
        if not clauses:
            return None
        return {
            "query": {"bool": {"must": clauses, "filter": {"term": {"status": "live"}}}},
            "highlight": {"fields": {"title": {}}},
        }
"""
CASES = [
    {"document": "rote Schuhe", "match": ["Schuhe zu rote"], "no_match": ["blaue Schuhe"]},
    {"document": "c++ lernen", "match": ["c++"], "no_match": ["c+++"]},
    {"document": "Schuhe", "match": ["schuhe"], "outranks": ["Schuhe und viele andere Sachen"]},
    {"document": "Bär", "match": ["baer"]},
]


@pytest.fixture
def configure(project, defined):
    def write(cases=CASES, source=APPLICATION, query="app:build_query"):
        project.write("app.py", source)
        keys = defined(PROPERTIES, query=query, document={"title": "{text}", "status": "live"})
        project.configure(cases, "de", **keys | {"definition": "index.json"})
        (project.folder / "index.json").write_text(json.dumps({"mappings": {"properties": PROPERTIES}}))

    return write


def test_each_text_is_searched_as_the_function_says(project, configure):
    configure([*CASES, {"document": "zu", "match": ["zu", "boom"]}])
    ran = project.check()
    outcomes = {(c["check"], c["query"]): c["status"] for c in ran.checks() if c["check"] not in {"parity", "self"}}
    assert outcomes == {
        ("recall", "Schuhe zu rote"): "pass",
        ("precision", "blaue Schuhe"): "pass",
        ("recall", "c++"): "pass",
        ("precision", "c+++"): "pass",
        ("recall", "schuhe"): "pass",
        ("ranking", "schuhe"): "pass",
        ("recall", "baer"): "fail",
        ("recall", "zu"): "fail",
        ("recall", "boom"): "error",
    }
    assert ran.checks(query="Schuhe zu rote")[0]["query_terms"] == {"title": ["rote", "schuhe"]}
    assert "caveats" not in ran.result["targets"][0]


def test_diff_sees_a_harmful_change_of_the_function(project, configure):
    configure(CASES[:1])
    for command in ("init -q", "add .", "-c user.name=a -c user.email=a@example.com commit -qm first"):
        subprocess.run(["git", *command.split()], check=True)
    project.write("app.py", APPLICATION.replace("> 2", "> 0"))
    ran = project.run("diff", "git:HEAD")
    assert "1 case broke" in ran.output


def test_measure_asks_the_function(project, configure):
    configure()
    project.write("corpus.jsonl", '{"text": "grüne Bäume", "lang": "de"}\n{"text": "rote Äpfel", "lang": "de"}\n')
    project.write("log.txt", "zu Bäume\nblaue Bäume\nzu\n")
    ran = project.run_with_result("measure", "corpus.jsonl", "--queries", "log.txt")
    assert ran.exit_code == 0, ran.output
    assert {search["query"] for search in ran.result["searches"] if not search["hits"]} == {"blaue Bäume", "zu"}


def test_fix_changes_the_definition_and_keeps_the_function(project, configure):
    configure(CASES[3:])
    ran = project.run("fix", "--only", "language-filters", "--out", "fixed")
    assert "Your `query` function is left as it is." in ran.output
    assert "app:build_query" in json.dumps(yaml.safe_load((project.folder / "fixed/conformance.yaml").read_bytes()))
    assert not (project.folder / "fixed/query.json").exists()
    assert project.check("--config", "fixed/conformance.yaml").exit_code == 0


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return [text]", "app:build_query returned list"),
        ("return {'match': {'title': {text}}}", "is not JSON"),
        ("return {'match_all': {}}", "must return a request that searches for its argument"),
        ("raise KeyError('site')", "app:build_query raised KeyError"),
        ("return {'suggest': {'a': {'prefix': text, 'completion': {'field': 'title'}}}}", "a suggester cannot"),
    ],
)
def test_a_function_that_gives_no_search_is_one_error(project, configure, body, message):
    configure(source=f"def build_query(text):\n    {body}\n")
    ran = project.check()
    assert (ran.exit_code, message in ran.output, "conformance.yaml:" in ran.output) == (2, True, True), ran.output
