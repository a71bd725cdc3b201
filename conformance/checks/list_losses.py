"""Tries the rules of a word list: for an update, to record what they do, and for a gate, to see what was lost."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from itertools import chain, islice

from conformance.checks.abilities.probing import Asking, Subject
from conformance.checks.definition_cases import SAMPLES, sampled_texts
from conformance.checks.list_checks import RuleVerdict, case_ids, id_of
from conformance.checks.list_secrets import has_placeholder
from conformance.checks.rule_claims import Claim, ClaimOutcome, claims_of, outcomes_of
from conformance.model.definition_rules import Synonyms
from conformance.model.rule_lists import WHOLE_LISTS, Effects, ListKind, ProtectedList, RuleList, Shortfall, rule_parts

_LONGEST_TRIED_WHOLE = 1_000
_SAMPLE = 50
_FIRST_BATCH, _BATCH = 20, 1_000
_MOST_NAMED = 20
# A sample of these has cases of its own, which show a change of the chain around them.
_WITH_CASES: set[ListKind] = {"synonym", "stem", "elision"}
# An input's lists of these kinds are recorded as one.
_JOINED: set[ListKind] = {*_WITH_CASES, *WHOLE_LISTS, "mapping"}
# Another step may fairly change what these do beside their purpose, as a new field without stop words finds them.
_JUDGED_BY_PURPOSE: set[ListKind] = {"stop-word", "protected-word", "keep-word", "compound-part", "common-word"}


def effects_of(content: RuleList, subject: Subject) -> Asking[Effects]:
    """Tries a list, or a sample of a long one. A rule that was not tried is taken to do what most do."""
    is_sampled = content.size > _LONGEST_TRIED_WHOLE
    sample = SAMPLES[Synonyms] if content.kind == "synonym" else _SAMPLE
    tried = sampled_texts(content.rules or (), sample if is_sampled else content.size)
    outcomes = yield from _tried(content, tried, subject)
    shortfalls = {
        rule: {outcome.claim.name: outcome.holds for outcome in of_rule if outcome.holds < outcome.out_of}
        for rule, of_rule in sorted(outcomes.items())
    }
    ((usual, _),) = Counter(tuple(shortfall.items()) for shortfall in shortfalls.values()).most_common(1)
    if is_sampled and content.kind == "synonym":  # Its claims differ from one rule to the next.
        usual = ()
    sides = max((found.out_of for of_rule in outcomes.values() for found in of_rule if found.claim.test), default=0)
    return Effects(sides, dict(usual), {rule: found for rule, found in shortfalls.items() if found != dict(usual)})


def changed_rules(recorded: RuleList, today: Sequence[RuleList], all_recorded: Sequence[RuleList]) -> list[str]:
    """Gives the recorded rules that are gone, or that have left one of several copies of the list."""
    known = {content.key for content in all_recorded}
    alike = [content for content in today if content.kind == recorded.kind]
    if recorded.key in {content.key for content in alike} and all(content.key in known for content in alike):
        return []
    rules = set(recorded.rules or ())
    changed = rules.difference(*(content.rules or () for content in alike if content.side == recorded.side))
    for content in () if recorded.kind in _JOINED else alike:
        if content.key not in known and len(missing := rules.difference(content.rules or ())) * 2 <= len(rules):
            changed |= missing
    return sorted(changed)


def words_of_changes(today: Sequence[RuleList], all_recorded: Sequence[RuleList]) -> set[str]:
    """Gives the words of the rules that are new or gone in any of an input's lists."""
    if {content.key for content in today} == {content.key for content in all_recorded}:
        return set()
    now, before = (
        {(content.kind, rule) for content in lists if content.kind not in WHOLE_LISTS for rule in content.rules or ()}
        for lists in (today, all_recorded)
    )
    return {word for _, rule in now ^ before for word in _words_of(rule)}


def verdicts_on(
    recorded: ProtectedList,
    changed: Sequence[str],
    changed_words: Set[str],
    subject: Subject,
    wants: Callable[[str], bool],
) -> Asking[list[RuleVerdict]]:
    """Runs the `changed` rules until one is lost, and those still listed that may have stopped working."""
    content = recorded.content
    at_risk = _at_risk(content, changed_words).difference(changed)
    verdicts = yield from _lost_though_listed(recorded, sorted(at_risk), subject, wants)
    waiting = (rule for rule in changed if any(map(wants, case_ids(content, rule, recorded.lang))))
    size = _FIRST_BATCH
    while batch := list(islice(waiting, size)):
        judged = _judged(recorded, (yield from _tried(content, batch, subject)))
        found = [verdict for verdict in judged if wants(id_of(verdict, recorded.lang))]
        if lost := list(dict.fromkeys(verdict.rule for verdict in found if verdict.is_lost))[:_MOST_NAMED]:
            others = len(changed) - len(lost) if len(changed) > _MOST_NAMED else 0
            return [*verdicts, *(verdict._replace(others=others) for verdict in found if verdict.rule in lost)]
        verdicts += found if size == _FIRST_BATCH else ()
        size = _BATCH
    return verdicts


def _at_risk(content: RuleList, changed_words: Set[str]) -> set[str]:
    """Gives a sample of a list's rules, and those that another rule may now override, since they share a word."""
    rules = content.rules or ()
    sample = () if content.kind in _WITH_CASES else sampled_texts(rules, _SAMPLE)
    sharing = (rule for rule in rules if not changed_words.isdisjoint(_words_of(rule))) if changed_words else ()
    return {*sample, *sharing}


def _words_of(rule: str) -> list[str]:
    """An entry of several words is one: a rule of a long list may never have worked, so few must be tried."""
    return [word.lower() for word in chain(*rule_parts(rule))]


def _lost_though_listed(
    recorded: ProtectedList, rules: Sequence[str], subject: Subject, wants: Callable[[str], bool]
) -> Asking[list[RuleVerdict]]:
    kind, effects = recorded.content.kind, recorded.effects
    lost: list[RuleVerdict] = []
    for start in range(0, len(rules), _BATCH):
        tried = yield from _tried(recorded.content, rules[start : start + _BATCH], subject)
        for rule, outcomes in tried.items():
            asked = [outcome for outcome in outcomes if outcome.out_of]
            for outcome in asked[:1] if kind in _JUDGED_BY_PURPOSE else asked:
                verdict = RuleVerdict(kind, rule, outcome, is_lost=True, is_listed=True)
                is_lost = _is_lost(outcome, effects.of(rule), effects.sides) and not has_placeholder(rule)
                if is_lost and wants(id_of(verdict, recorded.lang)):
                    lost.append(verdict)
                    break
        if lost:
            break
    return lost[:_MOST_NAMED]


def _tried(content: RuleList, rules: Sequence[str], subject: Subject) -> Asking[dict[str, list[ClaimOutcome]]]:
    claims = {rule: claims_of(content.kind, content.side, rule, subject.lang) for rule in rules}
    outcomes = iter((yield from outcomes_of([claim for listed in claims.values() for claim in listed], subject)))
    return {rule: list(islice(outcomes, len(listed))) for rule, listed in claims.items()}


def _judged(recorded: ProtectedList, tried: dict[str, list[ClaimOutcome]]) -> Iterator[RuleVerdict]:
    kind, effects = recorded.content.kind, recorded.effects
    for rule, outcomes in tried.items():
        shortfall = effects.of(rule)
        promised = [outcome for outcome in outcomes if _before(outcome.claim, shortfall, effects.sides)]
        verdicts = [RuleVerdict(kind, rule, found, _is_lost(found, shortfall, effects.sides)) for found in promised]
        was_unaskable = not outcomes or (not effects.sides and any(found.claim.test for found in outcomes))
        if has_placeholder(rule):  # Its real words are not known.
            yield RuleVerdict(kind, rule, None, is_lost=True)
        elif kind == "synonym":
            yield from verdicts
        elif verdicts:  # One claim says it, and a search says it best.
            yield max(verdicts, key=lambda v: (v.is_lost, v.outcome is not None and v.outcome.claim.test is None))
        elif was_unaskable or kind in WHOLE_LISTS:
            yield RuleVerdict(kind, rule, None, is_lost=True)


def _before(claim: Claim, shortfall: Shortfall, sides: int) -> int:
    return shortfall.get(claim.name, sides if claim.test else 1)


def _is_lost(outcome: ClaimOutcome, shortfall: Shortfall, sides: int) -> bool:
    """A field that was added or removed changes one count. A rule that stopped working moves a side between them."""
    before = _before(outcome.claim, shortfall, sides)
    if outcome.holds >= before:
        return False
    return outcome.holds == 0 or outcome.out_of - outcome.holds > sides - before
