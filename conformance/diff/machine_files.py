"""The files that belong to the machine, and not to the application: its system, libraries, caches and credentials."""

import os
import sys
from pathlib import Path
from tempfile import gettempdir

import conformance
from conformance.diff.untracked import holds_dependencies
from conformance.model.files import packaged

_SYSTEM = ("/bin", "/dev", "/etc", "/lib", "/lib64", "/nix", "/proc", "/run", "/sys", "/usr", "/Library", "/System")
# Certificates, and what a build writes about a package, say nothing about how it searches.
_UNRELATED = ("*.pem", "*.crt", "*.cer", "*.key", "_version.py", "*.egg-info/*", "*.dist-info/*")


class MachineFiles:
    """Judges the files that code opens. `root`, the working tree, may lie in a system folder such as `/usr/src/app`."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._home = Path.home().resolve()
        folders = [Path(conformance.__file__).parent, packaged("cases"), packaged("analyzers")]
        folders += [Path(name) for name in (*_SYSTEM, sys.prefix, sys.base_prefix, self._home / "Library/Caches")]
        folders += [Path(os.environ[name]) for name in ("XDG_CACHE_HOME", "LOCALAPPDATA") if os.environ.get(name)]
        folders += [Path(entry) for entry in sys.path if entry and any(Path(entry).glob("*.dist-info"))]
        if root in Path(gettempdir()).resolve().parents:
            folders.append(Path(gettempdir()))
        self._folders = {folder.resolve() for folder in folders}

    def includes(self, real: Path, *, is_near: bool) -> bool:
        """A file `is_near` if it is in the working tree or among its neighbours."""
        above = [folder for folder in real.parents if not (is_near and self._root.is_relative_to(folder))]
        if not self._folders.isdisjoint(above) or any(map(holds_dependencies, above)):
            return True
        if is_near or self._home not in real.parents:
            return False
        inside = real.relative_to(self._home).parts
        return inside[0].startswith(".") and inside[:2] != (".local", "share")


def is_program_or_library(real: Path, *, is_near: bool) -> bool:
    """Judges a file that the configuration names. Any other is the application's, even a word list in /etc."""
    is_program = not is_near and os.access(real, os.X_OK)
    return is_program or any(map(holds_dependencies, real.parents))


def is_unrelated_to_search(path: Path) -> bool:
    return any(map(path.match, _UNRELATED))
