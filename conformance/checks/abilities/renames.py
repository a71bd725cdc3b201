"""Which of today's inputs stands for an earlier one, so that a new name hides no loss."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import product

from conformance.checks.abilities.verdicts import Abilities, ability_check, searched_inputs
from conformance.model.abilities import SEARCHED, AbilityKey, Value
from conformance.model.result import Check

InputsByLanguage = Mapping[str, Sequence[str | None]]
# For a language and an earlier input, today's input. None is the one input of a target that names none.
Renames = Mapping[tuple[str, str | None], str | None]
_LEAST_LIKENESS = 0.6
# These are about two inputs, which they list in alphabetical order.
_OF_PAIRS = {"shares-words", "shares-real-words"}


def renamed_inputs(was: InputsByLanguage, today: Abilities, *, mains_are_first: bool = False) -> Renames:
    """Pairs the inputs that are gone with those that are new. A baseline does not say which was the main one.

    An input that the query still names, and in which nothing is found, is broken and not gone.
    """
    now = searched_inputs(today)
    renames: dict[tuple[str, str | None], str | None] = {}
    for lang in (lang for lang in was if now.get(lang)):
        gone = [name for name in was[lang] if AbilityKey(lang, SEARCHED, name) not in today]
        new = [name for name in now[lang] if name not in was[lang]]
        old_main, new_main = was[lang][0], now[lang][0]
        if old_main in gone and new_main in new and (mains_are_first or None in (old_main, new_main)):
            renames[lang, gone.pop(0)] = new.pop(0)
        renames |= {(lang, old): name for old, name in _pairs([*filter(None, gone)], [*filter(None, new)])}
    return renames


def _pairs(gone: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    """Similar names belong together, and so do the last two that are left."""
    likeness = {(a, b): SequenceMatcher(None, a.lower(), b.lower()).ratio() for a, b in product(gone, new)}
    for old, name in sorted(likeness, key=lambda pair: (-likeness[pair], pair)):
        if old in gone and name in new and likeness[old, name] >= _LEAST_LIKENESS:
            gone.remove(old)
            new.remove(name)
            yield old, name
    if len(gone) == len(new) == 1:
        yield gone[0], new[0]


def with_new_names(abilities: Abilities, renames: Renames, today: Abilities) -> dict[AbilityKey, Value]:
    """An ability that is already listed under the new name keeps its own value."""

    def renamed(key: AbilityKey) -> AbilityKey:
        if key.input is None and key in today:  # It is the whole target's.
            return key
        name, other = renames.get((key.lang, key.input), key.input), renamed_field(key.other, key.lang, renames)
        if key.name in _OF_PAIRS and name and other and (name, other) != (key.input, key.other):
            name, other = sorted((name, other))
        return key._replace(input=name, other=other)

    new_keys = {key: renamed(key) for key in abilities}
    return {new: abilities.get(new, abilities[key]) for key, new in new_keys.items()}


def rename_checks(target: str, renames: Renames) -> dict[AbilityKey, Check]:
    """A renamed input is still a lost one, since stored documents have the old name. Gaining a name is no loss."""
    losses = {
        AbilityKey(lang, SEARCHED, old): f"`{old}` is no longer searched, and seems to have become `{new}`, "
        "which is compared with it"
        for (lang, old), new in renames.items()
        if old and new
    }
    return {key: ability_check(target, key, loss) for key, loss in losses.items()}


def renamed_field(field: str | None, lang: str, renames: Renames) -> str | None:
    """An input's own field and its sub-fields take its new name."""
    for (of_lang, old), new in renames.items():
        if field and old and new and of_lang == lang and is_field_of(field, old):
            return new + field.removeprefix(old)
    return field


def is_field_of(field: str, input_name: str) -> bool:
    return field == input_name or field.startswith(f"{input_name}.")
