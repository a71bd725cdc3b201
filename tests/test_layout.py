"""An engine's code lives in its own folder, so that a plugin can do all that a built-in engine does."""

import ast
import re
import tomllib
from importlib import import_module

import pytest

from tests.project import ROOT

ENGINE = re.compile(
    r"opensearch|elasticsearch|postgres|mysql|mariadb|mongo|sqlite|fts5|solr|meili|tantivy|lunr|minisearch",
    re.IGNORECASE,
)
MAY_NAME_ONE = {
    "init/run.py": "with no source, `init` writes an example on the engine that comes with Python",
    "cli/demo.py": "the demo says which extra installs an engine that it left out",
    "diff/old_files.py": "Python's own `sqlite3` module opens files that an old revision's code may write",
}


def test_nothing_outside_the_engines_folders_names_an_engine():
    package = ROOT / "conformance"
    files = {path.relative_to(package) for path in package.rglob("*") if path.is_file()}
    naming = {
        file.as_posix()
        for file in files
        if file.parts[0] not in {"engines", "multilingual"} and "__pycache__" not in file.parts
        if ENGINE.search((package / file).read_text("utf-8"))
    }
    assert naming == MAY_NAME_ONE.keys()
    assert len(MAY_NAME_ONE) <= 5


PUBLIC = ("conformance", "conformance.languages", "conformance.reference", "conformance.embedded")


def private_imports(source, own_package):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name.partition(".")[0] == "conformance")
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            if module.partition(".")[0] in {"", "conformance"} and not f"{module}.".startswith(f"{own_package}."):
                allowed = import_module(module).__all__ if module in PUBLIC else ()
                yield from (f"{module}.{alias.name}" for alias in node.names if alias.name not in allowed)


@pytest.mark.parametrize("engine", ["http", "sqlite", "tantivy", "postgres", "mysql", "mongodb", "site"])
def test_an_engine_imports_only_what_a_plugin_may(engine):
    sources = [path.read_text("utf-8") for path in (ROOT / "conformance/engines" / engine).rglob("*.py")]
    assert len(sources) > 3
    assert [name for source in sources for name in private_imports(source, f"conformance.engines.{engine}")] == []


def test_a_private_import_is_seen_wherever_it_stands():
    source = "from conformance import Index, run\ndef f():\n    from conformance.plugin.index import Index\n"
    assert list(private_imports(source, "conformance.engines.x")) == [
        "conformance.run",
        "conformance.plugin.index.Index",
    ]


def test_the_layers_have_no_exemption():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]
    assert not settings.get("exclude_type_checking_imports")
    assert not any(contract.get("ignore_imports") for contract in settings["contracts"])
