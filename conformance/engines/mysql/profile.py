"""The `recommended` profile: the shared steps in front of the default parser, so that it also runs on MariaDB."""

from collections.abc import Sequence

from conformance import WordLists, preparation_profile

# The steps do the folding, since a collation that folds accents also takes ガ for カ.
_KEYS = {"collation": "utf8mb4_bin", "stop_words": "none", "mode": "boolean"}
_STEPS = (
    *("invisible-characters", "apostrophe-forms", "width", "digits", "marks", "arabic-letters", "script-variants"),
    *("symbol-names", "optional-apostrophes", "apostrophes", "prefixes", "elision", "attached-words", "casing"),
    *("spelling-variants", "no-accents", "light-stems", "cjk-bigrams", "letter-pairs"),
    # The parser drops short words and symbols, and splits at some scripts' marks.
    *("short-words", "symbol-words", "marks-in-words"),
)


def generate(languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return preparation_profile(languages, lambda lang: _STEPS, lambda lang: _KEYS)
