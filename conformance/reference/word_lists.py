"""Word lists for an engine's own decompounder, made from the dictionary when first needed and then cached."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from conformance.model.errors import ConformanceError, import_extra
from conformance.reference.compound_rules import RULES
from conformance.reference.disk_cache import cached

LANGUAGES = frozenset(RULES)
_SOURCES = ("word_lists.py", "compounds.py", "compound_rules.py", "lexicon.py")
_SHORTEST_PART = 3
_LONGEST_WHOLE = 12
_MOST_WORDS = 20_000


@cache
def compound_parts(lang: str) -> list[str]:
    """The words that most often form compounds, in lower case and sorted. Empty for a language without rules."""
    if lang not in LANGUAGES:
        return []
    try:
        import_extra("simplemma", "reference")
    except ConformanceError as error:
        raise ConformanceError(
            f"splitting {lang} compounds needs a word list: give your own (`words: {{{lang}: FILE}}` on the target, "
            f"or --words {lang}=FILE), or use the dictionary's: {error}"
        ) from error
    from conformance.reference.compounds import word_list

    return cached(f"parts-{lang}", _SOURCES, list[str], lambda: productive(word_list(lang), RULES[lang].links))


@cache
def whole_words(lang: str) -> list[str]:
    """Those of `compound_parts` that are no compounds, though other words may hide in them, as Wein in Schwein."""

    def build() -> list[str]:
        from conformance.reference.compounds import parts

        words = compound_parts(lang)
        return [word for word in words if _SHORTEST_PART < len(word) <= _LONGEST_WHOLE and not parts(word, lang)]

    return cached(f"whole-words-{lang}", _SOURCES, list[str], build) if compound_parts(lang) else []


def productive(headwords: Iterable[str], links: Iterable[tuple[str, str]]) -> list[str]:
    """The headwords that are one half of the most other headwords."""
    words, joints = set(headwords), tuple(links)
    uses: Counter[str] = Counter()
    for word in words:
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            if word[cut:] in words:
                first = word[:cut]
                forms = (first.removesuffix(joined) + alone for joined, alone in joints if first.endswith(joined))
                if modifier := next((form for form in forms if form in words), None):
                    uses.update((modifier, word[cut:]))
    return sorted(sorted(uses, key=lambda part: (-uses[part], len(part), part))[:_MOST_WORDS])
