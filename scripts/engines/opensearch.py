import json
import shutil
from pathlib import Path

from scripts.engines.server import Launch, Server, answers, free_port


class OpenSearch(Server):
    @property
    def home(self) -> Path:
        return self.prefix / "libexec/opensearch"

    def finish_install(self) -> None:
        (self.home / "plugins").mkdir(exist_ok=True)  # The server dies if it has to make this folder and cannot.

    def prepare(self, port: int) -> Launch:
        config = self.folder / "config"
        shutil.copytree(self.home / "config", config)
        # The stock options write logs into the installation.
        options = (config / "jvm.options").read_text().splitlines()
        (config / "jvm.options").write_text("\n".join(line for line in options if "logs/" not in line))
        settings = {
            "discovery.type": "single-node",
            "network.host": "127.0.0.1",
            "http.port": port,
            "transport.port": free_port(),
            "path.data": str(self.folder / "data"),
            "path.logs": str(self.folder / "logs"),
            "cluster.routing.allocation.disk.threshold_enabled": False,
        }
        (config / "opensearch.yml").write_text(json.dumps(settings))
        (self.folder / "tmp").mkdir()
        environment: dict[str, str | Path] = {
            "OPENSEARCH_JAVA_HOME": self.prefix / "lib/jvm",
            "OPENSEARCH_PATH_CONF": config,
            "OPENSEARCH_TMPDIR": self.folder / "tmp",
            "OPENSEARCH_JAVA_OPTS": "-Xms1g -Xmx1g",
        }
        return Launch([self.home / "bin/opensearch"], f"http://127.0.0.1:{port}", environment)

    def is_ready(self, address: str) -> bool:
        return answers(f"{address}/_cluster/health?wait_for_status=yellow&timeout=1s")
