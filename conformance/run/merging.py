"""One result from those of several jobs."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from copy import deepcopy
from itertools import chain, count, pairwise
from typing import Any, NamedTuple, TypeVar

from msgspec import json
from msgspec.structs import asdict, replace

from conformance.model.result import Check, Declaration, Result, TargetResult

T = TypeVar("T")
# What one run found about a target, by a name for messages and whatever else tells it from the rest.
_Findings = dict[tuple[str, Hashable], object]


def merge(results: Mapping[str, Result]) -> Result:
    """Join results, keyed by where each came from.

    Runs of a target that agree are shards of it. A run that contradicts an earlier one stays whole, as a target of
    its own, since neither is known to be the right one. So does a `fuzz`, whose cases were chosen because they fail.
    """
    targets = _Targets({target.name for result in results.values() for target in result.targets})
    lists: dict[str, list[Any]] = defaultdict(list)
    # A target's own name goes to the run that has its recall loss.
    for source, result in sorted(results.items(), key=lambda item: any(target.fuzzed for target in item[1].targets)):
        findings = _findings(result)
        cases: dict[str, set[str]] = defaultdict(set)
        for check in result.checks:
            cases[check.target].add(check.case)
        names = {t.name: targets.add(_TargetRun(t, findings[t.name], cases[t.name]), source) for t in result.targets}
        for field, items in asdict(result).items():
            if isinstance(items, list) and field not in {"targets", "losses"}:
                lists[field] += [_renamed(item, names) for item in items]
    checks_once: dict[Hashable, Check] = {}
    for check in lists.pop("checks", []):
        checks_once.setdefault((check.target, _identity(check), check.status), check)
    merged = replace(
        next(iter(results.values())),
        versions=_versions(results.values()),
        targets=[shard.target for shards in targets.by_name.values() for shard in shards],
        checks=list(checks_once.values()),
        **{field: _distinct(items) for field, items in lists.items()},
    )
    fuzzed = {target.name for target in merged.targets if target.fuzzed}
    counted = replace(merged, checks=[check for check in merged.checks if check.target not in fuzzed])
    counted.count_losses()
    return replace(counted, checks=merged.checks)


class _TargetRun(NamedTuple):
    target: TargetResult
    findings: _Findings
    cases: set[str]


class _Joined:
    """The runs of one target that agree so far."""

    def __init__(self, target: TargetResult) -> None:
        self.target = deepcopy(target)
        self.findings: _Findings = {}
        self.cases: set[str] = set()

    def conflict(self, run: _TargetRun) -> str | None:
        ours, (target, findings, _) = self.target, run
        if bool(ours.fuzzed) != bool(target.fuzzed):
            return "the findings of `fuzz` are no sample of its recall"
        if (ours.error, ours.skipped) != (target.error, target.skipped):
            return "they did not both run"
        if (ours.backend, ours.engine_version) != (target.backend, target.engine_version):
            return "the engine differs"
        if differing := [key for key, value in target.details.items() if ours.details.get(key, value) != value]:
            return f"its {differing[0]} differs"
        for subject, outcome in findings.items():
            if self.findings.get(subject, outcome) != outcome:
                return f"{subject[0]} came out differently"
        return "no one command replays the cases of both" if self._replay(run) is None else None

    def join(self, run: _TargetRun) -> None:
        ours, (target, findings, cases) = self.target, run
        ours.replay = self._replay(run) or []
        self.cases |= cases
        self.findings |= findings
        ours.details |= target.details
        ours.notes = _distinct(ours.notes + target.notes)
        ours.caveats = _distinct([*(ours.caveats or ()), *(target.caveats or ())]) or ours.caveats
        ours.inputs = list({(found.name, found.is_main): found for found in ours.inputs + target.inputs}.values())
        ours.abilities = _distinct(ours.abilities + target.abilities)
        ours.ignored = _distinct(ours.ignored + target.ignored)
        ours.parity = _declarations(ours.parity + target.parity)

    def _replay(self, run: _TargetRun) -> list[str] | None:
        """A command from which `--select` can pick any case of either."""
        ours, theirs = self.target.replay, list(run.target.replay)
        if ours == theirs or not (ours and theirs) or run.cases <= self.cases:
            return ours or theirs
        if self.cases <= run.cases:
            return theirs
        (command, sources), (other_command, other_sources) = _split(ours), _split(theirs)
        # `--cases` replaces the configured cases, and two files of findings may hold the same id.
        if (
            command != other_command
            or not (sources and other_sources)
            or (run.target.fuzzed and run.cases & self.cases)
        ):
            return None
        return [*command, *(word for source in _distinct(sources + other_sources) for word in ("--cases", source))]


def _split(replay: list[str]) -> tuple[list[str], list[str]]:
    """The command without `--cases`, and what those name."""
    sources = [value for option, value in pairwise(replay) if option == "--cases"]
    return [word for before, word in pairwise(["", *replay]) if "--cases" not in (before, word)], sources


class _Targets:
    def __init__(self, names: set[str]) -> None:
        self.by_name: dict[str, list[_Joined]] = defaultdict(list)
        self._taken = names

    def add(self, run: _TargetRun, source: str) -> str:
        """The name that this run has in the merged result."""
        target = run.target
        namesakes = self.by_name[target.name]
        conflicts = [joined.conflict(run) for joined in namesakes]
        if None in conflicts:
            joined = namesakes[conflicts.index(None)]
        else:
            joined = _Joined(target)
            namesakes.append(joined)
            if conflicts:
                labels = chain(["fuzz"] if target.fuzzed else [], count(2))
                name = next(name for label in labels if (name := f"{target.name} ({label})") not in self._taken)
                self._taken.add(name)
                joined.target.name = name
                joined.target.notes.append(f"This is {target.name} from {source}, kept apart because {conflicts[0]}.")
        joined.join(run)
        return joined.target.name


def _findings(result: Result) -> dict[str, _Findings]:
    found: dict[str, _Findings] = defaultdict(dict)
    for check in result.checks:
        found[check.target][f"the {check.check} check of {check.case}", _identity(check)] = _outcome(check)
    for row in result.corpus:
        found[row.target][f"the measure of {row.retyping} in {row.lang}", None] = row
    for language in result.corpus_languages:
        found[language.target][f"the corpus in {language.lang}", None] = language
    for diff in result.diff:
        found[diff.target]["the diff", None] = diff
    for log in result.traffic:
        searches = [search for search in result.searches if search.target == log.target]
        found[log.target]["the search log", None] = log, searches
    for audit in result.audit:
        found[audit.target]["the audit", None] = audit
    return found


def _identity(check: Check) -> Hashable:
    return (check.case, check.check, check.query, check.rival, check.field, check.input)


def _outcome(check: Check) -> tuple[object, ...]:
    """Not the file, the line or the advice, which may differ from job to job."""
    return (check.status, check.gated, check.document, check.index_terms, check.query_terms, check.rival_terms)


def _renamed(item: Any, names: dict[str, str]) -> Any:
    name = getattr(item, "target", "")
    return item if names.get(name, name) == name else replace(item, target=names[name])


def _distinct(items: list[T]) -> list[T]:
    return list({json.encode(item): item for item in items}.values())


def _declarations(declarations: list[Declaration]) -> list[Declaration]:
    languages: dict[bytes, set[str]] = defaultdict(set)
    for declared in declarations:
        languages[json.encode(replace(declared, languages=[]))].update(declared.languages)
    return [replace(json.decode(key, type=Declaration), languages=sorted(tags)) for key, tags in languages.items()]


def _versions(results: Iterable[Result]) -> dict[str, str | None]:
    seen: dict[str, list[str]] = defaultdict(list)
    for result in results:
        for name, version in result.versions.items():
            seen[name] += version.split(", ") if version else []
    return {name: ", ".join(_distinct(versions)) or None for name, versions in seen.items()}
