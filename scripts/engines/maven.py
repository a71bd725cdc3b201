import subprocess
from pathlib import Path

from scripts.engines.server import require_tool


def maven(*arguments: str) -> None:
    subprocess.run([require_tool("mvn", "install Apache Maven"), "--batch-mode", "--quiet", *arguments], check=True)


def fetch_artifact(coordinates: str, folder: Path) -> None:
    """Copy one `group:artifact:version[:type]` from Maven Central, without its dependencies."""
    maven("dependency:copy", f"-Dartifact={coordinates}", f"-DoutputDirectory={folder}")
