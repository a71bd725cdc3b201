"""Workflow commands that annotate a pull request on GitHub Actions."""

from collections import Counter, defaultdict
from typing import NamedTuple

from conformance.model.result import Result
from conformance.reporters import digest, figures, text
from conformance.reporters.expansions import fold
from conformance.reporters.outcomes import Outcome, outcomes
from conformance.reporters.sections import sections_of
from conformance.reporters.spans import Words
from conformance.reporters.steps import next_steps

# GitHub shows ten errors a step, and adds one of its own for the exit code.
MAX_ERRORS = 9
MAX_MESSAGE = 3_000


class _Annotation(NamedTuple):
    title: str
    message: str
    file: str | None = None
    line: int | None = None


def render(result: Result) -> str:
    errors = [_problem(problem, result) for problem in result.problems]
    for alarm in (section.alarm for section in sections_of(result)):
        if alarm and alarm.lines:
            errors.append(_Annotation(alarm.title, "\n".join(map(text.plain, alarm.lines))))
    expansions, rest = fold(result)
    for expansion in expansions:
        title = f"{expansion.target.name}: {expansion.parity} in {expansion.field}"
        errors.append(_Annotation(title, expansion.report, expansion.target.file, expansion.target.line))
    changes, steps = figures.changes(result), next_steps(result)
    errors += [
        _failures(group, changes.get(group[0].target.name, ""), steps) for group in _groups(rest)[: MAX_ERRORS + 1]
    ]
    if len(errors) > MAX_ERRORS:
        counts = text.status_counts(result.checks)
        errors[MAX_ERRORS - 1 :] = [_Annotation("More failures", f"Not all fit here; see the log. In all: {counts}.")]
    warnings = [
        _Annotation(f"NOT CHECKED: {target.name}", text.visible(target.skipped), target.file, target.line)
        for target in result.targets
        if target.skipped
    ]
    return "".join([*(_command("error", item) for item in errors), *(_command("warning", item) for item in warnings)])


def _problem(problem: str, result: Result) -> _Annotation:
    names = {found.target for found in result.target_problems or () if found.problem == problem}
    about = [(target.file, target.line) for target in result.targets if target.name in names]
    return _Annotation("The run is incomplete", text.visible(problem), *(about[0] if about else (None, None)))


def _groups(result: Result) -> list[list[Outcome]]:
    """A user's case stands alone, at its own line. Built-in cases have no file, so those of one cause share one."""
    groups: dict[tuple[object, ...], list[Outcome]] = defaultdict(list)
    for outcome in outcomes(result):
        if outcome.blocks:
            groups[outcome.target.name, _label(outcome), outcome.checks[0].file, outcome.checks[0].line].append(outcome)

    kinds = [*digest.KINDS, None]
    seen: Counter[int] = Counter()
    ranked = []
    for group in sorted(groups.values(), key=len, reverse=True):
        kind = kinds.index(digest.kind_of(group[0].checks[0]))
        # One of each kind comes first, so that no kind is crowded out.
        ranked.append(((seen[kind] > 0, kind), group))
        seen[kind] += 1
    return [group for _, group in sorted(ranked, key=lambda item: item[0])]


def _label(outcome: Outcome) -> str:
    first = outcome.checks[0]
    if first.status != "fail":
        return {"fixed": "still in the baseline", "error": "no usable answer"}.get(first.status, first.status)
    return "drift" if first.check == "drift" else first.cause or first.check


def _failures(group: list[Outcome], change: Words, steps: list[str]) -> _Annotation:
    example, first = group[0], group[0].checks[0]
    place = (first.file, first.line) if first.file else (example.target.file, example.target.line)
    which = example.case if len(group) == 1 else f"{len(group):,} cases"
    title = f"{example.target.name}: {_label(example)} ({which})"
    return _Annotation(title, "\n".join(filter(None, [text.plain(change), example.report, *steps])), *place)


def _command(level: str, annotation: _Annotation) -> str:
    properties = {
        "file": annotation.file,
        "line": annotation.line,
        "title": text.visible(annotation.title, 200),
    }
    listed = ",".join(f"{name}={_escaped(str(value), ':,')}" for name, value in properties.items() if value)
    return f"::{level} {listed}::{_escaped(annotation.message[:MAX_MESSAGE])}\n"


def _escaped(value: str, also: str = "") -> str:
    return value.translate({ord(character): f"%{ord(character):02X}" for character in "%\r\n" + also})
