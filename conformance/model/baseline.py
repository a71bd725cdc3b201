"""The file of known failures."""

from pathlib import Path
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from conformance.model.errors import ConformanceError
from conformance.model.files import require_version, write_text
from conformance.model.validation import build, entries, require_mapping
from conformance.model.yaml_file import read_yaml, yaml_scalar

VERSION = 1
MAX_MEGABYTES = 256
BaselinedKind = Literal["parity", "self", "recall", "precision", "ranking"]
_HEADER = """\
# Known failures. They still run, and one that starts to pass must be removed.
# `conformance check --update-baseline` writes this file, and keeps each entry's `note`.
"""


class Known(NamedTuple):
    """The identity of a check."""

    target: str
    case: str
    check: BaselinedKind
    query: str | None
    rival: str | None
    field: str | None


Baseline = dict[Known, str | None]  # With each entry's note.


class _Entry(Struct, kw_only=True):
    target: str
    case: str
    check: BaselinedKind
    query: str
    rival: str | None = None
    field: str | None = None
    note: str | None = None


class _File(Struct, kw_only=True):
    version: int
    known: Any = ()


def read_baseline(path: Path) -> Baseline:
    if not path.exists():
        return {}
    tree = read_yaml(path, MAX_MEGABYTES)
    require_version(tree.get("version"), VERSION, tree.location())
    if "known" not in tree or not isinstance(tree["known"] or [], list):
        raise ConformanceError("the baseline has no list `known`: it is cut short or damaged", tree.location())
    baseline: Baseline = {}
    for item in build(_File, entries(tree), tree.location()).known:
        written = require_mapping(item, "each baseline entry", tree.location("known"))
        if written.get("check") == "drift":
            raise ConformanceError("`drift` cannot be baselined; reindex and update the snapshot", written.location())
        entry = build(_Entry, entries(written, always_text={"target", "query"}), written.location())
        known = Known(entry.target, entry.case, entry.check, entry.query, entry.rival, entry.field)
        baseline[known] = entry.note or baseline.get(known)
    return baseline


def write_baseline(path: Path, baseline: Baseline) -> None:
    """An entry is one flow mapping on one line: it merges well, and a file cut inside one does not parse.

    `version` comes last, so that a file cut between two entries is refused too.
    """
    lines = ["known:" if baseline else "known: []"]
    for known in sorted(baseline, key=lambda known: [part or "" for part in known]):
        values = known._asdict() | {"note": baseline[known]}
        pairs = (f"{key}: {yaml_scalar(value)}" for key, value in values.items() if value is not None)
        lines.append(f"  - {{{', '.join(pairs)}}}")
    write_text(path, _HEADER + "\n".join([*lines, f"version: {VERSION}\n"]))
