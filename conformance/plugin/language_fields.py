"""Which of a definition's fields are for other languages, as their names tell."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from conformance.config.case_files import builtin_language_like
from conformance.config.targets import Target
from conformance.languages.lookup import language_for
from conformance.languages.names import language_in, words_in_name

_OTHER_LANGUAGES = "other"


def without_other_languages(names: Sequence[str], tag: str, main: Sequence[str], target: Target) -> list[str]:
    """Leaves out each field that has a twin for this language: of `title_de` and `title_fr`, German keeps the first.

    The `main` fields are for this language whatever their names.
    """

    @cache
    def names_a_language(word: str) -> bool:
        # `title_af` and `part_no` name a language only where the target serves it.
        usual = builtin_language_like(word) or (language_for(word).name and word)
        is_served = len(word) == 2 and usual and target.listed_as(usual)
        return bool(is_served or word == _OTHER_LANGUAGES or (language_in(word) and word != "no"))

    def is_in_language(name: str) -> bool:
        named = [language_in(word) or word for word in words_in_name(name) if names_a_language(word)]
        return name in main or language_for(tag).code in {language_for(word).code for word in named[:1]}

    families = {
        name: _family(name, names_a_language)
        for name in (*main, *names)
        if any(map(names_a_language, words_in_name(name)))
    }
    served = {family for name, family in families.items() if is_in_language(name)}
    return [name for name in names if is_in_language(name) or families.get(name) not in served]


def _family(name: str, names_a_language: Callable[[str], bool]) -> tuple[str, ...]:
    """Returns the words and numbers of a field's name, less its language, script and region."""
    without_region = re.sub(r"(?<=[a-z]{2})[-_]([A-Z]{2}|[Hh]an[st])(?![A-Za-z])", "", name)
    words = [word for word in words_in_name(without_region) if not names_a_language(word)]
    return (*words, *re.findall(r"\d+", name))
