"""What an update of the baseline accepted and gave up, in words. The update is the last chance to see it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from conformance.checks.abilities.renames import Renames
from conformance.checks.abilities.verdicts import BEFORE, NO_LONGER_TRUE, Abilities, ability_checks
from conformance.checks.inputs import merged
from conformance.checks.list_checks import rule_in_words
from conformance.checks.protected_searches import verb_of
from conformance.checks.rule_claims import claims_of
from conformance.model.abilities import SEARCHED, Ability, AbilityKey, holds
from conformance.model.baseline import Search
from conformance.model.errors import some_of
from conformance.model.result import Check
from conformance.model.rule_lists import ListKind, ProtectedList, RuleList
from conformance.model.verdict_causes import UNKNOWN
from conformance.reporters.plurals import counted
from conformance.reporters.text import finding, quoted

_MOST_NAMED = 20
_MOST_CAUSES = 5


class ProtectedSearch(NamedTuple):
    """A search that a rule of the definition makes work. `rule` is the rule's kind, such as `synonym`."""

    target: str
    lang: str
    rule: str
    search: Search


def accepted_lines(checks: Sequence[Check]) -> Iterator[str]:
    """Names each of the user's own checks, and counts the others by cause."""
    users_checks = [check for check in checks if check.file]
    for check in users_checks[:_MOST_NAMED]:
        yield f"Accepted your case {check.case} on {check.target}: {finding(check)}"
    if len(users_checks) > _MOST_NAMED:
        yield f"Accepted {counted(len(users_checks) - _MOST_NAMED, 'more check')} of your own cases."
    for target in dict.fromkeys(check.target for check in checks if not check.file):
        causes = Counter(
            check.status if check.status == "unsupported" else check.cause or UNKNOWN
            for check in checks
            if check.target == target and not check.file
        )
        commonest = some_of([f"{cause} ({count:,})" for cause, count in causes.most_common()], _MOST_CAUSES)
        yield f"Accepted {counted(causes.total(), 'check')} of built-in cases on {target}: {commonest}."


def rule_lines(
    before: set[ProtectedSearch],
    after: set[ProtectedSearch],
    lists: Mapping[str, Sequence[ProtectedList]] | None = None,
) -> Iterator[str]:
    """A search that an earlier edition protected is not given up if one of the target's `lists` has its rule."""
    dropped = sorted(before - after)
    for target, of_target in (lists or {}).items() if dropped else ():
        listed = _searches_of(of_target)
        dropped = [found for found in dropped if found.target != target or not _is_among(found, listed)]
    for target, lang, rule, (query, document) in dropped[:_MOST_NAMED]:
        yield f"No longer protected on {target}: {quoted(query)} {verb_of(rule)} {quoted(document)} ({rule}, {lang})."
    if len(dropped) > _MOST_NAMED:
        yield f"No longer protected: {counted(len(dropped) - _MOST_NAMED, 'more search')}."
    if added := after - before:
        yield f"Newly protected: {counted(len(added), 'search')} that the definition's rules make work."


def _searches_of(lists: Sequence[ProtectedList]) -> set[tuple[str, str]]:
    """Gives each text that the lists' rules are tried with, in lower case, with its kind of rule."""
    contents = {found.content.key: found.content for found in lists if found.content.kind != "stock-stop-list"}.values()
    return {
        (content.kind, text.lower())
        for content in contents
        for rule in content.rules or ()
        for claim in claims_of(content.kind, content.side, rule, "")
        for text in (claim.query, claim.document)
    }


def _is_among(found: ProtectedSearch, listed: set[tuple[str, str]]) -> bool:
    if found.rule == "elision":
        article = re.split("['’]", found.search[1].lower())[0]
        return any(kind == "elision" and text.startswith(f"{article}'") for kind, text in listed)
    return all((found.rule, text.lower()) in listed for text in found.search)


def list_changes(target: str, before: Sequence[ProtectedList], after: Sequence[ProtectedList]) -> Iterator[str]:
    """Names the rules that an update gave up, and counts those that it took in."""
    if unknown := {old.content.digest: old.content.size for old in before if old.content.rules is None}:
        kept = {new.content.digest for new in after}
        if count := sum(size for digest, size in unknown.items() if digest not in kept):
            yield f"Replaced on {target}: {counted(count, 'rule')} whose text was lost, so what changed is not known."
    dropped = _only_in(before, after)
    remaining = _only_in(after, ()) if dropped else {}
    for (kind, rule), inputs in sorted(dropped.items())[:_MOST_NAMED]:
        where = f", in {some_of(sorted(inputs), _MOST_CAUSES)}" if (kind, rule) in remaining and all(inputs) else ""
        yield f"No longer protected on {target}: {rule_in_words(kind, rule)}{where}."
    if len(dropped) > _MOST_NAMED:
        yield f"No longer protected on {target}: {counted(len(dropped) - _MOST_NAMED, 'more rule')}."
    if added := _only_in(after, before):
        yield f"Newly protected on {target}: {counted(len(added), 'rule')} of word lists."


def _only_in(lists: Sequence[ProtectedList], others: Sequence[ProtectedList]) -> dict[tuple[ListKind, str], set[str]]:
    """Gives each rule that the others lack in the same language and input, with those inputs."""
    rivals: dict[tuple[str, str, ListKind], list[RuleList]] = defaultdict(list)
    for other in others:
        rivals[other.lang, other.input, other.content.kind].append(other.content)
    comparisons: dict[object, tuple[RuleList, list[RuleList], set[str]]] = {}
    for found in lists:
        against = rivals[found.lang, found.input, found.content.kind]
        key = (found.content.key, *(content.key for content in against))
        if found.content.key not in key[1:]:
            comparisons.setdefault(key, (found.content, against, set()))[2].add(found.input)
    missing: dict[tuple[ListKind, str], set[str]] = defaultdict(set)
    for content, against, inputs in comparisons.values():
        for rule in set(content.rules or ()).difference(*(rival.rules or () for rival in against)):
            missing[content.kind, rule] |= inputs
    return missing


def rename_lines(target: str, renames: Renames) -> Iterator[str]:
    for old, new in dict.fromkeys((old, new) for (_, old), new in renames.items() if old and new):
        yield f"Renamed on {target}: the input `{old}` is gone, and `{new}` has taken over its entries."


def ability_changes(target: str, recorded: Abilities, today: Sequence[Ability]) -> Iterator[str]:
    checks = ability_checks(target, {ability.key: ability.value for ability in today}, recorded)
    lost = merged(check for check in checks if check.status == "fail")
    for check in lost[:_MOST_NAMED]:
        yield f"No longer protected on {target} ({check.lang}): {_given_up(check)}."
    if len(lost) > _MOST_NAMED:
        yield f"No longer protected on {target}: {counted(len(lost) - _MOST_NAMED, 'more ability')}."
    if new := [ability for ability in today if holds(ability.value) and ability.key not in recorded]:
        yield f"Newly protected on {target}: {named_abilities(new)}."


def _given_up(check: Check) -> str:
    names = some_of([f"`{name}`" for name in check.every_input], _MOST_CAUSES)
    if check.case == AbilityKey(check.lang, SEARCHED).case_id:
        return f"the {'inputs' if check.inputs else 'input'} {names}" if names else "all that its search could do"
    ability = (check.detail or "").removeprefix(NO_LONGER_TRUE).removeprefix(BEFORE)
    is_named = not check.inputs and f"in {names} " in ability
    return f"in {names}, {ability}" if names and not is_named else ability


def named_abilities(abilities: Sequence[Ability]) -> str:
    """Names new inputs, and counts the other abilities by their kind."""
    inputs = list(dict.fromkeys(f"`{found.input}`" for found in abilities if found.name == SEARCHED and found.input))
    names = list(dict.fromkeys(found.name for found in abilities))
    kinds = f"{counted(len(names), 'ability')} ({some_of(names, _MOST_CAUSES)})"
    return (
        f"the {'input' if len(inputs) == 1 else 'inputs'} {some_of(inputs, _MOST_CAUSES)}, and {kinds}"
        if inputs
        else kinds
    )
