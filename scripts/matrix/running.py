"""Which setups the matrix holds, and running them on the real engines."""

import json
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from conformance.config.case_files import load_cases
from conformance.config.configuration import Config
from conformance.model.result import Result
from conformance.plugin.registry import profile_folders
from conformance.run.gate import Gate
from conformance.run.selection import Selection
from scripts.engines import SECURED, SOLR_PLUGINS
from scripts.engines.meilisearch import MASTER_KEY
from scripts.engines.secured import ADMIN
from scripts.engines.server import PROJECT

LUCENE = PROJECT / "examples/lucene"
HEADLINE_LANGUAGES = {
    "tr": "Turkish",
    "de": "German",
    "zh-Hans": "Chinese",
    "ja": "Japanese",
    "ar": "Arabic",
    "he": "Hebrew",
}
PLUGINS = "plugins"
# The profile of that name runs on a server of its own, and only for the languages that a plugin has a dictionary for.
PLUGIN_LANGUAGES = ("ja", "km", "ko", "lo", "my", "pl", "th", "zh-Hans", "zh-Hant")
PLUGIN_SETUPS = {"opensearch": "opensearch-plugins-stand-in", "solr": "solr-plugins"}


class Engine(NamedTuple):
    title: str
    server: str | None = None
    address_key: str = "url"
    library: str | None = None
    languages: tuple[str, ...] = ()  # Where all of them would take too long.


ENGINES = {
    "opensearch": Engine("OpenSearch", "opensearch-3"),
    "elasticsearch": Engine("Elasticsearch", "elasticsearch"),
    "solr": Engine("Solr", "solr"),
    "postgres": Engine("PostgreSQL", "postgres-18", "dsn"),
    "mysql": Engine("MySQL", "mysql", "dsn"),
    "mongodb": Engine("MongoDB", "mongodb", "dsn"),
    "meilisearch": Engine("Meilisearch", "meilisearch", languages=tuple(HEADLINE_LANGUAGES)),
    "sqlite": Engine("SQLite FTS5"),
    "tantivy": Engine("Tantivy"),
    "lunr": Engine("lunr", library="javascript"),
    "minisearch": Engine("MiniSearch", library="javascript"),
    "command": Engine("Lucene, through `command`", library="lucene"),
    "python": Engine("Python code"),
    "reference": Engine("The reference analyzers"),
}


def setups(backend: str) -> dict[str, dict[str, Any]]:
    """Each target's keys by its name. The python profiles that are broken on purpose are nobody's choice."""
    if backend == "reference":
        return {backend: {}}
    if backend == "command":
        targets: dict[str, dict[str, Any]] = yaml.safe_load((LUCENE / "conformance.yaml").read_bytes())["targets"]
        return targets
    others = [] if backend == "python" else sorted(profile_folders(backend).keys() - {"stock", "recommended"})
    names = {name: f"{backend}-{name.removeprefix(f'{backend}-')}" for name in ["stock", *others, "recommended"]}
    if PLUGINS in names:
        names[PLUGINS] = PLUGIN_SETUPS.get(backend, "")
    return {target: {"profile": name} for name, target in names.items() if target}


def run(
    backends: Sequence[str],
    address_of: Callable[[str], str],
    folder_of: Callable[[str], Path],
    languages: Sequence[str] = (),
    processes: int = 1,
) -> Result:
    """Every setup of these backends, on some languages or on all, with no baseline."""
    # `all` would build every language's word list. A case also needs its searcher's locale to be listed.
    locales = {case.locale for case in load_cases(["builtin"], PROJECT) if case.lang in languages}
    listed = sorted({*languages, *locales}) or "all"
    targets = {}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for backend in backends:
            keys = _connection(backend, folder, address_of, folder_of)
            for name, own in setups(backend).items():
                if own.get("profile") != PLUGINS:
                    targets[name] = {"backend": backend, "languages": listed, **keys, **own}
                elif not languages or set(languages) & set(PLUGIN_LANGUAGES):
                    served = [lang for lang in PLUGIN_LANGUAGES if not languages or lang in listed]
                    targets[name] = {
                        "backend": backend,
                        "languages": served,
                        **with_plugins(backend, address_of),
                        **own,
                    }
        (folder / "conformance.yaml").write_text(json.dumps({"targets": targets}))
        selection = Selection(globs=[f"*/{lang}/*" for lang in languages])
        result = Gate(Config(folder / "conformance.yaml"), selection).run(processes=processes)
    if result.exit_code == 2:
        errors = [f"{check.target} {check.case}: {check.detail}" for check in result.checks if check.status == "error"]
        raise RuntimeError("\n".join([*result.problems, *errors[:5]]))
    for target in result.targets:
        target.file, target.line, target.replay = None, None, []
    return result


def with_plugins(backend: str, address_of: Callable[[str], str]) -> dict[str, str]:
    """The keys that reach the server with the analysis plugins, which on OpenSearch are a stand-in."""
    if backend == "solr":
        return {"url": address_of(SOLR_PLUGINS.name), "configsets": str(SOLR_PLUGINS.configsets)}
    return {"url": address_of("opensearch-secured"), **SECURED["opensearch-secured"].keys(ADMIN)}


def _connection(
    backend: str, folder: Path, address_of: Callable[[str], str], folder_of: Callable[[str], Path]
) -> dict[str, str]:
    """The keys that reach a server. A library is linked into `folder`, where a user's project would have it."""
    engine = ENGINES[backend]
    links = {}
    if engine.library == "javascript":
        links = {"node_modules": folder_of("javascript") / "node_modules"}
    elif engine.library == "lucene":
        links = {"lib": folder_of("lucene"), "LuceneAdapter.java": LUCENE / "LuceneAdapter.java"}
    for name, path in links.items():
        if not (folder / name).exists():
            (folder / name).symlink_to(path)
    keys = {engine.address_key: address_of(engine.server)} if engine.server else {}
    return keys | ({"api_key": MASTER_KEY} if backend == "meilisearch" else {})
