"""The `recommended` profile, in which Python makes the terms and the engine only stores them."""

from collections.abc import Sequence

from conformance import WordLists
from conformance.embedded import recommended_profile


def generate(languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return recommended_profile({"tokenizer": "whitespace"}, languages, words)
