"""The `recommended` profile: the shared steps in front of the default parser, so that it also runs on MariaDB."""

from collections.abc import Sequence

from conformance import WordLists, preparation_profile

_KEYS = {"collation": "utf8mb4_bin", "stop_words": "none", "mode": "boolean"}
_STEPS = (
    *("invisible-characters", "apostrophe-forms", "width", "digits", "marks", "arabic-letters", "script-variants"),
    *("symbol-names", "optional-apostrophes", "prefixes", "elision", "attached-words", "casing", "query-stop-words"),
    *("spelling-variants", "folding", "light-stems", "cjk-bigrams", "letter-pairs", "short-words", "symbol-words"),
)


def generate(languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return preparation_profile(languages, lambda lang: _STEPS, lambda lang: _KEYS)
