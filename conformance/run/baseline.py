"""Checks against the baseline: what it lists leaves the gate green, and whatever else does not pass is red."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from operator import attrgetter

from msgspec.structs import replace

from conformance.checks.abilities.verdicts import Abilities, searched_inputs, to_record
from conformance.checks.definition_cases import is_derived_id
from conformance.checks.inputs import merged
from conformance.checks.protected_searches import updated_rules, working_rules
from conformance.config.case_files import edition_of
from conformance.config.configuration import Config
from conformance.languages.tags import best_match
from conformance.model.abilities import SEARCHED, Ability, AbilityKey, Value, holds
from conformance.model.baseline import Accepted, BaselinedKind, Known, ProtectedRule, TargetBaseline
from conformance.model.cases import Case
from conformance.model.errors import shown_path, some_of
from conformance.model.files import locked
from conformance.model.inputs import relative_field
from conformance.model.result import Check
from conformance.model.rule_lists import ProtectedList
from conformance.model.verdict_causes import BREAKDOWNS
from conformance.reporters.plurals import counted
from conformance.run.baseline_changes import (
    ProtectedSearch,
    ability_changes,
    accepted_lines,
    list_changes,
    named_abilities,
    rename_lines,
    rule_lines,
)
from conformance.run.baseline_entries import entries_for, entry_for, identities
from conformance.run.baseline_file import read_baseline, write_baseline
from conformance.run.baseline_inputs import InputsRun, following_inputs, renamed_lists, without_inputs
from conformance.run.baseline_verdicts import (
    accepted_for,
    accepted_in_some_input,
    accepts,
    case_of,
    following_changes,
    is_excused_by_kind,
    judge,
    language_of,
    lost_inputs,
    met_entries,
    no_longer_probed,
    recorded_inputs,
    stale_check,
)
from conformance.run.ownership import Ownership
from conformance.run.selection import Scope
from conformance.run.word_lists import ListsRun

ChecksByTarget = Mapping[str, list[Check]]
AbilitiesByTarget = Mapping[str, list[Ability]]
ListsByTarget = Mapping[str, ListsRun]
_MOST_NAMED = 5
# The kinds that an engine may be unable to show at all, for want of terms or of scores.
_NEEDS_THE_ENGINES_HELP: tuple[BaselinedKind, ...] = ("parity", "ranking")


class BaselineFile:
    def __init__(self, config: Config, *, resolve_conflicts: bool = False) -> None:
        self._config = config
        self._resolve_conflicts = resolve_conflicts
        self._inputs: dict[str, InputsRun] = {}
        self._read()

    def _read(self) -> None:
        config = self._config
        parts = read_baseline(config.baseline, config.target_names, resolve_conflicts=self._resolve_conflicts)
        self._has_file = parts is not None
        self._owned = Ownership(config, attrgetter("baseline"), parts or {})

    def listed_cases(self) -> dict[str, list[str]]:
        """The configured cases that have an entry, by target. A target may have left the configuration."""
        return {
            target: [
                *(case_of(known) for known, accepted in part.known.items() if not accepted.cases),
                *(key.case_id for key in part.abilities if key.name == SEARCHED and self._must_probe(part)),
            ]
            for target, part in self._parts().items()
        }

    def _must_probe(self, part: TargetBaseline) -> bool:
        """Tells whether the configured cases have to find the recorded abilities, or only those of `--cases`."""
        return not part.cases or edition_of(self._config.case_sources) is not None

    def protected_rules(self, target: str) -> list[ProtectedRule]:
        return self._part(target).rules

    def abilities(self, target: str) -> dict[AbilityKey, Value]:
        return self._part(target).abilities

    def lists(self, target: str) -> list[ProtectedList]:
        return self._part(target).lists

    def follow(self, inputs: Mapping[str, InputsRun]) -> None:
        """Takes note of the targets' renamed inputs, which are held to what is recorded under their old names."""
        self._inputs |= inputs

    def former_names(self, target: str) -> list[str]:
        """Gives the names that a target without entries may have had."""
        return [] if self._owned.part(target) else sorted({owner.target for owner in self._owned.orphans()})

    def notices(
        self, checks: ChecksByTarget, abilities: AbilitiesByTarget, lists: ListsByTarget, scope: Scope
    ) -> Iterator[str]:
        name = shown_path(self._config.baseline)
        update = "Once nothing else is red, run `conformance check --update-baseline`"
        if self._is_missing():
            yield f"There is no baseline {name}, so every check that does not pass is red."
        for target in checks:
            if new_languages := self._new_languages(target, checks[target], abilities[target]):
                yield (
                    f"{name} has no record of {some_of(new_languages, _MOST_NAMED)} on {target}, so every failure "
                    "there counts as new. Review them, and accept those that stay with `--update-baseline`."
                )
            if gone := self._perhaps_renamed(target, abilities[target]):
                yield (
                    f"{target} has new inputs, and has lost {some_of(gone, _MOST_NAMED)}. If one was renamed, write "
                    f"its new name in {name} and run again, or an update would hide what else it has lost."
                )
        if any((part := self._owned.part(target)) and part.holds == "must" for target in checks):
            yield f"{name} holds only the gated checks. {update}, so that the others cannot get worse unseen."
        elif causes := sorted({cause for target in checks for cause in self._unnamed_breakdowns(target, checks)}):
            yield (
                f"Some known failures are {' or '.join(causes)}, and {name} is too old to say whether they always "
                f"were. Review them with --verbose. {update}."
            )
        elif count := sum(self._unprotected_searches(target, checks[target], scope) for target in checks):
            searches = counted(count, "search")
            yield f"{name} does not yet protect {searches} that the definition's rules make work. {update}."
        elif new := [ability for target in abilities for ability in self._unprotected(target, abilities[target])]:
            yield f"{name} does not yet protect {named_abilities(new)}. {update}."
        if count := sum(run.new_rules for target, run in lists.items() if self._owned.part(target)):
            yield f"{name} does not yet protect {counted(count, 'new rule')} of the definition's word lists. {update}."

    def _new_languages(self, target: str, checks: list[Check], abilities: list[Ability]) -> list[str]:
        """Gives the languages that are red, and that the target did not have when its inputs were recorded."""
        if not (recorded := searched_inputs(self.abilities(target))):
            return []
        new = searched_inputs(_by_key(abilities)).keys() - recorded.keys()
        return sorted(new.intersection(best_match(check.lang, new) for check in checks if check.blocks))

    def _perhaps_renamed(self, target: str, abilities: list[Ability]) -> list[str]:
        """Gives the lost inputs for which it is not clear which new one has taken their place."""
        was, now = searched_inputs(self._followed(target).abilities), searched_inputs(_by_key(abilities))
        with_new = [lang for lang in was if set(now.get(lang, ())) - set(was[lang])]
        return sorted({f"`{name}`" for lang in with_new for name in was[lang] if name not in now[lang]})

    def _unprotected(self, target: str, abilities: list[Ability]) -> list[Ability]:
        if not self._owned.part(target):
            return []
        recorded = self._followed(target).abilities
        return [found for found in abilities if holds(found.value) and found.key not in recorded]

    def _unprotected_searches(self, target: str, checks: list[Check], scope: Scope) -> int:
        if (part := self._owned.part(target)) is None:
            return 0
        working = working_rules(checks, has_lists=scope.has_lists)
        protected = {(rule.lang, *map(str.lower, search)) for rule in part.rules for search in rule.finds}
        return len({(rule.lang, *map(str.lower, search)) for rule in working for search in rule.finds} - protected)

    def _unnamed_breakdowns(self, target: str, checks: ChecksByTarget) -> Iterator[str]:
        known = self._part(target).known
        for check in checks[target]:
            if check.cause in BREAKDOWNS and (entry := entry_for(check, known)) and known[entry].cause == "any":
                yield BREAKDOWNS[check.cause]

    def apply(self, checks: ChecksByTarget, scope: Scope, judges_lost_target: Callable[[str], bool]) -> list[Check]:
        """Sets the status and the gating of these checks, and returns a `fixed` one for each stale entry."""
        stale = []
        for target, of_target in checks.items():
            part = following_changes(self._followed(target), of_target, scope)
            elsewhere = accepted_in_some_input(part.known)
            inputs_in = cache(partial(recorded_inputs, searched_inputs(part.abilities)))
            for check in of_target:
                is_protected = part.holds == "all" or (part.holds_other_cases and not scope.is_configured(check.case))
                is_known_input = check.input in inputs_in(check.lang) if inputs_in(check.lang) else is_protected
                is_new_input = bool(check.is_secondary) and not is_known_input
                judge(check, part.known, is_protected and not is_new_input, is_new_input)
                if is_new_input and check.status == "fail" and (entries := identities(check)):
                    check.gated &= not any(accepts(accepted, check) for accepted in elsewhere.get(entries[-1], ()))
            if not scope.probes and self._must_probe(part):
                stale += no_longer_probed(target, part, scope, "only builtin@3 and later find them")
            # One finding says that an input is lost, and its entries would only repeat it.
            lost = lost_inputs(of_target)
            for known in self._unmatched(part, of_target, scope):
                if known.input in lost and best_match(language_of(known), lost[known.input]):
                    continue
                accepted = part.known[known]
                # A rule's failures go with the rule, and the word lists show whether that lost anything.
                is_of_a_rule = scope.has_lists and is_derived_id(case_of(known)) and scope.is_derived(case_of(known))
                may_be_gone = accepted.may_be_gone or (is_of_a_rule and not accepted.passed_limit)
                stale.append(stale_check(target, known, gated=not may_be_gone))
        for owner, part in self._owned.orphans().items():
            if judges_lost_target(owner.target):
                stale += [stale_check(owner.target, known) for known in part.known if scope.covers(case_of(known))]
                gone = no_longer_probed(owner.target, part, scope, "the configuration has no such target")
                stale += [replace(check, status="fixed", document=None, cause=None) for check in gone]
        return stale

    def update(
        self, checks: ChecksByTarget, abilities: AbilitiesByTarget, lists: ListsByTarget, scope: Scope
    ) -> list[str]:
        """Accepts what does not pass in the scope, leaves every other entry as it is, and says what changed."""
        with locked(self._config.baseline):
            self._read()  # Another run may have written it meanwhile.
            self._owned.settle()
            protected, parts = self._protected_searches(), self._owned.parts
            accepted = [check for target in checks for check in self._unlisted(target, checks[target])]
            recorded = {target: self._abilities_in_scope(target, scope) for target in checks}
            old_lists = {target: self._followed(target).lists for target in checks}
            old_lists = {target: part.lists for target, part in self._parts().items()} | old_lists
            given_up = {target: self._inputs_given_up(target, scope) for target in checks}
            before, orphans = self._entries(), self._owned.orphans()
            for target, of_target in checks.items():
                moved, gone = given_up[target]
                old = without_inputs(following_inputs(self._part(target), moved), gone)
                part = self._updated(target, old, of_target, scope)
                if target in lists:
                    updated = renamed_lists(lists[target].updated, moved.renames)
                    part.lists = [found for found in updated if (found.lang, found.input) not in gone]
                elif scope.has_lists or not scope.covers_all_configured or not self._must_probe(old):
                    part.lists = old.lists
                kept = {key: value for key, value in old.abilities.items() if not self._replaces(old, key, scope)}
                part.abilities = kept | to_record(_by_key(abilities[target]), recorded[target])
                if edition_of(self._config.case_sources) is None and (scope.has_lists or old.cases):
                    part.cases = "builtin"
                parts[self._owned.own(target)] = part
            for owner, part in self._owned.orphans().items() if not scope.selection.targets else ():
                part.known = {known: kept for known, kept in part.known.items() if not scope.covers(case_of(known))}
                if not part.known:
                    del parts[owner]
            write_baseline(self._config.baseline, parts)
            self._has_file, after = True, self._entries()
            new_lists = {target: part.lists for target, part in self._parts().items()}
            new_lists |= {target: self._followed(target).lists for target in checks}
        return [
            f"Wrote {shown_path(self._config.baseline)}: {counted(len(after), 'known failure')} "
            f"({len(after - before):,} added, {len(before - after):,} removed).",
            *(
                f"No longer protected: the target {owner.target}, which the configuration lacks. No other target was "
                "compared with it."
                for owner in orphans
                if owner not in parts
            ),
            *accepted_lines(merged(accepted)),
            *(line for target, (moved, _) in given_up.items() for line in rename_lines(target, moved.renames)),
            *(line for target in checks for line in ability_changes(target, recorded[target], abilities[target])),
            *rule_lines(protected, self._protected_searches(), {name: run.updated for name, run in lists.items()}),
            *(line for name, old in old_lists.items() for line in list_changes(name, old, new_lists.get(name, ()))),
        ]

    def _replaces(self, part: TargetBaseline, ability: AbilityKey, scope: Scope) -> bool:
        """Tells whether an update in this scope records an ability anew, or gives it up."""
        return scope.covers(ability.case_id) and (scope.probes or self._must_probe(part))

    def _abilities_in_scope(self, target: str, scope: Scope) -> Abilities:
        part = self._followed(target)
        return {key: value for key, value in part.abilities.items() if self._replaces(part, key, scope)}

    def _inputs_given_up(self, target: str, scope: Scope) -> tuple[InputsRun, set[tuple[str, str | None]]]:
        """Gives the renamed inputs and the lost ones that an update accepts. All their entries go with them."""
        renames, today = self._inputs[target]
        lost = {
            (key.lang, key.input)
            for key in self._part(target).abilities
            if key.name == SEARCHED and scope.probes and scope.covers(key.case_id) and not today.get(key)
        }
        return InputsRun({old: new for old, new in renames.items() if old in lost}, today), lost - renames.keys()

    def _followed(self, target: str) -> TargetBaseline:
        return following_inputs(self._part(target), self._inputs[target])

    def _unlisted(self, target: str, checks: list[Check]) -> list[Check]:
        """The checks that do not pass, and that no entry accepts yet."""
        known = self._followed(target).known
        return [
            check
            for check in checks
            if identities(check)
            and check.status in {"fail", "unsupported"}
            and not (is_excused_by_kind(check, known) or accepts(accepted_for(check, known), check))
        ]

    def _updated(self, target: str, part: TargetBaseline, checks: list[Check], scope: Scope) -> TargetBaseline:
        old, is_new = following_changes(part, checks, scope), self._owned.part(target) is None
        # A target that is new may be a renamed one, which keeps its notes.
        noted = self._owned.orphans().values() if is_new else [old]
        notes = {entry: accepted.note for other in noted for entry, accepted in other.known.items()}
        dropped = {*met_entries(checks), *self._unmatched(old, checks, scope)}
        known = {entry: accepted for entry, accepted in old.known.items() if entry not in dropped}
        for kind in _NEEDS_THE_ENGINES_HELP if scope.covers_all_configured else ():
            statuses = {check.status for check in checks if check.check == kind}
            if "unsupported" in statuses and "pass" not in statuses:
                known[Known(None, kind)] = Accepted("unsupported", note=notes.get(Known(None, kind)))

        def accept(check: Check) -> Accepted | None:
            if check.status not in {"fail", "unsupported"} or is_excused_by_kind(check, known):
                return None
            return Accepted(
                "fail" if check.status == "fail" else "unsupported",
                BREAKDOWNS.get(check.cause),
                None if scope.is_configured(check.case) else self._file_of(scope.loaded.get(check.case)),
                next(filter(None, map(notes.get, identities(check))), None),
                passed_limit=check.passed_limit,
            )

        known |= dict(entries_for(checks, accept))
        is_first = is_new and any(scope.is_configured(check.case) for check in checks)
        level = "all" if is_first or scope.covers_all_configured else old.holds
        return TargetBaseline(known, level, updated_rules(old.rules, checks, scope.covers, has_lists=scope.has_lists))

    def _unmatched(self, part: TargetBaseline, checks: list[Check], scope: Scope) -> Iterator[Known]:
        """The entries in the scope that describe none of these checks."""
        met = met_entries(checks)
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

    def has(self, target: str) -> bool:
        return self._owned.part(target) is not None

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
        """Gives each known failure once, in however many inputs."""
        return {
            (target, known._replace(field=relative_field(known.field, known.input), input=None))
            for target, part in self._parts().items()
            for known in part.known
        }

    def _protected_searches(self) -> set[ProtectedSearch]:
        return {
            ProtectedSearch(target, rule.lang, rule.rule, search)
            for target, part in self._parts().items()
            for rule in part.rules
            for search in rule.finds
        }


def _by_key(abilities: list[Ability]) -> Abilities:
    return {ability.key: ability.value for ability in abilities}
