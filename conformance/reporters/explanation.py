"""The report of `explain`: the stages side by side, the characters that differ, the verdict and the remedy."""

from collections.abc import Iterator

from conformance.model.explanation import Comparison, Experiment, Explanation, Stage, Step
from conformance.model.result import Check, Result, TargetResult, verdict_of
from conformance.reporters import caveats, failures, text
from conformance.reporters.document import Block, Caption, Detail, Gap, Heading, Line, Row, Table, columns
from conformance.reporters.patch import pair_patch_blocks
from conformance.reporters.spans import Name, Prose, Quoted, Styled, Tone, Words

_MOST_TOKENS = 24
_MOST_CHARACTERS = 300
_FAILURES = {"recall": "MISS", "precision": "FALSE HIT", "ranking": "NOT FIRST", "highlight": "NOT MARKED"}
_PASSES = {
    "recall": ("HIT", " finds "),
    "precision": ("NO HIT", " rightly does not find "),
    "ranking": ("FIRST", " ranks "),
    "highlight": ("MARKED", " is marked in "),
}
_TONES: dict[str, Tone] = {"part": "failed", "never-meet": "failed", "meet": "passed"}


def explanations(result: Result) -> Iterator[Block]:
    targets = {target.name: target for target in result.targets}
    for explanation in result.explanations:
        target = targets[explanation.target]
        yield from _analysis(target, explanation)
        yield Gap()
        yield from _outcome(result, target)
        yield from caveats.lines([target])
        if explanation.patch:
            yield Gap()
            yield from pair_patch_blocks(explanation.patch)
        yield Gap()


def _analysis(target: TargetResult, explanation: Explanation) -> Iterator[Block]:
    yield Heading([Name(target.name), " (", failures.engine(target), ")"])
    yield from (Line(Prose(note, 400), "muted") for note in text.target_notes(target))
    for comparison in explanation.comparisons:
        yield Caption(_title(comparison))
        yield _table(comparison)
        if comparison.turn:
            yield Line(["▶ ", _turn(comparison)], _TONES[comparison.turn])
    if explanation.differences:
        yield Caption("Characters that differ")
    for difference in explanation.differences:
        yield Detail([Styled(f"{difference.place} ", "muted"), Quoted(difference.text, 60)])
        for character, name in difference.names.items():
            yield Line([f"{text.code_point(character)} ", Name(name)], indent=2)
    if explanation.experiments:
        yield Caption("Experiments: the pair is changed, and the engine is asked again")
        yield Table(columns("Change", "Document", "Query", "Result"), list(map(_experiment, explanation.experiments)))


def _experiment(experiment: Experiment) -> Row:
    rival: Words = [" against ", Quoted(experiment.rival, 40)] if experiment.rival else ""
    document, query = Quoted(experiment.document, 40), Quoted(experiment.query, 40)
    return Row([Name(experiment.change), [document, rival], query, experiment.outcome.replace("-", " ")])


def _outcome(result: Result, target: TargetResult) -> Iterator[Block]:
    checks = [check for check in result.checks if check.target == target.name]
    verdict = verdict_of(checks)
    yield Line(_verdict(verdict))
    others = [check for check in checks if check is not verdict and check.status in {"fail", "error"}]
    yield from (Line(["Also, ", text.finding_words(check)]) for check in others)
    advice = {item.cause: item for item in result.causes if item.target == target.name}
    for cause in dict.fromkeys(check.cause for check in (verdict, *others) if check.cause in advice):
        item = advice[cause or ""]
        yield Line([Styled("cause:  ", "muted"), Styled(Name(item.cause), "subject"), ": ", Prose(item.explanation)])
        if item.remedy:
            yield Line(Prose(item.remedy, 1_000), label="remedy")


def _title(comparison: Comparison) -> Words:
    subject = "The document and the query" if comparison.subject == "pair" else "One text through both sides"
    return [f"{subject}, in the field ", Name(comparison.field)] if comparison.field else subject


def _table(comparison: Comparison) -> Table:
    rows = []
    for number, step in enumerate(comparison.steps):
        tone = _TONES[comparison.turn] if comparison.turn and number == comparison.at else None
        rows.append(
            Row([Styled(["▶ " if tone else "  ", _name(step)], tone), _output(step.index), _output(step.query)])
        )
    return Table(columns("Stage", "Index side", "Query side"), rows)


def _name(step: Step) -> Name:
    return Name(" / ".join(dict.fromkeys(stage.name for stage in (step.index, step.query) if stage)), 100)


def _output(stage: Stage | None) -> Words:
    if stage is None:
        return Styled("-", "muted")
    if isinstance(stage.output, str):
        return Quoted(stage.output, _MOST_CHARACTERS)
    return text.terms_words({"": stage.output}, _MOST_TOKENS)


def _turn(comparison: Comparison) -> Words:
    step = comparison.steps[comparison.at]
    is_engine = comparison.at == len(comparison.steps) - 1
    alone = "" if step.index and step.query else f", which only the {'index' if step.index else 'query'} side has"
    where: Words = ["at ", _name(step), alone]
    if is_engine:
        where = "in analysis that the engine does not show step by step"
    if comparison.turn == "never-meet":
        return "The two never meet: they differ as typed, and no stage removes the difference."
    if comparison.turn == "meet":
        return ["The terms meet ", where, "."] if comparison.at else "The words are the same as typed, and stay so."
    return ["The sides part ", where, "."]


def _verdict(check: Check) -> Words:
    if check.status != "pass":
        word = _FAILURES[check.check] if check.status == "fail" else check.status.upper()
        return [Styled(word, "failed"), ": ", text.finding_words(check)]
    word, verb = _PASSES[check.check]
    rival: Words = [" above ", Quoted(check.rival)] if check.rival else ""
    return [Styled(word, "passed"), ": ", Quoted(check.query or ""), verb, Quoted(text.document_of(check)), rival]
