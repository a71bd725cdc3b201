import socket
from contextlib import suppress
from urllib.parse import urlsplit

from scripts.engines.server import Launch, Server


class MongoDb(Server):
    """With `needs_login`, the first client on loopback may make one user, and all others must log in."""

    def __init__(self, name: str, *packages: str, needs_login: bool = False) -> None:
        super().__init__(name, *packages)
        self._needs_login = needs_login

    def prepare(self, port: int) -> Launch:
        (self.folder / "data").mkdir()
        options = [f"--dbpath={self.folder}/data", "--bind_ip=127.0.0.1", f"--port={port}", "--nounixsocket", "--quiet"]
        options += ["--wiredTigerCacheSizeGB=0.5", "--setParameter=diagnosticDataCollectionEnabled=false"]
        options += ["--auth"] if self._needs_login else []
        return Launch([self.prefix / "bin/mongod", *options], f"mongodb://127.0.0.1:{port}/conformance")

    def is_ready(self, address: str) -> bool:
        with suppress(OSError), socket.create_connection(("127.0.0.1", urlsplit(address).port or 0), timeout=1):
            return True
        return False
