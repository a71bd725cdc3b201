"""The one way from a language tag to its record."""

import re
from functools import lru_cache

from conformance.languages.record import Language
from conformance.languages.records import LANGUAGES

USUAL_CODE = {other: language.code for language in LANGUAGES for other in language.other_codes}
USUAL_CODE |= {
    other: variety.code for language in LANGUAGES for variety in language.varieties for other in variety.other_codes
}
_BY_CODE = {language.code: language for language in LANGUAGES}
_BY_CODE |= {variety.code: language for language in LANGUAGES for variety in language.varieties}


def primary_language(tag: str) -> str:
    """Returns the usual code of a tag's language: `he` for `iw-IL`, and `de` for `deu`. A variety keeps its code."""
    code = tag.partition("-")[0]
    return USUAL_CODE.get(code, code)


@lru_cache(maxsize=4_096)
def language_for(tag: str) -> Language:
    """Returns the record whose rules serve a tag: German for `de-CH`, `deu` and `ger`, Norwegian for `no` and `nn`.

    An unknown language gets a neutral record, which has its code and no rules.
    """
    code = _code_of(tag)
    return _BY_CODE.get(code) or Language(code=code)


@lru_cache(maxsize=4_096)
def dictionary_for(tag: str) -> str | None:
    """Returns the name of a tag's simplemma dictionary. A variety may have one of its own, as Nynorsk does."""
    language = language_for(tag)
    of_varieties = {variety.code: variety.dictionary for variety in language.varieties}
    return of_varieties.get(_code_of(tag)) or language.dictionary


def _code_of(tag: str) -> str:
    return primary_language(re.split("[-_]", tag)[0].lower())
