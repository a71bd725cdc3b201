"""BCP 47 language tags."""

import re
from collections.abc import Container
from functools import cache

from conformance.model.errors import ConformanceError, Location

ALL = "all"
_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8})*")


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
    """The longest listed tag that selects `lang`: `zh` selects `zh-Hans`, and `all` every language."""
    while lang:
        if lang in listed:
            return lang
        lang = lang.rpartition("-")[0]
    return ALL if ALL in listed else None
