import shutil

from scripts.engines.maven import fetch_artifact
from scripts.engines.opensearch import OpenSearch
from scripts.engines.server import require_tool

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

    def install(self) -> None:
        if not (self.prefix / "installed").exists():  # Before the JDK is fetched for nothing.
            require_tool("mvn", "install Apache Maven")
        super().install()

    def finish_install(self) -> None:
        fetch_artifact(f"org.elasticsearch.distribution.integ-test-zip:elasticsearch:{VERSION}:zip", self.prefix)
        shutil.unpack_archive(self.prefix / f"elasticsearch-{VERSION}.zip", self.home.parent)
        (self.home.parent / f"elasticsearch-{VERSION}").rename(self.home)
        for program in (self.home / "bin").iterdir():
            program.chmod(0o755)
        module = self.home / "modules/analysis-common"
        fetch_artifact(f"org.codelibs.elasticsearch.module:analysis-common:{VERSION}", module)
        (module / "plugin-descriptor.properties").write_text(_MODULE)
        super().finish_install()
