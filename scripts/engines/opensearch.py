import json
import os
import shutil
from pathlib import Path
from typing import Any

from scripts.engines.server import Launch, Server, answers, free_port


class OpenSearch(Server):
    product = "opensearch"
    variable_prefix = "OPENSEARCH"
    java_options = "-Xms1g -Xmx1g"

    @property
    def home(self) -> Path:
        return self.prefix / "libexec" / self.product

    def finish_install(self) -> None:
        (self.home / "plugins").mkdir(exist_ok=True)  # The server dies if it has to make this folder and cannot.

    def own_settings(self) -> dict[str, Any]:
        return {}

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
        (config / f"{self.product}.yml").write_text(json.dumps(settings | self.own_settings()))
        (self.folder / "tmp").mkdir()
        # In a test run, the optimising compiler takes more time than it saves.
        compiler = " -XX:TieredStopAtLevel=1" if "CONFORMANCE_TEST_RUN" in os.environ else ""
        environment: dict[str, str | Path] = {
            "JAVA_HOME": self.prefix / "lib/jvm",
            f"{self.variable_prefix}_PATH_CONF": config,
            f"{self.variable_prefix}_TMPDIR": self.folder / "tmp",
            f"{self.variable_prefix}_JAVA_OPTS": self.java_options + compiler,
        }
        return Launch([self.home / "bin" / self.product], f"http://127.0.0.1:{port}", environment)

    def is_ready(self, address: str) -> bool:
        return answers(f"{address}/_cluster/health?wait_for_status=yellow&timeout=1s")
