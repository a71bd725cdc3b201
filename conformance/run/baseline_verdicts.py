"""What a target's part of the baseline makes of one check, and the checks for what it lists and no run makes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec import UNSET
from msgspec.structs import replace

from conformance.checks.abilities.verdicts import ability_checks
from conformance.languages.tags import best_match
from conformance.model.abilities import SEARCHED, AbilityKey
from conformance.model.baseline import Accepted, Known, TargetBaseline
from conformance.model.inputs import relative_field
from conformance.model.result import Check
from conformance.model.verdict_causes import BREAKDOWNS
from conformance.run.baseline_entries import entries_for, entry_for, identities
from conformance.run.selection import Scope


def following_changes(part: TargetBaseline, checks: list[Check], scope: Scope) -> TargetBaseline:
    """Moves the entries whose checks a harmless change of the definition has given another identity."""
    part = _following_limits(part, checks, scope)
    return _following_renamed_fields(part, checks, scope) if scope.has_lists else part


def _following_renamed_fields(part: TargetBaseline, checks: list[Check], scope: Scope) -> TargetBaseline:
    """A field that is gone was renamed if just one other, a copy of an input, now fails exactly as it did."""
    before = _by_field(
        entry for entry, accepted in part.known.items() if accepted.status == "fail" and scope.covers(case_of(entry))
    )
    of_fields = [check for check in checks if check.field] if before else []
    gone = before.keys() - {entry.field for entry in met_entries(of_fields)}
    of_copies = [check for check in of_fields if check.input not in {UNSET, check.field}] if gone else []
    today = _by_field(dict(entries_for(of_copies, lambda check: Accepted() if check.status == "fail" else None)))
    names: dict[str | None, str] = {}
    for old in gone:
        alike = [new for new, failures in today.items() if new not in before and failures == before[old]]
        if len(alike) == 1:
            names[old] = alike[0]
    known = {entry._replace(field=names.get(entry.field, entry.field)): kept for entry, kept in part.known.items()}
    return replace(part, known=known)


def _by_field(entries: Iterable[Known]) -> dict[str, set[Known]]:
    by_field = defaultdict(set)
    for entry in entries:
        if entry.field:
            by_field[entry.field].add(entry._replace(field=None))
    return by_field


def _following_limits(part: TargetBaseline, checks: list[Check], scope: Scope) -> TargetBaseline:
    """A failure that is accepted just past a limit stays accepted when the limit is loosened."""
    past = {entry: accepted.passed_limit for entry, accepted in part.known.items() if accepted.passed_limit}
    met = {entry: check for check in checks if check.passed_limit for entry in identities(check)[-1:]}
    known = dict(part.known)
    for new, check in met.items():
        if check.status == "fail" and (limit := check.passed_limit):
            for old, old_limit in past.items():
                if old.check != new.check or not limit.is_looser_than(old_limit):
                    continue
                known.setdefault(new, part.known[old]._replace(passed_limit=limit))
                if old not in met and scope.covers(case_of(old)):
                    known.pop(old, None)
    return replace(part, known=known)


def recorded_inputs(by_language: Mapping[str, list[str | None]], lang: str) -> set[str | None]:
    """A language that has no record of its own is held to the inputs of all."""
    tag = best_match(lang, by_language)
    return set(by_language[tag]) if tag else {name for names in by_language.values() for name in names}


def lost_inputs(checks: list[Check]) -> dict[str, set[str]]:
    """Gives each input that is no longer searched, with the languages that lost it."""
    lost = defaultdict(set)
    for check in checks:
        if check.input and check.blocks and check.case == AbilityKey(check.lang, SEARCHED).case_id:
            lost[check.input].add(check.lang)
    return lost


def judge(check: Check, known: Mapping[Known, Accepted], is_protected: bool, is_new_input: bool) -> None:
    accepted = accepted_for(check, known)
    check.gated |= is_protected or check.status == "error"
    if check.status == "unsupported":
        is_excused = is_excused_by_kind(check, known) or (
            accepted and (accepted.status == "unsupported" or not is_protected)
        )
        check.gated = check.required = not is_excused and (is_protected or (_is_asked_for(check) and not is_new_input))
    elif accepted and check.status == "pass" and not is_new_input:
        check.status = "fixed"
        may_pass = accepted.may_pass == "always" or (accepted.may_pass == "without-terms" and check.query_terms is None)
        if may_pass and check.file is None:
            check.gated = False
    elif accepts(accepted, check):
        check.status = "known"
    elif accepted and accepted.status == check.status == "fail":
        check.detail = f"{check.detail} (the baseline accepts this failure, but not as {check.cause})"


def accepted_for(check: Check, known: Mapping[Known, Accepted]) -> Accepted | None:
    return known[entry] if (entry := entry_for(check, known)) else None


def accepted_in_some_input(known: Mapping[Known, Accepted]) -> dict[Known, list[Accepted]]:
    """Gives what single inputs' entries accept, under the entry that would stand for all inputs."""
    accepted = defaultdict(list)
    for entry in known:
        if entry.input:
            accepted[entry._replace(field=relative_field(entry.field, entry.input), input=None)].append(known[entry])
    return accepted


def met_entries(checks: list[Check]) -> set[Known]:
    return {entry for check in checks for entry in identities(check)}


def accepts(accepted: Accepted | None, check: Check) -> bool:
    """An entry for a miss does not accept a query that has begun to crash, or to return every document."""
    if accepted is None or accepted.status != check.status:
        return False
    return check.cause not in BREAKDOWNS or accepted.cause in {"any", check.cause}


def _is_asked_for(check: Check) -> bool:
    """Whether the user wrote this very check down, in a case or a snapshot."""
    return check.check == "drift" or (check.file is not None and check.check not in {"parity", "self"})


def is_excused_by_kind(check: Check, known: Mapping[Known, Accepted]) -> bool:
    if check.status != "unsupported" or _is_asked_for(check):
        return False
    return any(Known(None, entry.check) in known for entry in identities(check))


def case_of(known: Known) -> str:
    return known.case or "*"


def language_of(known: Known) -> str:
    return [*case_of(known).split("/"), ""][1]


def no_longer_probed(target: str, part: TargetBaseline, scope: Scope, reason: str) -> list[Check]:
    """Going back to an edition without abilities, or renaming a target, must not drop them in silence."""
    inputs = {key: value for key, value in part.abilities.items() if key.name == SEARCHED and scope.covers(key.case_id)}
    detail = f"the baseline has abilities, and {reason}"
    return [replace(check, detail=detail) for check in ability_checks(target, {}, inputs)]


def stale_check(target: str, known: Known, *, gated: bool = True) -> Check:
    return Check(
        target=target,
        case=case_of(known),
        trap=case_of(known).partition("/")[0],
        lang=language_of(known),
        level="must",
        check=known.check,
        status="fixed",
        gated=gated,
        document=None,
        query=known.query,
        rival=known.rival,
        field=known.field,
        input=known.input or UNSET,
        detail="the baseline lists a check that no longer exists",
    )
