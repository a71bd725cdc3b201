import shutil
from pathlib import Path

from scripts.engines.libraries import Jars
from scripts.engines.maven import analysis_modules, fetch_jars
from scripts.engines.server import Launch, Server, answers, install_once, require_tool

_SOURCES = Path(__file__).with_name("solr_server")
_JARS = Jars("solr", _SOURCES / "pom.xml")
_CLOUD = """
<solrcloud>
  <str name="zkHost">${zkHost}</str>
  <str name="host">127.0.0.1</str>
  <int name="hostPort">${hostPort}</int>
  <str name="hostContext">solr</str>
</solrcloud>
"""


class Solr(Server):
    """Maven Central has Solr's jars and not its distribution, so a few lines of Java start it."""

    def __init__(self, name: str, mode: str, *modules: str) -> None:
        """`modules` are Lucene's, beside kuromoji and nori, which every Solr has."""
        super().__init__(name)
        self._modules = analysis_modules(*modules) if modules else []
        self._mode = mode
        self.configsets = self.folder / "home/configsets"

    def install(self) -> None:
        _JARS.install()
        if self._modules:
            install_once(self.name, " ".join(self._modules), lambda: fetch_jars(self._modules, self.prefix))

    def prepare(self, port: int) -> Launch:
        self.configsets.mkdir(parents=True)
        home = self.configsets.parent
        (home / "solr.xml").write_text(f"<solr>{_CLOUD if self._mode == 'cloud' else ''}</solr>")
        source = shutil.copy(_SOURCES / "SolrServer.java", self.folder)
        java = Path(require_tool("javac", "install JDK 17 or newer")).resolve().with_name("java")
        jars = [_JARS.prefix, self.prefix] if self._modules else [_JARS.prefix]
        # A test run is over before the optimising compiler would pay off.
        options = ["-Xmx1g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Dzookeeper.forceSync=no"]
        options += [f"-Dsolr.install.dir={self.folder}", "--class-path", ":".join(f"{folder}/*" for folder in jars)]
        return Launch([java, *options, source, home, str(port), self._mode], f"http://127.0.0.1:{port}/solr")

    def is_ready(self, address: str) -> bool:
        return answers(f"{address}/admin/info/health")
