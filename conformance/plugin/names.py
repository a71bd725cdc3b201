"""The language that a field's, analyzer's or configuration's name points to."""

import re

# Each tag, with the words that engines and teams use for it.
_WORDS = {
    "ar": "arabic", "az": "azerbaijani azeri", "bg": "bulgarian", "bn": "bengali", "ca": "catalan", "ckb": "sorani",
    "cs": "czech", "da": "danish", "de": "german deutsch", "el": "greek", "en": "english", "es": "spanish",
    "et": "estonian", "eu": "basque", "fa": "persian farsi", "fi": "finnish", "fr": "french", "ga": "irish",
    "gl": "galician", "he": "hebrew iw", "hi": "hindi", "hr": "croatian", "hu": "hungarian", "hy": "armenian",
    "id": "indonesian", "is": "icelandic", "it": "italian", "ja": "japanese kuromoji sudachi jp",
    "ko": "korean nori", "lt": "lithuanian", "lv": "latvian", "mk": "macedonian", "nb": "norwegian",
    "ne": "nepali", "nl": "dutch", "pl": "polish stempel", "pt": "portuguese brazilian", "ro": "romanian",
    "ru": "russian", "sk": "slovak", "sl": "slovenian slovene", "sr": "serbian", "sv": "swedish", "ta": "tamil",
    "th": "thai", "tr": "turkish", "uk": "ukrainian", "ur": "urdu", "vi": "vietnamese", "yi": "yiddish",
    "zh": "chinese smartcn",
}  # fmt: skip
_TAGS = {word: tag for tag, words in _WORDS.items() for word in [tag, *words.split()]}
_CHINESE = {"hans": "zh-Hans", "cn": "zh-Hans", "hant": "zh-Hant", "tw": "zh-Hant", "hk": "zh-Hant"}
# `user_id` and `is_active` name no language.
_EVERYDAY = {"id", "is"}
_SIDE_PURPOSES = re.compile(
    "raw|exact|keywords?|verbatim|untouched|original|sort(able)?|facet|suggest(ions?)?|(auto)?complet(e|ion)|typeahead"
    "|prefix|edge|(edge)?n?grams?|(bi|tri)grams?|shingles?|reversed?|phonetic|spell(ing|check)?"
)
_LIKELY_NAMES = ("title", "headline", "heading", "subject", "name", "content", "text", "body", "description", "default")


def language_in(name: str) -> str | None:
    """`title_tr`, `body.de`, `titleFr`, `name_pt_BR` and `turkish` each give a tag, for the user to confirm."""
    words = _words(name)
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


def unusual_name(path: str) -> tuple[int, bool]:
    """A sort key that puts the fields first which are likeliest to be searched."""
    words = _words(path)
    rank = next((rank for rank, name in enumerate(_LIKELY_NAMES) if name in words), len(_LIKELY_NAMES))
    return rank, "default" not in words


def is_likely_name(name: str) -> bool:
    return unusual_name(name)[0] < len(_LIKELY_NAMES)


def has_side_purpose(name: str) -> bool:
    """Such as `title.raw` or `name_sort`, which serve beside the field that is searched."""
    return any(map(_SIDE_PURPOSES.fullmatch, _words(name)))


def _words(name: str) -> list[str]:
    return re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
