"""What `fix` prints: the patch, what it gains and costs, what was left out, and how to adopt it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from pathlib import Path

from conformance.checks.causes.catalogue import causes_treated_by
from conformance.compare.verdicts import CheckVerdict
from conformance.fix import account
from conformance.fix.effect import Effect, LeftOut, findings
from conformance.fix.run import Repair
from conformance.fix.selection import EVERY_CAUSE
from conformance.fix.worth import MOST_LINES
from conformance.fix.writing import PATCH_FILE
from conformance.model.errors import shown_path
from conformance.model.files import CONFIG_FILE
from conformance.model.result import DECIDED, FAILING, Result
from conformance.model.shell import command_line
from conformance.model.verdict_causes import UNKNOWN
from conformance.plugin.fixer import Change
from conformance.reporters import caveats
from conformance.reporters.document import Block, Detail, Gap, Legend, Line, Row, Table, columns
from conformance.reporters.invocation import program
from conformance.reporters.patch import patch_blocks
from conformance.reporters.spans import Name, Prose, Words, first_of, names
from conformance.reporters.text import LOSS_CAVEAT, finding_words, percent, ranked_causes, status_counts

_EXAMPLES, _MOST_CAUSES = 3, 6
# A longer patch would push the rest of the report off the screen.
_MOST_LINES_PRINTED, _MOST_CHARACTERS_PRINTED = 2 * MOST_LINES, 200 * MOST_LINES


def report(repair: Repair, out: Path) -> Iterator[Block]:
    if repair.patch:
        yield from _patch(repair, out)
        yield from _kept(repair)
        yield from _costs(repair)
    yield from _losses(repair.before, repair.after)
    yield from _left_out(repair)
    yield from _larger_fixes(repair)
    yield from _still_failing(repair.after)
    yield Line(account.grounds(repair.proof))
    yield from (Line(Prose(note)) for note in dict.fromkeys(repair.notes))
    yield from caveats.lines(repair.before.targets)
    if not repair.files:
        yield Line(f"Nothing to gain: {_why_nothing(repair)}. Nothing was written.")
        return
    folder = shown_path(out)
    yield Line(["Wrote to ", Name(folder), ": ", names(path.relative_to(out).as_posix() for path in repair.files)])
    yield Line("To adopt it, apply the patch to your own files. The folder has the whole setup with it applied.")
    yield from (Detail(["- ", Prose(step)]) for step in repair.adoption)
    yield Line(["To run it again: ", Name(command_line([*program(), "check", "--config", f"{folder}/{CONFIG_FILE}"]))])


def _why_nothing(repair: Repair) -> str:
    if not any(check.status in FAILING for check in repair.before.checks):
        return "no check fails"
    if repair.choice.left_out or (repair.choice.larger and repair.choice.larger.mended):
        return "no small change is worth its harm and its lines"
    return "no fix mends a check without doing harm"


def _patch(repair: Repair, out: Path) -> Iterator[Block]:
    assert repair.patch is not None
    size = f"{repair.patch.lines:,} {'line' if repair.patch.lines == 1 else 'lines'}"
    if repair.patch.lines > _MOST_LINES_PRINTED or repair.patch.characters > _MOST_CHARACTERS_PRINTED:
        yield Line([f"The patch ({size}) is too long to print. It is in ", Name(shown_path(out / PATCH_FILE)), "."])
    else:
        yield Line(f"The patch ({size}):")
        yield Gap()
        yield from patch_blocks(repair.patch)
    yield Gap()


def _kept(repair: Repair) -> Iterator[Block]:
    yield Line("What it changes:")
    for step in repair.choice.steps:
        for name, languages in _languages(step.new - step.old).items():
            yield Detail([f"{name} ({languages}): ", Prose(repair.fixes[name].summary)])
        if replaced := _languages(step.old - step.new):
            yield Line(["in place of: ", names(replaced)], indent=2)
        yield Line(Prose(account.on_the_cases(step.effect)), indent=2)
        if on_the_log := account.on_the_log(step.effect.searches):
            yield Line(Prose(on_the_log), indent=2)
        if step.despite:
            yield Line(["accepted, though: ", Prose(step.despite, 400)], indent=2)
    if repair.proof:
        yield Line("On your corpus:")
        searches = repair.proof.compare(frozenset(), repair.choice.kept)
        yield from (Detail(Prose(line)) for line in account.on_the_corpus(searches, repair.proof))
    elif cost := account.cost_in_terms(repair.today, repair.choice.verdicts):
        yield Line(f"Cost: {cost}")
    yield Gap()


def _costs(repair: Repair) -> Iterator[Block]:
    """Lists what `diff` will call broken. The trials ran the cases of withdrawn rules too, as it does."""
    if broken := Effect.between(repair.today, repair.choice.verdicts).broken:
        gated = findings(key for key, verdict in broken.items() if verdict.gated)
        yield Line(f"Given up for the gain ({len(findings(broken)):,} of the checks, {len(gated):,} gated):")
        examples: dict[str, CheckVerdict] = {}
        for key, verdict in sorted(broken.items(), key=lambda item: (not item[1].is_user_case, not item[1].gated)):
            examples.setdefault(key.case, verdict)
        yield from (Detail([Name(case), ": ", Prose(examples[case].finding)]) for case in list(examples)[:_EXAMPLES])
        yield Gap()
    if lost := repair.abilities_lost:
        yield Line(f"Abilities given up or weakened for the gain ({len(lost):,}):")
        yield from (Detail([Name(check.case), ": ", finding_words(check)]) for check in lost)
        yield Gap()


def _left_out(repair: Repair) -> Iterator[Block]:
    """A change has one entry, with the reason of the language in which it would gain most."""
    by_fixes: dict[frozenset[str], list[LeftOut]] = defaultdict(list)
    for item in sorted(repair.choice.left_out, key=lambda item: -len(findings(item.effect.mended))):
        by_fixes[frozenset(change.fix for change in item.changes)].append(item)
    refused = _languages(change for change in repair.choice.refused if change not in repair.choice.kept)
    if not (by_fixes or refused):
        return
    yield Line("Left out; `--accept NAME` takes one all the same:")
    for items in by_fixes.values():
        languages = _languages(change for item in items for change in item.changes)
        label = ", ".join(f"{name} ({tags})" for name, tags in languages.items())
        yield Detail([f"{label}: ", Prose(items[0].why, 400)])
        effect = reduce(Effect.joined, (item.effect for item in items))
        on_the_log = account.on_the_log(items[0].effect.searches)
        if on_the_log and len(items) > 1:
            on_the_log = f"in {', '.join(sorted({change.lang for change in items[0].changes}))}, {on_the_log}"
        figures = [account.on_the_cases(effect, with_causes=False), on_the_log]
        yield Line(Prose("; ".join(filter(None, figures))), indent=2)
    for name, tags in refused.items():
        why = next(why for change, why in repair.choice.refused.items() if change.fix == name)
        yield Detail([f"{name} ({tags}): does not run: ", Prose(why, 400)])
    yield Gap()


def _larger_fixes(repair: Repair) -> Iterator[Block]:
    if not (effect := repair.choice.larger) or not effect.mended:
        return
    generated = [fix for fix in repair.fixes.values() if fix.is_generated]
    treated = {cause for fix in generated for cause in fix.causes or causes_treated_by(fix.name)}
    causes = account.by_cause(effect.mended)
    yield Line("Generated patterns, word lists and code make a longer patch, so they come only when asked for:")
    for cause, count in [item for item in causes.most_common() if item[0] in treated][:_EXAMPLES]:
        yield Detail([Name(f"--only {cause}"), f" would mend up to {count:,} more of the checks"])
    everything: list[Words] = [Name(command_line(["--only", EVERY_CAUSE])), f" would mend up to {causes.total():,}"]
    if on_the_log := account.on_the_log(effect.searches):
        everything.append(Prose(f"; {on_the_log}"))
    yield Detail(everything)
    yield Gap()


def _languages(changes: Iterable[Change]) -> dict[str, str]:
    by_fix = defaultdict(list)
    for change in sorted(set(changes)):
        by_fix[change.fix].append(change.lang)
    return {name: ", ".join(tags) for name, tags in by_fix.items()}


def _still_failing(result: Result) -> Iterator[Block]:
    failing = [check.cause or UNKNOWN for check in result.checks if check.status in FAILING]
    causes: list[Words] = [[Name(item.cause), f" {failing.count(item.cause):,}"] for item in ranked_causes(result)]
    if causes:
        yield Line(["Still failing: ", first_of(causes, _MOST_CAUSES), "."])


def _losses(before: Result, after: Result) -> Iterator[Block]:
    """Counts the cases that both ran in the main input: a changed definition gives other cases of its own."""
    old, new = ({check.case for check in result.checks if not check.is_secondary} for result in (before, after))
    common = old & new

    def shares(kind: str, lang: str | None = None) -> list[str]:
        cells = []
        for result in (before, after):
            checks = (c for c in result.checks if c.check == kind and c.case in common and lang in {None, c.lang})
            failing = [
                check.status in FAILING for check in checks if check.status in DECIDED and not check.is_secondary
            ]
            lost, decided = sum(failing), len(failing)
            cells.append(f"{percent(lost / decided)} ({lost:,} of {decided:,})" if decided else "-")
        return cells

    rows = [Row(["False hits", *shares("precision")]), Row(["Recall loss", "", ""])]
    for lang in [*sorted({loss.lang for loss in before.losses}), None]:
        rows.append(Row([f"  {lang or 'all'}", *shares("recall", lang)]))
    yield Table(columns("", "before", "after"), rows, widths=(14, 24, 24))
    yield Line(f"Checks before: {status_counts(before.checks)}")
    yield Line(f"Checks after: {status_counts([check for check in after.checks if check.check != 'ability'])}")
    yield Legend([LOSS_CAVEAT])
    yield Gap()
