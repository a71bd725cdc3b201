"""BCP 47 language tags."""

import re
from collections.abc import Collection, Container
from functools import cache, lru_cache

from conformance.model.errors import ConformanceError, Location

ALL = "all"
_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8})*")
# Withdrawn codes, and the three-letter codes of the languages that have rules or cases here.
_OTHER_CODES = {
    "ar": "ara arb", "az": "aze", "bg": "bul", "bn": "ben", "ca": "cat", "cs": "ces cze", "da": "dan", "de": "deu ger",
    "el": "ell gre", "en": "eng", "es": "spa", "et": "est", "fa": "fas per pes", "fi": "fin", "fr": "fra fre",
    "he": "iw heb", "hi": "hin", "hr": "hrv", "hu": "hun", "id": "in ind", "is": "isl ice", "it": "ita", "ja": "jpn",
    "jv": "jw", "km": "khm", "ko": "kor", "lo": "lao", "mk": "mkd mac", "my": "mya bur", "nb": "nob", "nl": "nld dut",
    "nn": "nno", "no": "nor", "pl": "pol", "pt": "por", "ro": "mo ron rum", "ru": "rus", "sk": "slk slo", "sr": "srp",
    "sv": "swe", "ta": "tam", "th": "tha", "tr": "tur", "uk": "ukr", "ur": "urd", "vi": "vie", "yi": "ji",
    "zh": "zho chi cmn",
}  # fmt: skip
USUAL_CODE = {other: code for code, others in _OTHER_CODES.items() for other in others.split()}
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


def primary_language(tag: str) -> str:
    """The usual code of a tag's language: `he` for `iw-IL`, and `de` for `deu`."""
    code = tag.partition("-")[0]
    return USUAL_CODE.get(code, code)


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
