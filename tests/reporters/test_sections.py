"""A section is written once, and each format shows it and keeps users' text from acting."""

import re
from io import StringIO
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from rich.console import Console

from conformance.model.result import TargetProblem, read_result
from conformance.reporters import document as doc
from conformance.reporters import github, html, junit, markdown, sections, terminal
from conformance.reporters.spans import Excerpt, Name, Prose, Quoted, Styled
from conformance.reporters.writers import markdown as markdown_writer
from conformance.run.merging import merge
from tests.results import a_check, a_result, a_target

HOSTILE = "<evil>[bold]x[/] :smile: @all [a](//b) \x1b[31m\x00\u202e\n::error::y | `"


def on_terminal(result):
    console = Console(file=StringIO(), width=300)
    terminal.print_report(console, result)
    return console.file.getvalue()


FORMATS = [on_terminal, markdown.render, junit.render, html.render]


def every_block(words):
    line, table = doc.Line(words), doc.Table([doc.Column(words)], [doc.Row([words])])
    return [
        *(kind(words) for kind in (doc.Heading, doc.Caption, doc.Line, doc.Item, doc.Detail, doc.Note)),
        doc.Definition(Name("name"), words, Prose("meaning")),
        doc.Fact("label", words),
        table,
        doc.Grid("Figures", "row", [Name("group")], ["column"], [(Name("row"), [words])]),
        doc.Listing("Listed:", [line]),
        doc.Fold("Folded", [line]),
        doc.Appendix("Appended", [line]),
    ]


def add_section(monkeypatch, body, **more):
    section = doc.Section(name="shelves", title="Shelves", body=body, **more)
    monkeypatch.setattr(sections, "SECTIONS", [*sections.SECTIONS, lambda _: section])


@pytest.mark.parametrize("render", FORMATS)
def test_a_new_section_shows_whole_in_every_format(monkeypatch, render):
    add_section(monkeypatch, every_block("a marker"), findings=[doc.Line("the gist")])
    report = render(a_result(targets=[a_target()]))
    assert report.count("a marker") >= len(every_block(""))
    assert report.count("the gist") == 1


def test_a_new_section_passes_no_test_and_raises_its_alarm(monkeypatch):
    add_section(monkeypatch, [doc.Line("x")], alarm=doc.Alarm("Too few", [["On ", Name("t\n")]]))
    result = a_result(targets=[a_target()])
    (case,) = ElementTree.fromstring(junit.render(result)).iter("testcase")
    assert (case.get("name"), case[0].tag) == ("shelves", "skipped")
    assert github.render(result) == "::error title=Too few::On t⟨U+000A⟩\n"


@pytest.mark.parametrize("span", [str, Name, Quoted, Prose, lambda t: Excerpt(t, t), lambda t: Styled(t, "strong")])
def test_no_span_in_any_block_acts_as_markup(monkeypatch, span):
    add_section(monkeypatch, every_block(span(HOSTILE)))
    screen, summary, tests, page = (render(a_result(targets=[a_target()])) for render in FORMATS)
    for report in (screen, summary, tests, page):
        assert "⟨U+001B⟩" in report
        assert not re.search("[\x00\x1b\u202e]|^::error", report, re.MULTILINE)
    assert screen.count("[bold]x[/] :smile:") >= len(every_block(""))
    assert not re.search("<(evil|a )", MarkdownIt().enable("table").render(summary))
    assert not list(ElementTree.fromstring(tests).iter("evil"))
    assert "<evil" not in page


@pytest.mark.parametrize("most_bytes", range(200, 420, 20))
def test_a_cut_summary_fits_and_closes_the_folds_that_it_opened(most_bytes):
    lines = [doc.Line("é" * 10)] * 3
    written = markdown_writer.write([doc.Fold("a", lines), *lines, doc.Fold("b", lines * 9)], most_bytes)
    assert len(written.encode()) <= most_bytes
    assert written.count("<details>") == written.count("</details>")
    assert "The summary is cut here" in written.splitlines()[-1]


@pytest.mark.parametrize("render", [*FORMATS, github.render])
def test_a_refused_definition_says_so_and_hides_its_probe(render):
    refused = {"cause": "definition-refused", "detail": "no such filter", "document": "kolv", "query": "kolv"}
    report = render(a_result(a_check(status="fail", **refused)))
    assert "he engine refused the definition" in report
    assert "no such filter" in report
    assert "kolv" not in report


def test_a_problem_is_placed_by_its_target_and_not_by_its_words():
    targets = [a_target(name=name, file="c.yaml", line=line, error="down") for name, line in (("a", 2), ("b", 5))]
    result = a_result(targets=targets)
    result.add_problems(TargetProblem.of_error("a", "down"), TargetProblem.of_error("b", "down"))
    for shown in (result, merge({"job": result})):
        assert re.findall(r"line=(\d+)", github.render(shown)) == ["2", "5"]


def test_a_released_results_problem_keeps_its_place(tmp_path):
    target = a_target(name="a", file="c.yaml", line=2, error="down")
    a_result(targets=[target], problems=["down (target a)"]).save(tmp_path / "result.json")
    assert "target_problems" not in (tmp_path / "result.json").read_text(encoding="utf-8")
    assert "file=c.yaml,line=2" in github.render(read_result(tmp_path / "result.json"))
