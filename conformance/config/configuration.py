"""`conformance.yaml`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from conformance.config.case_files import case_files, edition_of, load_cases
from conformance.config.environment import Environment
from conformance.config.targets import Target
from conformance.config.user_code import code_parts, script_of
from conformance.config.validation import Entry, build, entries, require_mapping
from conformance.config.yaml_file import YamlMap, read_yaml
from conformance.languages.tags import ALL
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError, Location, suggestion
from conformance.model.files import is_same_file, rules_file_of


class ConfigFile(Struct, kw_only=True, forbid_unknown_fields=True):
    """A configuration, as it is written."""

    cases: Annotated[tuple[str, ...], Meta(description="`builtin`, `builtin@EDITION`, files, folders.")] = ("builtin",)
    baseline: Annotated[str, Meta(description="Known failures; used where it exists.")] = "conformance.baseline.yaml"
    snapshot: Annotated[str, Meta(description="Recorded terms. If named, it must exist.")] = "conformance.snapshot.json"
    targets: Any


class Config:
    def __init__(self, path: Path, edition: int | None = None, content: Mapping[str, Any] | None = None) -> None:
        """`edition` replaces that of the configured cases, as `--cases` does. With a `content`, no file is read."""
        self.path = path.absolute()
        if not (content or self.path.exists()):
            raise ConformanceError("there is no such file; `conformance init` writes one", Location(self.path))
        self._tree = YamlMap.of(content, self.path) if content else read_yaml(self.path)
        # A target is expanded only when it is selected, so that another's missing variable stops nothing.
        given = {
            key: entry if key == "targets" else Entry(Environment().expand(*entry), entry.location)
            for key, entry in entries(self._tree).items()
        }
        self._file = build(ConfigFile, given, self._tree.location())
        self._targets = require_mapping(self._file.targets, "`targets`", self._tree.location("targets"))
        if not self._targets:
            raise ConformanceError("`targets` is empty", self._tree.location("targets"))
        self.case_sources = self._file.cases
        self.edition = edition
        with suppress(ConformanceError):  # Loading the cases reports it, with its line.
            self.edition = edition or edition_of(self.case_sources)
        self.target_names = list(self._targets)
        self.baseline = self.path.parent / self._file.baseline
        self.snapshot = self.path.parent / self._file.snapshot
        self.expects_baseline = self._file.baseline != ConfigFile(targets=None).baseline
        self.snapshot_named_at = given["snapshot"].location if "snapshot" in given else None
        if is_same_file(self.baseline, self.snapshot):
            key = "snapshot" if "snapshot" in self._tree else "baseline"
            raise ConformanceError("`baseline` and `snapshot` name the same file", self._tree.location(key))

    def targets(self, names: Sequence[str] = ()) -> list[Target]:
        """The named targets, or all of them, in the file's order."""
        for name in names:
            if name not in self._targets:
                advice = suggestion(name, self.target_names)
                raise ConformanceError(f"there is no target `{name}`; {advice}", self._tree.location("targets"))
        return [self._target(name) for name in self._targets if not names or name in names]

    def cases(self, is_served: Callable[[str], object] = lambda lang: True) -> list[Case]:
        location = self._tree.location("cases" if "cases" in self._tree else None)
        return load_cases(self._file.cases, self.path.parent, location, is_served)

    def languages_and_ignored(self) -> tuple[list[list[str]], list[str]]:
        """The languages of each target, selected or not, and the globs that any of them ignores."""
        served, ignored = [], []
        for name in self._targets:
            try:
                target = self._target(name, only={"backend", "languages", "ignore"})
                served.append(target.languages)
                ignored += [glob for tag in target.languages for glob in target.ignored(tag)]
            except ConformanceError:  # It cannot be read here, as when another job has its variables.
                served.append([ALL])
        return served, ignored

    def files(self) -> Iterator[Path]:
        """What a run may read: this file, the baseline, the snapshot, the cases, and what any target names."""
        folder = self.path.parent
        yield from (self.path, self.baseline, rules_file_of(self.baseline), self.snapshot)
        yield from case_files(self._file.cases, folder)
        for target in self._targets:
            yield from self.files_of(target)

    def files_of(self, target: str) -> Iterator[Path]:
        """Yields the files that a target's keys name."""
        folder = self.path.parent
        for written in set(_texts(self._targets[target])):
            with suppress(ConformanceError, OSError):  # An unset variable, or text that is no path.
                text = Environment().expand(written, self._tree.location())
                code_folder, module, name = code_parts(text)
                python = folder / code_folder / f"{module.replace('.', '/')}.py"
                code = [script_of(text, folder) or python] if name else []
                yield from filter(Path.is_file, [folder / text, *code])

    def _target(self, name: str, only: set[str] | None = None) -> Target:
        location = self._targets.location(name)
        written = copy(require_mapping(self._targets[name], f"the target `{name}`", location))
        for key in written.keys() - only if only else ():
            del written[key]
        return Target(name, written, location, self.edition)


def _texts(node: object) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict | list):
        for item in node.values() if isinstance(node, dict) else node:
            yield from _texts(item)
