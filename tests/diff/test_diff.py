import json
from xml.etree import ElementTree

import pytest

CASES = [{"document": "Bäcker", "match": ["Backer"]}, {"document": "Haustür", "match": ["Haus"]}]
TEXTS = [*(f"Der Preis {number} steigt" for number in range(29)), "Bäcker am Markt am See", "Haustür aus Holz"]


def sides(project, before, after, cases=CASES):
    project.configure(cases, "de", **before)
    (project.folder / "conformance.yaml").rename(project.folder / "before.yaml")
    project.configure(cases, "de", **after)


def write_corpus(project, texts=TEXTS):
    rows = ({"id": f"d{number}", "text": text, "lang": "de"} for number, text in enumerate(texts))
    project.write("corpus.jsonl", "".join(json.dumps(row) + "\n" for row in rows))


def diff(project, *arguments, exits=0):
    run = project.run_with_result("diff", "before.yaml", *arguments)
    assert run.exit_code == exits, run.output
    return run.result["diff"][0], run.output


def test_a_change_is_told_in_every_format(project):
    sides(project, {}, {"tokenize": "trigram"})
    write_corpus(project)
    project.write("log.csv", "query,count,clicked\nEis,12,\nBacker,4,d29\nHaus,4,d30\n<b>|@all,1,\n")
    reports = ["--markdown", "pr.md", "--html", "pr.html", "--junit", "pr.xml", "--github", "pr.txt"]
    found, output = diff(project, "corpus.jsonl", "--queries", "log.csv", "--max-loss", "10%", *reports, exits=1)
    assert (found["reindex"], found["cases"]["broken"], found["cases"]["fixed"]) == (
        True,
        ["mine/de/c0"],
        ["mine/de/c1"],
    )
    assert [(q["query"], q["count"], q["before"], q["after"], q["flood"]) for q in found["queries"]] == [
        ("Eis", 12, 0, 29, True),
        ("Backer", 4, 1, 0, False),
        ("Haus", 4, 0, 1, False),
    ]
    assert [q["document"] for q in found["queries"][1:]] == ["d29", "d30"]
    assert found["lost"] == {"cases": 0.5, "searches": 4 / 21, "clicks": 0}
    assert found["metrics"]["mrr"] == {"before": 0.5, "after": 0.5, "low": -1, "high": 1}
    words = {(word["change"], word["word"]): word["others"] for word in found["words"]}
    assert (words["merged", "aus"], words["dropped", "am"], words["split", "Holz"]) == (["Haustür"], [], ["hol", "olz"])
    markdown, page, junit, github = ((project.folder / name).read_text() for name in reports[1::2])
    assert "reindex needed; 1 case broke, 1 fixed; recall loss 50% → 50%; 1 search flooded" in markdown.split("\n")[4]
    for report in (output, markdown, page, junit):
        for said in ("jumps from 0 to 29 documents", "no clear difference", "mine/de/c0", "mine/de/c1", "Preis"):
            assert said in report
    failed = [test.get("name") for test in ElementTree.fromstring(junit).iterfind(".//testcase[failure]")]
    assert (failed, github.count("::error")) == (["diff/cases", "diff/searches"], 1)
    assert project.run("report", "result.json", "--markdown", "again.md").exit_code == 0
    assert (project.folder / "again.md").read_text() == markdown


def test_a_setup_equals_itself(project):
    sides(project, {}, {})
    write_corpus(project)
    found, output = diff(project, "corpus.jsonl", "--max-loss", "0")
    assert (found["reindex"], found["queries"], found["words"], found["drawn"]) == (False, [], [], True)
    assert (list(found["metrics"]), "NO CHANGE" in output) == (["zero_results"], True)


def test_a_rare_word_that_is_indexed_differently_needs_a_reindex(project):
    project.write("app.py", "def clean(text): return text.replace('Zyzzyva', 'Käfer')")
    sides(project, {}, {"prepare_document": "app:clean"})
    write_corpus(project, [*(f"w{number} w{number}" for number in range(4_000)), "Zyzzyva"])
    found, output = diff(project, "corpus.jsonl")
    assert (found["reindex"], '"Zyzzyva" was "zyzzyva" and is "kafer"' in output) == (True, True), output


def test_a_change_to_the_query_alone_needs_no_reindex_and_text_stays_text(project):
    project.write("app.py", "def clean(text): return 'x' if '<' in text else text.replace('a', 'o')")
    sides(project, {}, {"prepare_query": "app:clean"})
    write_corpus(project, ["<script>a|b</script> @all"])
    project.write("log.txt", "<script>a|b\n")
    found, _ = diff(project, "corpus.jsonl", "--queries", "log.txt", "--markdown", "pr.md", "--html", "pr.html")
    assert (found["reindex"], found["cases"]["broken"]) == (False, ["mine/de/c0", "mine/de/c1"])
    assert "| `<script>a\\|b` |" in (project.folder / "pr.md").read_text()
    assert "<script>a" not in (project.folder / "pr.html").read_text()


@pytest.mark.parametrize(
    "after", [{"tokenize": "ascii", "ignore": {"mine/*/c0": "it fails"}}, {"languages": ["fr"]}], ids=["ignore", "lang"]
)
def test_a_case_cannot_be_hidden_by_not_running_it(project, after):
    sides(project, {}, after)
    assert "mine/de/c0" in diff(project, "--max-loss", "1%", exits=1)[0]["cases"]["broken"]


def test_single_targets_may_differ_in_name_and_others_need_a_namesake(project):
    project.configure(CASES, "de")
    target = {"backend": "sqlite", "languages": ["de"]}
    project.write("before.yaml", {"targets": {"old": target}})
    assert diff(project)[0]["before_target"] == "old"
    project.write("before.yaml", {"targets": {"t": target, "gone": target}})
    assert "gone: NOT CHECKED: conformance.yaml has no target of this name" in diff(project)[1]
    project.write("before.yaml", {"targets": {"a": target, "b": target}})
    assert "no target has a namesake in before.yaml" in project.run("diff", "before.yaml").output


@pytest.mark.parametrize(
    "body", ["return text + ' ' + KEY", "raise ValueError(KEY) if 'ä' in text else SystemExit(KEY)", "os._exit(0)"]
)
def test_the_application_s_code_can_neither_leak_a_secret_nor_end_the_run_well(project, monkeypatch, body):
    monkeypatch.setenv("SEARCH_API_KEY", "hunter2hunter2")
    project.write("app.py", f"import os\nKEY = os.environ['SEARCH_API_KEY']\ndef clean(text): {body}")
    sides(project, {}, {"prepare_document": "app:clean"})
    write_corpus(project)
    run = project.run_with_result("diff", "before.yaml", "corpus.jsonl")
    assert run.exit_code == (0 if body.startswith("return") else 2)
    assert "hunter2" not in run.output + json.dumps(run.result)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["main"], "a revision is written git:main"),
        (["before.yaml", "--queries", "log.csv"], "give CORPUS too"),
        (["before.yaml", "--markdown", "before.yaml"], "--markdown would overwrite"),
        (["before.yaml", "corpus.jsonl", "--lang", "fr"], "no target serves the corpus's languages: fr"),
    ],
)
def test_a_mistake_gets_one_message(project, arguments, message):
    sides(project, {}, {})
    write_corpus(project)
    run = project.run("diff", *arguments)
    assert (run.exit_code, message in run.output) == (2, True), run.output


def test_a_synonym_that_is_removed_breaks_and_one_that_is_added_fixes(project, engine):
    for name, rule in (("before", "sofa, couch"), ("conformance", "handy, telefon")):
        analysis = {
            "filter": {"same": {"type": "synonym", "synonyms": [rule]}},
            "analyzer": {"own": {"tokenizer": "standard", "filter": ["lowercase", "same"]}},
        }
        mappings = {"properties": {"text": {"type": "text", "analyzer": "own"}}}
        project.write(f"{name}.json", json.dumps({"settings": {"analysis": analysis}, "mappings": mappings}))
        keys = {"backend": "opensearch", "url": engine("opensearch-3"), "definition": f"{name}.json", "field": "text"}
        project.write(f"{name}.yaml", {"targets": {"t": {**keys, "languages": ["de"]}}})
    found, _ = diff(project, "--select", "definition/*")
    assert (found["reindex"], bool(found["cases"]["broken"]), bool(found["cases"]["fixed"])) == (True, True, True)


def test_match_says_how_a_log_is_asked(project):
    sides(project, {}, {})
    write_corpus(project)
    project.write("log.txt", "Holz Markt\n")
    log = ["corpus.jsonl", "--queries", "log.txt"]
    empty = [diff(project, *log, *how)[0]["metrics"]["zero_results"]["after"] for how in ([], ["--match", "any"])]
    assert empty == [1, 0]
    assert "--match needs --queries" in project.run("diff", "before.yaml", "--match", "any").output


def test_the_headline_tells_a_loss_that_no_case_shows(project):
    project.write("app.py", "def clean(text): return text.replace('Holz', '')")
    sides(project, {}, {"prepare_document": "app:clean"})
    write_corpus(project)
    project.write("log.csv", "query,count,clicked\nHolz,1,d30\nMarkt,3,d29\n")
    found, output = diff(project, "corpus.jsonl", "--queries", "log.csv", "--markdown", "pr.md")
    headline = (project.folder / "pr.md").read_text().split("\n")[4]
    assert found["cases"]["broken"] == []
    assert headline.endswith("1 search lost hits; 25% of searches newly find little or nothing; 25% of clicks lost")
    assert "Lost: 25% of the searches found something and now find nothing" in output


def test_a_language_that_is_dropped_raises_the_recall_loss(project):
    sides(project, {}, {"languages": ["fr"]})
    cases = diff(project)[0]["cases"]
    assert (cases["loss_before"], cases["loss_after"]) == (0.5, 1)


def test_the_gate_cannot_pass_where_a_loss_could_not_show(project):
    project.configure(CASES, "de")
    target = {"backend": "sqlite", "languages": ["de"]}
    project.write("before.yaml", {"targets": {"t": target, "gone": target}})
    assert "gone of before.yaml is not compared" in diff(project, "--max-loss", "5%", exits=2)[1]
    write_corpus(project)
    project.write("log.csv", "query,clicked\nHolz,SKU-30\n")
    arguments = ["corpus.jsonl", "--queries", "log.csv", "--max-loss", "5%", "--target", "t"]
    assert "no clicked id is a document's" in diff(project, *arguments, exits=2)[1]
    diff(project, *arguments, "--clicked-column", "")


def test_a_side_that_answers_nothing_is_no_yardstick(project, capfd):
    project.write("app.py", "def clean(text): return open('gone.txt').read() if 'ä' in text or 'ü' in text else text")
    sides(project, {"prepare_document": "app:clean"}, {})
    run = project.run("diff", "before.yaml", "--max-loss", "0")
    assert (run.exit_code, "in before.yaml" in run.output) == (2, True), run.output
    assert "gone.txt" in capfd.readouterr().err


def test_a_miss_cannot_pass_where_the_old_side_gave_no_answer(project):
    project.write("app.py", "def clean(text): return 1 / 0 if 'ß' in text else text")
    for name, keys in (("before.yaml", {"prepare_document": "app:clean"}), ("after.yaml", {})):
        project.configure(
            [{"document": "Straße", "match": ["Strasse"]}, {"document": "Holz", "match": ["Holz"]}], "de", **keys
        )
        (project.folder / "conformance.yaml").rename(name)
    assert project.run("diff", "before.yaml", "--config", "after.yaml", "--max-loss", "0").exit_code == 2


def test_a_miss_that_becomes_a_crash_breaks_its_case(project):
    search = "lambda query: [n for n, text in enumerate(documents) if query in text.split()]"
    crash = "lambda query: 1 / 0 if query == 'Strasse' else search(documents)(query)"
    project.write("app.py", f"search = lambda documents: {search}\ncrash = lambda documents: {crash}")
    for name, build in (("before.yaml", "app:search"), ("after.yaml", "app:crash")):
        project.configure([{"document": "Straße", "match": ["Strasse"]}], "de", backend="retriever", build=build)
        (project.folder / "conformance.yaml").rename(name)
    [found] = project.run_with_result("diff", "before.yaml", "--config", "after.yaml").result["diff"]
    assert found["cases"]["broken"] == ["mine/de/c0"]


def test_the_metrics_are_those_of_measure(project):
    targets = {lang: {"backend": "sqlite", "languages": [lang]} for lang in ("de", "fr")}
    project.configure(CASES, "de")
    for name in ("before.yaml", "conformance.yaml"):
        project.write(name, {"targets": targets})
    project.write("corpus.csv", "id,lang,text\n1,de,Holz\n2,de,Straße\n3,fr,bois\n4,de,Hölzer\n")
    rows = ["Holz,90,,", "Holz,1,1,", "Holz,3,4,", "strasse,6,2,", "bois,50,3,", "ışık,1,,tr"]
    project.write("log.csv", "\n".join(["query,count,clicked,lang", *rows]))
    log = ["corpus.csv", "--queries", "log.csv"]
    found, output = diff(project, *log, "--select", "accents/de/umlaut*")
    measured = project.run_with_result("measure", *log).result["traffic"][0]
    for name, figure in {"mrr": 0.94, "recall": 0.94 / 4}.items():
        assert found["metrics"][name]["after"] == measured[name] == pytest.approx(figure)
    assert "neither side serves their language: 1 distinct" in output


def test_newly_refused_documents_are_lost(project, engine):
    keys = {"backend": "opensearch", "url": engine("opensearch-3"), "field": "text"}
    for name, field in (("before", {"type": "keyword", "ignore_above": 100}), ("after", {"type": "keyword"})):
        mappings = {"properties": {"text": {"type": "text", "fields": {"raw": field}}}}
        project.write(f"{name}.json", json.dumps({"mappings": mappings}))
    sides(project, keys | {"definition": "before.json"}, keys | {"definition": "after.json"})
    write_corpus(project, ["Holz", "Markt", "See", "lang " * 8_000])
    project.write("log.txt", "Holz\n")
    found, output = diff(project, "corpus.jsonl", "--queries", "log.txt", "--max-loss", "10%", exits=1)
    assert (found["lost"]["documents"], "25% of documents newly refused" in output) == (0.25, True)


@pytest.mark.parametrize("when", ["", "def clean(text): "], ids=["import", "call"])
def test_a_password_that_the_code_holds_is_not_shown(project, when, capfd):
    project.write("app.py", f"{when}raise OSError(\"no https://shop:hunter2@db.invalid/ or password='open sesame'\")")
    sides(project, {}, {"prepare_query": "app:clean"})
    said = project.run("diff", "before.yaml").output + capfd.readouterr().err
    assert ("db.invalid" in said, "hunter2" in said, "sesame" in said) == (True, False, False), said


def test_a_limit_cannot_pass_on_a_corpus_that_is_mostly_left_out(project):
    sides(project, {}, {})
    project.write("corpus.csv", "id,lang,text\n1,de,Holz\n2,gsw,Chuchi\n3,gsw,Znüni\n")
    assert project.run("diff", "before.yaml", "corpus.csv").exit_code == 0
    run = project.run("diff", "before.yaml", "corpus.csv", "--max-loss", "5%")
    assert (run.exit_code, "no target serves gsw" in run.output) == (2, True)
