"""Keeps secrets out of the word lists that are committed, and knows such a rule again in a later run."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from conformance.model.rule_lists import ProtectedList, RuleList, rule_parts, rule_text

Redact = Callable[[str], str]
_PLACEHOLDER = re.compile(r"\$\{\w+\}|\*\*\*")


def has_placeholder(rule: str) -> bool:
    return "***" in rule or ("${" in rule and bool(_PLACEHOLDER.search(rule)))


def redacted_rule(rule: str, redact: Redact) -> str:
    words, replacements = rule_parts(rule)
    if all(redact(word) == word for word in (*words, *replacements)):
        return rule
    return rule_text(map(redact, words), list(map(redact, replacements)))


def without_secrets(lists: Iterable[ProtectedList], redact: Redact) -> Iterator[ProtectedList]:
    renamed: dict[str, dict[str, str]] = {}
    for found in lists:
        if (digest := found.content.digest) not in renamed:
            rules = found.content.rules or ()
            renamed[digest] = {rule: shown for rule in rules if (shown := redacted_rule(rule, redact)) != rule}
        yield _renamed(found, renamed[digest])


def with_secrets(recorded: ProtectedList, today: Iterable[RuleList], redact: Redact) -> ProtectedList:
    """Puts today's rule in the place of each that was recorded with a placeholder.

    A placeholder fits any text, since a secret may be changed, and another machine may not know it as one.
    """
    content = recorded.content
    if not has_placeholder("\n".join(content.rules or ())):
        return recorded
    listed = {rule for found in today if found.kind == content.kind for rule in found.rules or ()}
    unrecorded = {rule: redacted_rule(rule, redact) for rule in sorted(listed.difference(content.rules or ()))}
    by_redacted = {shown: rule for rule, shown in unrecorded.items()}
    hidden = [rule for rule in content.rules or () if has_placeholder(rule) and rule not in listed]
    real = {rule: by_redacted[rule] for rule in hidden if rule in by_redacted}
    for rule in (rule for rule in hidden if rule not in real):
        # `***` hides what every machine knows as a secret, and is also how lists spell rude words.
        candidates = (new for new, shown in unrecorded.items() if "***" not in rule or shown != new)
        if fitting := next((new for new in candidates if new not in real.values() and _fits(rule, new)), None):
            real[rule] = fitting
    return _renamed(recorded, real)


def _fits(hidden: str, rule: str) -> bool:
    for patterns, words in zip(rule_parts(hidden), rule_parts(rule), strict=True):
        if len(patterns) != len(words):
            return False
        for pattern in patterns:
            expression = ".+".join(map(re.escape, _PLACEHOLDER.split(pattern)))
            if not any(re.fullmatch(expression, word, re.DOTALL) for word in words):
                return False
    return True


def _renamed(found: ProtectedList, names: Mapping[str, str]) -> ProtectedList:
    if not names:
        return found
    content, effects = found.content, found.effects
    exceptions = {names.get(rule, rule): shortfall for rule, shortfall in effects.exceptions.items()}
    return found._replace(
        content=RuleList.of(content.kind, content.side, (names.get(rule, rule) for rule in content.rules or ())),
        effects=effects._replace(exceptions=dict(sorted(exceptions.items()))),
    )
