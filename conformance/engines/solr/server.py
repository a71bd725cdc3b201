"""One Solr server, in cloud or standalone mode."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, urlencode

from conformance.model.errors import ConformanceError
from conformance.plugin.http import Connection, HttpError

Json = dict[str, Any]
_SERVER_FAULT = re.compile(
    r"KeeperException|KeeperErrorCode|Cannot talk to ZooKeeper|OutOfMemoryError|No space left on device|"
    r"Too many open files|TimeoutException|[Tt]imed? out|RejectedExecutionException|No live SolrServers|"
    r"Not enough eligible nodes|AlreadyClosedException|Could not fully create collection|"
    r"ZkNodeProps"
)


class SolrServer(Connection):
    """Call `identify` first."""

    version: str
    lucene_version: str
    is_cloud: bool
    home: str

    def identify(self) -> None:
        reply = self.request("GET", "/admin/info/system", params={"wt": "json"}, none_on={404})
        if not isinstance(reply, dict) or "lucene" not in reply:
            raise ConformanceError(f"{self.url} is not a Solr server; `url` ends in /solr, with no collection's name")
        self.version = reply["lucene"]["solr-spec-version"]
        self.lucene_version = reply["lucene"]["lucene-spec-version"]
        self.is_cloud = reply["mode"] == "solrcloud"
        self.home = reply.get("solr_home", "SOLR_HOME")

    def ask(self, path: str, params: Mapping[str, Any], **options: Any) -> Any:
        """The parameters go in the body, which has room for any text. No `${macro}` in them is expanded."""
        form = urlencode({**params, "wt": "json", "expandMacros": "false"}, doseq=True).encode()
        kind = "application/x-www-form-urlencoded; charset=UTF-8"
        return self.request("POST", path, form, content_type=kind, **options)

    def live_schema(self, collection: str) -> bytes:
        found = self._download(collection, "schema", {"wt": "schema.xml"})
        if found is None:
            raise ConformanceError(f"there is no collection or core `{collection}` on {self.url}")
        return found

    def live_file(self, collection: str, name: str) -> bytes | None:
        return self._download(collection, "admin/file", {"file": name})

    def _download(self, collection: str, handler: str, params: Json) -> bytes | None:
        path = f"/{quote(collection, safe='')}/{handler}"
        found: bytes | None = self.request("GET", path, params=params, none_on={404}, raw=True)
        return found


def reason_of(body: Any) -> str:
    """The servlet container answers in HTML."""
    if not isinstance(body, dict):
        title = re.search(r"<title>(.*?)</title>", str(body), re.DOTALL)
        return title[1] if title else str(body)
    error = body.get("error") or {}
    causes = [error.get("msg"), error.get("trace", "").partition("\n")[0]]
    return str(next(filter(None, causes), body))


def is_about_the_request(error: HttpError) -> bool:
    """Solr answers 500 for much that is wrong with a text or a schema."""
    return error.status == 400 or (error.status == 500 and not is_about_the_server(reason_of(error.body)))


def is_about_the_server(reason: str) -> bool:
    """An analysis error quotes the text, which may hold any words."""
    return bool(_SERVER_FAULT.search(reason)) and "possible analysis error" not in reason
