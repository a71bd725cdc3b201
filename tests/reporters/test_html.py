import json
import os
import re
import subprocess
import sys
from collections import Counter

import pytest

from conformance.measure.retypings import retypings_for
from conformance.model.result import CauseAdvice, Declaration, Ignored
from conformance.reporters import html, text, typings
from conformance.reporters.html import findings
from conformance.reporters.html.differences import MOST_TERMS, compare
from tests.results import a_check, a_result, a_target


def marked(terms):
    return [
        "".join(f"[{piece}]" if at % 2 else piece for at, piece in enumerate(term.pieces))
        for term in terms
        if term.state == "differs"
    ]


@pytest.mark.parametrize(
    ("stored", "asked", "expected"),
    [
        (["gulu", "isparta"], ["ısparta"], (["[i]sparta"], ["[ı]sparta"], "i", "ı")),
        (["cafe\u0301"], ["caf\u00e9"], (["caf[e\u0301]"], ["caf[\u00e9]"], "e\u0301", "\u00e9")),
        (["\u1112\u1161"], ["하"], (["[\u1112\u1161]"], ["[하]"], "\u1112\u1161", "하")),
        (["donaudampfschiff"], ["schiff"], (["[donaudampf]schiff"], ["schiff"], "", "")),
        (["והבית"], ["בית"], (["[וה]בית"], ["בית"], "וה", "")),
        (["apple"], ["zoo"], ([], ["zoo"], "", "")),
    ],
)
def test_the_differing_characters_are_marked_and_named(stored, asked, expected):
    compared = compare(stored, asked, symmetric=False)
    assert (marked(compared.stored), marked(compared.asked), compared.only_stored, compared.only_asked) == expected


def test_a_prefix_is_no_difference_in_a_prefix_query():
    assert marked(compare(["istanbul"], ["ist"], symmetric=False, prefix=True).asked) == []


def test_the_cap_on_terms_keeps_the_one_that_differs():
    same = [f"a{number}" for number in range(100)]
    compared = compare([*same, "zürich"], [*same, "zurich"], symmetric=True)
    assert (len(compared.stored), marked(compared.stored)) == (MOST_TERMS, ["z[ü]rich"])


def test_nothing_differs_from_a_side_that_the_engine_does_not_show():
    [case] = findings.findings_data(a_result(a_check(index_terms=None)))["cases"]
    stored, asked = case["checks"][0]["fields"][0]["rows"]
    assert (stored["terms"], marked(asked["terms"])) == (None, [])


def test_targets_disagree_only_where_one_passes_every_field():
    checks = [
        a_check(target=target, check="parity", field=field, status=status)
        for target, field, status in [("a", "x", "fail"), ("a", "y", "pass"), ("b", "x", "unsupported")]
    ]
    assert "disagree" not in findings.findings_data(a_result(*checks))["cases"][0]["checks"][0]
    passing = a_check(target="c", check="parity", field="z", status="pass")
    first = findings.findings_data(a_result(*checks, passing))["cases"][0]["checks"][0]
    assert (first["disagree"], first["passesOn"]) == (True, ["c"])


def test_the_cap_is_shared_evenly_and_every_cell_keeps_a_failure(monkeypatch):
    monkeypatch.setattr(findings, "MOST_FINDINGS", 44)
    flood = [a_check(target=target, query=f"q{number}") for target in "ab" for number in range(500)]
    rare = [a_check(target="b", trap="cjk", lang="ja", status="error"), a_check(target="b", lang="az", gated=False)]
    data = findings.findings_data(a_result(*flood, *rare))
    kept = Counter((c["target"], c["trap"], c["lang"]) for case in data["cases"] for c in case["checks"])
    assert kept["b", "cjk", "ja"] == kept["b", "turkish-i", "az"] == 1
    assert kept["a", "turkish-i", "tr"] == kept["b", "turkish-i", "tr"] == 21
    assert (data["shown"], sum(group["count"] for group in data["omitted"])) == (44, 958)


@pytest.mark.parametrize(("new", "known_kept"), [(40, True), (60, False)])
def test_the_cap_drops_no_new_failure_while_it_keeps_a_known_one(monkeypatch, new, known_kept):
    monkeypatch.setattr(findings, "MOST_FINDINGS", 50)
    known = [a_check(status="known", trap=f"trap-{number}") for number in range(100)]
    data = findings.findings_data(a_result(*known, *(a_check(query=f"q{number}") for number in range(new))))
    kept = Counter(check["status"] for case in data["cases"] for check in case["checks"])
    assert (kept["fail"], kept["known"] > 0) == (min(new, 50), known_kept)


def test_every_retyping_is_explained():
    names = {one.name for lang in ("ar", "de", "ja") for one in retypings_for(lang)}
    assert names == set(typings.TYPINGS)


def test_causes_rank_by_lost_recall_then_by_other_failures():
    checks = [a_check(cause="b", check="parity")] * 3 + [a_check(cause="a", check="self")]
    checks += [a_check(cause="z", status="known"), a_check(cause="mended", status="fixed")]
    advice = [CauseAdvice(target=name, cause="z", explanation="Why.", remedy="Fold.") for name in "tu"]
    assert text.ranked_causes(a_result(*checks, causes=advice)) == [
        ("z", 1, 0, "Why.", advice),
        ("b", 0, 3, None, []),
        ("a", 0, 1, None, []),
    ]


def test_everything_that_qualifies_the_figures_is_shown():
    described = a_target(
        notes=["Aliases were dropped."],
        parity=[Declaration(languages=["de"], parity="index-expands", reason="decompounding")],
        ignored=[Ignored(glob="cjk/*", reason="not sold there", cases=7)],
    )
    targets = [described, a_target("down", skipped="no connection"), a_target("broken", error="no such tokenizer")]
    page = html.render(a_result(a_check(), targets=targets, problems=["decided nothing"], versions={"unicode": "15.1"}))
    for wanted in [
        "<h1>Incomplete</h1>",
        "decided nothing",
        "NOT CHECKED: <bdi>down</bdi>",
        "no such tokenizer",
        "Aliases were dropped.",
        "Parity is index-expands in de: decompounding",
        "Ignored cjk/* (7 cases): not sold there",
        "sqlite 3.40",
        "Unicode 15.1",
        "does not describe production traffic",
    ]:
        assert wanted in page


def test_a_bar_has_whiskers_only_with_an_interval():
    macros = html._environment().get_template("macros.html").module
    point = {"value": 1, "text": "1.0"}
    assert "whisker" not in macros.bar_chart("Loss", "Language", ["t"], [("tr", [point])], 2)
    chart = macros.bar_chart("Loss", "Language", ["t"], [("tr", [point | {"low": 0.5, "high": 3}])], 2)
    assert 'width="50.00%"' in chart
    assert 'x1="25.00%" x2="100.00%"' in chart


def test_embedded_data_holds_no_markup():
    hostile = "</script><!--<script>\x00\u2028"
    data = re.search(r'id="data">(.*?)</script>', html.render(a_result(a_check(document=hostile))))[1]
    assert "<" not in data
    assert json.loads(data)["cases"][0]["checks"][0]["texts"][0][1] == hostile


def test_the_same_result_gives_the_same_bytes_in_any_process(project):
    checks = [a_check(target=t, trap=trap, lang=trap, cause=trap) for t in "abc" for trap in ("de", "fr", "es", "it")]
    a_result(*checks).save(project.folder / "result.json")
    for seed in "12":
        command = [sys.executable, "-m", "conformance", "report", "result.json", "--html", seed]
        subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": seed})
    assert (project.folder / "1").read_bytes() == (project.folder / "2").read_bytes()
