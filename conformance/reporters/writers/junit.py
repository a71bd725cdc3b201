"""Writes tests as JUnit XML. `visible`, which all words pass through, takes out every character that XML forbids."""

from collections import Counter
from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from conformance.reporters.document import Test
from conformance.reporters.spans import Words
from conformance.reporters.text import plain, visible
from conformance.reporters.writers import plain as plain_text

_COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def write(tests: Iterable[Test], suite_output: Sequence[tuple[str, Words]] = ()) -> str:
    root = Element("testsuites", name="conformance")
    suites: dict[str, Element] = {}
    for test in tests:
        if test.suite not in suites:
            suites[test.suite] = SubElement(root, "testsuite", name=visible(test.suite))
        case = SubElement(suites[test.suite], "testcase", classname=visible(test.suite), name=visible(test.name))
        details = plain_text.write(test.details)
        if test.status != "passed":
            SubElement(case, test.status, message=plain(test.message)).text = details
        elif details:
            SubElement(case, "system-out").text = details
    for name, suite in suites.items():
        if lines := [plain(words) for suite_name, words in suite_output if suite_name == name]:
            SubElement(suite, "system-out").text = "\n".join(lines)
    for group in [root, *suites.values()]:
        tags = Counter(element.tag for element in group.iter())
        group.attrib |= {name: str(tags[tag]) for name, tag in _COUNTS.items()}
    del root.attrib["skipped"]  # The schema of Jenkins's xUnit plugin refuses it on the root.
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
