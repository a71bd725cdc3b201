"""MySQL from conda-forge, and MariaDB from Debian. Each has a `root` with no password, and an empty database."""

import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from scripts.engines.server import Launch, Server, install_once, require_tool


class MySql(Server):
    def initialise(self) -> list[str | Path]:
        """Makes the data folder, and gives the start of the server's command."""
        program = self.prefix / "bin/mysqld"
        self.run(program, "--no-defaults", "--initialize-insecure", f"--datadir={self.folder}/data")
        return [program, "--no-defaults", "--mysqlx=OFF", "--skip-log-bin", "--performance-schema=OFF"]

    def prepare(self, port: int) -> Launch:
        (self.folder / "first.sql").write_text("CREATE DATABASE conformance CHARACTER SET utf8mb4;\n")
        options = [f"--datadir={self.folder}/data", f"--socket={self.folder}/socket", f"--tmpdir={self.folder}"]
        options += ["--bind-address=127.0.0.1", f"--port={port}", f"--init-file={self.folder}/first.sql"]
        options += ["--innodb-flush-log-at-trx-commit=0", "--innodb-doublewrite=0"]
        return Launch([*self.initialise(), *options], f"mysql://root@127.0.0.1:{port}/conformance", self.environment())

    def run(self, *command: str | Path) -> None:
        done = subprocess.run(command, capture_output=True, text=True, **self.unprivileged(self.environment()))
        if done.returncode:
            raise RuntimeError(f"{self.name} could not make its data folder:\n{done.stdout}{done.stderr}")

    def environment(self) -> dict[str, str | Path]:
        return {}

    def is_ready(self, address: str) -> bool:
        """The server listens before it is ready, and greets a client only then."""
        with suppress(OSError), socket.create_connection(("127.0.0.1", urlsplit(address).port or 0), 5) as client:
            return bool(client.recv(1))
        return False


class MariaDb(MySql):
    """conda-forge has no MariaDB server. Debian's packages are unpacked into `prefix`, and not installed."""

    def install(self) -> None:
        install_once(self.name, " ".join(self.packages), self._unpack)

    def _unpack(self) -> None:
        apt = require_tool("apt-get", "MariaDB is taken from Debian's packages")
        self.prefix.mkdir(parents=True)
        with tempfile.TemporaryDirectory() as scratch:
            # Lists of its own need no root, and do not wait for another apt-get.
            Path(scratch, "lists/partial").mkdir(parents=True)
            own = [apt, "-qq", f"-oDir::State::Lists={scratch}/lists", f"-oDir::Cache={scratch}"]
            own.append("-oAPT::Sandbox::User=root")
            subprocess.run([*own, "update"], check=True)
            subprocess.run([*own, "download", *self.packages], check=True, cwd=scratch)
            for package in Path(scratch).glob("*.deb"):
                subprocess.run(["dpkg-deb", "--extract", package, self.prefix], check=True)

    def environment(self) -> dict[str, str | Path]:
        return {"LD_LIBRARY_PATH": ":".join(map(str, self.prefix.glob("**/lib/*-linux-gnu")))}

    def initialise(self) -> list[str | Path]:
        base = f"--basedir={self.prefix}/usr"
        options = [f"--datadir={self.folder}/data", "--auth-root-authentication-method=normal", "--skip-test-db"]
        self.run(self.prefix / "usr/bin/mariadb-install-db", "--no-defaults", base, *options, "--skip-name-resolve")
        return [self.prefix / "usr/sbin/mariadbd", "--no-defaults", base]
