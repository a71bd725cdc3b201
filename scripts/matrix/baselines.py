"""The `recommended` profiles' baselines, against the failures that the matrix recorded."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from conformance.config.yaml_file import yaml_line
from conformance.model.baseline import Known
from conformance.model.files import write_text
from conformance.plugin.registry import profile_folders
from conformance.run.baseline_file import read_baseline
from scripts.matrix.figures import FILE, Failure, Matrix, stale_engines
from scripts.matrix.running import ENGINES

Notes = dict[Known, str | None]
_HEADER = """\
# Known failures. They still run, and one that starts to pass must be removed.
# `python -m scripts.matrix --baselines` writes this file, and keeps each entry's `note`.
"""


def baseline_file(backend: str) -> Path | None:
    folder = profile_folders(backend).get("recommended")
    if not folder or not (folder / "baseline.yaml").exists():
        return None
    # An engine that runs another's profile may have an older Lucene, and other failures.
    return folder / "baseline.yaml" if folder.parent.name == backend else FILE.with_name(f"{backend}-baseline.yaml")


def read_notes(path: Path) -> Notes:
    parts = (read_baseline(path, []) or {}).values()
    return {entry: accepted.note for part in parts for entry, accepted in part.known.items()}


def accepting(old: Notes, failures: Sequence[Failure], languages: Sequence[str] = ()) -> Notes:
    """These failures of a run on `languages`, or on all. A new one takes the note of the nearest with its cause."""
    noted = [failure for failure in failures if old.get(failure.known) and failure.cause not in {None, "unknown"}]

    def note(new: Failure) -> str | None:
        alike = [other for other in noted if other.cause == new.cause]
        nearest = max(alike, key=lambda other: _likeness(new, other), default=None)
        return old.get(new.known) or (old[nearest.known] if nearest else None)

    not_run = {
        entry: kept for entry, kept in old.items() if languages and str(entry.case).split("/")[1] not in languages
    }
    return not_run | {failure.known: note(failure) for failure in failures}


def _likeness(one: Failure, other: Failure) -> tuple[bool, ...]:
    (trap, lang, *_), (other_trap, other_lang, *_) = one.case.split("/"), other.case.split("/")
    return one.check == other.check, trap == other_trap, lang == other_lang


def write_notes(path: Path, target: str, notes: Mapping[Known, str | None]) -> None:
    """Version 1 holds only the gated checks, so a profile's user is not held to the rest."""
    entries = (
        {"target": target, **entry._asdict(), "note": notes[entry]}
        for entry in sorted(notes, key=lambda entry: [part or "" for part in entry])
    )
    lines = (yaml_line({key: value for key, value in entry.items() if value is not None}) for entry in entries)
    listed = "".join(f"\n  - {line}" for line in lines) or " []"
    write_text(path, f"{_HEADER}known:{listed}\nversion: 1\n")


def _old_and_new(matrix: Matrix, backend: str, path: Path) -> tuple[Notes, Notes]:
    failures = [failure for failure in matrix.failures if failure.target == f"{backend}-recommended"]
    return (old := read_notes(path)), accepting(old, failures, ENGINES[backend].languages)


def differing_baselines(matrix: Matrix, backends: Iterable[str]) -> list[str]:
    both = {name: _old_and_new(matrix, name, path) for name in backends if (path := baseline_file(name))}
    return [name for name, (old, new) in both.items() if old.keys() != new.keys()]


def rewrite_baselines(matrix: Matrix, backends: Iterable[str]) -> Iterator[str]:
    """Says what became of each."""
    stale = stale_engines(matrix)
    for backend in backends:
        if not (path := baseline_file(backend)):
            continue
        if backend in stale:
            yield f"{backend}: left alone, since its figures are stale"
            continue
        old, new = _old_and_new(matrix, backend, path)
        if old != new:
            write_notes(path, f"{backend}-recommended", new)
        yield f"{backend}: {len(new.keys() - old.keys())} added, {len(old.keys() - new.keys())} removed"
        yield from (f"  needs a note: {entry.case} {entry.check} {entry.query}" for entry in new if not new[entry])
