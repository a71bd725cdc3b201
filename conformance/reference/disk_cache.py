"""What is worked out from simplemma's dictionaries takes seconds, so it is kept in the user's cache folder."""

import gzip
import os
import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from conformance.model.errors import ConformanceError, import_extra
from conformance.model.files import write_pieces

T = TypeVar("T")


def cached(name: str, sources: tuple[str, ...], build: Callable[[], T]) -> T:
    """`build()`, or its last result under this simplemma and these `sources`, which are files of this package."""
    code = sha256(b"".join(Path(__file__).with_name(source).read_bytes() for source in sources)).hexdigest()
    home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    version = import_extra("simplemma", "reference").__version__
    path = Path(home) / "analyzer-conformance" / f"{name}-simplemma-{version}-{code[:12]}.pickle.gz"
    with suppress(OSError, EOFError, zlib.error):
        # Like bytecode, a pickle runs code, so only the user's own is read.
        if not hasattr(os, "getuid") or path.stat().st_uid == os.getuid():
            kept: T = pickle.loads(gzip.decompress(path.read_bytes()))
            return kept
    built = build()
    with suppress(ConformanceError):  # A read-only home only costs time.
        write_pieces(path, [gzip.compress(pickle.dumps(built), compresslevel=1)])
    return built
