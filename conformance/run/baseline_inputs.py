"""What becomes of a baseline's entries when an input is renamed or gone."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from conformance.checks.abilities.renames import Renames, is_field_of, renamed_field, with_new_names
from conformance.checks.abilities.verdicts import Abilities
from conformance.languages.tags import best_match
from conformance.model.abilities import AbilityKey
from conformance.model.baseline import Accepted, Known, TargetBaseline
from conformance.model.rule_lists import ProtectedList
from conformance.run.baseline_verdicts import language_of

# Each is a language and an input.
Places = Collection[tuple[str, str | None]]


class InputsRun(NamedTuple):
    """`abilities` has all that a run found, also those that it does not select."""

    renames: Renames
    abilities: Abilities


def following_inputs(part: TargetBaseline, run: InputsRun) -> TargetBaseline:
    """Gives all that is recorded of a renamed input its new name."""
    if not run.renames:
        return part
    return replace(
        part,
        known=_renamed_entries(part.known, run.renames, {key.lang for key in part.abilities}),
        abilities=with_new_names(part.abilities, run.renames, run.abilities),
        lists=renamed_lists(part.lists, run.renames),
    )


def renamed_lists(lists: Iterable[ProtectedList], renames: Renames) -> list[ProtectedList]:
    return [old._replace(input=renames.get((old.lang, old.input or None), old.input) or "") for old in lists]


def _renamed_entries(known: Mapping[Known, Accepted], renames: Renames, languages: set[str]) -> dict[Known, Accepted]:
    entries = {}
    for entry, accepted in known.items():
        lang = best_match(language_of(entry), languages) or ""
        name = entry.input and renames.get((lang, entry.input), entry.input)
        renamed = entry._replace(input=name, field=renamed_field(entry.field, lang, renames))
        entries[renamed] = known.get(renamed, accepted)
    return entries


def without_inputs(part: TargetBaseline, gone: Places) -> TargetBaseline:
    """Drops all that is recorded of these inputs."""
    languages = {key.lang for key in part.abilities} | {lang for lang, _ in gone}

    def is_gone(entry: Known) -> bool:
        lang = best_match(language_of(entry), languages)
        names = [name for of_lang, name in gone if name and of_lang == lang]
        return entry.input in names if entry.input else any(is_field_of(entry.field or "", name) for name in names)

    def is_about_one(key: AbilityKey) -> bool:
        return (key.lang, key.input) in gone or bool(key.input and key.other and (key.lang, key.other) in gone)

    if not gone:
        return part
    return replace(
        part,
        known={entry: accepted for entry, accepted in part.known.items() if not is_gone(entry)},
        abilities={key: value for key, value in part.abilities.items() if not is_about_one(key)},
        lists=[old for old in part.lists if (old.lang, old.input) not in gone],
    )
