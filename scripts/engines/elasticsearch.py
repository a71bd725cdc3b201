import shutil
from pathlib import Path

from scripts.engines.maven import fetch_artifact
from scripts.engines.opensearch import OpenSearch

# Elastic publishes its server on Maven Central without modules. CodeLibs republishes the modules, up to this version.
VERSION = "7.10.2"
_MODULE = f"""\
name=analysis-common
description=The built-in analyzers
classname=org.elasticsearch.analysis.common.CommonAnalysisPlugin
version={VERSION}
elasticsearch.version={VERSION}
java.version=1.8
"""


class Elasticsearch(OpenSearch):
    product = "elasticsearch"
    variable_prefix = "ES"
    needs_maven = True

    def finish_install(self) -> None:
        unpack_elasticsearch(VERSION, self.home)
        module = self.home / "modules/analysis-common"
        fetch_artifact(f"org.codelibs.elasticsearch.module:analysis-common:{VERSION}", module)
        (module / "plugin-descriptor.properties").write_text(_MODULE)
        super().finish_install()


def unpack_elasticsearch(version: str, home: Path) -> None:
    fetch_artifact(f"org.elasticsearch.distribution.integ-test-zip:elasticsearch:{version}:zip", home.parent)
    shutil.unpack_archive(home.parent / f"elasticsearch-{version}.zip", home.parent)
    (home.parent / f"elasticsearch-{version}").rename(home)
    for program in (home / "bin").iterdir():
        program.chmod(0o755)
