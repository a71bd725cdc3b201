"""Asks each installed engine whether a source is its own, and has that one draft the targets."""

import os
import traceback
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from conformance.config.environment import Environment
from conformance.init.validation import checked_draft
from conformance.model.errors import ConformanceError, Location, some_of
from conformance.plugin.draft import Draft, DraftTarget, Keys
from conformance.plugin.entry_points import is_built_in
from conformance.plugin.protocol import Backend
from conformance.plugin.registry import broken_backends, installed_backends

HEAD_BYTES = 65_536
_FILES_TRIED = 100
Engines = dict[type[Backend[Any]], str]


def discover(sources: Sequence[str], folder: Path) -> Draft:
    """Sources are as they were typed, and `folder` is where the configuration will stand."""
    engines = {kind: name for name, kind in installed_backends().items()}
    known = "; or ".join(dict.fromkeys(kind.init_sources for kind in engines if kind.init_sources))
    slips = broken_backends()
    draft = _drafted(list(dict.fromkeys(sources)), folder, engines, known, slips) if sources else _example(known)
    draft.warnings += dict.fromkeys(slips)
    names: set[str] = set()
    for target in draft.targets:
        while target.name in names:
            target.name += "_"
        names.add(target.name)
    return draft


def _drafted(sources: list[str], folder: Path, engines: Engines, known: str, slips: list[str]) -> Draft:
    owners = set()
    for source in sources:
        try:
            owners.add(_owner(source, engines, slips))
        except ConformanceError as error:
            advice = _files_to_give(Path(source), engines) if os.path.isdir(source) else None  # noqa: PTH112
            message = "; ".join([error.message, *dict.fromkeys(slips), f"give {advice or known}"])
            raise ConformanceError(message, error.location) from None
    if len(owners) > 1:
        names = ", ".join(sorted(engines[owner] for owner in owners))
        raise ConformanceError(f"the sources are for different engines ({names}); give one kind")
    owner = owners.pop()
    owner.require_libraries()
    try:
        draft = owner.draft(sources, folder)
    except ConformanceError as error:
        raise ConformanceError(_secrets_in(sources).redact(error.message), error.location) from None
    except (Exception, SystemExit) as error:
        raise ConformanceError(_raised(engines[owner], "draft", error, sources)) from None
    try:
        return checked_draft(draft)
    except ConformanceError as error:
        raise ConformanceError(f"the {engines[owner]} backend's `draft`: {error.message}") from None


def _owner(source: str, engines: Engines, slips: list[str]) -> type[Backend[Any]]:
    """The surest engine. A plugin wins a tie, since it was installed for such a source."""
    head, file = b"", Location(Path(source))
    if os.path.isfile(source):  # noqa: PTH113 (a long DSN would make `Path.is_file` raise)
        try:
            with file.path.open("rb") as stream:
                head = stream.read(HEAD_BYTES)
        except OSError as error:
            raise ConformanceError(f"cannot read the file: {error.strerror}", file) from error
        fault = ConformanceError("no installed engine knows this kind of file", file)
    elif os.path.isdir(source):  # noqa: PTH112
        fault = ConformanceError("this is a folder", file)
    elif any(sign in source for sign in ("://", "@", "=")):  # It may hold a password, so it is not shown.
        fault = ConformanceError("the source is an address of an unknown kind")
    else:
        fault = ConformanceError("there is no such file", file)
    claims = {}
    for kind, name in engines.items():
        try:
            if sureness := kind.recognises(source, head):
                claims[kind] = (sureness if isinstance(sureness, int | float) else 1, not is_built_in(name))
        except ConformanceError as error:  # Such as broken JSON, which no engine can tell as its own.
            fault = error
        except (Exception, SystemExit) as error:  # One plugin's slip must not stop the others.
            slips.append(_raised(name, "recognises", error, [source]))
    if not claims:
        raise fault
    return max(claims, key=claims.__getitem__)


def _files_to_give(folder: Path, engines: Engines) -> str | None:
    known = []
    for path in sorted(path for path in folder.glob("*") if path.is_file())[:_FILES_TRIED]:
        with suppress(ConformanceError):
            _owner(str(path), engines, [])
            known.append(str(path))
    return f"a file in it: {some_of(known, 5)}" if known else None


def _raised(backend: str, hook: str, error: BaseException, sources: Sequence[str]) -> str:
    """The message and its line, without any password that the sources or the environment hold."""
    secrets = _secrets_in(sources)
    secrets.keep_secrets_among(os.environ)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = Location(Path(frame.filename), frame.lineno)
    return f"the {backend} backend's `{hook}` raised {type(error).__name__}: {secrets.redact(str(error))} ({place})"


def _secrets_in(sources: Sequence[str]) -> Environment:
    secrets = Environment()
    for source in sources:
        secrets.keep_secrets_of(source)
    return secrets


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
