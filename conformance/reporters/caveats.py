"""The line beside a verdict that says where a target is a copy or a guess."""

from collections import defaultdict
from collections.abc import Iterable

from conformance.model.caveats import Caveat
from conformance.model.errors import some_of
from conformance.model.result import TargetResult
from conformance.reporters.document import Line
from conformance.reporters.spans import Prose

_MOST_NAMES = 3
_LONGEST = 1_000


def sentences(targets: Iterable[TargetResult]) -> list[str]:
    """Targets with the same caveat share a sentence. One that did not run has no verdict to qualify."""
    names: dict[Caveat, list[str]] = defaultdict(list)
    for target in targets:
        if not (target.error or target.skipped):
            for caveat in target.caveats or ():
                names[caveat].append(target.name)
    return [
        f"On {some_of(own, _MOST_NAMES)}, {caveat.what}. To test the real search, use {caveat.real_test}."
        for caveat, own in names.items()
    ]


def lines(targets: Iterable[TargetResult]) -> list[Line]:
    return [Line(Prose(sentence, _LONGEST), "caution") for sentence in sentences(targets)]
