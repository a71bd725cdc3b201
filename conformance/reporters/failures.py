"""A failure and a cause as lines for a terminal. Users' text is wrapped in `Text`, so Rich never reads it as markup."""

from rich.text import Text

from conformance.model.result import Check, TargetResult
from conformance.reporters import text
from conformance.reporters.digest import Cause
from conformance.reporters.plurals import counted

_STATUS_STYLES = {"error": "bold magenta", "fixed": "bold yellow", "known": "yellow"}


def heading(title: str) -> Text:
    return Text(f"── {title} ──", "bold")


def case_line(check: Check, *, names_target: bool = False) -> Text:
    on = f" on {text.visible(check.target)}" if names_target else ""
    place = f"  {text.visible(check.file)}:{check.line}" if check.file else ""
    return Text.assemble("• ", (text.visible(check.case), "bold"), on, (place, "dim"))


def check_line(check: Check) -> Text:
    status = (f"  {check.status.upper()} {check.check}", _STATUS_STYLES.get(check.status, "bold red"))
    return Text.assemble(status, f"{'' if check.gated else ' (not gated)'}: {text.finding(check)}")


def replay_lines(check: Check, target: TargetResult | None) -> list[Text]:
    replay = target.replay_command(check.case) if target and check.document is not None else None
    return [Text.assemble(("  replay: ", "dim"), (text.visible(replay), "cyan"))] if replay else []


def case_failures(
    checks: list[Check], target: TargetResult | None, most: int | None, *, names_target: bool = False
) -> Text:
    first = checks[0]
    lines = [case_line(first, names_target=names_target)]
    if first.why:
        lines.append(Text(f"  why: {text.visible(first.why, 300)}", "italic"))
    for check in sorted(checks, key=lambda check: check.status != "error")[:most]:
        lines.append(check_line(check))
        for label, line in [*text.evidence(check), *([("cause", text.visible(check.cause))] if check.cause else [])]:
            lines.append(Text.assemble((f"    {label + ':':<9} ", "dim"), line))
    if most and len(checks) > most:
        lines.append(Text(f"  and {counted(len(checks) - most, 'more check')}", "dim"))
    return Text("\n").join([*lines, *replay_lines(first, target), Text()])


def cause_line(cause: Cause) -> Text:
    line = Text.assemble("• ", (text.visible(cause.ranked.cause), "bold"), (f" ({cause.cost})", "dim"))
    return line.append(f": {text.visible(cause.ranked.explanation)}" if cause.ranked.explanation else "")


def remedy_line(remedy: str, targets: list[str], *, names_target: bool) -> Text:
    where = f" on {text.visible(', '.join(targets), 60)}" if names_target else ""
    return Text.assemble((f"  remedy{where}: ", "dim"), text.visible(remedy))


def target_lines(target: TargetResult, counts: str) -> list[Text]:
    """The first line names the target, and the others are its notes."""
    name = Text.assemble("• ", (text.visible(target.name), "bold"))
    if target.skipped:
        return [name.append(": NOT CHECKED: ", "bold yellow").append(text.visible(target.skipped))]
    if target.error:
        return []
    notes = [*(f"{key}: {value}" for key, value in target.details.items()), *text.target_notes(target)]
    name.append(text.visible(f" ({target.backend}, {target.engine_version}){counts}"))
    return [name, *(Text(f"  - {text.visible(note, 400)}", "dim") for note in notes)]
