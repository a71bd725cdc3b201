"""The `recommended` profile: the engine's own stemmers where it has them, and the shared steps in front."""

from collections.abc import Sequence

from conformance import WordLists, preparation_profile
from conformance.engines.mongodb.languages import NO_LANGUAGE, name_for
from conformance.engines.mongodb.settings import Json
from conformance.languages import language_for

_STEPS = (
    *("invisible-characters", "apostrophe-forms", "width", "digits", "marks", "arabic-letters", "script-variants"),
    *("symbol-names", "case-boundaries", "optional-hyphens", "optional-apostrophes", "prefixes", "attached-words"),
    *("split-punctuation", "casing", "spelling-variants", "folding", "cjk-bigrams", "letter-pairs", "symbol-words"),
    "marks-in-words",
)
# Their words become pairs of letters. Any one pair would find nearly everything, so each is required.
_IN_PAIRS = {"ja", "km", "ko", "lo", "my", "th", "zh"}


def generate(languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return preparation_profile(languages, _steps, _keys)


def _steps(lang: str) -> tuple[str, ...]:
    return (*_STEPS, "light-stems") if name_for(lang) == NO_LANGUAGE else _STEPS


def _keys(lang: str) -> Json:
    keys: Json = {"default_language": name_for(lang)}
    return keys | {"quote_words": True} if language_for(lang).code in _IN_PAIRS else keys
