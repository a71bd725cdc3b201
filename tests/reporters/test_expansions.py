import html
import re
from textwrap import indent

import pytest

from conformance.model.result import Declaration, read_result
from conformance.reporters import github, markdown
from conformance.reporters import html as html_report
from conformance.reporters.expansions import fold
from tests.results import a_check, a_result, a_target

CODE = """
def words(text):
    return text.split()

def with_prefixes(text):
    return [word[:end] for word in text.split() for end in range(1, len(word) + 1)]
"""


def parity(index, query, field="title", **keys):
    terms = {"index_terms": {field: index.split()}, "query_terms": {field: query.split()}}
    return a_check(check="parity", field=field, **terms | keys)


def test_every_report_has_one_finding_and_pasting_it_makes_the_checks_pass(project):
    project.write("app.py", CODE)
    cases = [{"document": word, "match": [word]} for word in ("kettle", "spoon", "fork")]
    project.configure(cases, "en", backend="python", index_analyzer="app:with_prefixes", query_analyzer="app:words")
    ran = project.check()
    assert (ran.exit_code, ran.statuses(check="parity")) == (1, ["fail"] * 3)
    result = read_result(project.folder / "result.json")
    keys = re.findall(r"^ +((?:parity|reason): .*\n)", ran.output, re.MULTILINE)
    page = html.unescape(html_report.render(result))
    for report in (ran.output, markdown.render(result), github.render(result), page):
        assert (report.count(keys[0].strip()), "spoon" in report) == (1, False)
    assert "".join(keys) in page
    config = project.folder / "conformance.yaml"
    config.write_text(config.read_text("utf-8").replace("  t:\n", "  t:\n" + indent("".join(keys), "    ")), "utf-8")
    pasted = project.check()
    assert (pasted.exit_code, pasted.statuses(check="parity")) == (0, ["pass"] * 3)


@pytest.mark.parametrize(
    "checks",
    [
        [parity("a ab", "ab"), parity("a ab", "ab"), parity("e", "é")],
        [parity("a ab", "ab"), parity("tv", "tv television")],
        [parity("a ab", "ab"), parity("the", "")],
        [parity("a ab", "ab", status="known")] * 2,
        [parity("cat", "the cat"), parity("cat", "a cat"), a_check(check="self")],
    ],
    ids=["a fault among them", "both kinds", "an empty side", "baselined", "the index drops words"],
)
def test_other_failures_stay_as_they_are(checks):
    result = a_result(*checks)
    assert fold(result) == ([], result)


def test_the_keys_keep_what_is_declared_and_name_its_languages():
    target = a_target(parity=[Declaration(languages=["tr"], parity={"body": "off"}, reason="ours")])
    checks = [parity("a ab", "ab"), parity("a ac", "ac"), parity("a", "a", lang="de", status="pass")]
    checks += [parity("tv", "tv telly", "tags"), parity("tv", "tv box", "tags")]
    (first, second), rest = fold(a_result(*checks, targets=[target]))
    assert first.keys == second.keys
    assert first.keys[0] == 'parity: {body: "off", title: index-expands, tags: query-expands}'
    assert (first.keys[1].startswith('reason: "ours; '), first.languages, len(rest.checks)) == (True, ["tr"], 1)
