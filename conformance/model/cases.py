"""A case: a document, and the queries that must find it or miss it."""

from typing import Literal

from msgspec import Struct

from conformance.model.errors import Location

CaseMode = Literal["all", "phrase", "prefix"]
Level = Literal["must", "should"]
# `former` is a rule that the baseline recorded, and that the definition no longer has.
RuleKind = Literal[
    "synonym", "stem", "mapping", "elision", "any-word", "every-word", "ngrams", "word-length", "truncation",
    "token-limit", "value-limit", "stop-words", "whole-definition", "former",
]  # fmt: skip
LimitKind = Literal[
    "word-under", "word-over", "prefix-over", "infix-over", "text-over", "word-after", "words-differ-after"
]


class PassedLimit(Struct, frozen=True):
    """A limit of the definition that a case goes just past. `word-under` is a least size, and the others a greatest."""

    lang: str
    kind: LimitKind
    size: int

    def is_looser_than(self, other: "PassedLimit") -> bool:
        """Tells whether this is the same limit as the other, set to let more through."""
        if (self.lang, self.kind) != (other.lang, other.kind):
            return False
        return self.size < other.size if self.kind == "word-under" else self.size > other.size


class Derivation(Struct, frozen=True, omit_defaults=True):
    """The rule of a target's definition that a case was made from. The cases of one rule share a `group`."""

    rule: RuleKind
    group: str = ""
    passed_limit: PassedLimit | None = None


class Case(Struct, frozen=True, kw_only=True, gc=False):
    """A case ready to run. `id` is the full id, `trap/lang/name`; only a user's file gives it a `location`."""

    id: str
    trap: str
    lang: str
    locale: str
    document: str
    match: tuple[str, ...] = ()
    no_match: tuple[str, ...] = ()
    outranks: tuple[str, ...] = ()
    mode: CaseMode = "all"
    level: Level = "must"
    why: str | None = None
    source: str | None = None
    location: Location | None = None
    derived_from: Derivation | None = None

    @property
    def texts(self) -> tuple[str, ...]:
        """The document and each query, once each."""
        return tuple(dict.fromkeys((self.document, *self.match, *self.no_match)))
