"""Finds backends. The built-in ones are entry points like any other, and each is imported only when it is needed."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from conformance.config.foreign_errors import described
from conformance.config.profiles import profiles_in
from conformance.config.targets import Target
from conformance.config.user_code import Code
from conformance.model.errors import ConformanceError, Location, suggestion
from conformance.plugin.entry_points import backend_entry_points, is_built_in
from conformance.plugin.guard import guarded
from conformance.plugin.protocol import Backend


def backend_for(target: Target) -> Backend[Any]:
    if is_built_in(target.backend):
        return backend_type(target.backend)(target)
    target.environment.keep_secrets_among(os.environ)
    return guarded(backend_type(target.backend, target.backend_location)(target))


def backend_type(name: str, location: Location | None = None) -> type[Backend[Any]]:
    """By an entry point's name or, in a configuration, by `module:Class`."""
    points = backend_entry_points()
    if name in points:
        try:
            found = points[name].load()
        except (Exception, SystemExit) as error:
            raise ConformanceError(f"cannot import the backend `{name}`: {described(error)}", location) from None
    elif ":" in name and location:
        try:
            found = Code.from_yaml(name, location).function
        except ValueError as error:
            raise ConformanceError(f"`backend`: {error}", location) from error
    else:
        raise ConformanceError(f"unknown backend `{name}`; {suggestion(name, list(points))}", location)
    if not (isinstance(found, type) and issubclass(found, Backend)):
        raise ConformanceError(f"{name} is not a subclass of conformance.Backend", location)
    if missing := sorted(found.__abstractmethods__):
        raise ConformanceError(f"{name} does not define {' or '.join(missing)}", location)
    return found


def installed_backends() -> dict[str, type[Backend[Any]]]:
    """A broken plugin is left out, so that it stops only the targets that name it."""
    found = {}
    for name in sorted(backend_entry_points()):
        with suppress(ConformanceError):
            found[name] = backend_type(name)
    return found


def broken_backends() -> list[str]:
    """Why each of those that `installed_backends` leaves out cannot be used."""
    faults = []
    for name in sorted(backend_entry_points()):
        try:
            backend_type(name)
        except ConformanceError as error:
            faults.append(error.message)
    return faults


def profile_folders(backend: str) -> dict[str, Path]:
    return profiles_in(backend_type(backend).profiles)
