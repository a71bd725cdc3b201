from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from conformance.model.result import CauseAdvice, Check, Result, TargetResult
from conformance.reporters import github, junit, markdown
from tests.integrations.running import FAILS, PASSES, annotations

HOSTILE = [
    "<script>alert(1)</script>",
    "a | b \\| c",
    "]]> &amp; <!--",
    "\n::error file=x::forged\r\n::stop-commands::x",
    "##[error]forged %0A, x=y",
    "`` ``` \n```\n# heading ` <b>",
    "![image](//example.invalid/x) [red] **bold** ~~x~~",
    "\x00\x1b[31m\x85\u2028\u202e\ufffe",
]


def failure(text="x", **keys):
    fields = {"target": "t", "case": "mine/tr/c", "trap": "mine", "lang": "tr", "level": "must", "check": "recall"}
    return Check(**fields | {"status": "fail", "document": text, "query": text} | keys)


def result_of(checks, **target):
    result = Result(targets=[TargetResult(**{"name": "t", "backend": "sqlite"} | target)], checks=checks)
    result.count_losses()
    return result


def with_text_everywhere(text):
    named = dict.fromkeys(["target", "case", "trap", "cause", "why", "detail", "file"], text)
    result = result_of(
        [failure(text, **named, line=3, index_terms={text: [text]}, query_terms={text: [text]})],
        **dict.fromkeys(["name", "backend", "engine_version"], text),
        notes=[text],
        replay=[text],
    )
    result.targets.append(TargetResult(name=f"{text}2", backend=text, skipped=text))
    result.problems = [text]
    result.causes = [CauseAdvice(target=text, cause=text, explanation=text, remedy=text)]
    return result


def markup_of(summary):
    blocks = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(summary)
    tokens = [token for block in blocks for token in [block, *(block.children or ())]]
    return [token.type for token in tokens if token.type != "text"]


@pytest.mark.parametrize("text", HOSTILE)
def test_hostile_text_changes_the_structure_of_no_report(text):
    plain, hostile = with_text_everywhere("plain"), with_text_everywhere(text)

    def tags(result):
        return [element.tag for element in ElementTree.fromstring(junit.render(result).encode()).iter()]

    assert tags(hostile) == tags(plain)
    assert markup_of(markdown.render(hostile)) == markup_of(markdown.render(plain))
    log = github.render(hostile)
    assert [item.keys() for item in annotations(log)] == [item.keys() for item in annotations(github.render(plain))]
    assert log.count("\n") == 3
    assert "\r" not in log
    assert annotations(log)[1]["file"] == text


def test_text_is_still_readable():
    text = "<b>a|b</b> ]]> 100%0A"
    result = result_of([failure(text, trap=text)])
    assert text in ElementTree.fromstring(junit.render(result)).find(".//failure").get("message")
    assert text in annotations(github.render(result))[0]["message"]
    html = MarkdownIt("commonmark").enable("table").render(markdown.render(result))
    assert "<td><code>&lt;b&gt;a|b&lt;/b&gt; ]]&gt; 100%0A</code></td>" in html


def test_junit_has_a_test_for_each_case(project):
    project.configure([PASSES, FAILS, FAILS | {"level": "should"}])
    project.check("--junit", "junit.xml")
    (suite,) = ElementTree.parse("junit.xml").getroot()
    assert suite.attrib == {"name": "t", "tests": "3", "failures": "1", "errors": "0", "skipped": "1"}
    cases = suite.iter("testcase")
    assert [(case.get("classname"), case.get("name"), [child.tag for child in case]) for case in cases] == [
        ("t", "mine/tr/c0", []),
        ("t", "mine/tr/c1", ["failure"]),
        ("t", "mine/tr/c2", ["skipped"]),
    ]


def test_junit_has_only_attributes_that_jenkins_xunit_allows_and_the_place_in_the_message(project):
    counts = {"name", "tests", "failures", "errors"}
    allowed = {"testsuites": counts, "testsuite": {*counts, "skipped"}, "testcase": {"name", "classname"}}
    project.configure([PASSES, FAILS, FAILS | {"level": "should"}])
    failed = next(
        check for check in project.check("--junit", "junit.xml").result["checks"] if check["status"] == "fail"
    )
    root = ElementTree.parse("junit.xml").getroot()
    assert {element.tag: set(element.attrib) for element in root.iter()} == allowed | {
        "system-out": set(),
        "failure": {"message"},
        "skipped": {"message"},
    }
    place = f"{failed['file']}:{failed['line']}"
    assert place in root.find(".//failure").get("message")
    assert place in root.find(".//failure").text  # GitLab shows the text.


def test_a_target_that_was_not_checked_is_no_pass():
    result = result_of([], skipped="no connection")
    assert ElementTree.fromstring(junit.render(result)).find(".//skipped").get("message").startswith("NOT CHECKED")
    assert markdown.render(result).startswith("## Analyzer conformance: NOT CHECKED")
    assert [item["level"] for item in annotations(github.render(result))] == ["warning"]


def test_a_large_result_fits_githubs_limits_and_says_that_it_is_cut():
    checks = [failure("語" * 200, case=f"c{n}", trap=f"{'語' * 40}{n}", cause=f"cause-{n}") for n in range(1_000)]
    result = result_of([*checks, failure(case="broken", status="error")])
    summary = markdown.render(result)
    assert len(summary.encode()) <= markdown.MAX_BYTES
    assert "INCOMPLETE" in summary
    assert "cut here" in summary
    titles = [item["title"] for item in annotations(github.render(result))]
    assert (len(titles), titles[0], titles[-1]) == (9, "t: no usable answer (broken)", "More failures")
