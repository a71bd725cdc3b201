"""A reader that leaves early, as `head` does, changes neither the exit code nor the files that a command writes."""

import errno
import io
import sys
from typing import Any

_READER_HAS_GONE = {errno.EPIPE, errno.ECONNRESET, errno.EINVAL}  # The last is how Windows says it.


class _Pipe(io.FileIO):
    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in _READER_HAS_GONE:
                raise
            return len(data)


def outlive_readers() -> None:
    """Below Rich and Click, each of which would exit with 1."""
    for name in ("stdout", "stderr"):
        old = getattr(sys, name)
        if old and old is getattr(sys, f"__{name}__") and not old.isatty():
            old.flush()
            pipe = io.BufferedWriter(_Pipe(old.fileno(), "w", closefd=False))
            setattr(sys, name, io.TextIOWrapper(pipe, old.encoding, old.errors, line_buffering=True))
