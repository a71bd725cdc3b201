"""JUnit XML: a suite for each target, and a test for each case."""

from collections import Counter
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from conformance.model.result import Result
from conformance.reporters import corpus, diff_formats, search_formats
from conformance.reporters.audit import summary
from conformance.reporters.outcomes import outcomes
from conformance.reporters.text import visible

# GitLab refuses a file over 30 MB.
DETAILED_FAILURES = 2_000
_TAGS = {"error": "error", "failure": "failure", "expected": "skipped", "unsupported": "skipped"}
_COUNTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def render(result: Result) -> str:
    root = Element("testsuites", name="conformance")
    suites: dict[str, Element] = {}

    def test(suite: str, name: str) -> Element:
        # `visible` also takes out every character that XML forbids.
        if suite not in suites:
            suites[suite] = SubElement(root, "testsuite", name=visible(suite))
        return SubElement(suites[suite], "testcase", classname=visible(suite), name=visible(name))

    for number, problem in enumerate(result.problems, 1):
        message = visible(problem, 2_000)
        SubElement(test("conformance", f"problem {number}"), "error", message=message).text = message
    for target in result.targets:
        if target.skipped:
            SubElement(test(target.name, "all cases"), "skipped", message=f"NOT CHECKED: {visible(target.skipped)}")
        elif target.fuzzed and not any(check.target == target.name for check in result.checks):
            test(target.name, "fuzz")
    for audit in result.audit:
        skipped = SubElement(test(audit.target, "audit"), "skipped", message=f"audit does not gate: {summary(audit)}")
        skipped.text = "\n".join(visible(f"{item.problem} {item.remedy}") for item in audit.advice)
    for row in result.corpus:
        case, message = test(row.target, f"corpus/{row.lang}/{row.retyping}"), visible(corpus.finding(row))
        if row.blocks:
            words = "\n".join(visible(corpus.lost_word(lost)) for lost in row.lost_words)
            SubElement(case, "failure", message=message).text = words
        elif row.max_loss is None:
            SubElement(case, "skipped", message=f"not gated without --max-loss: {message}")
    diff_formats.add_tests(result, test)
    search_formats.add_tests(result, test)
    failures = 0
    for outcome in outcomes(result):
        case, first = test(outcome.target.name, outcome.case), outcome.checks[0]
        # The schema of Jenkins's xUnit plugin has no attribute for the place.
        place = f" ({visible(first.file)}:{first.line or 1})" if first.file else ""
        if outcome.kind != "passed":
            verdict = SubElement(case, _TAGS[outcome.kind], message=outcome.summary + place)
            failures += outcome.blocks
            if outcome.blocks and failures <= DETAILED_FAILURES:
                verdict.text = outcome.report
    for name, suite in suites.items():
        if merges := [
            visible(f"Wrong merges in {one.language.lang}: {one.wrong_merges}. {', '.join(one.wrongly_merged)}", 2_000)
            for one in corpus.measured(result)
            if one.wrong_merges and one.language.target == name
        ]:
            SubElement(suite, "system-out").text = "\n".join(merges)
    for group in [root, *suites.values()]:
        tags = Counter(element.tag for element in group.iter())
        group.attrib |= {name: str(tags[tag]) for name, tag in {"tests": "testcase", **_COUNTS}.items()}
    del root.attrib["skipped"]  # That schema refuses it on the root.
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
