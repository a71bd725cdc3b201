"""The language that a field's, analyzer's or configuration's name points to."""

import re

from conformance.languages.records import LANGUAGES

_TAGS = {
    word: language.code for language in LANGUAGES if language.named_by for word in (language.code, *language.named_by)
}
_CHINESE = {"hans": "zh-Hans", "cn": "zh-Hans", "hant": "zh-Hant", "tw": "zh-Hant", "hk": "zh-Hant"}
# `user_id` and `is_active` name no language.
_EVERYDAY = {"id", "is"}


def language_in(name: str) -> str | None:
    """`title_tr`, `body.de`, `titleFr`, `name_pt_BR` and `turkish` each give a tag, for the user to confirm."""
    words = words_in_name(name)
    found = [number for number, word in enumerate(words) if word in _TAGS and word not in _EVERYDAY]
    if not found:
        return None
    # A spelt-out name is surer than a tag. Of two tags side by side, as in `fr_CA`, the second is a region.
    first = next((number for number in found if len(words[number]) > 3), found[0])
    tag = _TAGS[words[first]]
    return _CHINESE.get("".join(words[first + 1 : first + 2]), tag) if tag == "zh" else tag


def languages_in(name: str) -> list[str]:
    """As `language_in`, and `cjk` stands for its three languages."""
    if tag := language_in(name):
        return [tag]
    return ["zh", "ja", "ko"] if re.search(r"(?<![a-z])cjk(?![a-z])", name.lower()) else []


def words_in_name(name: str) -> list[str]:
    """Returns `title` and `fr` for `titleFr`, `title_fr` and `title.fr`."""
    return re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
