"""What to do about a red result, which for the findings of `fuzz` differs from what to do about a gate."""

import os
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace

from conformance.config.environment import escaped
from conformance.model.files import CONFIG_FILE
from conformance.model.result import Result
from conformance.model.shell import command_line
from conformance.reporters import text


def next_steps(result: Result) -> list[str]:
    fuzzed = {target.name: target for target in result.targets if target.fuzzed}
    if not fuzzed:
        return text.next_steps(result)
    if result.exit_code != 1:
        return []
    gate = replace(
        result,
        targets=[target for target in result.targets if target.name not in fuzzed],
        checks=[check for check in result.checks if check.target not in fuzzed],
    )
    replays = {check.target: fuzzed[check.target].replay for check in result.checks if check.target in fuzzed}
    return [*text.next_steps(gate), *dict.fromkeys(step for replay in replays.values() for step in _keeping(replay))]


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
