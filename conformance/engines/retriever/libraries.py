"""For `init FOLDER`: the search libraries that an application depends on, which only its own code can test."""

import re

from conformance.plugin.findings import Finding, RepositoryFile

_JAVASCRIPT = re.compile(
    rb'"(lunr|elasticlunr|minisearch|flexsearch|fuse\.js|@orama/orama|js-search|fuzzysort)"\s*:\s*"'
)
_PYTHON = re.compile(rb"""(?:^|["'])(whoosh[\w-]*|bm25s|rank[_-]bm25|tantivy)\s*(?:[=<>~!\["']|$)""", re.I | re.M)


def finding_in(file: RepositoryFile) -> Finding | None:
    name = file.path.name
    if name == "package.json":
        found = _JAVASCRIPT.findall(file.content)
    elif name in {"pyproject.toml", "Pipfile"} or name.startswith("requirements"):
        found = _PYTHON.findall(file.content)
    else:
        return None
    if not found:
        return None
    libraries = ", ".join(dict.fromkeys(library.decode() for library in found))
    return Finding(
        f"a dependency on {libraries}",
        "Test the code that uses it with the `retriever` backend, or a built site with `conformance measure --site`.",
    )
