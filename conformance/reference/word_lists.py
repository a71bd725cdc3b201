"""Word lists for an engine's own decompounder, made from the dictionary when first needed and then cached."""

import sys
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from conformance.languages.lookup import dictionary_for, language_for
from conformance.languages.tables import COMPOUND_RULES
from conformance.model.errors import ConformanceError, import_extra
from conformance.reference.dictionary_use import record_use
from conformance.reference.disk_cache import cached

LANGUAGES = frozenset(COMPOUND_RULES)
_SOURCES = ("word_lists.py", "compounds.py", "lexicon.py")
_SHORTEST_PART = 3
_LONGEST_WHOLE = 12
_MOST_WORDS = 20_000


class _Lists(NamedTuple):
    parts: list[str]
    whole: list[str]


def compound_parts(lang: str) -> list[str]:
    """The words that most often form compounds, in lower case and sorted. Empty for a language without rules."""
    if not language_for(lang).compounds:
        return []
    try:
        import_extra("simplemma", "reference")
    except ConformanceError as error:
        raise ConformanceError(
            f"splitting {lang} compounds needs a word list: give your own (`words: {{{lang}: FILE}}` on the target, "
            f"or --words {lang}=FILE), or use the dictionary's: {error}"
        ) from error
    record_use(lang)
    return _lists(lang).parts


def whole_words(lang: str) -> list[str]:
    """Those of `compound_parts` that are no compounds, though other words may hide in them, as Wein in Schwein."""
    return _lists(lang).whole if compound_parts(lang) else []


@cache
def _lists(lang: str) -> _Lists:
    rules = language_for(lang).compounds
    return cached(f"word-lists-{dictionary_for(lang)}", _SOURCES, _Lists, lambda: _from_dictionary(lang), rules)


def _from_dictionary(lang: str) -> _Lists:
    from conformance.reference.compounds import Vocabulary

    if sys.stderr and sys.stderr.isatty():
        print(f"Listing the parts of {lang} compounds. This takes some seconds, the first time only.", file=sys.stderr)
    vocabulary = Vocabulary(lang)
    parts = productive(vocabulary.good_parts(), COMPOUND_RULES[language_for(lang).code].links)
    short = (word for word in parts if _SHORTEST_PART < len(word) <= _LONGEST_WHOLE)
    return _Lists(parts, [word for word in short if not vocabulary.is_compound(word)])


def productive(headwords: Iterable[str], links: Iterable[tuple[str, str]]) -> list[str]:
    """The headwords that are one half of the most other headwords."""
    words, joints = set(headwords), tuple(links)

    @cache
    def modifier(first: str) -> str | None:
        for joined, alone in joints:
            if first.endswith(joined) and (form := first.removesuffix(joined) + alone) in words:
                return form
        return None

    halves: list[str] = []
    for word in words:
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            if word[cut:] in words and (first := modifier(word[:cut])):
                halves += (first, word[cut:])
    uses = Counter(halves)
    return sorted(sorted(uses, key=lambda part: (-uses[part], len(part), part))[:_MOST_WORDS])
