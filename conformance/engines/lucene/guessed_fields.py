"""For `init` on a Lucene server: which fields are likely searched together, and how to tell the user."""

from collections.abc import Callable, Sequence

from conformance.model.errors import some_of
from conformance.plugin.names import has_side_purpose

# An assumed query has a clause for each word in each field, and the engines take 1,024 clauses.
_MOST_GUESSED_FIELDS = 10
_MOST_REPEATED_FIELDS = 2
FIELD_IS_A_GUESS = "`field` is a guess; name the fields that your application searches."


def searched_together(candidates: Sequence[str], shares_text: Callable[[str, str], bool]) -> list[str]:
    """Returns the first field, and each other that holds a text of its own and is not there to sort by.

    `shares_text` says whether the first of two fields is copied to the second, or is made from the same one.
    """
    chosen = list(candidates[:1])
    for name in candidates[1:]:
        is_repeat = any(shares_text(name, other) or shares_text(other, name) for other in chosen)
        if not (is_repeat or has_side_purpose(name)):
            chosen.append(name)
    return chosen[:_MOST_GUESSED_FIELDS]


def inputs_in_words(names: list[str], listed: Sequence[str] = ()) -> str:
    """Says which inputs were found, the main one first. It repeats no long list of `listed` fields."""
    main, *others = names
    if not others:
        return f"The only input is {main}."
    unlisted = [name for name in others if name not in listed]
    if len(others) - len(unlisted) <= _MOST_REPEATED_FIELDS:
        return f"The main input is {main}, and the cases also run in {some_of(others, _MOST_GUESSED_FIELDS)}."
    more = f", and in {some_of(unlisted, _MOST_GUESSED_FIELDS)}" if unlisted else ""
    return f"The main input is {main}, and the cases also run in the other fields below{more}."
