"""Checks against the baseline: what it lists leaves the gate green, and whatever else does not pass is red."""

from collections.abc import Iterator, Mapping
from operator import attrgetter

from conformance.model.baseline import Accepted, BaselinedKind, Known, TargetBaseline, read_baseline, write_baseline
from conformance.model.config import Config
from conformance.model.errors import shown_path
from conformance.model.files import locked
from conformance.model.ownership import Owner, Ownership
from conformance.model.result import Check
from conformance.run.selection import Scope

ChecksByTarget = Mapping[str, list[Check]]
# The kinds that an engine may be unable to show at all, for want of terms or of scores.
_NEEDS_THE_ENGINES_HELP: tuple[BaselinedKind, ...] = ("parity", "ranking")


def identity(check: Check) -> Known | None:
    return None if check.check == "drift" else Known(check.case, check.check, check.query, check.rival, check.field)


class BaselineFile:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._read()

    def _read(self) -> None:
        self._version, self._parts = read_baseline(self._config.baseline)
        self._ownership = Ownership(self._config, attrgetter("baseline"), self._parts)
        for target in self._config.target_names if self._version == 1 else ():
            if not self._ownership.read_by(target):
                self._parts[self._ownership.own(target)] = TargetBaseline(holds="must")

    def listed_cases(self) -> dict[str, list[str]]:
        """The configured cases that have an entry, by target. A target may have left the configuration."""
        parts = {target: self._part(target) for target in self._config.target_names}
        parts |= {owner.target: self._parts[owner] for owner in self._orphans_of_lost_targets()}
        return {
            target: [_case_of(known) for known, accepted in part.known.items() if not accepted.cases]
            for target, part in parts.items()
        }

    def notices(self, checks: ChecksByTarget) -> list[str]:
        if not any(self._ownership.read_by(name) and self._part(name).holds == "must" for name in checks):
            return []
        return [
            f"{shown_path(self._config.baseline)} holds only the gated checks. "
            "Run `conformance check --update-baseline`, and `should` and unsupported checks cannot get worse unseen."
        ]

    def apply(self, checks: ChecksByTarget, scope: Scope, orphans: set[str] | None) -> list[Check]:
        """Sets the status and the gating of these checks, and returns a `fixed` one for each stale entry.

        The entries of a target that has left the configuration are stale if it is among `orphans`. None is all.
        """
        stale = []
        for target, of_target in checks.items():
            part = self._part(target)
            for check in of_target:
                is_held = part.holds == "all" or (self._version == 2 and not scope.is_configured(check.case))
                _judge(check, part.known, is_held)
            stale += [_stale(target, known) for known in self._unmatched(part, of_target, scope)]
        for owner in self._orphans_of_lost_targets():
            if orphans is None or owner.target in orphans:
                stale += [_stale(owner.target, k) for k in self._parts[owner].known if scope.covers(_case_of(k))]
        return stale

    def update(self, checks: ChecksByTarget, scope: Scope) -> str:
        """Accepts what does not pass in the scope, leaves every other entry as it is, and says what changed."""
        with locked(self._config.baseline):
            self._read()  # Another run may have written it meanwhile.
            before = self._entries()
            for target, of_target in checks.items():
                self._parts[self._ownership.own(target)] = self._updated(target, of_target, scope)
            for owner in self._ownership.orphans():
                if owner.target in checks or not scope.selection.targets:
                    known = self._parts[owner].known
                    for entry in [e for e in known if owner.target in checks or scope.covers(_case_of(e))]:
                        del known[entry]
                    if not known:
                        del self._parts[owner]
            write_baseline(self._config.baseline, self._parts)
            self._version, after = 2, self._entries()
        return (
            f"Wrote {shown_path(self._config.baseline)}: {len(after):,} known failure{'s' * (len(after) != 1)} "
            f"({len(after - before):,} added, {len(before - after):,} removed)."
        )

    def _updated(self, target: str, checks: list[Check], scope: Scope) -> TargetBaseline:
        old = self._part(target)
        dropped = {*map(identity, checks), *self._unmatched(old, checks, scope)}
        known = {entry: accepted for entry, accepted in old.known.items() if entry not in dropped}
        for kind in _NEEDS_THE_ENGINES_HELP if not scope.is_partial else ():
            statuses = {check.status for check in checks if check.check == kind}
            if "unsupported" in statuses and "pass" not in statuses:
                known.setdefault(Known(None, kind), Accepted("unsupported"))
        for check in checks:
            if (entry := identity(check)) and check.status in {"fail", "unsupported"} and not _by_kind(check, known):
                file, note = self._unconfigured_file(check, scope), old.known.get(entry, Accepted()).note
                known[entry] = Accepted("fail" if check.status == "fail" else "unsupported", file, note)
        is_first = not self._ownership.read_by(target) and any(scope.is_configured(check.case) for check in checks)
        return TargetBaseline(known, "all" if is_first or scope.covers_all_configured else old.holds)

    def _unconfigured_file(self, check: Check, scope: Scope) -> str | None:
        if scope.is_configured(check.case):
            return None
        location = scope.loaded[check.case].location
        return self._ownership.name_of(location.path) if location else "builtin"

    def _unmatched(self, part: TargetBaseline, checks: list[Check], scope: Scope) -> Iterator[Known]:
        """The entries in the scope that describe none of these checks."""
        met = set(map(identity, checks))
        passing = {check.check for check in checks if check.status in {"pass", "fixed"}}
        kinds = {check.check for check in checks}
        for known, accepted in part.known.items():
            if known.case is None:
                if known.check in passing or (known.check not in kinds and scope.covers_all_configured):
                    yield known
            elif known.case not in scope.loaded and self._exists(accepted.cases):
                continue  # Only `--cases` runs it.
            elif known not in met and scope.covers(known.case):
                yield known

    def _exists(self, cases: str | None) -> bool:
        return cases is not None and (cases == "builtin" or (self._config.baseline.parent / cases).exists())

    def _part(self, target: str) -> TargetBaseline:
        if owner := self._ownership.read_by(target):
            return self._parts[owner]
        # A new target is held as the configuration's others are.
        others = [*map(self._ownership.read_by, self._config.target_names), *self._ownership.orphans()]
        is_held = any(owner and self._parts[owner].holds == "all" for owner in others)
        return TargetBaseline(holds="all" if is_held else "must")

    def _orphans_of_lost_targets(self) -> list[Owner]:
        return [owner for owner in self._ownership.orphans() if owner.target not in self._config.target_names]

    def _entries(self) -> set[tuple[str, Known]]:
        targets = [(target, self._part(target)) for target in self._config.target_names]
        targets += [(owner.target, self._parts[owner]) for owner in self._orphans_of_lost_targets()]
        return {(target, known) for target, part in targets for known in part.known}


def _judge(check: Check, known: Mapping[Known, Accepted], is_held: bool) -> None:
    accepted = known.get(entry) if (entry := identity(check)) else None
    check.gated |= is_held or check.status == "error"
    if check.status == "unsupported":
        is_excused = _by_kind(check, known) or (accepted and (accepted.status == "unsupported" or not is_held))
        check.gated = check.required = not is_excused and (is_held or _is_asked_for(check))
    elif accepted and check.status == "pass":
        check.status = "fixed"
    elif accepted and check.status == "fail" and accepted.status == "fail":
        check.status = "known"


def _is_asked_for(check: Check) -> bool:
    """Whether the user wrote this very check down, in a case or a snapshot."""
    return check.check == "drift" or (check.file is not None and check.check not in {"parity", "self"})


def _by_kind(check: Check, known: Mapping[Known, Accepted]) -> bool:
    if check.status != "unsupported" or check.check == "drift" or _is_asked_for(check):
        return False
    return Known(None, check.check) in known


def _case_of(known: Known) -> str:
    return known.case or "*"


def _stale(target: str, known: Known) -> Check:
    trap, lang, *_ = [*_case_of(known).split("/"), ""]
    return Check(
        target=target,
        case=_case_of(known),
        trap=trap,
        lang=lang,
        level="must",
        check=known.check,
        status="fixed",
        document=None,
        query=known.query,
        rival=known.rival,
        field=known.field,
        detail="the baseline lists a check that no longer exists",
    )
