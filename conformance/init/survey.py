"""Looks through a folder: asks each engine about each file, and drafts the targets that can be true."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from conformance.init import repository
from conformance.init.engines import Engines, Kind
from conformance.model.errors import ConformanceError, shown_path, some_of
from conformance.plugin.draft import Draft
from conformance.plugin.findings import Finding, RepositoryFile

_FILES_NAMED = 3


class Found(NamedTuple):
    """Some files, what they are, and what came of them."""

    paths: list[Path]
    outcome: str

    def __str__(self) -> str:
        files = some_of([shown_path(path) for path in self.paths], _FILES_NAMED)
        return f"{files}: {self.outcome}" if files else self.outcome


class Survey:
    """`drafts` are for a configuration in `folder`. `found` starts with the files that gave targets."""

    def __init__(self, root: Path, folder: Path, engines: Engines) -> None:
        self._folder = folder
        self._engines = engines
        self._sources: dict[tuple[Kind, str | Path], dict[Path, Finding]] = defaultdict(dict)
        self._advised: dict[Finding, list[Path]] = defaultdict(list)
        self._drafted: list[tuple[Found, Draft]] = []
        self._failed: list[Found] = []
        self._slipped: set[Kind] = set()
        sites = set(repository.sites_in(root, lambda site: self._look_at(RepositoryFile(site, b""))))
        for path in repository.files_in(root):
            if not sites or sites.isdisjoint(path.parents):
                self._read(path)
        for (kind, _), findings in self._sources.items():
            self._draft(kind, findings)
        self._name_apart()

    @property
    def drafts(self) -> list[Draft]:
        return [draft for _, draft in self._drafted]

    @property
    def found(self) -> list[Found]:
        drafted = [Found(paths, f"{what}, for the {_targets_of(draft)}.") for (paths, what), draft in self._drafted]
        advised = [Found(paths, f"{found.what}. {found.advice}") for found, paths in self._advised.items()]
        return [*drafted, *advised, *self._failed]

    def _read(self, path: Path) -> None:
        try:
            if file := repository.read(path):
                self._look_at(file)
        except OSError as error:
            self._failed.append(Found([path], f"cannot read the file: {error.strerror}."))

    def _look_at(self, file: RepositoryFile) -> bool:
        """Tells whether the file is an engine's source. That engine then has no advice to give about it."""
        is_source = False
        for kind, finding in self._findings_in(file):
            if finding.advice:
                self._advised[finding].append(file.path)
            else:
                group = file.path.parent if finding.group is None else finding.group
                self._sources[kind, group][file.path] = finding
                is_source = True
        return is_source

    def _findings_in(self, file: RepositoryFile) -> Iterator[tuple[Kind, Finding]]:
        faults: dict[str, None] = {}
        for kind in self._engines.names:
            try:
                if finding := kind.finding_in(file):
                    yield kind, finding
            except ConformanceError as error:
                faults[str(error) if error.location else f"{shown_path(file.path)}: {error}"] = None
            except (Exception, SystemExit) as error:
                if kind not in self._slipped:
                    self._slipped.add(kind)
                    self._engines.slips.append(self._engines.slip(kind, "finding_in", error))
        self._failed += [Found([], f"{fault}. It gave no target.") for fault in faults]

    def _draft(self, kind: Kind, findings: dict[Path, Finding]) -> None:
        paths = list(findings)
        unnamed = "a built site" if paths[0].is_dir() else f"a source of `{self._engines.names[kind]}`"
        what = findings[paths[0]].what or unnamed
        try:
            draft = self._engines.draft(kind, [str(path) for path in paths], self._folder)
        except ConformanceError as error:
            at_fault = error.location.path if error.location else None
            if at_fault in findings:
                self._failed.append(Found([], f"{error}. It gave no target."))
                # One broken file must not cost its neighbours their targets.
                if others := {path: finding for path, finding in findings.items() if path != at_fault}:
                    self._draft(kind, others)
            else:
                self._failed.append(Found(paths, f"{what}, which gave no target: {error}."))
            return
        self._drafted.append((Found(paths, what), draft))

    def _name_apart(self) -> None:
        """Many a definition is called index.json, and its folder says what it is of."""
        uses = Counter(target.name for draft in self.drafts for target in draft.targets)
        for found, draft in self._drafted:
            for target in draft.targets:
                if uses[target.name] > 1:
                    draft.rename(target, f"{found.paths[0].absolute().parent.name}-{target.name}")


def _targets_of(draft: Draft) -> str:
    names = [target.name for target in draft.targets]
    return f"targets {some_of(names)}" if names[1:] else f"target {names[0]}"
