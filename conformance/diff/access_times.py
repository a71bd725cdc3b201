"""Whether any process has read a file, by its access time. A file system that keeps none shows no read."""

import os
from contextlib import suppress
from pathlib import Path


def mark_unread(path: Path) -> None:
    """Most systems record a read only if the access time is older than the last change."""
    with suppress(OSError):
        os.utime(path, ns=(0, path.stat().st_mtime_ns))


def has_been_read(path: Path) -> bool:
    """Tells whether the file was read after `mark_unread`."""
    with suppress(OSError):
        return path.stat().st_atime_ns != 0
    return False
