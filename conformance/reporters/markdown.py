"""A summary in GitHub's Markdown. Users' text stands in code, where no markup, link or mention acts."""

import re
from collections.abc import Iterable, Iterator, Sequence

from conformance.model.result import Loss, Result, pooled_loss
from conformance.reporters import audit, corpus, diff_formats, search_formats, text
from conformance.reporters.expansions import Expansion, fold
from conformance.reporters.outcomes import Outcome, outcomes
from conformance.reporters.steps import next_steps

# A pull request's comment takes 65,536 characters, and a step summary 1 MiB.
MAX_BYTES = 60_000
CAUSES = 5
CASES = 30
_CUT = "**The summary is cut here to fit its size limit.** The HTML report and the JSON result have the rest."


def render(result: Result) -> str:
    blocks, size = [], len(_CUT) + 1
    for block in _blocks(result):
        size += len(block.encode()) + 2
        if size > MAX_BYTES:
            blocks.append(_CUT)
            break
        blocks.append(block)
    return "\n\n".join(blocks) + "\n"


def _blocks(result: Result) -> Iterator[str]:
    """What decides the verdict comes first, since the end may be cut."""
    yield f"## Analyzer conformance: {text.verdict(result)}"
    if result.checks:
        yield f"Checks: {text.status_counts(result.checks)}."
    for problem in result.problems:
        yield f"**Error:** {_code(problem, 2_000)}"
    for target in result.targets:
        if target.skipped:
            yield f"**NOT CHECKED:** {_code(target.name)}: {_code(target.skipped)}"
    for row in (row for row in result.corpus if row.blocks):
        yield f"On {_code(row.target)}, {_prose(corpus.finding(row))}."
    yield from next_steps(result)
    yield from map(_prose, result.notices)
    yield from diff_formats.markdown(result, _code, _prose, _row)
    yield from search_formats.markdown(result, _code, _prose)
    yield from _matrix(result)
    expansions, rest = fold(result)
    yield from _causes(rest)
    yield from _failures(rest, expansions)
    yield from _corpus(result)
    yield from _audits(result)
    yield from _targets(result)


def _matrix(result: Result) -> Iterator[str]:
    if not result.losses:
        return
    names = [target.name for target in result.targets if target.recall_loss is not None]
    rows = [
        [_code(trap), *(_loss(by_target[name]) for name in names)]
        for trap, by_target in text.losses_by(result, "trap").items()
    ]
    rows.append(["**all**", *(_loss([loss for loss in result.losses if loss.target == name]) for name in names)])
    yield "### Recall loss"
    yield "\n".join(map(_row, [["Trap", *map(_code, names)], ["---", *["---:"] * len(names)], *rows]))
    yield text.LOSS_CAVEAT


def _loss(losses: Sequence[Loss]) -> str:
    counts = f" ({sum(loss.lost for loss in losses):,}/{sum(loss.decided for loss in losses):,})" if losses else ""
    return text.percent(pooled_loss(losses)) + counts


def _causes(result: Result) -> Iterator[str]:
    if causes := text.ranked_causes(result)[:CAUSES]:
        yield "### The causes that lose most"
    for cause in causes:
        counts = f"lost queries: {cause.lost:,}; other failures: {cause.other:,}"
        lines = [f"- {_code(cause.cause)} ({counts}). {_prose(cause.explanation or '')}".rstrip()]
        lines += [f"  - On {', '.join(map(_code, on))}: {_prose(remedy)}" for remedy, on in cause.remedies.items()]
        yield "\n".join(lines)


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
