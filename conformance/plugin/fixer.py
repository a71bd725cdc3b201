"""What the chooser and an engine's fixer say to each other."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Container, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from conformance.config.profiles import WordLists
from conformance.languages.tags import ALL, served
from conformance.model.errors import ConformanceError
from conformance.plugin.faults import reporting_faults
from conformance.plugin.original_target import OriginalTarget
from conformance.plugin.returned_values import plain_data, require

# A fix's name, what it does, and the causes that it treats. A fixer picks those that it can apply.
_CATALOGUE = {
    "same-preparation": ("run documents and queries through the same prepare_* code", "sides-differ"),
    "same-analysis": ("analyse queries as documents are analysed", "sides-differ"),
    "invisible-characters": ("drop invisible characters", "invisible-character punctuation-attached"),
    "apostrophe-forms": ("read every shape of apostrophe as one", "apostrophe"),
    "width": ("spell out width forms, ligatures and presentation forms", "width normal-form"),
    "normal-form": ("give each letter one encoding", "normal-form width split-at-mark"),
    "marks": ("drop marks that writers may leave out", "marks-kept split-at-mark"),
    "marks-in-words": ("count combining marks as part of a word", "split-at-mark over-split"),
    "casing": ("lowercase by the language's own rule", "locale-casing case-not-folded"),
    "digits": ("read every script's digits as 0-9", "digits-not-folded"),
    "cjk-bigrams": ("index bigrams of Chinese, Japanese and Korean text", "over-split run-not-segmented"),
    "exact-field": ("rank the searcher's own spelling first", "over-folded term-dropped no-terms punctuation-attached"),
    "turkic-ranking": ("let the Turkic reading of I outweigh the other languages' fields", "locale-casing"),
    "plugin-words": (
        "also index the words that the cluster's plugin for the language finds",
        "run-not-segmented over-split clitic-attached stemming compound-not-split spelling-variant word-spacing",
    ),
    "icu-folding": ("also search in ICU's folding, with Han and kana in one form", "script-conversion letter-variant"),
    "syllable-pairs": ("also index bigrams of Khmer, Lao and Burmese syllables", "run-not-segmented"),
    "keyword-words": ("also search the words of a keyword field", "punctuation-attached run-not-segmented unknown"),
    "thai-words": ("also index Thai words, as the engine's dictionary finds them", "run-not-segmented"),
    "folding": ("also search without accents", "accent-not-folded letter-variant"),
    "greek-accents": ("also search without Greek accents", "accent-not-folded marks-kept case-not-folded"),
    "arabic-letters": ("treat the variants of Arabic letters as one", "letter-variant spelling-variant"),
    "apostrophes": ("also index a word without what an apostrophe attaches", "apostrophe clitic-attached"),
    "clitics": ("also index Arabic and Hebrew words without their prefixes", "clitic-attached"),
    "spelling-variants": ("treat the language's stand-in spellings as one", "accent-not-folded letter-variant"),
    "stemming": ("also search the language's stems", "stemming clitic-attached"),
    "language-rules": ("apply the language's own endings and spellings", "stemming accent-not-folded locale-casing"),
    "compounds": ("also index the parts of compounds", "compound-not-split"),
    "every-language": ("search every language's fields in every locale", "locale-filter locale-analyzer"),
    "exact-and-folded": (
        "also search exact and folded terms, bigrams and words without their clitics",
        "accent-not-folded letter-variant over-folded over-split run-not-segmented clitic-attached apostrophe stemming "
        "split-at-mark punctuation-attached term-dropped no-terms locale-analyzer script-conversion word-spacing",
    ),
}
EXPANSION_REASON = "only documents get compound parts, words without their clitics, and single letters"


@dataclass
class Fix:
    """`languages` are the only ones that it suits. `beside` is a fix that may undo its harm.

    `replaces` are smaller fixes that it makes needless, and `needs` those that it works through.
    One that is not in the catalogue gives its own `summary`, and the `causes` that it treats.
    An edit changes the user's own analysis, so it is never tried along with others on the off chance.
    """

    name: str
    languages: Collection[str] | None = None
    beside: str | None = None
    replaces: Collection[str] = ()
    needs: Collection[str] = ()
    summary: str = ""
    causes: Collection[str] = ()
    is_edit: bool = False

    def __post_init__(self) -> None:
        if not self.summary:
            if self.name not in _CATALOGUE:
                raise ValueError(f"the fix `{self.name}` needs a `summary`, and the `causes` that it treats")
            self.summary, self.causes = _CATALOGUE[self.name][0], _CATALOGUE[self.name][1].split()

    def suits(self, tag: str) -> bool:
        return self.languages is None or language_among(tag, self.languages) is not None


class Change(NamedTuple):
    fix: str
    lang: str


Changes = frozenset[Change]


@dataclass
class Proposal:
    """A whole setup: each language's keys, and the files that they name. `abridged` is how the diff shows a file."""

    keys: dict[str, dict[str, Any]]
    files: dict[str, str | bytes] = field(default_factory=dict)
    abridged: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


class Fixer(ABC):
    """Applies fixes to one engine's setups. It is made while the user's own target is running."""

    # The fixes of one round are first tried in a single run.
    rounds: Sequence[Sequence[Fix]]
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

    def propose(self, changes: Changes, folder: Path | None = None) -> Proposal:
        proposal = Proposal({tag: self.original.keys(tag, folder) for tag in self.original.languages})
        for tag in chosen_for(changes, "same-preparation"):
            keys = proposal.keys[tag]
            if code := keys.get("prepare_document") or keys.get("prepare_query"):
                keys.setdefault("prepare_document", code)
                keys.setdefault("prepare_query", code)
        with reporting_faults(self.original.target):
            self.apply(proposal, changes, folder)
            _check(proposal)
        proposal.files |= self.original.profile_files(proposal.keys.values())
        return proposal

    def same_preparation(self) -> Fix:
        """It suits the languages that prepare only one side."""
        keys = {tag: self.original.keys(tag, None) for tag in self.original.languages}
        return Fix(
            "same-preparation", [t for t in keys if ("prepare_document" in keys[t]) != ("prepare_query" in keys[t])]
        )

    def own_words(self, tags: Sequence[str]) -> WordLists:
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


def chosen(changes: Changes, tags: Container[str]) -> set[str]:
    """The fixes of any of these languages."""
    return {change.fix for change in changes if change.lang in tags}


def chosen_for(changes: Changes, *fixes: str) -> list[str]:
    return sorted({change.lang for change in changes if change.fix in fixes})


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
    own_fields: Iterable[str],
    expanding: Iterable[str],
    why: str = EXPANSION_REASON,
    parity: str = "index-expands",
) -> None:
    """Declare `parity` on these fields. What the user declared stays in force, on their own fields alone."""
    declared = keys.get("parity", {})
    if declared == "off":
        return
    by_field = dict(declared) if isinstance(declared, dict) else dict.fromkeys(own_fields, declared)
    added = {name: parity for name in expanding if by_field.get(name, "identical") == "identical"}
    if added:
        reason = keys.get("reason") or ""
        keys["reason"] = reason if why in reason else "; ".join(filter(None, [reason, why]))
    if added or by_field:
        keys["parity"] = by_field | added
