"""What to do about a red result, which for the findings of `fuzz` differs from what to do about a gate."""

import os
from collections import Counter
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace

from conformance.config.environment import escaped
from conformance.model.files import CONFIG_FILE
from conformance.model.result import Check, Result
from conformance.model.shell import command_line
from conformance.reporters import figures, text


def next_steps(result: Result) -> list[str]:
    fuzzed = {target.name: target for target in result.targets if target.fuzzed}
    if not fuzzed:
        return _steps_for_a_gate(result)
    if result.exit_code != 1:
        return []
    gate = replace(
        result,
        targets=[target for target in result.targets if target.name not in fuzzed],
        checks=[check for check in result.checks if check.target not in fuzzed],
    )
    replays = {check.target: fuzzed[check.target].replay for check in result.checks if check.target in fuzzed}
    return [*_steps_for_a_gate(gate), *dict.fromkeys(step for replay in replays.values() for step in _keeping(replay))]


def _steps_for_a_gate(result: Result) -> list[str]:
    blocking = {_red_for(check) for check in result.checks if check.blocks}
    replays = [target.replay for target in result.targets if target.replay]
    is_demo = any("demo" in replay and "check" not in replay for replay in replays)  # It has no baseline.
    if result.exit_code != 1 or is_demo:
        return []
    # An update without the run's own --config and --cases would record another run.
    shared = {tuple(_without_target(replay)) for replay in replays}
    check = text.visible(command_line(shared.pop())) if len(shared) == 1 else "conformance check"
    check = "conformance check" if "`" in check else check  # It would end the code span that keeps it text.
    update = f"`{check} --update-baseline`"
    steps = {
        "fail": f"Mend the failures, or accept today's with {update}.",
        "unsupported": f"Some checks could not be made: mend that, or accept it with {update}.",
        "fixed": f"Known failures have been mended: if nothing else is red, shrink the baseline with {update}.",
        "drift": f"Index-time terms have changed: reindex, then run `{check} --update-snapshot`.",
    }
    if blocking & {"fail", "unsupported"}:
        steps["fixed"] = "Known failures have been mended too. Leave their entries until the new failures are mended."
    if figures.renamed_targets(result) and blocking - {"drift"}:
        blocking = blocking & {"drift"} | {"fail"}
        steps["fail"] = (
            "Rename the target in the baseline first, or an update would accept any harm that came with the new name. "
            f"If it is another search, run {update}."
        )
    return [step for kind, step in steps.items() if kind in blocking]


def _red_for(check: Check) -> str:
    return "drift" if check.check == "drift" else check.status


def still_red(result: Result, is_whole: bool) -> str:
    """Words the last line of an update."""
    counts = Counter(_red_for(check) for check in result.checks if check.blocks)
    remedies = {"drift": "reindex, then --update-snapshot"}
    parts = [
        f"{count:,} {text.STATUS_WORDS.get(kind, kind)} ({remedies.get(kind, 'mend, or --update-baseline')})"
        for kind, count in counts.items()
    ]
    if parts := parts + [text.visible(problem, 600) for problem in result.problems]:
        return f"Still red: {'; '.join(parts)}."
    if skipped := [text.visible(target.name) for target in result.targets if target.skipped]:
        return f"Nothing that ran is still red. Not checked, and not updated: {', '.join(skipped)}."
    return "Nothing is still red." if is_whole else "Nothing in the selection is still red; the rest was not run."


def _without_target(replay: list[str]) -> list[str]:
    at = replay.index("--target") if "--target" in replay else len(replay)
    return replay[:at] + replay[at + 2 :]


def _keeping(replay: list[str]) -> list[str]:
    """The gate runs only the configured cases, so the findings must become some of those first."""
    config = dict(pairwise(replay)).get("--config", CONFIG_FILE)
    program = replay[: replay.index("check")] if "check" in replay else ["conformance"]
    update = command_line([*program, "check", *(["--config", config] * (config != CONFIG_FILE)), "--update-baseline"])
    return [
        f"Mend the findings, or accept them: add {_code(escaped(_seen_from(config, file)))} to `cases:` in "
        f"{_code(config)} (with no such key, write one that lists `builtin` too), then run {_code(update)}."
        for option, file in pairwise(replay)
        if option == "--cases"
    ]


def _seen_from(config: str, file: str) -> str:
    return file if Path(file).is_absolute() else Path(os.path.relpath(file, Path(config).parent)).as_posix()


def _code(words: str) -> str:
    """A backtick would end the code span that keeps it text."""
    return "`" + text.visible(words).replace("`", "⟨U+0060⟩") + "`"
