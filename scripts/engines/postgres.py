import signal
import subprocess

from scripts.engines.server import Launch, Server


class Postgres(Server):
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.

    def prepare(self, port: int) -> Launch:
        data = self.folder / "data"
        options = ["--username=conformance", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"]
        initdb = [str(self.prefix / "bin/initdb"), *options, str(data)]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **self.unprivileged({}))
        settings = ["--listen_addresses=127.0.0.1", f"--port={port}", "--unix_socket_directories=", "--fsync=off"]
        return Launch(
            [self.prefix / "bin/postgres", "-D", data, *settings], f"postgresql://conformance@127.0.0.1:{port}/postgres"
        )

    def is_ready(self, address: str) -> bool:
        return subprocess.run([self.prefix / "bin/pg_isready", "--quiet", "--dbname", address]).returncode == 0
