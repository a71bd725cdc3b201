"""The file of recorded index-time terms, which stands in for the index that is in production."""

from pathlib import Path

from msgspec import Struct

from conformance.model.files import read_versioned_json, write_json
from conformance.model.trials import TermsByField

VERSION = 1


class Recording(Struct, kw_only=True, forbid_unknown_fields=True, gc=False):
    target: str
    case: str
    trap: str
    lang: str
    text: str
    terms: TermsByField


class Snapshot(Struct, kw_only=True, forbid_unknown_fields=True):
    """`engines` gives the engine version that each target was recorded with."""

    version: int = VERSION
    engines: dict[str, str | None]
    recordings: list[Recording]


def read_snapshot(path: Path) -> Snapshot:
    if not path.exists():
        return Snapshot(engines={}, recordings=[])
    return read_versioned_json(path, Snapshot, "version", VERSION)


def write_snapshot(path: Path, snapshot: Snapshot) -> None:
    recordings = sorted(snapshot.recordings, key=lambda recording: (recording.target, recording.case, recording.text))
    ordered = Snapshot(engines=dict(sorted(snapshot.engines.items())), recordings=recordings)
    write_json(path, ordered)
