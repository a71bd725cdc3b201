"""Checks against the baseline: what it lists leaves the gate green, and whatever else does not pass is red."""

from collections.abc import Callable, Iterator, Mapping
from operator import attrgetter

from msgspec.structs import replace

from conformance.checks.protected_searches import updated_rules, working_rules
from conformance.config.configuration import Config
from conformance.model.baseline import Accepted, BaselinedKind, Known, ProtectedRule, TargetBaseline
from conformance.model.cases import Case
from conformance.model.errors import shown_path
from conformance.model.files import locked
from conformance.model.result import Check
from conformance.model.verdict_causes import BREAKDOWNS
from conformance.reporters.plurals import counted
from conformance.run.baseline_changes import ProtectedSearch, accepted_lines, rule_lines
from conformance.run.baseline_file import read_baseline, write_baseline
from conformance.run.ownership import Ownership
from conformance.run.selection import Scope

ChecksByTarget = Mapping[str, list[Check]]
# The kinds that an engine may be unable to show at all, for want of terms or of scores.
_NEEDS_THE_ENGINES_HELP: tuple[BaselinedKind, ...] = ("parity", "ranking")


def identity(check: Check) -> Known | None:
    return None if check.check == "drift" else Known(check.case, check.check, check.query, check.rival, check.field)


class BaselineFile:
    def __init__(self, config: Config, *, resolve_conflicts: bool = False) -> None:
        self._config = config
        self._resolve_conflicts = resolve_conflicts
        self._read()

    def _read(self) -> None:
        config = self._config
        parts = read_baseline(config.baseline, config.target_names, resolve_conflicts=self._resolve_conflicts)
        self._has_file = parts is not None
        self._owned = Ownership(config, attrgetter("baseline"), parts or {})

    def listed_cases(self) -> dict[str, list[str]]:
        """The configured cases that have an entry, by target. A target may have left the configuration."""
        return {
            target: [_case_of(known) for known, accepted in part.known.items() if not accepted.cases]
            for target, part in self._parts().items()
        }

    def protected_rules(self, target: str) -> list[ProtectedRule]:
        return self._part(target).rules

    def notices(self, checks: ChecksByTarget) -> Iterator[str]:
        name = shown_path(self._config.baseline)
        update = "Once nothing else is red, run `conformance check --update-baseline`"
        if self._is_missing():
            yield f"There is no baseline {name}, so every check that does not pass is red."
        if any((part := self._owned.part(target)) and part.holds == "must" for target in checks):
            yield f"{name} holds only the gated checks. {update}, so that the others cannot get worse unseen."
        elif causes := sorted({cause for target in checks for cause in self._unnamed_breakdowns(target, checks)}):
            yield (
                f"Some known failures are {' or '.join(causes)}, and {name} is too old to say whether they always "
                f"were. Review them with --verbose. {update}."
            )
        elif count := sum(self._unprotected_searches(target, checks[target]) for target in checks):
            searches = counted(count, "search")
            yield f"{name} does not yet protect {searches} that the definition's rules make work. {update}."

    def _unprotected_searches(self, target: str, checks: list[Check]) -> int:
        if (part := self._owned.part(target)) is None:
            return 0
        working = working_rules(checks)
        protected = {(rule.lang, *map(str.lower, search)) for rule in part.rules for search in rule.finds}
        return len({(rule.lang, *map(str.lower, search)) for rule in working for search in rule.finds} - protected)

    def _unnamed_breakdowns(self, target: str, checks: ChecksByTarget) -> Iterator[str]:
        known = self._part(target).known
        for check in checks[target]:
            if check.cause in BREAKDOWNS and (entry := identity(check)) in known and known[entry].cause == "any":
                yield BREAKDOWNS[check.cause]

    def apply(self, checks: ChecksByTarget, scope: Scope, judges_lost_target: Callable[[str], bool]) -> list[Check]:
        """Sets the status and the gating of these checks, and returns a `fixed` one for each stale entry."""
        stale = []
        for target, of_target in checks.items():
            part = _following_limits(self._part(target), of_target, scope)
            for check in of_target:
                is_protected = part.holds == "all" or (part.holds_other_cases and not scope.is_configured(check.case))
                _judge(check, part.known, is_protected)
            for known in self._unmatched(part, of_target, scope):
                stale.append(_stale(target, known, gated=not part.known[known].may_be_gone))
        for owner, part in self._owned.orphans().items():
            if judges_lost_target(owner.target):
                stale += [_stale(owner.target, known) for known in part.known if scope.covers(_case_of(known))]
        return stale

    def update(self, checks: ChecksByTarget, scope: Scope) -> list[str]:
        """Accepts what does not pass in the scope, leaves every other entry as it is, and says what changed."""
        with locked(self._config.baseline):
            self._read()  # Another run may have written it meanwhile.
            self._owned.settle()
            before, protected, parts = self._entries(), self._protected_searches(), self._owned.parts
            accepted = [check for target in checks for check in self._unlisted(target, checks[target])]
            for target, of_target in checks.items():
                parts[self._owned.own(target)] = self._updated(target, of_target, scope)
            for owner, part in self._owned.orphans().items() if not scope.selection.targets else ():
                part.known = {known: kept for known, kept in part.known.items() if not scope.covers(_case_of(known))}
                if not part.known:
                    del parts[owner]
            write_baseline(self._config.baseline, parts)
            self._has_file, after = True, self._entries()
        return [
            f"Wrote {shown_path(self._config.baseline)}: {counted(len(after), 'known failure')} "
            f"({len(after - before):,} added, {len(before - after):,} removed).",
            *accepted_lines(accepted),
            *rule_lines(protected, self._protected_searches()),
        ]

    def _unlisted(self, target: str, checks: list[Check]) -> list[Check]:
        """The checks that do not pass, and that no entry accepts yet."""
        known = self._part(target).known
        return [
            check
            for check in checks
            if (entry := identity(check))
            and check.status in {"fail", "unsupported"}
            and not (_by_kind(check, known) or _accepts(known.get(entry), check))
        ]

    def _updated(self, target: str, checks: list[Check], scope: Scope) -> TargetBaseline:
        old, is_new = _following_limits(self._part(target), checks, scope), self._owned.part(target) is None
        # A target that is new may be a renamed one, which keeps its notes.
        noted = self._owned.orphans().values() if is_new else [old]
        notes = {entry: accepted.note for part in noted for entry, accepted in part.known.items()}
        dropped = {*map(identity, checks), *self._unmatched(old, checks, scope)}
        known = {entry: accepted for entry, accepted in old.known.items() if entry not in dropped}
        for kind in _NEEDS_THE_ENGINES_HELP if scope.covers_all_configured else ():
            statuses = {check.status for check in checks if check.check == kind}
            if "unsupported" in statuses and "pass" not in statuses:
                known[Known(None, kind)] = Accepted("unsupported", note=notes.get(Known(None, kind)))
        for check in checks:
            if (entry := identity(check)) and check.status in {"fail", "unsupported"} and not _by_kind(check, known):
                file = None if scope.is_configured(check.case) else self._file_of(scope.loaded.get(check.case))
                known[entry] = Accepted(
                    "fail" if check.status == "fail" else "unsupported",
                    BREAKDOWNS.get(check.cause),
                    file,
                    notes.get(entry),
                    passed_limit=check.passed_limit,
                )
        is_first = is_new and any(scope.is_configured(check.case) for check in checks)
        holds = "all" if is_first or scope.covers_all_configured else old.holds
        return TargetBaseline(known, holds, updated_rules(old.rules, checks, scope.covers))

    def _unmatched(self, part: TargetBaseline, checks: list[Check], scope: Scope) -> Iterator[Known]:
        """The entries in the scope that describe none of these checks."""
        met = set(map(identity, checks))
        passing = {check.check for check in checks if check.status in {"pass", "fixed"}}
        kinds = {check.check for check in checks}
        has_other_files = any(accepted.cases for accepted in part.known.values())
        files = set(map(self._file_of, scope.cases)) if has_other_files and not scope.is_partial else set()
        for known, accepted in part.known.items():
            if known.case is None:
                is_stale = known.check in passing or (known.check not in kinds and scope.covers_all_configured)
            elif scope.derives and scope.is_derived(known.case) and accepted.cases in {None, "builtin"}:
                is_stale = known not in met and scope.covers(known.case)
            elif known.case not in scope.loaded and self._exists(accepted.cases):
                is_stale = accepted.cases in files
            else:
                is_stale = known not in met and scope.covers(known.case)
            if is_stale:
                yield known

    def _file_of(self, case: Case | None) -> str:
        return self._owned.name_of(case.location.path) if case and case.location else "builtin"

    def _exists(self, cases: str | None) -> bool:
        return cases is not None and (cases == "builtin" or (self._config.baseline.parent / cases).exists())

    def _is_missing(self) -> bool:
        return not self._has_file and self._config.expects_baseline

    def _part(self, target: str) -> TargetBaseline:
        if part := self._owned.part(target):
            return part
        # A new target is protected as the configuration's others are.
        others = [*map(self._owned.part, self._config.target_names), *self._owned.orphans().values()]
        is_protected = self._is_missing() or any(other and other.holds == "all" for other in others)
        return TargetBaseline(holds="all" if is_protected else "must", holds_other_cases=self._has_file)

    def _parts(self) -> dict[str, TargetBaseline]:
        parts = {target: self._part(target) for target in self._config.target_names}
        return parts | {owner.target: part for owner, part in self._owned.orphans().items()}

    def _entries(self) -> set[tuple[str, Known]]:
        return {(target, known) for target, part in self._parts().items() for known in part.known}

    def _protected_searches(self) -> set[ProtectedSearch]:
        return {
            ProtectedSearch(target, rule.lang, rule.rule, search)
            for target, part in self._parts().items()
            for rule in part.rules
            for search in rule.finds
        }


def _following_limits(part: TargetBaseline, checks: list[Check], scope: Scope) -> TargetBaseline:
    """A failure that is accepted just past a limit stays accepted when the limit is loosened."""
    past = {entry: accepted.passed_limit for entry, accepted in part.known.items() if accepted.passed_limit}
    met = {identity(check): check for check in checks if check.passed_limit}
    known = dict(part.known)
    for new, check in met.items():
        if new and check.status == "fail" and (limit := check.passed_limit):
            for old, old_limit in past.items():
                if old.check != new.check or not limit.is_looser_than(old_limit):
                    continue
                known.setdefault(new, part.known[old]._replace(passed_limit=limit))
                if old not in met and scope.covers(_case_of(old)):
                    known.pop(old, None)
    return replace(part, known=known)


def _judge(check: Check, known: Mapping[Known, Accepted], is_protected: bool) -> None:
    accepted = known.get(entry) if (entry := identity(check)) else None
    check.gated |= is_protected or check.status == "error"
    if check.status == "unsupported":
        is_excused = _by_kind(check, known) or (accepted and (accepted.status == "unsupported" or not is_protected))
        check.gated = check.required = not is_excused and (is_protected or _is_asked_for(check))
    elif accepted and check.status == "pass":
        check.status = "fixed"
        may_pass = accepted.may_pass == "always" or (accepted.may_pass == "without-terms" and check.query_terms is None)
        if may_pass and check.file is None:
            check.gated = False
    elif _accepts(accepted, check):
        check.status = "known"
    elif accepted and accepted.status == check.status == "fail":
        check.detail = f"{check.detail} (the baseline accepts this failure, but not as {check.cause})"


def _accepts(accepted: Accepted | None, check: Check) -> bool:
    """An entry for a miss does not accept a query that has begun to crash, or to return every document."""
    if accepted is None or accepted.status != check.status:
        return False
    return check.cause not in BREAKDOWNS or accepted.cause in {"any", check.cause}


def _is_asked_for(check: Check) -> bool:
    """Whether the user wrote this very check down, in a case or a snapshot."""
    return check.check == "drift" or (check.file is not None and check.check not in {"parity", "self"})


def _by_kind(check: Check, known: Mapping[Known, Accepted]) -> bool:
    if check.status != "unsupported" or check.check == "drift" or _is_asked_for(check):
        return False
    return Known(None, check.check) in known


def _case_of(known: Known) -> str:
    return known.case or "*"


def _stale(target: str, known: Known, *, gated: bool = True) -> Check:
    trap, lang, *_ = [*_case_of(known).split("/"), ""]
    return Check(
        target=target,
        case=_case_of(known),
        trap=trap,
        lang=lang,
        level="must",
        check=known.check,
        status="fixed",
        gated=gated,
        document=None,
        query=known.query,
        rival=known.rival,
        field=known.field,
        detail="the baseline lists a check that no longer exists",
    )
