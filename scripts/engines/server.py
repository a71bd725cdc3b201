"""One test server: installed from conda-forge, and run unprivileged on a free loopback port."""

import fcntl
import hashlib
import json
import os
import shutil
import signal
import socket
import subprocess
import time
import urllib.request
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

PROJECT = Path(__file__).resolve().parents[2]
# Outside the clone, because root runs the servers as `nobody`, who may not be able to enter it.
HOME = Path(os.environ.get("CONFORMANCE_ENGINES") or f"/var/tmp/analyzer-conformance-{os.getuid()}")
PROGRAMS = HOME / "programs"
RUNNING = Path(os.environ.get("CONFORMANCE_ENGINE_DATA") or HOME / "running")
NOBODY = 65534
START_SECONDS = 240


class MissingToolError(Exception):
    """A program that the installation needs is not on this machine."""


class Launch(NamedTuple):
    """`address` is the URL or DSN that a configuration takes."""

    command: Sequence[str | Path]
    address: str
    environment: Mapping[str, str | Path] = {}


class Server(ABC):
    stop_signal = signal.SIGTERM
    needs_maven = False
    additions = ""  # What `finish_install` is made from: a change installs the server anew.

    def __init__(self, name: str, *packages: str) -> None:
        self.name = name
        self.packages = packages
        self.prefix = PROGRAMS / name
        # Each clone has servers of its own.
        self.folder = RUNNING / f"{name}-{hashlib.sha256(bytes(PROJECT)).hexdigest()[:8]}"
        self._state_file = self.folder.with_suffix(".json")

    @abstractmethod
    def prepare(self, port: int) -> Launch:
        """Fill the empty `folder`, and say how to run the server in the foreground."""

    @abstractmethod
    def is_ready(self, address: str) -> bool: ...

    def finish_install(self) -> None:  # noqa: B027
        """Add to `prefix` whatever conda-forge does not have."""

    def install(self) -> None:
        if self.needs_maven and not (self.prefix / "installed").exists():  # Before the JDK is fetched for nothing.
            require_tool("mvn", "install Apache Maven")
        install_from_conda(self.name, self.packages, self.finish_install, self.additions)

    def start(self, owner: str = "") -> str:
        """Start the server unless it runs already, and give its address."""
        with _lock(self.folder.name):
            if state := self._state():
                return str(state["address"])
            self.install()
            shutil.rmtree(self.folder, ignore_errors=True)
            self.folder.mkdir(parents=True)
            self.hand_over()
            launch = self.prepare(free_port())
            self.hand_over()
            log = self.folder / "output.log"
            with log.open("wb") as output:
                process = subprocess.Popen(
                    launch.command,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    start_new_session=True,
                    **self.unprivileged(launch.environment),
                )
            self._state_file.write_text(json.dumps({"pid": process.pid, "address": launch.address, "owner": owner}))
            deadline = time.monotonic() + START_SECONDS
            while not self.is_ready(launch.address):
                if process.poll() is not None or time.monotonic() > deadline:
                    process.kill()
                    raise RuntimeError(f"{self.name} did not start:\n{log.read_text(errors='replace')[-3000:]}")
                time.sleep(0.25)
            return launch.address

    def address(self) -> str | None:
        state = self._state()
        return str(state["address"]) if state else None

    def stop(self, owner: str | None = None) -> None:
        """Stop the server and delete its data; with an `owner`, only if that one started it."""
        state = self._state()
        if not state or owner not in {None, state["owner"]}:
            return
        os.kill(state["pid"], self.stop_signal)
        deadline = time.monotonic() + 30
        while self._state() and time.monotonic() < deadline:
            time.sleep(0.1)
        if self._state():
            os.killpg(state["pid"], signal.SIGKILL)
        self._state_file.unlink()
        shutil.rmtree(self.folder, ignore_errors=True)

    def unprivileged(self, environment: Mapping[str, str | Path]) -> dict[str, Any]:
        """Arguments for `subprocess`. OpenSearch and PostgreSQL refuse to run as root."""
        env = {"PATH": f"{self.prefix / 'bin'}:{os.defpath}", "HOME": self.folder, "LANG": "C.UTF-8", **environment}
        user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
        return {"cwd": self.folder, "env": {key: str(value) for key, value in env.items()}, **user}

    def hand_over(self) -> None:
        for path in [self.folder, *self.folder.rglob("*")] if os.geteuid() == 0 else ():
            os.chown(path, NOBODY, NOBODY, follow_symlinks=False)

    def _state(self) -> dict[str, Any] | None:
        """What was recorded at the start, if that process still runs. Its id alone may have been reused."""
        if not self._state_file.exists():
            return None
        state: dict[str, Any] = json.loads(self._state_file.read_text())
        command = subprocess.run(["ps", "-ww", "-o", "args=", "-p", str(state["pid"])], capture_output=True, text=True)
        return state if str(self.folder) in command.stdout else None


def install_from_conda(
    name: str, packages: Sequence[str], finish: Callable[[], None] = lambda: None, additions: str = ""
) -> Path:
    """The prefix that holds these conda-forge packages, which are installed unless they are there already."""

    def install() -> None:
        micromamba = require_tool("micromamba", "see mamba.readthedocs.io")
        options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
        where = ["--root-prefix", str(HOME / "mamba"), "--prefix", str(PROGRAMS / name)]
        subprocess.run([micromamba, "create", *options, *where, *packages], check=True)
        finish()

    return install_once(name, " ".join(packages) + additions, install)


def install_once(name: str, versions: str, install: Callable[[], None]) -> Path:
    """The prefix of that name, which `install` makes anew unless it holds these versions already."""
    prefix = PROGRAMS / name
    stamp = prefix / "installed"

    def is_current() -> bool:
        return stamp.exists() and stamp.read_text() == versions

    if not is_current():  # Asked before the lock too, which another installation may hold for minutes.
        with _lock("install"):
            if not is_current():
                shutil.rmtree(prefix, ignore_errors=True)
                install()
                stamp.write_text(versions)
    return prefix


def require_tool(name: str, how_to_get: str) -> str:
    if found := shutil.which(name):
        return found
    raise MissingToolError(f"the tests need {name} on PATH: {how_to_get}")


def free_port() -> int:
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return int(listener.getsockname()[1])


def answers(url: str) -> bool:
    with suppress(OSError), urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=5):
        return True
    return False


@contextmanager
def _lock(name: str) -> Iterator[None]:
    HOME.mkdir(mode=0o755, parents=True, exist_ok=True)
    if HOME.stat().st_uid != os.getuid():
        raise RuntimeError(f"{HOME} belongs to another user; set CONFORMANCE_ENGINES to a folder of your own")
    with (HOME / f"{name}.lock").open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
