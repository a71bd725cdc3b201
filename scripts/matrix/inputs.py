"""A digest of all that an engine's figures are made from: the cases, its profiles, and the code that generates them."""

import ast
import re
from collections.abc import Iterable, Iterator
from hashlib import sha256
from importlib.util import resolve_name
from pathlib import Path

from conformance.plugin.registry import backend_type, profile_folders
from scripts.engines.server import PROJECT
from scripts.matrix.running import LUCENE

# These run a check and shape no profile. Anything else that a generator imports counts.
_UNRELATED = re.compile(r"conformance(\.(model|config|plugin|process)(\..*)?)?")
_TAKEN_WHOLE = ("languages", "reference")
_NAMED_MODULE = re.compile(r"\b(conformance(?:\.\w+)+):\w")


def inputs_digest(backend: str) -> str:
    digest = sha256()
    for path in sorted(input_files(backend)):
        digest.update(b"%s\0%s\0" % (path.relative_to(PROJECT).as_posix().encode(), path.read_bytes()))
    return digest.hexdigest()[:12]


def input_files(backend: str) -> set[Path]:
    profiles = {path for folder in profile_folders(backend).values() for path in _files(folder.parent)}
    modules = {
        name for path in profiles if path.suffix == ".yaml" for name in _NAMED_MODULE.findall(path.read_text("utf-8"))
    }
    modules.update(name for path in profiles if path.suffix == ".py" for name in _imports(path, ""))
    engine = backend_type(backend).__module__
    modules.add(engine if backend == "reference" else f"{engine.rpartition('.')[0]}.profile")
    example = [LUCENE / name for name in ("conformance.yaml", "LuceneAdapter.java", "pom.xml") if backend == "command"]
    return {*_files(PROJECT / "cases"), *profiles, *example, *_code_and_data(modules)}


def _code_and_data(modules: Iterable[str]) -> Iterator[Path]:
    """These modules, all that they import, and the templates and other data that stand beside each."""
    waiting, seen = set(modules), set[str]()
    while waiting := waiting - seen:
        seen.add(name := waiting.pop())
        if name == "conformance.preparation_profile":  # Its steps are the only part of `plugin` that shapes a profile.
            waiting.add("conformance.languages")
            yield from _files(PROJECT / "conformance/plugin/prepare")
        stem = PROJECT.joinpath(*name.split("."))
        path = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
        if not name.startswith("conformance.") or _UNRELATED.fullmatch(name) or not path.is_file():
            continue
        yield path
        waiting.update(_imports(path, ".".join(path.parent.relative_to(PROJECT).parts)))
        if (package := name.split(".")[1]) in _TAKEN_WHOLE:
            yield from _files(PROJECT / "conformance" / package)
        else:
            yield from _data(path.parent)


def _data(package: Path) -> Iterator[Path]:
    for path in package.glob("[!._]*"):
        if path.is_file() and path.suffix != ".py":
            yield path
        elif path.is_dir() and not (path / "__init__.py").exists():
            yield from _files(path)


def _imports(path: Path, package: str) -> Iterator[str]:
    """Every name that may be a module, wherever in the file it is imported."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and (package or not node.level):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))


def _files(folder: Path) -> Iterator[Path]:
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    return (path for path in files if path.name != "baseline.yaml" and path.suffix != ".pyc")
