"""Clusters with TLS from a private authority, passwords and roles, all checked by the makers' own security code."""

import json
import shutil
import ssl
import subprocess
import tempfile
import time
import urllib.request
from abc import abstractmethod
from base64 import b64encode
from contextlib import suppress
from pathlib import Path
from typing import Any

from scripts.engines.elasticsearch import unpack_elasticsearch
from scripts.engines.maven import analysis_modules, fetch_artifact, fetch_jars
from scripts.engines.opensearch import OpenSearch
from scripts.engines.server import Launch

ADMIN, USER, PASSWORD = "admin", "conformance", "a-password-for-the-tests-only"
_PASSWORD_HASH = "$2a$04$analyzerconformancetee2EA06co7yMl60uWAy1WH/JDseMRl8cy"
_STAND_INS = Path(__file__).with_name("stand_ins")


class SecuredCluster(OpenSearch):
    """`ADMIN` may do anything, and `USER` only what `grant` was last given."""

    # A test run is over before the optimising compiler would pay off.
    java_options = "-Xms640m -Xmx640m -XX:TieredStopAtLevel=1"
    needs_maven = True
    stand_in: Path

    def __init__(self, name: str, version: str, *packages: str) -> None:
        super().__init__(name, *packages, "openjdk=21", "openssl")
        self.version = version
        self.additions = f"{version}\n{self.stand_in.read_text(encoding='utf-8')}"
        self.config = self.folder / "config"
        self.ca_file = self.config / "authority.pem"

    @abstractmethod
    def grant(self, role: dict[str, Any]) -> None: ...

    def keys(self, username: str) -> dict[str, str]:
        """What a target needs beside the address."""
        return {"username": username, "password": PASSWORD, "ca_file": str(self.ca_file)}

    def prepare(self, port: int) -> Launch:
        launch = super().prepare(port)
        new = [str(self.prefix / "bin/openssl"), "req", "-x509", "-newkey", "rsa:2048", "-noenc", "-days", "365"]
        authority = ["-subj", "/CN=Test authority", "-addext", "keyUsage=keyCertSign"]
        node = ["-subj", "/CN=node", "-CA", "authority.pem", "-CAkey", "authority.key"]
        node += ["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE"]
        for name, own in (("authority", authority), ("node", node)):
            files = ["-keyout", f"{name}.key", "-out", f"{name}.pem"]
            subprocess.run([*new, *own, *files], cwd=self.config, check=True, capture_output=True)
        return launch._replace(address=f"https://127.0.0.1:{port}")

    def is_ready(self, address: str) -> bool:
        with suppress(OSError):
            return bool(self._request(ADMIN, "GET", f"{address}/_cluster/health?wait_for_status=yellow&timeout=1s"))
        return False

    def _request(self, username: str, method: str, url: str, body: Any = None) -> Any:
        secret = b64encode(f"{username}:{PASSWORD}".encode()).decode()
        headers = {"Authorization": f"Basic {secret}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        tls = urllib.request.HTTPSHandler(context=ssl.create_default_context(cafile=self.ca_file))
        request = urllib.request.Request(url, data, headers, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({}), tls).open(request, timeout=60) as reply:
            return json.load(reply)

    def _build_stand_in(self, folder: Path) -> None:
        """Compile it into a plugin's folder, which may hold the jars that it needs."""
        folder.mkdir(parents=True, exist_ok=True)
        tools = self.prefix / "lib/jvm/bin"
        with tempfile.TemporaryDirectory() as classes:
            options = ["-proc:none", "--class-path", f"{self.home}/lib/*:{folder}/*", "-d", classes]
            subprocess.run([tools / "javac", *options, self.stand_in], check=True)
            subprocess.run([tools / "jar", "cf", folder / "stand-in.jar", "-C", classes, "."], check=True)
        descriptor = {
            "name": folder.name,
            "description": "A stand-in, for tests only",
            "classname": f"standin.{self.stand_in.stem}",
            "version": self.version,
            f"{self.product}.version": self.version,
            "java.version": "21",
        }
        (folder / "plugin-descriptor.properties").write_text("".join(f"{k}={v}\n" for k, v in descriptor.items()))


class SecuredOpenSearch(SecuredCluster):
    """With the real security plugin, and a stand-in for the analysis plugins."""

    stand_in = _STAND_INS / "AnalysisStandIn.java"

    def finish_install(self) -> None:
        fetch_artifact(f"org.opensearch.plugin:opensearch-security:{self.version}.0:zip", self.prefix)
        archive = self.prefix / f"opensearch-security-{self.version}.0.zip"
        shutil.unpack_archive(archive, self.home / "plugins/opensearch-security")
        (self.home / "plugins/opensearch-security/config").rename(self.home / "config/opensearch-security")
        folder = self.home / "plugins/analysis-stand-in"
        fetch_jars(analysis_modules("icu", "kuromoji", "nori", "smartcn", "stempel"), folder)
        self._build_stand_in(folder)

    def own_settings(self) -> dict[str, Any]:
        files = {"pemcert": "node.pem", "pemkey": "node.key", "pemtrustedcas": "authority.pem"}
        settings = {
            **{f"ssl.{layer}.{kind}_filepath": file for layer in ("http", "transport") for kind, file in files.items()},
            "ssl.http.enabled": True,
            "nodes_dn": ["CN=node"],
            "allow_default_init_securityindex": True,
            "restapi.roles_enabled": ["all_access"],
        }
        return {f"plugins.security.{key}": value for key, value in settings.items()}

    def prepare(self, port: int) -> Launch:
        launch = super().prepare(port)
        # These replace the demonstration's accounts, and its role that gives every user an index.
        users = {name: {"hash": _PASSWORD_HASH} for name in (ADMIN, USER)}
        mapped = {"all_access": {"users": [ADMIN]}, USER: {"users": [USER]}}
        for name, entries in (("internal_users", users), ("roles_mapping", mapped), ("roles", {})):
            about = {"_meta": {"type": name.replace("_", ""), "config_version": 2}}
            (self.config / f"opensearch-security/{name}.yml").write_text(json.dumps(about | entries))
        return launch

    def grant(self, role: dict[str, Any]) -> None:
        self._request(ADMIN, "PUT", f"{self.address()}/_plugins/_security/api/roles/{USER}", role)


class SecuredElasticsearch(SecuredCluster):
    """Elastic's build for integration tests. It has security, and no analysis-common, ingest or Painless module."""

    product = "elasticsearch"
    variable_prefix = "ES"
    stand_in = _STAND_INS / "RootStandIn.java"

    def finish_install(self) -> None:
        unpack_elasticsearch(self.version, self.home)
        self._build_stand_in(self.home / "plugins/root-stand-in")

    def own_settings(self) -> dict[str, Any]:
        return {
            "xpack.security.enabled": True,
            "xpack.security.http.ssl": {"enabled": True, "certificate": "node.pem", "key": "node.key"},
            "resource.reload.interval.high": "200ms",
        }

    def prepare(self, port: int) -> Launch:
        launch = super().prepare(port)
        (self.config / "users").write_text(f"{ADMIN}:{_PASSWORD_HASH}\n{USER}:{_PASSWORD_HASH}\n")
        (self.config / "users_roles").write_text(f"superuser:{ADMIN}\n{USER}:{USER}\n")
        return launch._replace(environment={**launch.environment, "ES_JAVA_HOME": self.prefix / "lib/jvm"})

    def grant(self, role: dict[str, Any]) -> None:
        """This build cannot make the index that stores roles, so the role goes in the file that it watches."""
        file, text = self.config / "roles.yml", f"{USER}:\n  {json.dumps(role)}\n"
        if file.read_text() == text:
            return
        privileges = f"{self.address()}/_security/user/_privileges"
        before = self._request(USER, "GET", privileges)
        draft = file.with_suffix(".new")
        draft.write_text(text)
        draft.replace(file)
        deadline = time.monotonic() + 30
        while self._request(USER, "GET", privileges) == before:
            if time.monotonic() > deadline:
                raise RuntimeError(f"{self.name} did not take the role; see {self.folder / 'output.log'}")
            time.sleep(0.1)
