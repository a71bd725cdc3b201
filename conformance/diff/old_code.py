"""Makes a process import the application from an exported revision, even where today's is installed as editable."""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType

from conformance.diff.revision import Export


def enter(export: Export) -> None:
    """For good, so only in a process that does nothing else."""
    paths = {entry: str(export.counterpart(Path(entry))) for entry in sys.path if entry}
    sys.path[:] = [paths.get(entry, entry) for entry in sys.path]
    # An adapter in Python is another process, which would find the editable install again.
    if moved := [then for now, then in paths.items() if Path(then) != Path(now)]:
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [*moved, os.environ.get("PYTHONPATH")]))
    here = export.counterpart(Path.cwd())
    here.mkdir(parents=True, exist_ok=True)
    os.chdir(here)
    os.environ["PWD"] = str(here)
    sys.meta_path.insert(0, _OldModules(export))


class _OldModules:
    """Some editable installs add no path, but a finder that knows where the working tree's packages are."""

    def __init__(self, export: Export) -> None:
        self._export = export

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name.partition(".")[0] == "conformance":
            return None
        others = (finder for finder in sys.meta_path if finder is not self and hasattr(finder, "find_spec"))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if not (spec and spec.origin and spec.has_location):
            return spec
        now = Path(spec.origin)
        then = self._export.counterpart(now)
        if then == now:
            return spec
        if then.is_file():
            return spec_from_file_location(name, then)
        folder = then.parents[1] if spec.submodule_search_locations else then.parent
        if old := PathFinder.find_spec(name, [str(folder)]):
            return old
        raise ModuleNotFoundError(f"No module named {name!r} at that revision", name=name)
