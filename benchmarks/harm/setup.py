"""What the benchmark needs of a setup on any engine."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from benchmarks.harm.searches import Search

# Snowball's and Lucene's name for each language, and a language whose settings get pasted in by mistake.
NAMES = {
    "en": "english", "de": "german", "fr": "french", "es": "spanish", "it": "italian", "pt": "portuguese",
    "nl": "dutch", "sv": "swedish", "da": "danish", "fi": "finnish", "hu": "hungarian", "ro": "romanian",
    "cs": "czech", "tr": "turkish", "ru": "russian", "el": "greek", "ar": "arabic", "hi": "hindi",
}  # fmt: skip
NEIGHBOURS = {
    "en": "de", "de": "nl", "fr": "it", "es": "pt", "it": "es", "pt": "es", "nl": "de", "sv": "da", "da": "sv",
    "fi": "sv", "hu": "fi", "ro": "it", "cs": "de", "tr": "de", "ru": "de", "el": "ru", "ar": "fr", "hi": "ru",
}  # fmt: skip


class Setup(Protocol):
    """Hashable, and equal to another that analyses alike."""

    def target(self, address: str) -> dict[str, Any]:
        """Its keys in `conformance.yaml`."""

    def hits(self, address: str, searches: Sequence[Search]) -> list[bool]:
        """Whether each query finds its document. It asks the engine itself, with none of the product's code."""


class Family(NamedTuple):
    """One kind of sound setup, and the changes that are made to it."""

    name: str
    server: str | None
    languages: Sequence[str]
    sound: Callable[[str], Any]
    harmful: Mapping[str, Callable[[Any], Setup]]
    harmless: Mapping[str, Callable[[Any], Setup]]
