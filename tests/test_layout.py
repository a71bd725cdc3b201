"""An engine's code lives in its own folder, so that a plugin can do all that a built-in engine does."""

import re

from tests.project import ROOT

ENGINE = re.compile(r"opensearch|elasticsearch|postgres|sqlite|fts5|solr|meili|tantivy|lunr|minisearch", re.IGNORECASE)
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
