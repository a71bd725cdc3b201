"""What `fix` prints."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from conformance.fix.account import account, grounds
from conformance.fix.chooser import KeptStep
from conformance.fix.run import Repair
from conformance.fix.verdicts import Verdicts
from conformance.model.errors import shown_path
from conformance.model.files import CONFIG_FILE
from conformance.model.result import DECIDED, FAILING, Result
from conformance.model.shell import command_line
from conformance.plugin.fixer import Change
from conformance.reporters.invocation import program
from conformance.reporters.text import LOSS_CAVEAT, finding, percent, ranked_causes, status_counts, visible

_EXAMPLES = 3


def report(repair: Repair, out: Path) -> Iterator[str]:
    chooser = repair.chooser
    if chooser.kept:
        yield "Kept, since each gains and breaks no gated check that passed:"
        for step in chooser.steps:
            added = _languages(step.new - step.old)
            for name in (name for name in chooser.fixes if name in added):
                yield f"  {name} ({added[name]}): {chooser.fixes[name].summary}"
            if replaced := _languages(step.old - step.new):
                yield f"    in place of: {', '.join(replaced)}"
            yield from (f"    {line}" for line in account(step, repair.proof))
        if len(chooser.steps) > 1:
            yield "  All together:"
            whole = KeptStep(frozenset(), chooser.kept, chooser.steps[0].before, chooser.steps[-1].after)
            yield from (f"    {line}" for line in account(whole, repair.proof))
        yield ""
    left_out = {c: f"breaks {why}" for c, why in chooser.harmful.items() if c not in chooser.kept}
    left_out |= {c: f"does not run: {visible(why, 400)}" for c, why in chooser.refused.items() if c not in chooser.kept}
    left_out |= {c: visible(why, 400) for c, why in chooser.rejected.items() if c not in chooser.kept}
    if left_out:
        yield "Tried and left out:"
        for name, languages in _languages(left_out).items():
            yield f"  {name} ({languages}) {next(why for c, why in sorted(left_out.items()) if c.fix == name)}"
        yield ""
    yield from _still_failing(repair.after)
    yield from _traded(repair)
    yield from _losses(repair.before, repair.after)
    yield grounds(repair.proof)
    yield from (visible(note) for note in dict.fromkeys(repair.notes))
    if not repair.files:
        failing = any(check.status in FAILING for check in repair.before.checks)
        why = "no fix mends a check without doing harm" if failing else "no check fails"
        yield f"Nothing to gain: {why}. Nothing was written."
        return
    folder = shown_path(out)
    yield visible(f"Wrote to {folder}: {', '.join(path.relative_to(out).as_posix() for path in repair.files)}")
    yield "To adopt it:"
    yield from (f"  - {visible(step)}" for step in repair.adoption)
    yield "  - Reindex every document when you adopt it: stored terms do not change by themselves."
    yield "  - If you keep a baseline or a snapshot, record it again."
    yield visible(f"To run it again: {command_line([*program(), 'check', '--config', f'{folder}/{CONFIG_FILE}'])}")


def _languages(changes: Iterable[Change]) -> dict[str, str]:
    by_fix = defaultdict(list)
    for change in sorted(changes):
        by_fix[change.fix].append(change.lang)
    return {name: ", ".join(tags) for name, tags in by_fix.items()}


def _still_failing(result: Result) -> Iterator[str]:
    if not (causes := ranked_causes(result)):
        return
    yield "Still failing:"
    for item in causes:
        checks = [c for c in result.checks if c.status in FAILING and (c.cause or "unknown") == item.cause]
        example = min(checks, key=lambda check: not check.gated)
        yield f"  {item.cause} ({len(checks):,}, {sum(c.gated for c in checks):,} gated): {item.explanation}"
        yield f"    {visible(example.case)}: {finding(example)}"
    yield ""


def _traded(repair: Repair) -> Iterator[str]:
    after = Verdicts.of(repair.after.checks)
    if spoiled := Verdicts.of(repair.before.checks).spoiled_in(after):
        yield f"Given up for the gain, among the checks that are not gated ({len(spoiled):,}):"
        yield from (f"  {visible(identity.case)}: {after[identity].finding}" for identity in spoiled[:_EXAMPLES])
        yield ""


def _losses(before: Result, after: Result) -> Iterator[str]:
    """Over the cases that both ran: a changed definition gives other cases of its own."""
    common = {check.case for check in before.checks} & {check.case for check in after.checks}

    def shares(kind: str, lang: str | None = None) -> str:
        cells = []
        for result in (before, after):
            own = (c for c in result.checks if c.check == kind and c.case in common and lang in {None, c.lang})
            failing = [check.status in FAILING for check in own if check.status in DECIDED]
            lost, decided = sum(failing), len(failing)
            cells.append(f"{percent(lost / decided)} ({lost:,} of {decided:,})" if decided else "-")
        return f"{cells[0]:<24}{cells[1]}"

    yield f"{'':<14}{'before':<24}after"
    yield f"{'False hits':<14}{shares('precision')}"
    yield "Recall loss"
    for lang in [*sorted({loss.lang for loss in before.losses}), None]:
        yield f"  {lang or 'all':<12}{shares('recall', lang)}"
    yield f"Checks before: {status_counts(before.checks)}"
    yield f"Checks after: {status_counts(after.checks)}"
    yield LOSS_CAVEAT
    yield ""
