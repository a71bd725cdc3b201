"""Advice that holds only of some setups and texts."""

from collections.abc import Mapping, Sequence
from enum import Flag, auto
from typing import NamedTuple


class Trait(Flag):
    """Something that a setup does and its stages do not show. Several are joined with `|`."""

    NONE = 0
    STEMS = auto()
    """The tokenizer stems the words."""
    STORES_UNSTEMMED = auto()
    """The words are stored as they are written, perhaps beside their stems."""
    NGRAMS = auto()
    """The tokenizer makes n-grams, and no words."""
    KEEPS_ACCENTS = auto()
    MARKS_IN_WORDS = auto()
    """Combining marks count as part of a word."""
    PUNCTUATION_IN_WORDS = auto()
    """Some punctuation has been declared part of a word."""
    MATCHES_FROM_START = auto()
    """A query matches a text only from its first word on."""
    UNANALYSED_WILDCARD = auto()
    """The query adds a wildcard to the typed text, and leaves that word unanalysed."""
    FUZZY = auto()
    """The query allows typos."""


class Remedy(NamedTuple):
    """Advice with conditions, all of which must hold. A text condition is a regular expression, in any letter case.

    `has`, `query_has` and `blamed` each need a stage whose kind matches: on either side, on the query side, or the one
    that decided the outcome. `{stage}` in the text then names it. `lacks` needs there to be none.
    """

    text: str
    has: str = ""
    query_has: str = ""
    blamed: str = ""
    lacks: str = ""
    # Of a stage that changed the text, and that the named stage comes before or after. `{other}` names it.
    before: str = ""
    after: str = ""
    # The setup has all the traits of `when`, and none of `unless`.
    when: Trait = Trait.NONE
    unless: Trait = Trait.NONE
    # Of the query, a line break, and the document.
    texts: str = ""
    # Of the whole language tag, less its script and region.
    lang: str = ""
    # Whether the query has turned out to be an OR.
    any_word_hits: bool | None = None


# For each cause, one text, or several of which the first that fits is given.
Remedies = Mapping[str, str | Sequence[str | Remedy]]
