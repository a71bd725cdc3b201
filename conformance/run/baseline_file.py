"""The file that lists the checks which do not pass, and are accepted for now."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Any, Literal, cast, get_args

from msgspec import Struct

from conformance.checks.definition_cases import TRAP
from conformance.config.validation import build, entries, require_mapping
from conformance.config.yaml_file import YamlMap, parse_yaml, yaml_line
from conformance.model.baseline import (
    Accepted,
    Holds,
    ProtectedRule,
    Search,
    TargetBaseline,
)
from conformance.model.cases import LimitKind, PassedLimit
from conformance.model.errors import ConformanceError
from conformance.model.files import CONFIG_FILE, read_text, require_version, write_text
from conformance.run.baseline_abilities import AbilityLine, ability_lines, read_abilities
from conformance.run.baseline_known import KnownLine, entries_of, known_lines
from conformance.run.baseline_lists import (
    ListLine,
    RulesByDigest,
    by_digest,
    list_lines,
    read_lists,
    read_long_lists,
    short_lists,
    write_long_lists,
)
from conformance.run.baseline_upgrade import Parts, upgraded
from conformance.run.merge_conflicts import conflict_sides
from conformance.run.ownership import Owner

VERSION = 3
MAX_MEGABYTES = 256
_PAST_A_LIMIT = re.compile(rf"{TRAP}/([^/]+)/({'|'.join(get_args(LimitKind))})-(\d{{1,9}})")
_HEADER = """\
# The checks that do not pass. They still run, and one that starts to pass must be removed.
# `conformance check --update-baseline` writes this file, and keeps each entry's `note`.
# `abilities` has what the search can do. It must go on doing it.
# `rules` has the searches, as [query, document], that a definition's rules make work. They must go on working.
# `lists` has the definition's word lists, with their rules in `list_rules` or in a file beside this one.
"""


class _TargetEntry(Struct, kw_only=True):
    config: str = CONFIG_FILE
    target: str
    holds: Holds = "all"
    cases: Literal["builtin"] | None = None


class _RuleEntry(Struct, kw_only=True):
    config: str = CONFIG_FILE
    target: str
    lang: str | tuple[str, ...]
    rule: str
    finds: tuple[Search, ...]


class _File(Struct, kw_only=True):
    version: int
    targets: Any = ()
    known: Any = ()
    rules: Any = ()
    abilities: Any = ()
    lists: Any = ()
    list_rules: dict[str, tuple[str, ...]] = {}


def read_baseline(path: Path, target_names: Sequence[str], *, resolve_conflicts: bool = False) -> Parts | None:
    """Reads a file of any version as today's, for a configuration with these targets. None where there is no file.

    A merge conflict is resolved by taking the entries of both sides, which only an update may do.
    """
    if not path.exists():
        return None
    text = read_text(path, MAX_MEGABYTES)
    sides = conflict_sides(text, path, None if resolve_conflicts else "--update-baseline")
    long_lists = read_long_lists(path, resolve_conflicts=resolve_conflicts)
    return reduce(_united, (_parts(parse_yaml(side, path), target_names, long_lists) for side in sides))


def _united(ours: Parts, theirs: Parts) -> Parts:
    for owner, their_part in theirs.items():
        part = ours.setdefault(owner, their_part)
        part.holds = "all" if "all" in (part.holds, their_part.holds) else "must"
        part.holds_other_cases |= their_part.holds_other_cases
        part.rules = list(dict.fromkeys([*part.rules, *their_part.rules]))
        part.lists = list({(f.lang, f.input, f.content.key): f for f in (*their_part.lists, *part.lists)}.values())
        part.abilities = their_part.abilities | part.abilities
        for known, their_entry in their_part.known.items():
            entry = part.known.get(known, their_entry)
            notes = dict.fromkeys(filter(None, [entry.note, their_entry.note]))
            part.known[known] = entry._replace(note=" | ".join(notes) or None)
    return ours


def _parts(tree: YamlMap, target_names: Sequence[str], long_lists: RulesByDigest) -> Parts:
    require_version(tree.get("version"), VERSION, tree.location())
    if "known" not in tree or not all(
        isinstance(tree.get(key) or [], list) for key in ("known", "targets", "rules", "abilities", "lists")
    ):
        raise ConformanceError("the baseline has no list `known`: it is cut short or damaged", tree.location())
    file = build(_File, entries(tree), tree.location())
    targets = {}
    for written in _mappings(tree, "targets"):
        listed = build(_TargetEntry, entries(written, always_text={"target"}), written.location())
        targets[Owner(listed.config, listed.target)] = TargetBaseline(holds=listed.holds, cases=listed.cases)
    for written in _mappings(tree, "known"):
        if written.get("check") == "drift":
            raise ConformanceError("`drift` cannot be baselined; reindex and update the snapshot", written.location())
        entry = build(KnownLine, entries(written, always_text={"target", "query"}), written.location())
        accepted = targets.setdefault(Owner(entry.config, entry.target), TargetBaseline()).known
        for known in entries_of(entry):
            note = entry.note or accepted.get(known, Accepted()).note
            accepted[known] = Accepted(entry.status, entry.cause, entry.cases, note, passed_limit=_limit_in(known.case))
    abilities: dict[Owner, list[AbilityLine]] = defaultdict(list)
    for written in _mappings(tree, "abilities"):
        line = build(AbilityLine, entries(written, always_text={"target", "other"}), written.location())
        abilities[Owner(line.config, line.target)].append(line)
    for owner, lines in abilities.items():
        targets.setdefault(owner, TargetBaseline()).abilities = read_abilities(lines)
    for written in _mappings(tree, "rules"):
        rule = build(_RuleEntry, entries(written, always_text={"target"}), written.location())
        part = targets.setdefault(Owner(rule.config, rule.target), TargetBaseline())
        languages = [rule.lang] if isinstance(rule.lang, str) else rule.lang
        part.rules += [ProtectedRule(lang, rule.rule, rule.finds) for lang in languages]
    stored = {**long_lists, **by_digest(file.list_rules.values())}
    for written in _mappings(tree, "lists"):
        of_list = build(ListLine, entries(written, always_text={"target", "digest"}), written.location())
        targets.setdefault(Owner(of_list.config, of_list.target), TargetBaseline()).lists += read_lists(of_list, stored)
    return upgraded(targets, file.version, target_names)


def _limit_in(case_id: str | None) -> PassedLimit | None:
    """Reads the limit that a definition case goes past from its id, which is all that the file has of it."""
    found = _PAST_A_LIMIT.fullmatch(case_id or "")
    return PassedLimit(found[1], cast(LimitKind, found[2]), int(found[3])) if found else None


def _mappings(tree: YamlMap, key: str) -> list[YamlMap]:
    return [require_mapping(item, "each baseline entry", tree.location(key)) for item in tree.get(key) or ()]


def write_baseline(path: Path, targets: Mapping[Owner, TargetBaseline]) -> None:
    """An entry is one flow mapping on one line: it merges well, and a file cut inside one does not parse.

    `version` comes last, so that a file cut between two entries is refused too.
    """
    owners = sorted(targets)
    known = [owner._asdict() | line for owner in owners for line in known_lines(targets[owner].known)]
    abilities = [owner._asdict() | line for owner in owners for line in ability_lines(targets[owner].abilities)]
    listed = [owner._asdict() | {"holds": targets[owner].holds, "cases": targets[owner].cases} for owner in owners]
    rules = [owner._asdict() | line for owner in owners for line in _rule_lines(targets[owner].rules)]
    word_lists = [owner._asdict() | line for owner in owners for line in list_lines(targets[owner].lists)]
    protected = [found for owner in owners for found in targets[owner].lists]
    optional = {"abilities": abilities, "rules": rules, "lists": word_lists}
    lists = f"targets:{_list(listed)}\nknown:{_list(known)}\n"
    lists += "".join(f"{key}:{_list(items)}\n" for key, items in optional.items() if items)
    write_long_lists(path, protected)
    write_text(path, f"{_HEADER}{lists}{short_lists(protected)}version: {VERSION}\n")


def _rule_lines(rules: list[ProtectedRule]) -> Iterator[dict[str, Any]]:
    """The languages that have the same searches share a line."""
    languages = defaultdict(list)
    for rule in sorted(rules):
        languages[rule.rule, rule.finds].append(rule.lang)
    for (kind, finds), tags in languages.items():
        yield {"lang": tags if len(tags) > 1 else tags[0], "rule": kind, "finds": list(map(list, finds))}


def _list(items: list[dict[str, Any]]) -> str:
    defaults = {"config": CONFIG_FILE, "holds": "all", "status": "fail"}
    written = ({key: value for key, value in item.items() if value not in (None, defaults.get(key))} for item in items)
    return "".join(f"\n  - {yaml_line(entry)}" for entry in written) or " []"
