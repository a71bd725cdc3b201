"""Whose each part of a baseline or snapshot is, since the configurations in one folder share those files."""

import os
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from conformance.model.config import CONFIG_FILE, Config
from conformance.model.errors import ConformanceError
from conformance.model.files import is_same_file, read_bytes


class Owner(NamedTuple):
    """A target, and the path of its configuration from the shared file's folder."""

    config: str
    target: str


class Ownership:
    """A target reads its own part, or else that of its namesake in another configuration. It writes only its own."""

    def __init__(self, config: Config, file_of: Callable[[Config], Path], owners: Collection[Owner]) -> None:
        self._config = config
        self._file_of = file_of
        self._file = file_of(config)
        self._owners = owners

    def own(self, target: str) -> Owner:
        return Owner(self.name_of(self._config.path), target)

    def read_by(self, target: str) -> Owner | None:
        return self._read_by(self.own(target))

    def name_of(self, path: Path) -> str:
        return Path(os.path.relpath(path.parent.resolve() / path.name, self._file.parent.resolve())).as_posix()

    def orphans(self) -> list[Owner]:
        """The parts that no configuration reads, less those that are another one's to remove."""
        read = {self.read_by(target) for target in self._config.target_names}
        return [
            owner
            for owner in self._owners
            if owner not in read and owner.config not in self._others and not self._is_read_by_another(owner)
        ]

    def _is_read_by_another(self, owner: Owner) -> bool:
        return any(
            owner.target in targets and self._read_by(Owner(name, owner.target)) == owner
            for name, targets in self._others.items()
        )

    def _read_by(self, reader: Owner) -> Owner | None:
        namesakes = (owner for owner in self._owners if owner.target == reader.target)
        return min(namesakes, key=lambda owner: (owner != reader, owner.config != CONFIG_FILE, owner), default=None)

    @cached_property
    def _others(self) -> dict[str, list[str]]:
        """The targets of each other configuration that uses the file."""
        paths = {self._file.parent / owner.config for owner in self._owners}
        paths.update(path for folder in (self._config.path, self._file) for path in folder.parent.glob("*.y*ml"))
        others = {}
        for path in paths:
            with suppress(ConformanceError):  # Most YAML files are no configuration.
                if is_same_file(path, self._config.path) or b"targets" not in read_bytes(path, max_megabytes=4):
                    continue
                if is_same_file(self._file_of(other := Config(path)), self._file):
                    others[self.name_of(path)] = other.target_names
        return others
