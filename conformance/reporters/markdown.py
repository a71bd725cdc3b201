"""A summary in GitHub's Markdown. Users' text stands in code, where no markup, link or mention acts."""

import re
from collections.abc import Iterable, Iterator

from conformance.model.result import Check, Result
from conformance.reporters import audit, corpus, diff_formats, digest, figures, search_formats, text
from conformance.reporters.expansions import Expansion, fold
from conformance.reporters.outcomes import Outcome, outcomes
from conformance.reporters.plurals import counted
from conformance.reporters.steps import next_steps

# A pull request's comment takes 65,536 characters, and a step summary 1 MiB.
MAX_BYTES = 60_000
LINES = 60
TRAPS = 15
CASES = 30
# How many problems, changed targets, cases of each kind and causes stand unfolded: the first count that fits.
_COUNTS = (5, 3, 2, 1)
_FOLD, _END_OF_FOLD = "<details><summary>Details</summary>", "</details>"
_CUT = "**The summary is cut here to fit its size limit.** The HTML report and the JSON result have the rest."


def render(result: Result) -> str:
    blocks: list[str] = []
    size = len(_CUT) + len(_END_OF_FOLD) + 3
    for block in _blocks(result):
        size += len(block.encode()) + 2
        if size > MAX_BYTES:
            blocks += [_END_OF_FOLD, _CUT] if _FOLD in blocks else [_CUT]
            break
        blocks.append(block)
    return "\n\n".join(blocks) + "\n"


def _blocks(result: Result) -> Iterator[str]:
    """What decides the verdict comes first, since the end may be cut."""
    found, matrix = digest.digest(result), list(_matrix(result))
    forms = [(most, matrix) for most in _COUNTS] if len(figures.by_row(result, "trap")) <= TRAPS else []
    totals = list(_totals(result))
    for most, table in [*forms, *((most, totals) for most in _COUNTS)]:
        head, body = list(_head(result, most)), [*_red(found, most), *_causes(result, found.causes[:most]), *table]
        if sum(block.count("\n") + 2 for block in head + body) <= LINES:
            break
    yield from head
    yield from diff_formats.markdown(result, _code, _prose, _row)
    yield from search_formats.markdown(result, _code, _prose)
    yield from body
    yield from _corpus(result)
    yield from _audits(result)
    expansions, rest = fold(result)
    folded = [*map(_problem, result.problems[most:]), *_failures(rest, expansions), *_targets(result)]
    if folded := folded + ([] if table is matrix else matrix):
        yield from [_FOLD, *folded, _END_OF_FOLD]


def _head(result: Result, most: int) -> Iterator[str]:
    yield f"## Analyzer conformance: {text.verdict(result)}"
    if news := figures.news(result):
        yield f"**{news}**"
    if changes := list(figures.changes(result, _code).values()):
        yield "\n".join(f"- {change}" for change in changes[:most])
    if result.checks:
        yield f"Checks: {text.status_counts(result.checks)}."
    yield from map(_problem, result.problems[:most])
    if len(result.problems) > most:
        yield f"And {counted(len(result.problems) - most, 'more error')}, in the details."
    for target in result.targets:
        if target.skipped:
            yield f"**NOT CHECKED:** {_code(target.name)}: {_code(target.skipped)}"
    for row in (row for row in result.corpus if row.blocks):
        yield f"On {_code(row.target)}, {_prose(corpus.finding(row))}."
    if advice := [*next_steps(result), *map(_prose, result.notices)]:
        yield "\n".join(advice)


def _problem(problem: str) -> str:
    return f"**Error:** {_code(problem, 2_000)}"


def _red(found: digest.Digest, most: int) -> Iterator[str]:
    lines = []
    for title, cases in found.cases.items():
        lines.append(f"- **{title}** ({f'{most} of ' * (len(cases) > most)}{len(cases):,})")
        lines += [f"  - {_example(checks[0])}" for checks in cases[:most]]
    for one in found.expansions[:most]:
        lines.append(f"- **{one.parity}** on {_code(one.target.name)}: {_code(one.summary, 400)}")
    if lines:
        yield "\n".join(lines)


def _example(check: Check) -> str:
    return f"{_code(check.case)} on {_code(check.target)}: {_code(text.finding(check), 400)}"


def _causes(result: Result, causes: list[digest.Cause]) -> Iterator[str]:
    lines = []
    for cause in causes:
        explanation = _prose(cause.ranked.explanation or "")
        lines += [f"- {_code(cause.ranked.cause)} ({cause.cost}). {explanation}".rstrip()]
        lines += [f"  - {_example(cause.examples[0])}"]
        if cause.remedy:
            lines += [f"  - Remedy on {', '.join(map(_code, cause.remedy[1]))}: {_prose(cause.remedy[0])}"]
    if lines:
        yield "### The causes of what is new" if figures.has_baseline(result) else "### The causes that lose most"
        yield "\n".join(lines)


def _matrix(result: Result) -> Iterator[str]:
    totals = figures.by_target(result.checks)
    names = [target.name for target in result.targets if target.name in totals]
    labelled = [*((_code(trap), own) for trap, own in figures.by_row(result, "trap").items()), ("**all**", totals)]
    rows = [[label, *(cell for name in names for cell in _cells(own.get(name)))] for label, own in labelled]
    header = [f"{_code(name)} {what}" for name in names for what in ("lost", "false hits")]
    yield from _losses(["Trap", *header], rows) if names else ()


def _totals(result: Result) -> Iterator[str]:
    if rows := [[_code(name), *_cells(own)] for name, own in figures.by_target(result.checks).items()]:
        yield from _losses(["Target", "Lost", "False hits"], rows)


def _cells(own: figures.Figures | None) -> list[str]:
    return [own.lost.shown(), own.false_hits.shown()] if own else ["-", "-"]


def _losses(header: list[str], rows: list[list[str]]) -> Iterator[str]:
    yield "### Recall loss"
    yield "\n".join(map(_row, [header, ["---", *["---:"] * (len(header) - 1)], *rows]))
    yield f"{text.LOSS_CAVEAT} {figures.LEGEND}"


def _failures(result: Result, expansions: list[Expansion]) -> Iterator[str]:
    blocking = sorted((item for item in outcomes(result) if item.blocks), key=lambda item: item.kind != "error")
    if blocking or expansions:
        yield "### What fails the gate"
    findings: list[Expansion | Outcome] = [*expansions, *blocking[:CASES]]
    for finding in findings:
        report = finding.report
        fence = _backticks(report, 3)
        yield f"On {_code(finding.target.name)}:\n{fence}text\n{report}\n{fence}"
    if len(blocking) > CASES:
        yield f"And {len(blocking) - CASES:,} more cases: `conformance check --verbose` lists them all."


def _corpus(result: Result) -> Iterator[str]:
    for one in corpus.measured(result):
        yield f"### {_code(one.language.lang)} on {_code(one.language.target)}: {one.documents}"
        rows = [
            [*map(_prose, corpus.cells(row)), ", ".join(_code(corpus.lost_word(lost)) for lost in row.lost_words)]
            for row in one.rows
        ]
        alignment = ["---", *["---:"] * (len(corpus.HEADER) - 1), "---"]
        yield "\n".join(map(_row, [[*corpus.HEADER, "Commonest lost words"], alignment, *rows]))
        if one.wrong_merges:
            examples = ", ".join(map(_code, one.wrongly_merged))
            yield f"Wrong merges: {_prose(one.wrong_merges)}{examples and ': '}{examples}."
        if one.merged:
            yield f"Words that get the same terms: {', '.join(map(_code, one.merged))}."
    if result.corpus:
        yield _prose(corpus.legend(result))


def _audits(result: Result) -> Iterator[str]:
    for one in result.audit:
        yield f"### Audit of {_code(one.target)}: {audit.summary(one)}"
        for item in one.advice:
            yield f"**Problem:** {_prose(item.problem)}\n\n**What to do:** {_prose(item.remedy)}"
        for title, header, rows, legend in audit.tables(one):
            yield f"#### {_prose(title)}"
            cells = [[_code(cell) for cell in row] for row in rows]
            yield "\n".join(map(_row, [header, ["---"] * len(header), *cells]))
            if legend:
                yield legend
        if one.notes:
            yield "\n".join(f"- {_prose(note)}" for note in one.notes)


def _targets(result: Result) -> Iterator[str]:
    if ran := [target for target in result.targets if not (target.error or target.skipped)]:
        yield "### Targets"
    for target in ran:
        counts = text.counts_after(check for check in result.checks if check.target == target.name)
        head = f"- {_code(target.name)} on {_code(f'{target.backend} {target.engine_version}')}{counts}"
        yield "\n".join([head, *(f"  - {_code(note, 400)}" for note in text.target_notes(target))])


def _code(written: str, limit: int = 200) -> str:
    shown = text.visible(written, limit) or " "
    ticks = _backticks(shown, 1)
    return f"{ticks} {shown} {ticks}" if "`" in shown else f"`{shown}`"


def _prose(advice: str) -> str:
    """Advice keeps its code spans, and nothing else in it is markup."""
    parts = re.split(r"(?<!`)`([^`]+)`(?!`)", text.visible(advice, 1_000))
    return "".join(
        f"`{part}`" if number % 2 else re.sub(r"[\\`*_\[\]<>&~$@#]|:(?=//)", r"\\\g<0>", part)
        for number, part in enumerate(parts)
    )


def _backticks(content: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", content))])


def _row(cells: Iterable[str]) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
