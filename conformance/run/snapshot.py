"""A configuration's part of the snapshot: what is compared, what is recorded, and when it proves nothing."""

from collections.abc import Iterator, Mapping
from operator import attrgetter

from conformance.model.config import Config
from conformance.model.errors import shown_path
from conformance.model.files import locked
from conformance.model.ownership import Ownership
from conformance.model.result import TargetResult
from conformance.model.snapshot import TargetSnapshot, read_snapshot, write_snapshot
from conformance.run.selection import Scope


class SnapshotFile:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._read()

    def _read(self) -> None:
        self._parts = read_snapshot(self._config.snapshot)
        self._ownership = Ownership(self._config, attrgetter("snapshot"), self._parts)

    def part(self, target: str) -> TargetSnapshot:
        owner = self._ownership.read_by(target)
        return self._parts[owner] if owner else TargetSnapshot(None, [])

    def notes(self, target: TargetResult) -> Iterator[str]:
        version, recordings = self.part(target.name)
        if recordings and version != target.engine_version:
            yield f"The snapshot was recorded on version {version}."
        if self._parts and not recordings:
            yield "The snapshot has no terms of this target, so its drift is not checked."

    def problems(self, scope: Scope) -> Iterator[str]:
        """Why drift would go unchecked."""
        if scope.selection.globs and len(scope.cases) == 1:  # A replay of one case is no gate.
            return
        config, name = self._config, shown_path(self._config.snapshot)
        if config.snapshot_named_at and not config.snapshot.exists():
            yield (
                f"{config.snapshot_named_at}: there is no snapshot {name}, so drift is not checked; restore it, "
                "record it with `conformance check --update-snapshot`, or remove the key"
            )
        if scope.selection.targets and all(map(self._ownership.read_by, scope.selection.targets)):
            return
        for target in sorted({owner.target for owner in self._ownership.orphans()} - set(config.target_names)):
            yield (
                f"{name}: it has terms of the target {target}, which the configuration lacks, so they are not "
                "compared. If you renamed it, check once under its old name; then run `conformance check "
                "--update-snapshot`"
            )

    def update(self, recorded: Mapping[str, TargetSnapshot], scope: Scope) -> Iterator[str]:
        """Replaces the recordings in the scope, and says what was written."""
        with locked(self._config.snapshot):
            self._read()  # Another run may have written it meanwhile.
            for target, new in recorded.items():
                kept = [recording for recording in self.part(target).recordings if not scope.covers(recording.case)]
                self._parts[self._ownership.own(target)] = new._replace(recordings=kept + new.recordings)
            for owner in self._ownership.orphans():
                if owner.target in recorded or not scope.selection.targets:
                    old = self._parts[owner].recordings
                    old[:] = [] if owner.target in recorded else [r for r in old if not scope.covers(r.case)]
            write_snapshot(self._config.snapshot, self._parts)
            self._read()
        texts = sum(len(new.recordings) for new in recorded.values())
        yield f"Wrote {shown_path(self._config.snapshot)}: the terms of {texts:,} texts."
        for target in (target for target, new in recorded.items() if not new.recordings):
            yield f"The target {target} shows no terms, so its drift cannot be checked."
