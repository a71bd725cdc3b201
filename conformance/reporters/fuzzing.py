"""The terminal report of `fuzz`: shrunk examples, or the sweep's ranges."""

from rich.console import Console
from rich.text import Text

from conformance.model.result import Result
from conformance.reporters import failures, terminal, text
from conformance.reporters.invocation import runnable_here
from conformance.reporters.ranges import swept_faults
from conformance.reporters.steps import next_steps


def print_findings(console: Console, result: Result, case_file: str | None) -> None:
    result = runnable_here(result)
    if result.sweep:
        print_ranges(console, result)
    else:
        terminal.print_failures(console, result)
    terminal.print_targets(console, result)
    for step in next_steps(result):
        console.print(Text(f"\n{step}"))
    count = len({check.case for check in result.checks})
    found = {0: "no findings", 1: "1 finding"}.get(count, f"{count:,} findings")
    written = f", written to {text.visible(case_file)}" if case_file else ""
    style = ("bold green", "bold red", "bold magenta")[result.exit_code]
    console.print(Text.assemble("\n", (text.VERDICTS[result.exit_code], style), ": ", found, written))


def print_ranges(console: Console, result: Result) -> None:
    """Nothing is cut short: one code point among thousands may be the one that matters."""
    targets = {target.name: target for target in result.targets}
    for fault in swept_faults(result):
        console.print(Text(f"── {text.visible(fault.heading)} ──", "bold"))
        for label, ranges in fault.ranges.items():
            console.print(Text.assemble((f"  {text.visible(label)}: ", "cyan"), text.visible(ranges)))
        console.print(failures.case_failures(fault.example, targets.get(fault.example[0].target), None))
