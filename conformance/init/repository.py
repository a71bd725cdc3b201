"""The files and built sites of a repository that may describe its search."""

import os
import re
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

from conformance.plugin.findings import RepositoryFile

HEAD_BYTES = 65_536
_LARGEST_FILE = 2_000_000
_LARGEST_SCHEMA_DUMP = 50_000_000
_DEEPEST_SITE = 5
_GIT_SECONDS = 60
_OTHER_PEOPLES = re.compile(
    r"node_modules|bower_components|vendor|vendored|third[_-]?party|(site|dist)-packages|\.?venv|Pods|deps"
    r"|__pycache__|\.(git|hg|svn|tox|nox|yarn|gradle|terraform|idea|vscode|cache|\w+_cache)"
)
_NOT_THE_APPLICATION = re.compile(
    r"_*(tests?|specs?|e2e|cypress|fixtures?|mocks?|snapshots?|cassettes|examples?|samples?|bench(marks?)?)_*"
    r"|test[_-]?(data|files|fixtures|resources|utils?)|.+[._-](tests?|fixtures)|htmlcov|coverage",
    re.IGNORECASE,
)
_SKIPPED_FILE = re.compile(
    r"(test_|conftest\.).*|.*([._-](tests?|spec|fixtures?|mock|example|sample|min|bundle|lock)|[a-z]Tests?)\.\w+"
    r"|.*\.(md|mdx|rst|txt|html?|s?css|map|lock|snap|log|csv|tsv|po|mo|svg|png|jpe?g|gif|webp|ico|pdf|woff2?|ttf|otf"
    r"|mp[34]|zip|gz|jar|class|pyc|so|wasm|[ch]|cc|cpp)"
)


def sites_in(root: Path, is_site: Callable[[Path], bool]) -> Iterator[Path]:
    """Yields the outermost folders with pages that `is_site` takes. Git ignores most of them, so it is not asked."""
    for folder, subfolders, names in _walk(root):
        has_pages = any(name.endswith(".html") for name in names)
        if has_pages and is_site(folder):
            subfolders.clear()
            yield folder
        elif len(folder.relative_to(root).parts) >= _DEEPEST_SITE:
            subfolders.clear()


def files_in(root: Path) -> Iterator[Path]:
    """Yields the application's own files, less those that git ignores."""
    listed = _listed_by_git(root)
    if listed is None:
        for folder, _, names in _walk(root):
            yield from (folder / name for name in sorted(names) if _is_wanted_file(name))
        return
    is_wanted = {"": True}

    def is_wanted_folder(folder: str) -> bool:
        if folder not in is_wanted:
            parent, _, name = folder.rpartition("/")
            is_wanted[folder] = is_wanted_folder(parent) and _is_wanted_folder(f"{root}/{parent}", name)
        return is_wanted[folder]

    for path in listed:
        above, _, name = path.rpartition("/")
        if not name:  # A repository inside this one.
            if is_wanted_folder(above):
                yield from files_in(root / above)
        elif is_wanted_folder(above) and _is_wanted_file(name):
            yield root / path


def read(path: Path) -> RepositoryFile | None:
    """Gives None for what is no plain file: a link may lead out of the repository, and a pipe never ends."""
    if path.is_symlink() or not path.is_file():
        return None
    largest = _LARGEST_SCHEMA_DUMP if path.suffix.lower() == ".sql" else _LARGEST_FILE
    with path.open("rb") as stream:
        content = stream.read(HEAD_BYTES)
        if content.startswith((b"\xff\xfe", b"\xfe\xff")):  # PowerShell's `>` writes UTF-16.
            content = (content + stream.read(largest)).decode("utf-16", errors="replace").encode()
        elif len(content) == HEAD_BYTES and b"\0" not in content:
            content += stream.read(largest)
    return RepositoryFile(path, content) if content else None


def _walk(root: Path) -> Iterator[tuple[Path, list[str], list[str]]]:
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = sorted(name for name in subfolders if _is_wanted_folder(folder, name))
        yield Path(folder), subfolders, names


def _listed_by_git(root: Path) -> list[str] | None:
    """Gives None where there is no git or no repository, or where the whole folder is ignored."""
    # A repository's configuration may name a file system monitor, which is a program.
    command = ["git", "-c", "core.fsmonitor=", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    try:
        ran = subprocess.run(command, cwd=root, capture_output=True, check=True, timeout=_GIT_SECONDS)
    except (OSError, subprocess.SubprocessError):
        return None
    return sorted({os.fsdecode(path) for path in ran.stdout.split(b"\0") if path}) or None


def _is_wanted_folder(parent: str, name: str) -> bool:
    """It takes texts, since making a `Path` for each folder would be most of the time of a walk."""
    # `com/example` is a package's name.
    is_package = name == "example" and Path(parent).name in {"com", "org"}
    if _OTHER_PEOPLES.fullmatch(name) or (_NOT_THE_APPLICATION.fullmatch(name) and not is_package):
        return False
    return not any(os.path.exists(f"{parent}/{name}/{mark}") for mark in ("pyvenv.cfg", "conda-meta"))  # noqa: PTH110


def _is_wanted_file(name: str) -> bool:
    return name.startswith("requirements") or not _SKIPPED_FILE.fullmatch(name)
