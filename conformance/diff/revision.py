"""`git:REVISION`: the repository's files as they were, in a temporary folder. The repository is only read."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from conformance.model.errors import ConformanceError, shown_path

PREFIX = "git:"
# The folders above a repository whose other entries a configuration can still reach, as `../shared`.
_LEVELS_ABOVE = 2
_SUBMODULE = "160000"
# A hook is given these, and they would point a submodule's commands at the wrong repository.
_OF_A_HOOK = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"}
# Each of these would write into the repository, run its hooks, or leave files out.
_READ_ONLY = ["core.splitIndex=false", "core.fsmonitor=false", "core.sparseCheckout=false", "index.sparse=false"]
_READ_ONLY += [f"core.hooksPath={os.devnull}"]


class Export(NamedTuple):
    """`folder` holds what `root`, the working tree, held at the revision."""

    root: Path
    folder: Path

    def counterpart(self, path: Path) -> Path:
        """Where a path of the working tree is in the export. Any other path stays, and so does an untracked one."""
        real = path.resolve()
        packages = Path(sys.prefix).resolve()
        if not real.is_relative_to(self.root) or (self.root in packages.parents and real.is_relative_to(packages)):
            return path
        then = self.folder / real.relative_to(self.root)
        return then if then.resolve().is_relative_to(self.folder) else path


def export(revision: str, config: Path, scratch: Path) -> Export:
    root = _root(config.parent)
    commit = _commit(root, revision)
    above = root.parents[:_LEVELS_ABOVE]
    tree = scratch.resolve() / "tree"
    exported = Export(root, tree / root.relative_to(above[-1]) if above else tree)
    _check_out(root, commit, exported.folder, scratch / "index")
    inside = (config.parent.resolve() / config.name).relative_to(root)
    if not (exported.folder / inside).is_file():
        raise ConformanceError(
            f"{inside.as_posix()} did not exist at {revision}, so there is nothing to compare with; "
            "name a revision that has it, or give another configuration as BEFORE"
        )
    _link_untracked(root, exported.folder)
    for real, mirror in zip(above, exported.folder.parents, strict=False):
        with suppress(OSError):
            for entry in real.iterdir():
                _link(entry, mirror / entry.name)
    return exported


def _root(folder: Path) -> Path:
    found = _git(folder, "rev-parse", "--show-toplevel")
    if found.returncode and b"not a git repository" in found.stderr:
        raise ConformanceError(
            f"{PREFIX}REVISION needs a Git repository, and the configuration's folder ({shown_path(folder)}) is in "
            "none; give another configuration as BEFORE"
        )
    return Path(_output(found).removesuffix("\n")).resolve()


def _commit(root: Path, revision: str) -> str:
    if not revision:
        raise ConformanceError(f"{PREFIX} needs a revision, such as {PREFIX}main or {PREFIX}HEAD")

    def resolved(name: str) -> str:
        found = _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")
        return "" if found.returncode or name.startswith("^") else _output(found).strip()

    if commit := resolved(revision):
        return commit
    if resolved(f"origin/{revision}"):
        advice = f"did you mean {PREFIX}origin/{revision}?"
    elif _output(_git(root, "rev-parse", "--is-shallow-repository")).strip() == "true":
        advice = (
            "this is a shallow clone, so fetch the revision first, as `git fetch --unshallow` does for this "
            "branch's history, or set `fetch-depth: 0` on actions/checkout"
        )
    else:
        advice = "check its spelling, or fetch it"
    raise ConformanceError(f"the repository has no revision `{revision}`; {advice}")


def _check_out(root: Path, commit: str, folder: Path, index: Path) -> None:
    """Through an index of its own. `git archive` would leave out whatever is marked `export-ignore`."""
    folder.mkdir(parents=True, exist_ok=True)
    index.unlink(missing_ok=True)
    _output(_git(root, "read-tree", commit, index=index))
    _output(_git(root, "checkout-index", "--all", f"--prefix={folder.as_posix()}/", index=index))
    for entry in _output(_git(root, "ls-files", "--stage", "-z", index=index)).split("\0"):
        about, _, name = entry.partition("\t")
        if about.startswith(_SUBMODULE) and (root / name / ".git").exists():
            pinned = about.split()[1]
            if _git(root / name, "cat-file", "-e", pinned).returncode:
                raise ConformanceError(
                    f"the submodule {name} lacks the commit {pinned[:12]} that it had then; fetch it"
                )
            _check_out(root / name, pinned, folder / name, index)
            _link_untracked(root / name, folder / name)


def _link_untracked(root: Path, folder: Path) -> None:
    """Installed packages and local databases are in no revision, so today's stand in."""
    for name in _output(_git(root, "ls-files", "--others", "--directory", "-z")).split("\0"):
        link = folder / name
        # Today's bytecode, or a package that replaces a module, would run in place of the old code.
        is_new_code = link.name == "__pycache__" or link.with_name(f"{link.name}.py").exists()
        if name and not is_new_code and link.parent.resolve().is_relative_to(folder):
            _link(root / name, link)


def _link(real: Path, link: Path) -> None:
    with suppress(OSError):  # The revision has its own, or lacks the folder.
        link.symlink_to(real, target_is_directory=real.is_dir())


def _git(folder: Path, *arguments: str, index: Path | None = None) -> "subprocess.CompletedProcess[bytes]":
    environment = {name: value for name, value in os.environ.items() if name not in _OF_A_HOOK}
    environment |= {"LC_ALL": "C", "GIT_OPTIONAL_LOCKS": "0", "GIT_TERMINAL_PROMPT": "0"}
    if index:
        environment["GIT_INDEX_FILE"] = str(index.absolute())
    command = ["git", *(word for setting in _READ_ONLY for word in ("-c", setting)), *arguments]
    try:
        return subprocess.run(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError as error:
        raise ConformanceError(f"{PREFIX}REVISION needs the program git: {error.strerror}") from None


def _output(ran: "subprocess.CompletedProcess[bytes]") -> str:
    if ran.returncode:
        raise ConformanceError(f"git failed: {ran.stderr.decode(errors='replace').strip()}")
    return os.fsdecode(ran.stdout)
