"""What the chooser and an engine's fixer say to each other."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from conformance.config.profiles import WordLists
from conformance.languages.tags import ALL, served
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError
from conformance.model.patch import PatchPart
from conformance.plugin.faults import reporting_faults
from conformance.plugin.fix_catalogue import FIXES, edits_in_order
from conformance.plugin.original_target import OriginalTarget
from conformance.plugin.returned_values import plain_data, require

EXPANSION_REASON = "only documents get compound parts, words without their clitics, and single letters"


@dataclass
class Fix:
    """`languages` are the only ones that it suits. `beside` is a fix that may undo its harm.

    `replaces` are smaller fixes that it makes needless, and `needs` those that it works through.
    One that is not in the catalogue gives its own `summary`, and the `causes` that it treats. The others need only
    a name: `fix` gives them the causes that list it.
    An edit changes the user's own analysis, so it is never tried along with others on the off chance.
    A generated fix writes a long pattern, a word list or a function library, so it is tried only when asked for.
    One that changes a policy, such as the operator, typo tolerance or markup handling, is measured and listed, but
    taken only when asked for. A trade-off, such as dropping a stemmer, is not taken for built-in cases alone.
    A last resort is a rule for one pair's own words.
    """

    name: str
    languages: Collection[str] | None = None
    beside: str | None = None
    replaces: Collection[str] = ()
    needs: Collection[str] = ()
    summary: str = ""
    causes: Collection[str] = ()
    is_edit: bool = False
    is_generated: bool = False
    changes_policy: bool = False
    is_trade_off: bool = False
    is_last_resort: bool = False

    def __post_init__(self) -> None:
        if not self.summary:
            if self.name not in FIXES:
                raise ValueError(f"the fix `{self.name}` needs a `summary`, and the `causes` that it treats")
            known = FIXES[self.name]
            self.summary = known.summary
            self.is_edit |= known.is_edit
            self.is_generated |= known.is_generated
            self.changes_policy |= known.changes_policy
            self.is_trade_off |= known.is_trade_off

    @classmethod
    def edits(cls, suited: Mapping[str, Collection[str] | None]) -> list["Fix"]:
        """Makes the catalogue's edits of these names, each for the languages that it suits, the smallest first."""
        return [cls(name, suited[name]) for name in edits_in_order(suited)]

    def suits(self, tag: str) -> bool:
        return self.languages is None or language_among(tag, self.languages) is not None


class Change(NamedTuple):
    fix: str
    lang: str


class Changes(frozenset[Change]):
    """The changes that a proposal makes."""

    def fixes_in(self, languages: Container[str]) -> set[str]:
        """Names the fixes that any of these languages gets."""
        return {change.fix for change in self if change.lang in languages}

    def languages_with(self, *fixes: str) -> list[str]:
        """Gives the languages that get any of these fixes."""
        return sorted({change.lang for change in self if change.fix in fixes})


ChangeSet = frozenset[Change]


@dataclass
class Proposal:
    """A whole setup: each language's keys, and the files that they name. `abridged` is how the diff shows a file.

    `patch` has the same changes as parts that go into the user's own files, those of the keys apart. `patch_keys` has
    the keys that then differ from `keys`, such as one that goes on naming the user's file. None is an absent key.
    In the patch, an idle language follows a change that all the others get, except in its `idle_keys`.
    `needs_reindex` is false only where the changes leave all stored terms as they are.
    """

    keys: dict[str, dict[str, Any]]
    files: dict[str, str | bytes] = field(default_factory=dict)
    abridged: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    patch: list[PatchPart] = field(default_factory=list)
    patch_keys: dict[str, dict[str, Any]] = field(default_factory=dict)
    needs_reindex: bool = True
    idle_keys: dict[str, dict[str, Any]] = field(default_factory=dict)


class Fixer(ABC):
    """Applies fixes to one engine's setups. It is made while the user's own target is running."""

    # Of fixes that gain alike, the earlier is taken.
    rounds: Sequence[Sequence[Fix]]
    # Sentences on what it cannot change in this setup, which `fix` prints whatever it finds.
    limits: Sequence[str] = ()
    # Of each language whose `words` come from a corpus, the words in it that only look like compounds.
    whole_words: WordLists = MappingProxyType({})

    def __init__(self, original: OriginalTarget, words: WordLists, compounding: Collection[str]) -> None:
        """`compounding` are the languages for which there is a word list: in `words`, or else the dictionary's."""
        self.original = original
        self.words = words
        self.compounding = compounding

    @abstractmethod
    def apply(self, proposal: Proposal, changes: Changes, folder: Path | None) -> None:
        """Make the changes in `proposal`, which has the user's own keys, for a configuration in `folder`."""

    def propose(self, wanted: Iterable[Change], folder: Path | None = None) -> Proposal:
        changes = Changes(wanted)
        proposal = Proposal({tag: self.original.keys(tag, folder) for tag in self.original.languages})
        for tag in changes.languages_with("same-preparation"):
            keys = proposal.keys[tag]
            if code := keys.get("prepare_document") or keys.get("prepare_query"):
                keys.setdefault("prepare_document", code)
                keys.setdefault("prepare_query", code)
        with reporting_faults(self.original.target):
            self.apply(proposal, changes, folder)
            _check(proposal)
        proposal.files |= self.original.profile_files(proposal.keys.values())
        return proposal

    def fixes_for(self, case: Case) -> list[Fix]:
        """Gives what `explain` may try on one pair, the least change first. The user's target is still running."""
        return [fix for fixes in self.rounds for fix in fixes if fix.suits(case.lang) or fix.suits(case.locale)]

    def fix_named(self, name: str) -> Fix | None:
        """Knows each fix of `fixes_for` by its name, whatever the cases are."""
        return next((fix for fixes in self.rounds for fix in fixes if fix.name == name), None)

    def distances(self, case: Case, change_sets: Sequence[ChangeSet]) -> Sequence[float | None]:
        """Estimates how far each set of changes leaves a pair from being mended, which saves `explain` trials.

        0 means that it may be mended, infinity that it is not, and None that only a trial can tell.
        """
        return [None] * len(change_sets)

    def same_preparation(self) -> Fix:
        """It suits the languages that prepare only one side."""
        keys = {tag: self.original.keys(tag, None) for tag in self.original.languages}
        return Fix(
            "same-preparation", [t for t in keys if ("prepare_document" in keys[t]) != ("prepare_query" in keys[t])]
        )

    def user_words(self, tags: Sequence[str]) -> WordLists:
        """Gives the compound parts that the user supplied for these languages."""
        return {tag: words for tag, words in self.words.items() if served(tags, [tag])}


def _check(proposal: Proposal) -> None:
    require(proposal.keys, dict[str, dict[str, object]], "a proposal's `keys`")
    require(proposal.files, dict[str, str | bytes], "a proposal's `files`")
    require(proposal.abridged, dict[str, str], "a proposal's `abridged`")
    require(proposal.notes, list[str], "a proposal's `notes`")
    if not proposal.keys:
        raise ConformanceError("a proposal's `keys` must hold each language")
    for name in proposal.files:
        if Path(name).anchor or ".." in Path(name).parts or not Path(name).parts:
            raise ConformanceError(f"a proposal's file must lie in its folder, and `{name}` does not")
    proposal.keys = plain_data(proposal.keys)


def language_among(tag: str, known: Iterable[str]) -> str | None:
    return None if tag == ALL else next(iter(served([tag], known)), None)


def free_name(wanted: str, taken: Container[str]) -> str:
    name, number = wanted, 1
    while name in taken:
        number += 1
        name = f"{wanted}_{number}"
    return name


def declare_expansion(
    keys: dict[str, Any],
    user_fields: Iterable[str],
    expanding: Iterable[str],
    why: str = EXPANSION_REASON,
    parity: str = "index-expands",
) -> None:
    """Declare `parity` on these fields. What the user declared stays in force, on their own fields alone."""
    declared = keys.get("parity", {})
    if declared == "off":
        return
    by_field = dict(declared) if isinstance(declared, dict) else dict.fromkeys(user_fields, declared)
    added = {name: parity for name in expanding if by_field.get(name, "identical") == "identical"}
    if added:
        reason = keys.get("reason") or ""
        keys["reason"] = reason if why in reason else "; ".join(filter(None, [reason, why]))
    if added or by_field:
        keys["parity"] = by_field | added
