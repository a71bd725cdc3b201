"""BCP 47 language tags."""

import re
from collections.abc import Collection, Container, Iterable
from copy import deepcopy
from functools import cache, lru_cache
from typing import Any

from conformance.languages.lookup import language_for, primary_language
from conformance.languages.record import Language
from conformance.languages.records import LANGUAGES
from conformance.model.errors import ConformanceError, Location

ALL = "all"
_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8})*")
# Serbian has no entry: its regions write both scripts.
_IMPLIED_SCRIPT = {
    **dict.fromkeys(("zh-CN", "zh-SG", "zh-MY"), "zh-Hans"),
    **dict.fromkeys(("zh-TW", "zh-HK", "zh-MO"), "zh-Hant"),
}
_NORWEGIAN = {"no": "nb", "nb": "no", "nn": "no"}
_SCRIPT_AND_REGION = re.compile(r"([a-z]+)(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?(?=-|$)")


def language_tag(written: object, location: Location | None = None) -> str:
    """The usual spelling of a tag, however it was typed: `zh_hans` is `zh-Hans`."""
    tag = _usual_spelling(str(written)) if isinstance(written, str) else None
    if tag is None:
        raise ConformanceError(
            f"`{written}` is not a language tag such as tr, pt-BR or zh-Hans; write several as [tr, de]", location
        )
    return tag


@cache
def _usual_spelling(written: str) -> str | None:
    lowered = written.strip().replace("_", "-").lower()
    if not _TAG.fullmatch(lowered):
        return None
    language, *subtags = lowered.split("-")
    return "-".join([language, *(s.upper() if len(s) == 2 else s.title() if len(s) == 4 else s for s in subtags)])


def best_match(lang: str, listed: Container[str]) -> str | None:
    """The narrowest listed tag that selects `lang`: `zh-Hans`, then `zh`, then `all` for `zh-CN`.

    Only `lang` is respelt, never a listed tag, so the built-in cases that a configuration selects stay the same.
    """
    return next((tag for tag in _selecting(lang) if tag in listed), None)


def served_as(lang: str, listed: Collection[str]) -> str | None:
    """The tag under which a corpus's documents are searched: their own, or a listed one that means the same.

    A corpus's tags come from other software, so `no` serves `nb` here, and `zh-CN` serves `zh` and `zh-Hans`.
    """
    if best_match(lang, listed):
        return lang
    meant = [*_selecting(lang), _NORWEGIAN.get(primary_language(lang))]
    if _with_usual_code(lang) == "zh":
        meant.append("zh-Hans")
    respelt = {tag: _with_usual_code(tag) for tag in listed}
    return next((tag for one in meant for tag, own in respelt.items() if _IMPLIED_SCRIPT.get(own, own) == one), None)


def languages_among(listed: Iterable[str]) -> list[Language]:
    """Returns the record of each listed tag, once and in the order of their codes. `all` stands for every record."""
    found: dict[str, Language] = {}
    for tag in listed:
        for language in LANGUAGES if tag == ALL else [language_for(tag)]:
            found[language.code] = language
    return [found[code] for code in sorted(found)]


def served(listed: Iterable[str], known: Iterable[str]) -> list[str]:
    """Returns the usual codes of those `known` languages that the listed tags select."""
    wanted = {language_for(tag).code for tag in listed}
    codes = {language_for(tag).code for tag in known}
    return sorted(codes if ALL in wanted else codes & wanted)


def with_varieties(by_language: dict[str, Any]) -> dict[str, Any]:
    """Returns a profile's `languages` map with each entry repeated for the language's varieties: `no` as `nb`."""
    found = dict(by_language)
    for code, keys in by_language.items():
        for variety in sorted(language_for(code).varieties):
            found.setdefault(variety.code, deepcopy(keys))
    return found


def _with_usual_code(tag: str) -> str:
    return primary_language(tag) + "".join(tag.partition("-")[1:])


@lru_cache(maxsize=4_096)
def _selecting(lang: str) -> tuple[str, ...]:
    """Every tag that selects `lang`, the narrowest first."""
    usual = _with_usual_code(lang)
    tags = [tag.rsplit("-", cut)[0] for cut in range(lang.count("-")) for tag in (lang, usual)]
    if (parts := _SCRIPT_AND_REGION.match(usual)) and parts[3]:
        code, script, region = parts.groups()
        implied = _IMPLIED_SCRIPT.get(code + region)
        if script and implied in {None, code + script}:
            tags.append(code + region)
        elif implied and not script:
            tags += [implied + region, implied]
    return (*tags, lang.partition("-")[0], primary_language(lang), ALL)
