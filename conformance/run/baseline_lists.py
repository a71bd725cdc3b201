"""A baseline's `lists`: a line for each word list, with its digest and the languages and inputs that have it.

The rules of a short list are in the baseline, under `list_rules`. Those of a long one are in a text file beside it.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from conformance.config.yaml_file import yaml_line
from conformance.model.definition_rules import Side
from conformance.model.errors import ConformanceError, Location, shown_path
from conformance.model.files import CONFIG_FILE, read_bytes, read_text, rules_file_of, write_text
from conformance.model.rule_lists import Effects, ListKind, ProtectedList, RuleList, Shortfall, digest_of
from conformance.run.merge_conflicts import conflict_sides

RulesByDigest = Mapping[str, Sequence[str]]
_MOST_IN_THE_BASELINE = 100
_MAX_MEGABYTES = 512
_HEADING = re.compile(r"^\[.*\]$", re.MULTILINE)
_HEADER = "# The rules of the baseline's long word lists. `conformance check --update-baseline` writes this file.\n"


class ListLine(Struct, kw_only=True):
    """`inputs` is a map where the languages have different ones. The last three keys are the list's `Effects`."""

    config: str = CONFIG_FILE
    target: str
    kind: ListKind
    side: Side = "both"
    rules: int
    digest: str
    inputs: tuple[str, ...] | dict[str, tuple[str, ...]] = ("",)
    languages: tuple[str, ...]
    sides: int = 0
    usual: Shortfall = {}
    exceptions: dict[str, Shortfall] = {}


def read_lists(line: ListLine, stored: RulesByDigest) -> Iterator[ProtectedList]:
    content = RuleList(line.kind, line.side, line.digest, line.rules, stored.get(line.digest))
    effects = Effects(line.sides, line.usual, line.exceptions)
    for lang in line.languages:
        names = line.inputs.get(lang, ()) if isinstance(line.inputs, dict) else line.inputs
        yield from (ProtectedList(lang, name, content, effects) for name in names or [""])


def by_digest(lists: Iterable[Sequence[str]]) -> dict[str, Sequence[str]]:
    """A list is known by the digest of what is really there, so one that was edited or cut short is not found."""
    return {digest_of(rules): rules for rules in lists}


def read_long_lists(baseline: Path, *, resolve_conflicts: bool) -> RulesByDigest:
    if not _is_rules_file(path := rules_file_of(baseline)):
        return {}
    text = read_text(path, _MAX_MEGABYTES)
    text = "\n".join(line.rstrip() for line in text.splitlines())  # A rule's own spaces and line breaks are escaped.
    sides = conflict_sides(text, path, None if resolve_conflicts else "--update-baseline")
    sections = (section for side in sides for section in _HEADING.split(side)[1:])
    return by_digest(tuple(filter(None, section.split("\n"))) for section in sections)


def require_rules(lists: Iterable[ProtectedList], baseline: Path) -> None:
    """Without a list's rules, the loss of one could not be seen."""
    for content in (found.content for found in lists if found.content.rules is None):
        path = rules_file_of(baseline) if content.size > _MOST_IN_THE_BASELINE else baseline
        raise ConformanceError(
            f"the {content.kind} rules that {shown_path(baseline)} protects as {content.digest} are missing from this "
            "file, or were changed; restore it from version control, or run `conformance check --update-baseline`",
            Location(path),
        )


def list_lines(lists: Iterable[ProtectedList]) -> Iterator[dict[str, Any]]:
    """Gives each line's keys, but for its target."""
    places: dict[str, dict[str, list[str]]] = defaultdict(dict)
    examples = {}
    for found in sorted(lists, key=lambda found: (found.lang, found.input)):
        examples[key := repr((found.content.key, found.effects))] = found
        places[key].setdefault(found.lang, []).append(found.input)
    for key, by_language in sorted(
        places.items(), key=lambda item: (examples[item[0]].content.kind, repr(item[1]), item[0])
    ):
        content, effects = examples[key].content, examples[key].effects
        names, *others = by_language.values()
        inputs = by_language if any(other != names for other in others) else list(filter(None, names))
        line = {"kind": content.kind, "side": None if content.side == "both" else content.side}
        yield (
            line
            | {"rules": content.size, "digest": content.digest, "inputs": inputs or None}
            | {"languages": list(by_language)}
            | {name: value or None for name, value in effects._asdict().items()}
        )


def short_lists(lists: Iterable[ProtectedList]) -> str:
    """Gives the baseline's `list_rules`."""
    contents = [content for content in _distinct(lists) if content.size <= _MOST_IN_THE_BASELINE]
    lines = ["list_rules:"] if contents else []
    for content in contents:
        lines += [f"  {yaml_line(content.digest)}:", *(f"    - {yaml_line(rule)}" for rule in content.rules or ())]
    return "".join(f"{line}\n" for line in lines)


def write_long_lists(baseline: Path, lists: Iterable[ProtectedList]) -> None:
    """Writes the file beside the baseline, or removes it if no list needs it."""
    path = rules_file_of(baseline)
    contents = [content for content in _distinct(lists) if content.size > _MOST_IN_THE_BASELINE]
    if contents:
        if path.exists() and not _is_rules_file(path) and read_bytes(path, _MAX_MEGABYTES).strip():
            raise ConformanceError(
                "the baseline's long word lists belong in a file of this name, but `conformance` did not write this "
                "one; move it, or give the baseline another name",
                Location(path),
            )
        sections = ("\n".join([f"[{found.kind} {found.digest}]", *(found.rules or ()), ""]) for found in contents)
        write_text(path, _HEADER + "".join(sections))
    elif _is_rules_file(path):
        try:
            path.unlink()
        except OSError as error:
            raise ConformanceError(f"cannot remove the file: {error.strerror}", Location(path)) from error


def _is_rules_file(path: Path) -> bool:
    """The user may have another file of that name. A merge conflict may stand before the header."""
    return path.is_file() and _HEADER.strip().encode() in read_bytes(path, _MAX_MEGABYTES)


def _distinct(lists: Iterable[ProtectedList]) -> list[RuleList]:
    """An edit seldom changes a list's place in this order, so its diff shows only the rules that changed."""
    contents = {found.content.digest: found.content for found in lists if found.content.rules}
    return sorted(contents.values(), key=lambda content: (content.kind, content.rules))
