"""What `init` finds in a team's own setup.

Each kind of source has a module with `discover(sources: Sequence[str], folder: Path) -> Draft`. Sources are as they
were typed, and `folder` is where the configuration will stand. A module is imported only when a source needs it.
"""

import re
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from conformance.init.draft import Draft
from conformance.model.errors import ConformanceError, Location

# The first pattern that is found in a source names its module. Any other source is an SQLite file.
READERS = {
    "postgres": r"^postgres(ql)?(\+\w+)?://|(^|\s)(host|hostaddr|dbname|service|user)\s*=",
    "solr": r"^https?://[^?#]*[^/]/solr(/[^_]|/?$)|\.xml$|(^|[/\\])managed-schema$",
    "opensearch": r"^https?://|\.json$",
}
SOURCES = "an index definition (.json), an index's URL, a PostgreSQL DSN, a Solr schema (.xml) or an SQLite file"


def discover(sources: Sequence[str], folder: Path) -> Draft:
    kinds = {_kind(source) for source in sources} or {"starter"}
    if len(kinds) > 1:
        raise ConformanceError(f"the sources are for different engines ({', '.join(sorted(kinds))}); give one kind")
    draft: Draft = import_module(
        f"conformance.engines.{kinds.pop()}.init" if sources else "conformance.init.starter"
    ).discover(sources, folder)
    return draft


def _kind(source: str) -> str:
    for kind, pattern in READERS.items():
        if re.search(pattern, source, re.IGNORECASE):
            return kind
    if "://" in source or ("@" in source and not Path(source).exists()):  # It may hold a password, so it is not shown.
        raise ConformanceError(f"the source is an address of an unknown kind; give {SOURCES}")
    if not Path(source).is_file():
        raise ConformanceError(f"there is no such file; give {SOURCES}", Location(Path(source)))
    return "sqlite"
