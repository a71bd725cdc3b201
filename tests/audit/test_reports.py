from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from conformance.model.audit import Advice, Audit, CommonWord
from conformance.reporters import html, junit, markdown, terminal
from conformance.reporters.writers.terminal import new_console
from tests.audit.corpora import audit, documents, write_judged
from tests.results import a_result, a_target

FORMATS = {"html": "report.html", "markdown": "report.md", "junit": "report.xml"}
OPTIONS = [word for name, file in FORMATS.items() for word in (f"--{name}", file)]


def on_terminal(result):
    console = new_console()
    with console.capture() as capture:
        terminal.print_report(console, result)
    return capture.get()


@pytest.fixture
def audited(project):
    write_judged(project, [*documents("en", 60, 40), *documents("zh", 20, 18)], [("en1", "en", ["en-0"])])
    return audit(project, {"backend": "tantivy"}, "set", *OPTIONS)


def test_every_report_states_the_problem_and_passes_nothing(project, audited):
    written = [(project.folder / file).read_text(encoding="utf-8") for file in FORMATS.values()]
    for report in [audited["output"], *written]:
        assert "Languages share the document count and the average length (en, zh)" in report
        assert "PASSED" not in report
    suites = ElementTree.fromstring(written[-1])[0]
    assert [suites.get(count) for count in ("tests", "skipped", "failures")] == ["1", "1", "0"]
    assert project.run("report", "result.json", *OPTIONS).output == audited["output"]
    assert [(project.folder / file).read_text(encoding="utf-8") for file in FORMATS.values()] == written


def test_the_bars_leave_the_fair_value_to_the_right_sides(browser, project, audited):
    with browser.new_page(viewport={"width": 360, "height": 740}) as page:
        page.goto((project.folder / "report.html").as_uri())
        expect(page.locator("h1")).to_have_text("Audited")
        for row, lang in zip(page.locator("#audit table").first.locator("tbody tr").all(), ("zh", "en"), strict=True):
            cell = row.locator("td").first
            expect(cell).to_have_text(f"{audited['length_bias'][lang]:.3f}")
            track, fill = (cell.locator(part).bounding_box() for part in (".track", ".fill"))
            assert (fill["x"] + fill["width"] / 2 > track["x"] + track["width"] / 2) == (lang == "zh")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize("render", [on_terminal, markdown.render, html.render, junit.render])
def test_a_result_without_checks_has_not_passed(render):
    report = render(a_result(targets=[a_target()]))
    assert "PASSED" not in report
    assert "no checks" not in report


@pytest.mark.parametrize("render", [on_terminal, markdown.render, html.render, junit.render])
def test_a_users_term_stays_text(render):
    term = "<img>\x1b[31m|"
    found = Audit(target="t", length_bias={"en": 1.0}, advice=[Advice(problem=term, remedy="")], notes=[term])
    found.common_words = [CommonWord(lang="en", term=term, idf=1, idf_alone=0)]
    report = render(a_result(targets=[a_target()], audit=[found]))
    assert "\x1b" not in report
    assert "U+001B" in report
    assert render is on_terminal or "<img>" not in report.replace("`<img>", "")
