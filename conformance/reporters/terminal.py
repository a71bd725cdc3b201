"""The terminal report. Users' text is always wrapped in `Text`, so Rich never reads it as markup."""

from collections import defaultdict

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from conformance.model.result import FAILING, Check, Loss, Result, TargetResult, pooled_loss
from conformance.reporters import audit, corpus, diff_formats, search_formats, text
from conformance.reporters.expansions import fold
from conformance.reporters.steps import next_steps

CASES_PER_TRAP = 5
CHECKS_PER_CASE = 3
CAUSES_ADVISED = 5
_STATUS_STYLES = {"error": "bold magenta", "fixed": "bold yellow", "known": "yellow"}


def new_console() -> Console:
    return Console(markup=False, emoji=False, highlight=False, soft_wrap=True)


def print_report(console: Console, result: Result, *, everything: bool = False) -> None:
    """The failures come first, so that the matrix and the verdict stay on the screen."""
    if any(not target.error for target in result.targets):
        expansions, rest = fold(result)
        print_failures(console, result if everything else rest, everything=everything)
        for expansion in expansions:
            console.print(Text(f"── {expansion.parity} on {text.visible(expansion.target.name)} ──", "bold"))
            console.print(Text(expansion.report + "\n"))
        print_causes(console, result if everything else rest, None if everything else CAUSES_ADVISED)
        print_matrix(console, result, "trap")
        print_corpus(console, result)
        search_formats.print_searches(console, result)
        print_audits(console, result)
        diff_formats.print_diffs(console, result)
        print_targets(console, result)
    print_verdict(console, result)


def print_failures(console: Console, result: Result, *, everything: bool = False) -> None:
    """What turns the gate red; with `everything`, also known and ungated failures, and no cap."""
    by_trap: dict[tuple[str, str], dict[str, list[Check]]] = defaultdict(lambda: defaultdict(list))
    for check in result.checks:
        if check.blocks or (everything and check.status in FAILING | {"fixed"}):
            by_trap[check.trap, check.target][check.case].append(check)
    targets = {target.name: target for target in result.targets}
    for (trap, target), by_case in sorted(by_trap.items()):
        console.print(Text(f"── {text.visible(trap)} on {text.visible(target)} ──", "bold"))
        # An error hides a verdict, so the cap must not hide the error.
        cases = sorted(by_case.values(), key=lambda checks: all(check.status != "error" for check in checks))
        for checks in cases if everything else cases[:CASES_PER_TRAP]:
            console.print(case_failures(checks, targets.get(target), None if everything else CHECKS_PER_CASE))
        if not everything and len(cases) > CASES_PER_TRAP:
            console.print(Text(f"and {len(cases) - CASES_PER_TRAP:,} more cases; --verbose lists them all\n", "dim"))


def case_failures(checks: list[Check], target: TargetResult | None, most: int | None) -> Text:
    first = checks[0]
    place = f"  {text.visible(first.file)}:{first.line}" if first.file else ""
    block = Text.assemble("• ", (text.visible(first.case), "bold"), (place, "dim"), "\n")
    if first.why:
        block.append(f"  why: {text.visible(first.why, 300)}\n", "italic")
    for check in sorted(checks, key=lambda check: check.status != "error")[:most]:
        block.append(f"  {check.status.upper()} {check.check}", _STATUS_STYLES.get(check.status, "bold red"))
        block.append(f"{'' if check.gated else ' (not gated)'}: {text.finding(check)}\n")
        for label, line in [*text.evidence(check), *([("cause", text.visible(check.cause))] if check.cause else [])]:
            block.append(f"    {label + ':':<9} ", "dim").append(f"{line}\n")
    if most and len(checks) > most:
        block.append(f"  and {len(checks) - most:,} more checks\n", "dim")
    if target and first.document is not None and (replay := target.replay_command(first.case)):
        block.append("  replay: ", "dim").append(f"{text.visible(replay)}\n", "cyan")
    return block


def print_causes(console: Console, result: Result, most: int | None = CAUSES_ADVISED) -> None:
    """The costliest causes with their advice, then the others by name. A green gate needs no advice."""
    ranked = text.ranked_causes(result)
    if not ranked or (most and not any(check.blocks and check.status == "fail" for check in result.checks)):
        return
    console.print(Text("── Causes, by the recall that they cost ──", "bold"))
    for item in ranked[:most]:
        counts = ((item.lost, "missed"), (item.other, "failed in other checks"))
        costs = ", ".join(f"{count:,} {what}" for count, what in counts if count)
        line = Text.assemble("• ", (text.visible(item.cause), "bold"), (f" ({costs})", "dim"))
        console.print(line.append(f": {text.visible(item.explanation)}" if item.explanation else ""))
        for remedy, targets in item.remedies.items():
            where = f" on {text.visible(', '.join(targets))}" if len(result.targets) > 1 else ""
            console.print(Text.assemble((f"  remedy{where}: ", "dim"), text.visible(remedy)))
    if rest := ranked[most:] if most else []:
        names = ", ".join(text.visible(item.cause) + (f" ({item.lost:,})" if item.lost else "") for item in rest)
        console.print(Text(f"then {names}; --verbose explains them all", "dim"))
    console.print()


def print_matrix(console: Console, result: Result, axis: str) -> None:
    if not result.losses:
        return
    heading = {"trap": "trap", "lang": "language"}[axis]
    names = [target.name for target in result.targets if target.recall_loss is not None]
    table = Table(box=box.ROUNDED, show_footer=True)
    table.add_column(f"Recall loss by {heading}", "all", overflow="fold")
    for name in names:
        total = _loss_cell([loss for loss in result.losses if loss.target == name])
        table.add_column(Text(text.visible(name)), total, justify="right", overflow="fold")
    for row, by_target in text.losses_by(result, axis).items():
        table.add_row(Text(text.visible(row)), *(_loss_cell(by_target[name]) for name in names))
    console.print(table, soft_wrap=False)


def _loss_cell(losses: list[Loss]) -> Text:
    share = pooled_loss(losses)
    if share is None:
        return Text("-")
    counts = f"{sum(loss.lost for loss in losses)}/{sum(loss.decided for loss in losses)}"
    colour = "green" if share == 0 else "yellow" if share < 0.2 else "red"
    return Text.assemble((text.percent(share), colour), (f" {counts:>8}", "dim"))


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
    if result.losses:
        console.print(Text(text.LOSS_CAVEAT + "\n", "dim"))
    for target in result.targets:
        name = Text.assemble("• ", (text.visible(target.name), "bold"))
        if target.skipped:
            console.print(name.append(": NOT CHECKED: ", "bold yellow").append(text.visible(target.skipped)))
        elif not target.error:
            counts = text.counts_after(check for check in result.checks if check.target == target.name)
            console.print(name.append(text.visible(f" ({target.backend}, {target.engine_version}){counts}")))
            for note in [*(f"{key}: {value}" for key, value in target.details.items()), *text.target_notes(target)]:
                console.print(Text(f"  - {text.visible(note, 400)}", "dim"))


def print_verdict(console: Console, result: Result) -> None:
    for notice in result.notices:
        console.print(Text(text.visible(notice), "yellow"))
    style = ("bold green", "bold red", "bold magenta")[result.exit_code]
    console.print(Text.assemble("\n", (text.verdict(result), style), text.counts_after(result.checks)))
    for row in (row for row in result.corpus if row.blocks):
        console.print(Text(text.visible(f"On {row.target}, {corpus.finding(row)}.")))
    search_formats.print_findings(console, result)
    for step in next_steps(result):
        console.print(Text(step))
