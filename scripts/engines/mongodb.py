from scripts.engines.server import Launch, Server

USER, PASSWORD = "tester", "loopback-4f7c1e"


class MongoDb(Server):
    """Every client must log in, so that tests can make users with fewer rights. The address is that of `root`."""

    def prepare(self, port: int) -> Launch:
        (self.folder / "data").mkdir()
        options = [f"--dbpath={self.folder}/data", "--bind_ip=127.0.0.1", f"--port={port}", "--nounixsocket", "--auth"]
        options += ["--quiet", "--wiredTigerCacheSizeGB=0.5", "--setParameter=diagnosticDataCollectionEnabled=false"]
        address = f"mongodb://{USER}:{PASSWORD}@127.0.0.1:{port}/conformance?authSource=admin"
        return Launch([self.prefix / "bin/mongod", *options], address)

    def is_ready(self, address: str) -> bool:
        """A new server lets the first client on loopback make one user."""
        from pymongo import MongoClient
        from pymongo.errors import ConnectionFailure

        client: MongoClient[dict[str, object]]
        with MongoClient(f"mongodb://{address.partition('@')[2]}", serverSelectionTimeoutMS=1_000) as client:
            try:
                client.admin.command("ping")
            except ConnectionFailure:
                return False
            client.admin.command("createUser", USER, pwd=PASSWORD, roles=["root"])
        return True
