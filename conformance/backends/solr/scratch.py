"""A scratch config set with one collection or core of the same name. The ownership marker is a file in it."""

import io
import json
import re
import shutil
import zipfile
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from conformance.backends.scratch import MARKER, is_leftover, new_marker, scratch_name
from conformance.backends.solr.server import Server, is_about_the_request, reason_of
from conformance.http import HttpError, uninterrupted
from conformance.model.errors import ConformanceError, Location
from conformance.model.files import read_bytes, write_bytes

MARKER_FILE = f"{MARKER}.json"


class Scratch(ABC):
    """Make it with `create`, and call `remove` even if that raised."""

    def __init__(self, server: Server, prefix: str) -> None:
        self.server = server
        self.name = scratch_name(prefix)
        self.may_exist = False
        self._prefix = prefix

    def create(self, files: Mapping[str, bytes], schema: Location | None) -> None:
        marked = {MARKER_FILE: json.dumps(new_marker(self.name)).encode(), **files}
        try:
            uninterrupted(lambda: self._store(marked))
            uninterrupted(self._load)
        except HttpError as error:
            raise _explained(error, self.name, schema) from None

    def remove(self) -> None:
        if self.may_exist:
            uninterrupted(lambda: self._remove(self.name))
            self.may_exist = False

    def remove_leftovers(self) -> None:
        with suppress(HttpError):  # Tidying up after others is no reason to fail.
            for name in (name for name in self._config_sets() if name.startswith(self._prefix)):
                with suppress(ConformanceError, ValueError):
                    if is_leftover(name, self._prefix, json.loads(self._marker(name))):
                        self._remove(name)

    def _admin(self, what: str, action: str, params: Mapping[str, Any] | None = None, **options: Any) -> Any:
        return self.server.ask(f"/admin/{what}", {"action": action, **(params or {})}, **options)

    @abstractmethod
    def _store(self, files: Mapping[str, bytes]) -> None: ...

    @abstractmethod
    def _load(self) -> None: ...

    @abstractmethod
    def _remove(self, name: str) -> None: ...

    @abstractmethod
    def _config_sets(self) -> list[str]: ...

    @abstractmethod
    def _marker(self, name: str) -> str | bytes: ...


class CloudScratch(Scratch):
    def _store(self, files: Mapping[str, bytes]) -> None:
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
            for name, content in files.items():
                zipped.writestr(name, content)
        params, kind = {"action": "UPLOAD", "name": self.name}, "application/octet-stream"
        self.may_exist = True
        try:
            self.server.request("POST", "/admin/configs", archive.getvalue(), params=params, content_type=kind)
        except HttpError as error:
            self.may_exist = is_about_the_request(error)
            raise

    def _load(self) -> None:
        one_copy = {"numShards": 1, "nrtReplicas": 1, "tlogReplicas": 0, "pullReplicas": 0}
        self._admin("collections", "CREATE", {"name": self.name, "collection.configName": self.name, **one_copy})

    def _remove(self, name: str) -> None:
        if name in self._admin("collections", "LIST")["collections"]:
            self._admin("collections", "DELETE", {"name": name})
        if name in self._config_sets():
            self._admin("configs", "DELETE", {"name": name})

    def _config_sets(self) -> list[str]:
        return list(self._admin("configs", "LIST")["configSets"])

    def _marker(self, name: str) -> str:
        params = {"detail": "true", "path": f"/configs/{name}/{MARKER_FILE}"}
        return str(self.server.request("GET", "/admin/zookeeper", params=params).get("znode", {}).get("data"))


class StandaloneScratch(Scratch):
    """A standalone server takes no files over HTTP, and a core on one of its own config sets could change that set."""

    def __init__(self, server: Server, prefix: str, configsets: Path) -> None:
        super().__init__(server, prefix)
        if not configsets.is_dir():
            raise ConformanceError(f"`configsets`: there is no folder {configsets}")
        self._folder = configsets

    def _store(self, files: Mapping[str, bytes]) -> None:
        self.may_exist = True
        for name, content in files.items():
            write_bytes(self._folder / self.name / "conf" / name, content)
        own = self._folder / self.name
        for path in (own, *own.rglob("*")):  # The server may run as another user.
            path.chmod(0o755 if path.is_dir() else 0o644)

    def _load(self) -> None:
        try:
            self._admin("cores", "CREATE", {"name": self.name, "configSet": self.name})
        except HttpError as error:
            if "Could not load configuration from directory" in error.message:
                raise ConformanceError(
                    f"the server does not see the files in `configsets`; name its {self.server.home}/configsets"
                ) from None
            raise

    def _remove(self, name: str) -> None:
        """The marker goes last, so that a later run finds a core that could not be unloaded."""
        self._admin("cores", "UNLOAD", {"core": name, "deleteInstanceDir": "true"}, none_on={400})
        shutil.rmtree(self._folder / name, ignore_errors=True)

    def _config_sets(self) -> list[str]:
        return [path.name for path in self._folder.iterdir()]

    def _marker(self, name: str) -> bytes:
        return read_bytes(self._folder / name / "conf" / MARKER_FILE)


def scratch_on(server: Server, prefix: str, configsets: Path | None) -> Scratch:
    if server.is_cloud:
        return CloudScratch(server, prefix)
    if configsets is None:
        raise ConformanceError(
            f"{server.url} is a standalone Solr, which takes no scratch schema over HTTP; set `configsets` to its "
            f"folder {server.home}/configsets as this machine sees it, or use a server started with `solr start -c`"
        )
    return StandaloneScratch(server, prefix, configsets)


def _explained(error: HttpError, name: str, schema: Location | None) -> ConformanceError:
    if error.status in {401, 403}:
        return ConformanceError(
            f"no right to create the scratch collection {name} (HTTP {error.status}); grant config-edit and "
            "collection-admin-edit (core-admin-edit on a standalone server), or use another server"
        )
    if not is_about_the_request(error):
        return error
    reason = " ".join(reason_of(error.body).rpartition("Caused by: ")[2].split())
    if missing := re.search(r"Can't find resource '(.*?)'", reason):
        message = f"the searched fields need the file {missing[1]}, which is not in the schema's config set"
    elif missing := re.fullmatch(r"(?:\w+\.)+[A-Z]\w+", reason) or re.search(
        r"(?<=with name ').*?(?=' does not)", reason
    ):
        message = (
            f"the searched fields need {missing[0]}, which this server lacks; check the name, or add its module "
            "(ICU is in SOLR_MODULES=analysis-extras)"
        )
    else:
        message = f"Solr refuses the scratch schema: {reason[:600]}"
    return ConformanceError(message, schema)
