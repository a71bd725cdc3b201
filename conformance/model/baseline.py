"""What a baseline accepts and protects of one target."""

from typing import Literal, NamedTuple

from msgspec import Struct

from conformance.model.abilities import AbilityKey, Value
from conformance.model.cases import PassedLimit
from conformance.model.rule_lists import ProtectedList
from conformance.model.verdict_causes import Breakdown

BaselinedKind = Literal["parity", "self", "recall", "precision", "ranking"]
Holds = Literal["all", "must"]
AcceptedCause = Literal[Breakdown, "any"]
Search = tuple[str, str]  # A query, and a document that it finds.


class Known(NamedTuple):
    """The identity of one of a target's checks. With no `case`, it is every check of a kind.

    With no `input`, it is that check in every input.
    """

    case: str | None
    check: BaselinedKind
    query: str | None = None
    rival: str | None = None
    field: str | None = None
    input: str | None = None


class Accepted(NamedTuple):
    """`cases` is the case's file, where only `--cases` runs it.

    `cause` is the breakdown that is accepted too, or `any` of them. `may_pass` says when the check can pass with
    nothing mended, so that the entry need not be removed at once. `may_be_gone` says the same of a check that is no
    longer made. `passed_limit` is the limit that its case goes just past.
    """

    status: Literal["fail", "unsupported"] = "fail"
    cause: AcceptedCause | None = None
    cases: str | None = None
    note: str | None = None
    may_pass: Literal["never", "without-terms", "always"] = "never"
    may_be_gone: bool = False
    passed_limit: PassedLimit | None = None


class ProtectedRule(NamedTuple):
    """The searches that one rule of the definition made work. `rule` is its kind, such as `synonym`."""

    lang: str
    rule: str
    finds: tuple[Search, ...]


class TargetBaseline(Struct):
    """Where it `holds` only `must`, it was not recorded in full, and the levels still decide what else is red.

    `holds_other_cases` is the same for the cases that only `--cases` runs. `cases` is `builtin` where its abilities and
    lists are of such a run, since the configuration has no built-in cases.
    """

    known: dict[Known, Accepted] = {}
    holds: Holds = "all"
    rules: list[ProtectedRule] = []
    holds_other_cases: bool = True
    abilities: dict[AbilityKey, Value] = {}
    lists: list[ProtectedList] = []
    cases: Literal["builtin"] | None = None
