"""A scratch config set with one collection or core of the same name. The ownership marker is a file in it."""

import io
import json
import os
import re
import shutil
import time
import zipfile
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from conformance.engines.solr.server import SolrServer, is_about_the_request, is_about_the_server, reason_of
from conformance.model.errors import ConformanceError, Location, RefusedDefinitionError, ServerFaultError
from conformance.model.files import read_bytes, write_chunks
from conformance.plugin.http import HttpError
from conformance.plugin.scratch import MARKER, is_leftover, new_marker, scratch_name
from conformance.process.signals import pause, uninterrupted

MARKER_FILE = f"{MARKER}.json"
_CREATION_SECONDS = 180
_HAS_ENTRIES = re.compile(rb'"managed(List|Map)"\s*:\s*[\[{]\s*"')
_ENDED = {"completed", "failed"}


class _CoreFailedError(ConformanceError):
    """With Solr's own reason."""


class Scratch(ABC):
    """Make it with `create`, and call `remove` even if that raised."""

    def __init__(self, server: SolrServer, prefix: str) -> None:
        self.server = server
        self.name = scratch_name(prefix)
        self.may_exist = False
        self._prefix = prefix

    def create(self, files: Mapping[str, bytes], schema: Location | None, fields: str = "the searched fields") -> None:
        marked = {MARKER_FILE: json.dumps(new_marker(self.name)).encode(), **files}
        try:
            uninterrupted(lambda: self._store(marked))
            uninterrupted(self._load)
        except _CoreFailedError as error:
            if is_about_the_server(error.message):
                raise ServerFaultError(
                    f"{self.server.url} could not create the scratch collection: {error.message[:600]}"
                ) from None
            raise RefusedDefinitionError(_explained(error.message, fields), schema) from None
        except HttpError as error:
            if is_about_the_request(error):
                raise RefusedDefinitionError(_explained(reason_of(error.body), fields), schema) from None
            if error.status not in {401, 403}:
                raise
            raise ConformanceError(
                f"no right to create the scratch collection {self.name} (HTTP {error.status}); grant config-edit and "
                "collection-admin-edit (core-admin-edit on a standalone server), or use another server"
            ) from None
        self._require_managed_lists(files)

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

    def _require_managed_lists(self, files: Mapping[str, bytes]) -> None:
        """Where Solr cannot write to a config set, it takes the managed lists to be empty and says nothing."""
        for name, content in files.items():
            if found := re.fullmatch(r"_schema_analysis_(stopwords|synonyms)_(.+)\.json", name):
                loaded = self.server.request(
                    "GET", f"/{self.name}/schema/analysis/{found[1]}/{found[2]}", none_on={404}
                )
                if loaded and _HAS_ENTRIES.search(content) and not _HAS_ENTRIES.search(json.dumps(loaded).encode()):
                    raise ConformanceError(f"Solr did not load {name}; it needs the right to write in `configsets`")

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
            self.may_exist = error.status in {400, 500}
            raise

    def _load(self) -> None:
        """Only an asynchronous command tells why its core failed."""
        one_copy = {"numShards": 1, "nrtReplicas": 1, "tlogReplicas": 0, "pullReplicas": 0}
        self._admin(
            "collections", "CREATE", dict.fromkeys(("name", "collection.configName", "async"), self.name) | one_copy
        )
        command, deadline = {"requestid": self.name}, time.monotonic() + _CREATION_SECONDS
        while (reply := self._admin("collections", "REQUESTSTATUS", command))["status"]["state"] not in _ENDED:
            if time.monotonic() > deadline:
                raise ServerFaultError(f"{self.server.url} did not create the scratch collection in time")
            pause(0.1)
        self._admin("collections", "DELETESTATUS", command)
        if reply["status"]["state"] == "failed" or reply.get("failure"):
            causes = [
                fault.get("response") if isinstance(fault, dict) else fault
                for fault in reply.get("failure", {}).values()
            ]
            raise _CoreFailedError(str(next(filter(None, causes), reply.get("exception", {}).get("msg"))))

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

    def __init__(self, server: SolrServer, prefix: str, configsets: Path) -> None:
        super().__init__(server, prefix)
        if not configsets.is_dir():
            raise ConformanceError(f"`configsets`: there is no folder {configsets}")
        self._folder = configsets
        self._has_core = False

    def _store(self, files: Mapping[str, bytes]) -> None:
        self.may_exist = True
        for name, content in files.items():
            write_chunks(self._folder / self.name / "conf" / name, [content])
        # The server may run as another user. It gets the rights that it has in the folder around.
        own, around = self._folder / self.name, self._folder.stat()
        for path in (own, *own.rglob("*")):
            path.chmod(around.st_mode if path.is_dir() else around.st_mode & 0o666)
            with suppress(PermissionError, AttributeError):  # Only root can, and Windows has no owners.
                os.chown(path, around.st_uid, around.st_gid)

    def _load(self) -> None:
        self._has_core = True
        try:
            self._admin("cores", "CREATE", {"name": self.name, "configSet": self.name})
        except HttpError as error:
            self._has_core = error.status not in {401, 403}
            if "Could not load configuration from directory" in error.message:
                raise ConformanceError(
                    f"the server does not see the files in `configsets`; name its {self.server.home}/configsets"
                ) from None
            raise

    def _remove(self, name: str) -> None:
        """The marker goes last, so that a later run finds a core that could not be unloaded."""
        if self._has_core or name != self.name:
            self._admin("cores", "UNLOAD", {"core": name, "deleteInstanceDir": "true"}, none_on={400})
        shutil.rmtree(self._folder / name, ignore_errors=True)

    def _config_sets(self) -> list[str]:
        return [path.name for path in self._folder.iterdir()]

    def _marker(self, name: str) -> bytes:
        return read_bytes(self._folder / name / "conf" / MARKER_FILE)


def scratch_on(server: SolrServer, prefix: str, configsets: Path | None) -> Scratch:
    if server.is_cloud:
        return CloudScratch(server, prefix)
    if configsets is None:
        raise ConformanceError(
            f"{server.url} is a standalone Solr, which takes no scratch schema over HTTP; set `configsets` to its "
            f"folder {server.home}/configsets as this machine sees it, or use a server started with `solr start -c`"
        )
    return StandaloneScratch(server, prefix, configsets)


def _explained(reason: str, fields: str) -> str:
    cause = " ".join(reason.rpartition("Caused by: ")[2].split())
    if file := re.search(r"Can't find resource '(.*?)'", cause):
        return f"{fields} need the file {file[1]}, which is not in the schema's config set"
    if factory := re.search(r"^(?:\w+\.)+[A-Z]\w+$|(?<=with name ').*?(?=' does not)", cause):
        return (
            f"{fields} need {factory[0]}, which this server lacks; check the name, or add its module "
            "(ICU is in SOLR_MODULES=analysis-extras)"
        )
    return f"Solr refuses the scratch schema: {cause[:600]}"
