"""What the analyzers return."""

from typing import Literal, NamedTuple

Field = Literal["exact", "folded"]
FIELDS: tuple[Field, ...] = ("exact", "folded")


class Token(NamedTuple):
    """A term and the place of its word. Index-side expansions share their word's position."""

    term: str
    position: int


class Analysis(NamedTuple):
    """One text's tokens in both fields, in order of position."""

    exact: list[Token]
    folded: list[Token]

    def tokens(self, field: Field) -> list[Token]:
        return {"exact": self.exact, "folded": self.folded}[field]

    def terms(self, field: Field) -> list[str]:
        return [token.term for token in self.tokens(field)]
