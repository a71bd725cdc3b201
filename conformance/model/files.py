"""Reading and writing whole files, and finding the ones that ship with the package."""

import os
from pathlib import Path
from typing import TypeVar

import msgspec

from conformance.model.errors import ConformanceError, Location

MEGABYTE = 2**20
T = TypeVar("T")


def packaged(name: str) -> Path:
    """The `cases` or `analyzers` folder: inside the package in a wheel, beside it in a clone."""
    package = Path(__file__).parent.parent
    installed = package / "_data" / name
    return installed if installed.is_dir() else package.parent / name


def read_bytes(path: Path, max_megabytes: int = 64) -> bytes:
    try:
        if path.stat().st_size > max_megabytes * MEGABYTE:
            raise ConformanceError(f"the file is over the limit of {max_megabytes} MB", Location(path))
        return path.read_bytes()
    except OSError as error:
        raise ConformanceError(f"cannot read the file: {error.strerror}", Location(path)) from error


def read_text(path: Path, max_megabytes: int = 64) -> str:
    try:
        return read_bytes(path, max_megabytes).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ConformanceError("the file is not UTF-8; save it as UTF-8", Location(path, line)) from error


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, content: bytes) -> None:
    """Write the whole file or leave the old one as it was."""
    try:
        if path.exists() and not path.is_file():  # A device or a pipe, such as /dev/stdout, must not be replaced.
            path.write_bytes(content)
            return
        real = path.resolve()
        real.parent.mkdir(parents=True, exist_ok=True)
        draft = real.with_name(f".{real.name}.{os.getpid()}.tmp")
        try:
            draft.write_bytes(content)
            if real.exists():
                draft.chmod(real.stat().st_mode)
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ConformanceError(f"cannot write the file: {error.strerror}", Location(path)) from error


def require_version(found: object, supported: int, location: Location) -> None:
    if found is None:
        raise ConformanceError("the file has no format version: it is cut short, or of another kind", location)
    if str(found) != str(supported):
        raise ConformanceError(
            f"the file has format version {found} and this release reads version {supported}; "
            "upgrade analyzer-conformance",
            location,
        )


def read_versioned_json(path: Path, kind: type[T], version_key: str, supported: int) -> T:
    """Read a file that this tool wrote. The version is read first, since a newer file may have another shape."""
    text = read_text(path, max_megabytes=2048)
    try:
        found = msgspec.json.decode(text, type=dict[str, msgspec.Raw]).get(version_key)
        require_version(None if found is None else msgspec.json.decode(found), supported, Location(path))
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ConformanceError(f"not a whole {kind.__name__.lower()} file: {error}", Location(path)) from error


def json_with_a_line_per_item(document: msgspec.Struct) -> str:
    """JSON that diffs well and stays compact: each item of a top-level list is one line."""

    def encoded(value: object) -> str:
        if isinstance(value, list) and value:
            return "[\n" + ",\n".join("  " + msgspec.json.encode(item).decode() for item in value) + "\n ]"
        return msgspec.json.encode(value).decode()

    members = (f' "{name}": {encoded(value)}' for name, value in msgspec.structs.asdict(document).items())
    return "{\n" + ",\n".join(members) + "\n}\n"
