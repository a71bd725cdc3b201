"""Keeps the old revision's Python code to the export: a path may still lead it to today's files."""

import os
import sys
from pathlib import Path
from tempfile import gettempdir
from typing import Any

import conformance
from conformance.diff.revision import Export, not_as_it_was, not_copied
from conformance.diff.untracked import holds_dependencies
from conformance.model.errors import shown_path

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_TRUNC
# Python's audit events, and how many of their first arguments are paths.
_EVENTS = {"open": 1, "os.rename": 2, "os.remove": 1, "os.truncate": 1, "shutil.rmtree": 1, "sqlite3.connect": 1}


def watch(export: Export) -> list[str]:
    """For good. The list fills with reasons why this side is not as it was, which the old code cannot catch."""
    faults: list[str] = []
    temporary = Path(gettempdir()).resolve()
    exempt = [Path(conformance.__file__).resolve().parent, *[temporary] * (export.root in temporary.parents)]
    left_out = {export.folder / path.relative_to(export.root): path for path in export.left_out}
    compared: set[Path] = set()

    def look_at(path: str, writes: bool) -> None:
        named, real = Path(os.path.normpath(Path(path).absolute())), Path(os.path.realpath(path))
        if real.is_relative_to(export.tree):
            if not writes and not real.exists():
                faults.extend(not_copied([left_out[one]]) for one in (real, *real.parents) if one in left_out)
            return
        is_today_s = real.is_relative_to(export.root)
        if not (is_today_s or named.is_relative_to(export.tree)) or any(map(real.is_relative_to, exempt)):
            return
        if any(holds_dependencies(folder) for folder in real.parents if folder not in export.root.parents):
            return
        if writes:
            faults.append(f"the old code was kept from changing {shown_path(real)}, which is outside its copy")
            raise PermissionError(faults[-1])
        if is_today_s and real not in compared:
            compared.add(real)  # Comparing opens it too.
            if real.is_file() and export.differs(real):
                faults.append(not_as_it_was([real]))

    def heed(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _EVENTS:
            writes = bool(arguments[2] & _WRITING) if event == "open" else event != "sqlite3.connect"
            for path in arguments[: _EVENTS[event]]:
                if isinstance(path, str | bytes | os.PathLike):
                    look_at(os.fsdecode(path), writes)

    sys.addaudithook(heed)
    return faults
