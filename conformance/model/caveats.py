"""What a verdict must admit where its target is a copy of the application's search, or a guess at it."""

from collections.abc import Sequence

from msgspec import Struct

_OWN_SEARCH = "`retriever` (Python or JavaScript) or the `http` backend"


class Caveat(Struct, frozen=True):
    """`what` is a clause, such as "the query is a guess". `real_test` names what tests the real search instead."""

    what: str
    real_test: str = _OWN_SEARCH

    @classmethod
    def on_query(cls, *, is_guess: bool, real_test: str = _OWN_SEARCH) -> "Caveat":
        """For a query that the backend makes up or, unless `is_guess`, that was pasted into the configuration."""
        if is_guess:
            return cls("the query is a guess", real_test)
        return cls("the query is a copy, so a change in the application is not seen", real_test)


def with_guessed_keys(caveats: Sequence[Caveat], keys: Sequence[str]) -> list[Caveat]:
    """Adds the keys that `init` guessed to the first caveat, so that a target has one line."""
    if not keys:
        return list(caveats)
    guessed = f"`init` guessed {' and '.join(f'`{key}`' for key in keys)} (confirm, then remove `guessed`)"
    if not caveats:
        return [Caveat(guessed)]
    return [Caveat(f"{guessed}, and {caveats[0].what}", caveats[0].real_test), *caveats[1:]]
