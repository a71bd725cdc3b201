"""The terminal report. Users' text is always wrapped in `Text`, so Rich never reads it as markup."""

from collections import defaultdict

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from conformance.model.result import FAILING, Check, Result
from conformance.reporters import (
    audit,
    corpus,
    diff_formats,
    digest,
    failures,
    figures,
    loss_table,
    search_formats,
    text,
)
from conformance.reporters.expansions import fold
from conformance.reporters.invocation import runnable_here
from conformance.reporters.steps import next_steps
from conformance.reporters.summary import summary, verdict_line


def new_console() -> Console:
    return Console(markup=False, emoji=False, highlight=False, soft_wrap=True)


def print_report(console: Console, result: Result, *, everything: bool = False) -> None:
    """A gate gets its summary. In a longer report the details come first, so that the verdict stays on the screen."""
    result = runnable_here(result)
    has_gate_summary = bool(result.checks) and not everything
    if any(not target.error for target in result.targets):
        if everything:
            print_failures(console, result)
            for expansion in fold(result)[0]:
                console.print(failures.heading(f"{expansion.parity} on {text.visible(expansion.target.name)}"))
                console.print(Text(expansion.report + "\n"))
            print_causes(console, result)
            print_losses(console, result, "trap")
        print_corpus(console, result)
        search_formats.print_searches(console, result)
        print_audits(console, result)
        diff_formats.print_diffs(console, result)
        if not has_gate_summary:
            print_targets(console, result)
    if has_gate_summary:
        console.print(*summary(result, loss_table.width_of(console)), sep="\n")
        print_measured_losses(console, result)
    else:
        print_verdict(console, result)


def print_failures(console: Console, result: Result) -> None:
    """Every check that fails or turns the gate red, known and ungated ones too."""
    by_trap: dict[tuple[str, str], dict[str, list[Check]]] = defaultdict(lambda: defaultdict(list))
    for check in result.checks:
        if check.blocks or check.status in FAILING | {"fixed"}:
            by_trap[check.trap, check.target][check.case].append(check)
    targets = {target.name: target for target in result.targets}
    for (trap, target), by_case in sorted(by_trap.items()):
        console.print(failures.heading(f"{text.visible(trap)} on {text.visible(target)}"))
        for checks in by_case.values():
            console.print(failures.case_failures(checks, targets.get(target), None))


def print_causes(console: Console, result: Result) -> None:
    if not (causes := digest.causes(result)):
        return
    console.print(failures.heading("Causes, by the recall that they cost"))
    for cause in causes:
        console.print(failures.cause_line(cause))
        for remedy, targets in cause.ranked.remedies.items():
            console.print(failures.remedy_line(remedy, targets, names_target=len(result.targets) > 1))
    console.print()


def print_losses(console: Console, result: Result, *axes: str) -> None:
    width = loss_table.width_of(console)
    if tables := [table for axis in axes for table in loss_table.tables(result, axis, width)]:
        for lines in (*tables, loss_table.legend()):
            console.print(*lines, Text(), sep="\n")


def print_corpus(console: Console, result: Result) -> None:
    for one in corpus.measured(result):
        place = text.visible(f"{one.language.lang} on {one.language.target}")
        console.print(Text(f"── {place}: {one.documents} ──", "bold"))
        table = Table(box=box.ROUNDED)
        for number, heading in enumerate(corpus.HEADER):
            table.add_column(heading, justify="right" if number else "left", overflow="fold")
        for row in one.rows:
            style = "bold red" if row.blocks else "yellow" if row.lost else ""
            table.add_row(*(Text(text.visible(cell)) for cell in corpus.cells(row)), style=style)
        console.print(table, soft_wrap=False)
        for row in (row for row in one.rows if row.lost_words):
            words = ", ".join(text.visible(corpus.lost_word(lost)) for lost in row.lost_words)
            remarks = f" [{text.visible(said)}]" if (said := corpus.remarks(row)) else ""
            console.print(Text.assemble((f"• {text.visible(row.retyping)} loses: ", "bold"), words, (remarks, "dim")))
        if one.wrong_merges:
            examples = ", ".join(map(text.visible, one.wrongly_merged))
            console.print(Text.assemble(("• wrong merges: ", "bold"), one.wrong_merges, examples and f": {examples}"))
        if one.merged:
            console.print(Text.assemble(("• same terms: ", "bold"), ", ".join(map(text.visible, one.merged))))
        console.print()
    if result.corpus:
        console.print(Text(corpus.legend(result) + "\n", "dim"))


def print_audits(console: Console, result: Result) -> None:
    for one in result.audit:
        console.print(Text(f"── Audit of {text.visible(one.target)}: {audit.summary(one)} ──", "bold"))
        for title, header, rows, legend in audit.tables(one):
            table = Table(box=box.ROUNDED, title=title, title_justify="left")
            for heading in header:
                table.add_column(heading, overflow="fold")
            for row in rows:
                table.add_row(*(Text(text.visible(cell, 200)) for cell in row))
            console.print(table, soft_wrap=False)
            if legend:
                console.print(Text(legend, "dim"))
        for item in one.advice:
            console.print(Text.assemble(("• Problem: ", "bold yellow"), text.visible(item.problem)))
            console.print(Text.assemble(("  What to do: ", "bold"), text.visible(item.remedy)))
        for note in one.notes:
            console.print(Text(f"  - {text.visible(note, 600)}", "dim"))
        console.print()


def print_targets(console: Console, result: Result) -> None:
    for target in result.targets:
        counts = text.counts_after(check for check in result.checks if check.target == target.name)
        for line in failures.target_lines(target, counts):
            console.print(line)


def print_verdict(console: Console, result: Result) -> None:
    for notice in result.notices:
        console.print(Text(text.visible(notice), "yellow"))
    console.print(Text(), verdict_line(result), sep="\n")
    for line in filter(None, [figures.news(result), *figures.changes(result, text.visible).values()]):
        console.print(Text(line))
    print_measured_losses(console, result)
    for step in next_steps(result):
        console.print(Text(step))


def print_measured_losses(console: Console, result: Result) -> None:
    if row := corpus.costliest(result):
        words = f"{row.lost:,} of {row.sampled:,} sampled {corpus.typing(row).words}"
        estimate = " (an estimate)" if row.estimate else ""
        headline = f"The main loss is in {row.lang} on {row.target}: {words} miss their document{estimate}."
        console.print(Text(text.visible(headline)))
        remedies = [*(item.remedy for item in corpus.advice(result, row)), corpus.typing(row).remedy]
        if remedy := next(filter(None, remedies), None):
            console.print(failures.remedy_line(remedy, [row.target], names_target=False))
    for row in (row for row in result.corpus if row.blocks):
        console.print(Text(text.visible(f"On {row.target}, {corpus.finding(row)}.")))
    search_formats.print_findings(console, result)
