"""A draft as commented YAML."""

import textwrap
from collections.abc import Container
from typing import Any

from conformance.config.case_files import EDITION
from conformance.config.environment import escaped
from conformance.config.yaml_file import yaml_line
from conformance.languages.tags import ALL, best_match
from conformance.plugin.draft import Draft, DraftTarget, Keys, Variable
from conformance.reporters.text import visible

WIDTH = 110


def configuration(draft: Draft, case_languages: set[str], read_only: Container[str] = ()) -> tuple[str, list[str]]:
    """The file's text, and every warning: the draft's own, and those about languages."""
    warnings = list(draft.warnings)
    body: list[str] = []
    for target in draft.targets:
        if target.name in read_only:  # It runs no cases, so any language will do.
            note = _comment("It is read-only: `conformance measure` takes it, and `check` leaves it out.")
            lines = [*note, *_target(target, set(target.languages), warnings)]
        else:
            lines = _target(target, case_languages, warnings)
        body += _indented([f"{yaml_line(target.name)}:", *_indented(lines)])
    head = ["# `conformance check` runs the cases on each target below."]
    for warning in warnings:
        head += _comment(f"Warning: {warning}")
    for name, meaning in draft.variables.items():
        head += _comment(f"Set {name} in the environment to {meaning}.")
    head += [
        "",
        "# The edition is pinned, so that an upgrade adds no case to the gate. List your own case files beside it.",
        f"cases: [builtin@{EDITION}]",
        "",
        "targets:",
    ]
    return "\n".join([*head, *body, ""]), warnings


def _target(target: DraftTarget, case_languages: set[str], warnings: list[str]) -> list[str]:
    runs: dict[str, Keys] = {}
    idle: dict[str, Keys] = {}
    for tag, keys in target.languages.items():
        # The cases are in `pt`, which `pt-BR` would not select.
        wider = best_match(tag, case_languages)
        if any(best_match(lang, {tag}) for lang in case_languages):
            runs[tag] = keys
        elif wider and wider not in target.languages and wider not in runs:
            runs[wider] = keys
        else:
            idle[tag] = keys
    if idle:
        warnings.append(f"{target.name}: there are no built-in cases in {', '.join(idle)}; add your own, then list it.")
    lines = _keys(target.keys)
    if target.guessed:
        lines += _comment("Reports call these keys a guess. Remove this line once you have confirmed them.")
        lines += _entry("guessed", list(target.guessed))
    if not runs:
        warnings.append(f"{target.name}: every language's cases will run; narrow `languages` to those that you serve.")
        # The target's own keys may lack what each language would have given it, such as a field.
        runs = {ALL: next(iter(idle.values()), Keys())}
    if ALL in runs:
        lines += _comment("List the languages that you serve, such as [tr, de, ja].")
    if not idle and all(keys == Keys() for keys in runs.values()):
        return [*lines, f"languages: {yaml_line(list(runs))}"]
    return [*lines, "languages:", *_indented([*_languages(runs), *(f"# {line}" for line in _languages(idle))])]


def _languages(languages: dict[str, Keys]) -> list[str]:
    return [line for tag, keys in languages.items() for line in (f"{yaml_line(tag)}:", *_indented(_keys(keys)))]


def _keys(keys: Keys) -> list[str]:
    lines = _comment(keys.note)
    for key, value in keys.values.items():
        lines += _comment(keys.comments.get(key)) + _entry(key, _literal(value))
    for key, value in keys.to_confirm.items():
        lines += _comment(keys.comments.get(key)) + [f"# {line}" for line in _entry(key, _literal(value))]
    return lines


def _entry(key: str, value: Any) -> list[str]:
    line = f"{yaml_line(key)}: {yaml_line(value)}"
    if len(line) <= WIDTH or not value or not isinstance(value, dict | list):
        return [line]
    if isinstance(value, list):
        return [f"{yaml_line(key)}:", *_indented([f"- {yaml_line(item)}" for item in value])]
    return [f"{yaml_line(key)}:", *_indented([line for item in value.items() for line in _entry(*item)])]


def _literal(value: Any) -> Any:
    """Plain data in which only a `Variable` reads the environment."""
    if isinstance(value, dict):
        return {key: _literal(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_literal, value))
    return escaped(value) if isinstance(value, str) and not isinstance(value, Variable) else value


def _comment(text: str | None) -> list[str]:
    lines = (text or "").split("\n")
    return [f"# {part}" for line in lines for part in textwrap.wrap(visible(line), WIDTH, break_on_hyphens=False)]


def _indented(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines]
