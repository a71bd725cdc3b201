"""One module an engine, behind `Backend`. A module is imported only when a target names it."""

import os
from importlib import import_module
from typing import Any

from conformance.backend.guard import guarded
from conformance.backend.protocol import Backend
from conformance.model.errors import ConformanceError, suggestion
from conformance.model.targets import Target
from conformance.model.user_code import Code

ENTRY_POINT_GROUP = "conformance.backends"
BUILT_IN = {
    "command": "command.backend:CommandBackend",
    "lunr": "javascript.backend:LunrBackend",
    "meilisearch": "meilisearch.backend:MeilisearchBackend",
    "minisearch": "javascript.backend:MiniSearchBackend",
    "postgres": "postgres.backend:PostgresBackend",
    "elasticsearch": "opensearch.backend:OpenSearchBackend",
    "opensearch": "opensearch.backend:OpenSearchBackend",
    "python": "python.backend:PythonBackend",
    "reference": "reference.backend:ReferenceBackend",
    "solr": "solr.backend:SolrBackend",
    "sqlite": "sqlite.backend:SqliteBackend",
    "tantivy": "tantivy.backend:TantivyBackend",
}


def built_in_backend(name: str) -> type[Backend[Any]]:
    module, _, class_name = BUILT_IN[name].partition(":")
    found: type[Backend[Any]] = getattr(import_module(f"conformance.engines.{module}"), class_name)
    return found


def backend_for(target: Target) -> Backend[Any]:
    if target.backend in BUILT_IN:
        return built_in_backend(target.backend)(target)
    target.environment.keep_secrets_among(os.environ)
    return guarded(_users_backend(target)(target))


def _users_backend(target: Target) -> type[Backend[Any]]:
    from importlib.metadata import entry_points

    name, location = target.backend, target.backend_location
    if ":" not in name:
        installed = {
            point.name: f"{point.module}:{point.attr or ''}" for point in entry_points(group=ENTRY_POINT_GROUP)
        }
        if name not in installed:
            raise ConformanceError(f"unknown backend `{name}`; {suggestion(name, [*BUILT_IN, *installed])}", location)
        name = installed[name]
    try:
        found = Code.from_yaml(name, location).function
    except ValueError as error:
        raise ConformanceError(f"`backend`: {error}", location) from error
    if not (isinstance(found, type) and issubclass(found, Backend)):
        raise ConformanceError(f"{name} is not a subclass of conformance.Backend", location)
    if missing := sorted(found.__abstractmethods__):
        raise ConformanceError(f"{name} does not define {' or '.join(missing)}", location)
    return found
