"""A running target's cases of the trap `definition`."""

from collections.abc import Collection, Iterable
from typing import Any

from conformance.checks.definition_cases import ACCEPTED, definition_cases, word_rule_cases
from conformance.languages.tags import ALL
from conformance.model.cases import Case
from conformance.model.definition_rules import DefinitionRule, StopWords, WholeDefinition
from conformance.model.errors import ConformanceError
from conformance.model.result import Check
from conformance.model.verdict_causes import DEFINITION_REFUSED
from conformance.plugin.protocol import Backend


def has_definition(backend: Backend[Any]) -> bool:
    """Whether it may give such cases, as far as is known without its engine."""
    return type(backend).definition_rules is not Backend.definition_rules


class DefinitionRules:
    """Reads a running target's rules once for each language, and makes cases of them."""

    def __init__(self, backend: Backend[Any]) -> None:
        self._backend = backend
        self._rules: dict[str, tuple[DefinitionRule, ...]] = {}

    def cases(self, languages: Collection[str]) -> list[Case]:
        """Of the `languages` that only `all` selects, those with the same rules share one language's cases."""
        target = self._backend.target
        listed = [tag for tag in target.languages if tag != ALL]
        others = sorted((lang for lang in languages if target.listed_as(lang) == ALL), key=lambda t: (t != "en", t))
        cases: list[Case] = []
        shared: set[tuple[DefinitionRule, ...]] = set()
        answers: set[DefinitionRule] = set()
        for lang in (*listed, *others):
            rules = self._of(lang)
            if rules in shared:  # Only the nouns are this language's own.
                of_lists = definition_cases((rule for rule in rules if isinstance(rule, StopWords)), lang)
                cases += [case for case in of_lists if case.level == "must"]
            else:
                cases += definition_cases((rule for rule in rules if rule not in answers), lang)
            answers |= {rule for rule in rules if isinstance(rule, WholeDefinition)}
            shared |= set() if lang in listed else {rules}
        return sorted(cases, key=lambda case: case.id)

    def word_rule_cases(self, languages: Collection[str]) -> list[Case]:
        """Returns cases of more word rules than `cases` samples. Under `all`, the same rules are tried once."""
        target = self._backend.target
        listed = [tag for tag in target.languages if tag != ALL]
        others = {self._of(lang): lang for lang in sorted(languages) if target.listed_as(lang) == ALL}
        return [case for lang in (*listed, *others.values()) for case in word_rule_cases(self._of(lang), lang)]

    def judge_acceptance(self, checks: Iterable[Check]) -> None:
        """No document can be found in an index that the engine refuses to make."""
        redact = self._backend.target.redact
        for check in checks:
            if check.rule == "whole-definition":
                for rule in self._of(check.lang):
                    if isinstance(rule, WholeDefinition) and rule.refusal:
                        check.status, check.cause, check.detail = "fail", DEFINITION_REFUSED, redact(rule.refusal)
                        check.index_terms = check.query_terms = None
                    elif isinstance(rule, WholeDefinition) and rule.untried:
                        raise ConformanceError(
                            f"cannot tell whether the engine accepts the whole definition: {rule.untried}. "
                            f'To go without this check, add `ignore: {{"definition/*/{ACCEPTED}": REASON}}`'
                        )

    def _of(self, lang: str) -> tuple[DefinitionRule, ...]:
        if lang not in self._rules:
            self._rules[lang] = tuple(self._backend.definition_rules(lang))
            for rule in self._rules[lang]:
                if not isinstance(rule, DefinitionRule):
                    raise ConformanceError(f"`definition_rules` must give rules, not {type(rule).__name__}")
        return self._rules[lang]
