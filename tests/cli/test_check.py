import shlex

import pytest

import conformance

LOST = {"document": "ISPARTA gülü", "match": ["ısparta", "gülü"], "why": "Capital I lowercases to ı."}


def test_the_result_has_the_documented_shape(project):
    project.configure([LOST], tokenize="unicode61 remove_diacritics 2")
    run = project.check()
    assert run.exit_code == 1
    assert run.result["schema"] == 1
    assert run.result["versions"]["unicode"]
    (target,) = run.result["targets"]
    assert {
        "name": "t",
        "backend": "sqlite",
        "query_terms_from": "derived",
        "recall_loss": 0.5,
    }.items() <= target.items()
    (failure,) = run.checks(status="fail")
    assert {
        "target": "t",
        "case": "mine/tr/c0",
        "trap": "mine",
        "lang": "tr",
        "level": "must",
        "check": "recall",
        "document": "ISPARTA gülü",
        "query": "ısparta",
        "rival": None,
        "field": None,
        "index_terms": {"text": ["gulu", "isparta"]},
        "query_terms": {"text": ["ısparta"]},
        "file": "cases.yaml",
        "line": 4,
    }.items() <= failure.items()
    assert project.check().result == run.result
    conformance.check("conformance.yaml").save("saved.json")
    assert (project.folder / "saved.json").read_bytes() == (project.folder / "result.json").read_bytes()


def test_a_failure_shows_both_sides_and_replays(project):
    project.configure([{**LOST, "id": "it's [odd]*"}, {"document": "kır", "lang": "az"}], languages=["tr", "az"])
    output = project.run("check").output
    assert '"gulu" "isparta"' in output
    assert LOST["why"] in output
    (replay,) = [line.split("replay: ")[1] for line in output.splitlines() if "replay: " in line]
    again = project.run_with_result(*shlex.split(replay)[1:])
    assert again.exit_code == 1
    assert {check["case"] for check in again.checks()} == {"mine/tr/it's [odd]*"}


@pytest.mark.parametrize(("keys", "exit_code"), [({}, 0), ({"gate": "should"}, 1)])
def test_should_cases_count_as_loss_and_gate_on_request(project, keys, exit_code):
    project.configure([{**LOST, "level": "should"}], **keys)
    run = project.check()
    assert (run.exit_code, run.result["targets"][0]["recall_loss"]) == (exit_code, 0.5)


def test_self_is_gated_at_every_level_and_no_recall_check_is_no_figure(project):
    project.configure([{"document": "...", "level": "should"}])
    run = project.check()
    assert (run.exit_code, run.result["targets"][0]["recall_loss"]) == (1, None)


def test_ignored_cases_do_not_run_and_are_reported(project):
    project.configure([LOST, {"document": "kır"}], ignore={"*/c0": "no capitals here"})
    run = project.check()
    assert (run.exit_code, run.checks(case="mine/tr/c0")) == (0, [])
    assert "no capitals here" in run.output


def test_prepare_code_runs_in_front_of_each_side(project):
    project.write("app.py", "def dotless(text): return text.replace('I', 'ı')")
    project.configure([LOST], prepare_document="app:dotless")
    assert project.check().statuses(check="parity", query=LOST["document"]) == ["fail"]
    project.configure([LOST], prepare_document="app:dotless", prepare_query="app:dotless")
    assert project.check().exit_code == 0


def test_prepare_code_that_raises_on_one_query_leaves_the_others(project):
    project.write("app.py", "def clean(text): return 1 / 0 if text == 'ısparta' else text")
    project.configure([LOST], prepare_query="app:clean")
    run = project.check()
    assert (run.exit_code, run.statuses(check="recall")) == (2, ["error", "pass"])


def test_a_routing_case_runs_where_both_languages_are_served(project):
    cases = [{"document": "kır"}, {"document": "kır", "locale": "nl"}, {"document": "fiets", "lang": "nl"}]
    project.configure(cases)
    assert not project.check().checks(case="mine/tr/c1")
    project.configure(cases, languages=["tr", "nl"])
    assert project.check().checks(case="mine/tr/c1")


@pytest.mark.parametrize("arguments", [("--select", "nothing/*"), ("--target", "u"), ("--config", "gone.yaml")])
def test_an_empty_selection_is_no_pass(project, arguments):
    project.configure([LOST])
    run = project.run("check", *arguments)
    assert (run.exit_code, run.output.count("error: ")) == (2, 1)


def test_text_stays_text_in_the_terminal(project):
    document = "[red]x[/red] :smile: \x1b[2J\n::error::x ##[error]x \u202e e\u0301"
    project.configure([{"id": "\n::error::id", "document": document, "match": ["kır"], "why": document}])
    output = project.run("check").output
    assert "[red]x[/red] :smile: ⟨U+001B⟩[2J⟨U+000A⟩" in output
    assert "⟨U+202E⟩ e⟨U+0301⟩" in output
    assert "##[" not in output
    assert not [line for line in output.splitlines() if line.strip().startswith("::")]


def test_cases_in_a_linked_folder_run_once(project):
    project.configure()
    project.write("shared/a.yaml", {"trap": "mine", "lang": "tr", "cases": [{"id": "a", "document": "elma"}]})
    project.write("own/b.yaml", {"trap": "mine", "lang": "tr", "cases": [{"id": "b", "document": "armut"}]})
    (project.folder / "own/link").symlink_to(project.folder / "shared")
    (project.folder / "shared/back").symlink_to(project.folder / "own")
    assert [c["case"] for c in project.check("--cases", "own").checks(check="self")] == ["mine/tr/a", "mine/tr/b"]
