import json


def test_the_proof_is_on_whole_documents_and_the_written_setup_keeps_its_inputs(project):
    project.configure(lang="fr", columns=["title", "body"], weights={"title": 5})
    cases = [{"id": "ligature", "document": {"body": "un cœur"}, "match": ["coeur"]}]
    project.write("mine.yaml", {"trap": "mine", "lang": "fr", "cases": cases})
    rows = [{"id": "1", "title": "Camembert", "text": "un cœur tendre"}, {"id": "2", "title": "Brie", "text": "doux"}]
    project.write("corpus.jsonl", "\n".join(map(json.dumps, rows)))
    project.write("log.csv", "query,clicked\ncamembert,1\ncoeur,1")
    options = ["corpus.jsonl", "--lang", "fr", "--queries", "log.csv", "--cases", "mine.yaml", "--out", "better"]
    run = project.run_with_result("fix", *options)
    assert (run.exit_code, "MRR 0.500 to 1.000" in run.output) == (0, True), run.output
    assert [found["name"] for found in run.result["targets"][0]["inputs"]] == ["title", "body"]


def test_trials_keep_the_edition_when_cases_replaces_the_built_in_ones(project):
    project.configure(lang="fr", columns=["title", "body"])
    cases = [{"id": "ligature", "document": "un cœur", "match": ["coeur"]}]
    project.write("mine.yaml", {"trap": "mine", "lang": "fr", "cases": cases})
    run = project.run_with_result("fix", "--cases", "mine.yaml", "--out", "better")
    assert [(check["status"], check["inputs"]) for check in run.checks(check="recall")] == [("pass", ["title", "body"])]
    assert "add that edition" in " ".join(run.output.split())
    assert project.check("--config", "better/conformance.yaml").exit_code == 0
