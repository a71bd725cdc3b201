"""Engines that are libraries: installed once, outside the clone, and never started."""

import os
import shutil
import subprocess
from abc import ABC, abstractmethod
from pathlib import Path

from scripts.engines.maven import maven
from scripts.engines.server import PROGRAMS, install_once, require_tool


class Library(ABC):
    def __init__(self, name: str, versions: str) -> None:
        self.name = name
        self.prefix = PROGRAMS / name
        self._versions = versions

    @abstractmethod
    def require_runtime(self) -> None: ...

    @abstractmethod
    def fetch(self) -> None:
        """Fill `prefix`."""

    def install(self) -> Path:
        self.require_runtime()
        return install_once(self.name, self._versions, self.fetch)


class NodePackages(Library):
    """`prefix` holds node_modules. Only the `native` package may run its install script, which may compile it."""

    def __init__(self, name: str, *packages: str, native: str | None = None) -> None:
        super().__init__(name, " ".join(packages))
        self._packages = packages
        self._native = native

    def require_runtime(self) -> None:
        require_tool("node", "install Node.js 18 or newer")

    def fetch(self) -> None:
        options = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        npm = require_tool("npm", "install Node.js with npm")
        subprocess.run([npm, "install", *options, "--prefix", self.prefix, *self._packages], check=True)
        if self._native:
            unoptimised = os.environ | {"CFLAGS": "-O0", "CXXFLAGS": "-O0"}  # It compiles several times as fast.
            subprocess.run([npm, "rebuild", "--prefix", self.prefix, self._native], env=unoptimised, check=True)


class Jars(Library):
    """`prefix` holds the jars that a pom.xml depends on."""

    def __init__(self, name: str, pom: Path) -> None:
        super().__init__(name, pom.read_text(encoding="utf-8"))
        self._pom = pom

    def require_runtime(self) -> None:
        require_tool("javac", "install JDK 17 or newer")

    def fetch(self) -> None:
        self.prefix.mkdir(parents=True)
        pom = shutil.copy(self._pom, self.prefix)  # Maven writes beside the file.
        maven("--file", str(pom), "dependency:copy-dependencies", f"-DoutputDirectory={self.prefix}")
