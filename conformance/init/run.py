"""Asks each installed engine whether a source is its own, and has that one draft the targets."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from conformance.backend.protocol import Backend
from conformance.backend.registry import installed_backends, is_built_in
from conformance.init.draft import Draft, DraftTarget, Keys
from conformance.model.errors import ConformanceError, Location

HEAD_BYTES = 65_536


def discover(sources: Sequence[str], folder: Path) -> Draft:
    """Sources are as they were typed, and `folder` is where the configuration will stand."""
    engines = {kind: name for name, kind in installed_backends().items()}
    known = "; or ".join(dict.fromkeys(kind.init_sources for kind in engines if kind.init_sources))
    if not sources:
        return _example(known)
    owners = {_owner(source, engines, known) for source in sources}
    if len(owners) > 1:
        names = ", ".join(sorted(engines[owner] for owner in owners))
        raise ConformanceError(f"the sources are for different engines ({names}); give one kind")
    return owners.pop().draft(list(dict.fromkeys(sources)), folder)


def _owner(source: str, engines: dict[type[Backend[Any]], str], known: str) -> type[Backend[Any]]:
    """The surest engine. A plugin wins a tie, since it was installed for such a source."""
    head, file = b"", Location(Path(source))
    if os.path.isfile(source):  # noqa: PTH113 (a long DSN would make `Path.is_file` raise)
        try:
            with file.path.open("rb") as stream:
                head = stream.read(HEAD_BYTES)
        except OSError as error:
            raise ConformanceError(f"cannot read the file: {error.strerror}", file) from error
        fault = ConformanceError("no installed engine knows this kind of file", file)
    elif any(sign in source for sign in ("://", "@", "=")):  # It may hold a password, so it is not shown.
        fault = ConformanceError("the source is an address of an unknown kind")
    else:
        fault = ConformanceError("there is no such file", file)
    claims = {}
    for kind, name in engines.items():
        try:
            if sureness := kind.recognises(source, head):
                claims[kind] = (sureness, not is_built_in(name))
        except ConformanceError as error:  # Such as broken JSON, which no engine can tell as its own.
            fault = error
        except Exception as error:  # One plugin's slip must not stop the others. Its message may hold the source.
            fault = ConformanceError(f"the {name} backend's `recognises` raised {type(error).__name__}")
    if not claims:
        raise ConformanceError(f"{fault.message}; give {known}", fault.location)
    return max(claims, key=claims.__getitem__)


def _example(known: str) -> Draft:
    """A target that runs anywhere, to be edited."""
    keys = Keys(
        {"backend": "sqlite", "tokenize": "unicode61"},
        comments={
            "tokenize": "FTS5's `tokenize` option. This is its default.",
            "prepare_query": "Your own str -> str code in front of the engine, as module:callable.",
        },
        to_confirm={"prepare_query": "app.search:clean_query", "prepare_document": "app.search:clean_text"},
    )
    warning = f"the target is an example, on SQLite's defaults. To test your own search, give `init` {known}."
    return Draft([DraftTarget("search", keys)], [warning])
