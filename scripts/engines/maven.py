import subprocess
import tempfile
from pathlib import Path

from scripts.engines.server import require_tool

_POM = """<project><modelVersion>4.0.0</modelVersion>
<groupId>conformance</groupId><artifactId>artifacts</artifactId><version>1</version>
<dependencies>{}</dependencies></project>"""
_DEPENDENCY = """<dependency><groupId>{}</groupId><artifactId>{}</artifactId><version>{}</version>
<exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>"""


def maven(*arguments: str) -> None:
    subprocess.run([require_tool("mvn", "install Apache Maven"), "--batch-mode", "--quiet", *arguments], check=True)


def fetch_artifact(coordinates: str, folder: Path) -> None:
    """Copy one `group:artifact:version[:type]` from Maven Central, without its dependencies."""
    maven("dependency:copy", f"-Dartifact={coordinates}", f"-DoutputDirectory={folder}")


def fetch_jars(coordinates: list[str], folder: Path) -> None:
    """The same for several jars, with one start of Maven."""
    with tempfile.TemporaryDirectory() as scratch:
        pom = Path(scratch, "pom.xml")
        pom.write_text(_POM.format("".join(_DEPENDENCY.format(*one.split(":")) for one in coordinates)))
        maven("--file", str(pom), "dependency:copy-dependencies", f"-DoutputDirectory={folder}")


def analysis_modules(*names: str) -> list[str]:
    """These modules of Lucene 9.12, which Solr 9.10 and OpenSearch 2.19 share, and the ICU that it was built with."""
    return [*(f"org.apache.lucene:lucene-analysis-{name}:9.12.3" for name in names), "com.ibm.icu:icu4j:74.2"]
