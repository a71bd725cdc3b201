"""Compares what two setups' searches can do."""

from conformance.checks.abilities.verdicts import Abilities, lost_abilities, searched_inputs
from conformance.model.abilities import SEARCHED, AbilityKey, holds
from conformance.model.result import Check


class AbilityComparison:
    """`before` has the first setup's abilities under the names that the second gives its inputs."""

    def __init__(self, target: str, before: Abilities, after: Abilities) -> None:
        self.before, self.after = _with_names_of(after, before), after
        self._target = target
        self._languages = {key.lang for key in before} & {key.lang for key in after}

    def compared(self) -> set[str]:
        """Gives the ids of the abilities that were probed in the languages that both setups serve."""
        return {key.case_id for key in (*self.before, *self.after) if key.lang in self._languages}

    def lost(self) -> dict[AbilityKey, Check]:
        """Gives a failing check for each ability that is gone or worse, in the languages that both serve."""
        recorded = {key: value for key, value in self.before.items() if holds(value) and key.lang in self._languages}
        return lost_abilities(self._target, self.after, recorded)

    def gained(self) -> list[AbilityKey]:
        """Of a new input, it gives only that it is searched."""
        return [
            key
            for key, value in self.after.items()
            if holds(value) and key.lang in self._languages and self.before.get(key, key.name != SEARCHED) is False
        ]


def _with_names_of(other: Abilities, abilities: Abilities) -> Abilities:
    """Two main inputs are the same one if neither has a namesake on the other side."""
    old, new = searched_inputs(abilities), searched_inputs(other)
    renamed = {
        (lang, names[0]): new[lang][0]
        for lang, names in old.items()
        if lang in new and names[0] not in new[lang] and new[lang][0] not in names
    }

    def in_other(key: AbilityKey) -> AbilityKey:
        if key in other:
            return key
        second = key.other and renamed.get((key.lang, key.other), key.other)
        return key._replace(input=renamed.get((key.lang, key.input), key.input), other=second)

    return {in_other(key): value for key, value in abilities.items()}
