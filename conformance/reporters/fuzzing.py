"""The report of `fuzz`: shrunk examples, or the sweep's ranges."""

from collections.abc import Iterator

from conformance.model.result import Result
from conformance.reporters import caveats, failures
from conformance.reporters.document import Block, Detail, Gap, Heading, Line
from conformance.reporters.invocation import runnable_here
from conformance.reporters.plurals import counted
from conformance.reporters.ranges import swept_faults
from conformance.reporters.spans import Name, Styled, Words
from conformance.reporters.steps import next_steps
from conformance.reporters.verdict import BY_EXIT_CODE, styled


def findings(result: Result, case_file: str | None) -> Iterator[Block]:
    result = runnable_here(result)
    yield from _ranges(result) if result.sweep else failures.all_failures(result)
    yield from failures.all_targets(result)
    for step in next_steps(result):
        yield Gap()
        yield Line(step)
    count = len({check.case for check in result.checks})
    written: Words = [", written to ", Name(case_file)] if case_file else ""
    verdict = styled(BY_EXIT_CODE[result.exit_code], result)
    yield Gap()
    yield from caveats.lines(result.targets)
    yield Line([verdict, ": ", counted(count, "finding") if count else "no findings", written])


def _ranges(result: Result) -> Iterator[Block]:
    """Nothing is cut short: one code point among thousands may be the one that matters."""
    targets = {target.name: target for target in result.targets}
    for fault in swept_faults(result):
        yield Heading(Name(fault.heading))
        for label, ranges in fault.ranges.items():
            yield Detail([Styled([Name(label), ": "], "command"), Name(ranges)])
        yield from failures.case_failures(fault.example, targets.get(fault.example[0].target), None)
        yield Gap()
