"""Keeps the old revision's Python code to the export: a path may still lead it to today's files."""

import os
import sys
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit
from urllib.request import url2pathname

from conformance.diff.machine_files import MachineFiles
from conformance.diff.revision import Export, not_as_it_was, not_copied
from conformance.model.errors import shown_path

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_TRUNC
# Python's audit events that change files, and how many of their first arguments are paths.
_CHANGES = {"os.rename": 2, "os.remove": 1, "os.rmdir": 1, "os.truncate": 1, "shutil.rmtree": 1}


class Watch:
    """Watches what this process opens. It cannot be undone, so make one only in a child process.

    `faults` are reasons why this side is not as it was, which the old code cannot catch. `opened` are the files that it
    read, other than the machine's and those that it made itself.
    """

    def __init__(self, export: Export) -> None:
        self.faults: list[str] = []
        self.opened: set[Path] = set()
        self._export = export
        self._made = {export.tree.parent}  # The run's own scratch folder, which has the corpus too.
        self._machine = MachineFiles(export.root)
        self._left_out = {export.folder / path.relative_to(export.root): path for path in export.left_out}
        sys.addaudithook(self._heed)

    def _heed(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not _is_folder(arguments[0]):  # `tempfile` opens a new file by its folder's name.
            self._look_at(arguments[0], writes=bool(arguments[2] & _WRITING), appends=bool(arguments[2] & os.O_APPEND))
        elif event == "os.mkdir" and isinstance(arguments[0], str | bytes | os.PathLike):
            folder = Path(os.path.realpath(os.fsdecode(arguments[0])))
            if not folder.exists():
                self._made.add(folder)
        elif event == "import":  # A compiled module is loaded without an `open`.
            self._look_at(arguments[1], writes=False)
        elif event == "sqlite3.connect" and isinstance(arguments[0], str | bytes | os.PathLike):
            database, writes = _database(os.fsdecode(arguments[0]))
            self._look_at(database, writes=writes)
            self._look_at(database, writes=False)
        elif event in _CHANGES:
            for path in arguments[: _CHANGES[event]]:
                self._look_at(path, writes=True)

    def _look_at(self, given: object, *, writes: bool, appends: bool = False) -> None:
        if not isinstance(given, str | bytes | os.PathLike):
            return
        export, path = self._export, os.fsdecode(given)
        named, real = Path(os.path.normpath(Path(path).absolute())), Path(os.path.realpath(path))
        is_near = real.is_relative_to(export.root) or named.is_relative_to(export.tree)
        if real.is_relative_to(export.tree):
            if not writes:
                self._read_in_export(real)
        elif any(map(real.is_relative_to, export.installed)) and not writes:
            self._read_installed(real, is_linked=named.is_relative_to(export.overlay))
        elif self._made.isdisjoint((real, *real.parents)) and not self._machine.includes(real, is_near=is_near):
            if not writes:
                self._read_today(real)
            elif not is_near and not real.exists():
                self._made.add(real)
            elif is_near or not appends:  # A log elsewhere loses nothing.
                self.faults.append(
                    f"the old code was kept from changing {shown_path(real)}, which is outside its copy; "
                    "have it use a relative path, or a new temporary file"
                )
                raise PermissionError(self.faults[-1])

    def _read_in_export(self, real: Path) -> None:
        self.opened.add(real)
        if not real.exists():
            missing = [self._left_out[path] for path in (real, *real.parents) if path in self._left_out]
            self.faults += [not_copied([path]) for path in missing]

    def _read_installed(self, real: Path, *, is_linked: bool) -> None:
        if is_linked:
            self.opened.add(real)
        elif real.is_file() and real not in self.opened:
            self.faults.append(
                f"{real} is an installed copy of today's code, and its source at that revision was not found; "
                "install the application with `pip install --editable`, or give another configuration as BEFORE"
            )

    def _read_today(self, real: Path) -> None:
        if real not in self.opened:
            self.opened.add(real)  # First, since comparing opens it too.
            if real.is_file() and self._export.differs(real):
                self.faults.append(not_as_it_was([real]))


def _is_folder(given: object) -> bool:
    return isinstance(given, str | os.PathLike) and os.path.isdir(given)  # noqa: PTH112 (it takes any text)


def _database(name: str) -> tuple[str, bool]:
    """Returns the file that SQLite opens, and whether it may write to it."""
    if not name.startswith("file:"):
        return name, name not in {"", ":memory:"}
    address = urlsplit(name)
    options = parse_qs(address.query)
    is_read_only = options.get("mode") in (["ro"], ["memory"]) or options.get("immutable") == ["1"]
    return url2pathname(address.path), not is_read_only
