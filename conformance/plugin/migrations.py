"""What migration tools agree on: the order of their files, and which files and sections take a migration back."""

import re
from collections.abc import Iterable
from pathlib import Path

from conformance.model.files import read_text

_VERSION = re.compile(r"(?:v|m|version|migration)?[_-]?(\d+(?:[._-]\d+)*)", re.IGNORECASE)
# Of Flyway's kinds, R is run again after the versions, and U undoes one.
_REPEATED = "R__"
_UNDO = "(?:down|undo|rollback|revert)"
_UNDO_FILE = re.compile(rf"(?-i:U)\d[\d._]*__.*|(?:.*\.)?{_UNDO}\.\w+|\d+\.undo\..*", re.IGNORECASE)
_ENDS_LIKE_UNDO = re.compile(rf".*[_-]{_UNDO}\.\w+", re.IGNORECASE)
_REVISION = re.compile(r"""^revision\b[^=\n]*=\s*['"]([^'"]+)""", re.MULTILINE)
_PARENTS = re.compile(r"^down_revision\b[^=\n]*=\s*(\([^)]*|\[[^]]*|.*)", re.MULTILINE)

_COMMENT_LINE = re.compile(r"^[ \t]*(?:--|# ---)[- \t=]*(.*)", re.MULTILINE)
_TOOL = r"(?:\+goose\s+|\+migrate\s+|migrate:)"
_ALONE = r"(?:\s+migration\b|[-=:\s]*$)"
_UP = re.compile(rf"{_TOOL}up\b|!ups\b|up(?:{_ALONE}|:)", re.IGNORECASE)
_DOWN = re.compile(rf"{_TOOL}down\b|!downs\b|//\s*@undo|create above / drop below|down{_ALONE}", re.IGNORECASE)
# Without an `-- Up` before it, such a line is only a remark.
_DOWN_AFTER_UP = re.compile(rf"down\b(?!\s+(?:to|the|here)\b|-\w)|{_UNDO}{_ALONE}", re.IGNORECASE)


class Migrations:
    """The `files` below a folder in the order in which they run, less those that undo one."""

    def __init__(self, folder: Path, files: Iterable[Path]) -> None:
        self._folder = folder
        forward = [file for file in files if not is_undo_file(file)]
        self._ancestors = _alembic_ancestors(forward)
        self.files = sorted(forward, key=self._place)

    def has_place(self, file: Path) -> bool:
        """Tells whether the file says when it runs, as `index.js` does not."""
        return file in self._ancestors or bool(self._versions(file)) or file.name.startswith(_REPEATED)

    def surely_follows(self, later: Path, earlier: Path) -> bool:
        """False where only the alphabet orders the two: with one version, on two branches or in two series."""
        if later in self._ancestors or earlier in self._ancestors:
            return earlier in self._ancestors.get(later, ())
        if not self._versions(earlier) or self._series(later) != self._series(earlier):
            return False
        return later.name.startswith(_REPEATED) or self._versions(later) > self._versions(earlier)

    def _versions(self, file: Path) -> list[list[int]]:
        return list(filter(None, map(_version, file.relative_to(self._folder).parts)))

    def _series(self, file: Path) -> list[str]:
        return [part for part in file.relative_to(self._folder).parts[:-1] if not _version(part)]

    def _place(self, file: Path) -> tuple[bool, bool, list[list[int]], list[tuple[str, int]]]:
        versions = [[len(self._ancestors[file])]] if file in self._ancestors else self._versions(file)
        name = [(text, int(number or 0)) for text, number in re.findall(r"(\D*)(\d*)", file.as_posix())]
        return file.name.startswith(_REPEATED), not versions, versions, name


def is_undo_file(file: Path) -> bool:
    if _UNDO_FILE.fullmatch(file.name) or re.fullmatch(_UNDO, file.parent.name, re.IGNORECASE):
        return True
    if not _ENDS_LIKE_UNDO.fullmatch(file.name):
        return False
    # `7_drill_down.sql` is a migration of its own, unless there is another number 7 for it to undo.
    version = _version(file.name)
    return not version or any(other != file and _version(other.name) == version for other in file.parent.glob("*"))


def without_undo_sections(sql: str) -> str:
    """Blanks out what follows a line such as `-- Down`, up to the next `-- Up`. Lines and offsets stay."""
    starts = [(0, False)]
    for comment in _COMMENT_LINE.finditer(sql):
        if _UP.match(comment[1]):
            starts.append((comment.start(), False))
        elif _DOWN.match(comment[1]) or (starts[1:] and _DOWN_AFTER_UP.match(comment[1])):
            starts.append((comment.start(), True))
    ends = [*(start for start, _ in starts[1:]), len(sql)]
    return "".join(
        re.sub(r"[^\r\n]", " ", sql[start:end]) if undoes else sql[start:end]
        for (start, undoes), end in zip(starts, ends, strict=True)
    )


def _version(name: str) -> list[int]:
    """V10 comes after V9, and V1.1 and V1_1 after V1."""
    found = _VERSION.match(name)
    return [int(part) for part in re.findall(r"\d+", found[1])] if found else []


def _alembic_ancestors(files: list[Path]) -> dict[Path, set[Path]]:
    """Alembic's file names start with a random id. Each file names the revisions that it follows."""
    by_id: dict[str, Path] = {}
    parents: dict[Path, list[str]] = {}
    for file in files:
        text = read_text(file) if file.suffix == ".py" else ""
        if (own := _REVISION.search(text)) and (follows := _PARENTS.search(text)):
            by_id[own[1]], parents[file] = file, re.findall(r"""['"]([^'"]+)['"]""", follows[1])
    ancestors: dict[Path, set[Path]] = {file: set() for file in parents}
    for file, known in ancestors.items():
        waiting = [file]
        while waiting:
            new = {by_id[parent] for parent in parents[waiting.pop()] if parent in by_id} - known
            known.update(new)
            waiting += new
    return ancestors
