"""A run's checks in a form that can be compared with another setup's, whose fields have other names."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from conformance.model.result import DECIDED, FAILING, Check
from conformance.reporters.text import finding


class Identity(NamedTuple):
    case: str
    check: str
    query: str | None
    rival: str | None


class FixVerdict(NamedTuple):
    """`passes` is None where nothing was decided. `finding` words whatever is not a pass.

    `is_own` of the user's own case. `fields_failing` counts those of a text's parity, and `terms` is the work on a
    recall check: how many its document stores, and how many its query looks up.
    """

    lang: str
    gated: bool
    passes: bool | None
    cause: str | None
    finding: str
    is_own: bool = False
    fields_failing: int = 0
    terms: tuple[int, int] = (0, 0)


class Verdicts(dict[Identity, FixVerdict]):
    @classmethod
    def of(cls, checks: Iterable[Check]) -> "Verdicts":
        """A text's parity is one verdict, the worst of its fields', so a new field cannot bring a failure in unseen."""
        verdicts = cls()
        for check in checks:
            passes = check.status not in FAILING if check.status in DECIDED else None
            identity = Identity(check.case, check.check, check.query, check.rival)
            known = verdicts.get(identity)
            failing = (known.fields_failing if known else 0) + (check.check == "parity" and passes is False)
            if not known or known.passes or check.status == "error":
                stored, asked = (sum(map(len, (t or {}).values())) for t in (check.index_terms, check.query_terms))
                said = "" if passes else finding(check)
                known = FixVerdict(check.lang, check.gated, passes, check.cause, said, check.file is not None)
                known = known._replace(terms=(stored, asked)) if check.check == "recall" else known
            verdicts[identity] = known._replace(fields_failing=failing)
        return verdicts

    def failures(self) -> dict[Identity, FixVerdict]:
        return {identity: verdict for identity, verdict in self.items() if verdict.passes is False}

    def mended_in(self, later: "Verdicts") -> list[Identity]:
        return [identity for identity in self.failures() if identity in later and later[identity].passes]

    def spoiled_in(self, later: "Verdicts") -> list[Identity]:
        """The checks of either level that passed, and then fail."""
        return [identity for identity in later.failures() if identity in self and self[identity].passes]

    def broken_in(self, later: "Verdicts") -> dict[Identity, FixVerdict]:
        """The gated checks that fail and did not before, or in more fields, and any that is no longer decided."""
        broken = {i: verdict for i, verdict in later.failures().items() if verdict.gated and i not in self}
        for identity, verdict in self.items():
            then = later.get(identity) or verdict._replace(passes=None, finding="it is no longer checked")
            if verdict.passes is None:
                continue
            is_worse = (then.passes or False) < verdict.passes or then.fields_failing > verdict.fields_failing
            if then.passes is None or (verdict.gated and then.gated and is_worse):
                broken[identity] = then
        return broken

    def less(self, case_ids: Container[str]) -> "Verdicts":
        return Verdicts({identity: verdict for identity, verdict in self.items() if identity.case not in case_ids})
