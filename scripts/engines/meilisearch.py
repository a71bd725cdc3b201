from scripts.engines.server import Launch, Server, answers

MASTER_KEY = "a-key-for-the-tests-only"


class Meilisearch(Server):
    def prepare(self, port: int) -> Launch:
        options = ["--no-analytics", "--log-level=WARN", f"--http-addr=127.0.0.1:{port}", f"--master-key={MASTER_KEY}"]
        command = [str(self.prefix / "bin/meilisearch"), *options, f"--db-path={self.folder}/data"]
        return Launch(command, f"http://127.0.0.1:{port}")

    def is_ready(self, address: str) -> bool:
        return answers(f"{address}/health")
