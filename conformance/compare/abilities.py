"""Compares what two setups' searches can do."""

from conformance.checks.abilities.renames import rename_checks, renamed_inputs, with_new_names
from conformance.checks.abilities.verdicts import Abilities, lost_abilities, searched_inputs
from conformance.model.abilities import SEARCHED, AbilityKey, holds
from conformance.model.result import Check


class AbilityComparison:
    """`before` has the first setup's abilities under the names that the second gives its inputs."""

    def __init__(self, target: str, before: Abilities, after: Abilities) -> None:
        was, now = searched_inputs(before), searched_inputs(after)
        renames = renamed_inputs(was, after, mains_are_first=True)
        self.before, self.after = with_new_names(before, renames, after), after
        # Two main inputs are the same one if neither has a namesake on the other side.
        self._renames = {
            (lang, old): new for (lang, old), new in renames.items() if (old, new) != (was[lang][0], now[lang][0])
        }
        self._target = target
        self._languages = {key.lang for key in before} & {key.lang for key in after}

    def compared(self) -> set[str]:
        """Gives the ids of the abilities that were probed in the languages that both setups serve."""
        return {key.case_id for key in (*self.before, *self.after) if key.lang in self._languages}

    def lost(self) -> dict[AbilityKey, Check]:
        """Gives a failing check for each ability that is gone or worse, in the languages that both serve."""
        recorded = {key: value for key, value in self.before.items() if holds(value) and key.lang in self._languages}
        return rename_checks(self._target, self._renames) | lost_abilities(self._target, self.after, recorded)

    def gained(self) -> list[AbilityKey]:
        """Of a new input, it gives only that it is searched."""
        return [
            key
            for key, value in self.after.items()
            if holds(value) and key.lang in self._languages and self.before.get(key, key.name != SEARCHED) is False
        ]
