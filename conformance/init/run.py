"""Asks each installed engine whether a source is its own, and has that one draft the targets."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from conformance.config.targets import Target
from conformance.init.engines import Engines, Kind
from conformance.init.repository import HEAD_BYTES
from conformance.init.survey import Found, Survey
from conformance.model.errors import ConformanceError, Location
from conformance.plugin.capture import Capture
from conformance.plugin.draft import Draft, DraftTarget, Keys
from conformance.plugin.entry_points import is_built_in
from conformance.plugin.protocol import Backend


class Discovery(NamedTuple):
    """`found` is what the folders among the sources held. `read_only` names the targets that only `measure` takes."""

    draft: Draft
    found: list[Found]
    read_only: list[str]


def discover(sources: Sequence[str], folder: Path, capture: Capture | None = None) -> Discovery:
    """Sources are as they were typed, and `folder` is where the configuration will stand.

    Where folders were all that was given, the draft may have no target.
    """
    engines = Engines()
    owners = {source: _owner_or_advice(source, engines) for source in dict.fromkeys(sources)}
    owned = {source: owner for source, owner in owners.items() if owner}
    surveys = [Survey(Path(source), folder, engines) for source in owners if source not in owned]
    drafts = [_drafted(owned, folder, engines)] if owned else []
    drafts += [draft for survey in surveys for draft in survey.drafts]
    draft = _joined(drafts) if sources else _example(engines.known_sources)
    if capture and draft.targets:
        _adopt(capture, draft, engines)
    draft.warnings += [f"{target.name}: {why}" for target in draft.targets for why in target.guessed.values() if why]
    draft.warnings = list(dict.fromkeys([*draft.warnings, *engines.slips]))
    read_only = [target.name for target in draft.targets if _is_read_only(target, folder, engines)]
    return Discovery(draft, [found for survey in surveys for found in survey.found], read_only)


def _drafted(owners: dict[str, Kind], folder: Path, engines: Engines) -> Draft:
    if len(kinds := set(owners.values())) > 1:
        names = ", ".join(sorted(engines.names[kind] for kind in kinds))
        raise ConformanceError(f"the sources are for different engines ({names}); give one kind, or their folder")
    owner = kinds.pop()
    owner.require_libraries()
    return engines.draft(owner, list(owners), folder)


def _joined(drafts: Sequence[Draft]) -> Draft:
    joined = Draft()
    names: set[str] = set()
    for draft in drafts:
        for target in draft.targets:
            name = target.name
            while name in names:
                name += "_"
            draft.rename(target, name)
            names.add(name)
        joined.targets += draft.targets
        joined.warnings += draft.warnings
        joined.variables |= draft.variables
        joined.files |= draft.files
    return joined


def _owner_or_advice(source: str, engines: Engines) -> Kind | None:
    """Gives None for a folder that no engine claims as a whole, which is then looked through."""
    try:
        return _owner(source, engines)
    except ConformanceError as error:
        if os.path.isdir(source):  # noqa: PTH112
            return None
        message = "; ".join([error.message, *dict.fromkeys(engines.slips), f"give {engines.known_sources}"])
        raise ConformanceError(message, error.location) from None


def _owner(source: str, engines: Engines) -> Kind:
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
    for kind, name in engines.names.items():
        try:
            if sureness := kind.recognises(source, head):
                claims[kind] = (sureness if isinstance(sureness, int | float) else 1, not is_built_in(name))
        except ConformanceError as error:  # Such as broken JSON, which no engine can tell as its own.
            fault = error
        except (Exception, SystemExit) as error:
            engines.slips.append(engines.slip(kind, "recognises", error, [source]))
    if not claims:
        raise fault
    return max(claims, key=claims.__getitem__)


def _adopt(capture: Capture, draft: Draft, engines: Engines) -> None:
    """Gives the request to the first engine of the draft that knows it as one of its own."""
    backends = dict.fromkeys(str(target.keys.values["backend"]) for target in draft.targets)
    for name in backends:
        if kind := engines.kinds.get(name):
            targets = [target for target in draft.targets if target.keys.values["backend"] == name]
            try:
                if kind.adopt_request(capture, targets, draft):
                    return
            except ConformanceError:
                raise
            except (Exception, SystemExit) as error:
                raise ConformanceError(engines.slip(kind, "adopt_request", error)) from None
    raise ConformanceError(f"this is not a search request that {' or '.join(backends)} takes", capture.location)


def _is_read_only(target: DraftTarget, folder: Path, engines: Engines) -> bool:
    kind = engines.kinds.get(str(target.keys.values["backend"]))
    if kind and kind.deployed is not Backend.deployed:
        with suppress(ConformanceError):
            keys = {"languages": list(target.languages) or ["all"], **target.keys.values}
            return kind(Target.of(target.name, keys, folder)).deployed() is not None
    return False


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
    warning = (
        "the target is an example, on SQLite's defaults. "
        f"To test your own search, give `init` your repository's folder; or {known}."
    )
    return Draft([DraftTarget("search", keys, guessed={"tokenize": ""})], [warning])
