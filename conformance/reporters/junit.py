"""The tests of the JUnit report: a suite for each target, with a test for each case and for each section's verdicts."""

from collections.abc import Iterator

from conformance.model.result import Result
from conformance.reporters import caveats
from conformance.reporters.document import Line, Section, Test, TestStatus
from conformance.reporters.outcomes import Kind, outcomes
from conformance.reporters.sections import sections_of
from conformance.reporters.spans import Name, Prose, Words
from conformance.reporters.writers import junit

# GitLab refuses a file over 30 MB.
DETAILED_FAILURES = 2_000
_RUN = "conformance"
_STATUSES: dict[Kind, TestStatus] = {
    "error": "error",
    "failure": "failure",
    "expected": "skipped",
    "unsupported": "skipped",
}


def render(result: Result) -> str:
    sections = sections_of(result)
    tests = [*_of_the_run(result), *(test for section in sections for test in _of(section)), *_of_cases(result)]
    output: list[tuple[str, Words]] = [
        (target.name, Prose(sentence, 1_000)) for target in result.targets for sentence in caveats.sentences([target])
    ]
    return junit.write(tests, [*output, *(line for section in sections for line in section.suite_output)])


def _of_the_run(result: Result) -> Iterator[Test]:
    for number, problem in enumerate(result.problems, 1):
        message = Prose(problem, 2_000)
        yield Test(_RUN, f"problem {number}", "error", message, [Line(message)])
    for target in result.targets:
        if target.skipped:
            yield Test(target.name, "all cases", "skipped", ["NOT CHECKED: ", Prose(target.skipped)])
        elif target.fuzzed and not any(check.target == target.name for check in result.checks):
            yield Test(target.name, "fuzz")


def _of(section: Section) -> list[Test]:
    """A section that names no test still shows, and has passed nothing."""
    shown = Test(_RUN, section.name, "skipped", f"{section.name} does not gate", [*section.findings, *section.body])
    return list(section.tests) or [shown]


def _of_cases(result: Result) -> Iterator[Test]:
    failures = 0
    for outcome in outcomes(result):
        if outcome.kind == "passed":
            yield Test(outcome.target.name, outcome.case)
            continue
        first = outcome.checks[0]
        # The schema of Jenkins's xUnit plugin has no attribute for the place.
        place: Words = [" (", Name(first.file), f":{first.line or 1})"] if first.file else ""
        failures += outcome.blocks
        details = outcome.details if outcome.blocks and failures <= DETAILED_FAILURES else []
        yield Test(outcome.target.name, outcome.case, _STATUSES[outcome.kind], [outcome.headline, place], details)
