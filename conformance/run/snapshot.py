"""A configuration's part of the snapshot: what is compared, what is recorded, and when it proves nothing."""

from collections.abc import Iterator, Mapping
from operator import attrgetter

from conformance.config.configuration import Config
from conformance.model.errors import shown_path
from conformance.model.files import locked
from conformance.model.result import Check, TargetResult
from conformance.run.ownership import Ownership
from conformance.run.selection import Scope
from conformance.run.snapshot_file import TargetSnapshot, read_snapshot, write_snapshot

_UPDATE = "`conformance check --update-snapshot`"


class SnapshotFile:
    def __init__(self, config: Config, *, resolve_conflicts: bool = False) -> None:
        self._config = config
        self._resolve_conflicts = resolve_conflicts
        self._read()

    def _read(self) -> None:
        parts = read_snapshot(self._config.snapshot, resolve_conflicts=self._resolve_conflicts)
        self._owned = Ownership(self._config, attrgetter("snapshot"), parts)

    def part(self, target: str) -> TargetSnapshot:
        return self._owned.part(target) or TargetSnapshot(None, [])

    def notes(self, target: TargetResult) -> Iterator[str]:
        version, recordings = self.part(target.name)
        if recordings and version != target.engine_version:
            yield f"The snapshot was recorded on version {version}."

    def problems(self, scope: Scope) -> Iterator[str]:
        """Why drift would go unchecked, as far as is known before the run."""
        if scope.is_replay:
            return
        config, name = self._config, shown_path(self._config.snapshot)
        if config.snapshot_named_at and not config.snapshot.exists():
            yield (
                f"{config.snapshot_named_at}: there is no snapshot {name}, so drift is not checked; restore it, "
                f"record it with {_UPDATE}, or remove the key"
            )
        if not scope.selection.targets or not all(map(self._owned.part, scope.selection.targets)):
            for owner in (owner for owner, part in self._owned.orphans().items() if part.recordings):
                yield (
                    f"{name}: it has terms of the target {owner.target}, which the configuration lacks, so its drift "
                    f"is not checked. If you renamed it, check once under its old name; then run {_UPDATE}"
                )

    def unrecorded(self, checks: Mapping[str, list[Check]], scope: Scope) -> Iterator[str]:
        """The targets that show their terms, and that the configuration's snapshot leaves out."""
        is_in_use = any(map(self._owned.part, self._config.target_names))
        for target, of_target in checks.items() if is_in_use and not scope.is_replay else ():
            if self._owned.part(target) is None and any(check.index_terms for check in of_target):
                yield (
                    f"{shown_path(self._config.snapshot)}: it has no terms of the target {target}, so its drift is not "
                    f"checked; record them with {_UPDATE}"
                )

    def update(self, recorded: Mapping[str, TargetSnapshot], scope: Scope) -> Iterator[str]:
        """Replaces the recordings in the scope, and says what was written."""
        with locked(self._config.snapshot):
            self._read()  # Another run may have written it meanwhile.
            self._owned.settle()
            parts = self._owned.parts
            for target, new in recorded.items():
                kept = [recording for recording in self.part(target).recordings if not scope.covers(recording.case)]
                parts[self._owned.own(target)] = new._replace(recordings=kept + new.recordings)
            for owner, part in self._owned.orphans().items() if not scope.selection.targets else ():
                part.recordings[:] = [recording for recording in part.recordings if not scope.covers(recording.case)]
                if not part.recordings:
                    del parts[owner]
            write_snapshot(self._config.snapshot, parts)
        texts = sum(len(new.recordings) for new in recorded.values())
        yield f"Wrote {shown_path(self._config.snapshot)}: the terms of {texts:,} texts."
        for target in (target for target, new in recorded.items() if not new.recordings):
            yield f"The target {target} shows no terms, so its drift cannot be checked."
