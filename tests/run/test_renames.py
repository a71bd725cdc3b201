"""An input or a target that is renamed, dropped or added, against the baseline."""

import pytest

from conformance.checks.abilities.renames import renamed_inputs
from conformance.model.abilities import AbilityKey
from tests.run.test_inputs import APP, PLURAL
from tests.run.test_word_lists import BACKEND, KEYS

BASELINE = "conformance.baseline.yaml"
MINE = ("--select", "mine/*", "--select", "ability/*")
SEARCHED = ("--select", "ability/en/searched")
UPDATE = "--update-baseline"


def configure(project, name="t", cases=(PLURAL,), **keys):
    project.write("cases.yaml", {"trap": "mine", "lang": "en", "cases": list(cases)})
    target = {"backend": "sqlite", "languages": ["en"], **keys}
    project.write("conformance.yaml", {"cases": ["builtin@3", "cases.yaml"], "targets": {name: target}})


def weighted(project, name="t", **weights):
    configure(project, name, columns=list(weights), weights=weights)


def retriever(project, *fields, cases=(PLURAL,)):
    project.write("app.py", APP)
    configure(project, cases=cases, backend="retriever", build="app:build", fields=list(fields))


def red(run):
    failed = [check for check in run.checks() if check["gated"] and check["status"] in {"fail", "fixed"}]
    return {(check["case"].rpartition("/")[2], check.get("input")) for check in failed}


def said(run):
    return " ".join(run.output.split())


@pytest.mark.parametrize(
    ("was", "now", "pairs"),
    [
        ("title body", "heading body", {"title": "heading"}),
        ("title body", "body_text title_text", {"title": "title_text", "body": "body_text"}),
        ("title body", "text titles", {"title": "titles", "body": "text"}),
        ("title body", "heading text", {}),
        ("title body", "body", {}),
        ("title body", "body title tags", {}),
    ],
)
def test_inputs_are_paired_only_where_that_is_clear(was, now, pairs):
    renames = renamed_inputs({"en": was.split()}, {AbilityKey("en", "searched", name): True for name in now.split()})
    assert {old: new for (_, old), new in renames.items()} == pairs


def test_a_harmless_rename_is_one_finding(project):
    weighted(project, title=10, summary=3, body=1)
    project.check(UPDATE, *MINE)
    weighted(project, title=10, abstract=3, body=1)
    run = project.check(*MINE)
    assert (run.exit_code, red(run)) == (1, {("searched", "summary")})
    assert "seems to have become `abstract`" in said(run)
    assert "No longer" not in project.check(UPDATE, *MINE).output


def test_a_rename_does_not_hide_a_lost_boost(project):
    weighted(project, title=10, body=1)
    project.check(UPDATE, *MINE)
    weighted(project, heading=0.5, body=1)
    assert {("searched", "title"), ("weight", "heading")} <= red(project.check(*MINE))
    project.check(UPDATE, *SEARCHED)
    assert red(project.check(*MINE)) == {("weight", "heading"), ("phrase-weight", "heading")}
    assert "No longer protected on t (en): a word in `heading` scored" in said(project.check(UPDATE, *MINE))
    assert project.check(*MINE).exit_code == 0


def test_a_renamed_input_keeps_its_known_failures_and_gets_no_new_ones(project, monkeypatch):
    cases = [PLURAL, {"id": "greek", "document": "λόγος"}]
    retriever(project, "title", "body", cases=cases)
    monkeypatch.setenv("BODY", "plain")
    project.check(UPDATE, *MINE)
    retriever(project, "title", "story", cases=cases)
    monkeypatch.setenv("STORY", "plain")
    assert red(project.check(*MINE)) == {("searched", "body")}
    monkeypatch.setenv("STORY", "latin")
    assert ("greek", "story") in red(project.check(*MINE))
    update = said(project.check(UPDATE, *MINE))
    assert "the input `body` is gone, and `story` has taken over" in update
    assert ("mine/en/greek" in update, "Accepted your case mine/en/plural" in update) == (True, False)


def test_a_rename_does_not_hide_a_lost_synonym(project):
    project.write("listing.py", BACKEND)
    project.write("sources.txt", "")
    project.write("rules.txt", "sofa, couch\ntv, telly")
    selected = ("--select", "definition/*", *SEARCHED)
    configure(project, columns=["title", "body"], **KEYS)
    project.check(UPDATE, *selected)
    project.write("rules.txt", "tv, telly")
    configure(project, columns=["heading", "body"], **KEYS)
    assert {name for _, name in red(project.check(*selected))} == {"title", "heading"}
    given_up = [line for line in project.check(UPDATE, *selected).output.splitlines() if "No longer" in line]
    assert given_up == ["No longer protected on t: the synonym rule `couch, sofa`."]


def test_renames_that_cannot_be_paired_are_left_to_the_user(project):
    weighted(project, title=10, body=1)
    project.check(UPDATE, *MINE)
    weighted(project, heading=10, text=1)
    assert "has lost `body`, `title`. If one was renamed" in said(project.check(*MINE))


@pytest.mark.parametrize("fields", [("title", "brand"), ("title", "story", "brand")])
def test_accepting_a_lost_input_leaves_nothing_of_it(project, monkeypatch, fields):
    monkeypatch.setenv("BODY", "plain")
    monkeypatch.setenv("STORY", "plain")
    retriever(project, "title", "body", "brand")
    project.check(UPDATE, *MINE)
    retriever(project, *fields)
    assert "the input `body`" in said(project.check(UPDATE, *SEARCHED))
    assert "body" not in (project.folder / BASELINE).read_text(encoding="utf-8")
    assert project.check(*MINE).exit_code == 0


def test_a_new_input_may_fail_as_another_is_known_to(project, monkeypatch):
    greek, russian = {"id": "greek", "document": "λόγος"}, {"id": "russian", "document": "слово"}
    monkeypatch.setenv("BODY", "latin")
    monkeypatch.setenv("BRAND", "latin")
    retriever(project, "title", "body", cases=[greek])
    project.check(UPDATE, *MINE)
    retriever(project, "title", "body", "brand", cases=[greek])
    assert project.check(*MINE).exit_code == 0
    monkeypatch.setenv("BODY", "stem")
    retriever(project, "title", "body", "brand", cases=[greek, russian])
    assert ("russian", "brand") in red(project.check(*MINE))


def test_a_renamed_target_is_told_first_how_to_keep_its_entries(project):
    weighted(project, "old", title=10, body=1)
    project.check(UPDATE, *MINE)
    weighted(project, "new", title=0.5, body=1)
    run = project.check(*MINE, "--select", "accents/*")
    assert (run.exit_code, "seems to have been renamed" in run.output.splitlines()[1]) == (1, True)
    assert "Leave their entries" not in said(run)
    path = project.folder / BASELINE
    path.write_text(path.read_text("utf-8").replace("target: old", "target: new"), "utf-8")
    run = project.check(*MINE)
    assert (("weight", "title") in red(run), "renamed" in run.output) == (True, False)


def test_word_lists_alone_can_be_selected(project):
    project.write(
        "listing.py",
        """
        from conformance import ListSource
        from conformance.engines.sqlite.backend import SqliteBackend

        class Listing(SqliteBackend):
            def definition_rules(self, lang):
                return [ListSource("package-1")]
        """,
    )
    configure(project, backend="listing:Listing")
    assert project.check(UPDATE, "--select", "definition/*").exit_code == 0
    assert project.check("--select", "definition/*").exit_code == 0
    assert project.check("--select", "definition/en/misspelt").exit_code == 2


def test_an_update_names_the_target_that_it_drops(project):
    configure(project, "old")
    project.check(UPDATE, "--select", "mine/*")
    configure(project, "new")
    assert "No longer protected: the target old," in said(project.check(UPDATE, "--select", "mine/*"))
