"""The reference analyzers: an exact and a folded field for any language. They need the `reference` extra.

The word lists that a generated profile takes from the same dictionaries are here too.
"""

from functools import cache
from typing import TYPE_CHECKING

from conformance.model.errors import import_extra
from conformance.reference import verbs
from conformance.reference.compound_lists import Compounds, compounds_by_language, dictionary_compounds
from conformance.reference.tokens import FIELDS, Analysis, Field, Token
from conformance.reference.unsplit_words import derived_words, has_dictionaries, hebrew_words

if TYPE_CHECKING:
    from conformance.reference.analysis import Analyzer

__all__ = [
    "FIELDS",
    "Analysis",
    "Compounds",
    "Field",
    "Token",
    "analyzer",
    "compounds_by_language",
    "derived_words",
    "dictionary_compounds",
    "has_dictionaries",
    "hebrew_words",
    "library_versions",
]


def analyzer(lang: str) -> "Analyzer":
    """The shared analyzer for a BCP 47 tag. A language without rules of its own gets those of each word's script."""
    library_versions()
    from conformance.reference.analysis import for_language, language_of

    return for_language(language_of(lang))


@cache
def library_versions() -> dict[str, str]:
    """What the terms depend on: an index needs rebuilding when one changes. Raises if the extra is missing."""
    return {
        "ICU": import_extra("icu", "reference").ICU_VERSION,
        "PyStemmer": import_extra("Stemmer", "reference").version(),
        "simplemma": import_extra("simplemma", "reference").__version__,
        **verbs.all_versions(),
    }
