"""Turns what an earlier release wrote into today's baseline, so that judging knows one version."""

from collections.abc import Iterable

from msgspec.structs import replace

from conformance.checks.definition_cases import is_derived_id
from conformance.checks.plan import UNUSUAL_SPACE
from conformance.model.baseline import Accepted, Known, TargetBaseline
from conformance.run.ownership import NO_CONFIG, Owner

Parts = dict[Owner, TargetBaseline]


def upgraded(parts: Parts, version: int, target_names: Iterable[str]) -> Parts:
    """`target_names` are those of the configuration that reads the file."""
    if version == 1:
        parts = _from_version_1(parts, target_names)
    for part in parts.values():
        for known, accepted in part.known.items():
            if version < 3 and accepted.status == "fail":  # Causes were not recorded.
                accepted = accepted._replace(cause="any")
            # A partial update keeps an earlier release's entries, which is why this goes by the cause.
            part.known[known] = _with_leave_to_pass(known, accepted, part) if accepted.cause == "any" else accepted
    return parts


def _from_version_1(parts: Parts, target_names: Iterable[str]) -> Parts:
    """It names no configuration, lists only the failures that their level gates, and leaves out a target with none."""
    by_name = {name: TargetBaseline() for name in target_names} | {owner.target: part for owner, part in parts.items()}
    return {
        Owner(NO_CONFIG, name): replace(part, holds="must", holds_other_cases=False) for name, part in by_name.items()
    }


def _with_leave_to_pass(known: Known, accepted: Accepted, part: TargetBaseline) -> Accepted:
    """Earlier releases made some checks that could fail on a sound engine."""
    if is_derived_id(known.case or ""):  # It may be of a rule that its chain did not really promise.
        accepted = accepted._replace(may_be_gone=True)
    query = known.query or ""
    if UNUSUAL_SPACE.search(query):  # It was cut at a space at which the engine does not split.
        return accepted._replace(may_pass="always")
    if " " in query and part.holds == "must":  # A stop word was asked alone, where no terms showed it to be one.
        return accepted._replace(may_pass="without-terms")
    return accepted
