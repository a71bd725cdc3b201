"""What is worked out from simplemma's dictionaries takes seconds, so it is kept in the user's cache folder."""

import gzip
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec

from conformance.languages.compound_rules import CompoundRules
from conformance.model.errors import ConformanceError, import_extra
from conformance.model.files import write_chunks

T = TypeVar("T")


def cached(
    name: str, sources: tuple[str, ...], kind: type[T], build: Callable[[], T], rules: CompoundRules | None = None
) -> T:
    """Returns `build()`, or its last result under this simplemma, these `rules` and these files of this package.

    The folder may be restored from a shared CI cache, so it holds plain data, and a file that is no `kind` is rebuilt.
    """
    inputs = [Path(__file__).with_name(source).read_bytes() for source in sources]
    inputs.append(msgspec.json.encode(vars(rules) if rules else None, order="sorted"))
    code = sha256(b"".join(inputs)).hexdigest()
    home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    version = import_extra("simplemma", "reference").__version__
    path = Path(home) / "analyzer-conformance" / f"{name}-simplemma-{version}-{code[:12]}.msgpack.gz"
    with suppress(OSError, EOFError, zlib.error, ValueError, RecursionError, msgspec.DecodeError):
        written_as, kept = msgspec.msgpack.decode(gzip.decompress(path.read_bytes()), type=tuple[str, msgspec.Raw])
        if written_as == path.name:
            return msgspec.msgpack.decode(kept, type=kind)
    built = build()
    with suppress(ConformanceError):  # A read-only home only costs time.
        write_chunks(path, [gzip.compress(msgspec.msgpack.encode((path.name, built)), compresslevel=1)])
    return built
