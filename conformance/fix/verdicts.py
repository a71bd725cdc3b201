"""A run's checks in a form that can be compared with another setup's, whose fields have other names."""

from collections.abc import Iterable
from typing import NamedTuple

from conformance.model.result import DECIDED, FAILING, Check
from conformance.reporters.text import finding


class Identity(NamedTuple):
    case: str
    check: str
    query: str | None
    rival: str | None


class FixVerdict(NamedTuple):
    """`passes` is None where nothing was decided. `finding` words whatever is not a pass."""

    lang: str
    gated: bool
    passes: bool | None
    cause: str | None
    finding: str


class Verdicts(dict[Identity, FixVerdict]):
    @classmethod
    def of(cls, checks: Iterable[Check]) -> "Verdicts":
        """A text's parity is one verdict, the worst of its fields', so a new field cannot bring a failure in unseen."""
        verdicts = cls()
        for check in checks:
            passes = check.status not in FAILING if check.status in DECIDED else None
            identity = Identity(check.case, check.check, check.query, check.rival)
            if identity not in verdicts or verdicts[identity].passes or check.status == "error":
                verdicts[identity] = FixVerdict(
                    check.lang, check.gated, passes, check.cause, "" if passes else finding(check)
                )
        return verdicts

    def failures(self) -> dict[Identity, FixVerdict]:
        return {identity: verdict for identity, verdict in self.items() if verdict.passes is False}

    def mended_in(self, later: "Verdicts") -> list[Identity]:
        return [identity for identity in self.failures() if identity in later and later[identity].passes]

    def spoiled_in(self, later: "Verdicts") -> list[Identity]:
        """The checks of either level that passed, and then fail."""
        return [identity for identity in later.failures() if identity in self and self[identity].passes]

    def broken_in(self, later: "Verdicts") -> dict[Identity, FixVerdict]:
        """The gated checks that fail and did not before, and any check that was decided and no longer is."""
        broken = {i: verdict for i, verdict in later.failures().items() if verdict.gated and i not in self}
        for identity, verdict in self.items():
            then = later.get(identity) or verdict._replace(passes=None, finding="it is no longer checked")
            if verdict.passes is not None and (then.passes is None or (verdict.gated and then.passes < verdict.passes)):
                broken[identity] = then
        return broken
