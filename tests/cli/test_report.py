import pytest
from msgspec import Struct

from conformance.model.result import CauseAdvice, Declaration, Result
from conformance.run.merging import merge
from tests.results import a_check, a_result, a_target

CASES = [{"document": "ISPARTA", "match": ["ısparta"]}, {"document": "elma", "match": ["elma", "ELMA"]}]


@pytest.fixture
def saved(project):
    project.configure(CASES)
    project.run("check", "--json", "saved.json")
    return project.folder / "saved.json"


def test_a_saved_result_renders_as_the_run_did_and_exits_0(project):
    project.configure(CASES)
    checked = project.run("check", "--json", "saved.json", "--html", "checked.html")
    reported = project.run("report", "saved.json", "--html", "reported.html")
    assert (checked.exit_code, reported.exit_code, reported.output) == (1, 0, checked.output)
    assert (project.folder / "reported.html").read_bytes() == (project.folder / "checked.html").read_bytes()


def test_overlapping_shards_merge_into_the_whole_run(project):
    project.configure(CASES)
    project.run("check", "--select", "*/c0", "--json", "0.json")
    project.run("check", "--select", "*/c1", "--json", "1.json")
    project.run("check", "--select", "*/c1", "--json", "retry.json")
    assert project.run_with_result("report", "0.json", "1.json", "retry.json").result == project.check().result


@pytest.mark.parametrize(
    ("target", "checks", "reason"),
    [
        (a_target(engine_version="3.50"), [a_check()], "the engine differs"),
        (a_target(details={"tokenize": "ascii"}), [a_check()], "its tokenize differs"),
        (a_target(), [a_check(status="pass")], "the recall check of turkish-i/tr/one came out differently"),
        (a_target(skipped="no connection"), [], "they did not both run"),
    ],
)
def test_a_conflicting_run_is_kept_as_a_target_of_its_own(target, checks, reason):
    first = a_result(a_check(), targets=[a_target(details={"tokenize": "porter"})])
    merged = merge({"a.json": first, "b.json": a_result(*checks, targets=[target])})
    assert [target.name for target in merged.targets] == ["t", "t (2)"]
    assert merged.targets[1].notes == [f"This is t from b.json, kept apart because {reason}."]
    assert [(c.target, c.status) for c in merged.checks] == [("t", "fail"), *(("t (2)", c.status) for c in checks)]


def test_shards_pool_what_they_say_of_the_target():
    def shard(lang, python):
        declared = Declaration(languages=[lang], parity="off", reason="n-grams")
        target = a_target(parity=[declared], notes=["same"], replay=["check", "--cases", lang])
        return a_result(a_check(lang=lang), targets=[target], problems=[lang], versions={"python": python})

    merged = merge({"a": shard("tr", "3.11"), "b": shard("az", "3.13")})
    [target] = merged.targets
    assert ([declared.languages for declared in target.parity], target.notes) == ([["az", "tr"]], ["same"])
    assert target.replay == ["check", "--cases", "tr", "--cases", "az"]
    assert (merged.problems, merged.versions) == (["tr", "az"], {"python": "3.11, 3.13"})


def test_any_further_list_is_carried_and_follows_its_target():
    class Row(Struct):
        target: str

    class Wider(Result, kw_only=True):
        rows: list[Row]

    def run(version):
        advice = CauseAdvice(target="t", cause="c", explanation="e")
        return Wider(targets=[a_target(engine_version=version)], checks=[], rows=[Row("t")], causes=[advice])

    merged = merge({"a": run("1"), "b": run("1"), "c": run("2")})
    assert [row.target for row in merged.rows] == [advice.target for advice in merged.causes] == ["t", "t (2)"]


def test_a_stale_entry_of_a_removed_target_is_reported(project):
    stale = a_check(target="removed", status="fixed", document=None)
    a_result(a_check(), stale, targets=[a_target()]).save(project.folder / "saved.json")
    run = project.run("report", "saved.json")
    assert (run.exit_code, "no longer exists" in run.output) == (0, True)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda content: content[:-40], "not a whole result file"),
        (lambda content: content.replace(b'"schema": 1', b'"schema": 2'), "upgrade analyzer-conformance"),
        (lambda content: content.replace(b'"name":"t"', b'"name":"u"'), "`t`, which is not among its targets"),
    ],
)
def test_a_damaged_or_newer_result_is_refused_and_nothing_is_written(project, saved, spoil, message):
    content = spoil(saved.read_bytes())
    bad = project.write("bad.json", content)
    run = project.run("report", saved, bad, "--json", bad, "--html", "report.html")
    assert (run.exit_code, bad.read_bytes(), (project.folder / "report.html").exists()) == (2, content, False)
    assert "bad.json" in run.output
    assert message in run.output


@pytest.mark.parametrize("output", ["saved.json", "link.html", "missing/../saved.json"])
def test_an_input_is_never_overwritten_with_another_format(project, saved, output):
    before = saved.read_bytes()
    (project.folder / "link.html").symlink_to(saved)
    run = project.run("report", saved, "--html", output)
    assert (run.exit_code, saved.read_bytes()) == (2, before)
    assert "--html would overwrite" in run.output


def test_measures_and_audits_join_their_target_unless_they_disagree(project, saved):
    for name, text in {"one": "kız", "two": "kız,tr\nçay"}.items():
        corpus = project.write(f"{name}.csv", f"text,lang\n{text},tr\n")
        project.run("measure", corpus, "--json", f"measure-{name}.json")
        project.run("audit", corpus, "--json", f"audit-{name}.json")
    whole = project.run_with_result("report", saved, "measure-one.json", "audit-one.json", "measure-one.json").result
    assert (len(whole["targets"]), len(whole["audit"]), len(whole["corpus"]), bool(whole["checks"])) == (1, 1, 3, True)
    for command, rows in {"measure": "corpus_languages", "audit": "audit"}.items():
        merged = project.run_with_result("report", f"{command}-one.json", f"{command}-two.json").result
        name = merged["targets"][0]["name"]
        assert [row["target"] for row in merged[rows]] == [name, f"{name} (2)"]
