"""Which languages a generated setup serves, and which words its decompounders get."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from conformance.config.profiles import WordLists
from conformance.languages.tags import ALL
from conformance.model.errors import ConformanceError
from conformance.reference import word_lists

# One word list stands for Norwegian: each takes seconds to make, and room in an index's settings.
_ALIASES = {"nn": "nb", "no": "nb"}


class Compounds(NamedTuple):
    parts: Sequence[str]
    whole: Sequence[str]
    """Words that are never split."""


def served(listed: Sequence[str], known: Iterable[str]) -> list[str]:
    """The languages with rules of their own that a target's listed tags select."""
    wanted = set(map(_language, listed))
    return sorted(lang for lang in set(map(_language, known)) if lang in wanted or ALL in wanted)


def with_aliases(by_language: dict[str, Any]) -> dict[str, Any]:
    """A profile's `languages` map, with the other tags that stand for the same language."""
    return by_language | {tag: deepcopy(by_language[lang]) for tag, lang in _ALIASES.items() if lang in by_language}


def compounds_by_language(listed: Sequence[str], own: WordLists) -> dict[str, Compounds]:
    """The user's own lists, and the dictionary's for the other compounding languages."""
    found = {_language(tag): Compounds(parts, ()) for tag, parts in own.items()}
    if unused := sorted(found.keys() - served(listed, found)):
        raise ConformanceError(f"there is a word list for {unused[0]}, which is not among the languages")
    for lang in served(listed, word_lists.LANGUAGES):
        if lang not in found:
            found[lang] = Compounds(word_lists.compound_parts(lang), word_lists.whole_words(lang))
    return found


def _language(tag: str) -> str:
    lang = tag.partition("-")[0]
    return _ALIASES.get(lang, lang)
