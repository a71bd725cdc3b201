"""Whose each part of a baseline or snapshot is, since the configurations in one folder share those files."""

import os
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import cached_property
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from conformance.config.configuration import Config
from conformance.model.errors import ConformanceError
from conformance.model.files import CONFIG_FILE, is_same_file, read_bytes

Part = TypeVar("Part")
# Version 1 of the files does not say which configuration wrote them.
NO_CONFIG = ""


class Owner(NamedTuple):
    """A target, and the path of its configuration from the shared file's folder."""

    config: str
    target: str


class Ownership(Generic[Part]):
    """A target writes only its own part of the file.

    Until it has one, it reads its namesake's in conformance.yaml, or in a configuration that is gone.
    """

    def __init__(self, config: Config, file_of: Callable[[Config], Path], parts: dict[Owner, Part]) -> None:
        self._config = config
        self._file_of = file_of
        self._file = file_of(config)
        self._name = self.name_of(config.path)
        self.parts = parts

    def own(self, target: str) -> Owner:
        return Owner(self._name, target)

    def part(self, target: str) -> Part | None:
        owner = self._read_by(self.own(target))
        return self.parts[owner] if owner else None

    def name_of(self, path: Path) -> str:
        return Path(os.path.relpath(path.parent.resolve() / path.name, self._file.parent.resolve())).as_posix()

    def orphans(self) -> dict[Owner, Part]:
        """This configuration's parts, and those that none reads, for targets that it lacks."""
        return {
            owner: part
            for owner, part in self.parts.items()
            if owner.target not in self._config.target_names
            and (owner.config == self._name or (self._is_gone(owner) and not self._readers(owner)))
        }

    def settle(self) -> None:
        """Before an update: hands each part that has lost its owner to those that read it."""
        orphans = self.orphans()
        readers = {owner: self._readers(owner) for owner in self.parts if owner in orphans or self._is_gone(owner)}
        for owner, its_readers in readers.items():
            part = self.parts.pop(owner)
            for heir in [*its_readers, *([self.own(owner.target)] if owner in orphans else [])]:
                self.parts.setdefault(heir, deepcopy(part))

    def _is_gone(self, owner: Owner) -> bool:
        return owner.config != self._name and owner.config not in self._others

    def _readers(self, owner: Owner) -> list[Owner]:
        configs = {self._name: self._config.target_names, **self._others}
        namesakes = [Owner(name, owner.target) for name, targets in configs.items() if owner.target in targets]
        return [reader for reader in namesakes if self._read_by(reader) == owner]

    def _read_by(self, reader: Owner) -> Owner | None:
        for config in (reader.config, NO_CONFIG, CONFIG_FILE):
            if (owner := Owner(config, reader.target)) in self.parts:
                return owner
        return min(
            (owner for owner in self.parts if owner.target == reader.target and self._is_gone(owner)), default=None
        )

    @cached_property
    def _others(self) -> dict[str, list[str]]:
        """The targets of each other configuration that uses the file."""
        paths = {self._file.parent / owner.config for owner in self.parts if owner.config}
        paths.update(path for folder in (self._config.path, self._file) for path in folder.parent.glob("*.y*ml"))
        others = {}
        for path in paths:
            with suppress(ConformanceError):  # Most YAML files are no configuration.
                if is_same_file(path, self._config.path) or b"targets" not in read_bytes(path, max_megabytes=4):
                    continue
                if is_same_file(self._file_of(other := Config(path)), self._file):
                    others[self.name_of(path)] = other.target_names
        return others
