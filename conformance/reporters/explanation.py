"""`explain` in the terminal: the stages side by side, the characters that differ, the verdict and the remedy."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from conformance.model.explanation import Comparison, Difference, Explanation, Stage, Step
from conformance.model.result import Check, Result, TargetResult
from conformance.reporters import text

_MOST_TOKENS = 24
_MOST_CHARACTERS = 300
_MARKS = {"part": "bold red", "never-meet": "bold red", "meet": "bold green"}


def print_explanations(console: Console, result: Result) -> None:
    targets = {target.name: target for target in result.targets}
    for explanation in result.explanations:
        _print_target(console, result, targets[explanation.target], explanation)


def _print_target(console: Console, result: Result, target: TargetResult, explanation: Explanation) -> None:
    console.print(Text(text.visible(f"── {target.name} ({target.backend}, {target.engine_version}) ──"), "bold"))
    for note in text.target_notes(target):
        console.print(Text(text.visible(note, 400), "dim"))
    for comparison in explanation.comparisons:
        console.print(Text(f"\n{_title(comparison)}", "bold"))
        console.print(_table(comparison), soft_wrap=False)
        if comparison.turn:
            console.print(Text(f"▶ {_turn(comparison)}", _MARKS[comparison.turn]))
    if explanation.differences:
        console.print(Text("\nCharacters that differ", "bold"))
        for difference in explanation.differences:
            console.print(_difference(difference))
    checks = [check for check in result.checks if check.target == target.name]
    verdict = next(check for check in checks if check.check in {"recall", "precision"})
    console.print(Text.assemble("\n", _verdict(verdict)))
    others = [check for check in checks if check is not verdict and check.status in {"fail", "error"}]
    for check in others:
        console.print(Text(f"Also, {text.finding(check)}"))
    advice = {item.cause: item for item in result.causes if item.target == target.name}
    for cause in dict.fromkeys(check.cause for check in (verdict, *others) if check.cause in advice):
        item = advice[cause or ""]
        console.print(Text.assemble(("cause:  ", "dim"), (item.cause, "bold"), f": {text.visible(item.explanation)}"))
        if item.remedy:
            console.print(Text.assemble(("remedy: ", "dim"), text.visible(item.remedy, 1_000)))
    console.print()


def _title(comparison: Comparison) -> str:
    subject = "The document and the query" if comparison.subject == "pair" else "One text through both sides"
    return f"{subject}, in the field {text.visible(comparison.field)}" if comparison.field else subject


def _table(comparison: Comparison) -> Table:
    table = Table(box=box.ROUNDED)
    for heading in ("Stage", "Index side", "Query side"):
        table.add_column(heading, overflow="fold")
    for number, step in enumerate(comparison.steps):
        style = _MARKS[comparison.turn] if comparison.turn and number == comparison.at else ""
        name = Text(f"{'▶' if style else ' '} {_name(step)}", style)
        table.add_row(name, _output(step.index), _output(step.query))
    return table


def _name(step: Step) -> str:
    return text.visible(" / ".join(dict.fromkeys(stage.name for stage in (step.index, step.query) if stage)), 100)


def _output(stage: Stage | None) -> Text:
    if stage is None:
        return Text("-", "dim")
    if isinstance(stage.output, str):
        return Text(text.quoted(stage.output, _MOST_CHARACTERS))
    return Text(text.terms_line({"": stage.output}, _MOST_TOKENS))


def _turn(comparison: Comparison) -> str:
    step = comparison.steps[comparison.at]
    is_engine = comparison.at == len(comparison.steps) - 1
    alone = "" if step.index and step.query else f", which only the {'index' if step.index else 'query'} side has"
    where = "in analysis that the engine does not show step by step" if is_engine else f"at {_name(step)}{alone}"
    if comparison.turn == "never-meet":
        return "The two never meet: they differ as typed, and no stage removes the difference."
    if comparison.turn == "meet":
        return f"The terms meet {where}." if comparison.at else "The words are the same as typed, and stay so."
    return f"The sides part {where}."


def _difference(difference: Difference) -> Text:
    line = Text.assemble((f"  {difference.place} ", "dim"), text.quoted(difference.text, 60))
    for character, name in difference.names.items():
        line.append(f"\n    {text.code_point(character)} {text.visible(name)}")
    return line


def _verdict(check: Check) -> Text:
    if check.status == "pass":
        found = "finds" if check.check == "recall" else "rightly does not find"
        sentence = f"{text.quoted(check.query or '')} {found} {text.quoted(check.document or '')}"
        return Text.assemble(("HIT" if check.check == "recall" else "NO HIT", "bold green"), f": {sentence}")
    word = check.status.upper() if check.status != "fail" else "MISS" if check.check == "recall" else "FALSE HIT"
    return Text.assemble((word, "bold red"), f": {text.finding(check)}")
