"""Advice that holds only of some setups and texts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Remedy(NamedTuple):
    """Each condition is a regular expression, searched for in any letter case, and all that are given must hold.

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
    # Of the target's keys and the engine's details.
    keys: str = ""
    # Of the query, a line break, and the document.
    texts: str = ""
    # Of the whole language tag, less its script and region.
    lang: str = ""
    # Whether the query has turned out to be an OR.
    any_word_hits: bool | None = None


# For each cause, one text, or several of which the first that fits is given.
Remedies = Mapping[str, str | Sequence[str | Remedy]]
