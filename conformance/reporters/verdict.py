"""The verdict on a whole run, which heads every report."""

from typing import Literal, NamedTuple

from conformance.model.result import Result
from conformance.reporters.spans import Styled, Tone


class RunVerdict(NamedTuple):
    """A run that only measures is `plain`, since it has passed nothing. One that `warn`s needs a closer look."""

    words: str
    kind: Literal["good", "bad", "warn", "plain"]


BY_EXIT_CODE = (RunVerdict("PASSED", "good"), RunVerdict("FAILED", "bad"), RunVerdict("INCOMPLETE", "warn"))
_TONES_BY_EXIT_CODE: tuple[Tone, ...] = ("passed", "failed", "error")


def verdict_on(result: Result) -> RunVerdict:
    if result.exit_code:
        return BY_EXIT_CODE[result.exit_code]
    if result.diff:
        return _on_a_diff(result)
    if any(target.skipped for target in result.targets):
        is_all_skipped = all(target.skipped for target in result.targets)
        return RunVerdict("NOT CHECKED" if is_all_skipped else "PASSED, BUT PARTLY NOT CHECKED", "warn")
    if _is_gated(result):
        return BY_EXIT_CODE[0]
    if result.corpus or result.traffic:
        return RunVerdict("MEASURED", "plain")
    return RunVerdict("AUDITED" if result.audit else "NO CASES RUN", "plain")


def styled(verdict: RunVerdict, result: Result) -> Styled:
    """Colours a verdict for the terminal, by the exit code."""
    return Styled(verdict.words, _TONES_BY_EXIT_CODE[result.exit_code])


def _on_a_diff(result: Result) -> RunVerdict:
    has_changed = any(diff.has_changed for diff in result.diff)
    verdict = RunVerdict("CHANGED", "warn") if has_changed else RunVerdict("NO CHANGE", "good")
    if any(target.skipped for target in result.targets) or any(diff.not_compared for diff in result.diff):
        return RunVerdict(f"{verdict.words}, BUT PARTLY NOT CHECKED", "warn")
    return verdict


def _is_gated(result: Result) -> bool:
    """Tells whether anything in the run could have turned it red."""
    if result.checks or any(target.fuzzed for target in result.targets):
        return True
    limits = [*(row.max_loss for row in result.corpus), *(log.max_loss for log in result.traffic)]
    return any(limit is not None for limit in limits)
