from itertools import product
from string import ascii_lowercase

import pytest
from playwright.sync_api import expect

from conformance.model.result import CauseAdvice
from conformance.reporters import html
from conformance.reporters.html import findings
from tests.results import a_check, a_result, a_target

PHONE = {"width": 360, "height": 740}
ARABIC = {"trap": "arabic", "lang": "ar", "document": "\u200fأحمد", "query": "احمد"}
ARABIC |= {"index_terms": {"text": ["أحمد"]}, "query_terms": {"text": ["احمد"]}}
MIXED = a_result(
    a_check(target="a", cause="locale-casing", why="Capital I lowercases to ı."),
    a_check(target="b", status="pass"),
    a_check(target="a", **ARABIC),
    a_check(target="b", status="known", **ARABIC),
    a_check(target="b", check="parity", field="text", **ARABIC),
    causes=[CauseAdvice(target="a", cause="locale-casing", explanation="Wrong locale.", remedy="Use `tr`.")],
)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report. Every test also proves that it logs nothing, opens no dialog and loads nothing else."""
    path, noise = tmp_path / "report.html", []
    with browser.new_page() as page:
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda message: noise.append(str(message)))
        page.on("request", lambda request: request.url.startswith(path.as_uri()) or noise.append(request.url))

        def opened(result, fragment=""):
            path.write_text(result if isinstance(result, str) else html.render(result), encoding="utf-8")
            page.goto(path.as_uri() + fragment)
            return page

        yield opened
    assert noise == []


def expect_cases(page, *headings):
    expect(page.locator(".case h3")).to_have_text(list(headings))


def beside(page, label):
    return page.locator(f"dt:text-is('{label}') + dd")


def test_a_cell_of_a_real_run_leads_to_its_failure(show, project):
    project.configure([{"document": "ISPARTA gülü", "match": ["ısparta", "gülü"], "why": "I lowercases to ı."}])
    project.check("--html", "real.html")
    page = show((project.folder / "real.html").read_text(encoding="utf-8"))
    expect(page.locator("h1")).to_have_text("Failed")
    page.get_by_title("t, mine: 1 of 2 queries miss").click()
    expect(page.locator("#findings-heading")).to_be_focused()
    expect(page.locator(".case")).to_be_in_viewport()
    expect(page.locator(".case mark")).to_have_text(["i", "ı"])
    expect(beside(page, "Query terms").locator("td")).to_have_text(
        ["ı", "U+0131", "LATIN SMALL LETTER DOTLESS I", "C4 B1"]
    )
    expect(page.locator(".why")).to_have_text("I lowercases to ı.")
    expect(page.locator(".replay code")).to_have_text("conformance check --target t --select mine/tr/c0")
    page.get_by_text("Code points and bytes").click()
    expect(page.locator(".code-points")).to_contain_text("C4 B1 73 70 61 72 74 61")


def test_each_filter_narrows_the_list_and_survives_a_reload(show):
    page = show(MIXED)
    turkish, arabic_a, arabic_b = "turkish-i/tr/one on a", "arabic/ar/one on a", "arabic/ar/one on b"
    for name, value, cases in [
        ("target", "b", [arabic_b]),
        ("lang", "tr", [turkish]),
        ("trap", "arabic", [arabic_a, arabic_b]),
        ("status", "known", [arabic_b]),
        ("check", "parity", [arabic_b]),
        ("cause", "locale-casing", [turkish]),
    ]:
        page.select_option(f"#filter-{name}", value)
        expect_cases(page, *cases)
        assert page.url.endswith(f"#{name}={value}")
        page.select_option(f"#filter-{name}", "")
    page.get_by_label("Targets disagree").check()
    page.reload()
    expect_cases(page, turkish)
    expect(beside(page, "Passes on")).to_have_text("b")
    expect(beside(page, "Cause")).to_have_text("locale-casing: Wrong locale.")
    expect(beside(page, "Remedy").locator("code")).to_have_text("tr")
    page.get_by_role("button", name="Clear").click()
    expect_cases(page, turkish, arabic_a, arabic_b)


def test_a_link_to_an_unknown_target_shows_nothing_rather_than_everything(show):
    page = show(MIXED, "#target=gone&lang=%ZZ")
    expect(page.locator("#tally")).to_have_text("No finding passes these filters.")
    expect(page.locator("#filter-target")).to_have_value("gone")


def test_the_keyboard_reaches_a_cell_and_then_the_filters(show):
    page = show(MIXED)
    page.get_by_role("group", name="Recall loss by trap").focus()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect_cases(page, "arabic/ar/one on b")
    expect(page.locator("#tally")).to_have_text("1 finding in 1 case")
    for key in ("Tab", "ArrowUp"):
        page.keyboard.press(key)
    expect_cases(page, "turkish-i/tr/one on a", "arabic/ar/one on a")
    page.go_back()
    expect(page.locator("#tally")).to_have_text("4 findings in 3 cases")


def test_arabic_is_isolated_and_its_invisible_mark_is_named(show):
    document = beside(show(MIXED, "#target=a&lang=ar"), "Document")
    expect(document.locator("bdi[lang=ar]:dir(rtl)")).to_have_text("U+200Fأحمد")
    expect(document).to_contain_text("RIGHT-TO-LEFT MARK")


def test_drift_ranking_errors_and_stale_entries_show_their_own_evidence(show):
    page = show(
        a_result(
            a_check(check="drift", field="text", recorded_terms={"text": ["ispart"]}),
            a_check(check="ranking", rival="kir", rival_terms={"text": ["kir"]}),
            a_check(status="error", detail="timed out"),
            a_check(target="removed", case="old", status="fixed", document=None),
            targets=[a_target()],
        )
    )
    for label, terms in {"Recorded": "ispart", "Today": "isparta", "Rival terms": "kir"}.items():
        expect(beside(page, label).locator(".term")).to_have_text(terms)
    expect(beside(page, "Detail")).to_have_text("timed out")
    stale = page.locator(".case", has_text="old on removed")
    expect(stale).to_contain_text("The baseline lists a check that no longer exists")
    expect(stale.locator(".replay")).to_have_count(0)


def test_hostile_text_stays_text(show):
    hostile = "</script><img src=x onerror=alert(1)>\"'&amp;#=]]>{{7*7}}\x1b\u202e"
    keys = dict.fromkeys(["target", "trap", "lang", "case", "document", "query", "why", "cause", "detail"], hostile)
    terms = {hostile: [hostile], "__proto__": [""]}
    page = show(
        a_result(
            a_check(**keys, file=hostile, index_terms=terms, query_terms=terms),
            targets=[a_target(hostile, notes=[hostile], details={hostile: hostile}, engine_version=hostile)],
            causes=[CauseAdvice(target=hostile, cause=hostile, explanation=hostile, remedy=hostile)],
            problems=[hostile],
        )
    )
    page.locator("a.cell").last.click()
    expect(page.locator("#findings-heading")).to_be_focused()
    expect(beside(page, "Document").locator("bdi")).to_have_text(hostile[:-2] + "U+001BU+202E")
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
    assert not {"\x1b", "\u202e"} & set(page.locator("main").text_content())


def test_a_large_matrix_fits_a_phone_and_says_what_the_cap_left_out(show, monkeypatch):
    monkeypatch.setattr(findings, "MOST_FINDINGS", 1_200)
    languages = ["".join(pair) for pair in product("ab", ascii_lowercase)][:45]
    grid = product(range(22), languages, ["x" * 200, "y"])
    page = show(a_result(*(a_check(target=f"opensearch-{n}", lang=lang, query=query) for n, lang, query in grid)))
    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    expect(page.locator("#cap")).to_contain_text("1,200 of 1,980")
    expect(page.locator("#tally")).to_have_text("1,980 findings, of which this report details 1,200")
    page.locator("#more").click()
    expect(page.locator(".case")).to_have_count(50)
    page.locator("#languages a.cell").last.click()
    expect_cases(page, "turkish-i/bs/one on opensearch-21")


def test_the_theme_follows_the_system_and_the_button(show):
    page = show(MIXED)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(18, 20, 23)")
    page.get_by_role("button", name="Dark").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 245, 242)")


def test_a_result_without_checks_claims_no_pass_and_has_no_empty_section(show):
    page = show(a_result(targets=[a_target()]))
    expect(page.locator("h1")).to_have_text("No cases run")
    expect(page.locator("nav a")).to_have_text(["Targets"])
